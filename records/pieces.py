"""How a file is cut into documents: where each of its pages may start one, and what reviewers have said of that."""

import hashlib
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from pydantic import BaseModel

Pages = tuple[int, int]  # the first and the last, counted from 1
BOUNDARY_CHECK = "boundary"
SURE = 0.9  # a page is surely a first page from this chance on, and surely none up to its complement
LONGEST_STEM = 380  # characters of a file's id, so that its pieces' ids stay within the limit on ids


class Piece(BaseModel):
    """Where in a submitted file a document lies."""

    file_key: str
    file_id: str
    file_sha256: str
    source: str  # the hash of the bytes that hold its pages: an attachment's, or the file's
    attachment: str = ""
    pages: Pages | None = None  # None in a format without pages
    left_out: list[str] = []  # the file's attachments that are no documents


class Extent(BaseModel):
    """A reviewer's word that some pages are one whole document."""

    source: str
    pages: Pages


class Source(BaseModel):
    """The file itself, or one of its attachments."""

    sha256: str
    number: int = 0  # among the attachments, from 1
    name: str = ""
    chances: list[float] = []  # for each page, that it starts a document


class Survey(BaseModel):
    """What was made of a file before any review."""

    sources: list[Source] = []
    left_out: list[str] = []


class Segment(NamedTuple):
    source: Source
    pages: Pages | None
    unsure: list[int]  # the pages, in it or right after it, that may or may not start a document

    @property
    def is_whole(self) -> bool:
        """Whether it is all of its source."""
        return self.pages in (None, (1, len(self.source.chances)))

    @property
    def sha256(self) -> str:
        return self.source.sha256 if self.is_whole or not self.pages else range_hash(self.source.sha256, self.pages)

    def id_in(self, file_id: str) -> str:
        """Return its id, which follows from where it starts. A file that is one document keeps its own."""
        place = f"a{self.source.number}" if self.source.number else ""
        place += "" if self.is_whole or not self.pages else f"p{self.pages[0]}"
        stem = file_id if len(file_id) <= LONGEST_STEM else hashlib.sha256(file_id.encode()).hexdigest()
        return f"{stem}:{place}" if place else file_id


def range_hash(source: str, pages: Pages) -> str:
    """Return what stands for the content hash of some pages, which have no bytes of their own."""
    return hashlib.sha256(f"{source} {pages[0]}-{pages[1]}".encode()).hexdigest()


def segments_of(source: Source, said: Iterable[Extent]) -> list[Segment]:
    """Cut a source into documents. `said` comes oldest first, and a later word overrules an earlier."""
    if not (count := len(source.chances)):
        return [Segment(source, None, [])]
    chances = dict(enumerate(source.chances, 1))
    for first, last in (extent.pages for extent in said if extent.source == source.sha256):
        chances |= dict.fromkeys(range(first, last + 1), 0.0) | {first: 1.0, last + 1: 1.0}
    chances |= {1: 1.0, count + 1: 1.0}
    starts = [page for page in range(1, count + 2) if chances[page] >= 0.5]
    return [
        Segment(source, (first, end - 1), [page for page in range(first, end + 1) if 1 - SURE < chances[page] < SURE])
        for first, end in pairwise(starts)
    ]


def overlap(one: Pages | None, other: Pages | None) -> bool:
    return one is None or other is None or (one[0] <= other[1] and other[0] <= one[1])
