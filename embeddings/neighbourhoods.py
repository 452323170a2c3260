"""What surrounds a span. The value itself is left out, and every figure near it is masked."""

import re

from documents.layout.grid import overlap
from documents.layout.shapes import is_figure, is_period
from documents.model import Cell, Line
from embeddings.view import View
from records.observations import Neighbourhood

PROSE_WORDS = 8
_LETTERS = re.compile(r"[^\W\d_]{2}")
_VALUE_LIKE = re.compile(r"\S*[\d@]\S*(?: \S*[\d@]\S*)*")
_TWO_WORDS_AFTER_COLON = re.compile(r".*:\s+\S.*?\s((?:\S+ )?\S+ ?:)\s*$")


def masked(text: str) -> str:
    return _VALUE_LIKE.sub("0", " ".join(text.split())).strip(" :.,-–")


def neighbourhood(view: View, start: int, end: int) -> Neighbourhood:
    document = view.document
    index, line, number = view.place(start)
    cell = line.cells[number]
    heading = masked(next(iter(document.headings_over(index)), "")) if line.kind != "heading" else ""
    before = view.text[cell.start : start]
    if is_prose(view, index, cell) and not (before.rstrip().endswith(":") and len(before.split()) <= 5):
        label = " ".join(view.text[max(0, start - 120) : start].split()[-PROSE_WORDS:])
        after = " ".join(view.text[end : end + 60].split()[: PROSE_WORDS // 2])
        return Neighbourhood(relation="prose", label=masked(label), after=masked(after), heading=heading)
    column = view.column_of(line, cell)
    header = masked(column.header) if column and _LETTERS.search(column.header) else ""
    if header and start == cell.start and len(document.tables[line.table or 0].rows) == 1:
        return Neighbourhood(relation="below", label=header, heading=heading)
    header = header if is_figure(document.text_of(cell)) or is_period(document.text_of(cell)) else ""
    if label := label_before(view, line, number, start):
        relation = "row" if column and not _LETTERS.search(before) and len(line.cells) > 2 and header else "right"
        return Neighbourhood(relation=relation, label=masked(label), column=header, heading=heading)
    if header:
        return Neighbourhood(relation="below", label=header, heading=heading)
    if above := cell_above(view, index, cell):
        return Neighbourhood(relation="below", label=masked(document.text_of(above))[-80:], heading=heading)
    return Neighbourhood(heading=heading)


def is_prose(view: View, index: int, cell: Cell) -> bool:
    line = view.document.lines[index]
    wraps = view.text[line.end : line.end + 1] == " " or (line.start > 0 and view.text[line.start - 1] == " ")
    return wraps or view.text.count(" ", cell.start, cell.end) >= 11


def label_before(view: View, line: Line, number: int, start: int) -> str:
    """The words left of a value, with the figures between them, as in "Period 0 -"."""
    for cell in reversed(line.cells[: number + 1]):
        text = view.text[cell.start : min(cell.end, start)]
        if _LETTERS.search(text):
            text = found[1] if (found := _TWO_WORDS_AFTER_COLON.match(text)) else text
            own = view.text[line.cells[number].start : start] if cell is not line.cells[number] else ""
            return " ".join(f"{text} {own}".split()[-PROSE_WORDS:])
    return ""


def cell_above(view: View, index: int, cell: Cell, direction: int = -1) -> Cell | None:
    """The nearest cell straight above, or with direction 1 straight below."""
    lines = view.document.lines
    for other in range(index + direction, index + 5 * direction, direction):
        if not 0 <= other < len(lines) or lines[other].page != lines[index].page:
            break
        if abs(lines[other].top - lines[index].top) > 5 * lines[index].size:
            break
        best = max(lines[other].cells, key=lambda candidate: overlap(candidate, cell))
        if overlap(best, cell) > 0:
            return best
    return None
