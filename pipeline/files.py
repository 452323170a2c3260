"""Files become submissions, with their bytes in the blob store."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from documents.errors import Unreadable
from pipeline.services import Services
from records.record import Failure
from records.submission import Submission


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for every file below it that is not hidden."""
    found = []
    for path in paths:
        below = sorted(file for file in path.rglob("*") if file.is_file()) if path.is_dir() else [path]
        found += [
            file for file in below if file == path or not any(part[0] == "." for part in file.relative_to(path).parts)
        ]
    return found


def from_bytes(services: Services, data: bytes, name: str, **details: Any) -> Submission:
    digest = services.blobs.put(data)
    return Submission(**{"document_id": digest, "name": name, "sha256": digest} | _given(details))


def from_file(services: Services, path: Path, **details: Any) -> Submission:
    """A file that is too large or cannot be opened is never read, and goes on with its refusal."""
    name = path.name.encode(errors="replace").decode()
    try:
        services.reading.limits.check_size(path.stat().st_size)
        data = path.read_bytes()
    except Unreadable as error:
        refusal = Failure(code=error.code, message=error.message)
    except OSError as error:
        refusal = Failure(code="unreachable", message=f"The file cannot be opened: {error.strerror}.")
    else:
        return from_bytes(services, data, **{"name": name} | _given(details))
    return refused(bytes(path.absolute()), **{"name": name} | _given(details), refusal=refusal)


def refused(source: bytes, name: str, refusal: Failure, **details: Any) -> Submission:
    """With no content to name it, it is named after where it was."""
    return Submission(
        **{"document_id": hashlib.sha256(source).hexdigest(), "name": name, "sha256": "", "refusal": refusal}
        | _given(details)
    )


def _given(details: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in details.items() if value is not None}
