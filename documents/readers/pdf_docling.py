"""A PDF page's text layer, by Docling's parser."""

import io
import math
import re
from functools import cached_property
from typing import Any

from documents.readers.pdf_words import BOLD, Printed
from documents.typography import RIGHT_TO_LEFT

_ARABIC_FIGURE = re.compile(r"[٠-٩۰-۹](?:[.,:/٫٬-]?[٠-٩۰-۹])+")
_MIRRORED = str.maketrans("()[]", ")(][")


class DoclingWords:
    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _parser(self) -> Any:
        from docling_parse.pdf_parser import ContentConfig, ContentLevel, DoclingPdfParser

        words_only = ContentConfig(
            char_cells_content_level=ContentLevel.COMPUTE,
            line_cells_content_level=ContentLevel.SKIP,
            shapes_content_level=ContentLevel.SKIP,
            bitmaps_content_level=ContentLevel.SKIP,
        )
        return DoclingPdfParser(loglevel="fatal").load(io.BytesIO(self._data), content_config=words_only)

    def words(self, number: int) -> list[Printed]:
        try:
            parsed = self._parser.get_page(number)
            self._parser.unload_pages((number, number + 1))
        except (RuntimeError, ValueError):  # PDFium displays the page, so OCR can still read it
            return []
        across, down = parsed.dimension.crop_bbox.width, parsed.dimension.crop_bbox.height
        found = []
        for cell in (cell for cell in parsed.word_cells if not cell.widget):
            r = cell.rect
            xs, ys = (r.r_x0, r.r_x1, r.r_x2, r.r_x3), (r.r_y0, r.r_y1, r.r_y2, r.r_y3)
            box = (min(xs) / across, 1 - max(ys) / down, max(xs) / across, 1 - min(ys) / down)
            angle = math.atan2(r.r_y0 - r.r_y1, r.r_x1 - r.r_x0)
            found.append(Printed(_logical(cell.text), box, angle, bool(BOLD.search(cell.font_name))))
        return found


def _logical(text: str) -> str:
    """Docling reverses a word that runs leftwards, but also Arabic digits, which do not, and leaves brackets as printed."""
    if text.isascii():
        return text
    text = _ARABIC_FIGURE.sub(lambda figure: figure[0][::-1], text)
    return text.translate(_MIRRORED) if RIGHT_TO_LEFT.search(text) and re.match(r"[)\]]|.*[(\[]\W?$", text) else text
