"""A DoclingDocument becomes pages of words where it has positions, and blocks where it has none."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from docling_core.types.doc import (
    ContentLayer,
    DoclingDocument,
    InlineGroup,
    ListItem,
    NodeItem,
    Script,
    SectionHeaderItem,
    TableItem,
    TextItem,
    TitleItem,
)
from docling_core.types.doc.base import BoundingBox

from documents.decoding import clean
from documents.raw import Block, Box, Frame, Merged, RawPage, edges_of, split_into_words, table_blocks
from documents.typography import raised

_BOXES = {"checkbox_selected": "☒ ", "checkbox_unselected": "☐ "}


def to_pages(document: DoclingDocument) -> list[RawPage]:
    if not document.pages or not any(item.prov for item in [*document.texts, *document.tables]):
        return [RawPage(None, "flow", blocks=to_blocks(document))]
    pages = {
        number: RawPage(number, "text", Frame.turned(page.size.width, page.size.height))
        for number, page in sorted(document.pages.items())
    }
    for item in (item for item in document.texts if item.content_layer != ContentLayer.INVISIBLE):
        for place in item.prov:
            page = pages[place.page_no]
            text = _seen(item) if len(item.prov) == 1 else item.text[slice(*place.charspan)]
            box = _box(place.bbox, page)
            _lay_out(_BOXES.get(item.label.value, "") + text, box, page)
            if isinstance(item, TitleItem | SectionHeaderItem):
                page.headings.append(box)
    for table in document.tables:
        for place in table.prov[:1]:
            _lay_out_table(table, _box(place.bbox, pages[place.page_no]), pages[place.page_no])
    return list(pages.values())


def to_blocks(document: DoclingDocument) -> list[Block]:
    return list(_walk(document.body, document))


def to_slides(document: DoclingDocument) -> list[RawPage]:
    """Return a page for each slide, without the speaker's notes, which the audience does not see."""
    for item in (item for item in (*document.texts, *document.groups) if item.content_layer == ContentLayer.NOTES):
        item.content_layer = ContentLayer.INVISIBLE
    slides = (list(_walk(child.resolve(document), document)) for child in document.body.children)
    return [RawPage(None, "flow", blocks=blocks, part=f"slide {n}") for n, blocks in enumerate(slides, 1) if blocks]


def _walk(node: NodeItem, document: DoclingDocument) -> Iterator[Block]:
    if node.content_layer == ContentLayer.INVISIBLE:
        return
    children: list[Any] = [child.resolve(document) for child in node.children]
    if isinstance(node, TableItem):
        for caption in node.captions:
            yield Block([caption.resolve(document).text])
        yield from table_blocks(_grid(node, document), int(node.self_ref.rsplit("/", 1)[1]), _merged(node))
        return
    if isinstance(node, InlineGroup):
        yield from _lines("", children, node)
        return
    if isinstance(node, TextItem):
        pieces: list[Any] = [node]
        if not node.text and children and isinstance(children[0], InlineGroup):
            pieces = [child.resolve(document) for child in children.pop(0).children]
        yield from _lines(_BOXES.get(node.label.value, ""), pieces, node)
    for child in children:
        yield from _walk(child, document)


def _lines(box: str, pieces: list[Any], node: NodeItem) -> Iterator[Block]:
    text = box + "".join(map(_seen, pieces))
    links = [(clean(piece.text), str(piece.hyperlink)) for piece in pieces if getattr(piece, "hyperlink", None)]
    level = 1 if isinstance(node, TitleItem) else node.level + 1 if isinstance(node, SectionHeaderItem) else 0
    furniture = node.content_layer == ContentLayer.FURNITURE
    for index, line in enumerate(line for line in clean(text).splitlines() if line.strip()):
        opens = index == 0 and not isinstance(node, ListItem)
        cells, item = [cell for cell in line.split("\t") if cell.strip()], int(index == 0 and not opens)
        yield Block(cells, level, furniture, opens_paragraph=opens, links=links, item=item)


