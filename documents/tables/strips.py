"""What the finder works on: strips, which are lines or ruled rows, cut into pieces at gaps and rulings."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from documents.layout.shapes import is_figure, is_period
from documents.tables.tuning import ADJACENT, ALIGNED, PROSE_WORDS, WIDEST_FIXED_SPACE, WIDEST_SPACE

_BLANK = re.compile(r"[-−–—.…*†‡/]{1,3}|\. \. \.|\(?n[./]? ?a\.?\)?|\([xdsz†‡]\)", re.IGNORECASE)
_DAY = re.compile(
    r"\d\d?/\d\d?|\d\d?[ -][^\W\d]{3,9}\.?(?:[ -]\d\d(?:\d\d)?)?|(?:19|20)\d\d(?:[-–/]\d\d)?\W{0,3}\w?\W?"
)
_AMOUNT = re.compile(r"[-−–+(<>]?[$£€¥]?[-−]?(?:\d[\d.,'’]*|\.\d+)[%$£€)*†‡!]*")
_PRICE = re.compile(r"[$£€¥]\d|\d[.,]\d\d(?![\d./-])|\d%")
_THOUSANDS = re.compile(r"\D*000\D*")  # a unit, as in "£'000"
_NAMED_YEAR = re.compile(r"[^\W\d]+ (?:19|20)\d\d")
_LISTED = re.compile(r"\d+[.)] [^\W\d]")  # a short name after its number looks like a figure with its unit
_SIGNS = frozenset("$£€¥")


class Token(NamedTuple):
    """A word, with where it starts in the document's text."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    bold: bool
    start: int
    led_to: float = 0  # where the dotted leader ends that follows it

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Kind(Enum):
    TEXT = auto()
    PERIOD = auto()  # a year or a date, which headers hold as often as rows do
    AMOUNT = auto()
    BLANK = auto()  # a dash or the like, in place of a figure


@dataclass(slots=True, eq=False)
class Piece:
    """Words that stand together. Only a ruled cell, or one that markup states, has several lines."""

    lines: list[list[Token]]
    left: float
    right: float
    text: str
    kind: Kind
    walls: tuple[float, float] | None = None  # the rulings on either side, where it is alone between them
    across: int = 1  # the columns and rows that it spans
    down: int = 1

    @classmethod
    def of(cls, *lines: list[Token]) -> "Piece":
        text = " ".join(token.text for line in lines for token in sorted(line, key=lambda token: token.start))
        left, right = min(line[0].left for line in lines), max(line[-1].right for line in lines)
        return cls(list(lines), left, right, text, kind_of(text))

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_figure(self) -> bool:
        return self.kind in (Kind.AMOUNT, Kind.BLANK)


@dataclass(slots=True, eq=False)
class Strip:
    page: int
    pieces: list[Piece]
    top: float
    bottom: float
    size: float
    is_bold: bool
    frame: tuple[int, int] | None = None  # names the markup's table, or the frame of rulings, that it is in
    is_whole: bool = False  # rulings or markup make it exactly one row
    is_furniture: bool = False
    has_figures: bool = False
    is_header: bool = False  # although it holds figures

    @classmethod
    def of(cls, page: int, pieces: list[Piece]) -> "Strip":
        tokens = [token for piece in pieces for line in piece.lines for token in line]
        top, bottom = min(token.top for token in tokens), max(token.bottom for token in tokens)
        size, bold = median(token.bottom - token.top for token in tokens), sum(token.bold for token in tokens)
        strip = cls(page, pieces, top, bottom, size or 1, bold > 0.7 * len(tokens))
        is_numbered = pieces[0].kind is Kind.AMOUNT and (len(pieces) != 2 or bool(_PRICE.search(pieces[0].text)))
        strip.has_figures = is_numbered or any(piece.is_figure for piece in pieces[1:])
        return strip

    @property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)

    @property
    def left(self) -> float:
        return self.pieces[0].left

    @property
    def right(self) -> float:
        return self.pieces[-1].right

    @property
    def is_prose(self) -> bool:
        return len(self.pieces) == 1 and self.pieces[0].text.count(" ") + 1 >= PROSE_WORDS

    def gap_to(self, below: "Strip") -> float:
        """Return the space down to another strip in heights of the text; it is endless where that is not below."""
        if below.page != self.page or below.top < self.top:
            return float("inf")
        return (below.top - self.bottom) / min(self.size, below.size)

    def touches(self, below: "Strip") -> bool:
        """Say whether another strip follows closely, or as the next row of one frame."""
        return (self.is_whole and below.is_whole and self.frame == below.frame) or self.gap_to(below) <= ADJACENT


