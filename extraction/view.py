"""A document as one template sees it: its index, its settled conventions, and its values of each type."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from documents.folding import fold, words_of
from documents.index import Index
from documents.model import Range, Span
from documents.trees import data_pages
from documents.typography import FORMULA_ERROR
from extraction.scales import Scales
from extraction.stacks import Stacked, stacked
from records import languages
from records.conventions import Conventions, Habits, settle
from records.origin import with_origin
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec
from records.templates.terms import openings
from records.types import numbers
from records.types.base import Reading, ReadingDoubt

Shape = tuple[object, ...]
_NOTE_WORDS = frozenset(languages.words("note_words"))
LONGEST_NOTE_NUMBER = 5  # characters


@dataclass(slots=True)
class Candidate:
    """Some text of the document, and the value that it reads as."""

    span: Span
    value: Any
    reading: Reading | None = None  # where it was found by its shape
    source: str = "shape"  # how its ends were found
    scale: int = 1
    declarations: tuple[Range, ...] = ()  # of that scale
    parts: dict[str, Span] = field(default_factory=dict)
    flaw: Doubt | None = None  # a doubt that no example or witness lifts

    @property
    def start(self) -> int:
        return self.span[0][0]

    @property
    def end(self) -> int:
        return self.span[-1][1]

    @property
    def doubt(self) -> Doubt | None:
        """Why the value itself is unsure, wherever it stands."""
        if self.flaw or not (self.reading and self.reading.doubt):
            return self.flaw
        is_foreign = self.reading.doubt_code is ReadingDoubt.OTHER_CURRENCY
        return because(Reason.OTHER_CURRENCY if is_foreign else Reason.AMBIGUOUS_VALUE, self.reading.doubt)


@dataclass(frozen=True, eq=False)
class View(Index):
    """`habits` are how this document's sender writes, and count where the document itself does not show it."""

    locale: str | None
    hints: Mapping[str, str] = field(default_factory=dict)
    habits: Habits = field(default_factory=Habits)

    @cached_property
    def conventions(self) -> Conventions:
        """Data writes numbers in its own way, so it has no say in how the pages beside it are read."""
        lines, data = self.document.lines, data_pages(self.document)
        text = data and "\n".join(self.document.text_of(line) for line in lines if line.page not in data)
        is_xml = bool(data) and not text and "xml" in self.document.media  # in which a point is a decimal point
        settled = settle(text or self.text, self.locale, self.habits._replace(decimal=".") if is_xml else self.habits)
        return settled if self.locale else with_origin(settled, text or self.text)

    def with_habits(self, habits: Habits) -> "View":
        """Return the view of a sender with these habits: this one, where they change nothing."""
        other = replace(self, habits=habits)
        return self if habits == self.habits or other.conventions == self.conventions else other

    def matches(self, pattern: re.Pattern[str], terms: tuple[str, ...]) -> Iterator[re.Match[str]]:
        """Find a pattern in the folded text. It must open with one of the terms, so that few places need trying."""
        if (letters := openings(terms)) is None:
            yield from pattern.finditer(self.folded)
            return
        reach = 0
        for start in sorted({start for opening in letters for start in self.word_starts.get(opening, ())}):
            if start >= reach and (found := pattern.match(self.folded, start)):
                reach = found.end()
                yield found

    def typed(self, spec: FieldSpec) -> list[Candidate]:
        """Return the values of a field's type that show by their shape, in the order of the text."""
        return self._values_of(spec)[0]

    def typed_within(self, spec: FieldSpec, start: int, end: int) -> list[Candidate]:
        """Return those of the field's typed values that start in a range."""
        every, starts = self._values_of(spec)
        return every[bisect_left(starts, start) : bisect_left(starts, end)]

    def stacks(self, spec: FieldSpec) -> Mapping[int, Stacked]:
        """Return the roles of a field's amounts in the sums down their columns, by where each starts."""
        if (shape := shape_of(spec)) not in self._stacks:
            amounts = self.typed(spec) if spec.kind.has_currency else ()
            self._stacks[shape] = stacked(self, [(one.start, Decimal(one.value)) for one in amounts])
        return self._stacks[shape]

    def worded(self, spec: FieldSpec, span: Span, source: str = "cell") -> Candidate:
        """Take any words as a value of the field's type."""
        flaw = because(Reason.UNREADABLE, spec.type) if self.shows_error(span) else None
        if not spec.kind.components:
            return Candidate(span, self.document.read(span), source=source, flaw=flaw)
        lines = self.document.by_line(span)
        joints = [" " if self.text[end : end + 1] == " " else "\n" for _, end in lines]
        text = "".join(self.text[start:end] + joint for (start, end), joint in zip(lines, joints, strict=True))[:-1]
        positions = [position for start, end in lines for position in range(start, end + 1)]
        reading = spec.kind.from_words(spec, text, self.conventions)
        parts: dict[str, Span] = {
            name: ((positions[a], positions[b - 1] + 1),) for name, (a, b) in reading.parts.items()
        }
        return Candidate(span, reading.value, source=source, parts=parts, flaw=flaw)

    def shows_error(self, span: Span) -> bool:
        """Say whether a span touches what a spreadsheet shows for a failed formula, which is no value and no absence."""
        edges = self._error_edges
        return bool(edges) and any(bisect_right(edges, a) // 2 < (bisect_left(edges, b) + 1) // 2 for a, b in span)

    @cached_property
    def _error_edges(self) -> list[int]:
        return [edge for found in FORMULA_ERROR.finditer(self.text) for edge in found.span()]

    @cached_property
    def _scales(self) -> Scales:
        return Scales(self)

    @cached_property
    def _values(self) -> dict[Shape, tuple[list[Candidate], list[int]]]:
        return {}

    @cached_property
    def _stacks(self) -> dict[Shape, dict[int, Stacked]]:
        return {}

    def _values_of(self, spec: FieldSpec) -> tuple[list[Candidate], list[int]]:
        if (shape := shape_of(spec)) not in self._values:
            read = (self._in_context(spec, one) for one in spec.kind.find(spec, self.text, self.conventions))
            found = [candidate for candidate in read if candidate and not self.shows_error(candidate.span)]
            self._values[shape] = found, [candidate.start for candidate in found]
        return self._values[shape]

    def _in_context(self, spec: FieldSpec, reading: Reading) -> Candidate | None:
        """Apply what a figure's surroundings say about it. A figure that refers to a note is no candidate."""
        parts: dict[str, Span] = {name: (piece,) for name, piece in reading.parts.items()}
        candidate = Candidate(((reading.start, reading.end),), reading.value, reading, parts=parts)
        if not spec.kind.is_numeric:
            return candidate
        place = self.place(reading.start)
        line, cell, column = place.line, place.cell, self.column_of(place.line, place.cell)
        header = column.header if column else ""
        if reading.end - reading.start <= LONGEST_NOTE_NUMBER:
            before = words_of(self.text[max(cell.start, reading.start - 12) : reading.start])
            last_word = next((word for word in reversed(before) if not word.isdigit()), "")
            if last_word in _NOTE_WORDS or fold(header).strip(". ") in _NOTE_WORDS:
                return None
        lacks_sign = reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN
        if lacks_sign and "%" in header + self.text[line.start : line.cells[0].end][:60]:
            candidate.reading = reading.undoubted()
        fills_table_cell = (cell.start, cell.end) == (reading.start, reading.end) and line.table is not None
        if spec.kind.has_currency and spec.scaled and not reading.scaled and (fills_table_cell or not reading.currency):
            scale, declaration = self._scales.at(place)
            if scale != 1 and declaration:
                candidate.scale, candidate.declarations = scale, (declaration,)
                candidate.value = numbers.scaled(reading.value, scale)
        return candidate


def shape_of(spec: FieldSpec) -> Shape:
    """Return what decides a field's candidates. Fields of one shape share them."""
    return (
        spec.type,
        spec.currency,
        spec.sign,
        spec.scaled,
        spec.pattern,
        spec.format,
        *spec.choices.items(),
        spec.not_words,
    )
