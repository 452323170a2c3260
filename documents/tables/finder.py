"""Finds a document's tables.

Pages become strips (`pages`, `lattice`), the strips are dealt out to tables (`sweep`, `heads`, `framed`), and each table
gets its `columns`, `headers`, `rows` and their `roles`.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby

from documents.model import Document
from documents.raw import Box
from documents.tables.body import Body
from documents.tables.columns import find_columns
from documents.tables.figures import decimal_in
from documents.tables.framed import made_whole
from documents.tables.groups import take_groups
from documents.tables.headers import name_columns
from documents.tables.model import Role, Row, Table
from documents.tables.pages import page_strips
from documents.tables.records import record_tables
from documents.tables.roles import RoleWords, mark_roles
from documents.tables.rows import RowMaker
from documents.tables.rulings import Rulings
from documents.tables.runs import Run
from documents.tables.sides import sides_of
from documents.tables.strips import Kind, Strip, kind_of, likeness, overlap
from documents.tables.sweep import Sweep
from documents.tables.tuning import LOOKED_AHEAD
from documents.trees import data_pages


def find_tables(document: Document, words: RoleWords, decimal: str | None = None) -> list[Table]:
    """Return the tables in the order of their first rows. `decimal` is the document's decimal mark."""
    rulings: dict[int, Rulings] = {}
    strips = list(_strips(document, rulings, None))
    runs = made_whole(Sweep(rulings).runs(strips), strips, rulings)
    built = {run: _table(run, rulings) for run in runs if _is_table(run)}
    found, places = list(record_tables(document)), {strip: n for n, strip in enumerate(strips)}
    opening = {run.header[0] for run in built if run.header}
    for run, (table, rows) in built.items():
        mark_roles(table, words, decimal)
        _nest(run, table, rows, built)
        end = places[run.body[-1]]
        table.strays += _left_behind(run.body, strips[end + 1 : end + 1 + LOOKED_AHEAD], opening)
        sides = list(_sides(run, table, rulings))
        for side in (side for side in sides if side is not table):
            side.whole = table
            mark_roles(side, words, decimal)
        found += sides
    return sorted(found, key=lambda table: ((table.whole or table).rows[0].page, (table.whole or table).rows[0].box[1]))


def table_in(document: Document, words: RoleWords, decimal: str | None, regions: Mapping[int, Box]) -> Table | None:
    """Take all that stands in some regions as one table. They are upright boxes, by the page's index."""
    rulings: dict[int, Rulings] = {}
    strips = list(_strips(document, rulings, regions))
    header = next((run.header for run in Sweep(rulings).runs(strips)), [])
    names = {strip.text for strip in header}
    run = Run(
        header, [strip for strip in strips[strips.index(header[0]) if header else 0 :] if strip.text not in names]
    )
    if not any(len(strip.pieces) > 1 for strip in run.body):
        return None
    mark_roles(table := _table(run, rulings)[0], words, decimal)
    return table


def _strips(document: Document, rulings: dict[int, Rulings], regions: Mapping[int, Box] | None) -> Iterator[Strip]:
    """Yield the strips page by page, and note each page's rulings."""
    data = data_pages(document)
    for page, lines in groupby(document.lines, key=lambda line: line.page):
        if (regions is None or page in regions) and page not in data:
            found, rulings[page] = page_strips(document, list(lines), regions[page] if regions else None)
            yield from found


def _is_table(run: Run) -> bool:
    """One line without a header is none, and nor is a numbered list."""
    rows = [strip for strip in run.body if len(strip.pieces) > 1]
    is_list = all(len(row.pieces) == 2 and len(row.pieces[0].text) < 5 and not row.pieces[1].is_figure for row in rows)
    is_bulleted = all(len(row.pieces) == 2 and not any(map(str.isalnum, row.pieces[0].text)) for row in rows)
    return not is_bulleted and (bool(run.header) or (len(rows) > 1 and not is_list))


