"""How much of remembered spots' surroundings stands around some spans, for all spots and spans at once."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from documents.model import Span
from embeddings.fingerprints import BLANK, LINE_END, Floats, Ints, Tokens
from extraction.layouts.memory import Spot

# How much each word of a spot's surroundings is of the whole: those before it and after it, nearest first, and all
# those around it together. What each part then says for a candidate is learned, in places.json.
BEFORE, AFTER, AROUND = (3.0, 1.5, 0.8, 0.5), (1.0, 0.9), 4.0
UNKNOWN_WORD = 0.25  # of its weight, for a word that may be a name: this document or other reviewed ones lack it
NO_WORD = 0.4  # of its weight, for a figure or a line's end, which many places have
MOST_ANCHORS = 12
SLACK, SLACK_PER_WIDTH = (3.0, 0.9), (0.1, 0.12)  # how far off an anchor may be, and how that grows with its distance
FURTHEST = 6  # slacks above or below; an anchor that is further off would count less than a thousandth
MOST_TRIED = 30  # occurrences of one word
_PAGE_APART = 1e6  # further than any page is long


class Part(NamedTuple):
    """Some of the surroundings: how much of it each span has, and how much there is to have. A row is a spot."""

    found: Floats
    whole: Floats

    @property
    def share(self) -> Floats:
        return share_of(self.found, self.whole)

    def of_spot(self, number: int) -> "Part":
        return Part(self.found[number], self.whole[number])


def share_of(found: Floats, whole: Floats) -> Floats:
    return found / np.where(whole, whole, 1)


class Standing:
    """Where some spans stand and what words are beside them, as arrays."""

    def __init__(self, tokens: Tokens, spans: Sequence[Span]) -> None:
        self._tokens = tokens
        self.starts, ends = (np.array([span[side][side] for span in spans], np.int64) for side in (0, -1))
        self.pages, self.lefts, self.tops = tokens.locate(self.starts)
        _, rights, self.bottoms = tokens.locate(ends - 1)
        self.rights = rights + 1
        self._is_split = np.array([tokens.index.text.find("\t", *span[0]) >= 0 for span in spans], bool)
        padded = np.concatenate([np.full(len(BEFORE), LINE_END), tokens.hashes, np.full(len(AFTER), LINE_END)])
        first, past = np.searchsorted(tokens.ends, self.starts, "right"), np.searchsorted(tokens.starts, ends)
        back = first[:, None] + len(BEFORE) - 1 - np.arange(len(BEFORE))
        opens = np.concatenate([np.zeros(len(BEFORE), bool), tokens.opens_label])[back]
        self.before: Ints = np.where(np.cumsum(opens, axis=1) > opens, LINE_END, padded[back])  # a label has one cell
        self.after: Ints = padded[past[:, None] + len(BEFORE) + np.arange(len(AFTER))]

    def surroundings(self, spots: Sequence[Spot], usual: Collection[int]) -> dict[str, Part]:
        """Return how much of the words before, after, above and around each spot each span has.

        `usual` holds the words that most reviewed documents had there. Any other missing word may have been a name.
        """
        labels, present = [spot.before if spot.has_label else () for spot in spots], self._tokens.occurrences

        def weight(word: int, label: Sequence[int]) -> float:
            if word <= BLANK:
                return 0 if word == BLANK else NO_WORD
            may_be_wording = (not usual or word in label) and word in present
            return 1 if may_be_wording or word in usual else UNKNOWN_WORD

        def table(rows: list[list[int]], width: int) -> tuple[Ints, Floats]:
            words = [row + [BLANK] * (width - len(row)) for row in rows]
            weights = [[weight(word, label) for word in row] for row, label in zip(words, labels, strict=True)]
            return np.array(words, np.int64).reshape(-1, width), np.array(weights, float).reshape(-1, width)

        before, before_weights = table([spot.before for spot in spots], len(BEFORE))
        after, after_weights = table([spot.after for spot in spots], len(AFTER))
        _, weights = table([[anchor[0] for anchor in spot.anchors] for spot in spots], MOST_ANCHORS)
        is_under, counts = np.zeros_like(weights), np.array([len(spot.anchors) for spot in spots])[:, None]
        is_under[np.arange(MOST_ANCHORS) < counts] = [spot.is_under(one) for spot in spots for one in spot.anchors]
        above = weights * is_under / np.maximum(1, np.count_nonzero(weights * is_under, axis=1, keepdims=True))
        around = AROUND * weights / np.maximum(counts, MOST_ANCHORS / 2)
        anchors, spans, nearness = self._anchored(spots)

        def anchored(shares: Floats) -> Part:
            size, cells = (len(spots), len(self.starts)), anchors // MOST_ANCHORS * len(self.starts) + spans
            found = np.bincount(cells, shares.ravel()[anchors] * nearness, size[0] * size[1])
            return Part(found.reshape(size).astype(float), shares.sum(axis=1, keepdims=True))

        return {
            "before": _in_line(before, before_weights * BEFORE, self.before, range(len(BEFORE))),
            "next": _in_line(after, after_weights * AFTER, self.after, range(1)),
            "then": _in_line(after, after_weights * AFTER, self.after, range(1, len(AFTER))),
            "above": anchored(above),
            "around": anchored(around),
        }

    def _anchored(self, spots: Sequence[Spot]) -> tuple[Ints, Ints, Floats]:
        """Return pairs of an anchor and a span, with how nearly the anchor's word stands at its offset from the span.

        Anchors are numbered MOST_ANCHORS to a spot. A span may be set flush left or flush right. One that runs over
        several cells has the right end of its last, so only its left end counts.
        """
        rows = [
            (n * MOST_ANCHORS + m, across, down, spot.width, self._tokens.occurrences.get(word, ())[:MOST_TRIED])
            for n, spot in enumerate(spots)
            for m, (word, across, down) in enumerate(spot.anchors)
        ]
        offsets = np.array([row[:4] for row in rows], float).reshape(-1, 4)
        numbers, across, down, widths = np.repeat(offsets, [len(row[4]) for row in rows], axis=0).T
        at = np.fromiter(chain.from_iterable(row[4] for row in rows), np.int64)
        xs, ys = (axis[at] for axis in self._tokens.places[1:])
        slack_x, slack_y = (SLACK[n] + SLACK_PER_WIDTH[n] * np.abs(offset) for n, offset in enumerate((across, down)))
        words, spans = self._level_with(self._tokens.places[0][at], ys - down, down > 0, FURTHEST * slack_y)
        left = (xs - across)[words]
        off_right = np.where(self._is_split[spans], np.inf, np.abs(left + widths[words] - self.rights[spans]))
        off_x = np.minimum(np.abs(left - self.lefts[spans]), off_right)
        off_y = (ys - down)[words] - np.where(down[words] > 0, self.bottoms[spans], self.tops[spans])
        distance = (off_x / slack_x[words]) ** 2 + (off_y / slack_y[words]) ** 2
        is_near, count = distance < FURTHEST**2, max(1, len(self.starts))
        pairs, pair = np.unique((numbers.astype(np.int64)[words] * count + spans)[is_near], return_inverse=True)
        nearness = np.zeros(len(pairs))
        np.maximum.at(nearness, pair, 1 / (1 + distance[is_near] ** 2))
        return pairs // count, pairs % count, nearness

    def _level_with(self, pages: Ints, ys: Floats, by_bottom: NDArray[np.bool_], reach: Floats) -> tuple[Ints, Ints]:
        """Return pairs of a height's number and a span whose top, or else bottom, is within reach of that height."""
        edges = np.concatenate(
            [2 * self.pages * _PAGE_APART + self.tops, (2 * self.pages + 1) * _PAGE_APART + self.bottoms]
        )
        order, heights = np.argsort(edges), (2 * pages + by_bottom) * _PAGE_APART + ys
        firsts, lasts = (np.searchsorted(edges[order], heights + side * reach) for side in (-1, 1))
        counts = lasts - firsts
        within = np.arange(counts.sum()) + np.repeat(firsts - (np.cumsum(counts) - counts), counts)
        return np.repeat(np.arange(len(counts)), counts), order[within] % max(1, len(self.starts))


def _in_line(words: Ints, weights: Floats, found: Ints, places: range) -> Part:
    """A word counts in full in its own place, and half in the next one."""
    agreed = np.zeros((len(words), len(found)))
    for n in places:
        distinct, rows = np.unique(words[:, n], return_inverse=True)
        is_there = distinct[:, None, None] == found.T[max(0, n - 1) : n + 2]
        moved = is_there.any(axis=1) & (distinct > BLANK)[:, None]
        agreed += weights[:, n, None] * np.where(is_there[:, min(n, 1)], 1, moved / 2)[rows]
    return Part(agreed, weights[:, places].sum(axis=1, keepdims=True))
