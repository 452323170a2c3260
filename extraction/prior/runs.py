"""Cuts a document's cells into runs, each a label or what lies between labels, and finds the run above or below one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from documents.model import Cell, Line
from extraction.view import View

LONGEST_LABEL = 9  # words before a colon
MOST_CELLS, LONGEST_CELL = 40, 1_000  # of a line, and characters; what lies past them is not looked at
NEAR, REACH = 4.5, 6  # how far above or below a neighbour may stand: in heights of a line, and in lines
BOX_WIDTH = 14  # heights of a line, by which a value may stand right of the label in its box's corner
MARK = re.compile(r" ?(?:(?<!\d):(?!//)|:(?![\d/])|：|(?: ?[.…_]){3,}:?| =(?= )|(?<=[A-Za-z]{2})=(?=\w))[ .…_]*")
_BEFORE_LABEL = re.compile(r"[;|•·] |, (?=[A-Z])|(?<=[^\W\d]{4})\. (?=[A-Z]\w+ )|\d\S* (?=[^\W\d]{2})| [-–/] (?=[A-Z])")
_LETTERS = re.compile(r"[^\W\d_]")


@dataclass(eq=False)
class Run:
    start: int
    end: int
    text: str
    left: float
    right: float
    index: int  # of its line
    line: Line
    cell: Cell
    is_marked: bool  # a colon or a row of dots follows it
    before: "Run | None" = None  # on its line
    after: "Run | None" = None

    @cached_property
    def is_figure(self) -> bool:
        """Whether it is more of a number than a wording."""
        digits = sum(map(str.isdigit, self.text))
        return not self.is_marked and 2 * digits >= len(_LETTERS.findall(self.text))


class Runs:
    """The runs of some of a document's lines."""

    def __init__(self, view: View, indexes: Iterable[int]) -> None:
        self._view = view
        self.by_line = {index: self._of_line(index) for index in indexes}
        self._neighbours: dict[tuple[Run, int], Run | None] = {}

    def at(self, position: int) -> Run | None:
        """Return the run that holds a position, or else the one before it on its line."""
        runs = self.by_line.get(self._view.document.line_at(position), [])
        if runs and position > runs[-1].end + LONGEST_LABEL:
            return None
        return next((run for run in reversed(runs) if run.start <= position), runs[0] if runs else None)

    def next_to(self, run: Run, step: int) -> Run | None:
        """Return the run straight below, or with a step of -1 straight above."""
        if (run, step) not in self._neighbours:
            self._neighbours[run, step] = self.over(run, run.left, run.right, step)
        return self._neighbours[run, step]

    def over(self, run: Run, left: float, right: float, step: int = -1, reach: int = REACH) -> Run | None:
        """Return the nearest run above a stretch of a run's line, or with a step of 1 below it."""
        size = run.line.size
        for index in range(run.index + step, run.index + step * (reach + 1), step):
            others = self.by_line.get(index)
            if not others or (line := others[0].line).page != run.line.page:
                return None
            if abs(line.top - run.line.top) > NEAR * reach / REACH * max(size, line.size) + size:
                return None
            if touching := [one for one in others if one.left < right and left < one.right]:
                return min(touching, key=lambda one: offset(one, left, right))
        return None

    def in_corner(self, run: Run) -> Run | None:
        """Return the label up and to the left of a run, where nothing stands between them and nothing under it."""
        edge = run.before.right if run.before else float("-inf")
        for index in (run.index - 1, run.index - 2):
            others = [one for one in self.by_line.get(index, []) if edge <= one.left and one.right <= run.left]
            if others and (last := others[-1]).line.page == run.line.page:
                is_near = run.line.top - last.line.bottom < 2 * run.line.size
                if is_near and run.left - last.right < BOX_WIDTH * run.line.size and not last.is_figure:
                    return last
        return None

    def contrast(self, label: Run, run: Run) -> float:
        """Return in how many ways a label is set otherwise than its value."""
        one, other = (self._view.document.words[self._view.document.word_at(own.start)] for own in (label, run))
        heights = (one.bottom - one.top) / max(other.bottom - other.top, 0.1)
        return (one.bold != other.bold) + (not 0.9 < heights < 1.1) + (label.text.isupper() != run.text.isupper())

    def _of_line(self, index: int) -> list[Run]:
        document, runs = self._view.document, list[Run]()
        line = document.lines[index]
        for cell in line.cells[:MOST_CELLS]:
            for start, end, is_marked in _pieces(document.text[cell.start : min(cell.end, cell.start + LONGEST_CELL)]):
                start, end = cell.start + start, cell.start + end
                is_whole = start == cell.start and end >= cell.end - 1
                left, _, right, _ = (cell.left, 0, cell.right, 0) if is_whole else document.box(start, end)
                runs.append(Run(start, end, document.text[start:end], left, right, index, line, cell, is_marked))
            if runs and document.text[cell.start] in ":：" and len(runs) > (own := sum(r.cell is cell for r in runs)):
                runs[-own - 1].is_marked = True
        for one, other in pairwise(runs):
            one.after, other.before = other, one
        return runs


def offset(run: Run, left: float, right: float) -> float:
    """Return how far a run is from sharing an edge or its middle with a stretch."""
    return min(abs(run.left - left), abs(run.right - right), abs(run.left + run.right - left - right) / 2)


def _pieces(text: str) -> Iterable[tuple[int, int, bool]]:
    at = 0
    for mark in MARK.finditer(text):
        if _LETTERS.search(text, at, mark.start()) or "#" in text[at : mark.start()]:
            start = at + _label_start(text[at : mark.start()], follows_label=bool(text[:at].strip(" :：")))
            if value := text[at:start].rstrip(" ,;|•·-–/"):
                yield at, at + len(value), False
            yield start, mark.start(), text.count(" ", start, mark.start()) < LONGEST_LABEL
        elif mark.start() > at:
            yield at, mark.start(), False
        at = mark.end()
    if at < len(text):
        yield at, len(text), False


def _label_start(text: str, follows_label: bool) -> int:
    """Where the label begins in what stands before a colon, of which the first part may be another label's value."""
    bare = re.sub(r"\([^()]*\)", lambda found: "x" * len(found[0]), text)
    cuts = [found.end() for found in _BEFORE_LABEL.finditer(bare) if _LETTERS.search(text, found.end())]
    if cuts and (follows_label or not re.search(r"\d\S* $", bare[: cuts[-1]]) or text[cuts[-1]].isupper()):
        return cuts[-1]
    capitals = [found.start() for found in re.finditer(r"(?<= )[^\W\d_a-z]", bare)]
    return (capitals[-2:][0] if len(capitals) > 2 else capitals[-1]) if follows_label and capitals else 0