def _seen(item: Any) -> str:
    text, look = getattr(item, "text", ""), getattr(item, "formatting", None)
    return text if not look else "" if look.strikethrough else raised(text) if look.script == Script.SUPER else text


def _grid(table: TableItem, document: DoclingDocument) -> list[list[str]]:
    """A merged cell's text stands once, in its first row and column."""
    rows = [[""] * table.data.num_cols for _ in range(table.data.num_rows)]
    for cell in table.data.table_cells:
        text = cell.text
        if reference := getattr(cell, "ref", None):
            text = "\n".join(" ".join(block.cells) for block in _walk(reference.resolve(document), document)) or text
        if cell.start_row_offset_idx < len(rows) and cell.start_col_offset_idx < table.data.num_cols:
            rows[cell.start_row_offset_idx][cell.start_col_offset_idx] = text
    return rows


def _merged(table: TableItem) -> Merged:
    merged = defaultdict[int, list[tuple[int, int, int]]](list)
    for cell in (cell for cell in table.data.table_cells if cell.col_span * cell.row_span > 1):
        merged[cell.start_row_offset_idx].append((cell.start_col_offset_idx, cell.col_span, cell.row_span))
    return merged


def _box(box: BoundingBox, page: RawPage) -> Box:
    turned = box.to_top_left_origin(page.frame.height)
    return turned.l, min(turned.t, turned.b), turned.r, max(turned.t, turned.b)


def _lay_out_table(table: TableItem, box: Box, page: RawPage) -> None:
    """Each cell gets its words and a ruling on every side, which is how pages hold cells and their spans."""
    width, height = (box[2] - box[0]) / max(1, table.data.num_cols), (box[3] - box[1]) / max(1, table.data.num_rows)
    placed = []
    for cell in table.data.table_cells:
        left, top = box[0] + cell.start_col_offset_idx * width, box[1] + cell.start_row_offset_idx * height
        on_grid = (left, top, left + min(width * 0.7, len(cell.text) * 6), top + min(height, 12))
        placed.append((cell, _box(cell.bbox, page) if cell.bbox else on_grid))
        _lay_out(cell.text, placed[-1][1], page)
    xs = _borders([(c.start_col_offset_idx, c.end_col_offset_idx, at[0], at[2]) for c, at in placed], box[0], box[2])
    ys = _borders([(c.start_row_offset_idx, c.end_row_offset_idx, at[1], at[3]) for c, at in placed], box[1], box[3])
    for cell, _ in placed:
        left, right = xs[cell.start_col_offset_idx], xs[cell.end_col_offset_idx]
        top, bottom = ys[cell.start_row_offset_idx], ys[cell.end_row_offset_idx]
        page.rulings += edges_of((left, top, right, bottom))
    page.rulings += edges_of((min(xs.values()), min(ys.values()), max(xs.values()), max(ys.values()))) if placed else []


def _borders(cells: list[tuple[int, int, float, float]], low: float, high: float) -> dict[int, float]:
    """Return where each border lies along one axis: midway between the cells that end and that start at it."""
    ends, starts = dict[int, float](), dict[int, float]()
    for first, after, start, end in cells:
        starts[first], ends[after] = min(start, starts.get(first, start)), max(end, ends.get(after, end))
    borders = {n: (ends.get(n, starts.get(n, 0)) + starts.get(n, ends.get(n, 0))) / 2 for n in {*starts, *ends}}
    return borders | {min(borders): low - 1, max(borders): high + 1} if borders else {}


def _lay_out(text: str, box: Box, page: RawPage) -> None:
    """Docling gives a paragraph one box, so its words' boxes are estimates inside it."""
    left, top, right, bottom = box
    text = " ".join(clean(text).split())
    if not text or right <= left or bottom <= top:
        return
    count = max(1, round((0.4 * len(text) * (bottom - top) / (right - left)) ** 0.5))
    width = -(-len(text) // count) + (8 if count > 1 else 0)
    lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    height, longest = (bottom - top) / len(lines), max(map(len, lines))
    for index, line in enumerate(lines):
        end = left + (right - left) * len(line) / longest
        page.words += split_into_words(line, (left, top + index * height, end, top + (index + 1) * height))
