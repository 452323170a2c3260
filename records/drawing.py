"""A record's evidence, drawn on the pictures of its pages."""

import io
from collections import defaultdict
from collections.abc import Callable, Collection

from PIL import Image, ImageDraw, ImageFont

from documents.raw import Box
from records.record import Record

ACCEPTED, UNSURE = "#1a7f37", "#d1600a"
GAP = 12  # pixels between pages
PictureOf = Callable[[int, str], bytes | None]  # by a page's number and its attachment's name


def drawn(record: Record, picture_of: PictureOf, fields: Collection[str] = ()) -> Image.Image:
    """Return the cited pages, one below the other, with each piece of evidence boxed and each field named once a page.

    Raises ValueError for a field that the record lacks, and where no evidence is on a page.
    """
    names = [fields] if isinstance(fields, str) else list(fields or record.fields)
    if unknown := [name for name in names if name not in record.fields]:
        raise ValueError(f"The record has no field '{unknown[0]}'.")
    pages: defaultdict[tuple[str, int], dict[str, list[Box]]] = defaultdict(dict)
    for name in names:
        result = record.fields[name]
        for piece in (*result.evidence, *(piece for item in result.items for piece in item.evidence)):
            if piece.page and piece.box:
                pages[piece.part, piece.page].setdefault(name, []).append(piece.box)
    pictures = [
        _marked(picture, record, boxes)
        for (part, page), boxes in sorted(pages.items())
        if (picture := picture_of(page, part))
    ]
    if not pictures:
        raise ValueError("None of this evidence is on a page that has a picture. `chars` gives its place in the text.")
    size = max(one.width for one in pictures), sum(one.height + GAP for one in pictures) - GAP
    sheet, top = Image.new("RGB", size, "grey"), 0
    for one in pictures:
        sheet.paste(one, (0, top))
        top += one.height + GAP
    return sheet


def _marked(picture: bytes, record: Record, boxes: dict[str, list[Box]]) -> Image.Image:
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(max(10, image.height // 120))
    for name, own in boxes.items():
        colour = ACCEPTED if record.fields[name].accepted else UNSURE
        corners = [[edge * side for edge, side in zip(box, image.size * 2, strict=True)] for box in dict.fromkeys(own)]
        for one in corners:
            pen.rectangle(one, fill=colour + "28", outline=colour, width=2)
        pen.text(tuple(corners[0][:2]), name, colour, font, anchor="ld", stroke_width=2, stroke_fill="white")  # type: ignore[arg-type]
    return image
