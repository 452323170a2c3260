"""Running headers and footers, headings, and the sections that they open."""

import re
from collections import Counter, defaultdict

from documents.layout.shapes import is_figure
from documents.model import Document, Line, Section

MARGIN = 0.12
LONGEST_HEADING = 12  # words


def mark_furniture(document: Document) -> None:
    """A line that recurs in the margin of many pages, its numbers aside, is furniture."""
    numbered = sum(page.number is not None for page in document.pages)
    recurring: defaultdict[tuple[str, bool], list[Line]] = defaultdict(list)
    for index, line in enumerate(document.lines):
        page = document.pages[line.page]
        place = line.top / page.frame.height
        if page.number is not None and not MARGIN < place < 1 - MARGIN and not _is_among_rows(document, index):
            text = document.text_of(line)
            has_figures = sum(is_figure(document.text_of(cell)) for cell in line.cells[1:]) > 0
            key = text if has_figures and line.cells[-1].end - line.cells[-1].start > 3 else re.sub(r"\d+", "0", text)
            recurring["".join(key.lower().split()), place < 0.5].append(line)
    for lines in recurring.values():
        pages = {line.page for line in lines}
        if len(pages) >= max(2, 0.4 * numbered) and len(lines) <= len(pages) + 1:
            for line in lines:
                line.kind = "furniture"


def _is_among_rows(document: Document, index: int) -> bool:
    """Whether it ends in a figure right above or below the figure of a line with as many cells."""
    line = document.lines[index]
    if len(line.cells) < 2 or not is_figure(document.text_of(line.cells[-1])):
        return False
    return any(
        (other.page, len(other.cells)) == (line.page, len(line.cells))
        and 0 < abs(other.top - line.top) < 3 * line.size
        and abs(other.cells[-1].right - line.cells[-1].right) < 0.3 * line.size
        and is_figure(document.text_of(other.cells[-1]))
        for other in document.lines[max(0, index - 1) : index + 2]
    )


def find_sections(document: Document, stated: dict[int, int]) -> None:
    """A heading's scope runs, across pages, to the next heading at least as prominent."""
    levels = _inferred_levels(document, stated) | stated
    stack: list[int] = []
    for index, line in enumerate(document.lines):
        new_part = index and document.pages[line.page].part != document.pages[document.lines[index - 1].page].part
        level = levels.get(index) if line.kind == "text" else None
        while stack and (new_part or (level and document.sections[stack[-1]].level >= level)):
            document.sections[stack.pop()].end_line = index
        if level:
            line.kind = "heading"
            cells = [text for cell in line.cells if re.search(r"[^\W\d]", text := document.text_of(cell))]
            title = " ".join(cells[:2] if cells and len(cells[0]) < 8 else cells[:1])
            document.sections.append(Section(title, level, index, len(document.lines), stack[-1] if stack else None))
            stack.append(len(document.sections) - 1)
        line.section = stack[-1] if stack else None


def _inferred_levels(document: Document, stated: dict[int, int]) -> dict[int, int]:
    sizes: defaultdict[bool, Counter[float]] = defaultdict(Counter)
    for line in document.lines:
        sizes[document.pages[line.page].source == "ocr"][round(line.size * 2) / 2] += line.end - line.start
    body = {scanned: counts.most_common(1)[0][0] or 1.0 for scanned, counts in sizes.items()}
    styles = {}
    for index, line in enumerate(document.lines):
        scanned = document.pages[line.page].source == "ocr"
        if index in stated or line.kind != "text" or not _could_be_heading(document, line):
            continue
        text, ratio = document.text_of(line.cells[0]), line.size / body[scanned]
        step = 0.35 if scanned else 0.12  # OCR's sizes are rough
        larger = max(0, int((ratio - 1) / step))
        capitals = text.isupper() and len(text) > 4 and len(line.cells) == 1 and not re.search(r"\d{2}|[,@]", text)
        if larger or (line.bold and ratio > 0.85) or (capitals and _stands_apart(document, index)):
            styles[index] = (larger, text.isupper(), line.bold)
    ranks = {style: rank for rank, style in enumerate(sorted(set(styles.values()), reverse=True), 1)}
    deepest = max(stated.values(), default=0)
    return {index: deepest + ranks[style] for index, style in styles.items()}


def _could_be_heading(document: Document, line: Line) -> bool:
    first, *others = (document.text_of(cell) for cell in line.cells)
    if len(first.split()) > LONGEST_HEADING or first.endswith((",", ";")) or re.search(r": \S", first):
        return False
    if not re.search(r"[^\W\d]{2}", first) or first[0].islower():
        return False
    words = [other for other in others if re.search(r"[^\W\d]{5}", other)]
    is_numbered = bool(re.fullmatch(r"\S{1,6} ?\d+\W?", first))
    return not any(is_figure(other) for other in others) and len(words) <= is_numbered


def _stands_apart(document: Document, index: int) -> bool:
    line, before = document.lines[index], document.lines[index - 1]
    return index == 0 or before.page != line.page or line.top - before.bottom > 0.6 * line.size
