"""A page as a picture, from a file that has already been parsed within the limits."""

import io
import threading

from documents.options import Limits, ReadOptions
from documents.pieces import CONTAINERS, parts_of
from documents.reader import File, media_of

LONGEST_SIDE = 1_800
_UNLIMITED = ReadOptions(limits=Limits(unpacked_megabytes=2**30, text_megabytes=2**30))
_LOCK = threading.Lock()  # PDFium is not thread-safe


def page_jpeg(data: bytes, number: int, part: str = "") -> bytes | None:
    """Return a page's picture, or None for a format that has none. `part` names an attachment."""
    import pypdfium2 as pdfium

    from documents.readers.images import on_white, open_image

    file = File(data, "message.eml" if part else "", _UNLIMITED)
    media = media_of(file)
    if media in CONTAINERS:
        for inner in parts_of(file, media):
            if inner.name and f"{part}/".startswith(f"{inner.name}/"):
                return page_jpeg(inner.data, number, part[len(inner.name) + 1 :])
    if media == "pdf":
        with _LOCK:
            pdf = pdfium.PdfDocument(data)
            pdf.init_forms()
            page = pdf[number - 1]
            picture = page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
            pdf.close()
    elif media == "image":
        frames = open_image(data)
        if frames.format == "TIFF":
            frames.seek(number - 1)
        picture = on_white(frames).convert("RGB")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    else:
        return None
    picture.save(buffer := io.BytesIO(), "JPEG", quality=80)
    return buffer.getvalue()
