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
from documents.readers.chat import is_chat
from documents.readers.delimited import is_csv
from documents.readers.json_data import is_docling, is_json
from documents.readers.unsupported import streams_in

_IMAGE = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|II\*\x00|MM\x00\*|GIF8[79]a|RIFF....WEBP|\0...ftyp(hei[cxms]|hev[cx]|m[is]f1|avif)",
    re.S,
)
_XML_ROOT = re.compile(
    r"(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>\s*)*+<([^\W\d][\w:.-]*)[\s/>]", re.S
)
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
    return bool(_IMAGE.match(file.data))


def _holds(prefix: str) -> Callable[[File], bool]:
    return lambda file: bool(file.archive and any(name.startswith(prefix) for name in file.archive.namelist()))


def _is_opendocument(kind: str) -> Callable[[File], bool]:
    def test(file: File) -> bool:
        stated = file.archive.read("mimetype") if file.archive and "mimetype" in file.archive.namelist() else b""
        return stated.startswith(f"application/vnd.oasis.opendocument.{kind}".encode())

    return test


def _is_xml(file: File) -> bool:
    """It has a root that is not HTML's, and either says that it is XML or ends with that root."""
    root = _XML_ROOT.match(file.head)
    if not root or root[1].lower() == "html":
        return False
    if file.head.startswith("<?xml") or _named(file, ".xml"):
        return True
    return not _is_html(file) and file.text.rstrip().endswith(f"</{root[1]}>")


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
    if _named(file, ".csv", ".tsv"):  # an export's remarks look like headings
        return False
    return bool(file.head) and (_named(file, ".md", ".markdown") or len(_MARKDOWN.findall(file.head[:20_000])) >= 2)


def _named(file: File, *endings: str) -> bool:
    return file.name.lower().endswith(endings)


# Formats with a signature.
IMAGE = BuiltIn(91, _is_image, "images:read_image")
PDF = BuiltIn(90, _is_pdf, "pdf:read_pdf")
RTF = BuiltIn(90, lambda file: re.match(rb"(\xef\xbb\xbf)?\s*{\\rtf", file.data), "rtf:read_rtf")
DOCX = BuiltIn(80, _holds("word/document"), "docling_formats:read_docx")
PPTX = BuiltIn(80, _holds("ppt/presentation.xml"), "docling_formats:read_pptx")
XLSX = BuiltIn(80, _holds("xl/workbook.xml"), "sheets.xlsx:read_xlsx")
XLSB = BuiltIn(80, _holds("xl/workbook.bin"), "sheets.xlsb:read_xlsb")
ODT = BuiltIn(80, _is_opendocument("text"), "docling_formats:read_odt")
ODP = BuiltIn(80, _is_opendocument("presentation"), "docling_formats:read_odp")
ODS = BuiltIn(80, _is_opendocument("spreadsheet"), "sheets.ods:read_ods")
XLS = BuiltIn(80, lambda file: streams_in(file) & {"workbook", "book"}, "sheets.xls:read_xls")
MSG = BuiltIn(80, lambda file: "__properties_version1.0" in streams_in(file), "containers:read_msg")
ZIP = BuiltIn(70, lambda file: file.archive, "containers:read_zip")
UNSUPPORTED = BuiltIn(70, streams_in, "unsupported:refuse")

# Text, from the most particular to the least.
DOCLING = BuiltIn(52, is_docling, "docling_formats:read_docling_json")
CHAT = BuiltIn(51, is_chat, "chat:read_chat")
JSON = BuiltIn(50, is_json, "structured:read_json")
EMAIL = BuiltIn(40, _is_mail, "mail:read_mail")
XML = BuiltIn(35, _is_xml, "structured:read_xml")
HTML = BuiltIn(30, _is_html, "html:read_html")
MARKDOWN = BuiltIn(20, _is_markdown, "html:read_markdown")
CSV = BuiltIn(10, is_csv, "delimited:read_csv")
TEXT = BuiltIn(0, lambda file: file.head, "plain:read_text")
