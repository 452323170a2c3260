"""What reviewers have said of a field's table: where it stands, and which column is which."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from documents.raw import Box
from documents.tables.finder import table_in
from documents.tables.model import Table
from documents.tables.outline import Outline
from documents.tables.outlined import table_within
from extraction import locating
from extraction.tables.sums import ROLE_WORDS
from extraction.view import View
from pipeline.deciding import CorrectionError
from records.corrections import Correction, Entry, Place


@dataclass(frozen=True)
class Told:
    places: Sequence[Place] = ()
    outline: Outline | None = None
    columns: Mapping[str, int | str | None] = field(default_factory=dict)

    @classmethod
    def by(cls, entries: Sequence[Entry], name: str, sha256: str) -> "Told":
        """Gather it from a record's standing corrections, oldest first."""
        said = (entry.correction for entry in entries if entry.sha256 == sha256)
        return reduce(cls.then, (one for one in said if (one.action, one.field) == ("fix-table", name)), cls())

    def then(self, said: Correction) -> "Told":
        """A new region or outline starts afresh. Columns alone add to what was said before."""
        if said.places or said.outline:
            return Told(said.places, said.outline, said.columns)
        return replace(self, columns={**self.columns, **said.columns})

    @property
    def is_drawn(self) -> bool:
        return bool(self.places or self.outline)

    def table(self, view: View) -> Table:
        """Return the table in the outline or the region. Raises CorrectionError where there is none."""
        if self.outline:
            if not (drawn := table_within(view.document, self.outline)).rows:
                raise CorrectionError("No row of the outline is an item with words in it.")
            return drawn
        if table := table_in(view.document, ROLE_WORDS, view.conventions.decimal, self._regions(view)):
            return table
        raise CorrectionError("No rows and columns can be told apart in that region.")

    def _regions(self, view: View) -> dict[int, Box]:
        """The upright box around the words at the places, on each page."""
        document, regions = view.document, dict[int, Box]()
        span = tuple(piece for place in self.places for piece in locating.span_at(view, place))
        for start, end in document.by_line(span):
            page, box = document.lines[document.line_at(start)].page, document.box(start, end)
            known = regions.get(page, box)
            regions[page] = min(known[0], box[0]), min(known[1], box[1]), max(known[2], box[2]), max(known[3], box[3])
        return regions