def _left_behind(body: list[Strip], after: list[Strip], opening: set[Strip]) -> int:
    """Count the lines after a table that are in its frame, or are like its rows, and are under no header."""
    figures = [piece for strip in body[-LOOKED_AHEAD:] for piece in strip.pieces if piece.kind is Kind.AMOUNT]
    count, above = 0, body[-1]
    for strip in after:
        is_framed = strip.frame is not None and strip.frame == body[-1].frame
        if not is_framed and body[-1].is_whole and (not figures or (body[-1].frame or (0, 0))[1] < 0):
            break
        if not strip.pieces or (not is_framed and (strip in opening or strip.is_prose or above.gap_to(strip) > 2)):
            break
        in_columns = sum(
            piece.is_figure and any(overlap(one, piece.left, piece.right) > 0 for one in figures)
            for piece in strip.pieces
        )
        count, above = (
            count + (in_columns > 1 or ((is_framed or not figures) and len(strip.pieces) > 1 and strip not in opening)),
            strip,
        )
    return count


def _sides(run: Run, table: Table, rulings: dict[int, Rulings]) -> Iterator[Table]:
    """Yield the tables that stand side by side in one, from the left, or else that one."""
    halves = sides_of(run, table.columns)
    yield from (side for half in halves for side in _sides(half, _table(half, rulings)[0], rulings))
    yield from () if halves else (table,)


def _table(run: Run, rulings: dict[int, Rulings]) -> tuple[Table, dict[Strip, Row]]:
    header, body = list(run.header), list(run.body)
    full = [strip for strip in body if len(strip.pieces) > 1]
    figured = [strip for strip in full if strip.has_figures or strip.is_whole]
    loose, first_page = [strip for strip in body if not strip.has_figures], rulings[(header or body)[0].page]
    columns = find_columns(header, figured or full or body, loose, first_page)
    heads = name_columns(header, columns, first_page)
    groups = take_groups(body, columns, rulings[body[0].page])
    rows, part = RowMaker(Body(body, columns, rulings)).rows(), 0
    for strip in body:
        part += strip in run.parts
        if strip in rows:
            rows[strip].part = part
            rows[strip].cells = ({0: groups[strip]} if strip in groups else {}) | rows[strip].cells
    for n, column in enumerate(columns):
        figures = [text for row in rows.values() if n in row.cells and any(map(str.isdigit, text := row.cells[n].text))]
        column.is_bracketed = sum(text.startswith("(") for text in figures) > max(1, 0.6 * len(figures))
    table = Table(columns, list(rows.values()), run.title, heads=heads)
    if header:
        table.header_box = min(s.left for s in header), header[0].top, max(s.right for s in header), header[-1].bottom
    table.decimal = decimal_in(cell.texts[0] for row in table.rows[:200] for cell in row.cells.values())
    table.is_closed = all(strip.is_whole for strip in rows)
    table.strays = sum(
        len(strip.pieces) > 1 and likeness(strip, full[-1], by_kind=False) > 0.5 for strip in run.after if full
    )
    table.strays += _passed_over(table, full)
    return table, rows


def _passed_over(table: Table, full: list[Strip]) -> int:
    """Count the lines of several pieces that no row took, and the subheadings that are as full as a row."""
    last, is_wordy = table.rows[-1], not any(strip.has_figures for strip in full)

    def is_full(row: Row) -> bool:
        figures = (cell.text[0].isdigit() and kind_of(cell.text) is Kind.AMOUNT for cell in row.cells.values())
        return sum(figures) > 1 or (is_wordy and len(row.cells) > 2)

    below = sum(strip.page == last.page and strip.top > last.box[3] for strip in full)
    return below + sum(row.role is Role.SUBHEADING and is_full(row) for row in table.rows)


def _nest(run: Run, table: Table, rows: dict[Strip, Row], built: dict[Run, tuple[Table, dict[Strip, Row]]]) -> None:
    """A table is nested where its rows keep coming back between those of another, which began first."""
    outer = next(iter(run.parents.values()))[0] if run.parents else None
    if outer is None or outer not in built or not run.header:
        return
    parent, first = built[outer][0].parent or built[outer][0], table.rows[0]
    places = [(row.page, row.box[1]) for row in parent.rows if row.role is Role.ITEM]
    if (
        not places
        or places[0] > (first.page, first.box[1])
        or not any(p == first.page and y > first.box[1] for p, y in places)
    ):
        return
    table.parent = parent
    earlier = [row for row in table.parent.rows if row.role is Role.ITEM]
    at = 0
    for row in rows.values():
        while at < len(earlier) and (earlier[at].page, earlier[at].box[1]) < (row.page, row.box[1]):
            at += 1
        row.parent = earlier[at - 1] if at else None
