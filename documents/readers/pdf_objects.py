"""What a PDF page paints, in the order of painting: each text, fill, line and picture with its box and colour."""

import ctypes
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import repeat
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from documents.raw import Box
from documents.readers.pdf_calls import FOUR_FLOATS, FOUR_INTS, references, unchecked

DEEPEST_FORM = 15
THICKEST_LINE = 3.0  # points; a thicker stroke or bar covers what it crosses
SEGMENTS_OF_A_BOX = 6
SEGMENTS_OF_A_GRID = 4_000  # a longer path is a drawing
ROUNDED_CORNERS = 12  # the points of curves that a box may have
_EVERYWHERE = (-1e9, -1e9, 1e9, 1e9)
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
_COVERING = (pdfium.FPDF_ANNOT_SQUARE, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP, pdfium.FPDF_ANNOT_REDACT)
Colour = tuple[int, int, int, int]  # with its opacity
Matrix = tuple[float, ...]


_BOUNDS, TYPE_OF, _MODE, _FILL, _STROKE, _MARKS, _CLIPS = map(
    unchecked,
    (
        pdfium.FPDFPageObj_GetBounds,
        pdfium.FPDFPageObj_GetType,
        pdfium.FPDFTextObj_GetTextRenderMode,
        pdfium.FPDFPageObj_GetFillColor,
        pdfium.FPDFPageObj_GetStrokeColor,
        pdfium.FPDFPageObj_CountMarks,
        pdfium.FPDFClipPath_CountPaths,
    ),
)
_OBJECT, _CLIP, _CLIP_SEGMENT, _DRAW_MODE, SEGMENTS_OF = map(
    unchecked,
    (
        pdfium.FPDFPage_GetObject,
        pdfium.FPDFPageObj_GetClipPath,
        pdfium.FPDFClipPath_GetPathSegment,
        pdfium.FPDFPath_GetDrawMode,
        pdfium.FPDFPath_CountSegments,
    ),
)


class Kind(Enum):
    TEXT = auto()
    UNPAINTED_TEXT = auto()
    BOX = auto()  # a fill that is all of its bounds
    SHAPE = auto()  # any other fill
    LINE = auto()
    EDGE = auto()  # one level or upright piece of an outline, or of a path of many thin bars
    PICTURE = auto()


class Drawn(NamedTuple):
    kind: Kind
    box: Box  # in the page's own space: left, bottom, right, top
    colour: Colour = (0, 0, 0, 255)
    handle: Any = None
    doubtful: bool = False  # it is partly clipped away, or in a layer that may be switched off


def lightness(red: Any, green: Any, blue: Any, opacity: Any) -> Any:
    """Return how light a colour, or each of an array of them, would look on white paper, from 0 to 1."""
    return 1 - (1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255) * opacity / 255


class Layers(NamedTuple):
    """Where a file may use layers. PDFium does not tell which form belongs to one, and asking about a text costs."""

    in_content: bool
    on_forms: bool

    @classmethod
    def of(cls, data: bytes) -> "Layers":
        # A layer may be declared in a compressed object, but a form's dictionary is never compressed.
        return cls(b"/OCG" in data or b"/ObjStm" in data, bool(re.search(rb"/OC\s*[\d<]", data)))


def objects_of(page: Any) -> Iterator[Any]:
    return map(_OBJECT, repeat(page.raw), range(pdfium.FPDFPage_CountObjects(page.raw)))


def drawn_on(page: Any, layers: Layers) -> list[Drawn]:
    """Return all that the page and its annotations paint."""
    return [*_Walk(layers).over(objects_of(page), (), _EVERYWHERE, False), *_annotations(page)]


