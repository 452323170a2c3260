"""Pictures: JPEG, PNG, HEIC, WebP, GIF and every page of a TIFF."""

import io
import math
from collections.abc import Iterator

import numpy as np
from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from documents.cache import cached_pages
from documents.errors import NeedsOcr, Unreadable
from documents.raw import RawPage
from documents.reader import File
from documents.readers.ocr import read_pixels

MOST_PIXELS_READ = 9_000_000


def open_image(data: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # the configured limit applies instead, before any decoding
    register_heif_opener()
    return Image.open(io.BytesIO(data))


def read_image(file: File) -> Iterator[RawPage]:
    data, options = file.data, file.options

    def read(number: int) -> RawPage:
        image.seek(number - 1)
        options.limits.check_pixels(*image.size)
        if not options.allow_ocr:
            raise NeedsOcr
        return read_pixels(np.asarray(_grey(image)), number, options)

    try:
        image = open_image(data)
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        yield from cached_pages(data, count, read, options)
    except (OSError, SyntaxError, EOFError) as error:
        if getattr(error, "errno", None):  # the machine's fault, such as a full disk
            raise
        raise Unreadable("corrupt", "The image is truncated or corrupt.") from None


def on_white(image: Image.Image) -> Image.Image:
    """As a viewer displays it."""
    shown = ImageOps.exif_transpose(image)
    if shown.mode.startswith(("I", "F")):
        values = np.asarray(shown, float)
        shown = Image.fromarray((values * 255 / max(1.0, values.max())).astype(np.uint8))
    if shown.has_transparency_data:
        shown = Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown.convert("RGBA"))
    return shown


def _grey(image: Image.Image) -> Image.Image:
    shown = on_white(image).convert("L")
    scale = math.sqrt(MOST_PIXELS_READ / (shown.width * shown.height))
    return ImageOps.scale(shown, scale) if scale < 1 else shown
