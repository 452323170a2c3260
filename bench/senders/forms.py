"""Prints a document's blocks as plain text, HTML, a spreadsheet, a PDF or a scan."""

import html
import io
import random
import textwrap
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from itertools import accumulate, zip_longest

import numpy as np
import pypdfium2 as pdfium
from openpyxl import Workbook
from openpyxl.writer.excel import ExcelWriter
from PIL import Image, ImageFilter
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from bench.senders.composing import Block, Grid, Heading, PageBreak, Paragraph
from bench.senders.habits import Look

WRAP = 78
SCAN_DPI = 150
MADE = datetime(2031, 1, 1)  # in place of the clock, so that the bytes are the same every time


def as_text(blocks: list[Block], look: Look, rng: random.Random) -> bytes:
    def written(line: list[tuple[float, str]]) -> str:
        text = ""
        for start, cell in line:
            text = text.ljust(int(start)) + cell
        return text

    parts = (
        "-" * WRAP if isinstance(block, PageBreak) else "\n".join(map(written, _lines(block, len))) for block in blocks
    )
    return ("\n\n".join(parts) + "\n").encode()


def as_html(blocks: list[Block], look: Look, rng: random.Random) -> bytes:
    cell, row = ("<td>{}</td>", "<tr>{}</tr>") if look.tag == "table" else ("<span>{}</span> ", "<div>{}</div>")
    parts = []
    for block in blocks:
        if isinstance(block, Grid):
            texts = ([html.escape(text).replace("\n", "<br>") for text in cells] for cells in block.rows)
            parts += [
                f"<{look.tag}>",
                *(row.format("".join(map(cell.format, cells))) for cells in texts),
                f"</{look.tag}>",
            ]
        elif isinstance(block, PageBreak):
            parts.append("<hr>")
        else:
            parts.append("<{0}>{1}</{0}>".format("h2" if isinstance(block, Heading) else "p", html.escape(block.text)))
    return "\n".join(
        ['<!doctype html><html><head><meta charset="utf-8"></head><body>', *parts, "</body></html>"]
    ).encode()


def as_xlsx(blocks: list[Block], look: Look, rng: random.Random) -> bytes:
    book, saved, undated = Workbook(), io.BytesIO(), io.BytesIO()
    book.properties.created = book.properties.modified = MADE
    for block in blocks:
        if isinstance(block, PageBreak):
            book.create_sheet()
            continue
        for cells in [*(block.rows if isinstance(block, Grid) else [[block.text]]), []]:
            book.worksheets[-1].append([text or None for text in cells])
    ExcelWriter(book, zipfile.ZipFile(saved, "w")).save()
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()


def as_pdf(blocks: list[Block], look: Look, rng: random.Random) -> bytes:
    buffer, top = io.BytesIO(), A4[1] - look.margin - 20
    canvas, y, leading = Canvas(buffer, A4, invariant=True), top, look.size * 1.5
    for block in blocks:
        size = look.size + 4 * isinstance(block, Heading)
        lines = list(_lines(block, partial(stringWidth, fontName=look.font, fontSize=size)))
        widest = max((x + stringWidth(text, look.font, size) for line in lines for x, text in line), default=1)
        squeeze = min(1, (A4[0] - look.margin - 25) / widest)
        for line in lines:
            if y < look.margin:
                canvas.showPage()
                y = top
            canvas.setFont(look.font, size * squeeze)
            for x, text in line:
                canvas.drawString(look.margin + x * squeeze, y, text)
            y -= leading
        y = 0 if isinstance(block, PageBreak) else y - leading
    canvas.save()
    return buffer.getvalue()


def as_scan(blocks: list[Block], look: Look, rng: random.Random) -> bytes:
    """Return a PDF of pictures alone: each page shifted, skewed, blurred and speckled in its own way."""
    pages, buffer = [], io.BytesIO()
    for page in pdfium.PdfDocument(as_pdf(blocks, look, rng)):
        image = page.render(scale=SCAN_DPI / 72).to_pil().convert("L")
        shift = (rng.randint(-25, 25), rng.randint(-35, 35))
        image = image.rotate(rng.uniform(-1.2, 1.2), Image.Resampling.BICUBIC, translate=shift, fillcolor=255)
        pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.2, 0.7)))) * rng.uniform(0.85, 1)
        noise = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(3, 12), pixels.shape)
        pages.append(Image.fromarray(np.clip(pixels + noise, 0, 255).astype(np.uint8)))
    dates = {"creationDate": MADE.timetuple(), "modDate": MADE.timetuple()}
    pages[0].save(buffer, "PDF", save_all=True, append_images=pages[1:], resolution=SCAN_DPI, quality=55, **dates)
    return buffer.getvalue()


def _lines(block: Block, width_of: Callable[[str], float]) -> Iterator[list[tuple[float, str]]]:
    """Yield each line as its texts, with where they start. A column is as wide as its widest cell needs."""
    if isinstance(block, Heading | Paragraph):
        yield from ([(0, line)] for line in textwrap.wrap(block.text, WRAP, break_on_hyphens=False))
    elif isinstance(block, Grid):
        lines = [line for row in block.rows for line in zip_longest(*(cell.split("\n") for cell in row), fillvalue="")]
        columns = zip_longest(*lines, fillvalue="")
        widths = [max(width_of("n" * 14), *map(width_of, column)) + width_of("nnnn") for column in columns]
        for line in lines:
            yield [(x, text) for x, text in zip(accumulate(widths, initial=0), line, strict=False) if text]


FORMS = {
    "text": ("txt", as_text),
    "html": ("html", as_html),
    "xlsx": ("xlsx", as_xlsx),
    "pdf": ("pdf", as_pdf),
    "scan": ("scan.pdf", as_scan),
}
