"""Finding a remembered spot again among another document's candidates."""

import json
import re
import zlib
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from documents.layout.groups import lines_below
from documents.model import Span
from embeddings.fingerprints import BLANK, LINE_END, Floats, Ints, Tokens
from extraction.layouts.memory import Spot
from extraction.signals.shape import outline
from extraction.stacks import Stacked

# How much each word of a spot's surroundings is of the whole: those before it and after it, nearest first, and all
# those around it together. What each part then says for a candidate is learned, in places.json.
BEFORE, AFTER, AROUND = (3.0, 1.5, 0.8, 0.5), (1.0, 0.9), 4.0
UNKNOWN_WORD = 0.25  # of its weight, for a word that may be a name: this document or other reviewed ones lack it
NO_WORD = 0.4  # of its weight, for a figure or a line's end, which many places have
MOST_ANCHORS = 12
WHOLE_HEADING = 0.6  # of the words right above a spot
SLACK, SLACK_PER_WIDTH = (3.0, 0.9), (0.1, 0.12)  # how far off an anchor may be, and how that grows with its distance
MOST_TRIED = 30  # occurrences of one word
OPENING = 8  # characters; a label that is repeated before the same ones gives one value, as on each page
WORTH_A_LOOK, MOST_COMPARED = 0.15, 60  # candidates with less of the surroundings are not compared in detail
_BREAK = re.compile(r"\t|(?<=\w{3})\. [A-Z]\w+ [a-z]")  # between cells, or between sentences


class Details(NamedTuple):
    form: str
    edges: tuple[str, str]
    lines: int
    is_cut_short: bool
    is_broken: bool
    path: int
    is_summand: bool


class Part(NamedTuple):
    """Some of a spot's surroundings: how much of it each candidate has, and how much there is to have."""

    found: Floats
    whole: float

    @property
    def share(self) -> Floats:
        return self.found / (self.whole or 1)


@cache
def place_weights() -> Mapping[str, float]:
    """Return the weight of each signal of `Places.compare`, as `bench.calibration` fitted it."""
    return dict(json.loads(files("extraction.layouts").joinpath("places.json").read_bytes()))


