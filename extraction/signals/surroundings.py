"""Signals of what stands before, after, above and below a candidate, and of its place on the page."""

import re

from documents.index import Index, Place
from documents.model import Cell, Line
from extraction.neighbourhoods import label_before
from extraction.signals.shape import bucket, classes, outline, words
from extraction.view import View

WINDOW = 14  # words on either side, in prose
_TOKEN = re.compile(r"[^\W\d_]+|\d[\d.,/:-]*\d|\d|[\t\n]|[^\w\s]")
_BREAKS = {"\t": "|", "\n": "¶"}


class Surroundings:
    def __init__(self, view: View) -> None:
        self._view, self._territory = view, view.conventions.territory
        self._of_cell: dict[int, list[str]] = {}

    def before(self, start: int) -> list[str]:
        view, place = self._view, self._view.place(start)
        line, cell, is_prose = place.line, place.cell, view.is_prose(place)
        tokens = ["¶"] * 3 + _tokens(view.folded[max(0, start - 140) if is_prose else line.start : start])
        last = [token for token in tokens if token[0].isalnum() or token == "#"]
        found = ["bias:", *(f"left{count}={' '.join(tokens[-count:])}" for count in (1, 2, 3))]
        found += [f"word{distance}={word}" for distance, word in enumerate(reversed(last[-3:]))]
        found += [f"words={' '.join(last[-2:])}", *(f"near={word}" for word in last[-4:])]
        found.append(f"opens:{start == cell.start}{outline(view.text[max(cell.start, start - 12) : start])[-3:]}")
        if is_prose:
            paragraph = words(view.folded[max(0, start - 320) : start + 160])
            found += ["prose:", *(f"earlier={word}" for word in last[-WINDOW:])]
            found += [f"paragraph={word}" for word in paragraph if len(word) > 4]
        else:
            label = words(label_before(view, place, start).lower())
            found += [f"label={' '.join(label)}", *(f"inlabel={word}" for word in label)]
            if cell.start not in self._of_cell:
                self._of_cell[cell.start] = self._around(place)
            found += self._of_cell[cell.start]
        return found + _position(view, place, start, is_prose)

    def after(self, end: int) -> list[str]:
        view, place = self._view, self._view.place(end - 1)
        line, cell, is_prose = place.line, place.cell, view.is_prose(place)
        tokens = [*_tokens(view.folded[end : end + 140 if is_prose else line.end]), "¶", "¶"]
        following = [token for token in tokens if token[0].isalnum()]
        found = [f"right1={tokens[0]}", f"right2={' '.join(tokens[:2])}", *(f"then={word}" for word in following[:3])]
        found.append(f"closes:{end == cell.end}{outline(view.text[end : min(cell.end, end + 12)])[:3]}")
        if is_prose:
            found += [f"later={word}" for word in following[:WINDOW]]
            found += [f"followed:{outline(view.text[end : end + 40])[:6]}"]
            found += classes(self._territory, "next", view.text[end : end + 8])
        elif below := view.cell_above(place, 1):
            text, under = view.document.text_of(below), view.place(below.start).line
            is_close = under.top - line.bottom < 0.5 * line.size and under.cells[0] is below
            hangs = is_close or len(under.cells) < len(line.cells)
            found += [f"below={word}" for word in words(text.lower())[:2]] + classes(self._territory, "below", text)
            found += [f"belowlike:{outline(text)[:4]}", f"belowhangs:{hangs}{':' in text}{end == cell.end}"]
        return found

    def _around(self, place: Place) -> list[str]:
        view, (index, line, number) = self._view, place
        found = [f"cell:{min(number, 4)}"]
        if above := view.cell_above(place):
            text, first = view.document.text_of(above), _words_of(view, above)[:6]
            found += [f"above={' '.join(first)}", *(f"inabove={word}" for word in first)]
            found += [f"abovelike:{outline(text)[:4]}", *classes(self._territory, "above", text)]
        if column := view.column_of(line, place.cell):
            found += [f"column={word}" for word in words(column.header.lower())[:6]]
            found.append(f"columnfromend:{len(line.cells) - number}")
        if (row := view.row_of(line)) and row.subtotal:
            found.append("subtotal:")
        for name, other in (("previous", index - 1), ("next", index + 1)):
            if 0 <= other < len(view.document.lines):
                found += [f"{name}={word}" for word in _words_of(view, view.document.lines[other])[:4]]
        return found


def _position(view: Index, place: Place, start: int, is_prose: bool) -> list[str]:
    document, (index, line, _) = view.document, place
    where = "first" if line.page == 0 else "last" if line.page == len(document.pages) - 1 else "inner"
    found = [f"page:{where}", f"offset:{bucket(start / 100)}", f"line:{bucket(index)}", f"kind:{line.kind}"]
    found += [f"through:{int(8 * start / len(view.text))}", f"bold:{document.words[document.word_at(start)].bold}"]
    if not is_prose:
        frame = document.pages[line.page].frame
        across, down = document.box(start, start + 1)[0] / frame.width, line.top / frame.height
        found += [f"x:{int(across * 8)}", f"y:{where}{int(down * 10)}", f"xy:{where}{int(across * 4)},{int(down * 6)}"]
        found += [f"size:{min(8, round(4 * line.size / view.usual_size))}", f"top:{min(index, 8)}"]
        found.append(f"table:{'none' if line.table is None else 'header' if line.row is None else 'row'}")
    found += [f"heading={word}" for title in document.headings_over(index)[:1] for word in words(title.lower())[:5]]
    if line.path:
        found += [f"dom={' '.join(words(line.path.rpartition('>')[2].lower()))}", f"repeated:{bool(line.repeat)}"]
    return found


def _tokens(folded: str) -> list[str]:
    return ["0" if token[0].isdigit() else _BREAKS.get(token, token) for token in _TOKEN.findall(folded)]


def _words_of(view: Index, part: Cell | Line) -> list[str]:
    return words(view.folded[part.start : part.end])