@lru_cache(maxsize=4_096)
def kind_of(text: str) -> Kind:
    if _BLANK.fullmatch(text):
        return Kind.BLANK
    if not any(map(str.isdigit, text)) or _THOUSANDS.fullmatch(text) or ": " in text or _LISTED.match(text):
        return Kind.TEXT
    if (
        is_period(text)
        or _NAMED_YEAR.fullmatch(text)
        or (_DAY.fullmatch(text) and not (" " in text and is_figure(text)))
    ):
        return Kind.PERIOD
    words = text.rstrip(" !*†‡").lstrip("$£€¥").split()
    amounts = [word for word in words if _AMOUNT.fullmatch(word) and not is_period(word)]
    is_priced = any(map(_PRICE.search, amounts)) and sum(word[0].isalpha() for word in words) <= len(amounts)
    return Kind.AMOUNT if is_figure(text) or is_priced or len(amounts) == len(words) else Kind.TEXT


def pieces_of(tokens: list[Token], walls: Sequence[float] = ()) -> list[Piece]:
    """Cut a line at upright rulings, and at gaps that are wider than its spaces."""
    widest, runs = _widest_space(tokens), [[tokens[0]]]
    is_sentence = sum(token.text.isalpha() for token in tokens) >= PROSE_WORDS
    if walls and is_sentence and all(after.left - token.right <= widest for token, after in pairwise(tokens)):
        walls = () if any(one.left + 1 < x < one.right - 1 for one in tokens for x in walls) else walls  # printed over
    rooms = [bisect_left(walls, (token.left + token.right) / 2) for token in tokens]
    places = rooms[:1]
    for (before, token), (earlier, room) in zip(pairwise(tokens), pairwise(rooms), strict=True):
        is_signed = len(runs[-1]) == 1 and before.text in _SIGNS and token.text[-1] in "0123456789)"
        if room != earlier or before.led_to or (token.left - before.right > widest and not is_signed):
            runs.append([])
            places.append(room)
        runs[-1].append(token)
    pieces = [Piece.of(run) for run in runs]
    for piece, room in zip(pieces, places, strict=True) if walls else ():
        if 0 < room < len(walls) and places.count(room) == 1:
            piece.walls = walls[room - 1], walls[room]
    return pieces


def _widest_space(tokens: list[Token]) -> float:
    size = median(token.bottom - token.top for token in tokens)
    widths = [(token.right - token.left) / len(token.text) for token in tokens]
    is_fixed = max(widths) < 1.06 * min(widths) and not all(token.text.isdigit() for token in tokens)
    widest = WIDEST_FIXED_SPACE * widths[0] if is_fixed else WIDEST_SPACE * size
    widest = max(widest, 1.05 * widths[0]) if all(token.text.isdigit() for token in tokens) else widest
    if len(tokens) > 4 and sum(token.text[0].islower() for token in tokens) > 0.5 * len(tokens):  # it may be justified
        usual = median(after.left - token.right for token, after in pairwise(tokens))
        widest = max(widest, 2.1 * usual) if usual < 0.9 * size else widest
    return widest


def overlap(one: Piece | Token, left: float, right: float) -> float:
    """Return the width that they share, which is negative where there is a gap."""
    return min(one.right, right) - max(one.left, left)


def in_line(one: Piece, other: Piece, slack: float) -> bool:
    """Say whether two pieces start, end or are centred at one place."""
    return min(abs(one.left - other.left), abs(one.right - other.right), abs(one.middle - other.middle)) <= slack


def likeness(one: Strip, other: Strip, by_kind: bool = True) -> float:
    """Return the share of two strips' pieces that stand in line with one of the other's."""
    slack, shared, at, theirs = ALIGNED * one.size, 0, 0, other.pieces
    for piece in one.pieces:
        while at < len(theirs) and theirs[at].right < piece.left:
            at += 1
        for twin in theirs[at : at + 2]:
            is_in_line = (
                in_line(piece, twin, slack)
                or (piece.walls is not None and piece.walls == twin.walls)
                or (piece.is_figure and twin.is_figure and overlap(piece, twin.left, twin.right) > 0)
            )
            if is_in_line and not (by_kind and {piece.kind, twin.kind} == {Kind.TEXT, Kind.AMOUNT}):
                shared += 1
                break
    return 2 * shared / (len(one.pieces) + len(theirs))