class Places:
    """Where some candidates stand, as arrays, so that a remembered spot is compared with all at once."""

    def __init__(self, tokens: Tokens, spans: Sequence[Span], stacks: Mapping[int, Stacked] | None = None) -> None:
        self._tokens, self._spans, self._stacks = tokens, spans, stacks or {}
        self._starts, ends = (np.array([span[side][side] for span in spans], np.int64) for side in (0, -1))
        self.pages, self.lefts, self.tops = tokens.locate(self._starts)
        _, rights, self.bottoms = tokens.locate(ends - 1)
        self.rights = rights + 1
        self._is_split = np.array([tokens.index.text.find("\t", *span[0]) >= 0 for span in spans], bool)
        padded = np.concatenate([np.full(len(BEFORE), LINE_END), tokens.hashes, np.full(len(AFTER), LINE_END)])
        first, past = np.searchsorted(tokens.ends, self._starts, "right"), np.searchsorted(tokens.starts, ends)
        back = first[:, None] + len(BEFORE) - 1 - np.arange(len(BEFORE))
        opens = np.concatenate([np.zeros(len(BEFORE), bool), tokens.opens_label])[back]
        self.before: Ints = np.where(np.cumsum(opens, axis=1) > opens, LINE_END, padded[back])  # a label has one cell
        self.after: Ints = padded[past[:, None] + len(BEFORE) + np.arange(len(AFTER))]
        self._details: dict[int, Details] = {}

    def odds(self, spot: Spot, usual: Collection[int]) -> Floats:
        """Return each candidate's odds of being what stood at the spot, against none of them being that."""
        compared, signals = self.compare(spot, usual)
        odds, weights = np.zeros(len(self._spans)), place_weights()
        odds[compared] = np.exp(sum(weights.get(name, 0) * values for name, values in signals.items()))
        return odds

    def compare(self, spot: Spot, usual: Collection[int]) -> tuple[Ints, dict[str, Floats]]:
        """Return the numbers of the candidates that are worth a look, and their signals.

        `usual` holds the words that most reviewed documents had there. Any other missing word may have been a name.
        """
        parts = self.surroundings(spot, usual)
        shown = sum(part.found for part in parts.values()) / (sum(part.whole for part in parts.values()) or 1)
        at = np.argsort(-shown, kind="stable")[: min(MOST_COMPARED, int(np.sum(shown >= WORTH_A_LOOK)))]
        side = "label" if spot.is_attached else "left"
        signals = {"bias": np.ones(len(at))}
        for name, part in parts.items():
            name = side if name == "before" else name
            signals |= {name: part.found[at], f"{name} lost": part.whole - part.found[at]}
        count = len(spot.lead)
        is_led = (self.before[:, :count] == spot.lead).all(axis=1) & (max(spot.lead, default=0) > BLANK)
        is_bounded = count < len(spot.before) and spot.before[count] != BLANK
        is_longer = is_led & is_bounded & (self.before[:, min(count, len(BEFORE) - 1)] > BLANK)
        is_exact, is_headed = is_led & ~is_longer, parts["above"].share > WHOLE_HEADING
        across = np.minimum(np.abs(self.lefts - spot.x), np.abs(self.rights - spot.x - spot.width))[at]
        details = [self.details(n) for n in at.tolist()]
        by_label, by_heading = self._alone(is_exact)[at], self._alone(is_headed)[at] * (not spot.has_label)
        alike = {
            f"only such {side}": by_label,
            "only such heading": by_heading,
            "moved with its label": (by_label if spot.has_label else by_heading) * signals["around lost"],
            "longer label": is_longer[at],
            "whole above": is_headed[at],
            "across": np.exp(-across / 4),
            "down": np.exp(-np.abs(self.tops[at] - spot.y) / 6),
            "in a table": np.full(len(at), spot.is_listed),
            "any words": np.full(len(at), not spot.form),
            "other form": [bool(spot.form) and one.form != spot.form for one in details],
            "other opening": [one.edges[0] != spot.edges[0] for one in details],
            "other closing": [one.edges[1] != spot.edges[1] for one in details],
            "other lines": [min(one.lines, 2) != min(spot.lines, 2) for one in details],
            "other block's end": [one.is_cut_short != spot.is_cut_short for one in details],
            "broken": [one.is_broken and not spot.is_broken for one in details],
            "other path": [one.path != spot.path for one in details],
            "now a summand": [one.is_summand and not spot.is_summand for one in details],
        }
        return at, signals | {name: np.array(values, float) for name, values in alike.items()}

    def surroundings(self, spot: Spot, usual: Collection[int]) -> dict[str, Part]:
        """Return how much of the words before, after, above and around the spot each candidate has."""

        label = spot.before if spot.has_label else ()

        def weight(word: int) -> float:
            if word <= BLANK:
                return 0 if word == BLANK else NO_WORD
            may_be_wording = (not usual or word in label) and word in self._tokens.occurrences
            return 1 if may_be_wording or word in usual else UNKNOWN_WORD

        def in_line(words: Sequence[int], weights: Sequence[float], found: Ints, first: int = 0) -> Part:
            agreed, whole = np.zeros(len(self._spans)), 0.0
            for n, word in enumerate(words, first):
                moved = (found[:, max(0, n - 1) : n + 2] == word).any(axis=1) * (word > BLANK)
                agreed += weights[n] * weight(word) * np.where(found[:, n] == word, 1, moved / 2)
                whole += weights[n] * weight(word)
            return Part(agreed, whole)

        anchored, weights = self._anchored(spot), np.array([weight(word) for word, _, _ in spot.anchors])
        around = AROUND * weights / max(len(spot.anchors), MOST_ANCHORS / 2)
        above = weights * np.array([spot.is_under(anchor) for anchor in spot.anchors])
        above = above / max(1, np.count_nonzero(above))
        return {
            "before": in_line(spot.before, BEFORE, self.before),
            "next": in_line(spot.after[:1], AFTER, self.after),
            "then": in_line(spot.after[1:], AFTER, self.after, 1),
            "above": Part(above @ anchored, float(above.sum())),
            "around": Part(around @ anchored, float(around.sum())),
        }

    def details(self, number: int) -> Details:
        if number not in self._details:
            index, span = self._tokens.index, self._spans[number]
            start, end, first, last = span[0][0], span[-1][1], index.place(span[0][0]), index.place(span[-1][1] - 1)
            opening = index.text[max(first.cell.start, start - 2) : start].strip()
            closing = index.text[end : min(last.cell.end, end + 2)].strip()
            edges = outline(opening[-1:]).lower().strip(":"), outline(closing[:1]).lower()
            is_cut_short = end == last.cell.end and bool(lines_below(index.document, last.index, last.cell))
            text = index.document.read(span)
            is_broken = any(_BREAK.search(index.text, *piece) for piece in span)
            path = zlib.crc32(first.line.path.encode()) if first.line.path else 0
            is_summand = self.role_of(number) is Stacked.SUMMAND
            self._details[number] = Details(form_of(text), edges, len(span), is_cut_short, is_broken, path, is_summand)
        return self._details[number]

    def role_of(self, number: int) -> Stacked | None:
        return self._stacks.get(self._spans[number][0][0])

    def _alone(self, matching: NDArray[np.bool_]) -> Floats:
        """One, shared among the different values of the candidates that match."""
        text = self._tokens.index.text
        return matching / max(1, len({text[start : start + OPENING] for start in self._starts[matching].tolist()}))

    def _anchored(self, spot: Spot) -> Floats:
        """Whether each anchor stands at its offset from each candidate, which may be set flush left or flush right.

        One that runs over several cells has the right end of its last, so only its left end counts.
        """
        nearness = np.zeros((len(spot.anchors), len(self._spans)))
        found = [
            (n, at)
            for n, anchor in enumerate(spot.anchors)
            for at in self._tokens.occurrences.get(anchor[0], ())[:MOST_TRIED]
        ]
        if found:
            numbers, at = np.array(found).T
            pages, xs, ys = (axis[at, None] for axis in self._tokens.places)
            across, down = np.array(spot.anchors)[numbers, 1:].T[:, :, None]
            off_right = np.where(self._is_split, np.inf, np.abs(xs - self.rights - across + spot.width))
            off_x = np.minimum(np.abs(xs - self.lefts - across), off_right)
            off_y = ys - np.where(down > 0, self.bottoms, self.tops) - down
            slack_x, slack_y = (
                SLACK[n] + SLACK_PER_WIDTH[n] * np.abs(offset) for n, offset in enumerate((across, down))
            )
            near = (pages == self.pages) / (1 + ((off_x / slack_x) ** 2 + (off_y / slack_y) ** 2) ** 2)
            anchors, firsts = np.unique(numbers, return_index=True)
            nearness[anchors] = np.maximum.reduceat(near, firsts)
        return nearness


def form_of(text: str) -> str:
    """Return a text's kinds of characters, with each run of words as one letter."""
    return re.sub(r"[Aa][Aa ]*", "a", outline(text))[:8]
