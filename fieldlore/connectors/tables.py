"""Reads a lookup table from a CSV file, a workbook or a SQL query."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing
from datetime import datetime, time
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from openpyxl import load_workbook
from sqlalchemy import create_engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from documents.decoding import clean, decode
from documents.folding import squash
from documents.options import MEGABYTE
from documents.readers.delimited import rows_in
from ledger.database import url_of

MOST_ROWS, MOST_MEGABYTES = 500_000, 100  # every worker holds a table in memory
MOST_TITLE_ROWS = 20
Rows = list[list[str]]


class TableError(ValueError):
    pass


def read_file(path: Path, sheet: str | None) -> Rows:
    if path.stat().st_size > MOST_MEGABYTES * MEGABYTE:
        raise TableError(f"A table's file may have {MOST_MEGABYTES} MB at most.")
    data = path.read_bytes()
    if data.startswith(b"PK"):
        return _as_rows(_workbook_rows(data, sheet))
    if data.startswith((b"\xd0\xcf", b"%PDF")) or (text := decode(data)) is None:
        raise TableError("This is no CSV or XLSX file. Save it as one, with no password.")
    try:
        return _as_rows(rows_in(clean(text), strict=True))
    except csv.Error as error:
        raise TableError(f"The CSV is corrupt: {error}. Look for a quotation mark that is not closed.") from None


def read_query(url: str, query: str) -> Rows:
    """The query runs in a transaction that is rolled back."""
    try:
        engine = create_engine(url_of(url))
        with engine.connect().execution_options(no_parameters=True) as connection:
            result = connection.exec_driver_sql(query)
            rows = _as_rows([result.keys()]) + _as_rows(result)
        engine.dispose()
    except (SQLAlchemyError, ImportError, ValueError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise TableError(f"The query gave no table: {str(cause).strip()}") from None
    return rows


def headed(rows: Rows, needed: Collection[str], renamed: Mapping[str, str]) -> tuple[list[str], Rows]:
    """Return the headings and the rows below them. `renamed` gives the heading that stands for a column."""
    names, wanted = {squash(heading): name for name, heading in renamed.items()}, set(map(squash, needed))
    if not (top := rows[:MOST_TITLE_ROWS]):
        raise TableError("The table is empty.")
    widest = max(sum(map(bool, row)) for row in top)
    fits = [(len((wanted | names.keys()) & set(map(squash, row))), 2 * sum(map(bool, row)) > widest) for row in top]
    header, *body = rows[fits.index(max(fits)) :]
    for heading in (heading for heading in renamed.values() if squash(heading) not in map(squash, header)):
        raise TableError(f"There is no column '{heading}'. The table has: {', '.join(filter(None, header))}.")
    columns = {place: names.get(squash(heading), heading) for place, heading in enumerate(header) if squash(heading)}
    for column, count in Counter(map(squash, columns.values())).most_common(1):
        if count > 1:
            raise TableError(f"{count} columns are headed '{column}'. Rename all but one.")
    for row in (row for row in body if any(row[len(header) :])):
        raise TableError(f"The row that starts with '{row[0]}' has more cells than there are headings.")
    return list(columns.values()), [[row[n] if n < len(row) else "" for n in columns] for row in body if row != header]


def _workbook_rows(data: bytes, sheet: str | None) -> Iterator[list[Any]]:
    """Rows that a filter hides count too."""
    try:
        with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook:
            if sheet and sheet not in workbook.sheetnames:
                raise TableError(f"There is no sheet '{sheet}'. The workbook has: {', '.join(workbook.sheetnames)}.")
            shown = (one for one in workbook.worksheets if one.sheet_state == "visible")
            page: Any = workbook[sheet] if sheet else next(shown)
            page.reset_dimensions()  # some programs state them wrongly
            for row in page.iter_rows():
                yield [_padded(cell.value, cell.number_format) for cell in row]
    except (BadZipFile, KeyError, SyntaxError, OSError):
        raise TableError("This is no XLSX file, or it is corrupt. Save it again as XLSX or CSV.") from None


def _padded(value: Any, number_format: str | None) -> Any:
    """A number whose format shows leading zeros is a code."""
    is_code = isinstance(value, int) and re.fullmatch("00+", number_format or "")
    return str(value).zfill(len(number_format or "")) if is_code else value


def _as_rows(source: Iterable[Iterable[Any]]) -> Rows:
    filled = filter(any, ([_text(cell) for cell in row] for row in source))
    if len(rows := list(islice(filled, MOST_ROWS + 2))) > MOST_ROWS + 1:
        raise TableError(f"A table may have {MOST_ROWS:,} rows at most.")
    return rows


def _text(cell: Any) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    if isinstance(cell, float | Decimal):
        figure = f"{Decimal(str(cell)).normalize():f}"
        return figure + "0" if re.search(r"\.\d{3}$", figure) else figure  # or a locale would take it for thousands
    return "" if cell is None else " ".join(clean(str(cell)).replace("\0", "").split())
