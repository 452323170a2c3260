"""Which of a table's rows are the field's, with their cells read."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from documents.folding import any_of, fold
from documents.tables.model import Role, Row
from extraction.constraints import is_row
from extraction.tables.examples import Examples
from extraction.tables.settling import Assignment
from extraction.tables.sources import Read, Source, Take, is_free_text, lines_of, read_cell
from extraction.tables.sums import Printed
from extraction.view import View
from records import languages
from records.reasons import Reason, because
from records.row_checks import row_holds
from records.templates.expressions import names_in
from records.templates.spec import FieldSpec

_WITH_TOTALS = re.compile(any_of(languages.words("tables.with_totals")))


@dataclass
class ReadRow:
    row: Row
    cells: dict[str, Read]

    @property
    def values(self) -> dict[str, object]:
        return {name: read.value for name, read in self.cells.items() if read.candidate}


@dataclass
class Selection:
    assignment: Assignment
    rows: list[ReadRow]  # before the template's `keep`
    unexplained: list[ReadRow] = field(default_factory=list)  # they hold figures, and nothing says why they are no rows

    is_usually_summed: bool = False  # the reviewed tables of its layout all added up

    def sum_of(self, name: str) -> tuple[Decimal, int]:
        """Return a column's sum over the items, and how many have a figure."""
        reads = (one.cells[name] for one in self.rows if one.row.role is Role.ITEM and name in one.cells)
        figures = [
            Decimal(str(read.candidate.reading.value)) for read in reads if read.candidate and read.candidate.reading
        ]
        return sum(figures, Decimal()), len(figures)


def roles_of(spec: FieldSpec) -> set[Role]:
    """Return the roles of the rows that the template asks for."""
    with_totals = {Role.SUBTOTAL, Role.TOTAL} if _WITH_TOTALS.search(fold(spec.description)) else set()
    return set(map(Role, spec.roles)) or {Role.ITEM, *with_totals}


def select(view: View, spec: FieldSpec, assignment: Assignment, examples: Examples, printed: Printed) -> Selection:
    """Read the rows that have the wanted roles and enough of the columns."""
    table, known = assignment.table, examples.like(assignment.table)
    roles, needs = roles_of(spec) | (set() if spec.roles else examples.roles(known)), examples.needs(known)
    takes = {name: _takes(name, spec.columns[name], examples, assignment) for name in assignment.sources}
    selection = Selection(assignment, [], is_usually_summed=bool(known) and all(one.summed for one in known))
    for row in (row for row in table.rows if row.role in (*roles, Role.CONTINUATION)):
        read = ReadRow(
            row, {name: _read(view, spec, name, assignment, takes[name], row) for name in assignment.sources}
        )
        own = [name for name, one in read.cells.items() if not one.is_blank and assignment.sources[name].level == "own"]
        lacks = {name for name, one in read.cells.items() if one.is_blank}
        is_enough = len(own) >= min(2, len(read.cells)) or (bool(own) and len(row.cells) > 1)
        if not own or (lacks & needs and not any(spec.columns[name].kind.has_currency for name in read.values)):
            continue
        is_wanted = row.role in roles or (Role.TOTAL in roles and is_enough)
        if is_wanted and is_enough and not lacks & needs and not any(spec.columns[name].required for name in lacks):
            selection.rows.append(read)
            _check(spec, read)
        elif any(spec.columns[name].kind.is_numeric for name in read.values) or row.role is Role.ITEM:
            selection.unexplained.append(read)
    _doubt_blanks(spec, selection)
    if any(one.row.depth for one in selection.rows) and Role.TOTAL not in roles:
        _keep_one_level(selection, spec, printed, any(one.is_outer for one in known))
    return selection


def kept(spec: FieldSpec, rows: list[ReadRow]) -> list[ReadRow]:
    """Return the rows that meet the template's `keep`."""
    bare = spec.model_copy(
        update={"columns": {n: c.model_copy(update={"required": False}) for n, c in spec.columns.items()}}
    )
    return [one for one in rows if not spec.keep or is_row(bare, dict.fromkeys(spec.columns) | one.values)]


def _takes(name: str, spec: FieldSpec, examples: Examples, assignment: Assignment) -> list[Take]:
    known = examples.like(assignment.table)
    if (own := assignment.sources[name].take) != "all":
        return [own]
    if spec.take in ("all", "wrapped", "first") and not known:
        return [spec.take]
    if not is_free_text(spec):
        return ["all"]
    return examples.takes(name, known) if any(name in one.columns for one in examples.memories) else []


