"""Find the text of a PDF page that nobody sees: covered, in the colour behind it, clipped away or in a hidden layer.

The pixels decide. A text is hidden when the page looks the same without it, so no fill, clip or blend mode has to be
understood, and a word that leaves any mark stays.
"""

import ctypes
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap

from documents.raw import Box
from documents.readers.pdf_pdfium import OWNER_OF, displayed, plain_words, to_display
from documents.readers.pdf_suspects import Array, Suspect, overlapping
from documents.readers.pdf_words import Printed
from documents.typography import FAINTEST

SCALE = 1.5
LONGEST_SIDE = 2_400
FAINTEST_PRINT = 40  # the contrast of a picture where it shows a word
DEEPEST_PILE = 4  # of texts on one another, each of which costs a rendering
_NEEDS_ITS_OWN_FONT = re.compile(r"(?![\u0000-\u024f])\w")


class Run(NamedTuple):
    """Characters of one text object, between two spaces."""

    owner: bytes
    text: str
    box: Box  # around the glyphs, in the page's own space


def hide_unseen(page: Any, suspects: list[Suspect]) -> list[Run]:
    """Return the runs that do not show, and switch off the text objects that have no others."""
    if not suspects:
        return []
    runs = _runs(page, {bytes(one.text.handle) for one in suspects})
    suspects = [one for one in suspects if bytes(one.text.handle) in runs and _can_be_drawn(one, runs)]

    if not suspects:
        return []
    view = _View(page, [run.box for one in suspects for run in runs[bytes(one.text.handle)]])
    part = view.part
    unseen: list[Run] = []
    whole = view.without([])
    for pile in _apart(suspects):
        without = view.without([one.text.handle for one in pile])
        for one in pile:
            own = runs[bytes(one.text.handle)]
            unseen += [r for r in own if np.abs(part(whole, r) - part(without, r)).max(initial=0) < FAINTEST]
    layers = {bytes(one.text.handle) for one in suspects if one.may_be_layer} & {run.owner for run in unseen}
    if layers:
        bare = view.without([one.raw for one in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])])
        unseen = [run for run in unseen if run.owner not in layers or not _shows_print(part(bare, run))]
    counts = Counter(run.owner for run in unseen)
    for one in suspects:
        if (count := counts[owner := bytes(one.text.handle)]) == len(runs[owner]):
            pdfium.FPDFPageObj_SetIsActive(one.text.handle, False)
        elif count:  # PDFium would take a like character, printed in the same place, for a repetition and drop it
            pdfium.FPDFPageObj_Transform(one.text.handle, 1, 0, 0, 1, 0, 0.12 * (one.text.box[3] - one.text.box[1]))
    return unseen


def seen_words(
    page: Any, unseen: list[Run], by_docling: Callable[[], list[Printed]], prefer_docling: bool
) -> list[Printed]:
    """Return the page's words without the unseen runs, from PDFium where it can read them and else from Docling."""
    boxes: dict[bytes, list[Box]] = {}
    for run in unseen:
        boxes.setdefault(run.owner, []).append(run.box)
    if not prefer_docling and (plain := plain_words(page, boxes)) is not None:
        return plain
    if not (words := by_docling()) or not unseen:
        return words
    # Docling mixes hidden words with those printed over them, so PDFium reads those places after all.
    hidden = [displayed(run.box, affine) for affine in [to_display(page)] for run in unseen]
    mixed = _touching(words, hidden)
    patches = _touching(plain_words(page, boxes, at_best=True) or [], hidden + [word.box for word in mixed])
    gone = {*mixed, *_touching(words, [word.box for word in patches])}
    return [word for word in words if word not in gone] + patches


def _touching(words: list[Printed], boxes: list[Box]) -> list[Printed]:
    others = np.array(boxes).reshape(-1, 4)
    return [word for word in words if overlapping(np.array([word.box]), others, 0.3).any()]


def _runs(page: Any, owners: set[bytes]) -> dict[bytes, list[Run]]:
    layer, edges = page.get_textpage(), [ctypes.c_double() for _ in range(4)]
    runs: dict[bytes, list[Run]] = {}
    last, handle = b"", layer.raw
    for index in range(layer.count_chars()):
        owner = bytes(OWNER_OF(handle, index))
        character = chr(min(pdfium.FPDFText_GetUnicode(layer.raw, index), 0x10FFFF)) if owner in owners else " "
        if character.isspace():
            last = b""
            continue
        pdfium.FPDFText_GetCharBox(layer.raw, index, *edges)
        left, right, bottom, top = (edge.value for edge in edges)
        if owner == last:
            _, text, (a, b, c, d) = runs[owner].pop()
            character, left, bottom, right, top = (
                text + character,
                min(a, left),
                min(b, bottom),
                max(c, right),
                max(d, top),
            )
        runs.setdefault(last := owner, []).append(Run(owner, character, (left, bottom, right, top)))
    layer.close()
    return runs


def _can_be_drawn(suspect: Suspect, runs: dict[bytes, list[Run]]) -> bool:
    """A font that this machine lacks leaves no mark here, though it does on the reader's screen."""
    handle = suspect.text.handle
    if suspect.may_be_layer or pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(handle)) == 1:
        return True
    return not any(_NEEDS_ITS_OWN_FONT.search(run.text) for run in runs[bytes(handle)])


def _apart(suspects: list[Suspect]) -> list[list[Suspect]]:
    """Group them so that none lies on another of its group, whose mark would be taken for its own."""
    boxes, depths = np.array([one.text.box for one in suspects]), np.zeros(len(suspects), int)
    for index in range(1, len(suspects)):
        taken = set(depths[:index][overlapping(boxes[index : index + 1], boxes[:index], 0.3)[0]].tolist())
        depths[index] = next((depth for depth in range(DEEPEST_PILE) if depth not in taken), 0)
    return [[suspects[index] for index in np.flatnonzero(depths == depth)] for depth in np.unique(depths)]


def _shows_print(pixels: Array) -> bool:
    return bool(pixels.size) and int(np.ptp(pixels, axis=(0, 1)).max()) >= FAINTEST_PRINT


class _View:
    """Renders the band of the page that holds some boxes, which is often a small part of it."""

    def __init__(self, page: Any, boxes: list[Box]) -> None:
        self.page, self.affine = page, to_display(page)
        scale = min(SCALE, LONGEST_SIDE / max(page.get_size()))
        self.width, self.height = (max(1, round(side * scale)) for side in page.get_size())
        edges = [edge for box in boxes for edge in displayed(box, self.affine)[1::2]]
        self.top, bottom = (min(self.height, max(0, int(edge * self.height))) for edge in (min(edges), max(edges)))
        self.rows = bottom - self.top + 1

    def without(self, handles: list[Any]) -> Array:
        bitmap = PdfBitmap.new_native(self.width, self.rows, pdfium.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, self.width, self.rows)
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, False)
        pdfium.FPDF_RenderPageBitmap(bitmap, self.page, 0, -self.top, self.width, self.height, 0, pdfium.FPDF_ANNOT)
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, True)
        return np.array(bitmap.to_numpy())

    def part(self, pixels: Array, run: Run) -> Array:
        left, top, right, bottom = displayed(run.box, self.affine)
        first, last = (int(edge * self.height) - self.top for edge in (top, bottom))
        columns = slice(max(0, int(left * self.width)), max(0, int(right * self.width) + 1))
        return pixels[max(0, first) : max(0, last + 1), columns].astype(np.int16)
