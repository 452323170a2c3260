"""A reference to a document is followed only under the roots that the operator listed."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit


class BadReference(ValueError):
    pass


def file_at(uri: str, roots: Sequence[str]) -> Path:
    """Links and `..` are resolved first, so that neither leads out of a root."""
    if not roots:
        raise BadReference("References are off: the operator has listed no FIELDLORE_ROOTS.")
    path = _local(uri).resolve()
    if not any(path.is_relative_to(_local(root).resolve()) for root in roots):
        raise BadReference("The reference is not under any of FIELDLORE_ROOTS.")
    if not path.is_file():
        raise BadReference("There is no file at the reference.")
    return path


def _local(uri: str) -> Path:
    parts = urlsplit(uri)
    if "\x00" in unquote(uri) or parts.scheme not in ("", "file") or parts.netloc not in ("", "localhost"):
        raise BadReference("A reference is a path or a file: URI.")
    return Path(unquote(parts.path) if parts.scheme else uri)
