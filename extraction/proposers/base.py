"""What a proposer is asked, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from documents.model import Range, Span
from embeddings.patterns import PatternStore
from extraction.layouts.recall import Recall, Testimony
from extraction.sections import Routing
from extraction.version import Slot
from extraction.view import Candidate, View
from records.observations import Part
from records.reasons import Doubt
from records.templates.spec import FieldSpec, Template


@dataclass(slots=True)
class Proposal:
    """A candidate, and what speaks for it. Proposals of one span are merged, and their signals add up."""

    candidate: Candidate
    reason: str = ""  # for people
    signals: dict[str, float] = field(default_factory=dict)  # the ranker weighs each by its name
    doubt: Doubt | None = None  # why this proposer's word is not enough to accept it
    is_stated: bool = False  # the proposer says that this is the field's value, and not merely that it could be
    excluded: str = ""  # why it cannot be the value; it is then only shown as an alternative
    is_guess: bool = False  # it yields to another field that has the same value more firmly
    is_outside: bool = False  # of the field's sections
    filter: str = ""  # names what would remove an entity
    against: str = ""  # and says so for people
    tiers: tuple[int, ...] = ()  # which of the template's ways of reading the field it belongs to, 0 being preferred
    previous: Candidate | None = None  # the comparison period's figure
    block: str = ""  # the separate boxes of one address share it
    row: str = ""  # names a cell's row, where the layout does not
    summands: tuple[Span, ...] = ()  # the values that it combines
    cells: dict[str, Part] = field(default_factory=dict)  # an entity's whole row
    voters: tuple[str, ...] = ()  # the reviewed documents in which the field stood here


@dataclass
class Request:
    """One field of one document, or one column of its rows, with what has been proposed for it so far."""

    view: View
    template: Template
    name: str  # the field's
    column: str  # empty for a field without columns
    spec: FieldSpec  # the column's, or else the field's
    sections: Routing
    store: PatternStore | None  # None where retrieval is switched off
    learned: Slot | None  # None while the field is untaught
    recall: Recall  # the reviewed documents of this layout
    period: str | None  # the last day of the document's period
    claimed: dict[int, str]  # which field has a sure value at each position
    placed: list[Range]  # the values that the layout has pointed at, for any field
    vocabulary: frozenset[str] = frozenset()  # the words that examples had as labels and not in values
    examples: int = 0  # that the field has
    proposals: dict[Span, Proposal] = field(default_factory=dict)
    unreadable: Span = ()  # a proposer sets it: text at the field's own label that is no value of its type
    is_left_blank: bool = False  # and this, where that label has nothing or "n/a" in its box
    start: float = 0.0  # a proposer may lower it: what every candidate scores before its signals count
    testimony: Testimony = field(default_factory=Testimony)

    @property
    def whole(self) -> FieldSpec:
        """The field, also where one of its columns is asked for."""
        return self.template.fields[self.name]

    @property
    def names(self) -> set[str]:
        """The field's name, and those that it had before."""
        return {self.name, *self.spec.renamed_from}

    @property
    def is_answered(self) -> bool:
        """Whether some proposer has stated a value that the template allows."""
        return any(one.is_stated and not one.excluded for one in self.proposals.values())


class Proposer(Protocol):
    """Offers candidates. An instance serves one document, so it may keep what it found for one field for the next.

    An exception marks the fields of the request's specialist as failed, and leaves the others whole.
    """

    turn: int = 20  # lower turns are asked first: the template's rules at 10, and guesses from 30 on

    def propose(self, request: Request) -> Iterable[Proposal]: ...
