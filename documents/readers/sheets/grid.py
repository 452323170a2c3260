"""A workbook's visible cells become a page for each sheet."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from documents.raw import Block, Merged, RawPage, tables_between_blank_rows
from documents.reader import File
from documents.readers.sheets.display import shown, shown_text
from documents.typography import Colour, blends_in

NO_RESULT = "#VALUE!"  # a spreadsheet's own error, for a formula whose result was never stored
BYTES_PER_CELL = 50  # a sparse sheet can name far more cells than its file holds
Area = tuple[int, int, int, int]  # the first row, the one after the last, and the columns likewise


class Style(NamedTuple):
    code: str = "General"
    struck: bool = False
    ink: Colour | None = None  # None where it is not known
    paper: Colour | None = None

    def show(self, value: float | str, from_1904: bool, has_other_fills: bool) -> str:
        """Return the cell's text. Table styles and conditional formats may put a fill behind white text."""
        if self.struck or (not has_other_fills and blends_in(self.ink, self.paper)):
            return ""
        return shown_text(value, self.code) if isinstance(value, str) else shown(value, self.code, from_1904)


class Sheet(NamedTuple):
    name: str
    cells: Iterable[tuple[int, int, str]]  # row, column and text, from 0 and row by row
    hidden_rows: set[int]  # both are complete once the cells have been read
    hidden_columns: set[int]
    merged: Sequence[Area] = ()  # and so is this


def sheet_pages(file: File, sheets: Iterable[Sheet]) -> Iterator[RawPage]:
    """Yield a page for each sheet that shows anything. A hidden row does not part a table, as a blank one does."""
    limits, characters, count = file.options.limits, 0, 0
    for sheet in sheets:
        rows: dict[int, dict[int, str]] = {}
        for row, column, text in sheet.cells:
            if text.strip() and row not in sheet.hidden_rows and column not in sheet.hidden_columns:
                rows.setdefault(row, {})[column] = text
                limits.check_text(characters := characters + len(text) + 1)
        columns = sorted({column for cells in rows.values() for column in cells})
        limits.check_unpacked((count := count + len(rows) * len(columns)) * BYTES_PER_CELL)
        lost = [f"{get_column_letter(c + 1)}{r + 1}" for r in rows for c, text in rows[r].items() if text == NO_RESULT]
        spans = _spans(sheet.merged, sorted(rows), columns)
        if blocks := list(tables_between_blank_rows(_in_order(rows, columns, sheet.hidden_rows), spans)):
            page = RawPage(None, "flow", blocks=[Block([sheet.name], heading=1), *blocks], part=sheet.name)
            page.unread = _no_result(lost) if lost else ""
            yield page


def _in_order(rows: dict[int, dict[int, str]], columns: list[int], hidden: set[int]) -> Iterator[list[str]]:
    last = 0
    for row in sorted(rows):
        if any(between not in hidden for between in range(last + 1, row)):
            yield []
        cells, last = rows.pop(row), row
        yield [cells.get(column, "") for column in columns]


def _spans(merged: Sequence[Area], rows: list[int], columns: list[int]) -> Merged:
    """Count each merged cell in the rows and columns that show something."""
    found: dict[int, list[tuple[int, int, int]]] = {}
    for top, bottom, left, right in merged:
        row, column = bisect_left(rows, top), bisect_left(columns, left)
        across, down = bisect_left(columns, right) - column, bisect_left(rows, bottom) - row
        if across * down > 1:
            found.setdefault(row, []).append((column, across, down))
    return found


def _no_result(places: list[str]) -> str:
    where = places[0] + (f" and {len(places) - 1} more" if places[1:] else "")
    return f"A formula has no stored result ({where}). Calculate the workbook and save it again."
