"""Finds columns of running text that stand beside a table, so that their lines are not taken for its cells."""

from collections.abc import Iterator
from statistics import median

from documents.raw import Box
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Piece, Strip, overlap

FEWEST_LINES, FEWEST_WORDS = 4, 4  # of a column of prose, and of its full lines
NARROWEST = 0.25  # of the width of the page's text
WIDEST_GAP = 2.5  # heights of the text, between paragraphs
Held = tuple[Strip, Piece]


def prose_beside(strips: list[Strip], rulings: Rulings) -> Iterator[Box]:
    """Yield the box of each such column."""
    width = max((one.right for one in strips), default=0) - min((one.left for one in strips), default=0)
    for side in (0, -1):
        for run in _runs(strips, side, width):
            full = [piece for _, piece in run if _is_long(piece, width)]
            left, right = min(piece.left for piece in full), max(piece.right for piece in full)
            box = left - 1, run[0][1].lines[0][0].top, right + 1, run[-1][1].lines[0][0].bottom
            lines = [strip for strip in strips if box[1] < strip.bottom and strip.top < box[3]]
            is_crossed = any(
                one.start < left + 9 and one.end > right - 9 and one.end - one.start > right - left + 60
                for one in rulings.between(box[1], box[3])
            )
            if len(full) >= FEWEST_LINES and not is_crossed and _stands_beside(run, lines, box):
                yield box


def _is_long(piece: Piece, width: float) -> bool:
    return (
        len(piece.lines[0]) >= FEWEST_WORDS and NARROWEST * width < piece.right - piece.left < (1 - NARROWEST) * width
    )


def _runs(strips: list[Strip], side: int, width: float) -> Iterator[list[Held]]:
    """Yield the outermost pieces that start in line below each other, from a long one on."""
    run: list[Held] = []
    for strip in strips:
        piece = strip.pieces[side]
        if run and overlap(piece, run[0][1].left, run[0][1].right) <= 0:
            continue
        is_near = run and piece.lines[0][0].top - run[-1][1].lines[0][0].bottom < WIDEST_GAP * _size(piece)
        is_within = run and abs(piece.left - run[0][1].left) < 2 * _size(piece) and piece.kind is Kind.TEXT
        if not (is_near and is_within and piece.right - piece.left < (1 - NARROWEST) * width):
            yield from [run] if run else []
            run = []
        run += [(strip, piece)] if run or _is_long(piece, width) else []
    yield from [run] if run else []


def _stands_beside(run: list[Held], lines: list[Strip], box: Box) -> bool:
    """Whether rows with labels of their own stand beside it, and its sentences or its size pay them no heed."""
    rests = [[piece for piece in strip.pieces if overlap(piece, box[0], box[2]) <= 0] for strip in lines]
    rows = [(strip, rest) for strip, rest in zip(lines, rests, strict=True) if len(rest) > 1]
    labelled = sum(rest[0].kind is not Kind.AMOUNT for _, rest in rows)
    runs_on = sum(piece.text[0].islower() for _, piece in run)
    if len(rows) < 2 or 2 * labelled <= len(rows) or runs_on < 0.35 * len(run):
        return False
    own, theirs = median(_size(piece) for _, piece in run), median(_size(rest[0]) for _, rest in rows)
    level = [piece for strip, piece in run if any(strip is row for row, _ in rows)]
    inside = sum(rows[0][0].top <= strip.top <= rows[-1][0].top for strip, _ in run)
    is_heedless = 2 * sum(piece.text[0].islower() for piece in level) >= len(level) and (
        box[0] < rows[0][1][0].left or inside < 1.3 * len(rows)
    )
    return own > 1.08 * theirs or is_heedless


def _size(piece: Piece) -> float:
    return piece.lines[0][0].bottom - piece.lines[0][0].top
