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
from extraction.prior.weighing import shipped
from extraction.shortlists import Option, Retrieval, Shortlist
from extraction.version import FieldModel
from records.templates.spec import Check, FieldSpec

SEASONED = 50  # examples, from which a ranker's own chance counts in full on a new layout
ALONE = 0.98  # the confidence in a line that is just a field's name and the prior's choice: 50 of 51 such were right
LEAST_UNPLACED = 0.75  # the ranker's chance for a value, where a known layout's place is gone
# Of the ranker's doubt, where no layout, check or rule backs it. A few right examples would else make a toss-up seem sure.
LEAST_DOUBT_KEPT = 0.1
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
    understood: float = 1  # the share of the other fields with words of their own that those words found
    chosen_by: Check | None = None

    @property
    def best(self) -> Option | None:
        return None if self.is_absent else self.reading.options[0]

    @property
    def is_new_layout(self) -> bool:
        return self.retrieval.layout is not None and self.retrieval.layout.id is None

    @property
    def has_lost_its_place(self) -> bool:
        """Whether the layout's documents had the field, but this one has neither their place nor their absence."""
        testimony = self.shortlist.testimony
        return bool(testimony.voices) and not (testimony.is_found or (testimony.absent and self.is_absent))

    @property
    def has_changed(self) -> bool:
        """Whether its layout is known, but this document is not quite like those that were reviewed."""
        return self.shortlist.testimony.is_altered or self.has_lost_its_place

    @property
    def has_drifted(self) -> bool:
        """Whether no confidence makes up for the change: it may be an unknown twin, the field may only seem absent,
        or its place is gone and the ranker is torn.
        """
        seems_absent = self.is_absent or bool(self.shortlist.unreadable)
        is_guessed = self.has_lost_its_place and self.reading.own_chance < LEAST_UNPLACED and not self.is_checked
        return self.shortlist.testimony.may_be_twin or is_guessed or (self.has_changed and seems_absent)

    @property
    def mentions(self) -> list[Option]:
        """The allowed options that have the winning value."""
        key = key_of(self.spec, self.best) if self.best else None
        return [one for one in self.shortlist.options if not one.excluded and key_of(self.spec, one) == key]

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


def untaught(case: Case) -> float | None:
    """Return the confidence in one value that the prior chose for a field with no words of its own; otherwise None."""
    if not (case.best and case.best.is_weighed) or case.spec.has_words or case.spec.is_list:
        return None
    faint = math.log(101 - max(one.sureness for one in case.mentions))
    weighed = untaught_confidence(case.best.witnesses, case.reading.chance, faint)
    return max(weighed, ALONE) if case.best.witnesses.get("alone") and not faint else weighed


def untaught_confidence(own: Mapping[str, float], chance: float, faint: float) -> float:
    return confidence_of(shipped()["confidence"], of_the_prior(own, chance, faint))


def taught(case: Case, weights: Mapping[str, float]) -> float:
    """Return the confidence in a taught field's reading.

    Where no layout speaks and the examples leave the prior's own choice in the lead, it is no less sure than it was.
    """
    witnesses, chance = witnesses_of(case), case.reading.chance
    is_backed = case.spec.is_list or not witnesses.keys().isdisjoint(("known", "known absence", "check", "declared"))
    most = 1 if is_backed or "chance" in weights else round(1 - LEAST_DOUBT_KEPT * (1 - chance), 3)
    weighed = min(confidence_of(weights, witnesses), most)
    is_agreed = chance > 0.5 and not (case.shortlist.testimony.voices or case.retrieval.is_scan)
    return max([weighed, *(one.meant for one in case.mentions if is_agreed)])


def of_the_prior(own: Mapping[str, float], chance: float, faint: float) -> dict[str, float]:
    """Return the witnesses of an untaught value. `faint` is the log of how unsure the OCR was, and 0 without one."""
    return {"bias": 1, "chance": ranker.logit(chance), "faint": faint, **own}


