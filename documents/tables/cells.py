"""Shares a strip's pieces out among a table's columns, and makes cells of their words."""

from bisect import bisect_right
from itertools import pairwise

from documents.model import Range
from documents.tables.model import Cell, Column
from documents.tables.strips import Kind, Piece, Strip, Token, kind_of, overlap
from documents.tables.tuning import ALIGNED, FLUSH, PROSE_WORDS

Shares = dict[int, Piece]  # a strip's pieces, by column


def cell_of(lines: list[list[Token]]) -> Cell:
    spans, texts = [], []
    for line in lines:
        ranges: list[Range] = []
        tokens = sorted(line, key=lambda token: token.start)
        for token in tokens:
            is_next = ranges and token.start - ranges[-1][1] <= 1
            ranges.append((ranges.pop()[0] if is_next else token.start, token.start + len(token.text)))
        spans.append(tuple(ranges))
        texts.append(" ".join(token.text for token in tokens))
    return Cell(spans, texts, list(range(len(lines))), len(lines))


def share_out(strip: Strip, columns: list[Column]) -> Shares:
    """Give each piece to a column. One that runs through several is cut where a word starts another in line."""
    parts: dict[int, list[list[list[Token]]]] = {}
    whole: Shares = {}
    lefts = [column.left for column in columns]
    for piece in strip.pieces:
        near = range(
            max(0, bisect_right(lefts, piece.left) - 2), min(len(columns), bisect_right(lefts, piece.right) + 1)
        )
        shared = {n: overlap(piece, columns[n].left, columns[n].right) for n in near}
        if piece.walls and not any(width > 0 for width in shared.values()):
            shared = {n: min(piece.walls[1], columns[n].right) - max(piece.walls[0], columns[n].left) for n in near}
        touched = [n for n in near if shared[n] > 0] or [max(near, key=shared.__getitem__)]
        cuts = _cut(piece, touched, columns, strip) if len(touched) > 1 and not strip.is_whole else {}
        if len(cuts) > 1:
            for n, tokens in cuts.items():
                parts.setdefault(n, []).append([tokens])
            continue
        n = max(touched, key=shared.__getitem__) if piece.is_figure else touched[0]
        parts.setdefault(n, []).append(piece.lines)
        whole[n] = piece
    return {n: whole[n] if n in whole and len(own) == 1 else _side_joined(own) for n, own in sorted(parts.items())}


def _side_joined(pieces: list[list[list[Token]]]) -> Piece:
    first = [token for lines in pieces for token in lines[0]]
    return Piece.of(first, *(line for lines in pieces for line in lines[1:]))


def _cut(piece: Piece, touched: list[int], columns: list[Column], strip: Strip) -> dict[int, list[Token]]:
    tokens, size = piece.lines[0], strip.size
    at = next((n for n in touched if overlap(tokens[0], columns[n].left, columns[n].right) > 0), touched[0])
    cuts = {at: tokens[:1]}
    for before, token in pairwise(tokens):
        for n in (n for n in touched if n > at and before.right < columns[n].left + 1):
            column = columns[n]
            is_inside = column.left - 1 <= token.left and token.right <= column.right + 1
            is_flush = abs(token.left - column.left) <= 2 * FLUSH * size and len(tokens) < PROSE_WORDS
            is_value = abs(token.right - column.right) <= ALIGNED * size or kind_of(token.text) is not Kind.TEXT
            is_inside = is_inside or (
                abs(token.right - column.right) <= ALIGNED * size and kind_of(token.text) is Kind.AMOUNT
            )
            ends = ((before, columns[at]), (tokens[-1], column))
            if all(abs(word.right - own.right) <= FLUSH * size for word, own in ends) and strip.has_figures:
                is_inside = is_flush = True  # the widest cell of a column that is set flush right
            if is_inside and (
                is_flush or (strip.has_figures and (is_value or before.right <= columns[at].right + 0.1))
            ):
                at = n
                break
        cuts.setdefault(at, []).append(token)
    return cuts
