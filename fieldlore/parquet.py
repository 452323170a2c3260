"""A sheet as a Parquet file. A column's type follows from its field's, so that every export of a template has one schema."""

from decimal import Decimal
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import parquet
from pydantic import StrictBool, StrictInt

from fieldlore.workbooks import Cell, Sheet
from records.templates.spec import FieldSpec

_DECIMAL = pa.decimal128(38, 12)


def write_parquet(path: Path, sheet: Sheet) -> None:
    columns = {
        name: _column([row[place] for row in sheet.rows], sheet.specs.get(name))
        for place, name in enumerate(sheet.columns)
    }
    parquet.write_table(pa.table(columns), path)


def _column(cells: list[Cell], spec: FieldSpec | None) -> Any:
    """A column in which some value does not fit the type is written as text, so that nothing is lost."""
    if spec:
        try:
            if spec.is_list:
                lists = [cell.items and [_typed(spec, item) for item in cell.items] for cell in cells]
                return pa.array(lists, pa.list_(_type_of(spec)))
            return pa.array([_typed(spec, cell.value) for cell in cells], _type_of(spec))
        except (pa.ArrowException, ValueError, TypeError, ArithmeticError):
            pass
    texts = (None if cell.value is None else str(cell.value) for cell in cells)
    return pa.array([text and text.encode(errors="replace").decode() for text in texts], pa.string())


def _type_of(spec: FieldSpec) -> Any:
    plain = {StrictInt: pa.int64(), StrictBool: pa.bool_()}.get(spec.kind.annotation("", spec))
    return plain or (_DECIMAL if spec.kind.is_numeric else pa.date32() if spec.kind.is_date else pa.string())


def _typed(spec: FieldSpec, value: Any) -> Any:
    kind = _type_of(spec)
    if value is None or kind in (pa.string(), pa.bool_()):
        return value
    operand = spec.kind.to_operand(str(value))
    return int(operand) if kind == pa.int64() and isinstance(operand, Decimal) and not operand % 1 else operand
