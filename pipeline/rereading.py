"""Reads a table again as a reviewer says: in a region, with other columns, or as one corrected row shows."""

from typing import Any

from documents.folding import fold, squash
from documents.tables.model import Row, Table
from extraction import locating
from extraction.tables.assigning import Assigner
from extraction.tables.completeness import judge
from extraction.tables.examples import Examples
from extraction.tables.inferring import Inferred, infer, remembered
from extraction.tables.joining import TableReading
from extraction.tables.options import observed
from extraction.tables.reading import Tables, is_read_as_table
from extraction.tables.selecting import kept, select
from extraction.tables.settling import Assignment
from extraction.tables.sources import TAKES, Source, is_free_text, read_cell, sources_of
from extraction.view import View
from pipeline.deciding import CorrectionError
from pipeline.telling import Told
from records.coalescing import coalesce_field
from records.corrections import Decision
from records.observations import Finding
from records.record import Item
from records.review import type_of
from records.templates.loading import suggest
from records.templates.spec import FieldSpec
from records.templates.terms import is_term
from records.types import value_key

TELLING = 3  # characters; a shorter value stands in another column too often by chance
Values = dict[str, Any]


class Rereader:
    """One field of rows in one document. `rows` are those that the reviewer saw."""

    def __init__(self, view: View, name: str, spec: FieldSpec, rows: list[Values]) -> None:
        self._view, self._name, self._spec, self._rows, self._tables = view, name, spec, rows, Tables(view)

    def as_told(self, told: Told) -> Decision:
        """Read the table in an outline or a region, or else the one that was read. Raises CorrectionError."""
        guess, examples = self.assignment(told)
        decision, reading = self._read(guess, examples, alone=told.is_drawn)
        if not decision.value:
            raise CorrectionError("The table gives no rows with those columns. `fieldlore parse --tables` shows it.")
        decision.is_unconfirmed = bool(reading.verdict.doubt or any(item.unsure_cells for item in decision.items))
        if told.outline:  # the table may go on past it, or have a column that stands outside it
            is_lacking = not self._spec.columns.keys() <= {*guess.sources, *told.columns}
            decision.is_unconfirmed |= is_lacking or not reading.verdict.summed
        return decision

    def assignment(self, told: Told) -> tuple[Assignment, Examples]:
        """Return the table that is meant, with the columns that were named and a guess at the others."""
        spec, columns = self._spec, told.columns
        if not spec.columns or spec.entities:
            raise CorrectionError(f"'{self._name}' is not read from a table. Use 'replace'.")
        for unknown in (name for name in columns if name not in spec.columns):
            raise CorrectionError(f"'{self._name}' has no column '{unknown}'. {suggest(unknown, spec.columns)}")
        seen = infer(self._tables, spec, self._rows) if self._rows and not told.outline else None
        if told.is_drawn:
            tables = [told.table(self._view)]
        else:
            named = [one for one in columns.values() if isinstance(one, str)]
            having = [t for t in self._tables.found if all(_column_in(t, header) is not None for header in named)]
            tables = [seen.table] if seen and (seen.table in having or not having) else having or self._tables.found
        memory = remembered(self._tables, spec, self._rows) if seen else None
        examples = Examples([memory] if memory else [])
        guesses = (Assigner(self._view, spec, table, examples, self._tables.printed).best({}) for table in tables)
        if not (guess := max(guesses, key=lambda one: one.score, default=None)):
            raise CorrectionError("No table was found in the document. Say which region is the table.")
        given = {name: None if one is None else _source(guess.table, one) for name, one in columns.items()}
        sources = {name: one for name, one in guess.sources.items() if name not in given and one not in given.values()}
        guess.sources = sources | {name: one for name, one in given.items() if one}
        guess.unsure, guess.named = guess.unsure - set(given), guess.named | set(given)
        guess.table.is_closed |= told.is_drawn
        return guess, examples

    def parts_of(self, table: Table) -> list[Table]:
        """Return the tables with this one's header, itself among them."""
        headers = [column.header for column in table.columns]
        alike = [t for t in self._tables.found if any(headers) and [column.header for column in t.columns] == headers]
        return alike if table in alike else [table]

    def after(self, old: Values | None, new: Values, item: Item) -> Decision | None:
        """Read every row as the corrected one was. Returns None where the correction is about that row alone.

        `old` is None for an added row, which shows the table only where no rows were read.
        """
        if not is_read_as_table(self._spec) or (old is None and self._rows) or not item.evidence:
            return None
        changed = [name for name, value in new.items() if old and value is not None and value != old[name]]
        if old and not any(item.cells.get(name) for name in changed):  # no column has what is not printed near the row
            return None
        if not (found := infer(self._tables, self._spec, self._rows or [new])) or not (
            row := self._row_at(found.table, item)
        ):
            return None
        named = {name for name in changed if self._is_named(name, found)}
        moved = {name: source for name in changed if (source := self._source_of(name, new[name], found, row))}
        moved = {name: one for name, one in moved.items() if name not in named or one[0] == found.sources[name][0]}
        if old and not moved:
            return None
        memory = remembered(self._tables, self._spec, self._rows or [new])
        sources = {name: one for name, one in found.sources.items() if one not in moved.values()} | moved
        decision, reading = self._read(
            Assignment(found.table, sources, 0), Examples([memory] if memory else []), alone=False
        )
        others = [one for one in decision.value or [] if self._key(one) != self._key(new)]
        if len(others) == len(decision.value or []) or all(one in self._rows for one in others):
            return None
        decision.is_unconfirmed = not moved or not set(moved) <= set(reading.verdict.summed)
        return decision

    def _is_named(self, name: str, found: Inferred) -> bool:
        """Whether a column stands under the header that the template gives it, from which one cell does not move it."""
        header = found.table.columns[found.sources[name][0]].header if name in found.sources else ""
        return bool(header) and is_term(self._spec.columns[name].labels, fold(header))

    def _key(self, row: Values) -> str:
        return value_key(self._spec, row)

    def _row_at(self, table: Table, item: Item) -> Row | None:
        starts = [span[0][0] for piece in item.evidence if (span := locating.span_at(self._view, piece))]

        def held(row: Row) -> int:
            return sum(a <= start < b for cell in row.cells.values() for a, b in cell.span for start in starts)

        best = max(table.rows, key=held)
        return best if held(best) else None

    def _source_of(self, name: str, value: Any, found: Inferred, row: Row) -> Source | None:
        """The one other column, or way of taking a cell's lines, that gives a corrected value."""
        spec = self._spec.columns[name]
        ways = (
            one._replace(take=take)
            for one in sources_of(found.table)
            for take in TAKES[: 4 if is_free_text(spec) else 1]
        )
        reads = ((one, read_cell(self._view, name, spec, found.table, one, row)) for one in ways)
        giving = [
            one for one, read in reads if read.candidate and value_key(spec, read.value) == value_key(spec, value)
        ]
        is_telling = len(squash(str(value))) >= TELLING or name not in found.sources
        return giving[0] if is_telling and len({one[:2] for one in giving}) == 1 else None

    def _read(self, assignment: Assignment, examples: Examples, alone: bool) -> tuple[Decision, TableReading]:
        view, spec, table, printed = self._view, self._spec, assignment.table, self._tables.printed
        tables = [table] if alone else self.parts_of(table)
        own = (Assignment(one, assignment.sources, 0, assignment.named, assignment.unsure) for one in tables)
        parts = [select(view, spec, one, examples, printed) for one in own]
        reading = TableReading(
            parts, kept(spec, [row for part in parts for row in part.rows]), judge(view, spec, parts, [], printed)
        )
        field = coalesce_field(spec, Finding(chosen=observed(view, self._name, spec, reading)))
        return Decision(
            type=type_of(spec), value=field.value, evidence=field.result.evidence, items=field.result.items
        ), reading


def _column_in(table: Table, header: str) -> int | None:
    return next((n for n, column in enumerate(table.columns) if squash(column.header) == squash(header) != ""), None)


def _source(table: Table, given: int | str) -> Source:
    """A column by its header, or else by its number from 1."""
    if (column := _column_in(table, str(given))) is not None:
        return Source(column)
    if str(given).isdecimal() and 1 <= int(given) <= len(table.columns):
        return Source(int(given) - 1)
    headers = ", ".join(f"{n} '{column.header}'" for n, column in enumerate(table.columns, 1))
    raise CorrectionError(f"The table has no column '{given}'. It has {headers}.")
