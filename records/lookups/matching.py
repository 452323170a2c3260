"""Finds the row of a lookup table that a record's values point at."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from records.conventions import Conventions
from records.lookups.table import Table, cell_key, likeness
from records.templates.lookups import Lookup
from records.templates.spec import FieldSpec
from records.types import value_key

CLEAR_LEAD = 0.04  # of likeness; a runner-up that is nearer than this makes a fuzzy match ambiguous
SUGGESTED_FROM = 0.6  # rows this alike are offered to a reviewer


@dataclass(frozen=True)
class Matcher:
    lookup: Lookup
    table: Table
    specs: Mapping[str, FieldSpec]
    values: Mapping[str, Any]
    conventions: Conventions

    def rows(self) -> list[str]:
        """Return the one row that matches, or the several that nothing tells apart, or none.

        Equal values decide, and must not point at different rows. Likeness counts where they leave it open.
        """
        hits = [found for name in self.lookup.match if (found := self._equal(name))]
        common = [one for one in hits[0] if all(one in found for found in hits[1:])] if hits else []
        if hits and not common:
            return list(dict.fromkeys(one for found in hits for one in found))
        alike = {} if len(common) == 1 else self._similar()
        alike = {one: score for one, score in alike.items() if one in common or not hits}
        return [one for one, score in alike.items() if score > max(alike.values()) - CLEAR_LEAD] or common

    def suggestions(self) -> list[str]:
        return list(self._similar(SUGGESTED_FROM))

    def on_file(self, row: str, name: str) -> list[str]:
        return self.table.cells(self.lookup.id, row, self.lookup.compared[name].column)

    def is_equal(self, row: str, name: str) -> bool:
        """Whether the field has a value, and the row has it too. Of a list, it must have every item."""
        spec = self.specs[name]
        known = {cell_key(spec, cell, self.conventions) for cell in self.on_file(row, name)}
        return bool(self.items(name)) and all(value_key(spec, item) in known for item in self.items(name))

    def agrees(self, row: str, name: str) -> bool:
        """Whether it is equal, or as alike as the template asks."""
        least, cells = self.lookup.compared[name].fuzzy, self.on_file(row, name)
        scores = [max((likeness(str(item), cell) for cell in cells), default=0) for item in self.items(name)]
        return self.is_equal(row, name) or bool(least and scores and min(scores) >= least)

    def items(self, name: str) -> list[Any]:
        value = self.values[name]
        return [] if value is None else value if isinstance(value, list) else [value]

    def _equal(self, name: str) -> dict[str, None]:
        place = (self.lookup.id, self.lookup.match[name].column, self.specs[name], self.conventions)
        return {one: None for item in self.items(name) for one in self.table.equal(*place, item)}

    def _similar(self, least: float | None = None) -> dict[str, float]:
        found = [
            pair
            for name, comparison in self.lookup.match.items()
            if comparison.fuzzy
            for item in self.items(name)
            for pair in self.table.similar(
                self.lookup.id, comparison.column, str(item), least or comparison.fuzzy
            ).items()
        ]
        best = dict(sorted(found, key=lambda pair: pair[1]))
        return dict(sorted(best.items(), key=lambda pair: -pair[1]))
