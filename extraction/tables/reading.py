"""Chooses the table that holds a field's rows."""

import math
from collections.abc import Set
from dataclasses import replace
from functools import cached_property

from documents.folding import fold
from documents.model import Span
from documents.tables.finder import find_tables
from documents.tables.model import Row, Table
from embeddings.patterns import PatternStore
from extraction.sections import Routing, Standing
from extraction.tables.assigning import Assigner, Meanings
from extraction.tables.examples import Examples
from extraction.tables.joining import TableReading, joined
from extraction.tables.naming import by_meaning
from extraction.tables.settling import Assignment
from extraction.tables.sums import ROLE_WORDS, Printed
from extraction.tables.topics import by_topic, singled_out, titled
from extraction.view import View
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Template
from records.templates.terms import term_pattern

# What speaks for a table, beside its columns
KNOWN_TABLE, MORE_ROWS, TITLED, ON_TOPIC = 1.0, 0.04, 0.4, 1.0
SINGLED_OUT, UNPARTED = 0.2, -0.2  # a section that the field names; two tables side by side, taken for one
LONE_ROW = -0.4  # under no header of the template's, it is more likely a part of a form
MOST_EMBEDDED, MOST_SECTIONED = 10, 2_000  # tables, and rows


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
        """Each table, also transposed where its first column could be headers, and as one with a table beside it."""
        turnable = (one for one in self.found if 1 < len(one.rows) <= 40 and len(one.columns) > 2 and not one.is_data)
        return [*self.found, *self._unparted, *(table.transposed() for table in turnable)]

    @cached_property
    def _unparted(self) -> list[Table]:
        return list(dict.fromkeys(table.whole for table in self.found if table.whole))

    def read(
        self,
        template: Template,
        name: str,
        examples: Examples,
        sections: Routing,
        store: PatternStore | None,
        taken: Set[Span] = frozenset(),
    ) -> TableReading | None:
        """Return the field's rows, or None where no table has enough of its columns. `taken` are another field's cells."""
        spec, rule = template.fields[name], template.rules(name)[0]

        def standing(row: Row) -> Standing:
            line = self.view.document.line_at(next(iter(row.cells.values())).span[0][0])
            return sections.standing(name, rule, line)[0]

        def is_allowed(row: Row) -> bool:
            text = fold(" ".join(cell.text for cell in row.cells.values())) if rule.not_near else ""
            return standing(row) in places and not (text and term_pattern(rule.not_near).search(text))

        wanted = term_pattern(rule.column) if rule.column else None
        tables = [
            table
            for table in self._candidates(name, spec, examples, taken)
            if table.rows and (not wanted or any(wanted.search(fold(one.header)) for one in table.columns))
        ]
        for places in ({Standing.INSIDE}, {Standing.OUTSIDE})[: 1 + (spec.widen and bool(rule.sections))]:
            allowed = [table for table in tables if any(map(is_allowed, table.items[:50]))]
            if ranked := self._ranked(name, spec, allowed, examples, store):
                reading = joined(self.view, name, spec, ranked, self.found, examples, self.printed)
                reading.rows = [one for one in reading.rows if is_allowed(one.row)]
                if Standing.OUTSIDE in places or not rule.sure:
                    doubt = because(Reason.OUTSIDE_SECTION if rule.sure else Reason.UNSURE_RULE)
                    reading.verdict = reading.verdict._replace(doubt=doubt)
                return reading
        return None

    def _candidates(self, name: str, spec: FieldSpec, examples: Examples, taken: Set[Span]) -> list[Table]:
        """The tables less the rows that are taken, and any section that an untaught field's words single out."""
        tables = [table for table in self.both_ways if not (table.is_data and spec.paths)]
        for table in self.found if not examples.memories else ():
            tables += singled_out(name, spec, table.sections()) if len(table.rows) < MOST_SECTIONED else []
        return [_without(table, taken) for table in tables] if taken else tables

    def _ranked(
        self, name: str, spec: FieldSpec, tables: list[Table], examples: Examples, store: PatternStore | None
    ) -> list[Assignment]:
        assigners = [Assigner(self.view, spec, table, examples, self.printed) for table in tables]
        ranked = sorted(((self._rated(name, spec, one, {}), one) for one in assigners), key=lambda pair: -pair[0].score)
        if store and ranked and ranked[0][0].unsure and not ranked[0][1].known:
            near = [one for found, one in ranked if not one.table.is_transposed or found.named][:MOST_EMBEDDED]
            headers = sorted(
                {column.header for one in near for column in one.table.columns if 0 < len(column.header) < 120}
            )
            meanings = by_meaning(store.encoder, spec.columns, headers) if headers else {}
            is_open = len(near) > 1 and not examples.memories and not any(one.labels for one in spec.columns.values())
            topics = (
                by_topic(store.encoder, self.view.document, name, spec, [one.table for one in near]) if is_open else []
            )
            rated = [(self._rated(name, spec, one, meanings), one) for one in near]
            for (found, _), topic in zip(rated, topics, strict=False):
                found.score += ON_TOPIC * topic
            ranked = rated + [pair for pair in ranked if pair[1] not in near]
        required = {name for name, column in spec.columns.items() if column.required}
        usable = (
            one
            for one, assigner in ranked
            if required <= one.sources.keys()
            and (len(one.sources) > 1 or len(spec.columns) == len(one.sources) or assigner.known)
            and (not one.table.is_transposed or 2 * len(one.named) > len(spec.columns) or assigner.known)
        )
        return sorted(usable, key=lambda one: -one.score)

    def _rated(self, name: str, spec: FieldSpec, assigner: Assigner, meanings: Meanings) -> Assignment:
        found, table = assigner.best(meanings), assigner.table
        found.score += KNOWN_TABLE * bool(assigner.known) + MORE_ROWS * math.log(1 + len(table.items))
        found.score += TITLED * titled(name, spec, table) + UNPARTED * (table in self._unparted)
        found.score += LONE_ROW * (len(table.items) < 2 and not (found.named or found.is_checked or assigner.known))
        found.score += SINGLED_OUT * (table.whole in self.found)
        return found


def _without(table: Table, taken: Set[Span]) -> Table:
    rows = [row for row in table.rows if taken.isdisjoint(cell.span for cell in row.cells.values())]
    return table if len(rows) == len(table.rows) else replace(table, rows=rows, whole=table)
