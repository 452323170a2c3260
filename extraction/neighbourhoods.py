"""The label, column and heading around a span. The value itself is left out, and every figure near it is masked."""

import re

from documents.index import Index, Place
from documents.layout.shapes import is_figure, is_period
from records.observations import Neighbourhood

LABEL_WORDS = 8  # the most that count as a label
_LETTERS = re.compile(r"[^\W\d_]{2}")
_VALUE_LIKE = re.compile(r"\S*[\d@]\S*(?: \S*[\d@]\S*)*")
_LAST_OF_SEVERAL_LABELS = re.compile(r".*:\s+\S.*?\s((?:\S+ )?\S+ ?:)\s*$")


def masked(text: str) -> str:
    return _VALUE_LIKE.sub("0", " ".join(text.split())).strip(" :.,-–")


def neighbourhood(view: Index, start: int, end: int) -> Neighbourhood:
    """Return the words that say what a span is, and how it stands to them."""
    document, place = view.document, view.place(start)
    line, cell = place.line, place.cell
    heading = masked(next(iter(document.headings_over(place.index)), "")) if line.kind != "heading" else ""
    before = view.text[cell.start : start]
    if view.is_prose(place) and not (before.rstrip().endswith(":") and len(before.split()) <= 5):
        label = " ".join(view.text[max(0, start - 120) : start].split()[-LABEL_WORDS:])
        after = " ".join(view.text[end : end + 60].split()[: LABEL_WORDS // 2])
        return Neighbourhood(relation="prose", label=masked(label), after=masked(after), heading=heading)
    column = view.column_of(line, cell)
    header = masked(column.header) if column and _LETTERS.search(column.header) else ""
    if header and start == cell.start and len(document.tables[line.table or 0].rows) == 1:
        return Neighbourhood(relation="below", label=header, heading=heading)
    header = header if is_figure(document.text_of(cell)) or is_period(document.text_of(cell)) else ""
    if label := label_before(view, place, start):
        relation = "row" if header and not _LETTERS.search(before) and len(line.cells) > 2 else "right"
        return Neighbourhood(relation=relation, label=masked(label), column=header, heading=heading)
    if header:
        return Neighbourhood(relation="below", label=header, heading=heading)
    if above := view.cell_above(place):
        return Neighbourhood(relation="below", label=masked(document.text_of(above))[-80:], heading=heading)
    return Neighbourhood(heading=heading)


def label_before(view: Index, place: Place, start: int) -> str:
    """Return the words left of a position on its line, with the figures between them, as in "Period 0 -"."""
    for cell in reversed(place.line.cells[: place.number + 1]):
        text = view.text[cell.start : min(cell.end, start)]
        if _LETTERS.search(text):
            text = found[1] if (found := _LAST_OF_SEVERAL_LABELS.match(text)) else text
            own = view.text[place.cell.start : start] if cell is not place.cell else ""
            return " ".join(f"{text} {own}".split()[-LABEL_WORDS:])
    return ""
