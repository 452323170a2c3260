"""A page as a picture, from a file that has already been parsed within the limits."""

import io
import threading

LONGEST_SIDE = 1_400
_LOCK = threading.Lock()  # PDFium is not thread-safe


def page_jpeg(data: bytes, media: str, number: int) -> bytes | None:
    """None for a format that has no pictures of its own."""
    import pypdfium2 as pdfium
    from PIL import Image, ImageOps

    if media == "pdf":
        with _LOCK:
            pdf = pdfium.PdfDocument(data)
            pdf.init_forms()
            page = pdf[number - 1]
            picture = page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
            pdf.close()
    elif media == "image":
        frames = Image.open(io.BytesIO(data))
        frames.seek(number - 1)
        picture = ImageOps.exif_transpose(frames).convert("RGB")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    else:
        return None
    picture.save(buffer := io.BytesIO(), "JPEG", quality=80)
    return buffer.getvalue()
