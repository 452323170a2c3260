"""The built-in readers, as `pyproject.toml` registers them, and how each tells its format.

Content decides, and the name only settles what content leaves open. A reader's code is imported when a file needs
it, since Docling and OpenCV each take seconds.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pkgutil import resolve_name

from documents.raw import RawPage
from documents.reader import File
from documents.readers.delimited import is_csv
from documents.readers.json_data import is_docling, is_json

_IMAGES = (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"GIF87a", b"GIF89a")
_MAIL_HEADER = re.compile(r"^(from|to|subject|date|received|mime-version|message-id|content-type):", re.I | re.M)
_HTML = re.compile(r"<(!doctype html|html|head|body|div|p|table|h[1-6]|ul|section|meta|span|form|dl)[\s>]", re.I)
_MARKDOWN = re.compile(r"^(#{1,6} \S|```|\|? ?:?-{3,}:? ?\|)|\*\*[^*\n]+\*\*|\]\(\S{1,500}\)", re.M)


@dataclass(frozen=True)
class BuiltIn:
    priority: int
    test: Callable[[File], object]
    function: str  # in documents.readers, as module:name

    def recognises(self, file: File) -> bool:
        return bool(self.test(file))

    def read(self, file: File) -> Iterable[RawPage]:
        pages: Iterable[RawPage] = resolve_name(f"documents.readers.{self.function}")(file)
        return pages


def _is_pdf(file: File) -> bool:
    opening = file.data[:1024]
    late = re.search(rb"%PDF-\d\.\d\s+(%|\d+ \d+ obj)", opening) and not opening.startswith(b"PK")
    return opening.lstrip().startswith(b"%PDF-") or bool(late)


def _is_image(file: File) -> bool:
    return file.data.startswith(_IMAGES) or (file.data[:4] == b"RIFF" and file.data[8:12] == b"WEBP")


def _holds(prefix: str) -> Callable[[File], bool]:
    return lambda file: bool(file.archive and any(name.startswith(prefix) for name in file.archive.namelist()))


def _is_mail(file: File) -> bool:
    head = file.head.split("\n\n", 1)[0]
    headers = {header.lower() for header in _MAIL_HEADER.findall(head)}
    technical = headers & {"received", "mime-version", "message-id", "content-type"}
    return len(headers) >= 2 and bool(re.match(r"[\w-]+:|From ", head) and (technical or _named(file, ".eml")))


def _is_html(file: File) -> bool:
    if _named(file, ".md", ".markdown") and not re.match(r"<(!doctype|html)", file.head, re.I):
        return False
    return (file.head.startswith("<") or _named(file, ".html", ".htm")) and bool(_HTML.search(file.head))


def _is_markdown(file: File) -> bool:
    return bool(file.head) and (_named(file, ".md", ".markdown") or len(_MARKDOWN.findall(file.head[:20_000])) >= 2)


def _named(file: File, *endings: str) -> bool:
    return file.name.lower().endswith(endings)


# Formats with a signature.
IMAGE = BuiltIn(91, _is_image, "images:read_image")
PDF = BuiltIn(90, _is_pdf, "pdf:read_pdf")
DOCX = BuiltIn(80, _holds("word/document"), "docling_formats:read_docx")
XLSX = BuiltIn(80, _holds("xl/workbook.xml"), "sheets:read_xlsx")
UNSUPPORTED = BuiltIn(
    70, lambda file: file.archive or file.data.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")), "unsupported:refuse"
)

# Text, from the most particular to the least.
DOCLING = BuiltIn(52, is_docling, "docling_formats:read_docling_json")
CHAT = BuiltIn(51, is_json, "chat:read_chat")
EMAIL = BuiltIn(40, _is_mail, "mail:read_mail")
HTML = BuiltIn(30, _is_html, "docling_formats:read_html")
MARKDOWN = BuiltIn(20, _is_markdown, "docling_formats:read_markdown")
CSV = BuiltIn(10, is_csv, "delimited:read_csv")
TEXT = BuiltIn(0, lambda file: file.head, "plain:read_text")
