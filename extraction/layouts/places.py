"""Finding a remembered spot again among another document's candidates."""

import json
import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from documents.layout.groups import lines_below
from documents.model import Span
from embeddings.fingerprints import BLANK, Floats, Ints, Tokens
from extraction.layouts.memory import Spot
from extraction.layouts.surroundings import BEFORE, Part, Standing, share_of
from extraction.signals.shape import outline
from extraction.stacks import Stacked

WHOLE_HEADING = 0.6  # of the words right above a spot
OPENING = 8  # characters; a label that is repeated before the same ones gives one value, as on each page
WORTH_A_LOOK, MOST_COMPARED = 0.15, 60  # candidates with less of the surroundings are not compared in detail
MOST_PAIRS = 500_000  # of a spot and a candidate that are compared at once, which bounds the memory
_BREAK = re.compile(r"\t|(?<=\w{3})\. [A-Z]\w+ [a-z]")  # between cells, or between sentences


class Details(NamedTuple):
    form: str
    edges: tuple[str, str]
    lines: int
    is_cut_short: bool
    is_broken: bool
    path: int
    is_summand: bool


@cache
def place_weights() -> Mapping[str, float]:
    """Return the weight of each signal of `Places.compare`, as `bench.calibration` fitted it."""
    return dict(json.loads(files("extraction.layouts").joinpath("places.json").read_bytes()))


class Places(Standing):
    """A field's candidates, which are compared with remembered spots all at once."""

    def __init__(self, tokens: Tokens, spans: Sequence[Span], stacks: Mapping[int, Stacked] | None = None) -> None:
        super().__init__(tokens, spans)
        self._spans, self._stacks = spans, stacks or {}
        self._details: dict[int, Details] = {}

    def odds(self, spots: Sequence[Spot], usual: Collection[int]) -> Iterator[Floats]:
        """Yield, for each spot, each candidate's odds of being what stood there, against none of them being that."""
        for compared, signals in self.compare(spots, usual):
            odds, weights = np.zeros(len(self._spans)), [place_weights().get(name, 0) for name in signals]
            odds[compared] = np.exp(weights @ np.array(list(signals.values()), float))
            yield odds

    def compare(self, spots: Sequence[Spot], usual: Collection[int]) -> Iterator[tuple[Ints, dict[str, ArrayLike]]]:
        """Yield, for each spot, the numbers of the candidates that are worth a look, and their signals."""
        step = max(1, MOST_PAIRS // max(1, len(self._spans)))
        for some in (spots[first : first + step] for first in range(0, len(spots), step)):
            parts = self.surroundings(some, usual)
            shown = share_of(*(np.sum(side, axis=0) for side in zip(*parts.values(), strict=True)))
            for number, spot in enumerate(some):
                worth = np.flatnonzero(shown[number] >= WORTH_A_LOOK)
                at = worth[np.argsort(-shown[number, worth], kind="stable")[:MOST_COMPARED]]
                yield at, self._signals(spot, {name: part.of_spot(number) for name, part in parts.items()}, at)

    def _signals(self, spot: Spot, parts: Mapping[str, Part], at: Ints) -> dict[str, ArrayLike]:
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
        across = np.minimum(np.abs(self.lefts[at] - spot.x), np.abs(self.rights[at] - spot.x - spot.width))
        details = [self.details(n) for n in at.tolist()]
        by_label, by_heading = self._alone(is_exact)[at], self._alone(is_headed)[at] * (not spot.has_label)
        alike: dict[str, ArrayLike] = {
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
        return {**signals, **alike}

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
        return matching / max(1, len({text[start : start + OPENING] for start in self.starts[matching].tolist()}))


def form_of(text: str) -> str:
    """Return a text's kinds of characters, with each run of words as one letter."""
    return re.sub(r"[Aa][Aa ]*", "a", outline(text))[:8]
