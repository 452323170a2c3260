"""Fitting one slot's ranker, on all the lessons or on all but a fold."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse

from agents.by_ranker import Pool, pool_for
from agents.entities.choosing import prior_of
from embeddings import locating, ranker
from embeddings.candidates import Frame, candidates_for, frame_around
from embeddings.features import words_in, zones_of
from embeddings.learned import Slot, slots_of
from learning.lessons import Lesson
from learning.targets import is_rejected, mentions, wanted
from records.templates.spec import FieldSpec
from records.types import value_key

# Before any example, the ranker believes the template.
PRIOR = {
    "bias:": -2.0,
    "rule:sure": 4.0,
    "rule:weak": 1.5,
    "rule:named": 1.5,
    "fills:TrueTrue": 1.0,
    "islabel:": -1.5,
    "labelword:": -2.0,
    "overfigure:": -1.0,
    "unbalanced:": -1.5,
    "doubt:True": -0.5,
    "rule:outside": -1.5,
    "rule:competing": -3.0,
}
STIFFNESS = 0.3
SMALLEST_WEIGHT = 0.01
FEWEST_FOR_ZONES = 15


@dataclass
class Marked:
    """One lesson's candidates, and which of them are right."""

    pool: Pool
    right: list[bool]
    absent: bool  # "none of them" is right, or may be
    complete: bool  # the right value is among them
    spellings: frozenset[tuple[str, str]] = frozenset()  # each word of the value, as printed and as typed


class SlotTrainer:
    def __init__(
        self,
        name: str,
        field: FieldSpec,
        slot: str,
        lessons: Sequence[Lesson],
        vocabulary: frozenset[str],
        borrowed: Slot | None,
    ) -> None:
        self.name, self.field, self.slot, self.lessons = name, field, slot, lessons
        self.spec = slots_of(field)[slot]
        self.taught = [index for index, lesson in enumerate(lessons) if name in lesson.truths]
        self.frames = tuple(sorted({*self._frames(vocabulary), *(borrowed.frames if borrowed else ())}))
        self.marked = {index: self._mark(lessons[index]) for index in self.taught}
        self._prior = (prior_of(field.entities) if field.entities else PRIOR) | (borrowed.weights if borrowed else {})
        counts = Counter(
            chain.from_iterable(chain.from_iterable(marked.pool.features for marked in self.marked.values()))
        )
        chosen = {
            f
            for m in self.marked.values()
            for found, right in zip(m.pool.features, m.right, strict=True)
            if right
            for f in found
        }
        usable = (
            f for f, count in counts.items() if (count >= 3 or f in chosen) and vocabulary.issuperset(words_in(f))
        )
        self._columns = {feature: column for column, feature in enumerate(sorted({*usable, *self._prior}))}
        self._bags = {
            index: self._bags_of(index) for index, marked in self.marked.items() if marked.complete and marked.right
        }

    def weights(self, held_out: Collection[int] = ()) -> dict[str, float]:
        parts = [bags for index, bags in self._bags.items() if index not in held_out]
        prior = np.array([self._prior.get(feature, 0.0) for feature in self._columns])
        fitted = ranker.fit(ranker.Bags.together(parts), prior, STIFFNESS) if parts else prior
        return {f: round(float(w), 3) for f, w in zip(self._columns, fitted, strict=True) if abs(w) >= SMALLEST_WEIGHT}

    def zones(self, held_out: Collection[int] = ()) -> tuple[str, ...]:
        """A few that hold a right span of every example between them."""
        left = [
            {
                zones_of(view := self.lessons[index].view)[view.document.line_at(c.start)]
                for c, right in zip(marked.pool.candidates, marked.right, strict=True)
                if right
            }
            for index, marked in self.marked.items()
            if index not in held_out and any(marked.right) and not marked.absent
        ]
        chosen: list[str] = []
        while len(left) >= (1 if chosen else FEWEST_FOR_ZONES):
            counts = Counter(zone for zones in left for zone in sorted(zones))
            chosen.append(min(counts, key=lambda zone: (-counts[zone], zone)))
            left = [zones for zones in left if chosen[-1] not in zones]
        return tuple(chosen)

    def rewrites(self, held_out: Collection[int] = ()) -> dict[str, str]:
        """A word that reviewers type otherwise in at least two documents, and hardly ever as it stands."""
        changed, kept = Counter[tuple[str, str]](), Counter[str]()
        for pairs in (marked.spellings for index, marked in self.marked.items() if index not in held_out):
            same = {pair for pair in pairs if re.sub(r"\W", "", pair[0]) == re.sub(r"\W", "", pair[1].lower())}
            kept.update(printed for printed, _ in same)
            changed.update(pairs - same)
        return {
            printed: typed for (printed, typed), count in sorted(changed.items()) if count >= max(2, 3 * kept[printed])
        }

    def _frames(self, vocabulary: frozenset[str]) -> set[Frame]:
        """Where an example has no candidate's shape, the words on either side of it find such spans."""
        frames = set()
        for lesson in (self.lessons[index] for index in self.taught if self.spec.kind.is_verbatim):
            for one in wanted(self.field, self.slot, lesson.truths[self.name]):
                if not locating.exactly(lesson.view, self.spec, one.value, candidates_for(lesson.view, self.spec)):
                    found = locating.exactly(lesson.view, self.spec, one.value)[:3]
                    frames |= {frame for c in found if (frame := frame_around(lesson.view, c.start, c.end))}
        return {frame for frame in frames if all(word in vocabulary or not word.isalpha() for word in frame)}

    def _mark(self, lesson: Lesson) -> Marked:
        truth = lesson.truths[self.name]
        pool = pool_for(lesson.search, self.name, self.slot, self.frames, lesson.by_rules.shortlists[self.name].options)
        if truth.decision is None:
            return Marked(
                pool, [not is_rejected(self.field, truth, c) for c in pool.candidates], True, not self.field.is_list
            )
        targets = wanted(self.field, self.slot, truth)
        found = [(one, mentions(lesson.view, self.field, self.slot, one, pool.candidates)) for one in targets]
        right = {candidate.span for _, candidates in found for candidate in candidates}
        worded = [
            (cs[0].value.lower().split(), one.value.split()) for one, cs in found if cs and self.spec.kind.is_worded
        ]
        spellings = {
            pair for printed, typed in worded if len(printed) == len(typed) for pair in zip(printed, typed, strict=True)
        }
        return Marked(
            pool,
            [c.span in right for c in pool.candidates],
            not targets,
            bool(right) or not targets,
            frozenset(spellings),
        )

    def _bags_of(self, index: int) -> ranker.Bags:
        marked, column_of = self.marked[index], self._columns.get
        rows = [[column for column in map(column_of, found) if column is not None] for found in marked.pool.features]
        starts = np.cumsum([0, *map(len, rows)])
        columns = np.fromiter(chain.from_iterable(rows), np.int32, starts[-1])
        matrix = sparse.csr_matrix(
            (np.ones(len(columns), np.float32), columns, starts), shape=(len(rows), len(self._columns))
        )
        keys = [str(c.span) if self.field.columns else value_key(self.spec, c.value) for c in marked.pool.candidates]
        weight = self.lessons[index].truths[self.name].weight
        return ranker.Bags.of_document(
            matrix, keys if self.field.is_list else None, marked.right, marked.absent, weight
        )
