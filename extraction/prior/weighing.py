"""Scores each field's candidates by the prior, and lets the fields compete for them."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from documents.model import Span
from extraction.prior.likeness import Encode
from extraction.prior.signals import Sighted
from extraction.prior.survey import Survey
from extraction.prior.trees import Trees
from extraction.prior.wanted import Floats
from extraction.view import Candidate, View
from records.templates.spec import Template

EXCLUSIVE = 0.9  # how seldom two fields have one span
MOST_RANKED = 24  # of a field's candidates, beside those that its name labels
ROUNDS, LEAST_CLAIM = 2, 0.02
WITNESSES = ("naming fit", "named agrees", "tied literal", "closes run", "prose", "is worded")
LEAST_NAMING = 0.3  # the fit from which a text is shown as a value's label


@dataclass
class Weighed:
    candidate: Candidate
    score: float  # the log of its odds against "none of them"
    label: str
    witnesses: dict[str, float]  # the signals that confidence weighs


@cache
def shipped() -> Mapping[str, Any]:
    """Return the prior as `bench.prior` fitted it: its trees, and the weights of its confidence."""
    return dict(json.loads(files(__package__).joinpath("prior.json").read_bytes()))


@cache
def shipped_trees() -> Trees:
    return Trees.of(shipped())


class Weigher:
    """One document under one template."""

    def __init__(self, view: View, template: Template, encode: Encode) -> None:
        self._template, self._survey = template, Survey(view, template, encode)

    def weigh(self, names: Sequence[str], claimed: Mapping[int, str]) -> dict[str, list[Weighed]]:
        """Return each field's candidates, the best first. `claimed` says where fields with words have their values."""
        sighted, fields = self._survey.sight(names), self._template.fields
        scores = {name: shipped_trees().score(one.signals, len(one.candidates)) for name, one in sighted.items()}
        for name, one in sighted.items():
            owners = (claimed.get(candidate.start, name) for candidate in one.candidates)
            scores[name] += np.array([owner != name and fields[owner].has_words for owner in owners]) * math.log(
                1 - EXCLUSIVE
            )
        spans = {name: [candidate.span for candidate in one.candidates] for name, one in sighted.items()}
        joint = compete(scores, spans, {name for name in sighted if fields[name].is_list})
        return {name: _ranked(sighted[name], joint[name]) if name in sighted else [] for name in names}


def compete(
    scores: Mapping[str, Floats], spans: Mapping[str, Sequence[Span]], lists: Iterable[str]
) -> dict[str, Floats]:
    """Return the scores, each lowered by the chance that another field has its span."""
    joint, lists = dict(scores), set(lists)
    for _ in range(ROUNDS):
        claims: dict[Span, dict[str, float]] = {}
        for name, own in joint.items():
            odds = np.exp(own)
            chances = odds / (1 + (odds if name in lists else odds.sum()))
            for n in np.flatnonzero(chances > LEAST_CLAIM).tolist():
                claims.setdefault(spans[name][n], {})[name] = float(chances[n])

        def loss(name: str, span: Span, claims: Mapping[Span, dict[str, float]] = claims) -> float:
            others = (chance for other, chance in claims.get(span, {}).items() if other != name)
            return sum(math.log(1 - EXCLUSIVE * chance) for chance in others)

        joint = {
            name: own + np.array([loss(name, span) for span in spans[name]], np.float32) for name, own in scores.items()
        }
    return joint


def witnesses_at(sighted: Sighted, number: int) -> dict[str, float]:
    """Return the signals of one candidate that confidence weighs."""
    return {name: round(float(sighted.signals[name][number]), 3) for name in WITNESSES}


def _ranked(sighted: Sighted, scores: Floats) -> list[Weighed]:
    fits = sighted.signals["naming fit"]
    return [
        Weighed(
            sighted.candidates[n],
            round(float(scores[n]), 3),
            sighted.labels[n] * bool(fits[n] >= LEAST_NAMING),
            witnesses_at(sighted, n),
        )
        for rank, n in enumerate(np.argsort(-scores, kind="stable"))
        if rank < MOST_RANKED or sighted.signals["named agrees"][n]
    ]
