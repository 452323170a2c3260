"""Chooses the table that holds a field's rows, and gives them as options with their evidence and doubts."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from documents.folding import fold, words_of
from documents.tables.captions import caption_number, is_caption
from documents.tables.finder import find_tables
from documents.tables.model import Role, Row, Table
from documents.tables.roles import RoleWords
from embeddings.patterns import PatternStore
from extraction.sections import Routing, Standing
from extraction.tables.assigning import Assigner, Assignment
from extraction.tables.completeness import Verdict, judge
from extraction.tables.examples import Examples
from extraction.tables.naming import by_meaning
from extraction.tables.selecting import ReadRow, Selection, kept, select
from extraction.tables.sums import Printed
from extraction.view import View
from records import languages
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Template
from records.templates.terms import term_pattern

ROLE_WORDS = RoleWords(
    languages.words("tables.sums"), languages.words("total_words"), languages.words("tables.carried")
)
KNOWN_TABLE, MORE_ROWS, TITLED = 1.0, 0.04, 0.4  # what speaks for a table, beside its columns
CLOSE_RIVAL = 0.15
CLEARLY_TITLED = 0.3  # the lead by which its title sets a table apart from others with its header
MOST_EMBEDDED, MOST_JOINED = 5, 500  # tables


@dataclass
class TableReading:
    parts: list[Selection]
    rows: list[ReadRow]
    verdict: Verdict

    @property
    def is_firm(self) -> bool:
        """Whether more than the types of its cells says that this is the table."""
        first = self.parts[0].assignment
        return first.is_known or first.is_checked or bool(first.named) or bool(self.verdict.summed)


def is_read_as_table(spec: FieldSpec) -> bool:
    """Say whether a field's columns go by headers. One that takes any value in a line is read line by line."""
    by_line = (
        column.any_value or column.phrases or column.captions or column.dated for column in spec.columns.values()
    )
    return bool(spec.columns) and not spec.entities and not spec.otherwise and not any(by_line)


