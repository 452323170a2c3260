"""Words become lines of cells, in reading order."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from documents.raw import Block, RawPage, Word

CHARACTER_WIDTH, LINE_HEIGHT = 6.0, 12.0  # the grid on which formats without pages are laid out
_DIGITS = re.compile(r"[-−–(]?\d[\d.,]*\)?")
_LEADER = re.compile(r"[._…·]{4,}")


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
    words = [piece for word in page.words for piece in _without_leaders(word)]
    drafts = _in_reading_order([Draft(_cells(row)) for row in _rows(words)])
    return drafts + ([Draft([page.sideways], furniture=True)] if page.sideways else [])


def flow_lines(blocks: list[Block]) -> list[Draft]:
    widths: dict[int, dict[int, int]] = {}
    for block in blocks:
        if block.table is not None:
            known = widths.setdefault(block.table, {})
            for column, cell in enumerate(block.cells):
                known[column] = max(known.get(column, 0), len(cell))
    drafts, top = [], 0.0
    for block in blocks:
        top += LINE_HEIGHT * (2 if block.opens_paragraph else 1.2)
        cells, offset = [], 0
        for column, text in enumerate(block.cells):
            offset = block.offsets[column] if block.offsets else offset
            if words := [_on_grid(found, offset, top) for found in re.finditer(r"\S+", text)]:
                cells.append(words)
            offset += 4 + (len(text) if block.table is None else widths[block.table][column])
        if cells:
            drafts.append(Draft(cells, block, block.furniture))
    return drafts


def _on_grid(found: re.Match[str], offset: int, top: float) -> Word:
    left, right = ((offset + edge) * CHARACTER_WIDTH for edge in found.span())
    return Word(found[0], left, top, right, top + LINE_HEIGHT)


def _without_leaders(word: Word) -> list[Word]:
    """Dots and underscores that lead to a value are a gap."""
    if not _LEADER.search(word.text):
        return [word]
    unit = (word.right - word.left) / len(word.text)
    pieces = re.finditer(r"\S+", _LEADER.sub(lambda found: " " * len(found[0]), word.text))
    return [
        word._replace(text=p[0], left=word.left + p.start() * unit, right=word.left + p.end() * unit) for p in pieces
    ]


def _rows(words: list[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    middle = height = 0.0
    for word in sorted(words, key=lambda word: (round(word.middle, 1), word.left)):
        level = abs(word.middle - middle) <= 0.55 * min(max(height, word.height), 1.5 * min(height, word.height))
        if rows and level:
            row = rows[-1]
            if any(_overprints(word, other) for other in row[-3:]):
                continue
            row.append(word)
            middle += (word.middle - middle) / len(row)
            height += (word.height - height) / len(row)
        else:
            rows.append([word])
            middle, height = word.middle, word.height
    return [sorted(row, key=lambda word: word.left) for row in rows]


def _overprints(word: Word, other: Word) -> bool:
    return word.text == other.text and abs(word.left - other.left) < 0.3 * (word.right - word.left) / len(word.text)


def _cells(row: list[Word]) -> list[list[Word]]:
    cells = [[row[0]]]
    justified = len(row) >= 6 and sum(word.text[0].islower() for word in row) > 0.6 * len(row)
    for word in row[1:]:
        before = cells[-1][-1]
        gap, height = word.left - before.right, max(before.height, word.height)
        character = (before.right - before.left + word.right - word.left) / (len(before.text) + len(word.text))
        figures = _DIGITS.fullmatch(before.text) and _DIGITS.fullmatch(word.text)
        if gap > (1.25 * character if figures else max(1.6 * character, (1.7 if justified else 0.85) * height)):
            cells.append([word])
        elif -0.5 * character < gap < 0.12 * character:  # a change of font inside one word
            cells[-1][-1] = before._replace(text=before.text + word.text, right=word.right)
        else:
            cells[-1].append(word)
    return cells


def _in_reading_order(drafts: list[Draft]) -> list[Draft]:
    """Where a gutter runs between two columns of prose, the left one is read first."""
    runs = [Draft([run for cell in draft.cells for run in _runs(cell)]) for draft in drafts]
    starts = [round(run[0].left) for draft in runs for run in draft.cells[1:] if len(run) >= 4]
    for gutter in sorted({start for start in starts if sum(abs(start - other) <= 2 for other in starts) >= 4}):
        blocked = [-1, *(i for i, draft in enumerate(runs) if _crosses(draft, gutter - 3)), len(drafts)]
        for before, after in pairwise(blocked):
            left, right = _split(drafts[before + 1 : after], gutter - 3)
            if _is_prose(left) and _is_prose(right):
                parts = (drafts[: before + 1], _rejoin(left), _rejoin(right), drafts[after:])
                return [draft for part in parts for draft in _in_reading_order(part)]
    return drafts


def _runs(cell: list[Word]) -> list[list[Word]]:
    """A gutter may be as narrow as the widest spaces of a justified line, and so lie inside a cell."""
    cuts = [i for i, (one, after) in enumerate(pairwise(cell), 1) if after.left - one.right > 0.75 * after.height]
    return [cell[start:end] for start, end in pairwise([0, *cuts, len(cell)])]


def _crosses(draft: Draft, x: float) -> bool:
    return any(cell[0].left < x < cell[-1].right for cell in draft.cells)


def _split(drafts: list[Draft], x: float) -> tuple[list[Draft], list[Draft]]:
    left = [Draft(_cells(row)) for draft in drafts if (row := [word for word in draft.words if word.left < x])]
    right = [Draft(_cells(row)) for draft in drafts if (row := [word for word in draft.words if word.left >= x])]
    return left, right


def _rejoin(drafts: list[Draft]) -> list[Draft]:
    """One column's lines need not be level with the other's."""
    return [Draft(_cells(row)) for row in _rows([word for draft in drafts for word in draft.words])]


def _is_prose(drafts: list[Draft]) -> bool:
    if len(drafts) < 5:
        return False
    lines = [draft.words for draft in drafts]
    lower = sum(word.text[0].islower() for line in lines for word in line)
    tabular = sum(len(draft.cells) > 1 for draft in drafts)
    return median(map(len, lines)) >= 4 and lower > 0.5 * sum(map(len, lines)) and tabular < 0.4 * len(drafts)
