"""Where a layout is sure of a field's place, says which rivals the ranker still has to weigh."""

from collections import defaultdict

import numpy as np

from embeddings.fingerprints import Tokens
from extraction.proposers.base import Proposal, Request

SURELY_PLACED = 0.4  # a layout's chance for a place
LINES_AROUND = 4  # how far from it texts are still weighed
COLUMN_WIDTH = 6  # characters


def worth_weighing(request: Request, proposals: list[Proposal]) -> list[Proposal]:
    """Return the proposals that something speaks for, and those that could show the layout to be wrong.

    Any words could be a text, so those are the ones around the place. A typed value could have moved anywhere, but the
    middle rows of a table say no more than its first and its last.
    """
    placed = [one for one in proposals if one.signals.get("layout:place", 0) >= SURELY_PLACED]
    if not (placed and request.recall.tokens) or request.spec.is_list:
        return proposals
    if request.spec.kind.is_worded:
        line_at, steps = request.view.document.line_at, range(-LINES_AROUND, LINES_AROUND + 1)
        lines = {line_at(one.candidate.start) + step for one in placed for step in steps}
        return [one for one in proposals if one.signals or line_at(one.candidate.start) in lines]
    ends = _first_and_last(request.recall.tokens, [one.candidate.start for one in proposals])
    return [one for one in proposals if one.signals or one.candidate.start in ends]


def _first_and_last(tokens: Tokens, starts: list[int]) -> set[int]:
    """Of the positions that follow the same two tokens in the same column."""
    at = np.searchsorted(tokens.ends, starts, "right")
    columns = (tokens.locate(np.array(starts, np.int64))[1] // COLUMN_WIDTH).astype(np.int64)
    keys = np.stack([tokens.hashes[at - 1], tokens.hashes[np.maximum(at - 2, -1)], columns], axis=1)
    alike = defaultdict[tuple[int, ...], list[int]](list)
    for key, start in zip(keys.tolist(), starts, strict=True):
        alike[tuple(key)].append(start)
    return {start for own in alike.values() for start in (own[0], own[-1])}
