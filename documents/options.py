"""What a reading may cost, and how it is done."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, PositiveInt

from documents.errors import Unreadable

MEGABYTE = 1_000_000
PdfReader = Literal["pdfium", "docling"]


class Limits(BaseModel, frozen=True):
    megabytes: PositiveInt = 200
    pages: PositiveInt = 2_000
    megapixels: PositiveInt = 100
    unpacked_megabytes: PositiveInt = 500
    text_megabytes: PositiveInt = 40  # about 10,000 full pages
    nesting: PositiveInt = 5
    seconds: PositiveInt = 1_800
    page_seconds: PositiveInt = 180
    stage_seconds: PositiveInt = 600  # for each stage after parsing
    memory_megabytes: PositiveInt = 4_000

    def check_size(self, size: int) -> None:
        if size > self.megabytes * MEGABYTE:
            raise Unreadable("too_large", f"The file is {size / MEGABYTE:.1f} MB; the limit is {self.megabytes} MB.")

    def check_pages(self, count: int) -> None:
        if count > self.pages:
            raise Unreadable("too_many_pages", f"The file has {count} pages; the limit is {self.pages}.")

    def check_pixels(self, width: int, height: int) -> None:
        if width * height > self.megapixels * 1_000_000:
            message = f"An image is {width} by {height} pixels; the limit is {self.megapixels} megapixels."
            raise Unreadable("too_many_pixels", message)

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_megabytes * MEGABYTE:
            message = f"The file unpacks to {size / MEGABYTE:.0f} MB; the limit is {self.unpacked_megabytes} MB."
            raise Unreadable("too_large_unpacked", message)

    def check_text(self, size: int) -> None:
        if size > self.text_megabytes * MEGABYTE:
            raise Unreadable("too_much_text", f"The file holds more text than the limit of {self.text_megabytes} MB.")

    def check_nesting(self, depth: int) -> None:
        if depth > self.nesting:
            raise Unreadable("too_deeply_nested", f"Attachments are nested more than {self.nesting} deep.")


class ReadOptions(BaseModel, frozen=True):
    limits: Limits = Limits()
    cache: Path | None = None
    cache_megabytes: PositiveInt = 2_000
    cache_owner: str = ""  # the hash of the submitted file, whose erasure takes its attachments' pages along
    pdf_reader: PdfReader = "pdfium"
    layout_models: Path | None = None
    ocr_models: Path | None = None  # a folder of recognition models for other scripts
    allow_ocr: bool = True
    refresh: bool = False  # read cached pages again
    pages: tuple[int, int] | None = None  # read only these, from the first to the last
    threads: PositiveInt = 1
