"""An e-mail: its headers, its body and each attachment."""

import re
from collections.abc import Iterable, Iterator
from email import errors, message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from typing import Any, NamedTuple

from documents.decoding import clean, codec_for, decode
from documents.errors import Unreadable
from documents.raw import Block, RawPage
from documents.reader import File, readers

SHOWN_HEADERS = ("Subject", "From", "To", "Cc", "Date")
_BODIES = {"text/plain": "text", "text/html": "html"}
_ENCODED_WORD = re.compile(r"(?<==\?)[\w-]+(?=\?[bq]\?)", re.IGNORECASE)
_AS_TEXT = HeaderRegistry(use_default_map=False)  # the parsers of addresses and dates raise on malformed ones


class Part(NamedTuple):
    name: str  # empty for the body
    data: bytes
    charset: str | None = None
    media: str = "text"  # of a body


class _Lenient(policy.EmailPolicy):
    """Gives every header as the text that was written, and so never fails on one."""

    def header_fetch_parse(self, name: str, value: str) -> Any:
        written = decode(re.sub(r"[\r\n]", "", value).encode(errors="surrogateescape")) or ""
        if name.lower().startswith("content-"):
            return written
        return str(_AS_TEXT(name, _ENCODED_WORD.sub(lambda found: codec_for(found[0]) or found[0], written)))


def read_mail(file: File) -> Iterator[RawPage]:
    message = _parse(file)
    headers = {name: str(message[name] or "") for name in SHOWN_HEADERS}
    return read_message(file, headers, _parts(message))


def read_message(file: File, headers: dict[str, str], parts: Iterable[Part]) -> Iterator[RawPage]:
    """Yield a message's headers, then its body and its attachments, whichever format it was saved in."""
    lines = [f"{name}: {' '.join(clean(value).split())}" for name, value in headers.items() if value.strip()]
    yield RawPage(None, "flow", blocks=[Block([line], opens_paragraph=False) for line in lines])
    for part in named_apart(parts):
        if part.name:
            yield from file.read_part(part.name, part.data, part.charset)
        elif part.data.strip():
            yield from readers()[part.media].read(File(part.data, "", file.options, file.unread, part.charset, file))


def mail_parts(file: File) -> Iterator[Part]:
    return _parts(_parse(file))


def named_apart(parts: Iterable[Part]) -> Iterator[Part]:
    """Number the attachments that share a name, since evidence finds its page by that name."""
    seen: dict[str, int] = {}
    for part in parts:
        seen[part.name] = count = seen.get(part.name, 0) + 1
        yield part._replace(name=f"({count}) {part.name}") if part.name and count > 1 else part


def _parse(file: File) -> Any:
    data = file.data.removeprefix(b"\xef\xbb\xbf").lstrip()
    head, *rest = re.split(rb"(?<=\n)(?=\r?\n)", data, maxsplit=1)
    # A line that is no header would end the headers, and hide those after it that say how to read the body.
    head = re.sub(rb"\n(?=[^\s])(?![!-9;-~]+:)", b"\n ", head) if re.search(rb"(?i)\ncontent-t", head) else head
    message = message_from_bytes(b"".join([head, *rest]), policy=_Lenient())
    if any(isinstance(flaw, errors.CloseBoundaryNotFoundDefect) for part in message.walk() for flaw in part.defects):
        raise Unreadable("corrupt", "The e-mail is truncated: its last part does not end.")
    return message


def _parts(part: Any) -> Iterator[Part]:
    kind = part.get_content_type()
    name = str(_AS_TEXT("name", part.get_filename() or ""))
    if kind == "message/rfc822":
        inner = part.get_payload(0).as_bytes(policy=policy.compat32.clone(max_line_length=None))
        yield Part((name or "message").removesuffix(".eml") + ".eml", inner)
    elif kind == "multipart/alternative" and part.is_multipart():
        choices = [list(_parts(choice)) for choice in part.get_payload()]
        bodies = [parts for parts in choices if any(one.data.strip() and not one.name for one in parts)]
        yield from bodies[-1] if bodies else []
        yield from (one for parts in choices if parts not in bodies for one in parts)
    elif part.is_multipart():
        for child in part.get_payload():
            yield from _parts(child)
    elif "signature" not in kind:
        data, charset = part.get_payload(decode=True) or b"", part.get_content_charset()
        if kind == "text/plain" and str(part.get_param("format")).lower() == "flowed":
            deletes_space = str(part.get_param("delsp")).lower() == "yes"
            data, charset = _unflowed(decode(data, charset) or "", deletes_space).encode(), "utf-8"
        if kind in _BODIES and not name:
            yield Part("", data, charset, _BODIES[kind])
        else:
            yield Part(name or "attachment", data, charset)


def _unflowed(text: str, deletes_space: bool) -> str:
    """Join the lines that end in a space to those after them, within one depth of quotation (RFC 3676)."""
    pieces, open_depth = [], None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        line = line[depth:].removeprefix(" ")
        if depth != open_depth or line == "-- ":
            pieces.append("\n" + ">" * depth + " " * bool(depth))
        open_depth = depth if line.endswith(" ") and line != "-- " else None
        pieces.append(line[:-1] if deletes_space and open_depth is not None else line)
    return "".join(pieces)[1:]
