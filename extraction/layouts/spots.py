"""Describing where a value stands, and looking for that place in another document."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from documents.model import Span
from embeddings.fingerprints import BLANK, LINE_END, Floats, Ints, Tokens
from extraction.layouts.memory import Spot
from extraction.layouts.places import WHOLE_HEADING, Places, form_of
from extraction.layouts.surroundings import MOST_ANCHORS, MOST_TRIED, SLACK, Standing, share_of
from extraction.stacks import Stacked

REACH = (70.0, 16.0)  # how far away an anchor may be, across and down, in characters' widths
LONGEST_FRAMED = 3  # times the remembered width
FEWEST_LISTED = 2  # rows under a header, from which a table is a list of like things

ENOUGH_AROUND = 2.6  # of a spot's anchors' weight of 4: the others may have been values that no field asks for
POINTING, MOST_POINTED, TOKENS_AROUND = 3, 12, 150  # anchors, the occurrences of each, and how far from one is looked
MOST_AT_ONCE = 100  # spots, which bounds the memory


def spot_of(tokens: Tokens, span: Span, is_worded: bool, stacks: Mapping[int, Stacked]) -> Spot:
    """Describe a span's place. Words that were blanked out of `tokens` are no part of it."""
    own = Places(tokens, [span], stacks)
    (pages, xs, ys), page, x, top, bottom = tokens.places, own.pages[0], own.lefts[0], own.tops[0], own.bottoms[0]
    across, down = xs - x, np.where(ys > top, ys - bottom, ys - top)
    is_outside = (tokens.ends <= span[0][0]) | (tokens.starts >= span[-1][1]) | (np.abs(across) > own.rights[0] - x + 2)
    is_near = (pages == page) & (np.abs(across) < REACH[0]) & (np.abs(down) < REACH[1]) & (np.abs(down) > SLACK[1])
    usable = np.flatnonzero(is_outside & is_near & (tokens.hashes > BLANK))
    _, line, _ = place = tokens.index.place(span[0][0])
    usable = usable[:0] if tokens.index.is_prose(place) else usable  # sentences reflow
    led_up = tokens.index.text[line.start : span[0][0]].rstrip()
    distances = np.abs(across[usable]) / 4 + np.abs(down[usable]) * np.where(down[usable] > 0, 1.5, 1)
    nearest = usable[np.argsort(distances, kind="stable")[:MOST_ANCHORS]]
    details = own.details(0)
    table = tokens.index.document.tables[line.table] if line.table is not None and line.row is not None else None
    return Spot(
        before=_to_line_end(own.before[0]),
        after=own.after[0].tolist(),
        anchors=[(int(tokens.hashes[n]), round(across[n], 1), round(down[n], 1)) for n in nearest],
        x=round(x, 1),
        y=round(top, 1),
        width=round(own.rights[0] - x, 1),
        **details._replace(form="" if is_worded else details.form)._asdict(),
        is_attached=span[0][0] > place.cell.start or led_up.endswith((":", "#", "..")),
        is_listed=bool(table and table.header_lines and len(table.rows) >= FEWEST_LISTED),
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
            if following == spot.after[0] and spot.form in ("", form_of(text[start:end])):
                yield ((start, end),)


def best_fits(tokens: Tokens, spots: Sequence[Spot]) -> list[float]:
    """Return how well the surroundings of each spot are found anywhere in a document, whatever stands in it."""
    fits: list[float] = []
    for some in (spots[first : first + MOST_AT_ONCE] for first in range(0, len(spots), MOST_AT_ONCE)):
        owners, found = _where_they_may_be(tokens, some)
        at, columns = np.unique(found, return_inverse=True)
        spans = [(piece,) for piece in zip(tokens.starts[at].tolist(), tokens.ends[at].tolist(), strict=True)]
        parts = Standing(tokens, spans).surroundings(some, ())
        before, whole = parts["before"], np.minimum(parts["around"].whole, ENOUGH_AROUND)
        around = np.minimum(parts["around"].found, whole)
        beside = share_of(before.found + around, before.whole + whole)
        is_headed = (parts["above"].share > WHOLE_HEADING) & np.array([[not spot.has_label] for spot in some])
        best = np.zeros(len(some))
        np.maximum.at(best, owners, np.maximum(beside, share_of(around, whole) * is_headed)[owners, columns])
        fits += best.tolist()
    return fits


def _where_they_may_be(tokens: Tokens, spots: Sequence[Spot]) -> tuple[Ints, Ints]:
    """Pairs of a spot's number and a token that follows what it followed, or stands where its nearest anchors point."""
    hashes, led, pointing = tokens.hashes, list[tuple[int, int]](), list[tuple[int, int, float, float]]()
    for number, spot in enumerate(spots):
        lead, anchors = spot.before[0], [one for one in spot.anchors if one[0] in tokens.occurrences][:POINTING]
        if lead > BLANK:
            led += [(number, n + 1) for n in tokens.occurrences.get(lead, ())[:MOST_TRIED]]
        elif not anchors:
            following = np.flatnonzero((np.roll(hashes, 1) == lead) | (lead == BLANK))
            led += [(number, n) for n in following[: 10 * MOST_TRIED].tolist()]
        for word, across, down in anchors:
            pointing += [(number, n, across, down) for n in tokens.occurrences[word][:MOST_POINTED]]
    numbers, words, acrosses, downs = np.array(pointing, float).reshape(-1, 4).T
    pointed = np.stack([numbers.astype(np.int64), _pointed_at(tokens, words.astype(np.int64), acrosses, downs)], axis=1)
    pairs = np.concatenate([np.array(led, np.int64).reshape(-1, 2), pointed])
    owners, found = pairs[np.append(hashes, LINE_END)[pairs[:, 1]] != LINE_END].T
    return owners, found


def _pointed_at(tokens: Tokens, words: Ints, across: Floats, down: Floats) -> Ints:
    """For each word, the token on its page that stands nearest to where it would be that far away."""
    pages, xs, ys = tokens.places
    distinct, rows = np.unique(words, return_inverse=True)
    near = (distinct[:, None] + np.arange(-TOKENS_AROUND, TOKENS_AROUND)).clip(0, len(xs) - 1)
    is_barred = (pages[near] != pages[distinct, None]) | (tokens.hashes[near] == LINE_END)
    off_x, off_y = np.where(is_barred, np.inf, xs[near] - xs[distinct, None]), ys[near] - ys[distinct, None]
    distances = np.abs(off_x[rows] + across[:, None]) / 4 + np.abs(off_y[rows] + down[:, None])
    return np.asarray(near[rows, distances.argmin(axis=1)], np.int64)


def is_label_there(tokens: Tokens, spot: Spot) -> int | None:
    """Return where the words that led up to a spot end in another document, if it has them."""
    words = [word for word in spot.before[:2] if word > BLANK]
    if not words or spot.before[0] <= BLANK:
        return None
    found = tokens.hashes == words[0]
    found &= np.roll(tokens.hashes, 1) == spot.before[1] if spot.before[1:] and spot.before[1] != BLANK else True
    return int(tokens.ends[found][0]) if found.any() else None


def _to_line_end(words: Ints) -> list[int]:
    found: list[int] = words.tolist()
    return found[: found.index(LINE_END) + 1] if LINE_END in found else found
