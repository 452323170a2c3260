"""Text without pages as strips: the tables that its markup states, and lines that are set with spaces."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from documents.model import Document, Line
from documents.raw import Box
from documents.tables.leaders import without_leaders
from documents.tables.rulings import Rulings
from documents.tables.strips import Piece, Strip, Token, pieces_of

DRAWN = re.compile(r"[-=_+|:─━═│┃║┌-╬]{3,}|[|│┃║]")  # rulings made of characters
_WALLS = re.compile(r"[^|│┃║]+|.")
_PARTING = re.compile(r"[|│]|\.\.\.\.|\. \. \. \.")


def tokens_of(document: Document, start: int, end: int) -> list[Token]:
    indexes = range(document.word_at(start), document.word_at(end - 1) + 1)
    return [Token(*document.words[index][:6], document.word_starts[index]) for index in indexes]


def flow_strips(document: Document, lines: list[Line]) -> tuple[list[Strip], Rulings]:
    """Return the strips of some lines, with the rulings that are drawn in characters."""
    strips, drawn, page = list[Strip](), list[Box](), lines[0].page
    for markup, group in groupby(lines, key=lambda line: line.markup):
        if markup is not None:
            strips += _stated(document, list(group), markup)
            continue
        for line in group:
            is_plain = len(line.cells) == 1 and not _PARTING.search(document.text, line.start, line.end)
            tokens = tokens_of(document, line.start, min(line.end, line.start + 200) if is_plain else line.end)
            tokens = without_leaders([part for token in tokens for part in _at_walls(token)])
            walls = [token.left for token in tokens if len(token.text) == 1 and DRAWN.fullmatch(token.text)]
            if words := [token for token in tokens if not DRAWN.fullmatch(token.text)]:
                strips.append(Strip.of(page, [Piece.of(words)] if is_plain else pieces_of(words, walls)))
                strips[-1].is_bold = line.kind == "heading"
            else:
                drawn += [(token.left, token.middle, token.right, token.middle) for token in tokens]
    return strips, Rulings(drawn)


def _at_walls(token: Token) -> list[Token]:
    unit = (token.right - token.left) / len(token.text)
    return [
        token._replace(
            text=part[0],
            left=token.left + part.start() * unit,
            right=token.left + part.end() * unit,
            start=token.start + part.start(),
        )
        for part in _WALLS.finditer(token.text)
    ]


def _stated(document: Document, lines: list[Line], markup: int) -> Iterator[Strip]:
    """The rows of a table that the file's markup states. The cells of one column all start at one place."""
    starts = [index for index, line in enumerate(lines) if not index or not line.continues]
    for first, after in pairwise([*starts, len(lines)]):
        cells = defaultdict[float, list[list[Token]]](list)
        for cell in (cell for line in lines[first:after] for cell in line.cells):
            cells[cell.left].append(tokens_of(document, cell.start, cell.end))
        pieces = [Piece.of(*cells[left]) for left in sorted(cells)]
        for piece in pieces:
            piece.walls = piece.left, piece.left + 1
            piece.across, piece.down = document.merged.get(piece.lines[0][0].start, (1, 1))
        strip = Strip.of(lines[0].page, pieces)
        strip.is_whole, strip.frame = True, (strip.page, -1 - markup)
        yield strip
