"""What a reviewer says about a record, and what of it stands."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from documents.raw import Box
from documents.tables.outline import Outline
from records.observations import Evidence, Scope, Sparse
from records.pieces import Extent, Pages
from records.record import Item, record_key

Action = Literal[
    "confirm",
    "replace",
    "absent",
    "reject-candidate",
    "restore",
    "fix-row",
    "fix-table",
    "scope",
    "merge",
    "split",
    "waive",
    "choose-row",
    "approve",
    "reject-document",
    "move",
    "cut",
    "withdraw",
]
_NEEDS: dict[str, tuple[str, ...]] = {
    "confirm": ("field",),
    "replace": ("field",),
    "absent": ("field",),
    "reject-candidate": ("field", "value"),
    "restore": ("field", "observations"),
    "fix-row": ("field",),
    "fix-table": ("field",),
    "scope": ("field", "observations", "scope"),
    "merge": ("field", "observations"),
    "split": ("field", "observations"),
    "waive": ("check",),
    "choose-row": ("lookup",),
    "move": ("to_template",),
    "cut": ("pages",),
    "withdraw": ("withdraws",),
}
NEW_ROW = "new"  # in place of a row's id
Moment = Annotated[datetime, AfterValidator(lambda at: at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC))]
Identifier = Annotated[str, Field(min_length=1, max_length=400, pattern=r"^[^\x00]+$")]


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return uuid.uuid4().hex


class Author(BaseModel):
    name: str = Field(min_length=1)
    kind: Literal["person", "model", "check"] = "person"


class Place(Sparse):
    """A box on a page, or a range of characters in a format without pages."""

    page: int | None = None
    box: Box | None = None
    chars: tuple[int, int] | None = None
    part: str = ""

    @model_validator(mode="after")
    def _names_somewhere(self) -> Self:
        if not self.chars and not (self.page and self.box):
            raise ValueError("a place needs 'page' and 'box', or 'chars'")
        return self


class Correction(BaseModel, coerce_numbers_to_str=True):
    """The event on the `corrections` topic."""

    format: Literal[1] = 1
    event_id: Identifier = Field(default_factory=new_id)
    at: Moment = Field(default_factory=now)
    template: Identifier
    document_id: Identifier
    is_case: bool = Field(False, description="document_id names a case")
    revision: int | None = Field(None, description="The revision that the author saw; the latest if left out")
    author: Author
    reason: str = ""
    action: Action
    field: str | None = None
    value: Any = Field(None, description="As a person would type it; a list for a list, an object for a row")
    exact: bool = Field(False, description="Figures in `value` are written as a record writes them, not as typed")
    places: list[Place] = Field([], description="Where the value stands; with `fix-table`, the table's region")
    row: dict[str, Any] | None = Field(None, description="Cells that pick the row to fix; left out to add one")
    row_id: str | None = Field(None, description=f"In place of `row`: an id from the field's `items`, or '{NEW_ROW}'")
    column: str | None = Field(None, description="With `row_id`: the cell whose value stands at `places`")
    columns: dict[str, int | str | None] = Field(
        {}, description="With `fix-table`: for some of the field's columns, the table's header, its number, or null"
    )
    outline: Outline | None = Field(None, description="With `fix-table`, in place of `places`: its rows and columns")
    alone: bool = Field(False, description="With `fix-row`: do not read the other rows as this one shows")
    observations: list[str] = Field([], description="Ids from the field's `observations` or `alternatives`")
    scope: Scope | None = None
    check: str | None = None
    lookup: str | None = Field(None, description="With `choose-row`, whose `value` is the row's id, or null for no row")
    to_template: str | None = None
    withdraws: str | None = None
    pages: Pages | None = Field(None, description="With `cut`: the first and the last page of this document")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for key in _NEEDS.get(self.action, ()):
            if getattr(self, key) in (None, []):
                raise ValueError(f"'{self.action}' needs '{key}'")
        if self.pages and not 1 <= self.pages[0] <= self.pages[1]:
            raise ValueError("'pages' are a first page, from 1, and a last one that is not before it")
        if self.action == "replace" and self.value is None and not self.places:
            raise ValueError("'replace' needs 'value' or 'places'; 'absent' says that there is no value")
        if self.action == "fix-row" and self.value is None and self.row is None and self.row_id is None:
            raise ValueError("'fix-row' needs 'row', 'value' or both")
        if self.action == "fix-table" and not (self.places or self.outline or self.columns):
            raise ValueError("'fix-table' needs 'places' or 'outline', 'columns', or both")
        if self.row_id is not None and self.row is not None:
            raise ValueError("a row is picked by 'row' or by 'row_id', not by both")
        if self.row_id == NEW_ROW and self.value is None and not self.places:
            raise ValueError("a new row needs 'value' or 'places'")
        return self

    @property
    def key(self) -> str:
        return record_key(self.template, self.document_id, self.is_case)


class Decision(Sparse):
    """A field's right value, with its place and text. A value of None says that the document states none."""

    type: str
    value: Any
    evidence: list[Evidence] = []
    items: list[Item] = []
    pointed: bool = False  # the place is the reviewer's own, not the result of a search
    unlocated: list[Any] = []
    is_unconfirmed: bool = False  # a table was read again as the reviewer said, who has yet to see the result


class RowEdit(Sparse):
    """One row changed, added or deleted, with nothing said of the others."""

    id: str
    place: list[Evidence]  # where the row stood
    row: Decision  # a list of that row alone, or of none


class Entry(Sparse):
    """A correction as the ledger keeps it: resolved against the document and the revision that its author saw."""

    correction: Correction
    sha256: str
    revision: int
    decisions: dict[str, Decision] = {}
    row_edit: RowEdit | None = None
    rejected: Any = None
    targets: list[list[Evidence]] = []  # the places of the observations that it names
    stale: list[str] = []  # fields that had changed since that revision
    waives: list[str] = []
    extent: Extent | None = None
    example_only: bool = False  # a model's answer, which teaches but is no correction of the record
    unconfirmed: bool = False  # and which nothing but its word speaks for

    @property
    def is_unlocated(self) -> bool:
        """Whether something that was typed is not in the document."""
        return any(one.unlocated for one in (*self.decisions.values(), *([self.row_edit.row] if self.row_edit else [])))


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """Those not withdrawn, oldest first, so that a later one overrules. A withdrawal can be withdrawn too."""
    ordered = sorted(entries, key=lambda entry: (entry.correction.at, entry.correction.event_id))
    withdrawn: set[str | None] = set()
    for entry in reversed(ordered):
        if entry.correction.event_id not in withdrawn:
            withdrawn.add(entry.correction.withdraws)
    return [e for e in ordered if e.correction.event_id not in withdrawn and e.correction.action != "withdraw"]
