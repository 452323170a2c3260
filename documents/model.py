"""A parsed document. Everything points into `text` by character ranges: start included, end excluded.

In `text` a space separates words, a tab separates cells and a newline separates lines, unless a
sentence merely wraps.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from itertools import islice, pairwise
from typing import Literal

from pydantic import TypeAdapter

from documents.packed import Words, from_batches, in_batches
from documents.raw import Box, Emphasis, Frame, Source, Word

FORMAT = 2  # of the JSON. Format 1 packs nothing, and still opens.
Range = tuple[int, int]
Span = tuple[Range, ...]


@dataclass(slots=True)
class Page:
    number: int | None
    source: Source
    frame: Frame
    part: str = ""
    rulings: list[Box] = field(default_factory=list)

    @property
    def is_scanned(self) -> bool:
        """Whether an OCR gave its words, or mended them."""
        return self.source in ("ocr", "mended")


@dataclass(slots=True)
class Cell:
    start: int
    end: int
    left: float
    right: float
    column: int | None = None


@dataclass(slots=True)
class Line:
    page: int  # an index into Document.pages
    top: float
    bottom: float
    size: float
    bold: bool
    cells: list[Cell]
    kind: Literal["text", "heading", "furniture"] = "text"
    section: int | None = None
    table: int | None = None
    row: int | None = None
    path: str = ""  # DOM ancestry
    repeat: tuple[str, int] | None = None  # a repeated group, and which of its members this is
    markup: int | None = None  # which of its page's tables the file itself says that it is in
    continues: bool = False  # and that it is a further line of the row above
    item: int = 0  # where the file says that it opens an item of a list, how deeply that list is nested

    @property
    def start(self) -> int:
        return self.cells[0].start

    @property
    def end(self) -> int:
        return self.cells[-1].end


@dataclass(slots=True)
class Section:
    title: str
    level: int
    line: int
    end_line: int
    parent: int | None


@dataclass(slots=True)
class Column:
    left: float
    right: float
    header: str = ""


@dataclass(slots=True)
class Row:
    lines: list[int]
    page: int | None
    label: str
    cells: dict[int, Span]
    under: str = ""  # the subheading that the row stands under
    subtotal: bool = False


@dataclass(slots=True)
class Table:
    columns: list[Column]
    header_lines: list[int]
    rows: list[Row]


@dataclass(slots=True)
class Group:
    label: Range
    value: Span
    relation: Literal["right", "below"]


@dataclass(slots=True)
class Link:
    start: int
    end: int
    target: str


@dataclass(slots=True)
class Mark:
    """Text that the file sets apart."""

    start: int
    end: int
    kind: Emphasis


@dataclass(slots=True)
class Document:
    media: str
    text: str
    pages: list[Page]
    words: Sequence[Word]
    word_starts: Sequence[int]
    lines: list[Line]
    line_starts: list[int] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # parts that could not be read, each with its cause
    links: list[Link] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    merged: dict[int, tuple[int, int]] = field(
        default_factory=dict
    )  # columns and rows that markup gives a cell, by its start
    format: int = FORMAT

    def line_at(self, position: int) -> int:
        return max(0, bisect_right(self.line_starts, position) - 1)

    def word_at(self, position: int) -> int:
        return max(0, bisect_right(self.word_starts, position) - 1)

    def text_of(self, part: Cell | Line) -> str:
        return self.text[part.start : part.end]

    def read(self, span: Span) -> str:
        return " ".join(" ".join(self.text[start:end] for start, end in span).split())

    def by_line(self, span: Span) -> list[Range]:
        """The same characters, as ranges that each lie on one line."""
        pieces = []
        for start, end in span:
            for line in self.lines[self.line_at(start) : self.line_at(end - 1) + 1]:
                if max(start, line.start) < min(end, line.end):
                    pieces.append((max(start, line.start), min(end, line.end)))
        return pieces

    def box(self, start: int, end: int) -> Box:
        """The upright box of a range on one line."""
        first, last = self.word_at(start), self.word_at(end - 1)
        words = self.words[first : last + 1]
        left, right = self._edge(first, start), self._edge(last, end)
        if any(after.left < word.left for word, after in pairwise(words)):  # text of both directions
            left, right = min(word.left for word in words), max(word.right for word in words)
        return left, min(word.top for word in words), right, max(word.bottom for word in words)

    def _edge(self, index: int, position: int) -> float:
        word = self.words[index]
        share = min(1.0, (position - self.word_starts[index]) / len(word.text))
        return word.left + (word.right - word.left) * share

    def headings_over(self, line: int) -> list[str]:
        """The titles of the sections that hold a line, innermost first."""
        titles, index = [], self.lines[line].section
        while index is not None:
            titles.append(self.sections[index].title)
            index = self.sections[index].parent
        return titles

    def to_json(self) -> bytes:
        words = self.words
        if not isinstance(words, Words):
            words = Words(self.text, zip(words, self.word_starts, strict=True))
        stored = _Stored(
            **{name: getattr(self, name) for name in _AS_THEY_ARE},
            words=[],
            word_starts=[],
            lines=[],
            tables=[Table(table.columns, table.header_lines, []) for table in self.tables],
            format=FORMAT,
            packed_words=words.pack(),
            packed_lines=in_batches(self.lines, _LINES),
            packed_groups=in_batches(self.groups, _GROUPS),
            packed_rows=in_batches([row for table in self.tables for row in table.rows], _ROWS),
            row_counts=[len(table.rows) for table in self.tables],
        )
        return _JSON.dump_json(stored, exclude_defaults=True)

    @staticmethod
    def from_json(data: bytes) -> "Document":
        stored = _JSON.validate_json(data)
        if stored.packed_words:
            words = Words.unpack(stored.text, stored.packed_words)
        else:
            words = Words(stored.text, zip(stored.words, stored.word_starts, strict=True))
        lines, rows = (
            [*stored.lines, *from_batches(stored.packed_lines, _LINES)],
            from_batches(stored.packed_rows, _ROWS),
        )
        for table, count in zip(stored.tables, stored.row_counts, strict=False):
            table.rows = list(islice(rows, count))
        return Document(
            **{name: getattr(stored, name) for name in _AS_THEY_ARE},
            words=words,
            word_starts=words.starts,
            lines=lines,
            line_starts=[line.start for line in lines],
            tables=stored.tables,
            groups=[*stored.groups, *from_batches(stored.packed_groups, _GROUPS)],
        )


@dataclass(slots=True)
class _Stored(Document):
    format: int = 0  # so that it is always written
    packed_words: list[str] = field(default_factory=list)
    packed_lines: list[str] = field(default_factory=list)
    packed_groups: list[str] = field(default_factory=list)
    packed_rows: list[str] = field(default_factory=list)  # of all the tables
    row_counts: list[int] = field(default_factory=list)


_PACKED = ("words", "word_starts", "lines", "line_starts", "tables", "groups", "format")
_AS_THEY_ARE = [one.name for one in fields(Document) if one.name not in _PACKED]
_JSON = TypeAdapter(_Stored)
_LINES, _ROWS, _GROUPS = TypeAdapter(list[Line]), TypeAdapter(list[Row]), TypeAdapter(list[Group])
