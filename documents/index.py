"""An immutable index of a parsed document: what stands at a position, and what stands around it."""

import hashlib
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from documents.folding import fold, squash
from documents.layout.grid import overlap
from documents.model import Cell, Column, Document, Line, Row

PROSE_WORDS = 12  # a cell of so many words is running text
NEARBY_LINES = 5  # how far above or below a cell its neighbour may stand
LONGEST_OPENING = 3  # letters by which words are indexed


class Place(NamedTuple):
    """Where a position lies: the line with its index, and which of the line's cells."""

    index: int  # type: ignore[assignment]
    line: Line
    number: int

    @property
    def cell(self) -> Cell:
        return self.line.cells[self.number]


@dataclass(frozen=True, eq=False)
class Index:
    """Answers questions about a document's text. Each part is worked out on first use, and never changes."""

    document: Document

    @cached_property
    def text(self) -> str:
        return self.document.text

    @cached_property
    def folded(self) -> str:
        """The text in lower case and without diacritics, position for position."""
        return fold(self.text)

    @cached_property
    def digest(self) -> str:
        """A hash of the words alone, which a copy that was saved again still has."""
        return hashlib.sha256(squash(self.text).encode()).hexdigest()[:20]

    @cached_property
    def word_starts(self) -> dict[str, list[int]]:
        """Where words start, by their first one, two and three folded letters."""
        starts: defaultdict[str, list[int]] = defaultdict(list)
        for word in re.finditer(r"[^\W_]+", self.folded):
            text, start = word[0], word.start()
            for length in range(1, min(LONGEST_OPENING, len(text)) + 1):
                starts[text[:length]].append(start)
        return dict(starts)

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(re.findall(r"[^\W_]+", self.folded))

    @cached_property
    def lower_case_words(self) -> frozenset[str]:
        """The words that stand in lower case somewhere, and so are no names."""
        return frozenset(re.findall(r"\b[a-z]{2,}\b", self.text))

    @cached_property
    def usual_size(self) -> float:
        """The median height of a line."""
        sizes = sorted(line.size for line in self.document.lines)
        return (sizes and sizes[len(sizes) // 2]) or 1.0

    def place(self, position: int) -> Place:
        index = self.document.line_at(position)
        line = self.document.lines[index]
        for number, cell in enumerate(line.cells):
            if position <= cell.end:
                return Place(index, line, number)
        return Place(index, line, len(line.cells) - 1)

    def is_prose(self, place: Place) -> bool:
        """Say whether a cell is running text: it is long, or its line wraps."""
        line, cell = place.line, place.cell
        wraps = self.text[line.end : line.end + 1] == " " or (line.start > 0 and self.text[line.start - 1] == " ")
        return wraps or self.text.count(" ", cell.start, cell.end) + 1 >= PROSE_WORDS

    def cell_above(self, place: Place, step: int = -1) -> Cell | None:
        """Return the nearest cell straight above, or with a step of 1 straight below."""
        lines, own = self.document.lines, place.cell
        for index in range(place.index + step, place.index + NEARBY_LINES * step, step):
            if not 0 <= index < len(lines) or lines[index].page != place.line.page:
                break
            if abs(lines[index].top - place.line.top) > NEARBY_LINES * place.line.size:
                break
            best = max(lines[index].cells, key=lambda cell: overlap(cell, own))
            if overlap(best, own) > 0:
                return best
        return None

    def row_of(self, line: Line) -> Row | None:
        return None if line.table is None or line.row is None else self.document.tables[line.table].rows[line.row]

    def column_of(self, line: Line, cell: Cell) -> Column | None:
        if line.table is None or line.row is None or cell.column is None:
            return None
        return self.document.tables[line.table].columns[cell.column]

    def header_at(self, position: int) -> str:
        place = self.place(position)
        column = self.column_of(place.line, place.cell)
        return column.header if column else ""

    def row_at(self, position: int) -> str:
        """Name the table row, the member of a repeated group or else the line that holds a position."""
        index, line, _ = self.place(position)
        if is_member(line) and line.repeat:
            return f"{line.repeat[0]}:{line.repeat[1]}"
        return f"table {line.table}:{line.row}" if self.row_of(line) else f"line:{index}"


def is_member(line: Line) -> bool:
    """Say whether a line belongs to a repeated group's member. Such lines may line up, but the member is the row."""
    return bool(line.repeat) and not (line.row is not None and re.search(r"> table\b", line.path))
