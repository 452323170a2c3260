"""One span proposed for one field, with its evidence, its origin and its scores."""

import hashlib
import inspect
import operator
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from documents.model import Document, Span
from documents.raw import Box
from documents.trees import is_data
from records.reasons import Doubt
from records.templates.spec import ScopeSpec

Origin = Literal["pattern", "derived", "reviewer", "model"]


class Sparse(BaseModel):
    """Leaves out optional keys that hold nothing, so that records stay short."""

    model_config = ConfigDict(extra="ignore")

    def __init_subclass__(cls, **options: Any) -> None:
        """By a rule on each field, since a serialiser in Python would take a tenth of a worker's time."""
        super().__init_subclass__(**options)
        for name in inspect.get_annotations(cls).keys() & vars(cls).keys():
            default = vars(cls)[name]
            setattr(cls, name, Field(default, exclude_if=partial(operator.eq, default)))


class Evidence(Sparse):
    page: int | None = None
    box: Box | None = None
    chars: tuple[int, int] | None = None
    text: str
    part: str = ""
    path: str = ""  # in XML or JSON
    document: str = ""  # in a case's record
    role: Literal["value", "scale", "link", "hint"] = "value"

    @property
    def identity(self) -> tuple[object, ...]:
        return self.document, self.part, self.page, self.box, self.chars, self.text

    def overlaps(self, other: "Evidence") -> bool:
        if (self.page, self.part, self.document) != (other.page, other.part, other.document):
            return False
        if self.box and other.box:
            across = min(self.box[2], other.box[2]) - max(self.box[0], other.box[0])
            down = min(self.box[3], other.box[3]) - max(self.box[1], other.box[1])
            return across > 0 and down > 0.4 * min(self.box[3] - self.box[1], other.box[3] - other.box[1])
        return bool(self.chars and other.chars and self.chars[0] < other.chars[1] and other.chars[0] < self.chars[1])


def evidence_for(document: Document, span: Span) -> list[Evidence]:
    """One piece for each line that the span touches."""
    pieces = []
    for start, end in document.by_line(span):
        line, text = document.lines[document.line_at(start)], document.read(((start, end),))
        page = document.pages[line.page]
        if page.number is None:
            pieces.append(Evidence(chars=(start, end), text=text, part=page.part, path=line.path * is_data(line)))
        else:
            box = page.frame.displayed(document.box(start, end))
            pieces.append(Evidence(page=page.number, box=box, text=text, part=page.part))
    return pieces


class Scope(Sparse):
    """None means unknown, and an unknown scope agrees with no other."""

    entity: str | None = None
    role: str | None = None
    period: str | None = None

    @classmethod
    def usual(cls, field: str, layers: list[ScopeSpec]) -> "Scope":
        """That of a value found as the template describes it, overruled by each layer in turn."""
        scope: dict[str, str | None] = {"entity": "subject", "role": field, "period": "current"}
        for layer in layers:
            scope |= {
                key: None if value == "unknown" else value for key, value in layer.model_dump(exclude_none=True).items()
            }
        return cls(**scope)


class Part(Sparse):
    """A component of an address, a cell of a row, or a comparison period's figure."""

    value: Any
    evidence: list[Evidence] = []
    confidence: float | None = None  # of a table's cell
    doubt: Doubt | None = None


class Neighbourhood(Sparse):
    relation: Literal["right", "below", "row", "prose", "alone"] = "alone"
    label: str = ""
    column: str = ""
    heading: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        """What is embedded."""
        return " ".join(filter(None, [self.label, self.column, "…" + self.after if self.after else ""])) or self.heading


class Observation(Sparse):
    value: Any
    evidence: list[Evidence]
    span: Span = ()
    origin: Origin = "pattern"
    scope: Scope = Scope()
    currency: str | None = None
    rounding: int = 1
    parts: dict[str, Part] = {}
    previous: Part | None = None
    block: str = ""  # separate boxes of one address share it
    occurrence: int = 0  # tells identical rows of one table apart
    neighbourhood: Neighbourhood = Neighbourhood()
    signals: dict[str, float] = {}
    confidence: float | None = None
    reason: str = ""  # why it was chosen, or why it was not
    filter: str = ""  # what removed an entity
    doubt: Doubt | None = None  # why it cannot be accepted as it stands
    other_values: list[Any] = []
    examples: list[str] = []  # the reviewed documents in which the field stood here, by the hash of their bytes

    @property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.evidence if piece.role == "value")

    @property
    def id(self) -> str:
        """By place and text, so that it is the same in every revision."""
        return hashlib.sha256(repr([piece.identity for piece in self.evidence]).encode()).hexdigest()[:10]

    @property
    def position(self) -> tuple[str, Span, str]:
        return self.evidence[0].document if self.evidence else "", self.span, self.id + str(self.value)


class Finding(Sparse):
    """What a specialist made of one field."""

    chosen: list[Observation] = []
    rivals: list[Observation] = []
    doubt: Doubt | None = None  # why an absence, or a list's completeness, cannot be accepted
    unreadable: bool = False  # the document seems to state it, in a way that could not be read
    confidence: float | None = None  # of an absence
    failure: str | None = None


class Route(Sparse):
    section: str
    layer: Literal["keyword", "fuzzy", "embedding", "widened", "model"]
    page: int | None = None


class Usage(BaseModel):
    """What a model cost for this extraction. Replies from the cache cost nothing."""

    calls: int = 0
    cached: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Attempt(Sparse):
    specialist: str
    number: int
    model: str
    fields: list[str]
    problems: dict[str, str] = {}  # by field; the others passed
    with_tools: bool = False


class Layout(BaseModel):
    """Which of the template's remembered layouts a document was taken for."""

    id: str | None  # None where it is new
    likeness: float  # of its fingerprint to the nearest reviewed document's
    signature: str = ""  # near for documents that look alike, whether or not their layout is known


class Extraction(Sparse):
    format: Literal[1, 2] = 1  # in format 1 a doubt is only a sentence
    findings: dict[str, Finding]
    layout: Layout | None = None
    routes: dict[str, list[Route]] = {}  # by specialist
    unread: list[str] = []
    attempts: list[Attempt] = []
    usage: Usage | None = None
