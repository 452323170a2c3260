"""Describing where a value stands, and finding that place again among another document's candidates."""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from documents.model import Span
from embeddings.fingerprints import BLANK, FIGURE, LINE_END, Floats, Ints, Tokens
from extraction.layouts.memory import Spot
from extraction.signals.shape import outline

# What each part of a place counts for. The label on the value's own line says most, and the words around it survive
# a move of the whole block. The place on the page only breaks ties, since rows above may push it down.
BEFORE, AFTER = (3.0, 1.5, 0.8, 0.5), (1.0, 0.9)
AROUND, POSITION, FORM, EDGES, LINES, PATH = 4.0, 0.6, 0.7, 1.2, 0.4, 2.0
UNKNOWN_WORD = 0.25  # of its weight, for a word that only one reviewed document had and this one lacks
UNLABELLED = 0.4  # of its agreement, for a place that has none of the label, such as the line next to a missing one
NO_WORD = 0.4  # of its weight, for a figure or a line's end, which many places have
MOST_ANCHORS, REACH = 12, (70.0, 16.0)  # how far away, across and down, in characters' widths
SLACK, SLACK_PER_WIDTH = (3.0, 0.9), (0.1, 0.12)  # how far off an anchor may be, and how that grows with its distance
MOST_TRIED = 30  # occurrences of one word
WORTH_A_LOOK = 0.3  # candidates that match less are not compared in detail
LONGEST_FRAMED = 3  # times the remembered width


def spot_of(tokens: Tokens, span: Span, is_worded: bool) -> Spot:
    """Describe a span's place. Words that were blanked out of `tokens` are no part of it."""
    own = Places(tokens, [span])
    (pages, xs, ys), page, x, top, bottom = tokens.places, own.pages[0], own.lefts[0], own.tops[0], own.bottoms[0]
    across, down = xs - x, np.where(ys > top, ys - bottom, ys - top)
    is_outside = (tokens.ends <= span[0][0]) | (tokens.starts >= span[-1][1]) | (np.abs(across) > own.rights[0] - x + 2)
    is_near = (pages == page) & (np.abs(across) < REACH[0]) & (np.abs(down) < REACH[1]) & (np.abs(down) > SLACK[1])
    usable = np.flatnonzero(is_outside & is_near & (tokens.hashes > BLANK))
    usable = usable[:0] if tokens.index.is_prose(tokens.index.place(span[0][0])) else usable  # sentences reflow
    distances = np.abs(across[usable]) / 4 + np.abs(down[usable]) * np.where(down[usable] > 0, 1.5, 1)
    nearest = usable[np.argsort(distances, kind="stable")[:MOST_ANCHORS]]
    form, edges, lines, path = own.details(0)
    return Spot(
        before=_to_line_end(own.before[0]),
        after=own.after[0].tolist(),
        anchors=[(int(tokens.hashes[n]), round(across[n], 1), round(down[n], 1)) for n in nearest],
        x=round(x, 1),
        y=round(top, 1),
        width=round(own.rights[0] - x, 1),
        form="" if is_worded else form,
        edges=edges,
        lines=lines,
        path=path,
    )


def framed_like(tokens: Tokens, spot: Spot) -> Iterator[Span]:
    """Yield the spans within one cell that stand between the same words as a spot did."""
    text, hashes = tokens.index.text, tokens.hashes
    for first in (n + 1 for n in tokens.occurrences.get(spot.before[0], ())[: MOST_TRIED * (spot.before[0] > BLANK)]):
        for last in range(first, len(hashes)):
            start, end = int(tokens.starts[first]), int(tokens.ends[last])
            if re.search(r"[\t\n]", text[start:end]) or end - start > LONGEST_FRAMED * max(spot.width, 20) * spot.lines:
                break
            following = hashes[last + 1] if last + 1 < len(hashes) else LINE_END
            if following == spot.after[0] and spot.form in ("", _form(text[start:end])):
                yield ((start, end),)


def best_fit(tokens: Tokens, spot: Spot) -> float:
    """Return how well the surroundings of a spot are found anywhere in a document, whatever stands in it."""
    hashes = tokens.hashes
    follows = np.roll(hashes, 1) == spot.before[0] if spot.before[0] != BLANK else True
    at = np.flatnonzero(follows & (hashes != LINE_END))[: MOST_TRIED if spot.before[0] > BLANK else 10 * MOST_TRIED]
    if not len(at):
        return 0.0
    spans = [((start, end),) for start, end in zip(tokens.starts[at].tolist(), tokens.ends[at].tolist(), strict=True)]
    agreed, total = Places(tokens, spans).agreement(spot, ())
    return float(agreed.max() / total)


def is_label_there(tokens: Tokens, spot: Spot) -> int | None:
    """Return where the words that led up to a spot end in another document, if it has them."""
    words = [word for word in spot.before[:2] if word > BLANK]
    if not words or spot.before[0] <= BLANK:
        return None
    found = tokens.hashes == words[0]
    found &= np.roll(tokens.hashes, 1) == spot.before[1] if spot.before[1:] and spot.before[1] != BLANK else True
    return int(tokens.ends[found][0]) if found.any() else None


