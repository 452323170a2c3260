"""Tell a file's format by its content. The name only settles what content leaves open."""

import csv
import io
import json
import re
import zipfile
from collections import Counter
from typing import Literal

from documents.decoding import decode
from documents.errors import Unreadable
from documents.options import Limits

Media = Literal["pdf", "image", "docx", "xlsx", "html", "markdown", "csv", "email", "chat", "docling", "text"]

_IMAGES = (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"GIF87a", b"GIF89a")
_MAIL_HEADER = re.compile(r"^(from|to|subject|date|received|mime-version|message-id|content-type):", re.I | re.M)
_HTML = re.compile(r"<(!doctype html|html|head|body|div|p|table|h[1-6]|ul|section|meta|span|form|dl)[\s>]", re.I)
_MARKDOWN = re.compile(r"^(#{1,6} \S|```|\|? ?:?-{3,}:? ?\|)|\*\*[^*\n]+\*\*|\]\(\S+\)", re.M)


def sniff(data: bytes, name: str, limits: Limits) -> Media:
    """Raises Unreadable for an empty, damaged or unsupported file."""
    if not data:
        raise Unreadable("empty", "The file is empty.")
    if data.startswith(_IMAGES) or (data[:4] == b"RIFF" and data[8:12] == b"WEBP"):
        return "image"
    if data.startswith(b"PK\x03\x04"):
        return _sniff_zip(data, limits)
    if data.lstrip().startswith(b"%PDF-") or re.search(rb"%PDF-\d\.\d\s+(%|\d+ \d+ obj)", data[:1024]):
        return "pdf"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("password_required", "Password required: the Office file is encrypted.")
        raise Unreadable("unsupported", "Old Office files (.doc, .xls, .msg) are unsupported; save as DOCX or XLSX.")
    text = decode(data)
    if text is None or text.startswith("{\\rtf"):
        raise Unreadable("unsupported", "The file's format is unsupported.")
    if not text.strip():
        raise Unreadable("empty", "The file is empty: it holds only blank space.")
    return _sniff_text(text.lstrip(), name.lower())


def csv_delimiter(text: str) -> str | None:
    """The delimiter that gives most rows one width above one."""
    if declared := re.match(r"sep=(.)\n", text):
        return declared[1]
    best, best_score = None, (0.6, 0)
    for delimiter in "\t;,|":
        try:
            widths = [len(row) for row in csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter) if row]
        except csv.Error:
            continue
        for width, count in Counter(width for width in widths if width > 1).most_common(1):
            if (score := (round(count / len(widths), 1), width)) > best_score:
                best, best_score = delimiter, score
    return best


def _sniff_zip(data: bytes, limits: Limits) -> Media:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check_unpacked(sum(entry.file_size for entry in archive.infolist()))
            names = archive.namelist()
    except zipfile.BadZipFile:
        raise Unreadable("corrupt", "The file is truncated or corrupt: its ZIP container does not open.") from None
    if any(name.startswith("word/document") for name in names):
        return "docx"
    if "xl/workbook.xml" in names:
        return "xlsx"
    raise Unreadable("unsupported", "This ZIP container is unsupported: it is neither DOCX nor XLSX.")


def _sniff_text(text: str, name: str) -> Media:
    if text[0] in "{[" and (media := _sniff_json(text, name)):
        return media
    head = text[:20_000].split("\n\n", 1)[0]
    headers = {header.lower() for header in _MAIL_HEADER.findall(head)}
    technical = headers & {"received", "mime-version", "message-id", "content-type"}
    if len(headers) >= 2 and re.match(r"[\w-]+:|From ", head) and (technical or name.endswith(".eml")):
        return "email"
    if name.endswith((".md", ".markdown")) and not re.match(r"<(!doctype|html)", text, re.I):
        return "markdown"
    if (text[0] == "<" or name.endswith((".html", ".htm"))) and _HTML.search(text[:20_000]):
        return "html"
    if len(_MARKDOWN.findall(text[:20_000])) >= 2:
        return "markdown"
    delimiter = csv_delimiter(text)
    if name.endswith((".csv", ".tsv")):
        return "csv"
    # Prose puts a space after its commas; spreadsheets do not.
    if delimiter and text.count("\n") >= 2 and text.count(delimiter + " ") < text.count(delimiter) / 4:
        return "csv" if delimiter in head.split("\n")[0] and not re.search(r"\d,\d{3}\b.*:|:.*\d,\d", head) else "text"
    return "text"


def _sniff_json(text: str, name: str) -> Media | None:
    try:
        content = json.loads(text)
    except RecursionError:
        raise Unreadable("too_deeply_nested", "The JSON is nested too deeply to read.") from None
    except ValueError as error:
        if name.endswith(".json") or re.match(r'\[?\s*\{\s*"', text):
            raise Unreadable("corrupt", f"The JSON is truncated or corrupt: {error}.") from None
        return None
    return "docling" if docling_content(content) else "chat"


def docling_content(content: object) -> dict[str, object] | None:
    """A DoclingDocument, bare or inside the reply of docling-serve."""
    if not isinstance(content, dict):
        return None
    if content.get("schema_name") == "DoclingDocument":
        return content
    inner = content.get("document")
    return docling_content(inner.get("json_content")) if isinstance(inner, dict) else None
