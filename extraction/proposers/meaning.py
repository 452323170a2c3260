"""Proposes what the shipped prior takes a field's name and description to mean.

It weighs every untaught field that has no words of its own, and one that has where those find nothing.
Under the first examples it still speaks for new layouts.
"""

import re
from collections.abc import Iterator

from embeddings.patterns import PatternStore
from extraction import ranker
from extraction.prior.weighing import Weighed, Weigher
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.shortlists import LEAST_LIKE
from extraction.view import View
from extraction.witnesses import untaught_confidence
from records.reasons import Reason, because
from records.templates.spec import FieldSpec
from records.types import value_key

UNLIKE = -4.0  # at most, in a field with words of its own, for a value whose label is not like them or is another's
FIRST_SHARE, OUTGROWN = 0.7, 40  # its weight beside the first example, and the examples from which it adds nothing
LEAST_TOLD, MOST_TOLD = -4.0, 4.0  # beside examples, its scores count between these
MOST_PROPOSED = {"one": 8, "many": 24}


class MeaningProposer(Proposer):
    turn = 50

    def __init__(self) -> None:
        self._weigher: Weigher | None = None
        self._weighed: dict[str, list[Weighed]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if not request.store or request.column or not _can_mean(request.spec):
            return
        if request.learned is None and _is_open(request):
            yield from _untaught(request, self._weighed_for(request, request.store))
        elif share := _share_beside_examples(request):
            request.start = share * LEAST_TOLD
            yield from _beside_examples(request.spec, self._weighed_for(request, request.store), share)

    def _weighed_for(self, request: Request, store: PatternStore) -> list[Weighed]:
        """The fields without words are weighed together, since they compete."""
        if request.name not in self._weighed:
            self._weigher = self._weigher or Weigher(request.view, request.template, store.encoder.encode)
            bare = [name for name, spec in request.template.fields.items() if _can_mean(spec) and not spec.has_words]
            self._weighed |= self._weigher.weigh([request.name] if request.spec.has_words else bare, request.claimed)
        return self._weighed[request.name]


def _untaught(request: Request, weighed: list[Weighed]) -> Iterator[Proposal]:
    spec, place = request.spec, request.view.place
    others = {place(start).cell.start for start, name in request.claimed.items() if name != request.name}
    for rank, one in enumerate(weighed):
        fit, named = one.witnesses["naming fit"], request.proposals.get(one.candidate.span)
        is_unlike = fit < LEAST_LIKE or place(one.candidate.start).cell.start in others
        score = min(one.score, UNLIKE) if spec.has_words and is_unlike else one.score
        signals = {"prior:": score} | {f"prior:{name}": value for name, value in one.witnesses.items()}
        if named and named.tiers:
            yield Proposal(one.candidate, signals=signals | {"prior:alone": _is_alone(request.view, one)})
        elif rank < MOST_PROPOSED[spec.cardinality]:
            doubt = because(Reason.SIMILAR_LABEL, f"{fit:.2f}") if one.label else because(Reason.UNSTATED)
            reason = f"it stands by '{one.label}'" if one.label else "its looks and its place suit the field"
            yield Proposal(one.candidate, reason, signals, doubt)


def _beside_examples(spec: FieldSpec, weighed: list[Weighed], share: float) -> Iterator[Proposal]:
    """Its first choice also brings the confidence that it would have had with no examples."""
    odds = ranker.pooled((value_key(spec, one.candidate.value), one.score) for one in weighed)
    for rank, one in enumerate(one for one in weighed if one.score > LEAST_TOLD):
        signals = {"meant:": share * (min(one.score, MOST_TOLD) - LEAST_TOLD)}
        if not rank:
            chance = odds[value_key(spec, one.candidate.value)] / (1 + sum(odds.values()))
            signals["meant:confidence"] = untaught_confidence(one.witnesses, chance, 0)
        yield Proposal(one.candidate, signals=signals)


def _is_alone(view: View, one: Weighed) -> bool:
    """Whether its line is just the field's name, a colon and the value, and no other such line disagrees."""
    line, candidate = view.place(one.candidate.start).line, one.candidate
    is_whole = candidate.end == line.end and re.fullmatch(r"[^:\t]+:\s*", view.text[line.start : candidate.start])
    return bool(is_whole) and one.witnesses["named agrees"] == 1


def _share_beside_examples(request: Request) -> float:
    """How much the prior counts in a taught field: less with each example, and nothing where the layout has its place."""
    slot, spec = request.learned, request.spec
    if not (slot and slot.weights) or slot.holds_prior or spec.has_words or spec.is_list:
        return 0
    return (
        0
        if request.testimony.is_found or request.testimony.absent
        else FIRST_SHARE * max(0, 1 - request.examples / OUTGROWN)
    )


def _can_mean(spec: FieldSpec) -> bool:
    return spec.widen and not (spec.columns or spec.derive)


def _is_open(request: Request) -> bool:
    """A field's own name settles a list, and a value that is spread over boxes. Any other hit by it is only a signal."""
    spec, found = request.spec, request.proposals.values()
    if request.is_left_blank or request.name in request.template.looked_up:
        return False
    if spec.has_words or spec.is_list or any(one.block or (not one.tiers and one.is_stated) for one in found):
        return not (request.is_answered or request.unreadable)
    return True
