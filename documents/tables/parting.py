"""Parts a column that holds two, where no more than a space stands between their values."""

from itertools import pairwise

from documents.tables.model import Column
from documents.tables.strips import Kind, Strip, Token, kind_of, likeness, overlap
from documents.tables.tuning import FLUSH


def parted(column: Column, rows: list[Strip], header: list[Strip]) -> list[Column]:
    """Part a column where only a space stands between two values in every row, and a header starts there."""
    size = rows[0].size
    lines = [
        [token for piece in row.pieces for token in piece.lines[0] if overlap(token, column.left, column.right) > 0]
        for row in rows
        if likeness(row, rows[0]) >= 0.6 and not row.is_whole
    ]
    lines = [line for line in lines if line]
    main = max(header, key=lambda strip: len(strip.pieces), default=None)
    heads = [token for piece in main.pieces for token in piece.lines[0]] if main else []
    heads = [token for token in heads if overlap(token, column.left, column.right) > 0]
    longest: list[Token] = max(lines, key=len, default=[])
    for before, after in pairwise(longest):
        x = after.left - 0.1 * size
        sides = [([t for t in line if t.right <= x + 0.5], [t for t in line if t.left >= x - 0.5]) for line in lines]
        clean = [pair for pair, line in zip(sides, lines, strict=True) if len(pair[0]) + len(pair[1]) == len(line)]
        both = [(left, right) for left, right in clean if left and right]
        if len(clean) < 0.9 * len(lines) or 2 * len(both) <= len(lines):
            continue
        is_headed = any(head.right <= x + size for head in heads) and any(
            head.left >= before.right - size for head in heads[1:]
        )
        at_stop = any(abs(head.left - after.left) <= FLUSH * size for head in heads[1:])
        at_stop = at_stop and all(abs(right[0].left - after.left) <= FLUSH * size for _, right in both)
        at_stop = at_stop and not _line_up_anyway(both)
        if all(_are_two(left[-1], right[0], is_headed) for left, right in both) or (
            at_stop and not _is_fixed(heads, both)
        ):
            end = max(left[-1].right for left, _ in both)
            start = min(right[0].left for _, right in both)
            return [Column(column.left, end), *parted(Column(start, column.right), rows, header)]
    return [column]


def _line_up_anyway(both: list[tuple[list[Token], list[Token]]]) -> bool:
    """What follows one and the same word is in line without any tab stop, and so are groups of thousands."""
    is_grouped = all(
        left[-1].text.isdigit() and right[0].text.isdigit() and len(right[0].text) == 3 for left, right in both
    )
    return is_grouped or (len(both) > 2 and len({tuple(token.text for token in left) for left, _ in both}) == 1)


def _is_fixed(heads: list[Token], both: list[tuple[list[Token], list[Token]]]) -> bool:
    """In a fixed-width font words line up by chance, so it takes many rows to tell."""
    widths = [(head.right - head.left) / len(head.text) for head in heads]
    return max(widths) < 1.06 * min(widths) and len({right[0].text for _, right in both}) < 4


def _are_two(left: Token, right: Token, is_headed: bool) -> bool:
    """Whether two words in a row cannot be one value, as two prices or a date and a name cannot."""
    kinds = kind_of(left.text), kind_of(right.text)
    if kinds == (Kind.AMOUNT, Kind.AMOUNT):
        is_group = left.text.lstrip("-−(").isdigit() and right.text[:3].isdigit() and not right.text[3:4].isdigit()
        return not is_group and (is_headed or not (left.text + right.text).isdigit())
    is_closed = [len(one.text) > 5 and kind is not Kind.TEXT for one, kind in zip((left, right), kinds, strict=True)]
    return is_headed and ((is_closed[0] and len(right.text) > 3) or (is_closed[1] and len(left.text) > 3))
