"""XLS, the workbooks of Excel 97 to 2003."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from documents.errors import Unreadable
from documents.raw import RawPage
from documents.reader import File
from documents.readers.sheets.display import BUILT_IN
from documents.readers.sheets.grid import Sheet, Style, sheet_pages
from documents.typography import WHITE, raised

_SUPERSCRIPT = 1


def read_xls(file: File) -> Iterator[RawPage]:
    try:
        book = xlrd.open_workbook(
            file_contents=file.data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):  # xlrd has one class for all its errors
            raise Unreadable("password_required", "Password required: the workbook is encrypted.") from None
        raise
    styles = [_style(book, entry) for entry in book.xf_list]
    visible = (sheet for sheet in map(book.sheet_by_index, range(book.nsheets)) if not sheet.visibility)
    return sheet_pages(
        file,
        (
            Sheet(
                one.name,
                _cells(book, one, styles),
                _hidden(one.rowinfo_map),
                _hidden(one.colinfo_map),
                one.merged_cells,
            )
            for one in visible
        ),
    )


def _hidden(details: dict[int, Any]) -> set[int]:
    return {index for index, detail in details.items() if detail.hidden}


def _style(book: Any, entry: Any) -> Style:
    font, fill, stated = book.font_list[entry.font_index], entry.background, book.format_map.get(entry.format_key)
    code = BUILT_IN.get(entry.format_key) or (stated and stated.format_str) or "General"
    paper = {0: WHITE, 1: book.colour_map.get(fill.pattern_colour_index)}.get(fill.fill_pattern)
    return Style(code, bool(font.struck_out), book.colour_map.get(font.colour_index), paper)


def _cells(book: Any, sheet: Any, styles: list[Style]) -> Iterator[tuple[int, int, str]]:
    for row, cells in enumerate(sheet.get_rows()):
        for column, cell in enumerate(cells):
            value = {
                xlrd.XL_CELL_ERROR: xlrd.error_text_from_code.get(cell.value),
                xlrd.XL_CELL_BOOLEAN: str(bool(cell.value)),
            }.get(cell.ctype, cell.value)
            style = styles[cell.xf_index]
            if runs := sheet.rich_text_runlist_map.get((row, column)):
                value, style = _rich(book, value, [(0, book.xf_list[cell.xf_index].font_index), *runs]), Style()
            yield row, column, style.show(value, bool(book.datemode), has_other_fills=False)


def _rich(book: Any, text: str, runs: list[tuple[int, int]]) -> str:
    pieces = [(text[start:end], book.font_list[font]) for (start, font), (end, _) in pairwise([*runs, (len(text), 0)])]
    return "".join(
        raised(one) if font.escapement == _SUPERSCRIPT else one for one, font in pieces if not font.struck_out
    )
