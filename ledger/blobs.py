"""Large things, stored under the hash of their content in a folder, an S3 bucket or any place that fsspec can reach."""

import gzip
import hashlib
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any, cast

LAYOUT = "v1"
_NAME = re.compile(r"[0-9a-f]{64}(\.d/[0-9a-f]{64})?")


class BlobMissing(LookupError):
    pass


class Blobs:
    """What is made from a document is stored `of` its hash, so that all of it can be erased together."""

    def __init__(self, url: str) -> None:
        self._remote: Any = None
        root = os.path.expanduser(url.removeprefix("file://"))  # noqa: PTH111
        if "://" in root:
            import fsspec

            self._remote, root = fsspec.core.url_to_fs(url, use_listings_cache=False)
        self._root = f"{root.rstrip('/')}/{LAYOUT}"

    def put(self, data: bytes, of: str = "") -> str:
        name = (f"{of}.d/" if of else "") + hashlib.sha256(data).hexdigest()
        path = self._path(name)
        if self._remote:
            with _faults_as_passing():
                self._remote.pipe_file(path, data)
            return name
        try:
            os.utime(path)  # it is wanted again, so pruning must see it as new
        except (FileNotFoundError, PermissionError):
            _write_durably(Path(path), data)
        return name

    def get(self, name: str) -> bytes:
        path = self._path(name)
        try:
            with _faults_as_passing():
                return bytes(self._remote.cat_file(path)) if self._remote else Path(path).read_bytes()
        except FileNotFoundError:
            raise BlobMissing(f"The blob store holds no {name}. Do all workers share FIELDLORE_BLOBS?") from None

    def put_json(self, data: bytes | str, of: str = "") -> str:
        return self.put(gzip.compress(data.encode() if isinstance(data, str) else data, 1, mtime=0), of)

    def get_json(self, name: str) -> bytes:
        try:
            return gzip.decompress(self.get(name))
        except gzip.BadGzipFile:  # an OSError, which would be waited out for ever
            raise BlobMissing(f"The blob {name} holds no stage's output.") from None

    def erase(self, name: str) -> None:
        """With everything that was stored `of` it."""
        path = self._path(name)
        with _faults_as_passing():
            if self._remote:
                for found in [*self._remote.find(f"{path}.d"), path]:
                    with suppress(FileNotFoundError):
                        self._remote.rm_file(found)
                return
            for file in Path(path).parent.glob(f"{Path(path).name}*"):  # also the drafts that a crash left
                with suppress(FileNotFoundError):
                    shutil.rmtree(file) if file.is_dir() else file.unlink()

    def made_of_each(self) -> Iterator[tuple[str, list[str]]]:
        """Each hash that anything is stored `of`, with the names of those blobs."""
        for start in range(256):
            with _faults_as_passing():
                paths = self._files.find(f"{self._root}/{start:02x}")
            names = filter(_NAME.fullmatch, sorted("/".join(path.split("/")[-2:]) for path in paths))
            yield from ((sha256, list(made)) for sha256, made in groupby(names, lambda name: name[:64]))

    def written(self, name: str) -> datetime:
        """When it was last put."""
        try:
            with _faults_as_passing():
                return cast(datetime, self._files.modified(self._path(name)))
        except FileNotFoundError:
            raise BlobMissing(f"The blob store holds no {name}.") from None

    def remove(self, name: str) -> None:
        with _faults_as_passing(), suppress(FileNotFoundError):
            self._files.rm_file(self._path(name))

    @property
    def _files(self) -> Any:
        import fsspec

        return self._remote or fsspec.filesystem("file")

    def _path(self, name: str) -> str:
        if not _NAME.fullmatch(name):
            raise BlobMissing("A blob's name is a SHA-256 in hexadecimal.")
        return f"{self._root}/{name[:2]}/{name}"


def is_packed(content: bytes) -> bool:
    """Whether `put_json` wrote it."""
    return content.startswith(b"\x1f\x8b")


def _write_durably(path: Path, data: bytes) -> None:
    """A reader never sees half a blob, and none is lost with the power once an offset says that it is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{uuid.uuid4().hex}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _faults_as_passing() -> Iterator[None]:
    """Each storage library has errors of its own, and their messages may hold credentials."""
    try:
        yield
    except OSError:
        raise
    except Exception as error:
        raise ConnectionError(f"The blob store did not answer ({type(error).__name__}).") from None
