"""What a version keeps of one reviewed document. It holds hashes of words and their places, and no value."""

from collections.abc import Collection
from itertools import takewhile

from pydantic import BaseModel

from embeddings.fingerprints import BLANK, Mark
from extraction.tables.memory import TableMemory
from records.conventions import Habits

HEADING = (10.0, 4.5)  # how far from a value its heading may start, to the left and above, in characters' widths


class Spot(BaseModel):
    """Where a value stood, told by what stood around it."""

    before: list[int]  # the words that led up to it on its line, nearest first
    after: list[int]  # and those that followed it, also on the next line
    anchors: list[tuple[int, float, float]]  # words above and below, each with its offset from the value's start
    x: float
    y: float
    width: float
    form: str  # its kinds of characters, such as "0-0"; empty for a text, which may have any
    edges: tuple[str, str]  # the marks right before and after it, and whether its cell ended there
    lines: int
    is_cut_short: bool = False  # its block of text went on in the line below
    is_broken: bool = False  # it ran over several cells or sentences
    path: int = 0  # a hash of its path in a tree of markup
    is_attached: bool = True  # the words before it share its cell or end in a mark, and so are surely its label
    is_listed: bool = False  # it stands in one of a table's rows
    is_summand: bool = False  # it is one of several amounts that add up to another below them

    def is_under(self, anchor: tuple[int, float, float]) -> bool:
        """Whether the value stood right below one of its anchors, as it does below a heading."""
        _, across, down = anchor
        return -HEADING[1] < down < 0 and -HEADING[0] < across < self.width + HEADING[0] / 2

    @property
    def heading(self) -> set[int]:
        """The words that stood right above it, where no label led up to it."""
        return set() if self.has_label else {anchor[0] for anchor in self.anchors if self.is_under(anchor)}

    @property
    def has_label(self) -> bool:
        """Whether words that belong to the value lead up to it."""
        return self.is_attached and max(self.lead, default=0) > BLANK

    @property
    def label(self) -> list[int]:
        """The words that say most plainly what the value is: those right before it, or else the nearest around it."""
        return [word for word in self.before[:2] if word > BLANK] or [anchor[0] for anchor in self.anchors[:3]]

    @property
    def lead(self) -> list[int]:
        """The nearest run of words before it, with any figure between them and it, such as the start of its range."""
        first = next((n for n, word in enumerate(self.before[:2]) if word > BLANK), 0)
        return self.before[:first] + list(takewhile(lambda word: word > BLANK, self.before[first:]))

    @property
    def words(self) -> set[int]:
        return {word for word in (*self.before, *self.after, *(anchor[0] for anchor in self.anchors)) if word > BLANK}


class PageMemory(BaseModel):
    """A page of which a reviewer said whether it starts a document."""

    document: str
    marks: list[Mark]
    starts: bool


class Memory(BaseModel):
    document: str  # the hash of its bytes; an export numbers them instead
    text: str = ""  # the hash of its words
    layout: str = ""
    marks: list[Mark]  # the fingerprint of the page that held most values
    title: list[int] = []
    spots: dict[str, list[Spot]] = {}  # by field; none where the value could not be located
    absent: list[str] = []  # the fields that it did not state
    retyped: list[str] = []  # those whose reviewed value is not quite what the page says
    negated: list[str] = []  # those whose reviewed amount has the other sign
    unconfirmed: list[str] = []  # those that only a model has read, with nothing to confirm it
    twinned: list[str] | None = None  # where it has a reviewed twin: the fields that the other title changes
    tables: dict[str, TableMemory] = {}  # by field
    habits: Habits = Habits()

    @property
    def words(self) -> set[int]:
        return {word for word, _ in self.marks}

    def spots_of(self, names: Collection[str]) -> list[Spot]:
        """Return the spots of a field, under any name that it has had."""
        return [spot for name in sorted(names) for spot in self.spots.get(name, ())]

    def limited_to(self, words: Collection[int], name: str) -> "Memory":
        """Return this memory under another name, with every word that is not among these blanked out."""

        def own(word: int) -> int:
            return word if word <= BLANK or word in words else BLANK

        def limited(spot: Spot) -> Spot:
            anchors = [anchor for anchor in spot.anchors if anchor[0] in words]
            sides = {"before": list(map(own, spot.before)), "after": list(map(own, spot.after))}
            return spot.model_copy(update=sides | {"anchors": anchors})

        kept = {
            "marks": [mark for mark in self.marks if mark == tuple(map(own, mark))],
            "title": [word for word in self.title if word in words],
            "tables": {field: table.with_words(own) for field, table in self.tables.items()},
            "spots": {field: list(map(limited, spots)) for field, spots in self.spots.items()},
        }
        return self.model_copy(update=kept | {"document": name, "text": ""})
