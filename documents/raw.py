"""What a reader gives, before any layout."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from documents.decoding import clean

Box = tuple[float, float, float, float]
Affine = tuple[float, float, float, float, float, float]
Merged = Mapping[int, Sequence[tuple[int, int, int]]]  # by row, as `Block.merged` has them
Emphasis = Literal["code", "strong"]
Source = Literal["text", "mended", "ocr", "flow"]


class Word(NamedTuple):
    """Positions are in the page's upright frame: text runs left to right, and y grows downwards."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    bold: bool = False
    sureness: int = 100  # percent, as the OCR rated the word's line

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


@dataclass(slots=True)
class Block:
    """One line of a format without pages. A cell of a table keeps its column, so it may be empty."""

    cells: list[str]
    heading: int = 0
    furniture: bool = False
    table: int | None = None
    continues: bool = False
    offsets: list[int] | None = None  # where each cell starts, in characters, when spacing is the layout
    path: str = ""
    repeat: tuple[str, int] | None = None
    opens_paragraph: bool = True
    links: Sequence[tuple[str, str]] = ()  # each one's text and target
    marks: Sequence[tuple[str, Emphasis]] = ()  # the texts that are set apart, in their order
    item: int = 0  # where it opens an item of a list, how deeply that list is nested
    merged: Sequence[tuple[int, int, int]] = ()  # a table's merged cells: each one's column, its width and its height


@dataclass(slots=True)
class Frame:
    """A page's upright size, and the way back to fractions of the page as it is displayed."""

    width: float
    height: float
    to_display: Affine

    @classmethod
    def turned(cls, width: float, height: float, angle: float = 0.0) -> "Frame":
        """The frame of a page displayed at this size, whose text runs `angle` radians clockwise of level."""
        cos, sin = math.cos(angle), math.sin(angle)
        across, down = abs(width * cos) + abs(height * sin), abs(width * sin) + abs(height * cos)
        x = width / 2 - (across * cos - down * sin) / 2
        y = height / 2 - (across * sin + down * cos) / 2
        return cls(across, down, (cos / width, -sin / width, x / width, sin / height, cos / height, y / height))

    @property
    def displayed_aspect(self) -> float:
        a, b, _, d, e, _ = self.to_display
        return round(math.hypot(a, b) / math.hypot(d, e), 4)

    @property
    def is_mirrored(self) -> bool:
        a, b, _, d, e, _ = self.to_display
        return a * e < b * d

    def upright_box(self, box: Box) -> Box:
        return ordered(*self.upright(box[0], box[1]), *self.upright(box[2], box[3]))

    def upright(self, x: float, y: float) -> tuple[float, float]:
        """From fractions of the displayed page to the upright frame."""
        a, b, c, d, e, f = self.to_display
        determinant = a * e - b * d
        return (e * (x - c) - b * (y - f)) / determinant, (a * (y - f) - d * (x - c)) / determinant

    def displayed(self, box: Box) -> Box:
        a, b, c, d, e, f = self.to_display
        corners = [(x, y) for x in box[::2] for y in box[1::2]]
        xs = [min(1.0, max(0.0, a * x + b * y + c)) for x, y in corners]
        ys = [min(1.0, max(0.0, d * x + e * y + f)) for x, y in corners]
        return round(min(xs), 4), round(min(ys), 4), round(max(xs), 4), round(max(ys), 4)


@dataclass(slots=True)
class RawPage:
    """A page of words, or (with no number) a run of blocks. `part` names an attachment, sheet or message."""

    number: int | None
    source: Source
    frame: Frame = field(default_factory=lambda: Frame.turned(1, 1))
    words: list[Word] = field(default_factory=list)
    sideways: list[Word] = field(default_factory=list)  # stamps and margin notes, which belong to no line
    blocks: list[Block] = field(default_factory=list)
    headings: list[Box] = field(default_factory=list)  # as a layout model saw them
    rulings: list[Box] = field(default_factory=list)  # level and upright lines, and the edges of fills
    part: str = ""
    unread: str = ""  # a sentence that says why, if some of the page could not be read


def ordered(x0: float, y0: float, x1: float, y1: float) -> Box:
    """Return the box between two corners. It is made for each word, where `min` and `max` would take thrice as long."""
    if x1 < x0:
        x0, x1 = x1, x0
    return (x0, y1, x1, y0) if y1 < y0 else (x0, y0, x1, y1)


def edges_of(box: Box) -> list[Box]:
    """Return a box's four sides as rulings."""
    left, top, right, bottom = box
    return [
        (left, top, right, top),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
        (right, top, right, bottom),
    ]


def split_into_words(text: str, box: Box, bold: bool = False) -> list[Word]:
    """Share a box out among the words of its text, by their likely widths."""
    left, top, right, bottom = box
    edges = [0.0]
    for character in text:
        narrow = character in " .,:;'|!iljtfI()-/"
        edges.append(edges[-1] + (0.5 if narrow else 1.2 if character.isupper() else 1.0))
    unit = (right - left) / (edges[-1] or 1)
    words, end = [], 0
    for piece in text.split():
        start = text.index(piece, end)
        end = start + len(piece)
        words.append(Word(piece, left + edges[start] * unit, top, left + edges[end] * unit, bottom, bold))
    return words


def table_blocks(rows: list[list[str]], table: int, merged: Merged | None = None) -> Iterator[Block]:
    """A cell of several lines continues in further blocks, as it would on a page."""
    for number, row in enumerate(rows):
        spans = merged.get(number, ()) if merged else ()
        cells = [[line for line in clean(cell).splitlines() if line.strip()] for cell in row]
        for depth in range(max(map(len, cells), default=0)):
            texts = [lines[depth] if depth < len(lines) else "" for lines in cells]
            yield Block(texts, table=table, continues=depth > 0, opens_paragraph=False, merged=() if depth else spans)


def tables_between_blank_rows(rows: Iterable[list[str]], merged: Merged | None = None) -> Iterator[Block]:
    """`merged` counts only the rows that are not blank."""
    runs, first = (list(run) for filled, run in groupby(rows, key=any) if filled), 0
    for index, run in enumerate(runs):
        yield from table_blocks(run, index, merged and {n: merged.get(first + n, ()) for n in range(len(run))})
        first += len(run)
