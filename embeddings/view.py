"""A document as one template sees it: folded text, settled conventions and typed candidates, each made once."""

import hashlib
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from documents.folding import fold, squash, words_of
from documents.model import Cell, Column, Document, Line, Range, Row, Span
from embeddings.scales import Scales
from records import languages
from records.conventions import settle
from records.submission import Submission
from records.templates.spec import FieldSpec, Template
from records.templates.terms import OPENING, openings
from records.types import numbers
from records.types.base import Reading, ReadingDoubt

T = TypeVar("T")
_NOTE_WORDS = frozenset(languages.words("note_words"))


@dataclass(slots=True)
class Candidate:
    span: Span
    value: Any
    reading: Reading | None = None
    source: str = "shape"  # how it was found
    scale: int = 1
    declaration: Range | None = None  # of that scale
    parts: dict[str, Span] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.span[0][0]

    @property
    def end(self) -> int:
        return self.span[-1][1]


class View:
    def __init__(self, document: Document, locale: str | None, hints: Mapping[str, str] | None = None) -> None:
        self.document, self.hints = document, hints or {}
        self.text = document.text
        self.folded = fold(document.text)
        self.conventions = settle(document.text, locale)
        self._memory: dict[object, Any] = {}
        self._by_field: dict[
            int, tuple[FieldSpec, list[Candidate], list[int]]
        ] = {}  # holding the field keeps its id its own

    @classmethod
    def of(cls, document: Document, template: Template, submission: Submission) -> "View":
        return cls(document, template.locale, template.hints_for(submission.name, submission.hints))

    def remember(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._memory:
            self._memory[key] = make()
        value: T = self._memory[key]
        return value

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(squash(self.text).encode()).hexdigest()[:20]

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.document, self.folded)

    def matches(self, pattern: re.Pattern[str], terms: tuple[str, ...]) -> Iterator[re.Match[str]]:
        """What `finditer` gives in the folded text, for a pattern that opens with one of the terms, at a word's start."""
        if (letters := openings(terms)) is None:
            yield from pattern.finditer(self.folded)
            return
        reach = 0
        for start in sorted({start for opening in letters for start in self._word_starts.get(opening, ())}):
            if start >= reach and (found := pattern.match(self.folded, start)):
                reach = found.end()
                yield found

    @cached_property
    def _word_starts(self) -> dict[str, list[int]]:
        starts: defaultdict[str, list[int]] = defaultdict(list)
        for word in re.finditer(r"[^\W_]+", self.folded):
            text, start = word[0], word.start()
            for length in range(1, min(OPENING, len(text)) + 1):
                starts[text[:length]].append(start)
        return starts

    def place(self, position: int) -> tuple[int, Line, int]:
        """The line at a position, with its index, and which of its cells is there."""
        index = self.document.line_at(position)
        line = self.document.lines[index]
        for number, cell in enumerate(line.cells):
            if position <= cell.end:
                return index, line, number
        return index, line, len(line.cells) - 1

    def row_of(self, line: Line) -> Row | None:
        return None if line.table is None or line.row is None else self.document.tables[line.table].rows[line.row]

    def column_of(self, line: Line, cell: Cell) -> Column | None:
        if line.table is None or line.row is None or cell.column is None:
            return None
        return self.document.tables[line.table].columns[cell.column]

    def header_at(self, position: int) -> str:
        _, line, number = self.place(position)
        column = self.column_of(line, line.cells[number])
        return column.header if column else ""

    def typed(self, spec: FieldSpec) -> list[Candidate]:
        """The values of a field's type that show by their shape, in the order of the text."""
        return self.remember(("typed", shape_of(spec)), lambda: self._typed(spec))

    def typed_within(self, spec: FieldSpec, start: int, end: int) -> list[Candidate]:
        """Those that start in the range."""
        if (known := self._by_field.get(id(spec))) is None:
            every = self.typed(spec)
            known = self._by_field[id(spec)] = (spec, every, [candidate.start for candidate in every])
        _, every, starts = known
        return every[bisect_left(starts, start) : bisect_left(starts, end)]

    def worded(self, spec: FieldSpec, span: Span, source: str) -> Candidate:
        """Any words, taken as a value."""
        if spec.type != "postal-address":
            return Candidate(span, self.document.read(span), source=source)
        lines = self.document.by_line(span)
        joints = [self.text[end] if self.text[end : end + 1] == " " else "\n" for _, end in lines]
        text = "".join(self.text[start:end] + joint for (start, end), joint in zip(lines, joints, strict=True))[:-1]
        positions = [position for start, end in lines for position in range(start, end + 1)]
        reading = spec.kind.from_words(spec, text, self.conventions)
        parts: dict[str, Span] = {
            name: ((positions[a], positions[b - 1] + 1),) for name, (a, b) in reading.parts.items()
        }
        return Candidate(span, reading.value, source=source, parts=parts)

    def _typed(self, spec: FieldSpec) -> list[Candidate]:
        candidates = []
        for reading in spec.kind.find(spec, self.text, self.conventions):
            candidate = Candidate(((reading.start, reading.end),), reading.value, reading)
            if spec.type == "postal-address":
                candidate.parts = {name: (place,) for name, place in reading.parts.items()}
            if spec.kind.is_numeric and not self._read_in_context(spec, candidate, reading):
                continue
            candidates.append(candidate)
        return candidates

    def _read_in_context(self, spec: FieldSpec, candidate: Candidate, reading: Reading) -> bool:
        """Apply what the figure's surroundings say about it. False where it refers to a note."""
        index, line, number = self.place(reading.start)
        cell = line.cells[number]
        column = self.column_of(line, cell)
        header = column.header if column else ""
        if reading.end - reading.start <= 5:
            before = words_of(self.text[max(cell.start, reading.start - 12) : reading.start])
            follows_note = next((word for word in reversed(before) if not word.isdigit()), "") in _NOTE_WORDS
            if follows_note or fold(header).strip(". ") in _NOTE_WORDS:
                return False
        if (
            reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN
            and "%" in header + self.text[line.start : line.cells[0].end][:60]
        ):
            candidate.reading = reading.undoubted()
        if spec.type == "money" and spec.scaled and not reading.scaled:
            alone = (cell.start, cell.end) == (reading.start, reading.end)
            if (alone and line.table is not None) or not reading.currency:
                candidate.scale, candidate.declaration = self.scales.at(index, cell)
            if candidate.scale != 1:
                candidate.value = numbers.scaled(reading.value, candidate.scale)
        return True


def shape_of(spec: FieldSpec) -> tuple[object, ...]:
    """Fields of one shape share their candidates."""
    return (
        spec.type,
        spec.currency,
        spec.sign,
        spec.scaled,
        spec.pattern,
        spec.format,
        str(spec.choices),
        spec.not_words,
    )
