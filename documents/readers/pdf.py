"""PDF: words from Docling's parser, and OCR for each page whose text layer is absent or lies."""

import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

import pypdfium2 as pdfium

from documents.cache import cached_pages
from documents.decoding import clean
from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.raw import Frame, RawPage, Word, split_into_words
from documents.readers import text_layer
from documents.readers.ocr import Pixels, read_pixels
from documents.readers.pdf_forms import form_words

OCR_SCALE = 200 / 72
GLANCE_SCALE = 1.25
LONGEST_SIDE = 3_400
SMALLEST_SCAN = 1_000  # pixels, on an image's shorter side
PAGES_BEFORE_REOPENING = 100  # both parsers keep what they have decoded until they are closed
_BOLD = re.compile(r"bold|black|heavy|demi|cmbx", re.IGNORECASE)


def read_pdf(data: bytes, options: ReadOptions) -> Iterator[RawPage]:
    if b"%%EOF" not in data[-4096:] and not data.rstrip(b"\x00 \r\n").endswith(b"%%EOF"):
        raise Unreadable("corrupt", "The PDF is truncated: its end marker is missing.")
    reader = _Pdf(data, options)

    def read(number: int) -> RawPage:
        nonlocal reader
        if number % PAGES_BEFORE_REOPENING == 0:
            reader.pdf.close()
            reader = _Pdf(data, options)
        try:
            return reader.read_page(number)
        except pdfium.PdfiumError:
            raise Unreadable("corrupt", f"Page {number} of the PDF is corrupt.") from None

    try:
        yield from cached_pages(data, len(reader.pdf), read, options)
    finally:
        reader.pdf.close()


class _Pdf:
    def __init__(self, data: bytes, options: ReadOptions) -> None:
        self.data, self.options = data, options
        try:
            self.pdf = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if "password" in str(error).lower():
                raise Unreadable("password_required", "Password required: the PDF is encrypted.") from None
            raise Unreadable("corrupt", "The PDF is truncated or corrupt.") from None
        self.pdf.init_forms()
        self.mended: dict[str, str] = {}

    @cached_property
    def parser(self) -> Any:
        from docling_parse.pdf_parser import ContentConfig, ContentLevel, DoclingPdfParser

        words_only = ContentConfig(
            char_cells_content_level=ContentLevel.COMPUTE,
            line_cells_content_level=ContentLevel.SKIP,
            shapes_content_level=ContentLevel.SKIP,
            bitmaps_content_level=ContentLevel.SKIP,
        )
        return DoclingPdfParser(loglevel="fatal").load(io.BytesIO(self.data), content_config=words_only)

    def read_page(self, number: int) -> RawPage:
        shown = self.pdf[number - 1]
        try:
            sizes = [image.get_px_size() for image in shown.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
            for size in sizes:
                self.options.limits.check_pixels(*size)
            return self._read_shown(shown, number, any(min(size) >= SMALLEST_SCAN for size in sizes))
        finally:
            shown.close()

    def _read_shown(self, shown: Any, number: int, may_be_scan: bool) -> RawPage:
        page = self._text_layer(number, *shown.get_size())
        unread = text_layer.unread_ink(page, _render(shown, GLANCE_SCALE))
        sharp, threads = cache(lambda: _render(shown, OCR_SCALE)), self.options.threads
        if text_layer.is_useless(page, unread) or (
            may_be_scan and text_layer.disagrees_with_pixels(page, sharp(), threads)
        ):
            if not self.options.allow_ocr:
                raise NeedsOcr
            page = read_pixels(sharp(), number, threads)
        elif unread or text_layer.has_broken_words(page):
            text_layer.mend(page, sharp(), unread, self.mended, threads)
        page.words += form_words(self.pdf, shown, page.frame)
        return page

    def _text_layer(self, number: int, width: float, height: float) -> RawPage:
        try:
            parsed = self.parser.get_page(number)
            self.parser.unload_pages((number, number + 1))
        except (RuntimeError, ValueError):  # PDFium displays the page, so OCR can still read it
            return RawPage(number, "text", Frame.turned(width, height))
        across, down = parsed.dimension.crop_bbox.width, parsed.dimension.crop_bbox.height
        cells = []
        for cell in parsed.word_cells:
            rect = cell.rect
            corners = [(rect.r_x0, rect.r_y0), (rect.r_x1, rect.r_y1), (rect.r_x2, rect.r_y2), (rect.r_x3, rect.r_y3)]
            corners = [(x / across, 1 - y / down) for x, y in corners]
            on_page = all(-0.01 <= (corners[0][axis] + corners[2][axis]) / 2 <= 1.01 for axis in (0, 1))
            if on_page and not cell.widget and cell.text.strip():
                turn = round(math.atan2(rect.r_y0 - rect.r_y1, rect.r_x1 - rect.r_x0) / (math.pi / 8)) % 16
                cells.append((cell, corners, turn))
        turns = Counter(turn for _, _, turn in cells)
        usual = max((0, 4, 8, 12), key=lambda turn: turns[turn])
        page = RawPage(number, "text", Frame.turned(width, height, usual * math.pi / 8))
        for cell, corners, turn in cells:
            xs, ys = zip(*(page.frame.upright(x, y) for x, y in corners), strict=True)
            box = (round(min(xs), 2), round(min(ys), 2), round(max(xs), 2), round(max(ys), 2))
            text, bold = clean(cell.text), bool(_BOLD.search(cell.font_name))
            words = [Word(text, *box, bold)] if text.split() == [text] else split_into_words(text, box, bold)
            (page.words if turn == usual else page.sideways).extend(words)
        return page


def _render(shown: Any, scale: float) -> Pixels:
    """Without form fields and annotations, which are read as data."""
    scale = min(scale, LONGEST_SIDE / max(shown.get_size()))
    bitmap = shown.render(scale=scale, grayscale=True, may_draw_forms=False, draw_annots=False)
    pixels: Pixels = bitmap.to_numpy().copy()
    return pixels.reshape(pixels.shape[:2])
