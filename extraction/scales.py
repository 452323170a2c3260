"""Declarations such as "amounts in thousands", and the figures that each one governs."""

import re
from collections import defaultdict
from itertools import takewhile

from documents.folding import any_of, fold, words_of
from documents.index import Index, Place
from documents.layout.shapes import digits_of, is_figure
from documents.model import Range
from records import languages
from records.types.currency import SIGNS
from records.types.numbers import SCALES

Scale = tuple[int, Range | None]
_UNITS = SCALES | dict.fromkeys(languages.words("whole_units"), 1)
_UNIT = re.compile(
    rf"(?<![\w/])(?<!\d )(?<!\d\n){any_of(_UNITS)}(?![\w/])(?! {any_of(languages.words('rate_words'))}\b)"
)
_UNIT_WORDS = frozenset(map(fold, [*_UNITS, *SIGNS, *languages.words("name_links")]))
_AMOUNTS = re.compile(rf"\b{any_of(languages.words('amount_words'))}\b")
_EVERYWHERE = re.compile(rf"\b{any_of(languages.words('everywhere_words'))}\b")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n\t]")
LINES_TO_TABLE = 3  # between a declaration and a table that is not in its section
LONGEST_SENTENCE, SHORT_SENTENCE = 150, 6  # characters on either side of the unit, and words
FRONT_PAGES = 2  # a declaration on them that stands by no table is about the whole document
LEAST_TELLING = 100  # a smaller figure matches another by chance too often


def declared_in(header: str) -> int | None:
    """Return the scale that a column's header states, if it states one."""
    found = _UNIT.search(fold(header))
    return _UNITS[found[0]] if found else None


class Scales:
    """The nearest declaration wins: the row's, the column's, the table's, then the document's."""

    def __init__(self, view: Index) -> None:
        self._view, self._document = view, view.document
        self._rows: dict[int, Scale] = {}
        self._columns: dict[tuple[int, int], Scale] = {}
        self._tables: dict[int, Scale] = {}
        self._whole: list[tuple[int, Scale]] = []
        reach = 0
        for found in _UNIT.finditer(view.folded):
            if found.start() >= reach:  # in "thousands of pounds" the first word counts
                reach = self._declare(found)
        for declared in list(self._whole):
            if tables := self._rounded_tables(declared[1][0]):
                self._whole.remove(declared)
                self._tables = dict.fromkeys(tables, declared[1]) | self._tables

    def at(self, place: Place) -> Scale:
        """Return the scale of a cell's figures, and where it is declared."""
        index, table = place.index, place.line.table
        if index in self._rows:
            return self._rows[index]
        if table is not None and (
            local := self._columns.get((table, place.cell.column or 0)) or self._tables.get(table)
        ):
            return local
        earlier = [scale for declared, scale in self._whole if declared <= index]
        return earlier[-1] if earlier else self._whole[0][1] if self._whole else (1, None)

    def _declare(self, found: re.Match[str]) -> int:
        """Note what a unit governs, if it is a declaration, and return where that ends."""
        document, folded = self._document, self._view.folded
        index, line, _ = self._view.place(found.start())
        opening, limit = max(0, found.start() - LONGEST_SENTENCE), found.end() + LONGEST_SENTENCE
        start = max((end.end() for end in _SENTENCE_END.finditer(folded, opening, found.start())), default=opening)
        end = (
            closing.start()
            if (closing := _SENTENCE_END.search(folded, found.end(), limit))
            else min(len(folded), limit)
        )
        scale, is_short = (_UNITS[found[0]], (start, end)), len(folded[start:end].split()) <= SHORT_SENTENCE
        of_amounts = bool(_AMOUNTS.search(folded, max(start, found.start() - 45), end))
        is_in_name = not of_amounts and self._opens_a_name(found, end)
        if line.table is not None and line.row is not None and not is_in_name:
            self._rows[index] = scale
        elif line.table is not None and line.row is None:
            columns, left = document.tables[line.table].columns, document.box(*found.span())[0]
            if number := min(range(len(columns)), key=lambda n: max(columns[n].left - left, left - columns[n].right)):
                self._columns[line.table, number] = scale
            elif is_short or of_amounts:
                self._tables[line.table] = scale
        elif of_amounts or (is_short and (found[0] in SCALES or line.kind == "heading") and not is_in_name):
            tables = self._tables_by(index)
            is_general = _EVERYWHERE.search(folded, start, end) or line.kind == "furniture"
            if of_amounts and (is_general or (not tables and line.page < FRONT_PAGES)):
                self._whole.append((index, scale))
            elif tables:
                self._tables |= dict.fromkeys(tables, scale)
            else:
                self._rows[index] = scale
        else:
            return found.end()
        return end

    def _opens_a_name(self, found: re.Match[str], end: int) -> bool:
        """Whether a unit runs on into capitalised words that are no currency, as in "Million Stars Bakery"."""
        text, following = self._view.text, re.match(r"(?: [^\W\d_]+)*", self._view.text[found.end() : end])
        others = [word for word in (following[0].split() if following else ()) if fold(word) not in _UNIT_WORDS]
        return text[found.start()].isupper() and text[found.start() - 1] != "(" and any(w[0].isupper() for w in others)

    def _tables_by(self, index: int) -> list[int]:
        """The tables that follow a line on its page and in its section, or else the one that it is a footnote to."""
        lines, own = self._document.lines, self._document.lines[index]
        end = self._document.sections[own.section].end_line if own.section is not None else len(lines)
        rest = list(takewhile(lambda line: line.page == own.page, (lines[n] for n in range(index, end))))
        following, above = lines[index + 1 : index + 1 + LINES_TO_TABLE], lines[max(0, index - 1) : index]
        is_caption = any(line.table is not None for line in rest[: 1 + LINES_TO_TABLE])
        in_section = [line for line in rest if line.section == own.section is not None]
        places = (rest * is_caption, [line for line in above if line.page == own.page], following, in_section)
        return next(filter(None, ([line.table for line in part if line.table is not None] for part in places)), [])

    def _rounded_tables(self, scale: int) -> set[int]:
        """The tables that give, rounded to this scale, a figure that another table gives in full under the same label.

        They show that a declaration which sounds general is only about them.
        """
        figures: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for number, table in enumerate(self._document.tables if scale > 1 else ()):
            for row in table.rows if self._tables.get(number, (scale,))[0] == scale else ():
                texts = (self._document.read(span) for span in row.cells.values())
                wholes = (abs(digits_of(re.sub(r"[.,]\d\d?$", "", text))) for text in texts if is_figure(text))
                figures[" ".join(words_of(row.label)[:3])].update((number, whole) for whole in wholes)
        rounded = set()
        for own in (own for label, own in figures.items() if label):
            full = {guess: table for table, figure in own for guess in (figure // scale, round(figure / scale))}
            rounded |= {table for table, figure in own if figure >= LEAST_TELLING and full.get(figure, table) != table}
        return rounded
