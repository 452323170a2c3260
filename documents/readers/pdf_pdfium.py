"""A plain PDF page's text layer, by PDFium. Each call into it costs, so a word is measured by its two ends."""

import ctypes
import math
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from documents.raw import Affine
from documents.readers.pdf_words import BOLD, Printed

_WORD = re.compile(r"\S+")
_UNUSUAL = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\u0590-\u08ff\ufffd]")  # no character, or right to left
_MARK = re.compile(r"[\x02\ufffe]")  # for a hyphen at the end of a line, and also for a dropped ligature
_DEVICE = 1_000_000
ASCENT, DESCENT = 0.78, 0.22  # of the font's size; fonts' own figures are often far out


def plain_words(page: Any) -> list[Printed] | None:
    """None for a page with glyphs that have no character, or with text that runs from right to left."""
    layer = page.get_textpage()
    try:
        count, handle = layer.count_chars(), layer.raw
        text = layer.get_text_range(errors="replace") if count else ""
        if len(text) != count:
            text = "".join(chr(min(pdfium.FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(count))
        firsts = (text.index(character) for character in set(text))
        if _UNUSUAL.search(text) or any(pdfium.FPDFText_HasUnicodeMapError(handle, index) == 1 for index in firsts):
            return None
        text = _MARK.sub(lambda mark: "-" if pdfium.FPDFText_IsHyphen(handle, mark.start()) == 1 else "\ufffd", text)
        return list(_Measure(page, handle, text).words())
    finally:
        layer.close()


class _Measure:
    def __init__(self, page: Any, handle: Any, text: str) -> None:
        self.handle, self.text, self.rect = handle, text, pdfium.FS_RECTF()
        self.to_display, self.turned = to_display(page), math.radians(page.get_rotation())
        self.buffers = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_double(), ctypes.c_double()
        self.styles: dict[bytes, tuple[float, bool, float, float]] = {}

    def words(self) -> Iterator[Printed]:
        a, b, c, d, e, f = self.to_display
        for found in _WORD.finditer(self.text):
            start, end = found.span()
            angle, bold, low, high = self._style(start)
            for first, last, (left, bottom, right, top) in self._pieces(start, end, high - low, angle):
                if first > start:  # it may be on the next line, after a hyphen
                    angle, bold, low, high = self._style(first)
                if not angle:
                    bottom, top = low, high
                x0, x1, y0, y1 = (
                    a * left + b * top + c,
                    a * right + b * bottom + c,
                    d * left + e * top + f,
                    d * right + e * bottom + f,
                )
                box = (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
                yield Printed(self.text[first:last], box, angle + self.turned, bold)

    def _pieces(self, start: int, end: int, size: float, angle: float) -> list[tuple[int, int, tuple[float, ...]]]:
        """PDFium may put no space between texts that stand apart. A word of an unlikely width is taken apart."""
        first = self._box(start)
        last = self._box(end - 1) if end - start > 1 else first
        if (
            not angle
            and abs(first[1] - last[1]) < 0.4 * size
            and 0 < last[2] - first[0] < size * (0.66 * (end - start) + 0.35)
        ):
            return [(start, end, (first[0], first[1], last[2], first[3]))]
        pieces = [(start, start + 1, first)]
        for index in range(start + 1, end):
            box, (opening, _, so_far) = self._box(index), pieces[-1]
            across = max(box[0] - so_far[2], so_far[0] - box[2])
            down = max(box[1] - so_far[3], so_far[1] - box[3])
            if max(across, down) > 0.25 * size or (not angle and abs(box[1] - so_far[1]) > 0.6 * size):
                pieces.append((index, index + 1, box))
            else:
                pieces[-1] = (opening, index + 1, (*map(min, so_far[:2], box[:2]), *map(max, so_far[2:], box[2:])))
        return pieces

    def _box(self, index: int) -> tuple[float, ...]:
        rect = self.rect
        pdfium.FPDFText_GetLooseCharBox(self.handle, index, rect)
        return rect.left, rect.bottom, rect.right, rect.top

    def _style(self, index: int) -> tuple[float, bool, float, float]:
        """The angle, the weight, and the line's lower and upper edge, which all of a text object shares."""
        owner = bytes(pdfium.FPDFText_GetTextObject(self.handle, index))
        if not any(owner) or owner not in self.styles:
            matrix, name, x, baseline = self.buffers
            pdfium.FPDFText_GetMatrix(self.handle, index, matrix)
            pdfium.FPDFText_GetFontInfo(self.handle, index, name, len(name), None)
            pdfium.FPDFText_GetCharOrigin(self.handle, index, x, baseline)
            stated = pdfium.FPDFText_GetFontSize(self.handle, index)
            angle = round(math.atan2(-matrix.b * stated, matrix.a * stated), 1)
            size, (_, bottom, _, top) = abs(stated) * math.hypot(matrix.c, matrix.d), self._box(index)
            if angle or 0.5 * size < top - bottom < 2.5 * size:
                bottom, top = baseline.value - DESCENT * size, baseline.value + ASCENT * size
            self.styles[owner] = (angle, bool(BOLD.search(name.value.decode("latin-1"))), bottom, top)
        return self.styles[owner]


def to_display(page: Any) -> Affine:
    """From the page's own space to fractions of the page as it is displayed, under any rotation or crop box."""
    points = []
    for corner in ((0, 0), (1_000, 0), (0, 1_000)):
        x, y = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDF_PageToDevice(page, 0, 0, _DEVICE, _DEVICE, 0, *corner, x, y)
        points.append((x.value / _DEVICE, y.value / _DEVICE))
    (x0, y0), (x1, y1), (x2, y2) = points
    return (x1 - x0) / 1_000, (x2 - x0) / 1_000, x0, (y1 - y0) / 1_000, (y2 - y0) / 1_000, y0
