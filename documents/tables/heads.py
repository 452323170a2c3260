"""Which lines of words are a table's header."""

from itertools import pairwise

from documents.tables.header_end import end_of_header, is_section
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Piece, Strip, likeness, overlap
from documents.tables.tuning import ALIGNED, ALIKE, DEEPEST_HEADER, FAR, FLUSH, HEADER_REACH, HEADER_SLACK


def header_over(waiting: list[Strip], row: Strip, last: Strip | None, rulings: Rulings) -> tuple[int, int]:
    """Return where a row's header starts and ends among the lines above it; both are 0 where it has none.

    `last` is the latest row of any table, whose wrapped cells are no part of a header.
    """
    main = _nearest_heads(waiting, row, rulings)
    if main is None:
        return 0, 0
    first = main
    while first and _is_above(waiting[first - 1], waiting[first:][:DEEPEST_HEADER], row, rulings):
        if last and _wraps(waiting[first - 1], waiting[first - 2] if first > 1 else last, waiting[first], last):
            break
        first -= 1
    after = end_of_header(waiting[first:], row, rulings) + first
    pieces = [piece for strip in waiting[first:after] for piece in strip.pieces]
    headed = sum(any(_stands_over(piece, own, row.size) for piece in pieces) for own in row.pieces[1:])
    is_paired = any(_pairs_off(line, row) for line in waiting[first:after])
    return (first, after) if is_paired or 2 * headed >= len(row.pieces) - 1 else (0, 0)


def _nearest_heads(waiting: list[Strip], row: Strip, rulings: Rulings) -> int | None:
    amounts, below, distance = [piece for piece in row.pieces[1:] if piece.is_figure] or row.pieces, row, 0.0
    for index in range(len(waiting) - 1, -1, -1):
        line = waiting[index]
        is_framed = line.is_whole and line.frame == row.frame
        if row.frame and row.frame[1] < 0 and not is_framed:
            break
        distance += 0 if is_framed or likeness(line, row, by_kind=False) > 0.3 else max(0, line.gap_to(below)) + 1
        if distance > HEADER_REACH or line.page != row.page or (not is_framed and line.gap_to(below) > FAR + 1):
            break
        has_stub = line.left <= row.pieces[0].right and not _runs_together(line.pieces[0], row)
        heads = line.pieces[has_stub:]
        is_over = any(_stands_over(head, amount, row.size) for head in heads for amount in amounts)
        is_over, is_lone = is_over or _pairs_off(line, row), len(line.pieces) == 1
        is_over = is_over and not (is_lone and is_section(line, waiting[index - 1] if index else None, row, rulings))
        is_over = is_over and not (index and _is_below_header(line, waiting[index - 1], row, rulings))
        if is_over and not is_form(line) and (not is_lone or _heads_alone(line, waiting[:index], amounts)):
            return index
        below = line
    return None


def _runs_together(piece: Piece, row: Strip) -> bool:
    """Whether it is several headers with a mere space between them: its words start or end where the row's cells do."""
    words, slack = piece.lines[0][1:], FLUSH * row.size
    met = (
        any(min(abs(word.left - cell.left), abs(word.right - cell.right)) <= slack for word in words)
        for cell in row.pieces[1:]
    )
    return sum(met) > 1


def _is_below_header(line: Strip, above: Strip, row: Strip, rulings: Rulings) -> bool:
    """Whether a few words under a full header's ruling are the first row's, whose cells start above its figures."""
    is_short = 2 * len(line.pieces) <= len(row.pieces) <= len(above.pieces) + 1 and not line.is_header
    return is_short and not line.is_whole and rulings.divides(above.bottom - 1, line.top + 1, row.left, row.right)


def _pairs_off(line: Strip, row: Strip) -> bool:
    """Whether it has one piece in the gap before each of a row's, as headers that are centred or flush left have."""
    has_stub = abs(line.left - row.left) <= row.size
    heads = line.pieces[has_stub:]
    if len(heads) != len(row.pieces) - 1 or len(line.pieces) < 2:
        return False
    pairs = zip(heads, pairwise(row.pieces), strict=True)
    return all(before.right < head.left < piece.right for head, (before, piece) in pairs)


