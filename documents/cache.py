"""Pages already read, by content hash and reader version. Past its bound, the cache drops the oldest."""

import gzip
import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from diskcache import Cache
from pydantic import TypeAdapter

from documents.options import MEGABYTE, ReadOptions
from documents.raw import RawPage

READER_VERSION = 3  # raise it when a reader would give other words for the same bytes
_JSON = TypeAdapter(RawPage)


def cached_pages(data: bytes, count: int, read: Callable[[int], RawPage], options: ReadOptions) -> Iterator[RawPage]:
    """Yield pages 1 to `count`, calling `read` for those that the cache lacks.

    Each page is stored as soon as it is read, so a reading that was cut off resumes where it stopped.
    """
    options.limits.check_pages(count)
    first, last = options.pages or (1, count)
    numbers = range(first, min(last, count) + 1)
    if options.cache is None:
        yield from map(read, numbers)
        return
    digest = hashlib.sha256(data).hexdigest()
    owner = options.cache_owner or digest
    with _open(options) as cache:
        for number in numbers:
            key = f"{owner}/{digest}/{READER_VERSION}-{options.pdf_reader}-{number}"
            page = None if options.refresh else _unpack(cache.get(key, b"", retry=True))
            if page is None or (page.unread and options.ocr_models):
                page = read(number)
                cache.set(key, gzip.compress(_JSON.dump_json(page), 1), tag=owner, retry=True)
            yield page


def cached_files(options: ReadOptions) -> set[str]:
    """Return the hashes of the files that have cached pages."""
    if not (options.cache and options.cache.exists()):
        return set()
    with _open(options) as cache:
        return {key.partition("/")[0] for key in cache.iterkeys()} | {old.name for old in options.cache.glob("?" * 64)}


def forget_pages(sha256: str, options: ReadOptions) -> None:
    """Remove the cached pages of a file and of its attachments."""
    if options.cache and options.cache.exists():
        shutil.rmtree(options.cache / sha256, ignore_errors=True)  # where reader version 1 kept them
        with _open(options) as cache:
            cache.evict(sha256, retry=True)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)


def _open(options: ReadOptions) -> Cache:
    # Every page is a file of its own, since a row that SQLite deletes stays on the disk.
    return Cache(options.cache, size_limit=options.cache_megabytes * MEGABYTE, disk_min_file_size=0, tag_index=True)


def _unpack(stored: bytes) -> RawPage | None:
    try:
        return _JSON.validate_json(gzip.decompress(stored))
    except (OSError, EOFError, ValueError):
        return None
