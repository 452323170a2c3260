"""A record: `values` is what a consumer imports, and `fields` says why."""

import hashlib
import json
from collections.abc import Collection
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from records import showing
from records.instances import M, instance_of
from records.observations import Evidence, Layout, Neighbourhood, Origin, Part, Route, Scope, Sparse, Usage
from records.reasons import Doubt, Reason

if TYPE_CHECKING:
    from PIL.Image import Image

FORMAT = 1
RecordStatus = Literal["validated", "needs_review", "failed"]
FieldStatus = Literal["resolved", "missing", "conflict", "withheld", "failed"]


class Alternative(Sparse):
    value: Any
    reason: str
    evidence: list[Evidence] = []
    currency: str | None = None
    id: str = ""
    scope: Scope = Scope()
    cells: dict[str, list[Evidence]] = {}
    filter: str = ""  # what removed an entity


class Source(Sparse):
    """An observation as it was written, before coalescing."""

    id: str
    text: str
    scope: Scope = Scope()
    evidence: list[Evidence] = []


class UnsureCell(BaseModel):
    reason_code: Reason
    reason: str


class Item(Sparse):
    """One item of a list, or one row."""

    evidence: list[Evidence]
    id: str = ""  # by its place, so that a correction can name one of two equal rows
    confidence: float | None = None
    cells: dict[str, list[Evidence]] = {}
    cell_confidence: dict[str, float] = {}
    unsure_cells: dict[str, UnsureCell] = {}  # those that a reviewer should look at
    reason: str = ""
    signals: dict[str, float] = {}


class FieldResult(Sparse):
    status: FieldStatus
    accepted: bool
    confidence: float | None
    origin: Origin | None
    evidence: list[Evidence]
    alternatives: list[Alternative]
    reason: str = ""
    reason_code: Reason | None = None  # on every field that is not accepted
    currency: str | None = None
    rounding: int = 1
    components: dict[str, Part] = {}
    items: list[Item] = []
    previous: Part | None = None
    observations: list[Source] = []
    merges: list[str] = []
    confirmations: int = 0
    neighbourhood: Neighbourhood | None = None
    signals: dict[str, float] = {}
    examples: list[str] = []  # the reviewed documents that spoke for it, by the hash of their bytes
    reviewer: str = ""
    minor: bool = False  # unsure, but not worth a review

    @classmethod
    def empty(cls, status: FieldStatus, accepted: bool, reason: str) -> "FieldResult":
        return cls(
            status=status, accepted=accepted, confidence=None, origin=None, evidence=[], alternatives=[], reason=reason
        )

    @property
    def doubt(self) -> Doubt | None:
        """Why it is not accepted, to be handed on with the same code and sentence."""
        return None if self.accepted else Doubt(code=self.reason_code or Reason.UNSPECIFIED, said=self.reason)

    def doubted(self, doubt: Doubt | None) -> "FieldResult":
        """Return this result as one that is not accepted, or unchanged where there is no doubt."""
        update = {"accepted": False, "reason": str(doubt), "reason_code": doubt.code} if doubt else {}
        return self.model_copy(update=update)

    def vouched(self, reason: str) -> "FieldResult":
        """Return this result as an accepted one."""
        return self.model_copy(update={"accepted": True, "reason": reason, "reason_code": None})


class Coalesced(BaseModel):
    value: Any
    result: FieldResult
    confirmable: bool = False  # only its place is in doubt, which a check that it passes can settle


class CheckResult(Sparse):
    name: str
    level: Literal["error", "warning"]
    passed: bool
    message: str = ""
    values: dict[str, Any] = {}
    waived_by: str = ""

    @property
    def blocks(self) -> bool:
        return self.level == "error" and not self.passed and not self.waived_by


class FileInfo(Sparse):
    """The file that a document was cut from."""

    id: str
    sha256: str
    left_out: list[str] = []  # its attachments that are no documents


class DocumentInfo(Sparse):
    id: str
    name: str
    sha256: str
    metadata: dict[str, Any]
    case: str | None = None
    documents: list[str] = []  # a case's members
    pages: tuple[int, int] | None = None  # the first and the last, where its file is split
    unsure_pages: list[int] = []  # each may or may not start a document
    attachment: str = ""
    file: FileInfo | None = None  # where it is not the whole file

    @property
    def title(self) -> str:
        """Its name, with what tells it from the other documents of its file."""
        first, last = self.pages if self.pages and self.file else (0, 0)
        pages = "" if not first else f"page {first}" if first == last else f"pages {first}-{last}"
        return ", ".join(filter(None, [self.name, self.attachment, pages]))


