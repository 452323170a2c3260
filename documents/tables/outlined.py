"""Reads the table within an outline. A cell is all the words whose middles lie between its boundaries."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from documents.model import Document
from documents.tables.cells import cell_of
from documents.tables.model import Cell, Column, Role, Row, Table
from documents.tables.outline import BandRole, Outline
from documents.tables.pages import page_strips
from documents.tables.strips import Token


@dataclass
class Band:
    sheet: int
    top: float
    bottom: float
    role: BandRole
    cells: list[list[Token]]  # by column

    @property
    def tokens(self) -> list[Token]:
        return [token for cell in self.cells for token in cell]

    @property
    def texts(self) -> list[str]:
        return [cell_of(lines_of(cell)).text for cell in self.cells]


def tokens_on(document: Document, sheet: int) -> list[Token]:
    """Return a page's words, without rulings that are made of characters."""
    lines = [line for line in document.lines if line.page == sheet]
    strips = page_strips(document, lines)[0] if lines else []
    return sorted({token for strip in strips for piece in strip.pieces for line in piece.lines for token in line})


def bands_in(document: Document, outline: Outline) -> list[Band]:
    found = []
    for page in outline.pages:
        bands = [
            Band(page.sheet, top, bottom, role, [[] for _ in outline.edges[1:]])
            for (top, bottom), role in zip(pairwise(page.edges), page.roles, strict=True)
        ]
        for token in tokens_on(document, page.sheet):
            row, column = (
                bisect_right(page.edges, token.middle),
                bisect_right(outline.edges, (token.left + token.right) / 2),
            )
            if 0 < row < len(page.edges) and 0 < column < len(outline.edges):
                bands[row - 1].cells[column - 1].append(token)
        found += bands
    return found


def table_within(document: Document, outline: Outline) -> Table:
    """Return the items under the first page's header. A line of one cell that is no item is their subheading."""
    bands, (left, *_, right) = bands_in(document, outline), outline.edges
    header = [band for band in bands if band.role == "header" and band.sheet == bands[0].sheet]
    heads = _cells(header)
    columns = [Column(*sides, heads[n].texts if n in heads else []) for n, sides in enumerate(pairwise(outline.edges))]
    items, under = list[tuple[list[Band], Cell | None]](), None
    for band in (band for band in bands if band.tokens):
        if band.role == "rest" and items:
            items[-1][0].append(band)
        elif band.role in ("item", "rest"):
            items.append(([band], under))
        elif band.role == "other" and len(cells := _cells([band])) == 1 and 0 in cells:
            under = cells[0]
    rows = [
        Row(_cells(own), own[0].sheet, (left, own[0].top, right, own[0].bottom), Role.ITEM, under=heading)
        for own, heading in items
    ]
    box = (left, header[0].top, right, header[-1].bottom) if header else None
    return Table(columns, rows, header_box=box, is_closed=True, heads=[heads.get(n) for n in range(len(columns))])


def lines_of(tokens: Iterable[Token]) -> list[list[Token]]:
    lines: list[list[Token]] = []
    for token in sorted(tokens, key=lambda token: token.middle):
        if lines and token.middle - lines[-1][0].middle <= (token.bottom - token.top) / 2:
            lines[-1].append(token)
        else:
            lines.append([token])
    return lines


def _cells(bands: list[Band]) -> dict[int, Cell]:
    by_column = zip(*(band.cells for band in bands), strict=True)
    lines = ([line for tokens in column for line in lines_of(tokens)] for column in by_column)
    cells = {n: cell_of(own) for n, own in enumerate(lines) if own}
    for cell in cells.values():
        cell.is_enclosed = True
    return cells
