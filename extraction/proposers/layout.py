"""Proposes the value that stands where the field stood in reviewed documents of this layout."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from embeddings.fingerprints import Floats, Tokens
from extraction.layouts.memory import Memory, Spot
from extraction.layouts.recall import Recall, Testimony
from extraction.layouts.spots import Places, framed_like
from extraction.locating import touching
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.view import Candidate
from records.types import value_key

FOUND = 0.55  # the least likeness of a candidate's place and a remembered spot, for the spot to point at it
BARELY, FIRM = 0.45, 0.95  # between these likenesses its word grows from nothing to its full weight
SHARPNESS = 0.06  # a spot's word for a candidate falls to a third when another is this much more like it


@dataclass
class Voice:
    """What one reviewed document says: how strongly it points at each candidate, and the value that it favours."""

    memory: Memory
    strength: Floats
    shares: dict[str, float]  # for each value, the share of its spots that point there
    found: list[Spot]  # those of its spots that this document has
    is_absent: bool

    @property
    def choice(self) -> str | None:
        return max(self.shares, key=self.shares.__getitem__, default="" if self.is_absent else None)


class LayoutProposer(Proposer):
    turn = 40

    def propose(self, request: Request) -> Iterator[Proposal]:
        tokens, spec = request.recall.tokens, request.spec
        if tokens is None or request.learned is None or request.column:
            return
        names = {request.name, *spec.renamed_from}
        memories = [one for one in request.recall.memories if not names.isdisjoint([*one.spots, *one.absent])]
        if not memories:
            return
        spots = [[spot for name in names for spot in one.spots.get(name, ())] for one in memories]
        candidates = _candidates(request, tokens, [spot for own in spots for spot in own])
        keys = [value_key(spec, one.value) for one in candidates]
        places, counts = Places(tokens, [one.span for one in candidates]), Counter[int]()
        for own in spots:
            counts.update({word for spot in own for word in spot.words})
        boilerplate = {word for word, count in counts.items() if count > len(memories) / 2 and count > 1}
        voices = [
            _voice(
                memory,
                [(spot, places.likeness(spot, boilerplate)) for spot in own],
                candidates,
                keys,
                not names.isdisjoint(memory.absent),
            )
            for memory, own in zip(memories, spots, strict=True)
        ]
        voices = voices if spec.is_list else _speaking(voices, request.recall)
        request.testimony = Testimony(
            voices=len(voices),
            absent=sum(voice.is_absent for voice in voices),
            is_found=any(voice.found for voice in voices),
            retyped=sum(not names.isdisjoint(voice.memory.retyped) for voice in voices),
            likeness=request.recall.likeness,
            has_drifted=request.recall.has_drifted,
        )
        strength = np.mean([voice.strength for voice in voices], axis=0)
        negates = 2 * sum(not names.isdisjoint(voice.memory.negated) for voice in voices) > len(voices)
        for n in np.flatnonzero(strength > 0.01).tolist():
            one, share = candidates[n], sum(voice.shares.get(keys[n], 0) for voice in voices) / len(voices)
            voters = tuple(
                v.memory.document for v in voices if keys[n] in v.shares and (spec.is_list or v.choice == keys[n])
            )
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


def _voice(
    memory: Memory, likenesses: list[tuple[Spot, Floats]], candidates: list[Candidate], keys: list[str], is_absent: bool
) -> Voice:
    strength, shares = np.zeros(len(keys)), defaultdict[str, float](float)
    for _, likeness in likenesses:
        if (best := likeness.max(initial=0)) >= FOUND:
            nearness = np.exp((likeness - best) / SHARPNESS)
            first, near = (
                candidates[int(likeness.argmax())],
                sorted(np.flatnonzero(nearness > 0.02), key=nearness.__getitem__),
            )
            apart = (n for n in near if candidates[n] is first or not touching([candidates[n]], first.span))
            odds = {keys[n]: nearness[n] for n in apart}
            # A spot that fits several values, as one in a table's column does, says little for any of them.
            firmness = min(1.0, (best - BARELY) / (FIRM - BARELY)) / sum(odds.values()) ** 0.5
            strength = np.maximum(strength, firmness * nearness)
            shares[keys[int(likeness.argmax())]] += firmness / len(likenesses)
    found = [spot for spot, likeness in likenesses if likeness.max(initial=0) >= FOUND]
    return Voice(memory, strength, dict(shares), found, is_absent)


def _speaking(voices: list[Voice], recall: Recall) -> list[Voice]:
    """Where the voices disagree, drop those that merely lacked an optional line, and those of a near twin.

    A twin's documents have another title, or wording of their own where this document has the other camp's.
    """
    label = {word for voice in voices for spot in voice.found for word in spot.label}
    voices = [voice for voice in voices if not voice.is_absent or label <= voice.memory.words]
    camps: defaultdict[str | None, list[Memory]] = defaultdict(list)
    for voice in (voice for voice in voices if voice.choice is not None):
        camps[voice.choice].append(voice.memory)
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
    return [voice for voice in voices if voice.choice not in twins] or voices