class Places:
    """Where some candidates stand, as arrays, so that a remembered spot is compared with all at once."""

    def __init__(self, tokens: Tokens, spans: Sequence[Span]) -> None:
        self._tokens, self._spans = tokens, spans
        starts, ends = (np.array([span[side][side] for span in spans], np.int64) for side in (0, -1))
        self.pages, self.lefts, self.tops = tokens.locate(starts)
        _, rights, self.bottoms = tokens.locate(ends - 1)
        self.rights = rights + 1
        padded = np.concatenate([np.full(len(BEFORE), LINE_END), tokens.hashes, np.full(len(AFTER), LINE_END)])
        first, past = np.searchsorted(tokens.ends, starts, "right"), np.searchsorted(tokens.starts, ends)
        self.before: Ints = padded[first[:, None] + len(BEFORE) - 1 - np.arange(len(BEFORE))]
        self.after: Ints = padded[past[:, None] + len(BEFORE) + np.arange(len(AFTER))]
        self._details: dict[int, tuple[str, tuple[str, str], int, int]] = {}

    def likeness(self, spot: Spot, boilerplate: Collection[int]) -> Floats:
        """Return how like the spot each candidate's place and form are, from 0 to 1."""
        agreed, total = self.agreement(spot, boilerplate, spot.after)
        for n in np.flatnonzero(agreed >= WORTH_A_LOOK * total).tolist():
            form, edges, lines, path = self.details(n)
            agreed[n] += FORM * (form == spot.form) + LINES * (lines == spot.lines) + PATH * (path == spot.path != 0)
            agreed[n] += EDGES * ((edges[0] == spot.edges[0]) + (edges[1] == spot.edges[1])) / 2
        return agreed / (total + FORM * bool(spot.form) + LINES + EDGES + PATH * bool(spot.path))

    def agreement(self, spot: Spot, boilerplate: Collection[int], after: Sequence[int] = ()) -> tuple[Floats, float]:
        """Return how much of the spot's surroundings each candidate has, and how much there is to have.

        A word of the layout's `boilerplate` counts in full where it is missing; any other may have been a name.
        """

        def weight(word: int) -> float:
            if word <= BLANK:
                return NO_WORD if word in (LINE_END, FIGURE) else 0
            return 1 if word in boilerplate or word in self._tokens.occurrences else UNKNOWN_WORD

        off = np.minimum(np.abs(self.lefts - spot.x), np.abs(self.rights - spot.x - spot.width))
        agreed, total = POSITION * (0.7 * np.exp(-off / 4) + 0.3 * np.exp(-np.abs(self.tops - spot.y) / 6)), POSITION
        for words, weights, found in ((spot.before, BEFORE, self.before), (after, AFTER, self.after)):
            for n, word in enumerate(words):
                moved = (found[:, max(0, n - 1) : n + 2] == word).any(axis=1) * (word > BLANK)
                agreed += weights[n] * weight(word) * np.where(found[:, n] == word, 1, moved / 2)
                total += weights[n] * weight(word)
        shares = (
            AROUND * np.array([weight(word) for word, _, _ in spot.anchors]) / max(len(spot.anchors), MOST_ANCHORS / 2)
        )
        anchored = self._anchored(spot)
        is_before = np.isin(self.before[:, :3], spot.label).any(axis=1)
        is_labelled = (
            is_before if max(spot.before[:2]) > BLANK else anchored[:3].max(axis=0, initial=not spot.label) > 0.3
        )
        return (agreed + shares @ anchored) * np.where(is_labelled, 1, UNLABELLED), total + float(shares.sum())

    def details(self, number: int) -> tuple[str, tuple[str, str], int, int]:
        """Return one candidate's form, edges, count of lines and path."""
        if number not in self._details:
            index, span = self._tokens.index, self._spans[number]
            start, end, first, last = span[0][0], span[-1][1], index.place(span[0][0]), index.place(span[-1][1] - 1)
            opening = index.text[max(first.cell.start, start - 2) : start].strip()
            closing = index.text[end : min(last.cell.end, end + 2)].strip()
            form = _form(index.document.read(span))
            edges = outline(opening[-1:]).lower().strip(":"), outline(closing[:1]).lower()
            path = zlib.crc32(first.line.path.encode()) if first.line.path else 0
            self._details[number] = form, edges, len(span), path
        return self._details[number]

    def _anchored(self, spot: Spot) -> Floats:
        """Whether each anchor stands at its offset from each candidate, which may be set flush left or flush right."""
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
            off_x = np.minimum(np.abs(xs - self.lefts - across), np.abs(xs - self.rights - across + spot.width))
            off_y = ys - np.where(down > 0, self.bottoms, self.tops) - down
            slack_x, slack_y = (
                SLACK[n] + SLACK_PER_WIDTH[n] * np.abs(offset) for n, offset in enumerate((across, down))
            )
            near = (pages == self.pages) / (1 + ((off_x / slack_x) ** 2 + (off_y / slack_y) ** 2) ** 2)
            anchors, firsts = np.unique(numbers, return_index=True)
            nearness[anchors] = np.maximum.reduceat(near, firsts)
        return nearness


def _form(text: str) -> str:
    return re.sub(r"[Aa][Aa ]*", "a", outline(text))[:8]


def _to_line_end(words: Ints) -> list[int]:
    found: list[int] = words.tolist()
    return found[: found.index(LINE_END) + 1] if LINE_END in found else found
