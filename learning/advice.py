"""What held-out documents say about a field's examples: which look like slips, and where more would help."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from extraction.version import FieldModel
from extraction.witnesses import confidence_of
from learning.calibration import Prediction

UNANIMOUS = 3  # documents of its layout that all contradict an example make it suspect
SLIPS = 0.1  # the share of a field's examples that may be slips; more disagreement than that is the field's nature
MOST_WANTED = 5  # examples; a layout that would need more has another trouble
ENOUGH = 2  # examples of a layout


def slips(predictions: Sequence[Prediction]) -> list[Prediction]:
    """Return the few predictions that were wrong only because their example contradicts all others of its layout."""
    examples = Counter(one.field for one in predictions if one.layout)
    unanimous = [
        one
        for one in predictions
        if not one.is_right
        and one.witnesses.get("known: voices", 0) >= math.log(1 + UNANIMOUS)
        and not one.witnesses.keys() & {"known: dissent", "known: retyped", "scanned words"}
    ]
    counts = Counter(one.field for one in unanimous)
    return [one for one in unanimous if counts[one.field] <= max(1, SLIPS * examples[one.field])]


def wanted_examples(model: FieldModel, predictions: Sequence[Prediction], sizes: Mapping[str, int]) -> dict[str, int]:
    """Return, for each layout whose documents would not be accepted yet, about how many more examples it needs."""
    assert model.calibration
    weights, threshold = model.calibration.weights, model.calibration.threshold
    wanted = {layout: ENOUGH - size for layout, size in sizes.items() if size < ENOUGH}
    for one in (one for one in predictions if one.is_right and "known" in one.witnesses):
        voices = round(math.exp(one.witnesses.get("known: voices", 0)))  # with the held-out document's own
        more = (
            n
            for n in range(MOST_WANTED + 1)
            if confidence_of(weights, {**one.witnesses, "known: voices": math.log(1 + voices + n)}) >= threshold
        )
        if needed := next(more, 0):
            wanted[one.layout] = max(needed, wanted.get(one.layout, 0))
    return wanted
