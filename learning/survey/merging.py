"""Tells which labels of several samples are one field, and how useful each field is."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations

from rapidfuzz import fuzz

from documents.folding import squash
from embeddings.encoder import Encoder
from learning.survey.pairs import Pair
from learning.survey.roles import core_of
from learning.survey.words import common_type, family_of

LEAST_LIKENESS = 0.8  # of two labels, by their meaning and their letters, for them to be one field's
BY_MEANING_ALONE, BY_LETTERS_ALONE = 0.1, 0.05  # taken off each, since short labels of other things are often near
MOST_COMPARED = 400  # labels, each of which is compared with each
ONE_OF_A_KIND = ("iban", "vat-id", "currency")  # types that say by themselves what their field is
# How much people want a value of each type, where the others count 1.
WANTED = {
    "money": 1.3,
    "date": 1.3,
    "identifier": 1.15,
    "iban": 1.3,
    "vat-id": 1.3,
    "currency": 1.1,
    "text": 0.8,
    "phone": 0.55,
    "email": 0.7,
    "integer": 0.8,
    "percent": 0.8,
    "time": 0.8,
}
CONSTANT, REPEATED = 0.3, 0.45  # what is left of the use of a value that never changes, and of a label with many values
WORTHLESS_PHRASE = 0.5  # of a phrase that only one sample has


@dataclass(eq=False)
class Found:
    """One field, as far as the samples show it."""

    pairs: dict[int, list[Pair]] = field(default_factory=lambda: defaultdict(list))  # by sample

    @property
    def every(self) -> list[Pair]:
        return [pair for own in self.pairs.values() for pair in own]

    @property
    def type(self) -> str:
        return common_type(own[0].type for own in self.pairs.values())

    @property
    def role(self) -> str:
        return next((role for role, _ in Counter(pair.role for pair in self.every if pair.role).most_common(1)), "")

    @property
    def labels(self) -> list[str]:
        """The commonest first, and phrases last."""
        counts = Counter[str]()
        for own in self.pairs.values():
            counts.update({pair.label: 1 for pair in own if not pair.is_phrase})
        spellings = {squash(label): label for label, _ in reversed(counts.most_common())}
        return [label for label, _ in counts.most_common() if spellings[squash(label)] == label]

    @property
    def phrases(self) -> list[str]:
        return list(dict.fromkeys(pair.label for pair in self.every if pair.is_phrase))

    @property
    def has_rivals(self) -> bool:
        """Whether some sample has several values by its labels."""
        return any(len({pair.text for pair in own}) > 1 for own in self.pairs.values())

    def usefulness(self, lengths: list[int]) -> float:
        """Rate it by how many samples have it, whether it varies, its type, and how early it stands."""
        firsts, kind = {sample: own[0] for sample, own in self.pairs.items()}, self.type
        sureness = sum(max(pair.sureness for pair in own) for own in self.pairs.values()) / len(firsts)
        early = sum(1 - pair.start / lengths[sample] for sample, pair in firsts.items()) / len(firsts)
        score = math.pow(len(firsts) / len(lengths), 0.7) * WANTED.get(kind, 1) * (0.5 + sureness / 2)
        score *= 1.4 if self.role else 1 if kind == "money" or kind in ONE_OF_A_KIND else 0.75 + 0.35 * early
        if (
            len(firsts) > 1
            and len({squash(pair.text) for pair in firsts.values()}) == 1
            and kind not in ONE_OF_A_KIND
            and not self.role
        ):
            score *= CONSTANT if len(firsts) > 2 or len(lengths) == 2 else 2 * CONSTANT
        if 2 * sum(
            len({pair.text for pair in own}) > 1 + (kind in ("money", "date")) for own in self.pairs.values()
        ) > len(firsts):
            score *= REPEATED
        if kind == "money" and not any(digit in pair.text for pair in firsts.values() for digit in "123456789"):
            score *= 2 * CONSTANT
        return score * (WORTHLESS_PHRASE if not self.labels and len(firsts) == 1 else 1)


def fields_of(samples: list[list[Pair]], lengths: list[int], encoder: Encoder) -> list[Found]:
    """Join equal labels, and then like ones that no sample has both of."""
    by_label = defaultdict[tuple[str, str], Found](Found)
    for sample, pairs in enumerate(samples):
        for pair in pairs:
            kind = pair.type if pair.is_phrase or pair.type in ("money", "date") else ""
            by_label[squash(pair.label), kind + pair.end + pair.role * pair.is_phrase].pairs[sample].append(pair)
    fields = sorted(by_label.values(), key=lambda one: -one.usefulness(lengths))[:MOST_COMPARED]
    if len(samples) == 1 or not fields:
        return fields
    names = [" ".join(core_of(one.every[0].label)) or one.every[0].label.lower() for one in fields]
    vectors, traits = (
        encoder.encode(names),
        [(family_of(one.type) + one.every[0].end, one.role, bool(one.labels)) for one in fields],
    )
    links, loose = [], [one.has_rivals and not one.role and one.type not in ONE_OF_A_KIND for one in fields]
    for a, b in combinations(range(len(fields)), 2):
        if (
            traits[a][0] == traits[b][0]
            and not (loose[a] or loose[b])
            and fields[a].pairs.keys().isdisjoint(fields[b].pairs)
        ):
            likeness = max(
                float(vectors[a] @ vectors[b]) - BY_MEANING_ALONE,
                fuzz.ratio(names[a], names[b]) / 100 - BY_LETTERS_ALONE,
            )
            roles = {traits[a][1], traits[b][1]}
            likeness += 0 if "" in roles else 1 if len(roles) == 1 else -1
            likeness += 0.5 * (traits[a][0] in ONE_OF_A_KIND) - 0.08 * (not (traits[a][2] and traits[b][2]))
            links.append((likeness, a, b))
    owners = list(fields)
    for _, a, b in sorted((link for link in links if link[0] >= LEAST_LIKENESS), reverse=True):
        kept, other = owners[a], owners[b]
        if kept.pairs.keys().isdisjoint(other.pairs) and len({kept.role, other.role} - {""}) < 2:
            kept.pairs |= other.pairs
            owners = [kept if one is other else one for one in owners]
    return list(dict.fromkeys(owners))
