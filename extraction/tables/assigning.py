"""Assigns a template's columns to one table's, all at once: by headers, cell types, examples and arithmetic."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import permutations

from documents.tables.model import Role, Table
from documents.tables.strips import Kind, kind_of
from extraction.tables.examples import Examples, source_in
from extraction.tables.naming import NAMED, by_words, is_barred
from extraction.tables.sources import Read, Source, is_free_text, lines_of, read_cell, sources_of, stacked_sources
from extraction.tables.sums import Printed
from extraction.view import View
from records.row_checks import agree, row_holds
from records.templates.spec import FieldSpec

# What speaks for a source, beside its header's score from 0 to 1
UNASSIGNED = 0.27  # what a guess has to beat
KNOWN, KNOWN_ABSENT = 1.5, 1.3  # a reviewed table with this header had the column there, or lacked it
ONLY_FIT, WORDIEST, STUB = 0.3, 0.3, 0.5  # no other column has the type; it has most text; it labels the rows
SUMMED, FACTOR, ROW_CHECK, PRODUCT = 0.3, -0.2, 0.9, 0.6
LAST_AMOUNT = 0.08
SAMPLED_ROWS, BEAM, MOST_OPTIONS = 24, 60, 5
CLEAR = 0.1  # the lead over any other assignment from which a column is settled
Assigned = dict[str, Source]


@dataclass
class Assignment:
    table: Table
    sources: Assigned
    score: float
    named: set[str] = field(default_factory=set)  # the columns whose headers the template or its examples name
    unsure: set[str] = field(default_factory=set)  # those that may stand elsewhere, or be there though not found
    is_known: bool = False  # reviewed tables with this header were read exactly so
    is_checked: bool = False  # its rows multiply out


class Assigner:
    def __init__(self, view: View, spec: FieldSpec, table: Table, examples: Examples, printed: Printed) -> None:
        self._view, self._spec, self.table, self._examples, self._printed = view, spec, table, examples, printed
        items = table.items or [row for row in table.rows if row.role is not Role.SUBHEADING]
        self._rows = items[:: 1 + len(items) // SAMPLED_ROWS]
        self.known = examples.like(table)
        self._reads: dict[tuple[str, Source], list[Read]] = {}
        self._arithmetic: dict[tuple[object, ...], float] = {}

    def best(self, meanings: Mapping[tuple[str, str], float]) -> Assignment:
        """Return the likeliest assignment. `meanings` holds the likeness of columns and headers, where it was needed."""
        options = {name: self._options(name, meanings) for name in self._spec.columns}
        beam: list[tuple[float, Assigned]] = [(0.0, {})]
        for name in sorted(options, key=lambda name: -max(options[name].values())):
            grown = [
                (score + own, taken | {name: source} if source else taken)
                for score, taken in beam
                for source, own in options[name].items()
                if source not in taken.values()
            ]
            beam = sorted(grown, key=lambda pair: -pair[0])[:BEAM]
        ranked = sorted(((score + self._jointly(taken), taken) for score, taken in beam), key=lambda pair: -pair[0])
        score, sources = ranked[0]
        found = Assignment(self.table, sources, score - UNASSIGNED * len(options))
        found.is_checked = self._jointly(sources) > 0.9 * PRODUCT
        found.is_known = any(one.is_exact for one in self.known) and all(
            source_in(self.table, one.columns[name]) == sources.get(name)
            if name in one.columns
            else name in one.absent and name not in sources
            for one in self.known[:1]
            for name in options
        )
        found.named = {name for name, source in sources.items() if self._naming(name, source) >= NAMED}
        for name in (name for name in options if not self._spec.columns[name].minor):
            rivals = (own for own, other in ranked if not self._reads_alike(name, other.get(name), sources.get(name)))
            if score - next(rivals, -1e9) < CLEAR or not (found.is_known or self._is_settled(name, found)):
                found.unsure.add(name)
        return found

    def _is_settled(self, name: str, found: Assignment) -> bool:
        """Whether more than likeness puts a column where it is, or says that the table lacks it."""
        spec, source = self._spec.columns[name], found.sources.get(name)
        others = {own for other, own in found.sources.items() if other != name}
        free = [
            one
            for one in self._fitting[name]
            if one not in others and one.level == "own" and self._fit(name, one) > 0.5
        ]
        free = [one for one in free if self._examples.share(name, one.tiers(self.table)) != 0]
        if source is None:
            unused = (one for one in self._fitting[name] if one not in others and one.level == "own")
            return all(self._examples.share(name, one.tiers(self.table)) == 0 for one in unused)
        if self._may_spill(name, source, found):
            return False
        if name in found.named or (source.level == "subheading" and spec.take == "subheading"):
            return True
        if spec.kind.is_numeric and self._jointly({n: one for n, one in found.sources.items() if n != name}) < 0.1:
            return found.is_checked and (bool(found.named) or bool(self._spec.row_checks or self._examples.memories))
        is_anchored = found.is_checked or len(found.named) >= len(found.sources) - 1 > 0
        is_stub = source == Source(0) and not source.tiers(self.table) and is_free_text(spec)
        return is_anchored and (
            is_stub or (free == [source] and (found.is_checked or self._naming(name, source) > 0.7))
        )

    def _may_spill(self, name: str, source: Source, found: Assignment) -> bool:
        """Whether a neighbour that has no header of its own, and is no other column's, may hold some of its values."""
        table, taken = self.table, {one.column for one in found.sources.values() if one.level == "own"}
        for other in (Source(source.column - 1), Source(source.column + 1)) if table.header_box else ():
            if other.column in taken or not 0 <= other.column < len(table.columns) or source.level != "own":
                continue
            if other.tiers(table) in ([], source.tiers(table)):
                texts = self._first_lines(other)
                is_numbering = other.column == 0 and all(re.fullmatch(r"\d{1,3}\.?", text) for text in texts)
                is_unit = self._spec.columns[name].kind.is_quantity and all(
                    re.search(r"[^\W\d]", text) for text in texts
                )
                if not (is_numbering or is_unit) or any(
                    other.cell(row) and not source.cell(row) for row in table.items
                ):
                    return True
        return False

    def reads(self, name: str, source: Source) -> list[Read]:
        if (name, source) not in self._reads:
            spec = self._spec.columns[name]
            self._reads[name, source] = [
                read_cell(self._view, name, spec, self.table, source, row) for row in self._rows
            ]
        return self._reads[name, source]

    def _reads_alike(self, name: str, one: Source | None, other: Source | None) -> bool:
        values = [
            [read.value for read in self.reads(name, own)] if own else [None] * len(self._rows) for own in (one, other)
        ]
        return one == other or (values[0] == values[1] and len(self._rows) >= len(self.table.items))

    @cached_property
    def _fitting(self) -> dict[str, list[Source]]:
        found, stacked = {}, stacked_sources(self.table)
        for name, spec in self._spec.columns.items():
            sources = [one for one in (*sources_of(self.table), *stacked) if not is_barred(spec, one.tiers(self.table))]
            sources = [one for one in sources if not spec.minor or self._naming(name, one) >= NAMED]
            sources = [end for one in sources for end in self._ends(name, one)]
            sources = [one for one in sources if one.level == "subheading" or spec.take != "subheading"]
            found[name] = [one for one in sources if self._fit(name, one) > 0 or self._naming(name, one) >= NAMED]
        return found

    def _ends(self, name: str, source: Source) -> list[Source]:
        """A column of ranges gives a start and an end, where the template has two dates."""
        dates = [other for other, spec in self._spec.columns.items() if spec.kind.is_date]
        if name not in dates or len(dates) < 2:
            return [source]
        is_range = 2 * sum(bool(read.candidate) for read in self.reads(name, source._replace(nth=1))) > len(self._rows)
        return [source._replace(nth=int(name == dates[-1]))] if is_range else [source]

    def _first_lines(self, source: Source) -> list[str]:
        cells = (cell for row in self._rows if (cell := source.cell(row)))
        return [self._view.document.read(line) for cell in cells for line in lines_of(cell, source.take)[:1]]

    def _fit(self, name: str, source: Source) -> float:
        """The share of a source's cells that plainly are of the column's type."""
        spec = self._spec.columns[name]
        texts = self._first_lines(source)
        if is_free_text(spec):
            wordy = sum(_as_text(text, spec.kind.is_worded) for text in texts)
            return max(0.3, wordy / len(texts)) if texts else 0
        reads = [one for one in self.reads(name, source) if one.candidate or one.doubt]
        plain = sum(0.6 if one.doubt else 1 for one in reads if one.candidate) / (len(reads) or 1)
        marks = "%" if spec.kind.has_currency else "$£€¥"
        is_other = spec.kind.is_numeric and 2 * sum(any(mark in text for mark in marks) for text in texts) > len(texts)
        return plain * (0.4 if is_other else 1)

    def _naming(self, name: str, source: Source) -> float:
        tiers, spec = source.tiers(self.table), self._spec.columns[name]
        score, share = by_words(name, spec, tiers), self._examples.share(name, tiers)
        if share is not None:
            return max(score, 0.92) if share == 1 else max(0.8 * share + 0.1 * bool(share), 0.75 * score)
        return max(score, 0.75 * self._examples.likeness(name, tiers))

    def _options(self, name: str, meanings: Mapping[tuple[str, str], float]) -> dict[Source | None, float]:
        spec, table, found = self._spec.columns[name], self.table, dict[Source | None, float]()
        fits = {source: self._fit(name, source) for source in self._fitting[name]}
        plain = [source for source, fit in fits.items() if fit > 0.5 and source.level == "own"]
        length = {one: sum(c.isalpha() for text in self._first_lines(one) for c in text) for one in plain}
        years = {one: max(re.findall(r"\b(?:19|20)\d\d\b", " ".join(one.tiers(table))), default="") for one in plain}
        for source, fit in fits.items():
            naming, tiers = self._naming(name, source), source.tiers(table)
            score = max(naming, meanings.get((name, " ".join(tiers)), 0)) * (
                1 if naming >= NAMED else min(1, 0.25 + fit)
            )
            prior = ONLY_FIT if plain == [source] else 0
            if (
                is_free_text(spec)
                and source in plain
                and length[source] == max(length.values())
                and name == self._main_text
            ):
                prior = WORDIEST
            if is_free_text(spec) and source == Source(0) and not tiers and table.header_box:
                prior = STUB
            if source.level == "subheading":
                prior = 1 if spec.take == "subheading" else prior
            if spec.kind.is_numeric and source in plain:
                prior += self._as_amount(name, source)
            is_latest = spec.labels and years.get(source) and years[source] == max(years.values())
            found[source] = (
                score + prior * (0.5 if naming >= NAMED else 1) + 0.05 * fit + CLEAR * bool(is_latest and naming > 0.5)
            )
            found[source] = found[source] - 0.15 * (source.level == "parent")
        found[None] = 0 if spec.required else UNASSIGNED
        for age, memory in enumerate(self.known):
            seen = source_in(table, memory.columns[name]) if name in memory.columns else None
            if seen or name in memory.absent:
                found[seen] = found.get(seen, 0) + (KNOWN if seen else KNOWN_ABSENT) * 0.5**age
        best = sorted((source for source in found if source), key=lambda source: -found[source])[:MOST_OPTIONS]
        return {source: found[source] for source in (*best, None)}

    @cached_property
    def _main_text(self) -> str | None:
        """The text column that is likeliest to be the rows' label: a required one, or else the only one."""
        texts = [name for name, spec in self._spec.columns.items() if spec.kind.is_worded and not spec.pattern]
        required = [name for name in texts if self._spec.columns[name].required]
        return (required or texts)[0] if required or len(texts) == 1 else None

    def _as_amount(self, name: str, source: Source) -> float:
        """The template's last amount is the rows' own: it adds up to a total, and is no factor of another column."""
        amounts = [other for other, spec in self._spec.columns.items() if spec.kind.has_currency]
        if name != self._examples.main_amount(amounts):
            return 0
        figures = {one: self._figures(name, one) for one in self._fitting[name] if one.level == "own"}
        values = [value for value in figures[source] if value is not None]
        outer = [value for value, row in zip(figures[source], self._rows, strict=True) if value and not row.depth]
        is_whole = len(self._rows) >= len(self.table.items)
        is_summed = any(row.adds_up.get(source.column) for row in self.table.rows) or (
            is_whole and any(self._printed.states(sum(own, Decimal()), len(own), self.table) for own in (values, outer))
        )
        others = [own for one, own in figures.items() if one != source][-8:]
        is_factor = any(
            _product_share(figures[source], a, c) > 0.6 and c != figures[source] for a, c in permutations(others, 2)
        )
        is_product = any(_product_share(a, b, figures[source]) > 0.6 for a, b in permutations(others, 2))
        is_last = source.column == max(one.column for one in figures if self._fit(name, one) > 0.5 or one == source)
        return LAST_AMOUNT * is_last + SUMMED * is_summed + (SUMMED / 2 if is_product else FACTOR * is_factor)

    def _figures(self, name: str, source: Source) -> list[Decimal | None]:
        return [None if read.value is None else Decimal(str(read.value)) for read in self.reads(name, source)]

    def _jointly(self, sources: Assigned) -> float:
        """What the rows' arithmetic says: the template's checks, or else a count times a price that gives an amount."""
        columns = self._spec.columns
        computed = {name: one for name, one in sources.items() if not is_free_text(columns[name])}
        if (key := tuple(sorted(computed.items(), key=lambda pair: pair[0]))) in self._arithmetic:
            return self._arithmetic[key]
        score = 0.0
        rows = [
            {name: self.reads(name, one)[n].value for name, one in computed.items()} for n in range(len(self._rows))
        ]
        for check in self._spec.row_checks:
            outcomes = [held for row in rows if (held := row_holds(self._spec, check, row)) is not None]
            score += ROW_CHECK * (1.3 * sum(outcomes) / len(outcomes) - 0.3) if outcomes else 0
        prices = [
            self._figures(name, computed[name])
            for name in columns
            if name in computed and columns[name].kind.has_currency
        ]
        counts = [
            self._figures(n, one)
            for n, one in computed.items()
            if columns[n].kind.is_numeric and not columns[n].kind.has_currency
        ]
        if not self._spec.row_checks and len(prices) > 1 and len(prices) + len(counts) < 7:
            score = PRODUCT * max(
                (_product_share(a, *pair) for a in counts for pair in permutations(prices, 2)), default=0
            )
        self._arithmetic[key] = score
        return score


def _as_text(text: str, is_worded: bool) -> float:
    """How plainly a cell is a text, or else an identifier: a code is more of the second."""
    if kind_of(text) is not Kind.TEXT:
        return 0 if is_worded else 0.6
    return 1 if bool(re.search(r"\b[^\W\d]{3,}\b", text)) is is_worded else 0.51


def _product_share(ones: list[Decimal | None], others: list[Decimal | None], products: list[Decimal | None]) -> float:
    held = [agree(a * b, c) for a, b, c in zip(ones, others, products, strict=True) if a and b and c]
    return sum(held) / max(len(held), len(ones) / 2)
