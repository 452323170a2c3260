"""Fits the template's layer of one slot's ranker, on all the lessons or on all but some."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse

from documents.folding import squash
from extraction import ranker
from extraction.options import Described
from extraction.proposers.base import Request
from extraction.signals import words_in
from extraction.spans import Frame, frame_around
from extraction.version import Slot
from learning import variants
from learning.fitting import Bags, fit
from learning.lessons import Lesson
from learning.targets import mentions
from learning.vocabulary import mask
from records.types import value_key

STIFFNESS = 0.3  # how strongly weights are drawn towards the prior
SMALLEST_WEIGHT = 0.01  # smaller ones are not stored
FEWEST_USES = 3  # of a signal that no right candidate has
# A rough fit on every candidate picks the hardest of each document, and the real fits use only those.
ROUGH_STEPS, HARDEST = 20, 300


@dataclass
class Marked:
    """One lesson's candidates, and which of them are right."""

    described: Described
    right: list[bool]
    may_be_absent: bool
    spellings: set[tuple[str, str]]  # each word of its values, as printed and as typed


def frames_of(name: str, column: str, lessons: Sequence[Lesson], vocabulary: frozenset[str]) -> set[Frame]:
    """Return the words on either side of the examples that have no candidate's shape, by which such spans are found."""
    loose = ((l, one) for l in lessons for _, found in l.located.get((name, column), ()) for one in found[:3])  # noqa: E741
    frames = {frame_around(lesson.view, one.start, one.end) for lesson, one in loose if one.source == "framed"}
    return {frame for frame in frames if frame and all(word in vocabulary or not word.isalpha() for word in frame)}


