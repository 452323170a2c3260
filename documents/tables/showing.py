"""Shows what the table finder saw: a table as plain data, and drawn on its page."""

import io
from typing import Any

from PIL import Image, ImageDraw

from documents.model import Document
from documents.raw import Box
from documents.tables.model import Role, Table

COLOURS = {
    Role.ITEM: "#1f6fe0",
    Role.CONTINUATION: "#8fb4e8",
    Role.SUBHEADING: "#9a3fd0",
    Role.SUBTOTAL: "#e08a00",
    Role.CARRIED: "#808080",
    Role.TOTAL: "#e08a00",
}
HEADER, RULING = "#12a150", "#e02020"


def as_data(document: Document, table: Table) -> dict[str, Any]:
    """Return a table as `fieldlore parse --tables --json` prints it."""
    rows = [
        {
            "role": row.role,
            "page": document.pages[row.page].number,
            "under": row.under.text if row.under else "",
            "cells": [row.cells[n].text if n in row.cells else "" for n in range(len(table.columns))],
        }
        for row in table.rows
    ]
    headers = [column.header for column in table.columns]
    return {"title": table.title, "part": document.pages[table.rows[0].page].part, "headers": headers, "rows": rows}


def drawn_on(picture: bytes, document: Document, page: int, tables: list[Table]) -> Image.Image:
    """Return a page's picture with its rulings, and with each header and cell boxed in the colour of its role."""
    image, frame = Image.open(io.BytesIO(picture)).convert("RGB"), document.pages[page].frame
    pen = ImageDraw.Draw(image, "RGBA")

    def box(upright: Box, colour: str, fill: str = "30") -> None:
        left, top, right, bottom = frame.displayed(upright)
        corners = left * image.width, top * image.height, right * image.width, bottom * image.height
        pen.rectangle(corners, fill=colour + fill, outline=colour, width=1)

    for ruling in document.pages[page].rulings:
        box(ruling, RULING)
    for table in tables:
        cells = [(head, HEADER) for head in table.heads if head]
        cells += [(cell, COLOURS[row.role]) for row in table.rows for cell in row.cells.values()]
        for cell, colour in cells:
            own = [
                document.box(*piece) for piece in cell.span if document.lines[document.line_at(piece[0])].page == page
            ]
            if own:
                lefts, tops, rights, bottoms = zip(*own, strict=True)
                box((min(lefts), min(tops), max(rights), max(bottoms)), colour)
        for row in (row for row in table.rows if row.page == page):
            box((row.box[0] - 2, row.box[1] - 1, row.box[2] + 2, row.box[3] + 1), COLOURS[row.role], "00")
    return image
