"""An e-mail: its headers, its body and each attachment."""

from collections.abc import Iterator
from email import errors, message_from_bytes, policy
from email.message import Message
from typing import Any, NamedTuple

from documents.decoding import decode
from documents.errors import Unreadable
from documents.raw import Block

_SHOWN_HEADERS = ("Subject", "From", "To", "Cc", "Date")


class Part(NamedTuple):
    name: str  # empty for the body
    data: bytes
    is_html: bool = False


def split_mail(data: bytes) -> tuple[list[Block], list[Part]]:
    message = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)
    if any(isinstance(flaw, errors.CloseBoundaryNotFoundDefect) for part in message.walk() for flaw in part.defects):
        raise Unreadable("corrupt", "The e-mail is truncated: its last part does not end.")
    headers = [Block([f"{name}: {message[name]}"], opens_paragraph=False) for name in _SHOWN_HEADERS if message[name]]
    return headers, list(_parts(message))


def _parts(part: Any) -> Iterator[Part]:
    kind = part.get_content_type()
    if kind == "message/rfc822":
        inner: Message = part.get_payload(0)
        yield Part((part.get_filename() or "message").removesuffix(".eml") + ".eml", inner.as_bytes())
    elif kind == "multipart/alternative":
        choices = [list(_parts(choice)) for choice in part.iter_parts()]
        yield from next((parts for parts in reversed(choices) if any(p.data.strip() for p in parts)), [])
    elif part.is_multipart():
        for child in part.iter_parts():
            yield from _parts(child)
    elif "signature" not in kind:
        data, name = part.get_payload(decode=True) or b"", part.get_filename()
        if part.get_content_maintype() == "text" and (text := decode(data, part.get_content_charset())) is not None:
            data = text.encode()
        is_body = kind in ("text/plain", "text/html") and not name
        yield Part("" if is_body else name or "attachment", data, kind == "text/html")