def _heads_alone(line: Strip, above: list[Strip], amounts: list[Piece]) -> bool:
    """One short piece is a header where it ends a wrapped one, or where the table has one column of figures."""
    is_wrapped = any(len(one.pieces) > 1 and one.gap_to(line) < FAR for one in above[-3:])
    is_over = any(overlap(line.pieces[0], one.left, one.right) > 0 for one in amounts)
    return is_over and line.text.count(" ") < 4 and (is_wrapped or len(amounts) == 1)


def _stands_over(head: Piece, piece: Piece, size: float) -> bool:
    if head.walls and piece.walls:
        return head.walls[0] < piece.walls[1] and piece.walls[0] < head.walls[1]
    return overlap(piece, *(head.walls or (head.left, head.right))) > (0 if head.walls else -HEADER_SLACK * size)


def is_form(line: Strip) -> bool:
    """Whether it holds labels with their values."""
    if line.is_whole and len(line.pieces) > 2:
        return False
    labelled = sum(": " in piece.text for piece in line.pieces) + 2 * sum(
        piece.text.endswith(":") and not after.text.endswith(":") and after.kind is not Kind.PERIOD
        for piece, after in zip(line.pieces, line.pieces[1:], strict=False)
    )
    return 2 * labelled >= len(line.pieces) + (len(line.pieces) > 2)


def _is_above(line: Strip, below: list[Strip], row: Strip, rulings: Rulings) -> bool:
    """Whether a line belongs to the table whose first lines so far are `below`."""
    top, full = below[0], max(below, key=lambda strip: len(strip.pieces))
    left, right = min(row.left, full.left), max(row.right, full.right)
    if line.frame != top.frame and (top.frame or line.is_whole):
        return False
    if len(line.pieces) == 1:
        piece = line.pieces[0]
        width = piece.walls[1] - piece.walls[0] if piece.walls else piece.right - piece.left
        in_stub = piece.left < row.pieces[0].right and piece.right > row.pieces[min(1, len(row.pieces) - 1)].left
        is_headnote = piece.text[0] in "([" and piece.text[-1] in ")]" and piece.text.count(" ") > 2
        if is_headnote or (line.is_prose and piece.text[-1] in ".:"):
            return False
        if width > 0.85 * (right - left) or in_stub or piece.right < left or piece.left > right:
            return False
        if piece.left < row.pieces[0].right and (line.is_whole or line.is_bold != top.is_bold or line.size != top.size):
            return False
    if line.is_whole and top.is_whole:
        return len(line.pieces) > 2 or len(full.pieces) < 4 or line.left > row.pieces[0].right or _spans(line)
    if line.frame and any(one.is_whole for one in (line, *below)) and not is_form(line) and line.gap_to(top) < 2:
        return True  # cells of several heights
    is_alike = len(line.pieces) > 1 and likeness(line, top, by_kind=False) >= ALIKE
    if (
        is_form(line)
        or line.size > 1.3 * top.size
        or line.gap_to(top) > (2 if is_alike or len(line.pieces) > 2 else 1.3)
    ):
        return False
    if rulings.divides(line.bottom - 1, top.top + 1, left, right) and not is_alike:
        is_tier = line.left > row.pieces[0].right or len(line.pieces) > 2
        return is_tier and rulings.divides(line.top - 2 * line.size, line.top + 1, left, right)
    is_stub = line.left < row.pieces[0].right and not is_alike
    return (
        not is_stub
        or line.gap_to(top) < 0.5
        or (len(line.pieces) > 2 and (top.left > row.pieces[0].right or line.gap_to(top) < 0.8))
    )


def _spans(line: Strip) -> bool:
    widths = (piece.across * piece.down > 1 or piece.walls != (piece.left, piece.left + 1) for piece in line.pieces)
    return any(widths)


def _wraps(line: Strip, above: Strip, below: Strip, last: Strip) -> bool:
    """Whether it goes on with a cell of the last row."""
    starts = [piece.left for piece in last.pieces] + [token.left for piece in last.pieces for token in piece.lines[0]]
    is_in_line = all(any(abs(piece.left - start) < ALIGNED * line.size for start in starts) for piece in line.pieces)
    return is_in_line and len(line.pieces) < len(below.pieces) and above.gap_to(line) <= line.gap_to(below) + 0.1
