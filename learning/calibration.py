"""From held-out predictions to probabilities, and from a target precision to a threshold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from embeddings import ranker
from embeddings.learned import Calibration, logit

FEWEST_PREDICTIONS = 20
LEAST_ACCEPTED = 0.9  # a wrong value accepted costs more than ten sent to review


@dataclass(frozen=True)
class Prediction:
    field: str
    chance: float
    right: bool


def calibrate(predictions: Sequence[Prediction], target_precision: float) -> dict[str, Calibration]:
    """One slope for the template, and for each field an offset that stays near the common one while data is scarce."""
    if len(predictions) < FEWEST_PREDICTIONS:
        return {}
    fields = sorted({prediction.field for prediction in predictions})
    matrix = np.array([[logit(p.chance), 1.0, *(float(p.field == field) for field in fields)] for p in predictions])
    right = np.array([prediction.right for prediction in predictions])
    bags = ranker.Bags(matrix, np.arange(len(right)), right, ~right, np.ones(len(right)))
    slope, common, *offsets = ranker.fit(
        bags, np.array([0.7, 0.0] + [0.0] * len(fields)), np.array([4.0, 0.5] + [1.0] * len(fields))
    )
    fitted = {
        field: Calibration(slope=round(max(0.05, slope), 3), intercept=round(common + offset, 3))
        for field, offset in zip(fields, offsets, strict=True)
    }
    threshold = _threshold([(fitted[p.field].probability(p.chance), p.right) for p in predictions], target_precision)
    return {field: calibration.model_copy(update={"threshold": threshold}) for field, calibration in fitted.items()}


def _threshold(scored: list[tuple[float, bool]], target: float) -> float | None:
    """The lowest at which the expected precision meets the target, and the counted one does not speak against it.

    One error is added to what is expected. That is the caution: a target of 97 % needs at least 33 sure
    predictions before anything is accepted. The count gets one standard error, since labels have slips too.
    """
    scored.sort(key=lambda pair: (-pair[0], pair[1]))
    threshold, right, expected = None, 0, 0.0
    for count, (confidence, is_right) in enumerate(scored, 1):
        right, expected = right + is_right, expected + confidence
        ends_a_tie = count == len(scored) or scored[count][0] < confidence
        plausible = right >= count * target - math.sqrt(count * target * (1 - target))
        if ends_a_tie and plausible and expected / (count + 1) >= target and confidence >= LEAST_ACCEPTED:
            threshold = confidence
    return threshold
