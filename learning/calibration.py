"""Moves the witnesses' weights from the prior towards what held-out documents showed.

Confidence is modelled given the witnesses, and each value is accepted by its own confidence. So it does not matter
that reviewers see mostly the hard documents: that changes which witnesses occur, not what each of them means.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from extraction.witnesses import prior_weights
from learning.fitting import Bags, fit

# How firmly each weight keeps to the prior. A field's own offsets give way first, so that one noisy field does not
# hold the others back, and no single example can move any weight far.
SHARED_STIFFNESS = 3.0
# The witnesses for which each field has an offset. Two examples that contradict each other are both wrong when held out,
# which shows what one voice is worth, and says little about two that agree.
OWN = {"bias": 2.4, "unplaced": 1.2, "known": 1.2, "known: one voice": 0.4, "declared": 1.2, "altered": 1.2}


@dataclass(frozen=True)
class Prediction:
    """A held-out document's reading of one field."""

    field: str
    witnesses: Mapping[str, float]
    is_right: bool
    lesson: int = 0
    layout: str = ""  # where that was known


def calibrate(
    predictions: Sequence[Prediction],
    fields: Sequence[str],
    prior: Mapping[str, float] | None = None,
    stiffness: float = SHARED_STIFFNESS,
) -> dict[str, dict[str, float]]:
    """Return each field's weights: those that all fields share, with its own offsets added."""
    prior = prior or prior_weights()
    shared = sorted(prior)
    weights = np.array([prior[name] for name in shared] + [0.0] * len(fields) * len(OWN))
    if predictions:
        rows = [
            [one.witnesses.get(name, 0) for name in shared]
            + [one.witnesses.get(name, 0) * (one.field == field) for field in fields for name in OWN]
            for one in predictions
        ]
        right = np.array([one.is_right for one in predictions])
        bags = Bags(np.array(rows, float), np.arange(len(right)), right, ~right, np.ones(len(right)))
        weights = fit(bags, weights, np.array([stiffness] * len(shared) + [*OWN.values()] * len(fields)))
    common, offsets = dict(zip(shared, weights.tolist(), strict=False)), weights[len(shared) :].reshape(-1, len(OWN))
    own = [dict(zip(OWN, row, strict=True)) for row in offsets.tolist()]
    return {
        field: {name: round(weight + added.get(name, 0), 3) for name, weight in common.items()}
        for field, added in zip(fields, own, strict=True)
    }
