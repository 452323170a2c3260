"""Sheets of cells, written as an XLSX file that holds every value although the format has limits."""

import re
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from records.templates.spec import FieldSpec

_UNSURE = PatternFill("solid", fgColor="FFF2B3")
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

# Excel's limits.
_LONGEST_TEXT = 32_767  # in UTF-16 units, so an emoji counts twice
_MOST_DIGITS = 15
_FIRST_DAY = date(1900, 3, 1)  # before it, programs count days differently or not at all
_OVERFLOW = "long texts"


@dataclass
class Cell:
    value: Any
    number_format: str = "General"
    pages: str = ""
    doubt: str = ""
    items: list[Any] | None = None  # of a list, whose `value` is their text


@dataclass
class Sheet:
    name: str
    columns: list[str]
    rows: list[list[Cell]] = field(default_factory=list)
    specs: dict[str, FieldSpec] = field(default_factory=dict)  # by column; the others hold text


def write_xlsx(path: Path, sheets: list[Sheet]) -> None:
    """Write the sheets. A text too long for a cell is cut there, and given whole, in pieces, on a last sheet."""
    workbook, overflow = Workbook(), Sheet(_OVERFLOW, ["sheet", "cell", "text"])
    workbook.remove(workbook.worksheets[0])
    for sheet in sheets:
        _add(workbook, sheet, overflow)
    if overflow.rows:
        _add(workbook, overflow, overflow)
    workbook.save(path)


def _add(workbook: Workbook, sheet: Sheet, overflow: Sheet) -> None:
    page = workbook.create_sheet(re.sub(r"[\[\]:*?/\\']", "_", _NOT_XML.sub("", sheet.name))[:31])
    for row, cells in enumerate([[Cell(name) for name in sheet.columns], *sheet.rows], 1):
        for column, cell in enumerate(cells, 1):
            target, value, note = page.cell(row, column), _storable(cell.value), cell.doubt
            if isinstance(value, str):
                value, *rest = pieces = _pieces(value)
                if rest:
                    overflow.rows += [[Cell(page.title), Cell(target.coordinate), Cell(piece)] for piece in pieces]
                    note = f"The text is cut here, and stands whole on the sheet '{_OVERFLOW}'. {note}".strip()
                target.value, target.data_type = value, "s"  # so that it never becomes a formula
            else:
                target.value, target.number_format = value, cell.number_format
            if note:
                target.fill, target.comment = _UNSURE, Comment(_pieces(_NOT_XML.sub("", note))[0], "Fieldlore")
            if row == 1:
                target.font = Font(bold=True)
                widest = max((len(str(other[column - 1].value)) + 8 for other in sheet.rows), default=0)
                page.column_dimensions[target.column_letter].width = max(len(cell.value) + 3, min(40, widest))
    page.freeze_panes, page.auto_filter.ref = "B2", page.dimensions


def _storable(value: Any) -> Any:
    """The value itself where a cell holds it exactly, and otherwise its text."""
    if isinstance(value, date):
        return value if value >= _FIRST_DAY else value.isoformat()
    if isinstance(value, Decimal):
        return value if len(value.normalize().as_tuple().digits) <= _MOST_DIGITS else f"{value:f}"
    return value if value is None or isinstance(value, int | float) else _NOT_XML.sub("", str(value))


def _pieces(text: str) -> list[str]:
    size = _LONGEST_TEXT if len(text.encode("utf-16-le")) == 2 * len(text) else _LONGEST_TEXT // 2
    return [text[start : start + size] for start in range(0, len(text), size)] or [""]
