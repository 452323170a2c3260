"""Formats that are known but not read, each refused with what to do."""

import io
from typing import NoReturn

import olefile

from documents.errors import Unreadable
from documents.reader import File

_SAVE_AS = {"worddocument": ("Word (.doc)", "DOCX"), "powerpoint document": ("PowerPoint (.ppt)", "PPTX")}


def streams_in(file: File) -> set[str]:
    """Return the names at the top of an old Office file's container, in lower case. Other files have none."""
    if not file.data.startswith(olefile.MAGIC):
        return set()
    try:
        with olefile.OleFileIO(io.BytesIO(file.data)) as container:
            return {path[0].lower() for path in container.listdir()}
    except OSError:
        raise Unreadable("corrupt", "The Office file is truncated or corrupt: its container does not open.") from None


def refuse(file: File) -> NoReturn:
    streams = streams_in(file)
    if "encryptedpackage" in streams:
        raise Unreadable("password_required", "Password required: the Office file is encrypted.")
    for program, newer in (_SAVE_AS[name] for name in sorted(streams) if name in _SAVE_AS):
        raise Unreadable("unsupported", f"The old format of {program} is unsupported. Save the file as {newer} or PDF.")
    raise Unreadable("unsupported", "This kind of Office file is unsupported. Save it as DOCX, XLSX or PDF.")
