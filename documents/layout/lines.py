"""Words become lines of cells, in reading order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from documents.layout.cells import cells_of, rows_of
from documents.layout.columns import in_reading_order
from documents.layout.direction import as_printed, has_right_to_left, in_logical_order
from documents.raw import Block, RawPage, Word
from documents.typography import without_footnote_marks, without_letter_spacing

CHARACTER_WIDTH, LINE_HEIGHT = 6.0, 12.0  # the grid on which formats without pages are laid out
LONGEST_LINE = 20_000  # characters
_LEADER, _WORD = re.compile(r"[._…·]{4,}"), re.compile(r"\S+")


@dataclass(slots=True)
class Draft:
    """A line before it has a place in the document's text."""

    cells: list[list[Word]]
    block: Block | None = None
    furniture: bool = False

    @property
    def words(self) -> list[Word]:
        return [word for cell in self.cells for word in cell]


def page_lines(page: RawPage) -> list[Draft]:
    words = page.words
    if _LEADER.search(" ".join([word.text for word in words])):
        words = [piece for word in words for piece in _without_leaders(word)]
    words = [w if w.text.isascii() else w._replace(text=without_footnote_marks(w.text)) for w in words]
    if two_way := has_right_to_left(page):
        words = [as_printed(word, page.frame.is_mirrored) for word in words]
    lines = in_reading_order([cells_of(row) for row in rows_of(words)])
    if two_way:
        lines = [[in_logical_order(cell, page.frame.is_mirrored) for cell in line] for line in lines]
    return [Draft(line) for line in lines] + ([Draft([page.sideways], furniture=True)] if page.sideways else [])


def flow_lines(blocks: list[Block]) -> Iterator[Draft]:
    widths: dict[int, dict[int, int]] = {}
    for block in blocks:
        if block.table is not None:
            known = widths.setdefault(block.table, {})
            for column, cell in enumerate(block.cells):
                known[column] = max(known.get(column, 0), len(cell))
    top = 0.0
    for block in (piece for whole in blocks for piece in _wrapped(whole)):
        top += LINE_HEIGHT * (2 if block.opens_paragraph else 1.2)
        cells, offset = [], 0
        for column, text in enumerate(block.cells):
            offset = block.offsets[column] if block.offsets else offset
            written = without_footnote_marks(without_letter_spacing(text))
            gaps = [end for leader in _LEADER.finditer(written) for end in leader.span()] if block.table is None else []
            for start, end in zip([0, *gaps[1::2]], [*gaps[::2], len(written)], strict=True):
                if words := [_on_grid(word, offset, top) for word in _WORD.finditer(written, start, end)]:
                    cells.append(words)
            offset += 4 + (len(text) if block.table is None else widths[block.table][column])
        if cells:
            yield Draft(cells, block, block.furniture)


def _wrapped(block: Block) -> Iterator[Block]:
    """A file may be one line of many megabytes, whose words must not all be objects at once."""
    if len(block.cells) != 1 or len(block.cells[0]) <= LONGEST_LINE or block.table is not None:
        yield block
        return
    for index, piece in enumerate(re.finditer(rf"(?s).{{1,{LONGEST_LINE}}}\S*", block.cells[0])):
        yield replace(block, cells=[piece[0]], opens_paragraph=block.opens_paragraph and not index)


def _on_grid(found: re.Match[str], offset: int, top: float) -> Word:
    start, end = found.span()
    return Word(found[0], (offset + start) * CHARACTER_WIDTH, top, (offset + end) * CHARACTER_WIDTH, top + LINE_HEIGHT)


def _without_leaders(word: Word) -> list[Word]:
    """Dots and underscores that lead to a value are a gap."""
    if not _LEADER.search(word.text):
        return [word]
    unit = (word.right - word.left) / len(word.text)
    pieces = re.finditer(r"\S+", _LEADER.sub(lambda found: " " * len(found[0]), word.text))
    return [
        word._replace(text=p[0], left=word.left + p.start() * unit, right=word.left + p.end() * unit) for p in pieces
    ]
