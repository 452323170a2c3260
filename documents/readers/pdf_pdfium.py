"""A plain PDF page's text layer, by PDFium. Each call into it costs, so a word is measured by its two ends."""

import ctypes
import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

import pypdfium2.raw as pdfium

from documents.raw import Affine, Box, ordered
from documents.readers.pdf_calls import FOUR_FLOATS, SIX_FLOATS, references, unchecked
from documents.readers.pdf_words import BOLD, Printed
from documents.typography import is_mark

_WORD = re.compile(r"\S+")
_UNUSUAL = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\u0590-\u08ff\ufffd]")  # no character, or right to left
_MARK = re.compile(r"[\x02\ufffe]")  # for a hyphen at the end of a line, and also for a dropped ligature
_LAST_DIGIT = re.compile(r"\d(?=\D{1,2}$)")
_DEVICE = 1_000_000
ASCENT, DESCENT = 0.78, 0.22  # of the font's size; fonts' own figures are often far out
WIDEST_SPACING = (1.0, 0.5)  # of the size, between letters and between digits, which may be a table's columns
_CHARACTER_BOX, OWNER_OF, _MATRIX, _FONT, _ORIGIN, _SIZE = map(
    unchecked,
    (
        pdfium.FPDFText_GetLooseCharBox,
        pdfium.FPDFText_GetTextObject,
        pdfium.FPDFText_GetMatrix,
        pdfium.FPDFText_GetFontInfo,
        pdfium.FPDFText_GetCharOrigin,
        pdfium.FPDFText_GetFontSize,
    ),
)


