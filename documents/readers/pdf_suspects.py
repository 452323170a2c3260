"""Which texts of a PDF page might not show. It costs little, and spares most pages a rendering."""

from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from documents.readers.pdf_objects import Drawn, Kind, lightness

PALEST_INK = 0.9  # lighter text needs something dark behind it
NEAREST_COLOUR = 32  # of 255, between a text and the fill behind it
LEAST_COVERED = 0.5  # of a text's height
SMALLEST_SCAN = 0.06  # of the page
_CHUNK = 512  # texts compared at once, which bounds the memory
Array = NDArray[Any]


class Suspect(NamedTuple):
    text: Drawn
    may_be_layer: bool  # it may be the OCR of a picture, which counts although it is not painted


def suspects_among(drawn: list[Drawn], page_area: float) -> tuple[list[Suspect], bool]:
    """Return the texts that need a look at the pixels, and whether the page is a scan with a text layer."""
    if not drawn:
        return [], False
    kinds, boxes, colours, handles, doubtful = zip(*drawn, strict=True)
    page = _Page(np.array(kinds, object), _rows_of_four(boxes), _rows_of_four(colours), page_area)
    texts = np.flatnonzero([handle is not None for handle in handles])
    if not texts.size:
        return [], False
    facts = np.hstack([page.around(texts[start : start + _CHUNK]) for start in range(0, len(texts), _CHUNK)])
    covered, under_scan, on_picture, on_patch, on_its_colour, on_dark = facts
    layer = (page.kinds[texts] == Kind.UNPAINTED_TEXT) | under_scan
    widths = page.boxes[texts, 2] - page.boxes[texts, 0]
    is_scan = bool(widths[layer & on_picture].sum() > widths.sum() / 2)
    pale = (page.lightness[texts] > PALEST_INK) & (~on_dark | (page.colours[texts, 3] < 255))
    painted_doubt = np.array(doubtful)[texts] | covered | on_its_colour | pale
    doubt = np.where(layer, ~(on_picture & is_scan) | on_patch, painted_doubt)
    return [Suspect(drawn[texts[index]], bool(layer[index])) for index in np.flatnonzero(doubt)], is_scan


def overlapping(boxes: Array, others: Array, share: float) -> Array:
    """Return, for each pair, whether the other box takes this share of the height of some part of the box."""
    left, bottom, right, top = boxes.T[:, :, None]
    least = share * np.minimum(right - left, top - bottom)  # whichever way the text runs
    across = np.minimum(right, others[:, 2]) - np.maximum(left, others[:, 0])
    down = np.minimum(top, others[:, 3]) - np.maximum(bottom, others[:, 1])
    return np.asarray((across > least) & (down > least))


class _Page:
    def __init__(self, kinds: Array, boxes: Array, colours: Array, area: float) -> None:
        self.kinds, self.boxes, self.colours, self.lightness = kinds, boxes, colours, lightness(*colours.T)
        self.paints = np.flatnonzero((kinds == Kind.BOX) | (kinds == Kind.SHAPE) | (kinds == Kind.PICTURE))
        self.picture = kinds == Kind.PICTURE
        self.scan = self.picture & ((boxes[:, 2:] - boxes[:, :2]).prod(axis=1) > SMALLEST_SCAN * area)
        self.patch = ~self.picture & (self.picture.cumsum() > 0)  # a fill that was painted over a picture
        self.dark = (kinds == Kind.BOX) & (self.lightness < 0.8)

    def around(self, texts: Array) -> Array:
        """Return a row for each fact about what lies under and over a text, with a column for each text."""
        rows, columns = np.nonzero(overlapping(self.boxes[texts], self.boxes[self.paints], LEAST_COVERED))
        text, paint = texts[rows], self.paints[columns]
        later, margins = paint > text, self.boxes[text] - self.boxes[paint]
        inside = (margins[:, :2] >= 0).all(axis=1) & (margins[:, 2:] <= 0).all(axis=1)
        alike = (np.abs(self.colours[text, :3] - self.colours[paint, :3]) < NEAREST_COLOUR).all(axis=1)
        picture = self.picture[paint]
        tests = (
            later,
            later & self.scan[paint],
            picture,
            self.patch[paint],
            alike & ~picture,
            inside & self.dark[paint],
        )
        return np.array([np.bincount(rows[test], minlength=len(texts)) > 0 for test in tests])


def _rows_of_four(rows: tuple[tuple[float, ...], ...]) -> Array:
    return np.fromiter(chain.from_iterable(rows), float).reshape(-1, 4)
