"""PDF: words from the text layer, and OCR for each page whose text layer is absent or lies."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import pypdfium2 as pdfium

from documents.cache import cached_pages
from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.raw import Affine, Box, RawPage
from documents.reader import File
from documents.readers import text_layer
from documents.readers.mail import Part, named_apart
from documents.readers.ocr import Pixels, read_pixels
from documents.readers.pdf_docling import DoclingWords
from documents.readers.pdf_forms import form_words, refuse_xfa
from documents.readers.pdf_graphics import LARGEST_LOGO, Graphic, graphics_on
from documents.readers.pdf_marks import lift_overlays, struck_words, with_marks_raised
from documents.readers.pdf_objects import Drawn, Kind, Layers, drawn_on, lightness
from documents.readers.pdf_pdfium import displayed, to_display
from documents.readers.pdf_suspects import suspects_among
from documents.readers.pdf_visibility import hide_unseen, seen_words
from documents.readers.pdf_words import upright_page
from documents.readers.rulings import drawn_rulings
from documents.readers.scripts import is_in_other_script

OCR_SCALE = 200 / 72
GLANCE_SCALE = 1.25
LONGEST_SIDE = 3_400
SMALLEST_SCAN = 1_000  # pixels, on an image's shorter side
PAGES_BEFORE_REOPENING = 100  # both parsers keep what they have decoded until they are closed
PALE = (0.55, 0.98)  # the lightness of a watermark; white text stands on something dark
FAINT = 0.75  # a lighter line cancels nothing


def read_pdf(file: File) -> Iterator[RawPage]:
    modelled: dict[int | None, RawPage] | None = None
    for page in _pages(file.data, file.options):
        if (models := file.options.layout_models) and page.source == "text":
            from documents.readers.docling_formats import read_with_layout_models

            if modelled is None:
                modelled = {page.number: page for page in read_with_layout_models(file.data, models)}
            page = modelled.get(page.number, page)
        yield page
    if file.options.pages is None:
        for part in named_apart(_embedded_data(file)):
            yield from file.read_part(part.name, part.data)


def _embedded_data(file: File) -> Iterator[Part]:
    """The XML and JSON files that a PDF carries. Other attachments are documents of their own, and stay unread."""
    pdf, size = pdfium.PdfDocument(file.data), 0
    try:
        for attachment in map(pdf.get_attachment, range(pdf.count_attachments())):
            if (name := attachment.get_name()).lower().endswith((".xml", ".json")):
                try:
                    data = bytes(attachment.get_data())
                except pdfium.PdfiumError:
                    file.unread.append(f"{name}: The embedded file is corrupt.")
                    continue
                file.options.limits.check_unpacked(size := size + len(data))
                yield Part(name, data)
    finally:
        pdf.close()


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
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise Unreadable("password_required", "Password required: the PDF is encrypted.") from None
            raise Unreadable("corrupt", "The PDF is truncated or corrupt.") from None
        self.pdf.init_forms()
        refuse_xfa(self.pdf)
        self.layers = Layers.of(data)
        self.mended: dict[str, str] = {}
        self.logos: set[Graphic] = set()
        self.docling = DoclingWords(data)

    def read_page(self, number: int) -> RawPage:
        shown = self.pdf[number - 1]
        try:
            drawn, (width, height) = drawn_on(shown, self.layers), shown.get_size()
            graphics = set(graphics_on(shown, self.options.limits))
            suspects, is_scan = suspects_among(drawn, width * height)
            unseen, by_docling = hide_unseen(shown, suspects), self.options.pdf_reader == "docling"
            printed = seen_words(shown, unseen, lambda: self.docling.words(number), by_docling)
            page = upright_page(number, width, height, printed)
            page = self._checked(shown, page, number, graphics)
            if page.source != "ocr" and not is_scan:  # a scan's layer has no true sizes, and its lines are pixels
                _read_marks(page, drawn, to_display(shown))
                page.rulings = drawn_rulings(drawn, to_display(shown), page.frame)
            page.words += form_words(self.pdf, shown, page.frame)
            return page
        finally:
            shown.close()

    def _checked(self, shown: Any, page: RawPage, number: int, graphics: set[Graphic]) -> RawPage:
        """Against the pixels, where the page draws anything that could be text outside its text layer."""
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
            scanned = read_pixels(sharp(), number, self.options)
            if not (scanned.unread and is_in_other_script(" ".join(word.text for word in page.words))):
                return scanned
            page.unread, unread = scanned.unread if unread else "", []  # the layer is better than noise
        if unread or text_layer.has_broken_words(page):
            text_layer.mend(page, sharp(), unread, self.mended, threads)
        return page


def _read_marks(page: RawPage, drawn: list[Drawn], affine: Affine) -> None:
    shades = {colour: lightness(*colour) for colour in {one.colour for one in drawn}}

    def boxes(kind: Kind, low: float, high: float) -> list[Box]:
        found = (one.box for one in drawn if one.kind is kind and low <= shades[one.colour] < high)
        return [page.frame.upright_box(displayed(box, affine)) for box in found]

    lift_overlays(page, boxes(Kind.TEXT, *PALE))
    struck = struck_words(page.words, boxes(Kind.LINE, -1, FAINT))
    page.words = with_marks_raised([word for word in page.words if word not in struck] if struck else page.words)


def _render(shown: Any, scale: float) -> Pixels:
    """Without form fields and annotations, which are read as data."""
    scale = min(scale, LONGEST_SIDE / max(shown.get_size()))
    bitmap = shown.render(scale=scale, grayscale=True, may_draw_forms=False, draw_annots=False)
    pixels: Pixels = bitmap.to_numpy().copy()
    return pixels.reshape(pixels.shape[:2])