class _Walk:
    """A page may hold many thousands of objects, so buffers are shared and clips are measured once."""

    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self.floats, self.channels, self.flags = (ctypes.c_float * 4)(), (ctypes.c_uint * 4)(), (ctypes.c_int * 2)()
        self.to_floats, self.to_channels, self.to_flags = map(references, (self.floats, self.channels, self.flags))
        self.name, self.length = (ctypes.c_ushort * 4)(), ctypes.c_ulong()
        self.clips: dict[bytes, Box] = {}

    def over(self, things: Iterator[Any], matrices: tuple[Matrix, ...], clip: Box, layered: bool) -> Iterator[Drawn]:
        text, unpainted_text = Kind.TEXT, Kind.UNPAINTED_TEXT
        for thing in things:
            if not _BOUNDS(thing, *self.to_floats):
                continue
            box, kind = FOUR_FLOATS(self.floats), TYPE_OF(thing)
            if matrices:
                box = _mapped(box, matrices)
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                (a, b, c, d), (x0, y0, x1, y1) = self._clip(thing, matrices, clip), box
                cut = a > x0 or b > y0 or c < x1 or d < y1
                cut = cut and max(a - x0, b - y0, x1 - c, y1 - d) > 0.3 * min(x1 - x0, y1 - y0)
                colour, mode = self._colour(thing, False), _MODE(thing)
                unpainted = mode in _UNPAINTED or (mode == pdfium.FPDF_TEXTRENDERMODE_FILL and not colour[3])
                doubtful = cut or layered or (self.layers.in_content and self._is_layered(thing))
                yield Drawn(unpainted_text if unpainted else text, box, colour, thing, doubtful)
            elif kind == pdfium.FPDF_PAGEOBJ_PATH:
                yield from self._path(thing, box, matrices)
            elif kind == pdfium.FPDF_PAGEOBJ_FORM and len(matrices) < DEEPEST_FORM:
                pdfium.FPDFPageObj_GetMatrix(thing, matrix := pdfium.FS_MATRIX())
                count = pdfium.FPDFFormObj_CountObjects(thing)
                yield from self.over(
                    map(pdfium.FPDFFormObj_GetObject, [thing] * count, range(count)),
                    ((matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f), *matrices),
                    self._clip(thing, matrices, clip),
                    layered or self.layers.on_forms or self._is_layered(thing) or not self._colour(thing, False)[3],
                )
            elif kind in (pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_SHADING):
                yield Drawn(Kind.PICTURE, _shared(box, self._clip(thing, matrices, clip)))

    def _path(self, thing: Any, box: Box, matrices: tuple[Matrix, ...]) -> Iterator[Drawn]:
        _DRAW_MODE(thing, *self.to_flags)
        filled, stroked, segments = bool(self.flags[0]), bool(self.flags[1]), SEGMENTS_OF(thing)
        thin = min(box[2] - box[0], box[3] - box[1]) <= THICKEST_LINE
        if not thin and (2 if stroked else SEGMENTS_OF_A_BOX) < segments <= SEGMENTS_OF_A_GRID:
            yield from (Drawn(Kind.EDGE, edge) for edge in _straight_edges(thing, segments, matrices))
        if filled and not thin:
            yield Drawn(Kind.BOX if segments <= SEGMENTS_OF_A_BOX else Kind.SHAPE, box, self._colour(thing, False))
        elif segments <= (SEGMENTS_OF_A_BOX if thin else 2) and (filled or stroked):
            pdfium.FPDFPageObj_GetStrokeWidth(thing, width := ctypes.c_float())
            broad = not thin and width.value > THICKEST_LINE and min(box[2] - box[0], box[3] - box[1]) >= width.value
            yield Drawn(Kind.SHAPE if broad else Kind.LINE, box, self._colour(thing, stroked))

    def _colour(self, thing: Any, stroke: bool) -> Colour:
        known = (_STROKE if stroke else _FILL)(thing, *self.to_channels)
        return FOUR_INTS(self.channels) if known else (0, 0, 0, 255)

    def _is_layered(self, thing: Any) -> bool:
        for index in range(_MARKS(thing)):
            pdfium.FPDFPageObjMark_GetName(pdfium.FPDFPageObj_GetMark(thing, index), self.name, 8, self.length)
            if self.length.value == 6 and self.name[:2] == [*b"OC"]:
                return True
        return False

    def _clip(self, thing: Any, matrices: tuple[Matrix, ...], outer: Box) -> Box:
        clip = _CLIP(thing)
        for path in range(_CLIPS(clip)):
            key = bytes(_CLIP_SEGMENT(clip, path, 0))  # objects under one clip share its points
            if key not in self.clips:
                x, y, points = ctypes.c_float(), ctypes.c_float(), []
                for index in range(pdfium.FPDFClipPath_CountPathSegments(clip, path)):
                    pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
                    points.append((x.value, y.value))
                self.clips[key] = _mapped(_around(points), matrices) if points else _EVERYWHERE
            outer = self.clips[key] if outer is _EVERYWHERE else _shared(outer, self.clips[key])
        return outer


def _straight_edges(path: Any, segments: int, matrices: tuple[Matrix, ...]) -> list[Box]:
    """Return a path's level and upright pieces. One with a slanting line, such as a letter or a chart, has none."""
    pdfium.FPDFPageObj_GetMatrix(path, own := pdfium.FS_MATRIX())
    x, y, edges, curves = ctypes.c_float(), ctypes.c_float(), list[Box](), 0
    last = first = (0.0, 0.0)
    for index in range(segments):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        kind, point = pdfium.FPDFPathSegment_GetType(segment), (x.value, y.value)
        if kind == pdfium.FPDF_SEGMENT_MOVETO:
            first = point
        elif kind == pdfium.FPDF_SEGMENT_LINETO:
            edges.append(_around([last, point]))
        elif (curves := curves + 1) > ROUNDED_CORNERS:
            return []
        if pdfium.FPDFPathSegment_GetClose(segment):
            edges.append(_around([point, first]))
        last = point
    edges = [_mapped(edge, ((own.a, own.b, own.c, own.d, own.e, own.f), *matrices)) for edge in edges]
    return edges if all(min(c - a, d - b) <= THICKEST_LINE for a, b, c, d in edges) else []


def _annotations(page: Any) -> Iterator[Drawn]:
    rect, quad = pdfium.FS_RECTF(), pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        kind, shown = pdfium.FPDFAnnot_GetSubtype(annotation), []
        pdfium.FPDFAnnot_GetRect(annotation, rect)
        whole = _around([(rect.left, rect.bottom), (rect.right, rect.top)])
        if kind in _COVERING:
            shown = [Drawn(Kind.SHAPE, whole)]
        elif kind == pdfium.FPDF_ANNOT_STRIKEOUT:
            boxes = [
                _around([(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)])
                for number in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation))
                if pdfium.FPDFAnnot_GetAttachmentPoints(annotation, number, quad)
            ]
            shown = [Drawn(Kind.LINE, (a, (b + d) / 2, c, (b + d) / 2)) for a, b, c, d in boxes or [whole]]
        hidden = pdfium.FPDFAnnot_GetFlags(annotation) & pdfium.FPDF_ANNOT_FLAG_HIDDEN
        pdfium.FPDFPage_CloseAnnot(annotation)
        yield from [] if hidden else shown


def _mapped(box: Box, matrices: tuple[Matrix, ...]) -> Box:
    for a, b, c, d, e, f in matrices:
        if not (b or c) and a > 0 < d:  # most forms are only moved and scaled
            box = (a * box[0] + e, d * box[1] + f, a * box[2] + e, d * box[3] + f)
        else:
            box = _around([(a * x + c * y + e, b * x + d * y + f) for x in box[::2] for y in box[1::2]])
    return box


def _around(points: list[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _shared(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
