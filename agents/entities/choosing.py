"""Entities as a ranker's candidates, and the choice among them. Each that is left out keeps its reason."""

import math
from collections.abc import Mapping

from agents.entities.finding import Entity, entities_in
from agents.options import Option
from embeddings.neighbourhoods import neighbourhood
from embeddings.view import Candidate, View
from records.observations import Observation, Scope
from records.templates.entities import NAME, WEIGHTS, Entities, Signal
from records.templates.spec import FieldSpec

MISSING_CITY = "missing-city"
_FILTERS: dict[Signal, str] = {
    "deny-list": "'{}' is on the deny list",
    "other-kind": "'{}' makes it something else",
    "generic-name": "'{}' is no proper name",
    "other-thing": "'{}' makes it something else",
}
SURE, SURELY_NOT = 0.94, 0.15


def prior_of(spec: Entities) -> dict[str, float]:
    """The template's weights, which examples then move."""
    return {f"signal:{signal}": spec.weight(signal) for signal in WEIGHTS}


def signal_features(entity: Entity) -> list[str]:
    return [f"signal:{signal}" for signal in ("base", *entity.signals)]


def candidate_of(entity: Entity) -> Candidate:
    first = entity.mentions[0]
    return Candidate(((first.start, first.end),), entity.cells[NAME].value, source="name")


def option_of(view: View, spec: FieldSpec, entity: Entity, scope: Scope, score: float) -> Option:
    assert spec.entities
    candidate = candidate_of(entity)
    against = next((name for name in _FILTERS if name in entity.signals), None)
    in_favour = ", ".join(f"{name} '{text}'" for name, text in entity.signals.items() if spec.entities.weight(name) > 0)
    observation = Observation(
        value={column: entity.cells[column].value if column in entity.cells else None for column in spec.columns},
        evidence=entity.cells[NAME].evidence,
        span=candidate.span,
        scope=scope,
        parts=entity.cells,
        neighbourhood=neighbourhood(view, candidate.start, candidate.end),
        signals={"ranker": round(score, 3)} | {name: spec.entities.weight(name) for name in entity.signals},
        reason="; ".join([in_favour or "nothing speaks for it", *entity.merges]),
    )
    if against and (in_favour or against != "other-thing"):
        return Option(
            observation=observation, slot=NAME, kind=against, excluded=_FILTERS[against].format(entity.signals[against])
        )
    if entity.lacks_city:
        return Option(
            observation=observation, slot=NAME, kind=MISSING_CITY, excluded="the template demands a city in its country"
        )
    return Option(observation=observation, slot=NAME, kind="threshold")


def entity_options(view: View, spec: FieldSpec, scope: Scope) -> list[Option]:
    """By the template's weights alone. A name of which nothing at all is known is no mention."""
    assert spec.entities
    prior = prior_of(spec.entities)
    known = (one for one in entities_in(view, spec) if one.kind or one.signals.keys() & {"deny-list", "other-kind"})
    return [option_of(view, spec, one, scope, sum(map(prior.__getitem__, signal_features(one)))) for one in known]


def divide(
    spec: Entities, options: list[Option], chances: Mapping[int, float]
) -> tuple[list[Observation], list[Observation]]:
    """Those that reach the threshold, and the rest, each with the filter that removed it."""
    chosen, rejected = [], []
    for index, option in enumerate(options):
        one, chance = option.observation, chances[index]
        if chance >= spec.threshold and option.kind != MISSING_CITY:
            chosen.append(one)
        else:
            by_score = f"its score of {chance:.2f} is below the threshold of {spec.threshold:g}"
            rejected.append(one.model_copy(update={"reason": option.excluded or by_score, "filter": option.kind}))
    return chosen, rejected


def untaught_chances(options: list[Option]) -> dict[int, float]:
    return {index: 1 / (1 + math.exp(-option.observation.signals["ranker"])) for index, option in enumerate(options)}


def is_clear(options: list[Option], chances: Mapping[int, float]) -> bool:
    """No mention is a near thing, and no row owes its country to a guess."""
    taken = [option.observation for index, option in enumerate(options) if chances[index] >= SURE]
    return all(not SURELY_NOT < chance < SURE for chance in chances.values()) and not any(
        "inferred-country" in one.signals for one in taken
    )
