"""Where a header ends, and the subheadings or the first row's own lines begin."""

from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip, in_line, likeness, overlap
from documents.tables.tuning import ALIGNED, ALIKE, DEEPEST_HEADER, DISTINCT_GAP, HEADER_REACH


def end_of_header(lines: list[Strip], row: Strip, rulings: Rulings) -> int:
    """Return how many of the lines from a table's top down to its first figures are its header."""
    left, right = min(row.left, lines[0].left), max(row.right, lines[0].right)
    is_full, strips = False, [*lines, row]
    for count in range(1, min(len(lines), DEEPEST_HEADER)):
        above, line = lines[count - 1], lines[count]
        pieces = [piece for strip in lines[:count] for piece in strip.pieces]
        is_full = is_full or len({round(piece.left) for piece in pieces}) >= len(row.pieces) - 1
        has_stub = line.left < row.pieces[0].right
        if any(one.is_header and one.gap_to(row) < HEADER_REACH for one in lines[count:DEEPEST_HEADER]):
            continue
        if is_full and len(line.pieces) == 1 and is_section(line, above, row, rulings):
            return count
        if line.is_whole and above.is_whole:
            if not _is_further_tier(lines[:count], line, row):
                return count
            continue
        gap, further = above.gap_to(line), line.gap_to(strips[count + 1])
        is_ruled = rulings.divides(above.bottom - 1, line.top + 1, left, right)
        ends_ruled = any(
            rulings.divides(one.bottom - 1, below.top + 1, left, right)
            for one, below in zip(strips[count:], strips[count + 1 : DEEPEST_HEADER], strict=False)
        )
        if line.is_prose or gap > 2 or (is_full and is_ruled and (has_stub or len(line.pieces) < 3)):
            return count
        if not is_full or (ends_ruled and not rulings.divides(row.bottom - 1, row.bottom + row.size, left, right)):
            continue
        is_row = has_stub and len(line.pieces) > 1 and likeness(line, row, by_kind=False) >= ALIKE
        is_row = (
            is_row and above.left < row.pieces[0].right and (gap > further - DISTINCT_GAP or len(lines) > count + 2)
        )
        is_row = is_row and (len(lines) > count + 2 or any(piece.kind is Kind.PERIOD for piece in line.pieces[:1]))
        is_fresh = (
            all(piece.kind is Kind.TEXT and piece.text[0].isupper() for piece in line.pieces) and not line.is_bold
        )
        is_even = len(above.pieces) == len(line.pieces) == len(row.pieces) and gap > further - 0.1
        is_row = is_row or (is_fresh and is_even and likeness(line, row, by_kind=False) >= ALIKE)
        is_label = has_stub and len(line.pieces) == 1 and gap > further - DISTINCT_GAP and not line.text[0].islower()
        if is_row or is_label or (above.is_bold and not line.is_bold and has_stub) or gap > further + 2 * DISTINCT_GAP:
            return count
    return min(len(lines), DEEPEST_HEADER)


def is_section(line: Strip, above: Strip | None, row: Strip, rulings: Rulings) -> bool:
    """Whether a lone piece under a header is a subheading over the figures, and not the rest of one column's header."""
    if not above or len(row.pieces) < 3 or line.left < row.pieces[0].right:
        return False
    if line.is_whole or rulings.divides(above.bottom - 1, line.top + 1, row.left, row.right):
        return len(above.pieces) > 1 or above.left > row.pieces[0].right
    over = [piece for piece in above.pieces if overlap(piece, line.left, line.right) > 0]
    is_in_line = len(over) == 1 and in_line(over[0], line.pieces[0], ALIGNED * line.size)
    return len(above.pieces) >= len(row.pieces) - 1 and not is_in_line and line.text[0].isupper()


def _is_further_tier(header: list[Strip], line: Strip, row: Strip) -> bool:
    """Whether a ruled row, or one of markup, still belongs to the header above it."""
    above, has_stub = header[-1], line.left < row.pieces[0].right
    if any(piece.down > len(header) - n for n, strip in enumerate(header) for piece in strip.pieces):
        return True
    if len(line.pieces) == 1 and has_stub:
        return False
    is_units = len(line.pieces) > 1 and all(piece.text[0] in "([" for piece in line.pieces[1:])
    if is_units or (line.is_bold and not row.is_bold) or any(piece.across > 1 for piece in above.pieces):
        return True
    if any(piece.down > 1 for piece in header[0].pieces):  # its tall cells have ended
        return False
    is_over_figures = not line.has_figures and len(row.pieces) < 4 and all(piece.is_figure for piece in row.pieces)
    return len(line.pieces) > len(above.pieces) + (above.left > row.pieces[0].right) or not has_stub or is_over_figures
