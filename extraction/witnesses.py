"""The independent witnesses to a taught field's reading, and the confidence that their agreement gives."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from documents.folding import squash
from extraction import ranker
from extraction.choosing import Reading, key_of
from extraction.shortlists import Option, Retrieval, Shortlist
from extraction.version import FieldModel
from records.templates.spec import Check, FieldSpec

SEASONED = 50  # examples, from which a ranker's own chance counts in full on a new layout
MOST_LOG_ODDS = 6.0  # a ranker's chance beyond this says no more


@dataclass
class Case:
    """All that is known about one field's reading when it is to be accepted or not."""

    spec: FieldSpec
    model: FieldModel | None
    shortlist: Shortlist
    retrieval: Retrieval
    reading: Reading
    is_absent: bool
    is_checked: bool = False  # it meets a check together with other fields
    chosen_by: Check | None = None

    @property
    def best(self) -> Option | None:
        return None if self.is_absent else self.reading.options[0]

    @property
    def is_new_layout(self) -> bool:
        return self.retrieval.layout is not None and self.retrieval.layout.id is None

    @property
    def has_known_label(self) -> bool:
        if not (self.model and self.best) or self.best.column not in self.model.slots:
            return False
        around, variants = self.best.observation.neighbourhood, self.model.slots[self.best.column].variants
        known = (squash(label) for one in variants if one.relation == around.relation for label in one.labels)
        return any(map(str.isalpha, around.label)) and squash(around.label) in known


@cache
def prior_weights() -> Mapping[str, float]:
    """Return each witness's weight before any example, as `bench.calibration` fitted it."""
    return dict(json.loads(files(__package__).joinpath("witnesses.json").read_bytes()))


def confidence_of(weights: Mapping[str, float], witnesses: Mapping[str, float]) -> float:
    return round(1 / (1 + math.exp(-ranker.weigh(weights, witnesses))), 3)


def witnesses_of(case: Case) -> dict[str, float]:
    """Return what speaks for and against a reading. The names say nothing of the field, so all fields pool them."""
    assert case.model
    spec, reading, best, testimony = case.spec, case.reading, case.best, case.shortlist.testimony
    own = max(-MOST_LOG_ODDS, min(MOST_LOG_ODDS, ranker.logit(reading.own_chance))) / MOST_LOG_ODDS
    key = key_of(spec, best) if best else None
    allowed = [one for one in case.shortlist.options if not one.excluded]
    same = [one for one in allowed if key_of(spec, one) == key]
    found: dict[str, float] = {
        "bias": 1,
        "chance": ranker.logit(reading.chance),  # only calibrations of format 1 weigh it
        "absent": case.is_absent,
        "list": spec.is_list,
        "words": spec.kind.is_worded,
        "scanned words": case.retrieval.is_scan and spec.kind.is_worded,
        "check": case.is_checked,
        "stated": bool(best) and all(one.is_stated and not one.doubt for one in reading.options),
        "second mention": len({one.observation.span[0][0] for one in same}) > 1,
    }
    if testimony.voices and not spec.is_list:
        places = {key_of(spec, o): o.observation.signals.get("layout", 0) for o in sorted(allowed, key=_place)}
        place = places.pop(key, 0) if key else testimony.absent / testimony.voices
        agreeing = max((len(one.observation.examples) for one in same), default=testimony.absent)
        found |= {
            "known": 1,
            "known: ranker": max(own, 0),
            "known: ranker's rival": reading.own_rivals,
            "known: place": place,
            "known: rival place": max(places.values(), default=0),
            "known: voices": math.log(1 + agreeing),
            "known: dissent": 1 - agreeing / testimony.voices,
            "known: retyped": testimony.retyped / testimony.voices,
            "known: likeness": testimony.likeness,
        }
    else:
        seasoning = min(1, math.log(1 + case.model.examples) / math.log(1 + SEASONED))
        found |= {"ranker": own, "seasoned ranker": own * seasoning, "label": case.has_known_label}
        found |= {"layout": bool(case.retrieval.layout and case.retrieval.layout.id)}
    return {name: float(value) for name, value in found.items() if value}


def _place(option: Option) -> float:
    return option.observation.signals.get("layout", 0)
