"""What Fieldlore's speed is set beside. Each takes a file's path and does its whole job."""

import logging
from functools import cache
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium

from documents.raw import Frame, RawPage, split_into_words


def pages_in(path: Path) -> int:
    return len(pdfium.PdfDocument(path))


def character_boxes(path: Path) -> None:
    for page in pdfium.PdfDocument(path):
        layer = page.get_textpage()
        for index in range(layer.count_chars()):
            layer.get_charbox(index)


@cache
def _converter() -> Any:
    """Docling's fastest setting that still gives each word's box: no model, and no page or picture images."""
    from docling.datamodel.base_models import InputFormat
    from docling.datamodel.pipeline_options import NativePdfPipelineOptions
    from docling.document_converter import DocumentConverter, NativePdfFormatOption
    from docling_core.types.doc.page import TextCellUnit

    bare = NativePdfPipelineOptions(
        text_cell_unit=TextCellUnit.WORD, generate_page_images=False, generate_picture_images=False, parser_threads=1
    )
    return DocumentConverter(format_options={InputFormat.PDF: NativePdfFormatOption(pipeline_options=bare)})


def docling(path: Path) -> None:
    _converter().convert(path)


@cache
def _templates() -> Any:
    from invoice2data.extract.loader import read_templates

    logging.getLogger("invoice2data").setLevel(logging.CRITICAL)
    return read_templates(str(Path(__file__).with_name("invoice2data")))


def invoice2data(path: Path) -> dict[str, Any]:
    from invoice2data import extract_data
    from invoice2data.input import pdfium as reader

    return extract_data(str(path), _templates(), reader) or {}


@cache
def _ocr() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical"})


def rapid_ocr(path: Path, number: int) -> RawPage:
    """One page, in the form that Fieldlore's layout takes, so that it can be scored too."""
    pixels = pdfium.PdfDocument(path)[number - 1].render(scale=200 / 72).to_numpy()
    found, page = _ocr()(pixels), RawPage(number, "ocr", Frame.turned(pixels.shape[1], pixels.shape[0]))
    for quad, text in zip(found.boxes, found.txts, strict=True) if getattr(found, "txts", None) else ():
        (left, top), (right, bottom) = quad.min(axis=0).tolist(), quad.max(axis=0).tolist()
        padding = (bottom - top) * 0.1  # which detection adds
        page.words += split_into_words(text, (left, top + padding, right, bottom - padding))
    return page