class Tables:
    """One document's tables."""

    def __init__(self, view: View, found: list[Table] | None = None) -> None:
        self.view, self.printed, self._given = view, Printed(view, ROLE_WORDS), found

    @cached_property
    def found(self) -> list[Table]:
        return self._given or find_tables(self.view.document, ROLE_WORDS, self.view.conventions.decimal)

    @cached_property
    def both_ways(self) -> list[Table]:
        """Each table, and also transposed where its first column could be headers."""
        turnable = (table for table in self.found if 1 < len(table.rows) <= 40 and len(table.columns) > 2)
        return [*self.found, *(table.transposed() for table in turnable)]

    def read(
        self, template: Template, name: str, examples: Examples, sections: Routing, store: PatternStore | None
    ) -> TableReading | None:
        """Return the field's rows, or None where no table has enough of its columns."""
        spec, rule = template.fields[name], template.rules(name)[0]

        def standing(row: Row) -> Standing:
            line = self.view.document.line_at(next(iter(row.cells.values())).span[0][0])
            return sections.standing(name, rule, line)[0]

        def is_allowed(row: Row) -> bool:
            text = fold(" ".join(cell.text for cell in row.cells.values())) if rule.not_near else ""
            return standing(row) in places and not (text and term_pattern(rule.not_near).search(text))

        wanted = term_pattern(rule.column) if rule.column else None
        tables = [
            t
            for t in self.both_ways
            if t.rows and (not wanted or any(wanted.search(fold(c.header)) for c in t.columns))
        ]
        for places in ({Standing.INSIDE}, {Standing.OUTSIDE})[: 1 + (spec.widen and bool(rule.sections))]:
            ranked = self._ranked(spec, [t for t in tables if any(map(is_allowed, t.items[:50]))], examples, store)
            if ranked:
                reading = self._joined(spec, ranked, examples)
                reading.rows = [one for one in reading.rows if is_allowed(one.row)]
                if Standing.OUTSIDE in places or not rule.sure:
                    doubt = because(Reason.OUTSIDE_SECTION if rule.sure else Reason.UNSURE_RULE)
                    reading.verdict = reading.verdict._replace(doubt=doubt)
                return reading
        return None

    def _ranked(
        self, spec: FieldSpec, tables: list[Table], examples: Examples, store: PatternStore | None
    ) -> list[Assignment]:
        assigners = [Assigner(self.view, spec, table, examples, self.printed) for table in tables]
        ranked = sorted(((self._rated(spec, one, {}), one) for one in assigners), key=lambda pair: -pair[0].score)
        if store and ranked and ranked[0][0].unsure and not ranked[0][1].known:
            near = [one for _, one in ranked[:MOST_EMBEDDED]]
            headers = sorted(
                {column.header for one in near for column in one.table.columns if 0 < len(column.header) < 80}
            )
            meanings = by_meaning(store.encoder, spec.columns, headers) if headers else {}
            ranked[: len(near)] = [(self._rated(spec, one, meanings), one) for one in near]
        required = {name for name, column in spec.columns.items() if column.required}
        usable = (
            one
            for one, assigner in ranked
            if required <= one.sources.keys()
            and (2 * len(one.sources) >= len(spec.columns) or len(one.sources) > 1 or assigner.known)
            and (len(one.sources) > 1 or len(spec.columns) == 1 or assigner.known)
            and (not one.table.is_transposed or 2 * len(one.named) > len(spec.columns) or assigner.known)
        )
        return sorted(usable, key=lambda one: -one.score)

    def _rated(self, spec: FieldSpec, assigner: Assigner, meanings: dict[tuple[str, str], float]) -> Assignment:
        found, table = assigner.best(meanings), assigner.table
        found.score += KNOWN_TABLE * bool(assigner.known) + MORE_ROWS * math.log(1 + len(table.items))
        found.score += TITLED * _titled(spec, table)
        return found

    def _joined(self, spec: FieldSpec, ranked: list[Assignment], examples: Examples) -> TableReading:
        """Read the best table together with those that name the same columns, which are its further parts."""
        best = ranked[0]
        headers = [column.header for column in best.table.columns]
        alike = [
            one
            for one in ranked[:MOST_JOINED]
            if one is best
            or (any(headers) and [column.header for column in one.table.columns] == headers)
            or (
                one.sources.keys() == best.sources.keys() == one.named == best.named
                and len(one.table.columns) == len(headers)
            )
        ]
        alike = [
            one
            for one in alike
            if _titled(spec, one.table) > _titled(spec, best.table) - CLEARLY_TITLED
            or not one.table.title
            or one.table.rows[0].page != best.table.rows[0].page
        ]
        captions = {caption_number(one.table.title) for one in alike if is_caption(one.table.title)}
        alike = (
            [best]
            if len(captions) > 1
            else sorted(alike, key=lambda one: (one.table.rows[0].page, one.table.rows[0].box[1]))
        )
        parts = _once([select(self.view, spec, one, examples, self.printed) for one in alike])
        taken = {one.table for one in alike}
        verdict = judge(self.view, spec, parts, [table for table in self.found if table not in taken], self.printed)
        rivals = [one for one in ranked if one.table not in taken and not _is_kin(one.table, best.table)]
        is_rivalled = any(
            best.score - one.score < CLOSE_RIVAL or (one.named >= best.named >= set(spec.columns)) for one in rivals
        )
        if is_rivalled and not (best.is_known and verdict.summed):
            verdict = verdict._replace(doubt=verdict.doubt or because(Reason.RIVAL_TABLE))
        return TableReading(parts, kept(spec, [row for part in parts for row in part.rows]), verdict)


def _titled(spec: FieldSpec, table: Table) -> float:
    """The share of the longer words of the field's description that the table's title has."""
    wanted = {word[:6] for word in words_of(spec.description.partition(";")[0]) if len(word) > 3}
    return len(wanted & {word[:6] for word in words_of(table.title)}) / (len(wanted) or 1)


def _is_kin(one: Table, other: Table) -> bool:
    return one.is_transposed != other.is_transposed and one.title == other.title


def _once(parts: list[Selection]) -> list[Selection]:
    """A table that is printed twice counts once. Its copy starts under a header of its own."""
    rows = [(n, one.row) for n, part in enumerate(parts) for one in part.rows]
    texts = [[cell.text for cell in row.cells.values()] for _, row in rows]
    starts = [
        at for at in range(1, len(rows)) if (rows[at - 1][0], rows[at - 1][1].part) != (rows[at][0], rows[at][1].part)
    ]
    for size in (at for at in starts if len(rows) % at == 0 and at > 1):
        headings = Counter(row.under.text for _, row in rows if row.under and row.role is Role.ITEM)
        is_sectioned = len(headings) == len(rows) // size and rows[0][1].page == rows[size][1].page
        if texts[size:] == texts[:-size] and not is_sectioned:
            first = {row for _, row in rows[:size]}
            for part in parts:
                part.rows = [one for one in part.rows if one.row in first]
            return [part for part in parts if part.rows]
    return parts
