"""Finds tables that hold no figures at all, among lines of words."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from documents.tables.header_end import end_of_header
from documents.tables.heads import header_over, is_form
from documents.tables.rulings import Rulings
from documents.tables.strips import Strip, in_line, likeness, overlap
from documents.tables.tuning import ALIGNED, ALIKE, DEEPEST_HEADER


class Stretch(NamedTuple):
    """Where a table starts among some strips, where its body starts, and where it ends."""

    first: int
    body: int
    end: int


def wordy_tables(strips: list[Strip], rulings: dict[int, Rulings]) -> list[Stretch]:
    """Lines that stand in line under a first one are a table. That one is its header, unless a better one is above it."""
    found: list[Stretch] = []
    for one in _in_line(strips, rulings):
        head, last = strips[one.first], found[-1] if found else None
        if head.is_whole or head.is_bold or head.is_header:
            found.append(one)
        elif last and last.end - last.body > 1 and _goes_on(strips, last, one):
            found[-1] = last._replace(end=one.end)
        elif better := _header_above(strips, one, rulings[head.page]):
            found = [*(other for other in found if other.end <= better.first), better]
        else:
            found.append(one)
    return found


def _in_line(strips: list[Strip], rulings: dict[int, Rulings]) -> Iterator[Stretch]:
    first = 0
    while first < len(strips):
        head, end, rows = strips[first], first + 1, list[Strip]()
        for index in range(first + 1, len(strips) if len(head.pieces) > 1 and not is_form(head) else 0):
            above, line = strips[index - 1], strips[index]
            is_framed = head.is_whole and line.is_whole and line.frame == head.frame
            if not is_framed and (head.is_whole or line.is_whole or not _is_under(head, rows, above, line)):
                break
            rows += [line] if len(line.pieces) > 1 else []
            end = index + 1 if len(line.pieces) > 1 or above.touches(line) else end
        if len(rows) > (not head.is_whole and not head.is_bold and len(head.pieces) < 3):
            fullest = max(rows, key=lambda strip: len(strip.pieces))
            count = end_of_header(strips[first : min(end - 1, first + DEEPEST_HEADER)], fullest, rulings[head.page])
            is_plain = not head.is_whole and not strips[first + count - 1].is_bold and count > 2
            yield Stretch(first, first + (1 if is_plain else count), end)
        first = end if rows else first + 1


def _goes_on(strips: list[Strip], last: Stretch, one: Stretch) -> bool:
    """Whether what seems a table of its own is further rows, after a line that stood out of line."""
    head, between = strips[one.first], strips[last.end - 1 : one.first + 1]
    is_near = len(between) < 6 and all(a.gap_to(b) < 2 for a, b in pairwise(between))
    return is_near and any(likeness(head, row, by_kind=False) >= ALIKE for row in strips[last.body : last.end][-20:])


def _header_above(strips: list[Strip], one: Stretch, rulings: Rulings) -> Stretch | None:
    """A header that is centred over words set flush left is not in line with them. It is bold, or ruled off."""
    fullest, start = max(strips[one.first : one.end][:20], key=lambda strip: len(strip.pieces)), max(0, one.first - 12)
    row = Strip.of(fullest.page, fullest.pieces)
    row.top, row.bottom, row.frame = strips[one.first].top, strips[one.first].bottom, fullest.frame
    first, after = (start + n for n in header_over(strips[start : one.first], row, None, rulings))
    header = strips[first:after]
    covered = sum(
        any(overlap(head, piece.left, piece.right) > -2 * row.size for line in header for head in line.pieces)
        for piece in row.pieces
    )
    if (
        not header
        or max(len(line.pieces) for line in header) < len(row.pieces) - 2
        or sum(len(line.pieces) for line in header) < len(row.pieces) - 1
    ):
        return None
    is_ruled = rulings.divides(header[-1].bottom - 1, strips[after].top + 1, row.left, row.right)
    is_set_off = is_ruled or header[-1].is_bold or header[-1].is_header
    return Stretch(first, after, one.end) if is_set_off and 2 * covered > len(row.pieces) else None


def _is_under(head: Strip, rows: list[Strip], above: Strip, line: Strip) -> bool:
    if above.gap_to(line) > 2 or line.is_furniture:
        return False
    known = [piece for strip in (head, *rows[:1], *rows[-1:]) for piece in strip.pieces]
    slack = ALIGNED * line.size
    headed = line.pieces[not rows and line.pieces[0].right < head.left and len(line.pieces) > len(head.pieces) :]
    is_in_line = all(any(in_line(piece, other, slack) for other in known) for piece in headed)
    is_in_line = is_in_line or (
        len(rows) > 1 and all(_fits_a_column(piece.left, piece.right, head, rows) for piece in headed)
    )
    crosses = any(sum(overlap(piece, one.left, one.right) > 0 for one in head.pieces) > 1 for piece in line.pieces)
    return not crosses and (is_in_line or (not rows and len(line.pieces) == len(head.pieces) and head.is_bold))


def _fits_a_column(left: float, right: float, head: Strip, rows: list[Strip]) -> bool:
    """An indented line, or a justified one's words, lie within what one column has taken so far."""
    pieces = (piece for strip in (head, *rows[-20:]) for piece in strip.pieces)
    return any(
        one.left - 1 <= left <= one.left + 2 * head.size or (one.left <= left and right <= one.right + 1)
        for one in pieces
    )
