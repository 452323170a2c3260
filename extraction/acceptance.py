"""The decision table: the first row that applies says why a reading is not accepted.

`docs/acceptance.md` prints it, followed by the rows that `records/` applies to the whole record.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from documents.folding import words_of
from extraction.proposers.doubts import QUALIFYING
from extraction.shortlists import Option
from extraction.witnesses import Case
from records.reasons import Doubt, Reason, because

SURELY_OUT, SURELY_IN = 0.15, 0.94  # an untaught list's item whose chance lies between these is a near thing
LEAST_UNDERSTOOD = 0.2  # of the other fields, which the template's words must find for an absence to mean something
# The prior weighs what these doubts say, so its confidence may lift them.
WEIGHED = {Reason.SIMILAR_LABEL, Reason.UNSTATED, Reason.LOOSE_LABEL, Reason.LABEL_IN_SENTENCE, Reason.UNSURE_RULE}
LEAST_SHARED = 0.5  # of a label's words, with some example's label


@dataclass
class Facts:
    case: Case
    confidence: float | None  # None where a template's own words decide
    threshold: float

    @property
    def is_taught(self) -> bool:
        """Whether confidence decides. A model's quote is judged by whether anything confirms it, and data is exact."""
        best = self.case.best
        return self.confidence is not None and not (best and (best.observation.origin == "model" or best.is_exact))

    @property
    def is_unsure(self) -> bool:
        return self.is_taught and (self.confidence or 0) < self.threshold

    def doubt_of(self, option: Option) -> Doubt | None:
        """Return a proposer's doubt about where an option stands, unless confidence has lifted it."""
        is_lifted = self.case.model or (option.doubt and option.doubt.code in WEIGHED and not self.is_unsure)
        return None if self.is_taught and is_lifted else option.doubt


def _borderline(facts: Facts) -> str | None:
    item = facts.case.reading.borderline
    is_near = item and not facts.is_taught and SURELY_OUT < 1 / (1 + math.exp(-item.score)) < SURELY_IN
    return item.observation.text if item and is_near else None


def _known_words(facts: Facts) -> list[set[str]] | None:
    """The words of each label that examples had; None where the value's label is not what it is judged by."""
    case, best = facts.case, facts.case.best
    if not (facts.is_taught and case.model and best) or case.spec.is_list or (best.is_stated and not best.doubt):
        return None
    return [set(words_of(text)) for variant in case.model.slots[""].variants for text in variant.texts]


def _qualifier(facts: Facts) -> str | None:
    known, best = _known_words(facts), facts.case.best
    if known is None or not best or best.observation.neighbourhood.relation == "prose":
        return None
    return min(QUALIFYING.intersection(words_of(best.observation.neighbourhood.label)).difference(*known), default=None)


def _unfamiliar_label(facts: Facts) -> str | None:
    """Examples seldom lack a value, so a ranker is too sure of the next best where the real one is absent."""
    known, case = _known_words(facts), facts.case
    if (
        known is None
        or not (case.model and case.best and case.model.slots[""].is_labelled)
        or case.best.observation.examples
    ):
        return None
    around = case.best.observation.neighbourhood
    here = {word for word in words_of(around.text) if word.isalpha()}
    is_familiar = any(own & here and len(own & here) >= LEAST_SHARED * min(len(own), len(here)) for own in known)
    return None if is_familiar or not around.label else around.label


def _is_unstated(facts: Facts) -> bool:
    unstated = (one for one in facts.case.reading.options if not (one.is_stated or one.tiers or one.doubt))
    is_weighed = facts.confidence is not None or facts.case.spec.entities
    return not is_weighed and any(one.observation.origin != "model" for one in unstated)


def _has_drifted(facts: Facts) -> bool:
    is_doubted = facts.is_unsure or bool(_unfamiliar_label(facts))
    return facts.is_taught and (facts.case.has_drifted or (facts.case.has_changed and is_doubted))


def _is_bare(facts: Facts) -> bool:
    return facts.case.is_absent and not facts.is_taught


# Each test gives something false where its row does not apply, and otherwise True or the sentence's detail.
TABLE: tuple[tuple[Reason, Callable[[Facts], object]], ...] = (
    (Reason.UNREADABLE, lambda f: f.case.is_absent and f.case.shortlist.unreadable and f.case.spec.type),
    (Reason.UNREAD_PART, lambda f: f.case.is_absent and bool(f.case.retrieval.unread)),
    (Reason.NOT_FOUND, lambda f: _is_bare(f) and not f.case.spec.has_words and not f.case.spec.entities),
    (Reason.OTHER_WORDING, lambda f: _is_bare(f) and f.case.spec.has_words and f.case.understood < LEAST_UNDERSTOOD),
    (Reason.EXPECTED, lambda f: _is_bare(f) and f.case.spec.expected),
    (Reason.UNSTATED, _is_unstated),
    (Reason.BORDERLINE_ITEM, _borderline),
    (Reason.CHOSEN_BY_CHECK, lambda f: (check := f.case.chosen_by) and not check.confirms and check.name),
    (Reason.QUALIFIED_LABEL, _qualifier),
    (Reason.LAYOUT_DRIFT, _has_drifted),
    (Reason.NEW_LAYOUT, lambda f: f.case.is_new_layout and bool(f.is_unsure or _unfamiliar_label(f))),
    (Reason.UNFAMILIAR_LABEL, _unfamiliar_label),
    (Reason.LOW_CONFIDENCE, lambda f: f.is_unsure and f.threshold),
)


def doubt_about(facts: Facts) -> Doubt | None:
    """Return why the reading as a whole is not accepted, if it is not."""
    for code, test in TABLE:
        if detail := test(facts):
            return because(code, "" if detail is True else detail)
    return None
