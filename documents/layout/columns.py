"""Reading order: any number of columns of prose, one after the other, and everything else from the top down."""

import unicodedata
from bisect import bisect_left, bisect_right
from itertools import pairwise
from statistics import median

from documents.layout.cells import cells_of, rows_of
from documents.raw import Word

Cells = list[list[Word]]  # one line
FEWEST_LINES = 5  # of a column
ALIGNMENT = 2  # points by which the starts of a column's lines may differ
WORDS_OF_A_WIDE_LINE = 4
LEAST_FULL = 0.7  # of a narrow column's lines, too full for the next word; a table's cells are seldom so
HEADING_SIZE = 1.2  # times that of the columns below


def in_reading_order(lines: list[Cells]) -> list[Cells]:
    """Where a gutter runs between two columns of prose, read the left one first, and go on so with the rest."""
    runs = [[run for cell in line for run in _runs(cell)] for line in lines]
    starts = sorted(round(run[0].left) for line in runs for run in line[1:] if _has_words(run))
    alone = sorted(round(line[0][0].left) for line in runs if _has_words(line[0]))  # not level with another column's
    gutters = _aligned(sorted(starts + [start for start in alone if start > alone[0] + 40]))
    for gutter in gutters:
        blocked = [-1, *(index for index, line in enumerate(runs) if _crosses(line, gutter)), len(lines)]
        for before, after in pairwise(blocked):
            if after - before <= FEWEST_LINES:
                continue
            first = before + 1 + _heading_lines(runs[before + 1 : after])
            words = [word for line in lines[first:after] for cell in line for word in cell]
            left = _lines([word for word in words if word.left < gutter])
            if not _is_prose(left):
                continue
            right = [word for word in words if word.left >= gutter]
            edges = [x for x in gutters if x > gutter + 40 and not any(_crosses(line, x) for line in runs[first:after])]
            if any(_is_prose(_lines([word for word in right if word.left < x])) for x in [float("inf"), *edges[:1]]):
                parts = (lines[:first], left, _lines(right), lines[after:])
                return [line for part in parts for line in in_reading_order(part)]
    return lines


def _lines(words: list[Word]) -> list[Cells]:
    """One column's lines need not be level with another's, so its rows are found anew."""
    return [cells_of(row) for row in rows_of(words)]


def _runs(cell: list[Word]) -> Cells:
    """A gutter may be as narrow as the widest spaces of a justified line, and so lie inside a cell."""
    cuts = [i for i, (one, after) in enumerate(pairwise(cell), 1) if after.left - one.right > 0.75 * after.height]
    return [cell[start:end] for start, end in pairwise([0, *cuts, len(cell)])]


def _has_words(run: list[Word]) -> bool:
    return len(run) >= WORDS_OF_A_WIDE_LINE or any(map(_goes_on, run))


def _aligned(starts: list[int]) -> list[int]:
    """The places just left of where several lines start."""
    counts = {x: bisect_right(starts, x + ALIGNMENT) - bisect_left(starts, x - ALIGNMENT) for x in starts}
    return [x - ALIGNMENT - 1 for x, count in counts.items() if count >= FEWEST_LINES - 1]


def _crosses(line: Cells, x: float) -> bool:
    return any(run[0].left < x < run[-1].right for run in line)


def _heading_lines(lines: list[Cells]) -> int:
    """A short heading above all the columns may stand over one of them, and cross no gutter."""
    usual = median(line[0][0].height for line in lines)
    return next(i for i, line in enumerate(lines) if len(line) > 1 or line[0][0].height <= HEADING_SIZE * usual)


def _goes_on(word: Word) -> bool:
    """Whether it begins in lower case, or in a script that has no case."""
    return unicodedata.category(word.text[0]) in ("Ll", "Lo")


def _is_prose(lines: list[Cells]) -> bool:
    if len(lines) < FEWEST_LINES:
        return False
    rows = [[word for cell in line for word in cell] for line in lines]
    if sum(_goes_on(word) for row in rows for word in row) <= 0.5 * sum(map(len, rows)):
        return False
    tabular = sum(len(line) > 1 for line in lines) >= 0.4 * len(lines)
    return (median(map(len, rows)) >= WORDS_OF_A_WIDE_LINE and not tabular) or _is_narrow_prose(rows, tabular)


def _is_narrow_prose(rows: list[list[Word]], has_gaps: bool) -> bool:
    """Lines of a few words are prose where each is filled, and sentences run on from one to the next."""
    edge = sorted(row[-1].right for row in rows)[-1 - len(rows) // 10]
    height, pairs = median(row[0].height for row in rows), list(pairwise(rows))
    if has_gaps:  # justifying a narrow line opens gaps, but at other places in each line
        inner = sorted(round(run[0].left) for row in rows for run in _runs(row)[1:])
        flush = sum(abs(row[-1].right - edge) <= ALIGNMENT for row in rows) >= 0.6 * len(rows)
        in_line = (bisect_right(inner, x + ALIGNMENT) - bisect_left(inner, x - ALIGNMENT) for x in inner)
        if not flush or max(in_line, default=0) >= 0.4 * len(rows):
            return False
    full = sum(
        row[-1].right + (after[0].right - after[0].left) > edge - height and after[0].top - row[0].bottom < 0.7 * height
        for row, after in pairs
    )
    runs_on = sum(_goes_on(after[0]) for _, after in pairs) >= 0.4 * len(pairs)
    figures = sum(word.text[-1].isdigit() for row in rows for word in row) > 0.2 * sum(map(len, rows))
    wide_enough = edge - min(row[0].left for row in rows) >= 6 * height
    return full >= LEAST_FULL * len(pairs) and runs_on and wide_enough and not figures
