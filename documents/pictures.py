"""A page as a picture, from a file that has already been parsed within the limits."""

import io
import threading

from documents.options import Limits
from documents.readers.mail import split_mail
from documents.sniff import sniff

LONGEST_SIDE = 1_800
_UNLIMITED = Limits(unpacked_megabytes=2**30)
_LOCK = threading.Lock()  # PDFium is not thread-safe


def page_jpeg(data: bytes, number: int, part: str = "") -> bytes | None:
    """None for a format that has no pictures of its own. `part` names an e-mail's attachment."""
    import pypdfium2 as pdfium
    from PIL import Image

    from documents.readers.images import on_white

    media = sniff(data, "message.eml" if part else "", _UNLIMITED)
    if media == "email":
        for inner in (one for one in split_mail(data)[1] if one.name and f"{part}/".startswith(f"{one.name}/")):
            return page_jpeg(inner.data, number, part[len(inner.name) + 1 :])
    if media == "pdf":
        with _LOCK:
            pdf = pdfium.PdfDocument(data)
            pdf.init_forms()
            page = pdf[number - 1]
            picture = page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
            pdf.close()
    elif media == "image":
        Image.MAX_IMAGE_PIXELS = None
        frames = Image.open(io.BytesIO(data))
        frames.seek(number - 1)
        picture = on_white(frames).convert("RGB")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    else:
        return None
    picture.save(buffer := io.BytesIO(), "JPEG", quality=80)
    return buffer.getvalue()
