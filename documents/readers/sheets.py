"""XLSX and CSV, as a spreadsheet displays them."""

import datetime
import io
import re
from decimal import Decimal
from typing import Any

from documents.raw import Block, RawPage, tables_between_blank_rows
from documents.reader import File

_BYTES_PER_CELL = 50  # a sparse sheet can name far more cells than its file holds


def read_xlsx(file: File) -> list[RawPage]:
    """Hidden sheets are left out. Formulas give their stored results."""
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True, keep_links=False)
    pages, cells = [], 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows():
            file.options.limits.check_unpacked((cells := cells + len(row)) * _BYTES_PER_CELL)
            rows.append([_displayed(cell) for cell in row])
        if blocks := list(tables_between_blank_rows(rows)):
            pages.append(RawPage(None, "flow", blocks=[Block([sheet.title], heading=1), *blocks], part=sheet.title))
    return pages


def _displayed(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        return value.date().isoformat() if value.time() == datetime.time() else value.isoformat(" ", "minutes")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    number, shape = Decimal(f"{value:.15g}"), cell.number_format or ""
    if "%" in shape:
        return f"{_plain(number * 100)}%"
    if re.fullmatch(r"0{2,}", shape):
        return str(value).zfill(len(shape))
    symbol = re.search(r"[£€¥]|(?<!\[)\$", shape)
    return (symbol[0] if symbol else "") + _plain(number)


def _plain(number: Decimal) -> str:
    """Three decimals get a fourth, so that they never pass for a thousands group."""
    text = f"{number.normalize():f}"
    return text + "0" if re.search(r"\.\d{3}$", text) else text
