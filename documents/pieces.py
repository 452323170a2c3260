"""Takes a file apart in the parsing process: into its attachments, or into ranges of its pages."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from pydantic import BaseModel

from documents.decoding import decode
from documents.errors import Unreadable
from documents.formats import IMAGE
from documents.layout.build import build_document
from documents.model import Document
from documents.options import ReadOptions
from documents.reader import File, media_of, read_file
from documents.readers.mail import Part, named_apart

CONTAINERS = {"email": "mail:mail_parts", "msg": "containers:msg_parts", "zip": "containers:zip_parts"}
LARGEST_LOGO = 200_000  # bytes
_BODY_NAMES = {"text": "message.txt", "html": "message.html"}


class Task(BaseModel):
    """What the parsing process is asked for. With neither key, it is the whole document."""

    attachments: bool = False
    ranges: list[tuple[int, int]] = []


class Attachment(NamedTuple):
    name: str  # with the names of the messages and archives that hold it
    data: bytes
    is_body: bool = False


def page_count(document: Document) -> int:
    """Return how many pages can be cut apart. A container's pages are its attachments'."""
    return 0 if document.media in CONTAINERS else sum(page.number is not None for page in document.pages)


def parts_of(file: File, media: str) -> Iterator[Part]:
    """Yield what a container holds directly."""
    return named_apart(resolve_name(f"documents.readers.{CONTAINERS[media]}")(file))


def attachments_in(file: File, depth: int = 1) -> Iterator[Attachment]:
    """Yield the files and the message bodies in a container, and in the containers within it."""
    file.options.limits.check_nesting(depth)
    for part in parts_of(file, media_of(file)):
        inner = File(part.data, part.name, file.options, charset=part.charset, parent=file)
        try:
            is_container = bool(part.name) and media_of(inner) in CONTAINERS
            nested = list(attachments_in(inner, depth + 1)) if is_container else None
        except Unreadable:  # it goes on as it is, to fail with its cause in a record of its own
            nested = None
        if nested is not None and not (any(one.is_body for one in nested) and all(map(_is_inline, nested))):
            yield from (one._replace(name=f"{part.name}/{one.name}") for one in nested)
        elif part.data.strip():
            yield Attachment(part.name or _BODY_NAMES[part.media], _self_describing(part), not part.name)


def parse_ranges(
    data: bytes, name: str, options: ReadOptions, ranges: Sequence[tuple[int, int]], on_page: Callable[[], None]
) -> Iterator[bytes]:
    """Yield each range's document as JSON. It is laid out alone, so no table or running header spans two."""
    wanted = min(first for first, _ in ranges), max(last for _, last in ranges)
    file = File(data, name, options.model_copy(update={"pages": wanted}))
    media, pages = read_file(file)
    read, unread = {}, {}
    for page in pages:
        read[page.number], unread[page.number] = page, file.unread[:]
        file.unread.clear()
        on_page()
    for first, last in ranges:
        numbers = [number for number in range(first, last + 1) if number in read]
        document = build_document(media, (read[number] for number in numbers))
        document.unread = [cause for number in numbers for cause in unread[number]]
        on_page()
        yield document.to_json() if document.text.strip() else b""


def packed(files: Iterable[Attachment]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for number, one in enumerate(files):
            entry = zipfile.ZipInfo(f"{number}{'.body' * one.is_body}")
            entry.comment = one.name[-1000:].encode(errors="replace")
            archive.writestr(entry, one.data)
    return buffer.getvalue()


def unpacked(data: bytes) -> list[Attachment]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    return [
        Attachment(entry.comment.decode(), archive.read(entry), entry.filename.endswith(".body"))
        for entry in archive.infolist()
    ]


def _is_inline(one: Attachment) -> bool:
    """A message that holds nothing else is itself the attachment."""
    return one.is_body or (len(one.data) <= LARGEST_LOGO and IMAGE.recognises(File(one.data, one.name)))


def _self_describing(part: Part) -> bytes:
    """A charset that only the container states would be lost, so such text becomes UTF-8 with a byte order mark."""
    text = decode(part.data, part.charset) if part.charset else None
    return part.data if text is None or text == decode(part.data) else text.encode("utf-8-sig", errors="replace")
