"""Put a reader's pages together as one Document."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median
from typing import TypeVar

from documents.layout.direction import has_right_to_left, mirrored, runs_leftwards
from documents.layout.groups import find_groups
from documents.layout.headings import find_sections, mark_furniture
from documents.layout.lines import CHARACTER_WIDTH, LINE_HEIGHT, Draft, flow_lines, page_lines
from documents.layout.tables import find_tables
from documents.model import Cell, Document, Line, Link, Mark, Page
from documents.packed import Words
from documents.raw import Block, Frame, RawPage

PAGE_WIDTH = 595.0
NEARBY = 300  # characters in which an anchor is sought as a whole word
T = TypeVar("T")


def build_document(media: str, raw_pages: Iterable[RawPage]) -> Document:
    """Lay out each page as it comes, and then find the whole document's sections, tables and groups."""
    packed = Words()
    document = Document(media, "", [], packed, packed.starts, [])
    stated_headings = dict[int, int]()
    texts = [text for raw in raw_pages for text in _add_page(document, packed, raw, stated_headings)]
    document.text = packed.text = "\n".join(texts)
    del texts
    mark_furniture(document)
    find_sections(document, stated_headings)
    find_tables(document)
    document.groups = find_groups(document)
    wraps = [line.end for line, after in pairwise(document.lines) if _runs_on(document, line, after)]
    document.text = packed.text = " ".join(
        document.text[a + 1 : b] for a, b in pairwise([-1, *wraps, len(packed.text)])
    )
    return document


def _add_page(document: Document, packed: Words, raw: RawPage, headings: dict[int, int]) -> Iterator[str]:
    """Add the page's lines and yield their texts. Note, by line, the headings that the format states."""
    raw = _in_points(raw)
    raw = mirrored(raw) if has_right_to_left(raw) and runs_leftwards(raw.words) else raw
    document.pages.append(page := Page(raw.number, raw.source, raw.frame, raw.part, raw.rulings))
    bottom = LINE_HEIGHT
    for draft in flow_lines(raw.blocks) if raw.source == "flow" else page_lines(raw):
        index, line, first = len(document.lines), _placed(document, packed, draft), draft.cells[0][0]
        text, bottom = "\t".join(" ".join(word.text for word in words) for words in draft.cells), line.bottom
        if block := draft.block:
            line.path, line.repeat, line.item = block.path, block.repeat, block.item
            document.links += (Link(*found) for found in _located(block.links, text, line.start))
            document.marks += (Mark(*found) for found in _located(block.marks, text, line.start))
            line.markup, line.continues = block.table, block.continues
            document.merged |= _merged(block, line) if block.merged else {}
            if block.heading:
                headings[index] = block.heading
        elif any(box[0] - 1 <= first.left <= box[2] and box[1] <= first.middle <= box[3] for box in raw.headings):
            headings[index] = 1
        document.lines.append(line)
        document.line_starts.append(line.start)
        yield text
    if raw.source == "flow":
        page.frame = Frame.turned(100 * CHARACTER_WIDTH, bottom)


def _placed(document: Document, packed: Words, draft: Draft) -> Line:
    cells, position = [], document.lines[-1].end + 1 if document.lines else 0
    for words in draft.cells:
        start = position
        for word in words:
            packed.append(word, position)
            position += len(word.text) + 1
        left, right = words[0].left, words[-1].right
        if not draft.block and not draft.furniture:  # words in logical order may run either way
            left, right = min(word.left for word in words), max(word.right for word in words)
        cells.append(Cell(start, position - 1, left, right))
    first = draft.cells[0]
    if draft.block:
        top, bottom, size, bold = first[0].top, first[0].bottom, LINE_HEIGHT, False
    else:
        _, _, tops, _, bottoms, *_ = zip(*draft.words, strict=True)
        top, bottom = median(tops), median(bottoms)
        size, bold = median(word.height for word in first), all(word.bold for word in first)
    return Line(len(document.pages) - 1, top, bottom, size, bold, cells, "furniture" if draft.furniture else "text")


def _merged(block: Block, line: Line) -> dict[int, tuple[int, int]]:
    cells = dict(zip((column for column, text in enumerate(block.cells) if text.strip()), line.cells, strict=False))
    return {cells[column].start: (across, down) for column, across, down in block.merged if column in cells}


def _located(anchors: Iterable[tuple[str, T]], text: str, offset: int) -> Iterator[tuple[int, int, T]]:
    """Yield where each anchor stands in a line, with what belongs to it. A whole word goes before part of one."""
    end = 0
    for anchor, attached in anchors:
        first = start = text.find(anchor := " ".join(anchor.split()), end)
        while start >= 0 and (text[start - 1 : start].isalnum() or text[start + len(anchor) :][:1].isalnum()):
            start = text.find(anchor, start + 1, first + len(anchor) + NEARBY)
        if (start := first if start < 0 else start) >= 0 and anchor:
            end = start + len(anchor)
            yield offset + start, offset + end, attached


def _runs_on(document: Document, line: Line, after: Line) -> bool:
    """Whether a sentence was wrapped here."""
    if line.kind != "text" or after.kind != "text" or len(line.cells) + len(after.cells) > 2 or after.page != line.page:
        return False
    text, rest = document.text_of(line), document.text_of(after)
    if after.top - line.bottom > 0.8 * line.size or text.count(" ") < 4 or re.match(r"[^:]{1,40}:( |$)|\S+@|www", rest):
        return False
    return rest[0].islower() or (text.count(" ") >= 9 and text[-1] not in ".:;!?" and line.table is None)


def _in_points(page: RawPage) -> RawPage:
    """Scans come in pixels; one scale lets tables and headings be compared from page to page."""
    if page.source != "ocr":
        return page
    k = PAGE_WIDTH / min(page.frame.width, page.frame.height)
    a, b, c, d, e, f = page.frame.to_display
    frame = Frame(page.frame.width * k, page.frame.height * k, (a / k, b / k, c, d / k, e / k, f))
    words = [w._replace(left=w.left * k, top=w.top * k, right=w.right * k, bottom=w.bottom * k) for w in page.words]
    rulings = [(left * k, top * k, right * k, bottom * k) for left, top, right, bottom in page.rulings]
    return RawPage(page.number, page.source, frame, words, rulings=rulings, part=page.part)
