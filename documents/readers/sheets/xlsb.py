"""XLSB: the parts of an XLSX as binary records ([MS-XLSB]).

The libraries that are free of the GPL give values alone, without number formats or hidden rows.
"""

import struct
from collections.abc import Iterator
from enum import IntEnum

from xlrd import error_text_from_code

from documents.raw import RawPage
from documents.reader import File
from documents.readers.package import Package
from documents.readers.sheets.display import BUILT_IN
from documents.readers.sheets.grid import NO_RESULT, Sheet, Style, sheet_pages
from documents.typography import WHITE, Colour


class Record(IntEnum):
    ROW, BLANK, PACKED_NUMBER, ERROR, BOOLEAN, NUMBER, TEXT, SHARED_TEXT = range(8)
    FORMULA_TEXT, FORMULA_NUMBER, FORMULA_BOOLEAN, FORMULA_ERROR = range(8, 12)
    STRING, FONT, FORMAT, FILL, STYLE, COLUMN, RICH_TEXT = 19, 43, 44, 45, 47, 60, 62
    WORKBOOK, SHEET, CONDITIONAL_FORMAT, CELL_STYLES, TABLE = 153, 156, 461, 617, 661


_SHORT = range(12, 19)  # the records from BLANK to SHARED_TEXT, for the next column, which they leave out


def read_xlsb(file: File) -> Iterator[RawPage]:
    return sheet_pages(file, _Workbook(Package(file)).sheets())


class _Workbook:
    def __init__(self, package: Package) -> None:
        self.package, self.parts = package, package.relations("xl/workbook.bin")
        self.book = list(_records(package.read("xl/workbook.bin")))
        self.from_1904 = any(body[0] & 1 for kind, body in self.book if kind == Record.WORKBOOK)
        held = {kind: path for kind, path in self.parts.values() if path in package}
        self.styles = _styles(package.read(held["styles"])) if "styles" in held else []
        strings = _records(package.read(held["sharedStrings"]) if "sharedStrings" in held else b"")
        self.strings = [_string(body, 1)[0] for kind, body in strings if kind == Record.STRING]

    def sheets(self) -> Iterator[Sheet]:
        for body in (body for kind, body in self.book if kind == Record.SHEET and not body[0]):
            relation, end = _string(body, 8)
            kind, path = self.parts[relation]
            if kind == "worksheet":
                hidden = set[int](), set[int]()
                yield Sheet(_string(body, end)[0], self._cells(self.package.read(path), *hidden), *hidden)

    def _cells(self, data: bytes, hidden_rows: set[int], hidden_columns: set[int]) -> Iterator[tuple[int, int, str]]:
        has_other_fills = any(kind in (Record.CONDITIONAL_FORMAT, Record.TABLE) for kind, _ in _records(data))
        row = column = 0
        for kind, body in _records(data):
            if kind in _SHORT:
                kind, body = kind - _SHORT.start + Record.BLANK, struct.pack("<I", column + 1) + body
            if kind == Record.ROW:
                row, column = int.from_bytes(body[:4], "little"), -1
                hidden_rows.update([row] if body[11] & 0x10 else [])
            elif kind == Record.COLUMN and body[16] & 1:
                first, last = struct.unpack_from("<II", body)
                hidden_columns.update(range(first, min(last + 1, 2**14)))
            elif kind <= Record.FORMULA_ERROR or kind == Record.RICH_TEXT:
                column, number = int.from_bytes(body[:4], "little"), int.from_bytes(body[4:7], "little")
                style = self.styles[number] if number < len(self.styles) else Style()
                yield row, column, style.show(self._value(kind, body), self.from_1904, has_other_fills)

    def _value(self, kind: int, body: bytes) -> float | str:
        if kind == Record.PACKED_NUMBER:
            packed = int.from_bytes(body[8:12], "little", signed=True)
            number = packed >> 2 if packed & 2 else struct.unpack("<d", struct.pack("<ii", 0, packed & ~3))[0]
            return float(number / 100 if packed & 1 else number)
        if kind in (Record.NUMBER, Record.FORMULA_NUMBER):
            return float(struct.unpack_from("<d", body, 8)[0])
        if kind in (Record.TEXT, Record.FORMULA_TEXT, Record.RICH_TEXT):
            return _string(body, 8 + (kind == Record.RICH_TEXT))[0]
        if kind == Record.SHARED_TEXT:
            return self.strings[int.from_bytes(body[8:12], "little")]
        if kind in (Record.BOOLEAN, Record.FORMULA_BOOLEAN):
            return str(bool(body[8]))
        return "" if kind == Record.BLANK else error_text_from_code.get(body[8], NO_RESULT)


def _styles(data: bytes) -> list[Style]:
    codes, fonts, fills, styles = dict(BUILT_IN), list[tuple[bool, Colour | None]](), list[Colour | None](), []
    of_cells = False
    for kind, body in _records(data):
        of_cells |= kind == Record.CELL_STYLES
        if kind == Record.FORMAT:
            codes[int.from_bytes(body[:2], "little")] = _string(body, 2)[0]
        elif kind == Record.FONT:
            fonts.append((bool(body[2] & 8), _colour(body[12:20])))
        elif kind == Record.FILL:
            fills.append({0: WHITE, 1: _colour(body[4:12])}.get(body[0]))
        elif kind == Record.STYLE and of_cells:
            _, code, font, fill = struct.unpack_from("<4H", body)
            styles.append(Style(codes.get(code, "General"), fonts[font][0], fonts[font][1], fills[fill]))
    return styles


def _colour(stored: bytes) -> Colour | None:
    is_stated, is_automatic, is_tinted = stored[0] & 1, stored[0] >> 1 == 0, any(stored[2:4])
    return (stored[4], stored[5], stored[6]) if is_stated and not is_automatic and not is_tinted else None


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    position = 0
    while position < len(data):
        kind, position = _varying(data, position)
        size, position = _varying(data, position)
        if position + size > len(data):
            raise EOFError
        yield kind, data[position : (position := position + size)]


def _varying(data: bytes, position: int) -> tuple[int, int]:
    """An integer of up to four bytes, seven bits to each, and where it ends."""
    number = 0
    for count in range(4):
        number |= (data[position + count] & 0x7F) << 7 * count
        if data[position + count] < 0x80:
            break
    return number, position + count + 1


def _string(body: bytes, start: int) -> tuple[str, int]:
    end = start + 4 + 2 * int.from_bytes(body[start : start + 4], "little")
    return body[start + 4 : end].decode("utf-16-le", "replace"), end
