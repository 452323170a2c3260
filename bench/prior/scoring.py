"""Reads examples as the extractor would, calibrates the confidence in what it reads, and scores it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from bench.prior.examples import Example
from extraction import ranker
from extraction.choosing import LEAST_GUESSED, LEAST_GUESSED_ITEM
from extraction.prior.trees import Trees
from extraction.prior.wanted import Floats
from extraction.prior.weighing import compete, witnesses_at
from extraction.witnesses import confidence_of, of_the_prior
from learning.fitting import Bags, fit
from records.templates.spec import Learning

# Made-up documents have more traps than real ones, and the senders' labels are drawn at random.
LIKE_USE = {"specimens": 0.25, "senders": 0.15, "day-one": 3}
LEAST_CALIBRATED = 0.5  # readings of a lower chance are never accepted, so they should not bend the curve


@dataclass
class Outcome:
    example: Example
    scores: Floats
    found: frozenset[str]
    witnesses: dict[str, float]  # none where it cannot be accepted


def outcomes(trees: Trees, fields: Sequence[Example]) -> list[Outcome]:
    """Read one document's fields."""
    scores = {one.name: trees.score(one.sighted.signals, len(one.keys)) for one in fields}
    joint = compete(scores, {one.name: one.spans for one in fields}, [one.name for one in fields if one.spec.is_list])
    return [_outcome(one, joint[one.name]) for one in fields]


def _outcome(one: Example, scores: Floats) -> Outcome:
    odds = ranker.pooled(zip(one.keys, map(float, scores), strict=True))
    if one.spec.is_list:
        return Outcome(
            one, scores, frozenset(key for key, own in odds.items() if own / (1 + own) >= LEAST_GUESSED_ITEM), {}
        )
    if not odds or odds[best := max(odds, key=odds.__getitem__)] <= LEAST_GUESSED * (1 + sum(odds.values())):
        return Outcome(one, scores, frozenset(), {})
    chance, mentions = odds[best] / (1 + sum(odds.values())), [n for n, key in enumerate(one.keys) if key == best]
    witnesses = of_the_prior(
        witnesses_at(one.sighted, max(mentions, key=scores.__getitem__)), chance, min(one.faint[n] for n in mentions)
    )
    return Outcome(one, scores, frozenset([best]), witnesses if chance >= LEAST_CALIBRATED else {})


def calibrate(left_out: Sequence[Outcome]) -> dict[str, float]:
    """Return the weights of the witnesses."""
    used = [one for one in left_out if one.witnesses]
    names, is_right = list(used[0].witnesses), np.array([one.found == one.example.true for one in used])
    rows = sparse.csr_matrix(np.array([[one.witnesses[name] for name in names] for one in used]))
    bags = Bags(
        rows, np.arange(len(used)), is_right, ~is_right, np.array([LIKE_USE.get(one.example.set, 1) for one in used])
    )
    return dict(zip(names, np.round(fit(bags, np.zeros(len(names)), 1.0), 3).tolist(), strict=True))


def figures(read: Sequence[Outcome], weights: Mapping[str, float]) -> str:
    """Return F1, the share of values that are accepted, and how many of those are right."""
    right, true = sum(len(one.found & one.example.true) for one in read), sum(len(one.example.true) for one in read)
    sure = (
        one for one in read if one.witnesses and confidence_of(weights, one.witnesses) >= Learning().target_precision
    )
    accepted = [one.found == one.example.true for one in sure]
    f1 = 200 * right / (true + sum(len(one.found) for one in read))
    return f"values {true}  f1 {f1:.1f}  accepted_share {100 * sum(accepted) / true:.1f}  accepted_precision {100 * sum(accepted) / max(1, len(accepted)):.1f}"
