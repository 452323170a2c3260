"""Where in a table a reviewer should look first, and by how much a failed sum is off."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal

from pydantic import BaseModel

from records.checks import operands
from records.observations import Finding
from records.record import Record
from records.templates.expressions import ExpressionError, Undefined, evaluate, names_in
from records.templates.spec import FieldSpec, Template
from records.types.base import plain

Doubts = dict[str, dict[str, str]]  # the reason, by row id and column
WHOLE_ROW = ""
USUALLY_FILLED = 0.75  # in a column as full as this, an empty cell was more likely missed than left blank


class Gap(BaseModel):
    """Two sides of a check that should be equal."""

    sides: tuple[str, str]
    values: tuple[str, str]
    difference: str
    names: list[str]  # the fields and columns that it is computed from


def gaps_in(template: Template, record: Record) -> dict[str, Gap]:
    """Return, for each failed check that equates two figures, both figures and their difference."""
    failed, gaps = {check.name for check in record.checks if not check.passed}, dict[str, Gap]()
    known = operands(template.fields, record.values) if failed else {}
    for check in (check for check in template.checks if check.name in failed):
        for sides in _equated(check.holds):
            try:
                left, right = (evaluate(side, known) for side in sides)
            except (Undefined, ExpressionError):
                continue
            if isinstance(left, Decimal) and isinstance(right, Decimal) and left != right:
                names = [name for side in sides for name in names_in(side)]
                figures = plain(left), plain(right)
                gaps.setdefault(
                    check.name, Gap(sides=sides, values=figures, difference=plain(abs(left - right)), names=names)
                )
    return gaps


def _equated(expression: str) -> Iterator[tuple[str, str]]:
    for node in ast.walk(ast.parse(" ".join(expression.split()), mode="eval")):
        match node:
            case (
                ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])
                | ast.Call(func=ast.Name(id="near"), args=[left, right, *_])
                | ast.Call(func=ast.Name(id="abs"), args=[ast.BinOp(left=left, op=ast.Sub(), right=right)])
            ):
                yield ast.unparse(left), ast.unparse(right)


def unsure_cells(
    name: str, spec: FieldSpec, record: Record, read: Finding | None, corrected: Collection[str], gaps: Iterable[Gap]
) -> Doubts:
    """Return what speaks against single rows and cells of a field. A row that a reviewer has corrected is left out."""
    rows = {item.id: row for row, item in zip(record.values[name], record.fields[name].items, strict=True)}
    doubts = defaultdict[str, dict[str, str]](dict)
    cells = {item.id: item.unsure_cells for item in record.fields[name].items if item.unsure_cells}
    for row_id, unsure in cells.items():
        doubts[row_id] = {column: cell.reason for column, cell in unsure.items()}
    doubted = {one.id: str(one.doubt) for one in (read.chosen if read else ()) if one.doubt and one.id not in cells}
    if len(doubted) + len(cells) < len(rows):  # a doubt about every row points at none
        for row_id, doubt in doubted.items():
            doubts[row_id][WHOLE_ROW] = doubt
    for column, cell in spec.columns.items():
        empty = [row_id for row_id, row in rows.items() if row.get(column) is None]
        if cell.required or len(empty) <= (1 - USUALLY_FILLED) * len(rows):
            for row_id in empty:
                doubts[row_id].setdefault(column, "it is empty, though most rows have a value here")
    for gap in gaps:
        for column, cell in spec.columns.items():
            if cell.kind.is_numeric and f"{name}.{column}" in gap.names:
                for row_id, row in rows.items():
                    if abs(Decimal(row.get(column) or 0)) == Decimal(gap.difference):
                        doubts[row_id][column] = "the sum is off by just this much"
    return {row_id: found for row_id, found in doubts.items() if row_id in rows and row_id not in corrected}
