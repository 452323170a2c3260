"""Which of a table's sources each of a template's columns could be, by their cells' types and their headers."""

import re
from decimal import Decimal
from functools import cached_property

from documents.tables.model import Role, Table
from documents.tables.strips import Kind, kind_of
from extraction.tables.examples import Examples
from extraction.tables.naming import NAMED, by_words, is_barred
from extraction.tables.sources import (
    Read,
    Source,
    is_free_text,
    lines_of,
    read_cell,
    sources_of,
    stacked_sources,
    wide_sources,
)
from extraction.view import View
from records.templates.spec import FieldSpec

SAMPLED_ROWS = 24


class Fits:
    """Reads a sample of one table's rows as each of a field's columns."""

    def __init__(self, view: View, spec: FieldSpec, table: Table, examples: Examples) -> None:
        self.view, self.spec, self.table, self.examples = view, spec, table, examples
        items = table.items or [row for row in table.rows if row.role is not Role.SUBHEADING]
        self.rows = items[:: 1 + len(items) // SAMPLED_ROWS]
        self.is_whole = len(self.rows) >= len(table.items)
        self._reads: dict[tuple[str, Source], list[Read]] = {}
        self._shares: dict[tuple[str, Source], float] = {}
        self._namings: dict[tuple[str, Source], float] = {}

    @cached_property
    def sources(self) -> dict[str, list[Source]]:
        """Each column's sources that have its name, or some cell of its type."""
        found, stacked, wide = {}, stacked_sources(self.table), wide_sources(self.table)
        for name, spec in self.spec.columns.items():
            named = [one for one in wide if is_free_text(spec) and self._is_one_column(name, one)]
            sources = [*named, *sources_of(self.table), *stacked]
            sources = [one for one in sources if not is_barred(spec, one.tiers(self.table))]
            sources = [one for one in sources if not spec.minor or self.naming(name, one) >= NAMED]
            sources = [self._end(name, one) for one in sources]
            sources = [one for one in sources if one.level == "subheading" or spec.take != "subheading"]
            found[name] = [one for one in sources if self.share(name, one) > 0 or self.naming(name, one) >= NAMED]
        return found

    def reads(self, name: str, source: Source) -> list[Read]:
        if (name, source) not in self._reads:
            spec = self.spec.columns[name]
            self._reads[name, source] = [read_cell(self.view, name, spec, self.table, source, row) for row in self.rows]
        return self._reads[name, source]

    def figures(self, name: str, source: Source) -> list[Decimal | None]:
        return [None if read.value is None else Decimal(str(read.value)) for read in self.reads(name, source)]

    def first_lines(self, source: Source) -> list[str]:
        cells = (cell for row in self.rows if (cell := source.cell(row)))
        return [self.view.document.read(line) for cell in cells for line in lines_of(cell, source.take)[:1]]

    def share(self, name: str, source: Source) -> float:
        """Return the share of a source's cells that plainly are of the column's type."""
        if (name, source) not in self._shares:
            self._shares[name, source] = self._share(name, source)
        return self._shares[name, source]

    def naming(self, name: str, source: Source) -> float:
        """Return how well the template's words and its examples name a source's header."""
        if (name, source) not in self._namings:
            self._namings[name, source] = self._naming(name, source.tiers(self.table))
        return self._namings[name, source]

    def is_anothers(self, name: str, source: Source) -> bool:
        """Say whether a source's header names another of the field's columns."""
        return any(self.naming(other, source) >= NAMED for other in self.spec.columns if other != name)

    def _is_one_column(self, name: str, wide: Source) -> bool:
        """Whether the column has the headers' words together for its name, and no other has those of a part."""
        return self.naming(name, wide) >= NAMED and not any(self.is_anothers(name, Source(n)) for n in wide.columns)

    def _end(self, name: str, source: Source) -> Source:
        """A column of ranges gives a start and an end, where the template has two dates."""
        dates = [other for other, spec in self.spec.columns.items() if spec.kind.is_date]
        if name not in dates or len(dates) < 2:
            return source
        is_range = 2 * sum(bool(read.candidate) for read in self.reads(name, source._replace(nth=1))) > len(self.rows)
        return source._replace(nth=int(name == dates[-1])) if is_range else source

    def _share(self, name: str, source: Source) -> float:
        spec, texts = self.spec.columns[name], self.first_lines(source)
        if is_free_text(spec):
            wordy = sum(_as_text(text, spec.kind.is_worded) for text in texts)
            return max(0.3, wordy / len(texts)) if texts else 0
        reads = [one for one in self.reads(name, source) if one.candidate or one.doubt]
        plain = sum(0.6 if one.doubt else 1 for one in reads if one.candidate) / (len(reads) or 1)
        marks = "%" if spec.kind.has_currency else "$£€¥"
        is_other = spec.kind.is_numeric and 2 * sum(any(mark in text for mark in marks) for text in texts) > len(texts)
        return plain * (0.4 if is_other else 1)

    def _naming(self, name: str, tiers: list[str]) -> float:
        score, share = by_words(name, self.spec.columns[name], tiers), self.examples.share(name, tiers)
        if share is not None:
            return max(score, 0.92) if share == 1 else max(0.8 * share + 0.1 * bool(share), 0.75 * score)
        return max(score, 0.75 * self.examples.likeness(name, tiers))


def _as_text(text: str, is_worded: bool) -> float:
    """How plainly a cell is a text, or else an identifier: a code is more of the second."""
    if kind_of(text) is not Kind.TEXT:
        return 0 if is_worded else 0.6
    return 1 if bool(re.search(r"\b[^\W\d]{3,}\b", text)) is is_worded else 0.51
