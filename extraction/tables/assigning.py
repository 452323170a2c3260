"""Assigns a template's columns to one table's, all at once: by headers, cell types, order, examples and arithmetic."""

import re
from collections.abc import Mapping
from functools import cached_property

from documents.tables.model import Table
from extraction.tables.arithmetic import PRODUCT, Arithmetic
from extraction.tables.examples import Examples, source_in
from extraction.tables.fitting import Fits
from extraction.tables.naming import NAMED, is_said_to_be
from extraction.tables.ordering import Assigned, Order
from extraction.tables.settling import Assignment, is_settled, reads_alike
from extraction.tables.sources import Source, is_free_text
from extraction.tables.sums import Printed
from extraction.view import View
from records.templates.spec import FieldSpec

# What speaks for a source, beside its header's score from 0 to 1
UNASSIGNED = 0.27  # what a guess has to beat
KNOWN, KNOWN_ABSENT = 1.5, 1.3  # a reviewed table with this header had the column there, or lacked it
ONLY_FIT, WORDIEST, STUB = 0.3, 0.3, 0.5  # no other column has the type; it has most text; it labels the rows
WIDER = 0.2  # for each further column under the same words, which would otherwise be lost
DATED = 0.5  # its year is the one that the column asks for
BEAM, MOST_OPTIONS = 60, 5
CLEAR = 0.1  # the lead over any other assignment from which a column is settled
LEAST_AGREEING = 0.4  # of a header, to second what the columns' order says
Meanings = Mapping[tuple[str, str], float]  # the likeness of columns and headers, where it was needed


