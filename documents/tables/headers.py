"""Gives each column its header: the words above it, tier by tier, with those that span several columns."""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise

from documents.tables.cells import cell_of
from documents.tables.figure_heads import numbers_columns
from documents.tables.model import Cell, Column
from documents.tables.rulings import Rulings
from documents.tables.strips import Piece, Strip, Token, overlap
from documents.tables.tuning import ALIGNED, HEADER_SLACK

WIDEST_SPAN = 12  # columns, where only centring tells what a header spans
Lines = list[list[Token]]


def name_columns(header: list[Strip], columns: list[Column], rulings: Rulings) -> list[Cell | None]:
    """Fill in each column's tiers, and return each one's header as a cell."""
    found = defaultdict[int, Lines](list)
    for strip in reversed(header):
        if len(header) > 1 and numbers_columns(strip, len(columns)):
            continue
        for n, lines in _tier(strip, columns, dict(found), rulings).items():
            found[n][:0] = lines
    heads = [cell_of(found[n]) if found[n] else None for n in range(len(columns))]
    for n, head in enumerate(heads):
        if head:
            columns[n].tiers, columns[n].header_left = head.texts, found[n][-1][0].left
    return heads


def go_one_for_one(heads: list[Piece], columns: list[Column]) -> bool:
    """Say whether there is a header for each column. It may stand far off, but not over the whole of another."""
    if len(heads) != len(columns) or any(head.walls for head in heads):
        return False
    covers_another = any(
        overlap(head, other.left, other.right) > 0.9 * (other.right - other.left)
        for head, own in zip(heads, columns, strict=True)
        for other in columns
        if other is not own
    )
    return not covers_another and overlap(heads[0], columns[0].left, columns[0].right) > 0


def _tier(strip: Strip, columns: list[Column], below: dict[int, Lines], rulings: Rulings) -> dict[int, Lines]:
    if groups := _repeating_groups(strip, columns, below):
        return groups
    if strip.frame and strip.frame[1] < 0:
        return _stated(strip, columns, below)
    found: dict[int, Lines] = {}
    touched = [_touched(piece, columns, strip.size) for piece in strip.pieces]
    if not below and go_one_for_one(strip.pieces, columns):
        touched = [[n] for n in range(len(columns))]
    alone = {own[0] for own in touched if len(own) == 1}
    touched = [[n for n in own if n not in alone] or own if len(own) > 1 else own for own in touched]
    for index, (piece, own) in enumerate(zip(strip.pieces, touched, strict=True)):
        is_lowest = not any(n in below for n in own)
        is_mixed = len(piece.lines[-1]) >= len(own) and not piece.walls and sum(n in below for n in own) == 1
        if len(own) > 1 and (
            is_lowest
            or (is_mixed and len(strip.pieces) > 2)
            or (len(piece.lines) == 1 and _is_in_line(piece, own, columns, below, strip.size))
        ):
            shares = _by_word(piece, own, columns)
        else:
            if own and not is_lowest and not piece.walls:
                low = max((n for other in touched[:index] for n in other), default=0) + 1
                high = min((n for other in touched[index + 1 :] for n in other), default=len(columns))
                own = _spanned(
                    piece, strip, own, range(max(low, max(found, default=0) + 1), high), columns, below, rulings
                )
            shares = dict.fromkeys(own, piece.lines)
        for n, lines in shares.items():
            found[n] = [found[n][0] + lines[0], *lines[1:]] if n in found else lines
    return found


def _touched(piece: Piece, columns: list[Column], size: float) -> list[int]:
    if piece.walls and (
        inside := [n for n, c in enumerate(columns) if piece.walls[0] < (c.left + c.right) / 2 < piece.walls[1]]
    ):
        return inside
    shared = [overlap(piece, column.left, column.right) for column in columns]
    best = max(range(len(columns)), key=shared.__getitem__)
    touched = [n for n, width in enumerate(shared) if width > 0.25 * size]
    return touched or ([best] if shared[best] > -2 * HEADER_SLACK * size else [])


def _by_word(piece: Piece, own: list[int], columns: list[Column]) -> dict[int, Lines]:
    """Neighbouring headers that ran together. Where the words do not go round, the columns share them all."""
    tokens = piece.lines[-1]
    places = [max(own, key=lambda n: overlap(token, columns[n].left, columns[n].right)) for token in tokens]
    gaps = [after.left - token.right for token, after in pairwise(tokens)]
    wide = [n for n, gap in enumerate(gaps, 1) if gap > 1.3 * min(gaps) + 0.3]
    if len(wide) == len(own) - 1:
        places = [own[bisect_right(wide, n)] for n in range(len(tokens))]
    shares = defaultdict[int, list[Token]](list)
    for token, n in zip(tokens, places, strict=True):
        shares[n].append(token)
    if len(shares) == 1:
        return dict.fromkeys(own, piece.lines)
    return {n: [*piece.lines[:-1], words] for n, words in shares.items()}


