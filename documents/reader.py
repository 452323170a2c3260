"""The seam for formats: what a reader is given, what it must do, and how one is found for a file."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import entry_points
from typing import Protocol

from documents.decoding import decode
from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.raw import RawPage

GROUP = "fieldlore.readers"
HEAD_BYTES = 64_000
_DECLARED = re.compile(rb"""<(?:meta[^>]{1,200}charset|\?xml[^>]{1,200}encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_ENCODED = re.compile(rb"(?:[A-Za-z0-9+/=]{60,}+\s*+)++")
_STRETCH = 2_000  # bytes


class Reader(Protocol):
    """Reads one format. Register an object under the entry-point group `fieldlore.readers`.

    The entry point's name becomes the `media` of the documents that it reads. Its module is imported for every
    file, so it should import anything slow inside `read`. Both methods run in the sandbox, without a network.
    """

    @property
    def priority(self) -> int:
        """Readers are asked from the highest down. The built-in ones are below 100."""

    def recognises(self, file: "File") -> bool:
        """Return whether the file is of this format. Go by its content, since names often mislead."""

    def read(self, file: "File") -> Iterable[RawPage]:
        """Give the file's pages. Raise Unreadable with the cause; any other error counts as a corrupt file."""


@dataclass
class File:
    """A submitted file, or an attachment in one."""

    data: bytes
    name: str
    options: ReadOptions = field(default_factory=ReadOptions)
    unread: list[str] = field(default_factory=list)  # add a sentence for each part that is left out
    charset: str | None = None  # as the container states it
    parent: "File | None" = None
    unpacked: int = 0  # bytes, counted on the outermost file

    @cached_property
    def head(self) -> str:
        """The first 64 kB as text, without leading space. It is empty where they are no text."""
        return (decode(self.data[:HEAD_BYTES], self._charset) or "").lstrip()

    @cached_property
    def text(self) -> str:
        """The whole file as text. Raises Unreadable past the limit on text, which embedded pictures do not count to."""
        stretches = range(0, len(self.data), _STRETCH)
        written = sum(not _ENCODED.fullmatch(self.data, start, start + _STRETCH) for start in stretches)
        self.options.limits.check_text(min(len(self.data), written * _STRETCH))
        if (text := decode(self.data, self._charset)) is None:
            raise Unreadable("corrupt", "The file begins as text and goes on as something else.")
        return text

    @cached_property
    def archive(self) -> zipfile.ZipFile | None:
        """The file as a ZIP container, if it is one. Raises Unreadable where it is damaged or unpacks to too much."""
        if not self.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return None
        try:
            archive = zipfile.ZipFile(io.BytesIO(self.data))
        except zipfile.BadZipFile:
            raise Unreadable("corrupt", "The file is truncated or corrupt: its ZIP container does not open.") from None
        outermost = self._ancestry[-1]
        outermost.unpacked += sum(entry.file_size for entry in archive.infolist())
        self.options.limits.check_unpacked(outermost.unpacked)
        return archive

    def read_part(self, name: str, data: bytes, charset: str | None = None) -> Iterator[RawPage]:
        """Yield the pages of an attachment, in any format. One that cannot be read is noted in `unread`."""
        self.options.limits.check_nesting(len(self._ancestry))
        part = File(data, name, self.options, charset=charset, parent=self)
        try:
            for page in read_file(part)[1]:
                page.part = f"{name}/{page.part}" if page.part else name
                yield page
        except Unreadable as error:
            if error.code.startswith("too_"):
                raise
            if error.code not in ("empty", "no_text"):
                part.unread.append(error.message)
        self.unread += [f"{name}: {cause}" for cause in part.unread]

    @property
    def _ancestry(self) -> list["File"]:
        return [self, *self.parent._ancestry] if self.parent else [self]

    @property
    def _charset(self) -> str | None:
        declared = _DECLARED.search(self.data, 0, 4_000)
        return self.charset or (declared[1].decode() if declared and b"16" not in declared[1] else None)


def read_file(file: File) -> tuple[str, Iterator[RawPage]]:
    """Return the file's media and its pages, which are read as they are asked for."""
    media = media_of(file)

    def pages() -> Iterator[RawPage]:
        with _blamed_on(f"{media} file"):
            for page in readers()[media].read(file):
                if page.unread:
                    file.unread.append(page.unread)
                    page.unread = ""
                yield page

    return media, pages()


def media_of(file: File) -> str:
    """Return the name of the first reader that recognises the file. Raises Unreadable where none does."""
    for media, reader in readers().items():
        with _blamed_on("file"):
            if reader.recognises(file):
                return media
    if len(file.data) <= HEAD_BYTES and decode(file.data) is not None:
        raise Unreadable("empty", "The file is empty" + (": it holds only blank space." if file.data else "."))
    raise Unreadable("unsupported", "The file's format is unsupported.")


@cache
def readers() -> dict[str, Reader]:
    """Return the installed readers by name, in the order in which they are asked."""
    found: dict[str, Reader] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            loaded = entry.load()
            reader: Reader = loaded() if isinstance(loaded, type) else loaded
            found[entry.name] = max(reader, found.get(entry.name, reader), key=lambda one: one.priority)
        except Exception as error:  # the installation is at fault, so no file may be failed for it
            raise ImportError(f"The reader '{entry.name}' ({entry.value}) does not load: {error!r}") from error
    if not found:
        raise ImportError("No reader is registered. Install Fieldlore again, so that its entry points are.")
    return dict(sorted(found.items(), key=lambda item: -item[1].priority))


@contextmanager
def _blamed_on(what: str) -> Iterator[None]:
    try:
        yield
    except (Unreadable, NeedsOcr, MemoryError, OSError, ImportError):
        raise
    except RecursionError:
        raise Unreadable("too_deeply_nested", f"The {what} is nested too deeply to read.") from None
    except Exception as error:  # the libraries raise anything at all on a damaged file
        raise Unreadable("corrupt", f"The {what} is corrupt ({type(error).__name__}).") from error
