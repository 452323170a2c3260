"""The printed label of a value that a person has pointed at, and a field's name from it."""

import re

from documents.folding import words_of
from documents.layout.grid import overlap
from documents.model import Cell, Document, Line

LONGEST_LABEL = 12  # words; more than that before a value is a sentence
REACH = 3  # line heights between a value and a label above it
_WORD = re.compile(r"[^\W\d_]{2}")
_EARLIER_PAIR = re.compile(r".*: (?:.*[\d;|,] |\S+ )(?=[^:]+:\s*$)")  # a label and its value, before the next label


def labels_of(document: Document, start: int) -> list[str]:
    """Return the words that may be the label of the value that starts there, likeliest first.

    Words in the value's own cell come first. Between the cell to its left and the one above, the one that looks more
    like a label wins, and on a tie the left one.
    """
    index = document.line_at(start)
    line = document.lines[index]
    number = max(n for n, cell in enumerate(line.cells) if n == 0 or cell.start <= start)
    cell = line.cells[number]
    grouped = [document.read((g.label,)) for g in document.groups if g.value[0][0] <= start < g.value[0][1]]
    before = _EARLIER_PAIR.sub("", document.text[cell.start : start])
    inside = [before] if before.rstrip().endswith(":") else [*grouped, before] if before else []
    around = [(line, line.cells[number - 1])] * (number > 0) + _above(document, index, cell)
    around.sort(key=lambda near: -_likeness_to_label(document, near[0], near[1], line))
    texts = (" ".join(text.split()).strip(" :") for text in [*inside, *(document.text_of(one) for _, one in around)])
    return list(dict.fromkeys(text for text in texts if _WORD.search(text) and len(text.split()) <= LONGEST_LABEL))


def name_from(label: str) -> str:
    """Return all of the label's words as a name, which cannot start with a digit."""
    return "_".join(words_of(label)).lstrip("0123456789_")


def _above(document: Document, index: int, cell: Cell) -> list[tuple[Line, Cell]]:
    line = document.lines[index]
    headers = document.tables[line.table].header_lines if line.table is not None else []
    close = [
        other
        for other in document.lines[max(0, index - REACH) : index]
        if other.page == line.page and 0 < line.top - other.top <= REACH * line.size
    ]
    lines = [document.lines[n] for n in headers if n < index] or close
    return [(other, one) for other in lines for one in other.cells if overlap(one, cell) > 0][-1:]


def _likeness_to_label(document: Document, line: Line, cell: Cell, value: Line) -> int:
    """Count the signs of a label: a colon, a style of its own, a header's place, and no figure in it or beside it."""
    text = document.text_of(cell).rstrip()
    stands_out = line.kind != "heading" and (line.bold, round(line.size, 3)) != (value.bold, round(value.size, 3))
    is_header = line.table is not None and line.row is None and line is not value
    has_figures = any(map(str.isdigit, text if line is value else document.text_of(line)))
    return 3 * text.endswith(":") + stands_out + is_header - 2 * has_figures - 3 * (":" in text[:-1])
