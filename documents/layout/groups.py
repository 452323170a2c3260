"""Labels and the values that stand right of them or below them."""

import re

from documents.layout.grid import overlap
from documents.model import Cell, Document, Group, Range

MOST_LINES = 6
_LABEL = re.compile(r"(?:^|(?<=[;|] ))([^\W\d][^:\t;|]{0,60}?) ?:(?!//)(?: |$|(?=[^\W\d]))")


def find_groups(document: Document) -> list[Group]:
    groups = []
    for index, line in enumerate(document.lines):
        for position, cell in enumerate(line.cells):
            labels = list(_LABEL.finditer(document.text_of(cell)))
            following = line.cells[position + 1] if position + 1 < len(line.cells) else None
            for number, found in enumerate(labels):
                label = (cell.start + found.start(1), cell.start + found.end(1))
                start = cell.start + found.end()
                if number + 1 < len(labels):
                    groups.append(Group(label, ((start, cell.start + labels[number + 1].start() - 2),), "right"))
                elif start < cell.end:
                    groups.append(Group(label, ((start, cell.end), *lines_below(document, index, cell)), "right"))
                elif following and not has_label(document, following):
                    groups.append(_beside(document, index, label, following))
                elif below := lines_below(document, index, cell, first_gap=1.6):
                    groups.append(Group(label, tuple(below), "below"))
            if not labels and following and position == 0 and len(line.cells) == 2 and line.kind == "text":
                text = document.text_of(cell)
                if text[0].isalpha() and len(text) < 60 and not has_label(document, following):
                    groups.append(_beside(document, index, (cell.start, cell.end), following))
    return [group for group in groups if group.value[0][0] < group.value[0][1]]


def has_label(document: Document, cell: Cell) -> bool:
    return bool(_LABEL.match(document.text_of(cell)))


def lines_below(document: Document, index: int, cell: Cell, first_gap: float = 0.8) -> list[Range]:
    """The cells that continue a value downwards: close, aligned, and with no label of their own."""
    ranges: list[Range] = []
    last = document.lines[index]
    for line in document.lines[index + 1 : index + 2 * MOST_LINES]:
        gap = first_gap if not ranges else 0.8
        if line.page != last.page or not -line.size < line.top - last.bottom <= gap * last.size:
            break
        under = next((n for n, other in enumerate(line.cells) if overlap(other, cell) > 0), None)
        if under is None:
            continue
        found = line.cells[under]
        beside = line.cells[under - 1] if under else None
        own_line = document.lines[index].cells
        label_above = own_line[own_line.index(cell) - 1] if own_line[0] is not cell else None
        relabelled = beside and label_above and overlap(beside, label_above) > 0
        starts_pair = len(line.cells) == 2 and under == 0 and len(own_line) == 1
        if has_label(document, found) or relabelled or starts_pair or line.kind == "heading":
            break
        ranges.append((found.start, found.end))
        last = line
        if len(ranges) == MOST_LINES:
            break
    return ranges


def _beside(document: Document, index: int, label: Range, value: Cell) -> Group:
    return Group(label, ((value.start, value.end), *lines_below(document, index, value)), "right")
