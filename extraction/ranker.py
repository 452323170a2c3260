"""The ranker: a candidate's score is the sum of its signals' weights, in three layers that add up.

The prior knows no kind of document. A template's examples add their own weights to it. The layout layer weighs what
the reviewed documents of this layout say. "None of them" scores 0, and a score is the log of the odds against it.
"""

import math
from collections.abc import Iterable, Mapping

from extraction.version import Slot
from records.templates.entities import WEIGHTS
from records.templates.spec import FieldSpec

PRIOR = {
    "bias:": -2.0,
    # What a proposer states wins, and a rule's other readings are close enough for a check to choose them.
    "stated:": 4.0,
    "rule:sure": 0.5,
    "rule:fallback": 0.0,
    "rule:repeats": -1.0,
    "rule:by_name": -1.5,
    "rule:passed_over": -3.5,
    # Only the candidates of taught fields have these. They make the first examples go further.
    "rule:named": 1.5,
    "implied:": 3.0,
    "boilerplate:": -3.0,
    "rule:outside": -1.5,
    "fills:TrueTrue": 1.0,
    "islabel:": -1.5,
    "labelword:": -3.0,
    "overfigure:": -2.0,
    "unbalanced:": -1.5,
    "doubt:True": -0.5,
}
LAYOUT = {"layout:place": 7.0, "layout:share": 4.0, "layout:absent": -6.0}
# What the shipped prior makes of a taught field's name is kept apart from its examples, as the layout is.
APART = LAYOUT | {"meant:": 1.0}
# A model is asked only where the rest is unsure, so its answer leads. So does what a path reads, which is exact.
QUOTES = {"quote:": 40.0, "quote:other": -40.0, "path:": 20.0}
MOST_LOG_ODDS = 60.0


def prior_of(field: FieldSpec) -> Mapping[str, float]:
    """Return the weights that hold before any example. A list of entities has its template's own."""
    entities = field.entities
    return {f"signal:{name}": entities.weight(name) for name in WEIGHTS} if entities else PRIOR


def weights_of(field: FieldSpec, learned: Slot | None) -> Mapping[str, float]:
    """Return the sum of the prior and the template's layer."""
    prior = prior_of(field)
    if learned is None or learned.holds_prior:
        return learned.weights if learned else prior
    return learned.weights | {name: weight + learned.weights.get(name, 0) for name, weight in prior.items()}


def weigh(weights: Mapping[str, float], signals: Mapping[str, float]) -> float:
    """Return the score of numeric signals."""
    return sum(weights.get(name, 0) * value for name, value in signals.items())


def count_up(weights: Mapping[str, float], signals: Iterable[str]) -> float:
    """Return the score of categorical signals."""
    return sum(filter(None, map(weights.get, signals)))


def pooled(scored: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Return each value's odds, added up over its mentions."""
    odds: dict[str, float] = {}
    for key, score in scored:
        odds[key] = odds.get(key, 0) + math.exp(max(-MOST_LOG_ODDS, min(MOST_LOG_ODDS, score)))
    return odds


def logit(chance: float) -> float:
    bounded = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))
