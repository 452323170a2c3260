"""The evidence that a table's rows are all there, and the signs that they are not."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from documents.tables.figures import figure_in, is_sum
from documents.tables.model import Role, Row, Table
from documents.tables.strips import Kind, kind_of
from extraction.tables.selecting import Selection
from extraction.tables.sums import Printed
from extraction.view import View
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec

_NUMBERED = re.compile(r"(?:[A-Z#] ?)?(\d{1,6})(?:\.0*|\))?")
FEWEST_NUMBERED = 3  # rows; "1, 2" may as well be quantities


class Verdict(NamedTuple):
    evidence: str = ""  # for people
    doubt: Doubt | None = None
    summed: tuple[str, ...] = ()  # the columns that add up


def judge(view: View, spec: FieldSpec, parts: list[Selection], others: list[Table], printed: Printed) -> Verdict:
    """Say why a field's rows are complete, or why that is in doubt. `others` are the tables that were not taken."""
    tables = [part.assignment.table for part in parts]
    numeric = [name for name in parts[0].assignment.sources if spec.columns[name].kind.is_numeric]
    summed = tuple(name for name in numeric if _adds_up(view, spec, name, parts, printed))
    closing = [row for row in tables[-1].rows if row.role is not Role.SUBHEADING][-1:]
    if closing and closing[0].role is Role.CARRIED:
        return _incomplete("it ends with a sum that is carried forward")
    if view.document.unread:
        return _incomplete("a part of the document could not be read")
    if any(_goes_on_in(table, other) for table in tables for other in others):
        return _incomplete("more rows like its own stand elsewhere", summed)
    amounts = [name for name in numeric if spec.columns[name].kind.has_currency]
    unexplained = [one for part in parts for one in part.unexplained]
    if summed and (not amounts or set(summed) & set(amounts)):
        if any(one.row.role is Role.ITEM and not one.values.keys() & set(summed) for one in unexplained):
            return _incomplete("a line in it is neither a row nor part of one", summed)
        return Verdict("its rows add up to a printed total", summed=summed)
    if any(_fails_to_add_up(part, amounts or numeric, bool(amounts)) for part in parts):
        return Verdict(doubt=because(Reason.DOES_NOT_ADD_UP))
    if any(part.assignment.is_known and part.is_usually_summed for part in parts):
        return _incomplete("in this layout the rows add up to a printed total, and here they do not")
    if unexplained or any(table.strays for table in tables):
        return _incomplete("a line in it is neither a row nor part of one")
    if (
        is_numbered := _numbering([one.row for part in parts for one in part.rows if one.row.role is Role.ITEM])
    ) is not None:
        return Verdict("its numbering has no gap") if is_numbered else _incomplete("its numbering has a gap")
    if any(view.document.pages[row.page].source == "ocr" for table in tables for row in table.rows[:1]):
        return _incomplete("it was read from a scan, and no total confirms it")
    if not all(part.assignment.is_known or _has_plain_rows(part.assignment.table) for part in parts):
        return _incomplete("neither figures nor rulings show where its rows start")
    if all(part.assignment.is_known for part in parts):
        return Verdict("its layout is known, and every line in it is explained")
    if all(not part.assignment.unsure and (part.assignment.named or part.assignment.is_agreed) for part in parts):
        return Verdict("its headers are the template's, and every line in it is explained")
    if all(table.is_closed for table in tables):
        return Verdict("its rulings or its markup show where it ends")
    return _incomplete("no total, numbering or known layout shows that it is whole")


def _has_plain_rows(table: Table) -> bool:
    """Whether each row is one line, is enclosed, or has a figure or a date that marks it."""
    return all(
        all(cell.is_enclosed or len(cell.lines) == 1 for cell in row.cells.values())
        or any(kind_of(cell.texts[0]) is not Kind.TEXT for cell in row.cells.values())
        for row in table.items
    )


def _incomplete(why: str, summed: tuple[str, ...] = ()) -> Verdict:
    return Verdict(doubt=because(Reason.INCOMPLETE_TABLE, why), summed=summed)


def _adds_up(view: View, spec: FieldSpec, name: str, parts: list[Selection], printed: Printed) -> bool:
    sums = [part.sum_of(name) for part in parts]
    total, count = sum((own for own, _ in sums), Decimal()), sum(count for _, count in sums)
    tables = [part.assignment.table for part in parts]
    if spec.columns[name].kind.has_currency and printed.states(total, count, *tables):
        return True

    def closes(part: Selection, own: Decimal, count: int) -> bool:
        source = part.assignment.sources.get(name)
        cells = (source.cell(row) for row in part.assignment.table.rows if source and row.role is Role.TOTAL)
        figures = (figure_in(cell.texts[0], view.conventions.decimal) for cell in cells if cell)
        is_exact = spec.columns[name].kind.has_currency
        return any(figure and is_sum(abs(figure), abs(own), count * (not is_exact or count > 3)) for figure in figures)

    return closes(parts[-1], total, count) or all(closes(part, *own) for part, own in zip(parts, sums, strict=True))


def _fails_to_add_up(part: Selection, names: list[str], are_amounts: bool) -> bool:
    """Whether a total stands under the columns, and is the sum of none. Means and shares have totals that are no sums."""
    columns = {part.assignment.sources[name].column for name in names if name in part.assignment.sources}
    totals = [row for row in part.assignment.table.rows if row.role is Role.TOTAL and columns & row.adds_up.keys()]
    return bool(totals) and (are_amounts or not any(any(row.adds_up.values()) for row in totals))


def _numbering(rows: list[Row]) -> bool | None:
    """Whether the rows' numbers run from the first without a gap; None where they are not numbered."""
    first = min((min(row.cells) for row in rows), default=0)
    found = [_NUMBERED.fullmatch(row.cells[first].texts[0]) if first in row.cells else None for row in rows]
    if len(rows) < FEWEST_NUMBERED or not all(found):
        return None
    numbers = [int(one[1]) for one in found if one]
    steps = [b - a for a, b in pairwise(numbers)]
    if min(steps) < 1 or numbers[0] > 999 or 2 * steps.count(min(steps)) <= len(steps) - 1 or min(steps) not in (1, 10):
        return None
    return len(set(steps)) == 1 and numbers[0] == steps[0]


def _goes_on_in(table: Table, other: Table) -> bool:
    """Whether a table without a header, on the same page or the next, has items in this one's columns."""
    if other.header_box or not other.items or len(other.columns) < max(2, len(table.columns) - 1):
        return False
    if (other.rows[0].page, other.rows[0].box[1]) < (table.rows[0].page, table.rows[0].box[1]):
        return False
    in_line = sum(any(one.left < own.right and own.left < one.right for own in table.columns) for one in other.columns)
    is_closed = any(row.role is Role.TOTAL and any(row.adds_up.values()) for row in table.rows)
    return in_line == len(other.columns) and other.rows[0].page - table.rows[-1].page <= 1 and not is_closed