class Assigner:
    def __init__(self, view: View, spec: FieldSpec, table: Table, examples: Examples, printed: Printed) -> None:
        self._spec, self.table, self._fits = spec, table, Fits(view, spec, table, examples)
        self._arithmetic, self._order = Arithmetic(self._fits, printed), Order(self._fits)
        self.known = examples.like(table)

    def best(self, meanings: Meanings) -> Assignment:
        """Return the likeliest assignment, with the columns that are in doubt."""
        options = {name: self._options(name, meanings) for name in self._spec.columns}
        ranked = self._ranked(options)
        score, sources = ranked[0]
        found = Assignment(self.table, sources, score - UNASSIGNED * len(options))
        found.is_checked = self._arithmetic.jointly(sources) > 0.9 * PRODUCT
        found.is_known = any(one.is_exact for one in self.known) and all(
            source_in(self.table, one.columns[name]) == sources.get(name)
            if name in one.columns
            else name in one.absent and name not in sources
            for one in self.known[:1]
            for name in options
        )
        found.named = {name for name, source in sources.items() if self._fits.naming(name, source) >= NAMED}
        found.is_agreed = sources == self._order.whole and all(self._is_seconded(n, sources, meanings) for n in sources)
        for name in (name for name in options if not self._spec.columns[name].minor):
            rivals = (
                own for own, other in ranked if not reads_alike(self._fits, name, other.get(name), sources.get(name))
            )
            is_clear = score - next(rivals, -1e9) >= CLEAR
            if not is_clear or not (found.is_known or is_settled(name, found, self._fits, self._arithmetic)):
                found.unsure.add(name)
        return found

    def _ranked(self, options: dict[str, dict[Source | None, float]]) -> list[tuple[float, Assigned]]:
        beam: list[tuple[float, Assigned]] = [(0.0, {})]
        for name in sorted(options, key=lambda name: -max(options[name].values())):
            best = sorted((source for source in options[name] if source), key=lambda one: -options[name][one])
            grown = [
                (score + options[name][source], taken | {name: source} if source else taken)
                for score, taken in beam
                for source in (*best[:MOST_OPTIONS], None)
                if not (source and any(map(source.overlaps, taken.values())))
            ]
            beam = sorted(grown, key=lambda pair: -pair[0])[:BEAM]
        beam += [
            (sum(own[taken.get(name)] for name, own in options.items()), taken)
            for taken in self._order.likeliest(options)
        ]
        scored = ((score + self._arithmetic.jointly(taken) + self._order.score(taken), taken) for score, taken in beam)
        return sorted(scored, key=lambda pair: -pair[0])

    def _header_score(self, name: str, source: Source, meanings: Meanings) -> float:
        return max(self._fits.naming(name, source), meanings.get((name, " ".join(source.tiers(self.table))), 0))

    def _is_seconded(self, name: str, sources: Assigned, meanings: Meanings) -> bool:
        """Whether the headers alone put a column where the order does. The rows' label may have none."""
        if sources[name] == Source(0) and not sources[name].tiers(self.table):
            return is_free_text(self._spec.columns[name])
        others = (self._header_score(name, one, meanings) for one in sources.values() if one != sources[name])
        return self._header_score(name, sources[name], meanings) > max(LEAST_AGREEING, *others) + CLEAR / 2

    def _options(self, name: str, meanings: Meanings) -> dict[Source | None, float]:
        spec, table, found = self._spec.columns[name], self.table, dict[Source | None, float]()
        shares = {source: self._fits.share(name, source) for source in self._fits.sources[name]}
        plain = [one for one, share in shares.items() if share > 0.5 and one.level == "own"]
        dated = self._by_year(name, plain)
        for source, share in shares.items():
            is_named = self._fits.naming(name, source) >= NAMED
            score = self._header_score(name, source, meanings) * (1 if is_named else min(1, 0.25 + share))
            prior = self._as_label(name, source, plain) or ONLY_FIT * (plain == [source])
            prior += self._arithmetic.as_amount(name, source) if spec.kind.is_numeric and source in plain else 0
            found[source] = score + prior * (0.5 if is_named else 1) + 0.05 * share + dated.get(source, 0)
            found[source] += WIDER * (source.width - 1) - 0.15 * (source.level == "parent")
        found[None] = 0 if spec.required else UNASSIGNED
        for age, memory in enumerate(self.known):
            seen = source_in(table, memory.columns[name]) if name in memory.columns else None
            if seen or name in memory.absent:
                found[seen] = found.get(seen, 0) + (KNOWN if seen else KNOWN_ABSENT) * 0.5**age
        return found

    def _by_year(self, name: str, sources: list[Source]) -> dict[Source, float]:
        """A column may ask for the latest year or the one before. Of headers that its labels name, it takes the latest."""
        spec = self._spec.columns[name]
        years = {
            one: max(re.findall(r"\b(?:19|20)\d\d\b", " ".join(one.tiers(self.table))), default="") for one in sources
        }
        latest = sorted(set(years.values()) - {""}, reverse=True)
        for asked, wanted in (("earlier", latest[1:2]), ("latest", latest[:1])):
            if len(latest) > 1 and is_said_to_be(asked, name, spec):
                return {one: DATED for one in sources if years[one] in wanted}
        return {
            one: CLEAR
            for one in sources
            if spec.labels and years[one] in latest[:1] and self._fits.naming(name, one) > 0.5
        }

    def _as_label(self, name: str, source: Source, plain: list[Source]) -> float:
        """What speaks for a source as the rows' label, or as the heading that they stand under."""
        spec = self._spec.columns[name]
        is_heading = is_said_to_be("headings", name, spec)
        if source.level == "subheading":
            return 1 if spec.take == "subheading" else STUB * is_heading
        if not is_free_text(spec) or (is_heading and self._main_text not in (name, None)):
            return 0
        if (
            source == Source(0)
            and not source.tiers(self.table)
            and self.table.header_box
            and (source in plain or Source(1) not in plain or self._fits.is_anothers(name, Source(1)))
        ):
            return STUB
        if source not in plain or name != self._main_text:
            return 0
        lengths = {one: sum(c.isalpha() for text in self._fits.first_lines(one) for c in text) for one in plain}
        return WORDIEST * (lengths[source] == max(lengths.values()))

    @cached_property
    def _main_text(self) -> str | None:
        """The text column that is likeliest to be the rows' label: a required one, or else the only one but headings."""
        texts = {name: spec for name, spec in self._spec.columns.items() if spec.kind.is_worded and not spec.pattern}
        required = [name for name, spec in texts.items() if spec.required]
        labels = [name for name, spec in texts.items() if not is_said_to_be("headings", name, spec)] or list(texts)
        return (required or labels)[0] if required or len(labels) == 1 else None
