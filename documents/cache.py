"""Pages already read, by content hash and reader version."""

import gzip
import hashlib
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from pydantic import TypeAdapter

from documents.options import ReadOptions
from documents.raw import RawPage

READER_VERSION = 1  # raise it when a reader would give other words for the same bytes
_JSON = TypeAdapter(RawPage)


def cached_pages(data: bytes, count: int, read: Callable[[int], RawPage], options: ReadOptions) -> Iterator[RawPage]:
    """Each page is stored as soon as it is read, so a reading that was cut off resumes where it stopped."""
    options.limits.check_pages(count)
    digest = hashlib.sha256(data).hexdigest()
    for number in range(1, count + 1):
        if options.cache is None:
            yield read(number)
            continue
        path = options.cache / digest / f"v{READER_VERSION}-{options.pdf_reader}-{number}.json.gz"
        page = None if options.refresh else _load(path)
        if page is None:
            page = read(number)
            write_atomically(path, gzip.compress(_JSON.dump_json(page), 1))
        yield page


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)


def _load(path: Path) -> RawPage | None:
    try:
        return _JSON.validate_json(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, ValueError):
        return None
