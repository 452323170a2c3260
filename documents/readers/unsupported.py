"""Formats that are known but not read, each refused with what to do."""

from typing import NoReturn

from documents.errors import Unreadable
from documents.reader import File


def refuse(file: File) -> NoReturn:
    if file.archive:
        raise Unreadable("unsupported", "This ZIP container is unsupported: it is neither DOCX nor XLSX.")
    if "EncryptedPackage".encode("utf-16-le") in file.data:
        raise Unreadable("password_required", "Password required: the Office file is encrypted.")
    raise Unreadable("unsupported", "Old Office files (.doc, .xls, .msg, .rtf) are unsupported; save as DOCX or XLSX.")
