"""Declarations such as "amounts in thousands", and the figures that each one governs."""

import re

from documents.folding import any_of
from documents.model import Cell, Document, Range
from records import languages
from records.types.numbers import SCALES

Scale = tuple[int, Range | None]
_UNITS = SCALES | dict.fromkeys(languages.words("whole_units"), 1)
_UNIT = re.compile(rf"(?<![\w/])(?<!\d )(?<!\d\n){any_of(_UNITS)}(?![\w/])(?! per\b)")
_AMOUNTS = re.compile(rf"\b{any_of(languages.words('amount_words'))}\b")
_EVERYWHERE = re.compile(rf"\b{any_of(languages.words('everywhere_words'))}\b")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n\t]")
LINES_TO_TABLE = 3


class Scales:
    """The nearest declaration wins: the row's, the column's, the table's, then the document's."""

    def __init__(self, document: Document, folded: str) -> None:
        self._document = document
        self._rows: dict[int, Scale] = {}
        self._columns: dict[tuple[int, int], Scale] = {}
        self._tables: dict[int, Scale] = {}
        self._whole: list[tuple[int, Scale]] = []
        reach = 0
        for found in _UNIT.finditer(folded):
            if found.start() >= reach:  # in "thousands of pounds" the first word counts
                reach = self._declare(found, folded)

    def at(self, index: int, cell: Cell) -> Scale:
        line = self._document.lines[index]
        if index in self._rows:
            return self._rows[index]
        if line.table is not None:
            if local := self._columns.get((line.table, cell.column or 0)) or self._tables.get(line.table):
                return local
        earlier = [scale for declared, scale in self._whole if declared <= index]
        return earlier[-1] if earlier else self._whole[0][1] if self._whole else (1, None)

    def _declare(self, found: re.Match[str], folded: str) -> int:
        """Returns where the declaration ends."""
        document = self._document
        index = document.line_at(found.start())
        line = document.lines[index]
        opening = max(0, found.start() - 150)
        start = max((end.end() for end in _SENTENCE_END.finditer(folded, opening, found.start())), default=opening)
        closing = _SENTENCE_END.search(folded, found.end(), found.end() + 150)
        end = closing.start() if closing else min(len(folded), found.end() + 150)
        sentence, scale = folded[start:end], (_UNITS[found[0]], (start, end))
        speaks_of_amounts = bool(_AMOUNTS.search(folded, max(start, found.start() - 45), end))
        is_short = len(sentence.split()) <= 6
        if line.table is not None and line.row is not None:
            self._rows[index] = scale
        elif line.table is not None:
            columns = document.tables[line.table].columns
            left = document.box(*found.span())[0]
            number = min(range(len(columns)), key=lambda n: max(columns[n].left - left, left - columns[n].right))
            if number:
                self._columns[line.table, number] = scale
            elif is_short or speaks_of_amounts:
                self._tables[line.table] = scale
        elif speaks_of_amounts or (is_short and (found[0] in SCALES or line.kind == "heading")):
            tables = (after.table for after in document.lines[index + 1 : index + 1 + LINES_TO_TABLE])
            table = next((table for table in tables if table is not None), None)
            says_everywhere = speaks_of_amounts and _EVERYWHERE.search(sentence)
            opens_document = speaks_of_amounts and table is None and line.page <= 1
            if says_everywhere or opens_document or (line.kind == "furniture" and speaks_of_amounts):
                self._whole.append((index, scale))
            elif table is not None:
                self._tables |= dict.fromkeys(self._tables_governed(index, table), scale)
            else:
                self._rows[index] = scale
        else:
            return found.end()
        return end

    def _tables_governed(self, index: int, first: int) -> list[int]:
        """The table below, and those that follow on its page until a heading as prominent as its own."""
        document = self._document
        line = document.lines[index]
        end = document.sections[line.section].end_line if line.section is not None else len(document.lines)
        later = (other.table for other in document.lines[index:end] if other.page == line.page)
        return [first, *(table for table in later if table is not None)]
