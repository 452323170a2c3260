"""PDF: words from the text layer, and OCR for each page whose text layer is absent or lies."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import pypdfium2 as pdfium

from documents.cache import cached_pages
from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.raw import RawPage
from documents.reader import File
from documents.readers import text_layer
from documents.readers.ocr import Pixels, read_pixels
from documents.readers.pdf_docling import DoclingWords
from documents.readers.pdf_forms import form_words
from documents.readers.pdf_graphics import LARGEST_LOGO, Graphic, graphics_on
from documents.readers.pdf_pdfium import plain_words
from documents.readers.pdf_words import upright_page

OCR_SCALE = 200 / 72
GLANCE_SCALE = 1.25
LONGEST_SIDE = 3_400
SMALLEST_SCAN = 1_000  # pixels, on an image's shorter side
PAGES_BEFORE_REOPENING = 100  # both parsers keep what they have decoded until they are closed


def read_pdf(file: File) -> Iterator[RawPage]:
    modelled: dict[int | None, RawPage] | None = None
    for page in _pages(file.data, file.options):
        if (models := file.options.layout_models) and page.source == "text":
            from documents.readers.docling_formats import read_with_layout_models

            if modelled is None:
                modelled = {page.number: page for page in read_with_layout_models(file.data, models)}
            page = modelled.get(page.number, page)
        yield page


def _pages(data: bytes, options: ReadOptions) -> Iterator[RawPage]:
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
        self.logos: set[Graphic] = set()
        self.docling = DoclingWords(data)

    def read_page(self, number: int) -> RawPage:
        shown = self.pdf[number - 1]
        try:
            printed = plain_words(shown) if self.options.pdf_reader == "pdfium" else None
            width, height = shown.get_size()
            page = upright_page(number, width, height, self.docling.words(number) if printed is None else printed)
            page = self._checked(shown, page, number)
            page.words += form_words(self.pdf, shown, page.frame)
            return page
        finally:
            shown.close()

    def _checked(self, shown: Any, page: RawPage, number: int) -> RawPage:
        """Against the pixels, where the page draws anything that could be text outside its text layer."""
        graphics = set(graphics_on(shown, self.options.limits))
        regions = (
            [one.box for one in graphics - self.logos if one.may_be_text] if page.words else [(0.0, 0.0, 1.0, 1.0)]
        )
        self.logos |= {one for one in graphics if one.area < LARGEST_LOGO}  # read on their first page only
        may_be_scan = any(min(one.pixels) >= SMALLEST_SCAN and one.area > 0.4 and one.may_be_text for one in graphics)
        unread = text_layer.unread_ink(page, _render(shown, GLANCE_SCALE), regions) if regions else []
        sharp, threads = cache(lambda: _render(shown, OCR_SCALE)), self.options.threads
        if text_layer.is_useless(page, unread) or (
            may_be_scan and text_layer.disagrees_with_pixels(page, sharp(), threads)
        ):
            if not self.options.allow_ocr:
                raise NeedsOcr
            return read_pixels(sharp(), number, threads)
        if unread or text_layer.has_broken_words(page):
            text_layer.mend(page, sharp(), unread, self.mended, threads)
        return page


def _render(shown: Any, scale: float) -> Pixels:
    """Without form fields and annotations, which are read as data."""
    scale = min(scale, LONGEST_SIDE / max(shown.get_size()))
    bitmap = shown.render(scale=scale, grayscale=True, may_draw_forms=False, draw_annots=False)
    pixels: Pixels = bitmap.to_numpy().copy()
    return pixels.reshape(pixels.shape[:2])
