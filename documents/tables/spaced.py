"""Joins columns that are the parts of one value, such as "14.1 (0.8)" or "10 to 14", whose spaces happen to line up."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from documents.tables.model import Column
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Piece, Strip, Token, kind_of
from documents.tables.tuning import EVEN, FLUSH, NARROWER, WIDEST_INNER_SPACE

FEWEST_ROWS = 3
Stretch = tuple[float, float]


class _Gap(NamedTuple):
    width: float  # in the median row; endless where a ruling runs down it
    is_space: bool


def with_parts_joined(columns: list[Column], rows: list[Strip], heads: list[Piece], rulings: Rulings) -> list[Column]:
    """Join neighbours that have one header between them, and only a space in every row.

    A space is as wide in one row as in the next, and is narrower than the gaps between the table's other columns.
    """
    if not heads or len(columns) < 3:
        return columns
    words = [[_words_in(row, column) for row in rows] for column in columns]
    gaps = [_gap(before, after, rows[0].size, rulings) for before, after in pairwise(words)]
    gutter = min((gap.width for gap in gaps if not gap.is_space), default=0)
    spaces = {n for n, gap in enumerate(gaps) if gap.is_space and gap.width < NARROWER * gutter}
    names = _names(heads)
    spaces -= {n for n in spaces if any(abs(left - columns[n + 1].left) <= FLUSH * rows[0].size for left, _ in names)}
    for one, other in pairwise(names):
        between = [
            n for n, (a, b) in enumerate(pairwise(columns)) if sum(one) / 2 < b.left and a.right < sum(other) / 2
        ]
        if between and spaces.issuperset(between):
            spaces.remove(min(between, key=lambda n: abs(columns[n].right + columns[n + 1].left - one[1] - other[0])))
    found = columns[:1]
    for n, column in enumerate(columns[1:]):
        if n in spaces:
            found[-1].right = max(found[-1].right, column.right)
        else:
            found.append(column)
    return found


def _words_in(row: Strip, column: Column) -> list[Token]:
    tokens = (token for piece in row.pieces for token in piece.lines[0])
    return [token for token in tokens if column.left <= (token.left + token.right) / 2 <= column.right]


def _gap(before: list[list[Token]], after: list[list[Token]], size: float, rulings: Rulings) -> _Gap:
    pairs = [(left[-1], right[0]) for left, right in zip(before, after, strict=True) if left and right]
    if not pairs or any(a.right - 1 < x < b.left + 1 for a, b in pairs[:1] for x in rulings.crossing(a.middle)):
        return _Gap(float("inf"), False)
    width = median(b.left - a.right for a, b in pairs)
    even = sum(abs(b.left - a.right - width) <= EVEN * size and not a.led_to for a, b in pairs)
    is_even = even >= max(FEWEST_ROWS, 0.8 * len(pairs)) and width <= WIDEST_INNER_SPACE * size
    return _Gap(width, is_even and 2 * sum(_are_two_figures(*pair) for pair in pairs) < len(pairs))


def _are_two_figures(left: Token, right: Token) -> bool:
    """Figures of one width have even gaps too. A bracket or a comma ties one to the other."""
    is_tied = left.text[-1] in ",;" or right.text[0] in "(["
    return not is_tied and all(kind_of(one.text) in (Kind.AMOUNT, Kind.PERIOD) for one in (left, right))


def _names(heads: list[Piece]) -> list[Stretch]:
    """Where the headers stand. A capital or a bracket in a piece may start another, since headers run together."""
    found: list[Stretch] = []
    for head in heads:
        for n, word in enumerate(head.lines[-1]):
            goes_on = n and (word.text[0].islower() or head.walls)
            found.append((found.pop()[0] if goes_on else word.left, word.right))
    return found
