"""The pictures and outlines on a PDF page: all that could be text outside its text layer."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from documents.options import Limits
from documents.raw import Box
from documents.readers.pdf_objects import DEEPEST_FORM, SEGMENTS_OF, TYPE_OF, objects_of
from documents.readers.pdf_pdfium import to_display

SEGMENTS_OF_A_LETTER = 12  # a path with fewer is a rule or a box
LARGEST_LOGO = 0.06  # of the page
TALLEST_LINE = 0.035
DENSEST_TEXT = 0.14  # bytes for each pixel


class Graphic(NamedTuple):
    box: Box  # in fractions of the displayed page
    size: int  # bytes or segments, which tell two graphics in one place apart
    pixels: tuple[int, int] = (0, 0)  # of a picture

    @property
    def area(self) -> float:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])

    @property
    def may_be_text(self) -> bool:
        """Not a photograph, which is wide and compresses badly, nor a logo, which is small and unlike a line."""
        width, height = self.box[2] - self.box[0], self.box[3] - self.box[1]
        across, down = self.pixels
        if self.area >= LARGEST_LOGO:
            return not (across > down and self.size > DENSEST_TEXT * across * down)
        return not across or (height < TALLEST_LINE and width > 6 * height)


def graphics_on(page: Any, limits: Limits) -> Iterator[Graphic]:
    """Raises Unreadable for a picture past the limit, before anything decodes it."""
    a, b, c, d, e, f = to_display(page)
    edges = [ctypes.c_float() for _ in range(4)]
    for thing in objects_of(page):
        if TYPE_OF(thing) == pdfium.FPDF_PAGEOBJ_TEXT:
            continue
        size, pixels = _measure(thing, limits, 0)
        if size and pdfium.FPDFPageObj_GetBounds(thing, *edges):
            left, bottom, right, top = (edge.value for edge in edges)
            xs = sorted(round(a * x + b * y + c, 3) for x, y in ((left, top), (right, bottom)))
            ys = sorted(round(d * x + e * y + f, 3) for x, y in ((left, top), (right, bottom)))
            if min(top - bottom, right - left) > 2:
                yield Graphic((xs[0], ys[0], xs[1], ys[1]), size, pixels)


def _measure(thing: Any, limits: Limits, depth: int) -> tuple[int, tuple[int, int]]:
    kind = TYPE_OF(thing)
    if kind == pdfium.FPDF_PAGEOBJ_PATH:
        segments = SEGMENTS_OF(thing)
        return segments if segments >= SEGMENTS_OF_A_LETTER else 0, (0, 0)
    if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
        width, height = ctypes.c_uint(), ctypes.c_uint()
        pdfium.FPDFImageObj_GetImagePixelSize(thing, width, height)
        limits.check_pixels(width.value, height.value)
        return 1 + pdfium.FPDFImageObj_GetImageDataRaw(thing, None, 0), (width.value, height.value)
    if kind != pdfium.FPDF_PAGEOBJ_FORM or depth > DEEPEST_FORM:
        return 0, (0, 0)
    inner = (pdfium.FPDFFormObj_GetObject(thing, index) for index in range(pdfium.FPDFFormObj_CountObjects(thing)))
    measures = [_measure(one, limits, depth + 1) for one in inner]
    return sum(size for size, _ in measures), max((pixels for _, pixels in measures), default=(0, 0))