def plain_words(page: Any, unseen: Mapping[bytes, list[Box]], at_best: bool = False) -> list[Printed] | None:
    """Return the page's words, less what each text object has in its `unseen` boxes.

    Unless `at_best`, return None for a page with glyphs that have no character, or with text that runs from right to left.
    """
    layer = page.get_textpage()
    try:
        count, handle = layer.count_chars(), layer.raw
        text = layer.get_text_range(errors="replace") if count else ""
        if len(text) != count:
            text = "".join(chr(min(pdfium.FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(count))
        firsts = (text.index(character) for character in set(text))
        unmapped = (pdfium.FPDFText_HasUnicodeMapError(handle, index) == 1 for index in firsts)
        if not at_best and (_UNUSUAL.search(text) or any(unmapped)):
            return None
        text = _MARK.sub(lambda mark: "-" if pdfium.FPDFText_IsHyphen(handle, mark.start()) == 1 else "\ufffd", text)
        return list(_Measure(page, handle, text, unseen).words())
    finally:
        layer.close()


class _Measure:
    def __init__(self, page: Any, handle: Any, text: str, unseen: Mapping[bytes, list[Box]]) -> None:
        self.handle, self.text = handle, text
        self.to_display, self.turned = to_display(page), math.radians(page.get_rotation())
        self.floats, self.origin, self.name = (ctypes.c_float * 6)(), (ctypes.c_double * 2)(), (ctypes.c_char * 128)()
        self.to_origin, self.name_size = references(self.origin), ctypes.c_ulong(len(self.name))
        self.styles: dict[bytes, tuple[float, bool, float, float]] = {}
        if unseen:
            self.text = "".join(" " if self._is_in(index, unseen) else one for index, one in enumerate(text))

    def words(self) -> Iterator[Printed]:
        for found in _WORD.finditer(self.text):
            start, end = found.span()
            angle, bold, low, high = self._style(start)
            for first, last, (left, bottom, right, top) in self._pieces(start, end, high - low, angle):
                if first > start:  # it may be on the next line, after a hyphen
                    angle, bold, low, high = self._style(first)
                if not angle:
                    bottom, top = low, high
                box = displayed((left, bottom, right, top), self.to_display)
                yield Printed(self.text[first:last], box, angle + self.turned, bold)

    def _pieces(self, start: int, end: int, size: float, angle: float) -> list[tuple[int, int, tuple[float, ...]]]:
        """PDFium may put no space between texts that stand apart. A word of an unlikely width is taken apart."""
        first = self._box(start)
        last = self._box(end - 1) if end - start > 1 else first
        digit = None if self.text[end - 1].isalnum() else _LAST_DIGIT.search(self.text, start, end)
        inner = self._box(digit.start()) if digit else last  # a raised mark may stand before a comma
        if (
            not angle
            and abs(first[1] - inner[1]) < 0.1 * size
            and abs(first[1] - last[1]) + abs(first[3] - last[3]) < 0.1 * size
            and 0 < last[2] - first[0] < size * (0.66 * (end - start) + 0.35)
        ):
            return [(start, end, (first[0], first[1], last[2], first[3]))]
        boxes = [self._box(index) for index in range(start, end)]
        gaps = [after[0] - box[2] for box, after in pairwise(boxes)]
        even = not angle and gaps and max(gaps) - min(gaps) < 0.12 * size
        spacing = max(gaps) if even and max(gaps) < WIDEST_SPACING[self.text[start:end].isdigit()] * size else 0
        pieces = [(start, start + 1, first)]
        for index, box in enumerate(boxes[1:], start + 1):
            opening, _, so_far = pieces[-1]
            across = max(box[0] - so_far[2] - spacing, so_far[0] - box[2])
            down = max(box[1] - so_far[3], so_far[1] - box[3])
            shifted = not angle and (abs(box[1] - so_far[1]) > 0.6 * size or self._is_shifted(index, opening))
            if max(across, down) > 0.25 * size or shifted:
                pieces.append((index, index + 1, box))
            else:
                pieces[-1] = (opening, index + 1, (*map(min, so_far[:2], box[:2]), *map(max, so_far[2:], box[2:])))
        return pieces

    def _is_shifted(self, index: int, opening: int) -> bool:
        """Whether a raised number begins or ends here, or a word of another size altogether."""
        (*_, low, high), (*_, other_low, other_high) = self._style(opening), self._style(index)
        size, other = high - low, other_high - other_low
        rise = (other_low + DESCENT * other) - (low + DESCENT * size)
        begins = rise > 0.15 * size and not self.text[index].isalpha()
        ends = -rise > 0.15 * other and is_mark(self.text[opening:index])
        return begins or ends or (abs(rise) > 0.15 * min(size, other) and max(size, other) > 2 * min(size, other))

    def _is_in(self, index: int, unseen: Mapping[bytes, list[Box]]) -> bool:
        boxes = unseen.get(bytes(OWNER_OF(self.handle, index)))
        if not boxes:
            return False
        left, bottom, right, top = self._box(index)
        x, y, slack = (left + right) / 2, (bottom + top) / 2, (top - bottom) / 2
        return any(a - slack / 4 <= x <= c + slack / 4 and b - slack <= y <= d + slack for a, b, c, d in boxes)

    def _box(self, index: int) -> tuple[float, ...]:
        _CHARACTER_BOX(self.handle, index, self.floats)
        left, top, right, bottom = FOUR_FLOATS(self.floats)
        return left, bottom, right, top

    def _style(self, index: int) -> tuple[float, bool, float, float]:
        """The angle, the weight, and the line's lower and upper edge, which all of a text object shares."""
        handle = self.handle
        owner = bytes(found := OWNER_OF(handle, index))
        if not found or owner not in self.styles:
            _MATRIX(handle, index, self.floats)
            _FONT(handle, index, self.name, self.name_size, None)
            _ORIGIN(handle, index, *self.to_origin)
            (a, b, c, d, _, _), stated, baseline = SIX_FLOATS(self.floats), _SIZE(handle, index), self.origin[1]
            angle = round(math.atan2(-b * stated, a * stated), 1) if b or a * stated <= 0 else 0.0
            size, (_, bottom, _, top) = abs(stated) * math.hypot(c, d), self._box(index)
            if angle or 0.5 * size < top - bottom < 2.5 * size:
                bottom, top = baseline - DESCENT * size, baseline + ASCENT * size
            self.styles[owner] = (angle, _is_bold(self.name.value), bottom, top)
        return self.styles[owner]


@lru_cache(256)
def _is_bold(font: bytes) -> bool:
    return bool(BOLD.search(font.decode("latin-1")))


def displayed(box: Box, affine: Affine) -> Box:
    """Return a box of the page's own space in fractions of the displayed page."""
    (left, bottom, right, top), (a, b, c, d, e, f) = box, affine
    x0, x1, y0, y1 = (
        a * left + b * top + c,
        a * right + b * bottom + c,
        d * left + e * top + f,
        d * right + e * bottom + f,
    )
    return ordered(x0, y0, x1, y1)


def to_display(page: Any) -> Affine:
    """From the page's own space to fractions of the page as it is displayed, under any rotation or crop box."""
    points = []
    for corner in ((0, 0), (1_000, 0), (0, 1_000)):
        x, y = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDF_PageToDevice(page, 0, 0, _DEVICE, _DEVICE, 0, *corner, x, y)
        points.append((x.value / _DEVICE, y.value / _DEVICE))
    (x0, y0), (x1, y1), (x2, y2) = points
    return (x1 - x0) / 1_000, (x2 - x0) / 1_000, x0, (y1 - y0) / 1_000, (y2 - y0) / 1_000, y0
