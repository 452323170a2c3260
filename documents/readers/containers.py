"""Files that hold others: ZIP archives and Outlook's messages."""

import zipfile
import zlib
from collections.abc import Iterator
from email.utils import format_datetime
from typing import Any

from documents.errors import Unreadable
from documents.raw import RawPage
from documents.reader import File
from documents.readers.mail import Part, named_apart, read_message

_CLUTTER = ("thumbs.db", "desktop.ini")
_RECIPIENT_KIND, _RICH_TEXT_BODY, _SHORT_NAME = 0x0C15, 0x1009, 0x3704  # MAPI's properties
_ENCRYPTED = 1


def read_zip(file: File) -> Iterator[RawPage]:
    for part in named_apart(zip_parts(file)):
        yield from file.read_part(part.name, part.data)


def zip_parts(file: File) -> Iterator[Part]:
    """Yield the archive's files, without those that file managers add. Nothing is written to disk."""
    assert file.archive
    entries = [entry for entry in file.archive.infolist() if not entry.is_dir() and not _is_clutter(entry.filename)]
    if len(entries) > (most := file.options.limits.pages):
        raise Unreadable(
            "too_many_pages", f"The archive holds {len(entries)} files; the limit is {most}, as for pages."
        )
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise Unreadable("password_required", "Password required: the ZIP archive is encrypted.")
    for entry in entries:
        try:
            yield Part(entry.filename, file.archive.read(entry))
        except (zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError, OSError):
            file.unread.append(f"{entry.filename}: It is corrupt, or packed by a method that is unsupported.")


def read_msg(file: File) -> Iterator[RawPage]:
    message = _load(file)

    def recipients(kind: int) -> str:
        chosen = (one for one in message.recipients if (one.properties.int_prop_value(_RECIPIENT_KIND) or 1) == kind)
        return ", ".join(
            f"{one.name} <{one.email_address}>" if one.name not in ("", one.email_address) else one.email_address
            for one in chosen
        )

    headers = {"Subject": message.subject, "From": str(message.sender or ""), "To": recipients(1), "Cc": recipients(2)}
    headers["Date"] = format_datetime(message.sent_date) if message.sent_date else ""
    body = Part(
        "",
        (message.html_body or message.body or "").encode(errors="replace"),
        "utf-8",
        "html" if message.html_body else "text",
    )
    if not body.data and message.properties.binary_prop_value(_RICH_TEXT_BODY):
        file.unread.append("The message's body is stored only as compressed Rich Text. Save it as .eml.")
    return read_message(file, headers, [body, *_attachments(file, message)])


def msg_parts(file: File) -> Iterator[Part]:
    return _attachments(file, _load(file))


def _load(file: File) -> Any:
    from oxmsg import Message

    return Message.load(file.data)


def _attachments(file: File, message: Any) -> Iterator[Part]:
    for attachment in message.attachments:
        name = attachment.file_name or attachment.properties.str_prop_value(_SHORT_NAME) or "attachment"
        if (data := attachment.file_bytes) is None:
            file.unread.append(f"{name}: It is a link or an Outlook item. Save the message as .eml to have it read.")
        else:
            yield Part(name, data)


def _is_clutter(path: str) -> bool:
    names = [name for name in path.lower().split("/") if name not in (".", "..")]
    return any(name.startswith((".", "__macosx")) or name in _CLUTTER for name in names)
