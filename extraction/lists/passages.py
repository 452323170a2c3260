"""A document as paragraphs and sentences, with the entries of its lists told apart."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from documents.folding import words_of
from documents.model import Line, Range
from extraction.lists.wording import wording_of
from extraction.view import View
from records.templates.spec import FieldSpec

TYPES = ("date", "time", "duration", "money", "percent", "email", "phone", "postal-address", "iban")
BULLET = re.compile(r"(?:[-–•·*▪◦●■○‣\x7f\uf0b7]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)])[ \t]+")
_BREAK = re.compile(r"(?:(?<=[^\W_]{2})|(?<=[)\]”\"\d])|(?<=['’]s))[.!?](?:\[\d+\])*[”\"]? (?=[^\sa-zà-ÿ])|[。！？]|\t")
_ABBREVIATED = re.compile(r"\b(?:[A-Z][a-z]?|\d{1,2}|No|Mrs|Prof|vs)$")
WRAPPED_WORDS = 7  # a line of so many words, which ends in no stop, runs on into the next


@dataclass(slots=True)
class Paragraph:
    start: int  # after its bullet
    end: int
    index: int  # of its first line
    line: Line
    depth: float = 0  # above 0 for a list's entry, and larger where it is nested
    is_code: bool = False


class Passages:
    """Is made once for a document, and serves any number of questions."""

    def __init__(self, view: View) -> None:
        self.view, self.text, self.wording = view, view.text, wording_of(view.text)
        self.marks = sorted((one.start, one.end, one.kind) for one in view.document.marks)

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        found, code = list[Paragraph](), {start: end for start, end, kind in self.marks if kind == "code"}
        last: Line | None = None
        has_body = any(line.kind != "furniture" for line in self.view.document.lines)
        for index, line in enumerate(self.view.document.lines):
            if line.kind == "furniture" and has_body:
                continue
            bullet = None if line.kind == "heading" else BULLET.match(self.text, line.start, line.end)
            is_code = not line.item and all(code.get(cell.start) == cell.end for cell in line.cells)
            if (
                last
                and not (bullet or line.item or is_code or found[-1].is_code)
                and self._runs_on(found[-1], last, line)
            ):
                found[-1].end = line.end
            else:
                depth = 0 if is_code else line.item or (1 + line.cells[0].left / 1000 if bullet else 0)
                found.append(Paragraph(bullet.end() if bullet else line.start, line.end, index, line, depth, is_code))
            last = line
        return found

    def _runs_on(self, paragraph: Paragraph, last: Line, line: Line) -> bool:
        if (
            "heading" in (last.kind, line.kind)
            or line.top - last.bottom > 0.8 * last.size
            or last.end + 1 != line.start
        ):
            return False
        if line.path or line.markup is not None or last.item or len(line.cells) > 1:
            return False
        before = self.view.document.text_of(last)
        if paragraph.depth and last is paragraph.line:  # the rest of an entry hangs under its text
            return line.cells[0].left > last.cells[0].left + 1 or self.text[last.end] == " "
        is_cut = before.count(" ") >= WRAPPED_WORDS and before[-1] not in ".:!?" and len(last.cells) == 1
        return self.text[last.end] == " " or (is_cut and ":" not in self.text[line.start : line.start + 25])

    @cached_property
    def sentences(self) -> list[Range]:
        """A table's cells and a list's entries are sentences too."""
        found = []
        for paragraph in self.paragraphs:
            start = paragraph.start
            for stop in _BREAK.finditer(self.text, start, paragraph.end):
                if stop[0][0] != "." or not _ABBREVIATED.search(self.text, max(start, stop.start() - 5), stop.start()):
                    found.append((start, stop.start()))
                    start = stop.end()
            found.append((start, paragraph.end))
        return [(start, end) for start, end in found if start < end]

    @cached_property
    def titles(self) -> list[str]:
        """For each paragraph, the last line before it that looks like a heading, though the layout found none there."""
        found, title = [], ""
        for one, after in zip(self.paragraphs, [*self.paragraphs[1:], None], strict=True):
            found.append(title := "" if one.line.kind == "heading" else title)
            text = self.text[one.start : one.end]
            is_short = not one.depth and len(one.line.cells) == 1 and text.count(" ") < 5 and text[-1:] not in ".,:;"
            if is_short and one.line.kind == "text" and after and after.end - after.start > 1.5 * len(text) + 30:
                title = text
        return found

    @cached_property
    def _starts(self) -> tuple[list[int], list[int]]:
        return [one.start for one in self.paragraphs], [start for start, _ in self.sentences]

    def paragraph_at(self, position: int) -> int:
        return max(0, bisect_right(self._starts[0], position) - 1)

    def sentence_at(self, position: int) -> Range:
        return self.sentences[max(0, bisect_right(self._starts[1], position) - 1)]

    def marked(self, start: int, end: int) -> list[Range]:
        """Return what is set in code font or in bold within a range."""
        within = self.marks[bisect_left(self.marks, (start,)) : bisect_left(self.marks, (end,))]
        return [(first, last) for first, last, _ in within if last <= end]

    def headings_at(self, position: int) -> list[str]:
        """Return the titles over a position, innermost first. A heading is not over itself."""
        document = self.view.document
        index = document.line_at(position)
        plain = self.titles[self.paragraph_at(position)]
        return [plain] * bool(plain) + document.headings_over(index)[document.lines[index].kind == "heading" :]

    @cached_property
    def values(self) -> dict[str, list[Range]]:
        """The places of each type's values that are plainly such."""
        found = {}
        for spec in (FieldSpec(type=name) for name in TYPES):
            readings = ((one, one.reading) for one in self.view.typed(spec) if one.reading)
            found[spec.type] = [
                (one.start, one.end)
                for one, read in readings
                if (read.currency if spec.kind.has_currency else not read.doubt or spec.kind.is_date)
            ]
        return found

    @cached_property
    def masked(self) -> str:
        """The folded text, in which each typed value is one word of zeros and a colon follows its word directly."""
        letters = list(self.view.folded.replace(" :", "_:"))
        for start, end in (place for name in TYPES if name != "postal-address" for place in self.values[name]):
            letters[start:end] = "0" * (end - start)
        return "".join(letters)

    @cached_property
    def counts(self) -> Counter[str]:
        """In how many sentences each word stands."""
        return Counter(word for start, end in self.sentences for word in set(words_of(self.text[start:end])))

    def rarity(self, count: int) -> float:
        """Return the inverse frequency of a word that so many sentences have, from 0 to 1."""
        return math.log(1 + len(self.sentences) / max(1, count)) / math.log(2 + len(self.sentences))