class TemplateInfo(BaseModel):
    name: str
    version: int


class Failure(BaseModel):
    code: str
    message: str


class SpecialistOutcome(Sparse):
    outcome: Literal["found", "partial", "nothing", "failed"]
    routing: list[Route] = []


class LookupResult(Sparse):
    """Which row of the user's table a record was matched with."""

    table: str
    version: str
    row: str | None  # its id
    cells: dict[str, list[str]] = {}  # of the columns that the lookup uses; rows with one id may differ
    matched_by: list[str] = []  # fields
    chosen_by: str = ""  # a reviewer
    candidates: list[str] = []  # ids, where no one row matches


class Record(Sparse):
    document: DocumentInfo
    template: TemplateInfo
    revision: int
    status: RecordStatus
    values: dict[str, Any]
    fields: dict[str, FieldResult]
    checks: list[CheckResult]
    error: Failure | None
    coverage: float | None = None
    specialists: dict[str, SpecialistOutcome] = {}
    layout: Layout | None = None
    audit: bool = False
    model: Usage | None = None
    lookups: dict[str, LookupResult] = {}
    duplicate_of: str | None = None  # the key of the first record with the same business key

    def __repr__(self) -> str:
        return showing.in_lines(self)

    def __str__(self) -> str:
        return showing.in_lines(self)

    def _repr_html_(self) -> str:
        return showing.in_html(self)

    def draw(self, file: "bytes | str | PathLike[str]", fields: Collection[str] = ()) -> "Image":
        """Return the cited pages of the record's file, with the evidence of all fields, or of some, boxed.

        Raises ValueError for another file than the record's, and where no evidence is on a page.
        """
        from documents.pictures import page_jpeg
        from records.drawing import drawn

        data = file if isinstance(file, bytes) else Path(file).read_bytes()
        if hashlib.sha256(data).hexdigest() != (self.document.file or self.document).sha256:
            raise ValueError("This is not the file that the record was read from.")
        inside = [self.document.attachment] if self.document.attachment else []
        return drawn(self, lambda page, part: page_jpeg(data, page, "/".join(filter(None, [*inside, part]))), fields)

    @property
    def key(self) -> str:
        return record_key(self.template.name, self.document.id, bool(self.document.documents))

    def as_model(self, model: type[M]) -> M:
        """Return the values as an instance of the pydantic model that they were extracted with, accepted or not.

        Raises pydantic's ValidationError where the model requires a value that the record lacks.
        """
        return instance_of(model, self.values)

    @property
    def unsure(self) -> list[FieldResult]:
        """Those that keep it in review."""
        waiting = self.fields.values() if self.status == "needs_review" else ()
        return [result for result in waiting if not result.accepted and not result.minor]

    @property
    def worth(self) -> float:
        """What a review would teach: most where the ranker is torn and the layout is far from every known pattern."""
        torn = (
            (
                1 if one.confidence is None else 1 - abs(2 * one.confidence - 1),
                self.layout.likeness if self.layout else 0,
            )
            for one in self.unsure
        )
        return round(sum(doubt * (2 - familiarity) for doubt, familiarity in torn), 3)

    def field_state(self, name: str) -> str:
        """What a reviewer saw of one field."""
        if (result := self.fields.get(name)) is None:
            return ""
        evidence = [(*piece.identity, piece.role) for piece in result.evidence]
        return json.dumps([self.values[name], result.status, result.accepted, evidence], sort_keys=True)

    def fingerprint(self) -> str:
        """Differs exactly when the revision must rise."""
        states = {name: self.field_state(name) for name in self.fields}
        content: list[Any] = [self.document.sha256, self.status, self.error and self.error.code, self.audit, states]
        content += [self.document.pages, self.document.unsure_pages] if self.document.pages else []
        if self.lookups or self.duplicate_of:  # a table's version alone is no change
            rows = {name: [one.row, one.chosen_by, one.candidates] for name, one in self.lookups.items()}
            content.append([rows, self.duplicate_of, [check.name for check in self.checks if check.blocks]])
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def record_key(template: str, identifier: str, is_case: bool = False) -> str:
    """A template's name holds neither separator, so no two keys collide."""
    return f"{template}{'#' if is_case else '/'}{identifier}"
