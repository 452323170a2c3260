"""Proposes the value that stands where the field stood in reviewed documents of this layout."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from embeddings.fingerprints import Floats, Tokens
from extraction.layouts.memory import Memory, Spot
from extraction.layouts.places import Places
from extraction.layouts.recall import Recall, Testimony
from extraction.layouts.spots import framed_like
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.stacks import Stacked
from extraction.view import Candidate
from records.types import value_key

FOUND = 0.4  # the least chance of a value, by one remembered spot, for the spot to point at it


@dataclass
class Voice:
    """What one reviewed document says: how strongly it points at each candidate, and the value that it favours."""

    memory: Memory
    strength: Floats
    shares: dict[str, float]  # for each value that it points at, the chance that it gives it
    found: list[Spot]  # those of its spots that this document has
    is_absent: bool

    def choice(self, voices: list["Voice"]) -> str | None:
        """Of the values that it points at, the one that all voices favour. An absence is ""."""
        support = {key: sum(voice.shares.get(key, 0) for voice in voices) for key in self.shares}
        return max(support, key=support.__getitem__, default="" if self.is_absent else None)


@dataclass
class Sought:
    """The reviewed documents that speak of a field, and the candidates among which their spots are looked for."""

    memories: list[Memory]
    candidates: list[Candidate]
    places: Places
    usual: set[int]  # the words that most of them had around the field

    @classmethod
    def of(cls, request: Request) -> "Sought | None":
        tokens, names = request.recall.tokens, request.names
        memories = [one for one in request.recall.memories if not names.isdisjoint([*one.spots, *one.absent])]
        if tokens is None or request.learned is None or request.column or not memories:
            return None
        candidates = _candidates(request, tokens, [spot for one in memories for spot in one.spots_of(names)])
        counts = Counter(word for one in memories for word in set().union(*(s.words for s in one.spots_of(names))))
        usual = {word for word, count in counts.items() if count > len(memories) / 2 and count > 1}
        places = Places(tokens, [one.span for one in candidates], request.view.stacks(request.spec))
        return cls(memories, candidates, places, usual)


class LayoutProposer(Proposer):
    turn = 40

    def propose(self, request: Request) -> Iterator[Proposal]:
        if not (sought := Sought.of(request)):
            return
        spec, candidates, names = request.spec, sought.candidates, request.names
        keys = [value_key(spec, one.value) for one in candidates]
        spots = [memory.spots_of(names) for memory in sought.memories]
        odds = sought.places.odds([spot for own in spots for spot in own], sought.usual)
        voices = [
            _voice(memory, _without_summands([(spot, next(odds)) for spot in own], sought.places), keys, names)
            for memory, own in zip(sought.memories, spots, strict=True)
        ]
        voices = voices if spec.is_list else _speaking(voices, request.recall)
        request.testimony = Testimony(
            voices=len(voices),
            absent=sum(voice.is_absent for voice in voices),
            is_found=any(voice.found for voice in voices),
            retyped=sum(not names.isdisjoint(voice.memory.retyped) for voice in voices),
            likeness=request.recall.likeness,
            is_altered=request.recall.is_altered,
            may_be_twin=not names.isdisjoint(request.recall.twinned),
        )
        strength = np.mean([voice.strength for voice in voices], axis=0)
        negates = 2 * sum(not names.isdisjoint(voice.memory.negated) for voice in voices) > len(voices)
        for n in np.flatnonzero(strength > 0.01).tolist():
            one, share = candidates[n], sum(voice.shares.get(keys[n], 0) for voice in voices) / len(voices)
            voters = tuple(voice.memory.document for voice in voices if keys[n] in voice.shares)
            yield Proposal(
                replace(one, value=spec.kind.from_number(-Decimal(one.value))) if negates else one,
                f"it stands where the field stood in {len(voters)} of {len(voices)} reviewed documents" * bool(voters),
                {"layout:place": round(float(strength[n]), 3), "layout:share": round(share, 3)},
                voters=voters,
            )


def _candidates(request: Request, tokens: Tokens, spots: list[Spot]) -> list[Candidate]:
    """Those proposed so far and, for a text, any words between the same words as in a reviewed document."""
    found = {span: one.candidate for span, one in request.proposals.items()}
    for spot in spots if request.spec.kind.is_verbatim and not request.spec.pattern else ():
        fresh = (span for span in framed_like(tokens, spot) if span not in found)
        found |= {span: request.view.worded(request.spec, span, "framed") for span in fresh}
    return list(found.values())


def _voice(memory: Memory, spots: Iterable[tuple[Spot, Floats]], keys: list[str], names: set[str]) -> Voice:
    """Let each spot share one vote among the candidates. A value is doubted only as far as all its spots leave it so."""
    strength, doubts, found = np.zeros(len(keys)), defaultdict[str, float](lambda: 1.0), []
    for spot, odds in spots:
        pooled = defaultdict[str, float](float)
        chances, best = odds / (1 + odds.sum()), dict[str, int]()
        for n in sorted(np.flatnonzero(odds).tolist(), key=lambda n: -odds[n]):
            pooled[keys[n]] += chances[n]
            best.setdefault(keys[n], n)
        chances[list(best.values())] = list(pooled.values())  # a value's likeliest mention speaks for all
        strength = np.maximum(strength, chances)
        for key in (key for key, chance in pooled.items() if chance >= FOUND):
            doubts[key] *= 1 - pooled[key]
        found += [spot] if odds.sum() > 1 else []
    shares = {key: 1 - doubt for key, doubt in doubts.items()}
    return Voice(memory, strength, shares, found, not names.isdisjoint(memory.absent))


def _without_summands(every: list[tuple[Spot, Floats]], places: Places) -> Iterator[tuple[Spot, Floats]]:
    """Yield each spot with its odds. A total that was also its own only summand had two spots, and meant the total."""
    roles = [places.role_of(int(odds.argmax())) if odds.sum() > 1 else None for _, odds in every]
    for (spot, odds), role in zip(every, roles, strict=True):
        if spot.is_summand or role is not Stacked.SUMMAND or Stacked.SUM not in roles:
            yield spot, odds


def _speaking(voices: list[Voice], recall: Recall) -> list[Voice]:
    """Where the voices disagree, drop those that merely lacked an optional line, and those of a near twin.

    A twin's documents have another title, or wording of their own where this document has the other camp's.
    """
    label = {word for voice in voices for spot in voice.found for word in spot.label}
    voices = [voice for voice in voices if not voice.is_absent or label <= voice.memory.words]
    camps: defaultdict[str | None, list[Memory]] = defaultdict(list)
    choices = [voice.choice(voices) for voice in voices]
    for voice, choice in zip(voices, choices, strict=True):
        if choice is not None:
            camps[choice].append(voice.memory)
    fits = {}  # for each camp that has wording of its own, whether this document has most of it
    for choice, own in camps.items() if len(camps) > 1 else ():
        others = (memory.marks for other, memories in camps.items() if other != choice for memory in memories)
        if len(own) > 1 and (
            telling := set(own[0].marks).intersection(*(memory.marks for memory in own)).difference(*others)
        ):
            fits[choice] = len(telling & recall.marks) >= len(telling) / 2
    twins = {choice for choice, is_fit in fits.items() if not is_fit and any(fits.values())}
    twins |= {
        choice
        for choice, own in camps.items()
        if len(camps) > 1 and recall.retitled.issuperset(m.document for m in own)
    }
    return [voice for voice, choice in zip(voices, choices, strict=True) if choice not in twins] or voices
