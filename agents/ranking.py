"""Choosing among a field's options by its learned model."""

import math
from collections import defaultdict
from dataclasses import dataclass

from agents.entities import choosing as entities
from agents.options import Option
from agents.rows import joined_rows
from embeddings import ranker
from embeddings.learned import FieldModel, slots_of
from records.observations import Finding, Observation
from records.templates.spec import FieldSpec
from records.values.kinds import value_key
from records.values.text import squash

SIGNALS = ("ranker", "positive", "negative", "seed", "bias")
MOST_RIVALS = 5
CLEAR_CHANCE = 0.8
LEAST_ITEM_CHANCE = 0.3  # below one half, since spans that overlap share an item's chance


@dataclass
class Verdict:
    chosen: list[Observation]
    rivals: list[Observation]
    chance: float  # that the whole field is right, before calibration
    has_clear_label: bool


def signals_of(observation: Observation) -> dict[str, float]:
    """Similarities are centred, so that a blend without them is the ranker alone."""
    given = observation.signals
    if "positive" not in given:
        return {"ranker": given["ranker"], "bias": 1.0}
    positive, negative = given["positive"], given.get("negative", 0.7)
    centred = {"positive": positive - 0.7, "negative": negative - 0.7, "seed": given["seed"] - 0.4}
    return {"ranker": given["ranker"], "bias": 1.0, **centred}


def key_of(spec: FieldSpec, option: Option) -> str:
    """Mentions of one value pool their chances; the cells of rows do not."""
    return f"{option.slot} {option.observation.span}" if spec.columns else value_key(spec, option.observation.value)


def weigh(spec: FieldSpec, model: FieldModel, options: list[Option]) -> Verdict:
    scores = [
        sum(model.blend.get(name, 0) * value for name, value in signals_of(o.observation).items()) for o in options
    ]
    keys = [key_of(spec, option) for option in options]
    chances = ranker.chances(scores, keys, exclusive=not spec.is_list)
    if spec.entities:
        own = {index: chances[key] for index, key in enumerate(keys)}
        whole_field = math.prod(max(chance, 1 - chance) for chance in own.values())
        return Verdict(*entities.divide(spec.entities, options, own), whole_field, entities.is_clear(options, own))
    mentions: defaultdict[str, list[Option]] = defaultdict(list)
    for _, key, option in sorted(
        zip(scores, keys, options, strict=True), key=lambda x: (-round(x[0], 3), x[2].observation.span)
    ):
        mentions[key].append(option)
    ordered = sorted(mentions, key=lambda key: (-round(chances[key], 4), mentions[key][0].observation.span))
    if spec.is_list:
        taken = _without_overlaps([key for key in ordered if chances[key] > LEAST_ITEM_CHANCE], mentions)
        chance = math.prod(chances[key] if key in taken else 1 - min(chances[key], 0.5) for key in ordered)
    else:
        absent = max(0.0, 1 - sum(chances.values()))
        taken = ordered[:1] if ordered and (chances[ordered[0]] > absent or (spec.required and absent < 0.95)) else []
        chance = chances[taken[0]] if taken else absent
    best = [mentions[key][0] for key in taken]
    labelled = {key for key, option in zip(keys, options, strict=True) if _has_known_label(model, option)}
    chosen = [option.observation.model_copy(update={"reason": _why(option)}) for option in best]
    if spec.columns:
        rows: defaultdict[str, dict[str, Observation]] = defaultdict(dict)
        for option, observation in zip(best, chosen, strict=True):
            rows[option.row].setdefault(option.slot, observation)
        whole = {
            row: cells
            for row, cells in rows.items()
            if len(cells) * 2 >= min(len(slots_of(spec)), len(model.slots) + 1)
        }
        return Verdict(joined_rows(spec, whole), [], chance, False)
    rivals = [
        mentions[key][0].observation.model_copy(update={"reason": f"the ranker gives it {chances[key]:.0%}"})
        for key in ordered
        if key not in taken
    ]
    return Verdict(
        chosen, rivals[:MOST_RIVALS], chance, bool(taken) and labelled == set(taken) and chance >= CLEAR_CHANCE
    )


def judge(model: FieldModel, verdict: Verdict) -> Finding:
    """Accept by the calibrated threshold, or by a clear label match until there is one."""
    calibration = model.calibration
    confidence = calibration.probability(verdict.chance) if calibration else None
    doubt: str | None
    if calibration and calibration.threshold is not None and confidence is not None:
        doubt = (
            None
            if confidence >= calibration.threshold
            else f"its confidence is below the threshold of {calibration.threshold}"
        )
    else:
        doubt = None if verdict.has_clear_label and model.trusts_labels else "there are too few examples to be sure"
    chosen = [one.model_copy(update={"confidence": confidence, "doubt": one.doubt or doubt}) for one in verdict.chosen]
    return Finding(chosen=chosen, rivals=verdict.rivals, doubt=doubt, confidence=confidence)


def _without_overlaps(keys: list[str], mentions: dict[str, list[Option]]) -> list[str]:
    taken: list[str] = []
    for key in keys:
        own = mentions[key][0]
        kept = (other for earlier in taken for other in mentions[earlier] if other.slot == own.slot)
        if not any(
            a < d and c < b for other in kept for a, b in own.observation.span for c, d in other.observation.span
        ):
            taken.append(key)
    return taken


def _has_known_label(model: FieldModel, option: Option) -> bool:
    """Of spans that share a label, only the one that the ranker favours counts, which a positive score shows."""
    around, slot = option.observation.neighbourhood, model.slots[option.slot]
    known = (
        squash(label) for variant in slot.variants if variant.relation == around.relation for label in variant.labels
    )
    matches = option.kind == "label" or (bool(around.label) and squash(around.label) in known)
    return matches and option.observation.signals["ranker"] > 0


def _why(option: Option) -> str:
    around, similarity = option.observation.neighbourhood, option.observation.signals.get("positive")
    place = {"right": "right of", "row": "in the row", "below": "below", "prose": "after"}.get(around.relation)
    where = f", {place} '{around.label}'" if place and around.label else ""
    return f"the ranker prefers it{where}" + (f"; nearest pattern {similarity:.2f}" if similarity else "")