def witnesses_of(case: Case) -> dict[str, float]:
    """Return what speaks for and against a reading. The names say nothing of the field, so all fields pool them."""
    is_placed = case.shortlist.testimony.voices and not case.spec.is_list and not case.has_lost_its_place
    found = _of_the_document(case) | (_of_the_layout(case) if is_placed else _of_the_ranker_alone(case))
    return {name: float(value) for name, value in found.items() if value}


def _of_the_document(case: Case) -> dict[str, float]:
    spec, options, is_scan = case.spec, case.reading.options, case.retrieval.is_scan
    is_stated = bool(case.best) and all(one.is_stated and not one.doubt for one in options)
    is_repeated = len({one.observation.span[0][0] for one in case.mentions}) > 1
    return {
        "bias": 1,
        "chance": ranker.logit(case.reading.chance),  # only calibrations of format 1 weigh it
        "list": spec.is_list,
        "words": spec.kind.is_worded,
        "scanned words": is_scan and spec.kind.is_worded and not case.is_absent,
        "faint": math.log(101 - max((one.sureness for one in case.mentions), default=100)),
        "check": case.is_checked,
        "stated": is_stated,
        "declared": is_stated and spec.has_words and all(one.tiers for one in options),
        "second mention": is_repeated,
        "altered": case.shortlist.testimony.is_altered,
    }


def _of_the_layout(case: Case) -> dict[str, float]:
    spec, reading, testimony = case.spec, case.reading, case.shortlist.testimony
    if not case.best:
        dissent = 1 - testimony.absent / testimony.voices
        return {"known absence": 1, "known absence: rival": reading.own_rivals, "known absence: dissent": dissent}
    allowed = sorted((one for one in case.shortlist.options if not one.excluded), key=_place)
    places = {key_of(spec, one): _place(one) for one in allowed}
    voters, agreeing = ({v for one in own for v in one.observation.examples} for own in (allowed, case.mentions))
    own_place, start = places.pop(key_of(spec, case.best), 0), case.best.observation.span[0][0]
    ending_otherwise = {key_of(spec, one) for one in allowed if one.observation.span[0][0] == start}
    cuts = [places.pop(key, 0) for key in ending_otherwise]
    place = min(1, own_place + sum(cuts))
    # Where documents differ in whether they state a field, its place says that this one does, and the ranker only which value.
    settled = reading.own_none * place * bool(case.model and case.model.slots[""].is_optional)
    rival = max(reading.own_rivals, reading.own_none - settled) / max(1 - settled, 1e-6)
    return {
        "known": 1,
        "known: ranker": max(_log_odds(reading.own_chance / max(1 - settled, 1e-6)), 0),
        "known: ranker's rival": rival,
        "known: ranker's other cut": reading.own_recut,
        "known: place": place,
        "known: weak place, and a rival": (1 - place) * math.sqrt(rival),
        "known: rival place": max(places.values(), default=0),
        "known: other cut's place": max(0, max(cuts, default=0) - own_place / 2),
        "known: voices": math.log(1 + len(agreeing)),
        "known: one voice": testimony.voices == 1,
        "known: dissent": (len(voters - agreeing) + testimony.absent) / testimony.voices,
        "known: retyped": testimony.retyped / testimony.voices,
        "known: likeness": testimony.likeness,
    }


def _of_the_ranker_alone(case: Case) -> dict[str, float]:
    assert case.model
    own, layout = _log_odds(case.reading.own_chance), case.retrieval.layout
    return {
        "unplaced": 1,
        "absent": case.is_absent,
        "ranker": own,
        "seasoned ranker": own * min(1, math.log(1 + case.model.examples) / math.log(1 + SEASONED)),
        "label": case.has_known_label,
        "lost place": case.has_lost_its_place,
        "layout": bool(layout and layout.id) and not case.has_lost_its_place,
    }


def _log_odds(chance: float) -> float:
    """The ranker's log odds for a reading, from -1 to 1."""
    return max(-MOST_LOG_ODDS, min(MOST_LOG_ODDS, ranker.logit(chance))) / MOST_LOG_ODDS


def _place(option: Option) -> float:
    return option.observation.signals.get("layout", 0)