class SlotTrainer:
    """`requests` holds the slot's proposals in each lesson that says something of it, by the lesson's index."""

    def __init__(
        self,
        requests: Mapping[int, Request],
        lessons: Sequence[Lesson],
        vocabulary: frozenset[str],
        borrowed: Slot | None,
    ) -> None:
        self._requests, self._lessons, self._vocabulary, self._borrowed = requests, lessons, vocabulary, borrowed
        self._first = first = next(iter(requests.values()))
        marked = {index: _mark(lessons[index], request) for index, request in requests.items()}
        self._marked = {index: one for index, one in marked.items() if any(one.right) or one.may_be_absent}
        self._prior, start = ranker.prior_of(first.whole), ranker.weights_of(first.whole, borrowed)
        self._columns = {name: n for n, name in enumerate(sorted({*self._usable_signals(), *start, *self._prior}))}
        self._start = np.array([start.get(name, 0.0) for name in self._columns])
        self._bags = {index: self._bags_of(index) for index, one in self._marked.items() if one.right}
        if any(len(bags.right) > 2 * HARDEST for bags in self._bags.values()):
            rough = fit(Bags.together(list(self._bags.values())), self._start, STIFFNESS, ROUGH_STEPS)
            self._bags = {index: bags.hardest(rough, HARDEST) for index, bags in self._bags.items()}
        self._fitted = self._weights(())
        self._samples = list(self._chosen_samples())

    @property
    def has_found_something(self) -> bool:
        return bool(self._marked)

    def slot(self, held_out: Collection[int] = ()) -> Slot:
        """Return what the lessons teach, apart from those held out."""
        fitted = self._weights(held_out) if held_out else self._fitted
        added = {name: round(float(fitted[n]) - self._prior.get(name, 0), 3) for name, n in self._columns.items()}
        samples, lent = [one for one in self._samples if one.lesson not in held_out], self._borrowed or Slot(weights={})
        return Slot(
            weights={name: weight for name, weight in added.items() if abs(weight) >= SMALLEST_WEIGHT},
            variants=variants.variants(samples) + lent.variants,
            frames=self._first.learned.frames if self._first.learned else (),
            is_labelled=variants.are_labelled(samples) or lent.is_labelled,
            is_optional=lent.is_optional
            or any(one.may_be_absent for n, one in self._marked.items() if n not in held_out),
            rewrites=lent.rewrites | self._rewrites(held_out),
        )

    def _weights(self, held_out: Collection[int]) -> np.ndarray:
        parts = [bags for index, bags in self._bags.items() if index not in held_out]
        return fit(Bags.together(parts), self._start, STIFFNESS) if parts else self._start

    def _usable_signals(self) -> set[str]:
        counts, chosen = Counter[str](), set[str]()
        for one in self._marked.values():
            parts = {id(part): part for description in one.described.categorical for part in description}
            counts.update(chain.from_iterable(parts.values()))
            chosen.update(*one.described.numeric)
            chosen.update(
                *(
                    part
                    for own, right in zip(one.described.categorical, one.right, strict=True)
                    if right
                    for part in own
                )
            )
        frequent = {name for name, count in counts.items() if count >= FEWEST_USES}
        return {name for name in frequent | chosen if self._vocabulary.issuperset(words_in(name))}

    def _bags_of(self, index: int) -> Bags:
        """One bag where one value is wanted. For a list, each value is a bag of its mentions."""
        marked, field, columns = self._marked[index], self._first.whole, self._columns
        described, right = marked.described, np.array(marked.right)
        parts = {id(part): part for description in described.categorical for part in description}
        known = {key: [columns[name] for name in part if name in columns] for key, part in parts.items()}
        numbers = [
            {columns[name]: value for name, value in own.items() if name in columns} for own in described.numeric
        ]
        rows = [
            [*own, *known[id(a)], *known[id(b)], *known[id(c)]]
            for own, (a, b, c) in zip(numbers, described.categorical, strict=True)
        ]
        starts = np.cumsum([0, *map(len, rows)])
        values = np.ones(starts[-1], np.float32)
        for start, own in zip(starts, numbers, strict=False):
            if own:
                values[start : start + len(own)] = list(own.values())
        at = np.fromiter(chain.from_iterable(rows), np.int32, starts[-1])
        matrix = sparse.csr_matrix((values, at, starts), shape=(len(rows), len(columns)))
        weight = self._lessons[index].truths[self._first.name].weight
        if not field.is_list:
            return Bags(
                matrix, np.zeros(len(rows), np.int64), right, np.array([marked.may_be_absent]), np.array([weight])
            )
        candidates = (one.candidate for one in described.proposals)
        keys = [str(one.span) if field.columns else value_key(field, one.value) for one in candidates]
        bag = np.unique(keys, return_inverse=True)[1].astype(np.int64)
        is_empty = np.bincount(bag, right) == 0
        return Bags(matrix, bag, right, is_empty, np.full(len(is_empty), weight))

    def _chosen_samples(self) -> list[variants.Sample]:
        """The neighbourhoods of the right mentions that the ranker settled on."""
        weights, samples = dict(zip(self._columns, self._fitted, strict=True)), []
        for index, marked in self._marked.items():
            lesson, described = self._lessons[index], marked.described
            right = [n for n, is_right in enumerate(marked.right) if is_right and not marked.may_be_absent]
            scores = {
                n: ranker.count_up(weights, chain(*described.categorical[n]))
                + ranker.weigh(weights, described.numeric[n])
                for n in right
            }
            best = {str(described.proposals[n].candidate.value): n for n in sorted(right, key=scores.__getitem__)}
            chosen = [described.proposals[n].candidate for n in right if n in best.values() or scores[n] > 0]
            samples += variants.samples_of(index, lesson, self._first.name, chosen, self._vocabulary)
        return samples

    def _rewrites(self, held_out: Collection[int]) -> dict[str, str]:
        """The words that reviewers type otherwise in at least two documents, and hardly ever as they stand."""
        changed, kept = Counter[tuple[str, str]](), Counter[str]()
        for pairs in (marked.spellings for index, marked in self._marked.items() if index not in held_out):
            same = {pair for pair in pairs if re.sub(r"\W", "", pair[0]) == re.sub(r"\W", "", pair[1].lower())}
            kept.update(printed for printed, _ in same)
            changed.update(pairs - same)
        usual = (pair for pair, count in sorted(changed.items()) if count >= max(2, 3 * kept[pair[0]]))
        return {printed: typed for printed, typed in usual if "_" not in mask(typed, self._vocabulary)}


def _mark(lesson: Lesson, request: Request) -> Marked:
    described, truth, field, spec = (
        lesson.search.describe(request),
        lesson.truths[request.name],
        request.whole,
        request.spec,
    )
    candidates = [one.candidate for one in described.proposals]
    if truth.decision is None:  # any candidate but the rejected ones may be right, and a list learns nothing from that
        rejected = set() if field.is_list else {value_key(field, value) for value in truth.rejected}
        return Marked(
            described,
            [bool(rejected) and value_key(spec, one.value) not in rejected for one in candidates],
            bool(rejected),
            set(),
        )
    found = [
        (one, mentions(lesson.view, spec, one, candidates)) for one, _ in lesson.located[request.name, request.column]
    ]
    right = {candidate.span for _, own in found for candidate in own}
    blocks = {
        one.block for one in described.proposals if one.block and _is_part_of(one.candidate.value, truth.decision.value)
    }
    texts = [(own[0].value.lower().split(), one.value.split()) for one, own in found if own and spec.kind.is_worded]
    spellings = {
        pair for printed, typed in texts if len(printed) == len(typed) for pair in zip(printed, typed, strict=True)
    }
    return Marked(
        described,
        [one.candidate.span in right or one.block in blocks for one in described.proposals],
        not found,
        spellings,
    )


def _is_part_of(box: str, address: object) -> bool:
    return squash(box) in squash(str(address))
