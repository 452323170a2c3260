"""Finds tables that hold no figures at all, among lines of words."""

from collections.abc import Iterator

from documents.tables.heads import end_of_header, is_form
from documents.tables.rulings import Rulings
from documents.tables.strips import Strip, in_line, overlap
from documents.tables.tuning import ALIGNED, DEEPEST_HEADER


def wordy_tables(strips: list[Strip], rulings: dict[int, Rulings]) -> Iterator[tuple[int, int, int]]:
    """Yield where each table without figures starts, where its body starts, and where it ends."""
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
            yield first, first + (1 if is_plain else count), end
        first = end if rows else first + 1


def _is_under(head: Strip, rows: list[Strip], above: Strip, line: Strip) -> bool:
    if above.gap_to(line) > 2 or line.is_furniture:
        return False
    known = [piece for strip in (head, *rows[:1], *rows[-1:]) for piece in strip.pieces]
    slack = ALIGNED * line.size
    headed = line.pieces[not rows and line.pieces[0].right < head.left and len(line.pieces) > len(head.pieces) :]
    is_in_line = all(any(in_line(piece, other, slack) for other in known) for piece in headed)
    crosses = any(sum(overlap(piece, one.left, one.right) > 0 for one in head.pieces) > 1 for piece in line.pieces)
    return not crosses and (is_in_line or (not rows and len(line.pieces) == len(head.pieces) and head.is_bold))