def _read(view: View, spec: FieldSpec, name: str, assignment: Assignment, takes: list[Take], row: Row) -> Read:
    """`takes` are the ways of taking a cell's lines that may be right; none means that nothing has said."""
    column, cell = spec.columns[name], assignment.sources[name].cell(row)
    has_notes = bool(cell and not cell.is_enclosed and any(map(_is_note, cell.texts[cell.wrapped :])))
    source = assignment.sources[name]._replace(take=takes[0] if takes else "wrapped" if has_notes else "all")
    read = read_cell(view, name, column, assignment.table, source, row)
    if read.candidate and cell and is_free_text(column):
        is_whole = cell.is_enclosed or cell.wrapped == len(cell.lines)
        is_agreed = len({len(lines_of(cell, take)) for take in takes}) == 1 if takes else is_whole
        is_agreed = is_agreed and (
            takes != ["wrapped"] or cell.wrapped == len(cell.lines) or _is_note(cell.texts[cell.wrapped])
        )
        # Where notes are left out, a capital after a full line may open one; only rulings show how full it was.
        may_be_note = takes == ["wrapped"] and not cell.is_enclosed and not assignment.is_known
        is_agreed = is_agreed and not (may_be_note and any(map(_opens_anew, pairwise(cell.texts[: cell.wrapped]))))
        if not is_agreed or not (cell.is_sure or source.take == "first"):
            read.doubt = because(Reason.UNSURE_LINES)
    if not read.candidate and not read.is_blank and column.required:
        read.doubt = because(Reason.UNREAD_CELL, f"'{name}' is no {column.type}")
    if name in assignment.unsure:
        read.doubt = read.doubt or because(Reason.UNSURE_COLUMN, name)
    return Read(is_blank=True) if column.minor and read.doubt else read


def _opens_anew(lines: tuple[str, str]) -> bool:
    return not lines[1][0].islower() and lines[0][-1] not in ",-&/"


def _is_note(text: str) -> bool:
    """Whether a line opens with a label of its own."""
    return bool(re.match(r"[^:()]{1,40}: ", text))


def _check(spec: FieldSpec, read: ReadRow) -> None:
    for check in spec.row_checks if read.row.role is Role.ITEM else ():
        if row_holds(spec, check, read.values) is False:
            result = next(read.cells[name] for name in names_in(check) if name in read.cells)
            result.doubt = result.doubt or because(Reason.ROW_CHECK_FAILED, check)


def _doubt_blanks(spec: FieldSpec, selection: Selection) -> None:
    """A first row without the label that a later one has shares it, maybe. A line without any amount may be a note."""
    sources, rows = selection.assignment.sources, selection.rows
    for name in (name for name, source in sources.items() if source == Source(0) and is_free_text(spec.columns[name])):
        blanks = [one.cells[name] for one in rows if one.cells[name].is_blank]
        for read in blanks if blanks and blanks[0] is rows[0].cells[name] and len(rows) > len(blanks) else ():
            read.doubt = because(Reason.UNSURE_LINES)
    figures = [name for name in sources if spec.columns[name].kind.is_numeric]
    for one in rows if figures and not selection.assignment.is_known else ():
        if all(one.cells[name].is_blank for name in figures) and 2 * len(one.values) <= len(sources):
            one.cells[figures[-1]].doubt = because(Reason.UNREAD_CELL, "figures are all blank")


def _keep_one_level(selection: Selection, spec: FieldSpec, printed: Printed, is_outer: bool) -> None:
    """Where indented rows break their parent down, only one level adds up to the total, and only that is kept."""
    rows, table = selection.rows, selection.assignment.table
    levels: list[Callable[[Row], bool]] = [lambda row: True, lambda row: not row.depth, lambda row: bool(row.depth)]
    for is_kept in levels[1:2] if is_outer else levels:
        selection.rows = [one for one in rows if is_kept(one.row)]
        amounts = (name for name in selection.assignment.sources if spec.columns[name].kind.has_currency)
        if is_outer or any(printed.states(*selection.sum_of(name), table) for name in amounts):
            return
    amounts = (name for name in selection.assignment.sources if spec.columns[name].kind.has_currency)
    is_broken_down = any(_is_broken_down(rows, name) for name in amounts)
    selection.rows = [one for one in rows if not (is_broken_down and one.row.depth)]


def _is_broken_down(rows: list[ReadRow], name: str) -> bool:
    """Whether each row with indented rows under it is their sum."""
    groups: list[list[Decimal]] = []
    for one in rows:
        groups += [] if one.row.depth and groups else [[]]
        groups[-1].append(Decimal(str(one.values.get(name, 0))))
    parents = [group for group in groups if group[1:]]
    return any(len(group) > 2 for group in parents) and all(group[0] == sum(group[1:]) for group in parents)
