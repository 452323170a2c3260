"""XLSX, transitional or strict. Names are matched in any namespace, which is all that tells the two apart here."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel
from openpyxl.utils.escape import unescape

from documents.raw import RawPage
from documents.reader import File
from documents.readers.package import Package, attribute, is_on
from documents.readers.sheets.display import BUILT_IN
from documents.readers.sheets.grid import NO_RESULT, Area, Sheet, Style, sheet_pages
from documents.typography import BLACK, WHITE, Colour, colour_of, raised

_OTHER_FILLS = (b"conditionalFormatting", b"tablePart ", b"picture ")
_THEME = {"0": WHITE, "1": BLACK}


def read_xlsx(file: File) -> Iterator[RawPage]:
    return sheet_pages(file, _Workbook(Package(file)).sheets())


class _Workbook:
    def __init__(self, package: Package) -> None:
        self.package, self.book = package, package.tree("xl/workbook.xml")
        self.parts = package.relations("xl/workbook.xml")
        self.from_1904 = any(is_on(one.get("date1904")) for one in self.book.iterfind("{*}workbookPr"))
        # Programs that cannot calculate store nought for each result, and ask for this.
        self.uncalculated = any(is_on(one.get("fullCalcOnLoad")) for one in self.book.iterfind("{*}calcPr"))
        by_kind = dict(self.parts.values())
        self.styles = _styles(package.tree(by_kind["styles"])) if by_kind.get("styles") in package else []
        strings = by_kind.get("sharedStrings")
        self.strings = [_text(one) for one in package.stream(strings, "si")] if strings and strings in package else []

    def sheets(self) -> Iterator[Sheet]:
        for entry in self.book.iterfind("{*}sheets/{*}sheet"):
            kind, path = self.parts[attribute(entry, "id")]
            if kind == "worksheet" and entry.get("state", "visible") == "visible":
                noted = set[int](), set[int](), list[Area]()
                yield Sheet(entry.get("name"), self._cells(path, *noted), *noted)

    def _cells(
        self, path: str, hidden_rows: set[int], hidden_columns: set[int], merged: list[Area]
    ) -> Iterator[tuple[int, int, str]]:
        has_other_fills, row = self.package.mentions(path, _OTHER_FILLS), -1
        for element in self.package.stream(path, "col", "row", "mergeCell"):
            if element.tag.endswith("mergeCell"):
                left, top, right, bottom = (edge or 1 for edge in range_boundaries(element.get("ref")))
                merged.append((top - 1, bottom, left - 1, right))
                continue
            hidden = is_on(element.get("hidden")) or float(element.get("width") or element.get("ht") or 1) == 0
            if element.tag.endswith("col"):
                hidden_columns.update(
                    range(int(element.get("min")) - 1, min(int(element.get("max")), 2**14)) if hidden else ()
                )
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            if hidden:
                hidden_rows.add(row)
                continue
            for cell in element.iterfind("{*}c"):
                place = cell.get("r")
                column = column_index_from_string(place.rstrip("0123456789")) - 1 if place else column + 1
                if len(cell):
                    number = int(cell.get("s") or 0)
                    style = self.styles[number] if number < len(self.styles) else Style()
                    yield row, column, style.show(self._value(cell), self.from_1904, has_other_fills)

    def _value(self, cell: Any) -> float | str:
        kind, inner = cell.get("t", "n"), {child.tag.rpartition("}")[2]: child for child in cell}
        if "is" in inner:
            return _text(inner["is"])
        stored = (inner["v"].text or "") if "v" in inner else None
        if "f" in inner and (stored is None or (not stored and kind != "str") or (stored == "0" and self.uncalculated)):
            return NO_RESULT
        if not stored or kind in ("str", "e"):
            return unescape(stored or "")
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "d":
            moment = datetime.fromisoformat(stored if "-" in stored else f"1899-12-30T{stored.lstrip('T')}")
            return float(to_excel(moment.replace(tzinfo=None), MAC_EPOCH if self.from_1904 else WINDOWS_EPOCH))  # type: ignore[no-untyped-call]
        return str(is_on(stored)) if kind == "b" else float(stored)


def _text(string: Any) -> str:
    """A cell's text, without the stretches that are struck through."""
    pieces = [string.findtext("{*}t") or ""]
    for run in string.iterfind("{*}r"):
        if not _is_struck(run.find("{*}rPr")):
            is_raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
            pieces.append((raised if is_raised else str)(run.findtext("{*}t") or ""))
    return unescape("".join(pieces))


def _is_struck(font: Any) -> bool:
    return font is not None and any(is_on(one.get("val", "1")) for one in font.iterfind("{*}strike"))


def _styles(sheet: Any) -> list[Style]:
    stated = {int(one.get("numFmtId")): one.get("formatCode") for one in sheet.iterfind("{*}numFmts/{*}numFmt")}
    codes = BUILT_IN | stated
    fonts = dict(
        enumerate((_is_struck(one), _colour(one.find("{*}color"))) for one in sheet.iterfind("{*}fonts/{*}font"))
    )
    fills = dict(enumerate(map(_paper, sheet.iterfind("{*}fills/{*}fill"))))
    return [
        Style(
            codes.get(int(one.get("numFmtId", 0)), "General"),
            *fonts.get(int(one.get("fontId", 0)), (False, None)),
            fills.get(int(one.get("fillId", 0))),
        )
        for one in sheet.iterfind("{*}cellXfs/{*}xf")
    ]


def _paper(fill: Any) -> Colour | None:
    for pattern in fill.iterfind("{*}patternFill"):
        kind = pattern.get("patternType", "none")
        return WHITE if kind == "none" else _colour(pattern.find("{*}fgColor")) if kind == "solid" else None
    return None


def _colour(element: Any) -> Colour | None:
    if element is None or float(element.get("tint", 0)):
        return None
    if re.fullmatch(r"\d+", index := element.get("indexed", "")) and int(index) < 16:  # the rest may be redefined
        return colour_of(COLOR_INDEX[int(index)])
    return colour_of(element.get("rgb", "")) or _THEME.get(element.get("theme"))
