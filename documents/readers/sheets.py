"""XLSX and CSV, as a spreadsheet displays them."""

import csv
import datetime
import io
import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby
from typing import Any

from documents.errors import Unreadable
from documents.options import Limits
from documents.raw import Block, RawPage, table_blocks
from documents.sniff import csv_delimiter

_BYTES_PER_CELL = 50  # a sparse sheet can name far more cells than its file holds


def read_csv(text: str) -> list[RawPage]:
    csv.field_size_limit(len(text) + 1)
    source = io.StringIO(re.sub(r"^sep=.\n", "", text))
    try:
        rows = list(csv.reader(source, delimiter=csv_delimiter(text) or ",", skipinitialspace=True))
    except csv.Error as error:
        raise Unreadable("corrupt", f"The CSV is corrupt: {error}.") from None
    return [RawPage(None, "flow", blocks=_tables(rows) if _has_parts(rows) else list(table_blocks(rows, 0)))]


def read_xlsx(data: bytes, limits: Limits) -> list[RawPage]:
    """Hidden sheets are left out. Formulas give their stored results."""
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    pages, cells = [], 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows():
            limits.check_unpacked((cells := cells + len(row)) * _BYTES_PER_CELL)
            rows.append([_displayed(cell) for cell in row])
        if blocks := _tables(rows):
            pages.append(RawPage(None, "flow", blocks=[Block([sheet.title], heading=1), *blocks], part=sheet.title))
    return pages


def _has_parts(rows: list[list[str]]) -> bool:
    """Blank lines set tables of different widths apart. Within one table they are only a way of saving it."""
    runs = (list(run) for filled, run in groupby(rows, key=any) if filled)
    return (
        len({max(max(n for n, cell in enumerate(row) if cell) for row in run) for run in runs}) > 1
        and sum(not any(row) for row in rows) < len(rows) / 3
    )


def _tables(rows: Iterable[list[str]]) -> list[Block]:
    runs = (list(run) for filled, run in groupby(rows, key=any) if filled)
    return [block for index, run in enumerate(runs) for block in table_blocks(run, index)]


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
