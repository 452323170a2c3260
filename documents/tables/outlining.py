"""Proposes outlines for a person to adjust: of a table that was found, and of its next page."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from documents.model import Document
from documents.tables.model import Row, Table
from documents.tables.outline import BandRole, Bands, Outline
from documents.tables.outlined import Band, bands_in, lines_of, tokens_on
from documents.tables.strips import Token

MARGIN = 2.0  # points between the outermost words and the outline
Stretch = tuple[float, float]


class _Marked(NamedTuple):
    top: float
    bottom: float
    role: BandRole


def outline_of(document: Document, tables: list[Table], is_item: Callable[[Row], bool]) -> Outline:
    """Return the outline of a table's parts, which have the same columns."""
    marked = defaultdict[int, list[_Marked]](list)
    for table in tables:
        if table.header_box:
            marked[table.rows[0].page].append(_Marked(table.header_box[1], table.header_box[3], "header"))
        for row in table.rows:
            for sheet, one in _places_of(document, row, "item" if is_item(row) else "other"):
                marked[sheet].append(one)
    columns = tables[0].columns
    boxes = [box for table in tables for box in (table.header_box, *(row.box for row in table.rows)) if box]
    left, right = min(box[0] for box in boxes) - MARGIN, max(box[2] for box in boxes) + MARGIN
    pages = [_bands(document, sheet, marked[sheet], (left, right)) for sheet in sorted(marked)]
    bands = bands_in(document, Outline(edges=[left, right], pages=pages))
    words = [(token.left, token.right) for band in bands if band.role != "other" for token in band.tokens]
    free, edges = gaps_between(words), [left]
    for before, after in pairwise(columns):
        near = [(a, b) for a, b in free if a < after.left + MARGIN and b > before.right - MARGIN]
        within = [(max(a, before.right), min(b, after.left)) for a, b in near]
        roomy = [(a, b) for a, b in within if b - a > MARGIN] or near  # a total's label may widen a column
        edges.append(max(edges[-1] + 1, widest(roomy) or (before.right + after.left) / 2))
    return Outline(edges=[*edges, max(right, edges[-1] + 1)], pages=pages)


def with_next_page(document: Document, outline: Outline) -> Outline | None:
    """Add a row for each line of the next page. It is an item where it fills the columns that all the items fill."""
    sheet, (left, *_, right) = outline.pages[-1].sheet + 1, outline.edges
    lines = lines_of(token for token in tokens_on(document, sheet) if left < (token.left + token.right) / 2 < right)
    if not lines:
        return None
    page = _bands(document, sheet, [_Marked(*_height(line), "other") for line in lines], (left, right))
    known = bands_in(document, outline)
    items = [_filled(band) for band in known if band.role == "item" and band.tokens]
    needed, headers = set.intersection(*items or [set()]), [band.texts for band in known if band.role == "header"]
    page.roles = [
        "item" if _filled(band) >= needed and band.texts not in headers else "other"
        for band in bands_in(document, Outline(edges=outline.edges, pages=[page]))
    ]
    return Outline(edges=outline.edges, pages=[*outline.pages, page])


def gaps_between(stretches: Iterable[Stretch]) -> list[Stretch]:
    gaps, reached = [], None
    for start, end in sorted(stretches):
        if reached is not None and start > reached:
            gaps.append((reached, start))
        reached = end if reached is None else max(reached, end)
    return gaps


def widest(gaps: list[Stretch]) -> float | None:
    """Return the middle of the widest gap."""
    return sum(max(gaps, key=lambda gap: gap[1] - gap[0])) / 2 if gaps else None


def row_break(band: Band) -> float | None:
    """Return where a row of several lines would best be split: above the fullest of its later lines."""
    if len(lines := lines_of(band.tokens)) < 2:
        return None
    columns = {token: n for n, cell in enumerate(band.cells) for token in cell}
    above, below = max(pairwise(lines), key=lambda pair: len({columns[token] for token in pair[1]}))
    return (max(token.middle for token in above) + min(token.middle for token in below)) / 2


def _places_of(document: Document, row: Row, role: BandRole) -> Iterator[tuple[int, _Marked]]:
    """A row that a page break cuts has a place on the later page too."""
    later = defaultdict[int, list[Stretch]](list)
    for start, end in (piece for cell in row.cells.values() for piece in cell.span):
        if (sheet := document.lines[document.line_at(start)].page) > row.page:
            _, top, _, bottom = document.box(start, end)
            later[sheet].append((top, bottom))
    yield row.page, _Marked(row.box[1], row.box[3], role)
    for sheet, own in later.items():
        yield sheet, _Marked(min(own)[0], max(bottom for _, bottom in own), "rest" if role == "item" else role)


def _bands(document: Document, sheet: int, marked: list[_Marked], sides: Stretch) -> Bands:
    """Words between two rows get a band of their own, so that neither row takes them."""
    middles = sorted(one.middle for one in tokens_on(document, sheet) if sides[0] < one.right and one.left < sides[1])
    first, *others = sorted(marked)
    edges, roles, reached = [first.top - MARGIN], [first.role], first.bottom
    for one in others:
        between = middles[bisect_right(middles, reached) : bisect_left(middles, one.top)]
        if between:
            edges += [
                (reached + min(between[0], reached + MARGIN)) / 2,
                (one.top + max(between[-1], one.top - MARGIN)) / 2,
            ]
            roles += ["other", one.role]
        elif (edge := (reached + one.top) / 2) > edges[-1] and one.bottom > reached:
            edges.append(edge)
            roles.append(one.role)
        reached = max(reached, one.bottom)
    return Bands(sheet=sheet, edges=[*edges, reached + MARGIN], roles=roles)


def _height(line: list[Token]) -> Stretch:
    return min(token.top for token in line), max(token.bottom for token in line)


def _filled(band: Band) -> set[int]:
    return {n for n, cell in enumerate(band.cells) if cell}
