"""Tells the lines that hold figures and yet are headers: ages, percentiles, column numbers, units such as "(1 000)"."""

import re
from itertools import pairwise

from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Piece, Strip, likeness, overlap
from documents.tables.tuning import FAR, HEADER_REACH

COMPARED_ROWS, ENOUGH_SIGNS = 6, 4
MOST_BETWEEN = 3  # lines of words between a header and its first figures
_COUNTED = re.compile(r"[(\[]?(\d{1,3})[%)\]+]?")


def tell_headers(strips: list[Strip], rulings: dict[int, Rulings]) -> None:
    """Clear `has_figures` on each line that heads the figures below it."""
    figured = [index for index, strip in enumerate(strips) if strip.has_figures and len(strip.pieces) > 1]
    last: int | None = None
    for at, index in enumerate(figured):
        line = strips[index]
        is_header = line.text.startswith("(1) (2)") and numbers_columns(line, len(line.pieces))
        if not is_header and at + 1 < len(figured) and figured[at + 1] - index <= MOST_BETWEEN + 1:
            is_header = _has_words_over(line, strips[figured[at + 1]])
        if not is_header and (last is None or _is_apart(strips[last], line, index - last - 1)):
            rows = _rows_under(line, [strips[n] for n in figured[at + 1 : at + 1 + COMPARED_ROWS]])
            above = strips[max(index - 3, 0 if last is None else last + 1) : index]
            is_header = bool(rows) and _signs(line, above, rows, rulings[line.page]) >= ENOUGH_SIGNS
            is_header = is_header or _heads_words(line, strips[index + 1 : index + 1 + 2 * COMPARED_ROWS])
        line.has_figures, line.is_header = not is_header, is_header
        last = last if is_header else index


def numbers_columns(line: Strip, count: int) -> bool:
    """Say whether a line of a header only numbers a table's columns, the first one too."""
    numbers = _counted(line.pieces)
    return len(numbers) == count > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _has_words_over(line: Strip, row: Strip) -> bool:
    """Whether a line has words over most of a row's amounts, where the row has several."""
    amounts = [piece for piece in row.pieces if piece.kind is Kind.AMOUNT]
    above = [one for piece in amounts for one in line.pieces if overlap(one, piece.left, piece.right) > 0]
    worded = {one.text for one in above if not one.is_figure}
    own = sum(piece.kind is Kind.AMOUNT for piece in line.pieces)
    return len(worded) > max(1, 0.5 * len(above), own) and line.gap_to(row) < HEADER_REACH


def _heads_words(line: Strip, below: list[Strip]) -> bool:
    """Whether a series or column numbers stand over columns that hold only words."""
    figures = [piece for piece in line.pieces if piece.kind is Kind.AMOUNT]
    rows = [one for one in below if len(one.pieces) >= len(figures) > 1 and line.gap_to(one) < HEADER_REACH]
    is_counted = _as_series(figures) + 2 * _is_bracketed(line.pieces) + (line.is_bold or line.is_whole) > 1
    return is_counted and len(rows) > 1 and not any(one.has_figures and not _is_bracketed(one.pieces) for one in rows)


def _is_apart(row: Strip, line: Strip, between: int) -> bool:
    return between > 1 or row.frame != line.frame or row.gap_to(line) > 2 or likeness(row, line) < 0.3


def _rows_under(line: Strip, later: list[Strip]) -> list[Strip]:
    rows: list[Strip] = []
    for row in later:
        if row.frame not in (line.frame, None) or (rows or [line])[-1].gap_to(row) > HEADER_REACH:
            break
        rows.append(row)
    return [row for row in rows if not _is_bracketed(row.pieces) and not numbers_columns(row, len(row.pieces))]


def _signs(line: Strip, above: list[Strip], rows: list[Strip], rulings: Rulings) -> int:
    """Count what says that a line is a header. Its looks count only beside something in its content."""
    has_stub = line.left < rows[0].pieces[0].right and not rows[0].pieces[0].is_figure
    heads = line.pieces[has_stub:]
    under = {head: [one for row in rows if (one := _nearest(row, head)).kind is Kind.AMOUNT] for head in heads}
    figures = [head for head in heads if head.kind is Kind.AMOUNT]
    if not figures or any(re.search(r"\d[.,]\d\d|[$£€¥]\d", head.text) for head in figures if head.text[0] != "("):
        return 0
    worded = sum(not head.is_figure and len(head.text) > 1 and 2 * len(under[head]) > len(rows) for head in heads)
    unlike = sum(not any(_look_alike(head, one) for one in under[head]) for head in figures)
    headers = [one for one in above if len(one.pieces) > 1 and one.gap_to(line) < FAR]
    is_headed = has_stub and sum(len(one.pieces) for one in headers) >= len(heads)
    lacks_stub = not has_stub and rows[0].pieces[0].kind is Kind.TEXT
    content = _as_series(figures) + 3 * _is_bracketed(heads) + bool(worded) + (worded >= len(figures))
    content += lacks_stub and not headers
    content += 3 * (any(piece.down > 1 for piece in line.pieces) and all(one.frame != line.frame for one in above))
    ruled = [rulings.divides(a.bottom - 1, b.top + 1, b.left, b.right) for a, b in pairwise([line, *rows[:2]])]
    looks = (line.is_bold and 2 * sum(row.is_bold for row in rows) < len(rows) + 1) + (ruled == [True, False])
    looks += (2 * unlike >= len(figures)) + (unlike == len(figures)) + lacks_stub + (not headers) - 2 * is_headed
    looks -= 2 * any(re.search(r"\d[.,]\d", head.text) for head in figures)
    return content + looks if content else 0


def _nearest(row: Strip, head: Piece) -> Piece:
    return max(row.pieces, key=lambda piece: overlap(piece, head.left, head.right))


def _look_alike(one: Piece, other: Piece) -> bool:
    marks = [(bool(re.search(r"\d[.,]\d\d?\b", own.text)), "%" in own.text, "(" in own.text) for own in (one, other)]
    return marks[0] == marks[1] and abs(len(one.text) - len(other.text)) < 2


def _is_bracketed(pieces: list[Piece]) -> bool:
    """Whether its figures and most of its words are in brackets, and are not the negative amounts of accounts."""
    inside = [piece for piece in pieces if piece.text[0] in "([" and piece.text[-1] in ")]"]
    is_plain = all(not piece.is_figure or re.fullmatch(r".(?:\d\d?|1[ ,.]?000).", piece.text) for piece in inside)
    return is_plain and 2 * len(inside) >= len(pieces) and all(one in inside for one in pieces if one.is_figure)


def _counted(pieces: list[Piece]) -> list[int]:
    found = [_COUNTED.fullmatch(piece.text) for piece in pieces]
    return [int(one[1]) for one in found if one] if all(found) else []


def _as_series(figures: list[Piece]) -> int:
    """How plainly small whole numbers count up, once or in rounds."""
    numbers = _counted(figures)
    own = list(dict.fromkeys(numbers))
    if len(own) < 2 or own != sorted(own) or numbers != (own * len(numbers))[: len(numbers)]:
        return 0
    return 1 + (len(numbers) > 2) + (own[-1] - own[0] == len(own) - 1)
