"""Choosing among a field's options by its learned model."""

import math
from collections import defaultdict
from dataclasses import dataclass

from agents.doubts import QUALIFYING
from agents.entities import choosing as entities
from agents.options import Option
from agents.rows import joined_rows
from documents.folding import squash, words_of
from embeddings import ranker
from embeddings.learned import FieldModel, slots_of
from records.observations import Finding, Observation
from records.templates.spec import FieldSpec
from records.types import value_key

SIGNALS = ("ranker", "positive", "negative", "seed", "bias")
MOST_RIVALS = 5
CLEAR_CHANCE = 0.8
FAMILIAR, RIVALS_LEAD = 0.7, 0.1  # similarities
LEAST_ITEM_CHANCE = 0.3  # below one half, since spans that overlap share an item's chance


@dataclass
class Verdict:
    chosen: list[Observation]
    rivals: list[Observation]
    chance: float  # that the whole field is right, before calibration
    has_clear_label: bool
    objection: str | None = None  # to accepting it, whatever its chance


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
    is_clear = bool(taken) and labelled == set(taken) and chance >= CLEAR_CHANCE
    objection = _objection(model, mentions[taken[0]]) if taken and not spec.is_list else None
    return Verdict(chosen, rivals[:MOST_RIVALS], chance, is_clear, objection)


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
    doubt = verdict.objection or doubt
    chosen = [one.model_copy(update={"confidence": confidence, "doubt": one.doubt or doubt}) for one in verdict.chosen]
    return Finding(chosen=chosen, rivals=verdict.rivals, doubt=doubt, confidence=confidence)


def _objection(model: FieldModel, mentions: list[Option]) -> str | None:
    """Examples seldom lack a value, so a ranker is too sure of the next best where the real one is absent."""
    slot, around = model.slots[""], mentions[0].observation.neighbourhood
    if not around.label or any(option.kind == "label" for option in mentions):
        return None
    known = {word for variant in slot.variants for text in variant.texts for word in words_of(text)}
    if around.relation != "prose" and (qualifiers := QUALIFYING.intersection(words_of(around.label)) - known):
        return f"its label is qualified as '{min(qualifiers)}'"
    measured = [option.observation.signals for option in mentions if "positive" in option.observation.signals]
    here = set(words_of(around.text))
    phrasings = (
        set(words_of(text)) for variant in slot.variants if variant.relation == "prose" for text in variant.texts
    )
    is_phrased_alike = around.relation == "prose" and any(
        len(own & here) >= max(2, 0.75 * len(own)) for own in phrasings
    )
    if not slot.is_labelled or not measured or is_phrased_alike:  # the names in a sentence blur its embedding
        return None
    if all(one["positive"] < FAMILIAR or one.get("negative", 0) - one["positive"] > RIVALS_LEAD for one in measured):
        return f"no example stood by a label like '{around.label}'"
    return None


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