def _is_in_line(piece: Piece, own: list[int], columns: list[Column], below: dict[int, Lines], size: float) -> bool:
    """Whether its words start or end with the headers below them, as wrapped headers that ran together do."""
    edges = [
        (below[n][0][0].left, below[n][0][-1].right) if n in below else (columns[n].left, columns[n].right) for n in own
    ]
    starts = sum(any(abs(token.left - left) < 0.2 * size for token in piece.lines[0]) for left, _ in edges)
    ends = sum(any(abs(token.right - right) < 0.2 * size for token in piece.lines[0]) for _, right in edges)
    return max(starts, ends) >= max(2, len(own) - 1)


def _spanned(
    piece: Piece,
    strip: Strip,
    own: list[int],
    free: range,
    columns: list[Column],
    below: dict[int, Lines],
    rulings: Rulings,
) -> list[int]:
    """The columns under a piece of an upper tier: those over its own ruling, or those on which it is centred."""
    for _, start, end in rulings.between(strip.bottom - 2, strip.bottom + strip.size):
        inside = [n for n, column in enumerate(columns) if start < (column.left + column.right) / 2 < end]
        is_alone = sum(start < other.middle < end for other in strip.pieces) == 1
        if start < piece.middle < end and is_alone and inside and inside[0] > 0:
            return inside

    def edges(n: int) -> tuple[float, float]:
        line = below[n][0] if n in below else None
        return min(columns[n].left, line[0].left if line else 1e9), max(columns[n].right, line[-1].right if line else 0)

    if len(own) == 1 and own[0] in below:
        left, right = below[own[0]][0][0].left, below[own[0]][0][-1].right
        if (
            min(abs(piece.left - left), abs(piece.right - right), abs(piece.middle - (left + right) / 2))
            < ALIGNED * strip.size
        ):
            return own
    firsts = [own[0], *(n for n in free if own[0] - WIDEST_SPAN < n < own[0])]
    lasts = [own[-1], *(n for n in free if own[-1] < n < own[-1] + WIDEST_SPAN)]
    first, last = min(
        ((first, last) for first in firsts for last in lasts),
        key=lambda pair: (
            max(strip.size, abs((edges(pair[0])[0] + edges(pair[1])[1]) / 2 - piece.middle))
            - 0.01 * (pair[1] - pair[0])
        ),
    )
    is_centred = abs((edges(first)[0] + edges(last)[1]) / 2 - piece.middle) < 2 * strip.size
    return list(range(first, last + 1)) if is_centred else own


def _repeating_groups(strip: Strip, columns: list[Column], below: dict[int, Lines]) -> dict[int, Lines]:
    """Where the headers below repeat, as in "Hours, Cost, Hours, Cost", each piece heads one round of them."""
    names = [" ".join(token.text for line in below.get(n, []) for token in line) for n in range(len(columns))]
    start = next((n for n, name in enumerate(names) if name and name in names[n + 1 :]), None)
    if start is None or (width := names.index(names[start], start + 1) - start) < 2:
        return {}
    rounds = [n for n in range(start, len(names), width) if names[n : n + width] == names[start : start + width]]
    left, right = columns[start - 1].right if start else 0, columns[rounds[-1] + width - 1].right
    inner = [piece for piece in strip.pieces if left < piece.middle and piece.left < right]
    if len(inner) != len(rounds) or len(rounds) < 2:
        return {}
    outer = {
        n: piece.lines for piece in strip.pieces if piece not in inner for n in _touched(piece, columns, strip.size)
    }
    return outer | {first + n: piece.lines for first, piece in zip(rounds, inner, strict=True) for n in range(width)}


def _stated(strip: Strip, columns: list[Column], below: dict[int, Lines]) -> dict[int, Lines]:
    """A cell heads the columns that it spans. Where the format has no spans, an upper tier's runs up to the next."""
    starts = {column.left: n for n, column in enumerate(columns)}
    places, found = [starts[piece.left] for piece in strip.pieces], dict[int, Lines]()
    has_spans = any(piece.across * piece.down > 1 for piece in strip.pieces)
    for piece, first, after in zip(strip.pieces, places, [*places[1:], len(columns)], strict=True):
        runs_on = first and first in below and not has_spans
        found |= dict.fromkeys(range(first, after if runs_on else min(after, first + piece.across)), piece.lines)
    return found
