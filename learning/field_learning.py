"""One field's model, and the models that never saw each fold, by which it is judged."""

from collections.abc import Collection, Sequence

import numpy as np

from agents import ranking
from agents.options import Option, Shortlist
from agents.retrieval import add_ranked
from embeddings import ranker
from embeddings.learned import FieldModel, Slot, slots_of
from embeddings.neighbourhoods import neighbourhood
from embeddings.patterns import Nearest, PatternStore
from evaluation.scoring import compare
from learning import variants
from learning.lessons import Lesson
from learning.training import SlotTrainer
from learning.variants import Sample
from learning.vocabulary import mask
from ledger.reviews import Example
from records.observations import Neighbourhood
from records.review import type_of
from records.templates.spec import FieldSpec

RIVALS_PER_LESSON = 5
MOST_SUSPECTS = 8


class FieldLearner:
    """Folds are numbered as in `folds`. Fold None holds nothing out, and is the model that is proposed."""

    def __init__(
        self,
        name: str,
        spec: FieldSpec,
        lessons: Sequence[Lesson],
        folds: list[list[int]],
        vocabulary: frozenset[str],
        store: PatternStore,
        borrowed: FieldModel | None,
    ) -> None:
        self.name, self.spec, self.lessons, self.store = name, spec, lessons, store
        self._vocabulary, self._borrowed = vocabulary, borrowed.slots if borrowed else {}
        self._held_out: dict[int | None, list[int]] = {None: [], **dict(enumerate(folds))}
        self._fold_of = {index: fold for fold, members in enumerate(folds) for index in members}
        self._trainers = {
            slot: SlotTrainer(name, spec, slot, lessons, vocabulary, self._borrowed.get(slot))
            for slot in slots_of(spec)
        }
        self.taught = [index for index, lesson in enumerate(lessons) if name in lesson.truths]
        self.models = {fold: self._fitted(held_out) for fold, held_out in self._held_out.items()}
        self.shortlists: dict[int, list[Option]] = {}  # each by a model that never saw its lesson
        self._clusters: dict[str, list[list[Sample]]] = {}
        self.dropped: list[str] = []

    @property
    def has_found_something(self) -> bool:
        return any(marked.complete for trainer in self._trainers.values() for marked in trainer.marked.values())

    def model_for(self, index: int) -> FieldModel:
        return self.models[self._fold_of.get(index)]

    def add_patterns(self, pending: list[Example]) -> None:
        lesson_of = {
            lesson.truths[self.name].correction: n
            for n, lesson in enumerate(self.lessons)
            if self.name in lesson.truths
        }
        rejected = [
            Sample(lesson_of[e.correction_id], e.correction_id, self._masked(e.neighbourhood))
            for e in pending
            if not e.positive and e.correction_id in lesson_of
        ]
        for slot, trainer in self._trainers.items():
            right, wrong = self._samples(slot, trainer)
            self._clusters[slot] = variants.cluster(self.store.encoder, right)
            for fold, model in self.models.items():
                lent = self._borrowed[slot].negatives if slot in self._borrowed else []
                model.slots[slot].negatives = (
                    variants.negatives(wrong + ([] if slot else rejected), self._held_out[fold]) + lent
                )
        self._set_variants()
        for index in (index for index in self.taught if index in self._fold_of):
            self.shortlists[index] = self.shortlist(index, self.model_for(index))

    def shortlist(self, index: int, model: FieldModel) -> list[Option]:
        lesson = self.lessons[index]
        shortlist = Shortlist(options=lesson.by_rules.shortlists[self.name].options)
        add_ranked(lesson.search, self.store, self.name, model, shortlist)
        return shortlist.ranked

    def blend_bags(self, index: int) -> ranker.Bags | None:
        """A held-out shortlist as a training case for the blend of ranker and similarities."""
        options = self.shortlists[index]
        marked = {slot: trainer.marked[index] for slot, trainer in self._trainers.items()}
        spans = {
            (slot, c.span)
            for slot, m in marked.items()
            for c, right in zip(m.pool.candidates, m.right, strict=True)
            if right
        }
        right = [(option.slot, option.observation.span) in spans for option in options]
        absent = all(one.absent for one in marked.values())
        if not options or not (any(right) or absent):
            return None
        signals = [ranking.signals_of(option.observation) for option in options]
        matrix = np.array([[given.get(name, 0.0) for name in ranking.SIGNALS] for given in signals])
        keys = [ranking.key_of(self.spec, option) for option in options] if self.spec.is_list else None
        return ranker.Bags.of_document(matrix, keys, right, absent, self.lessons[index].truths[self.name].weight)

    def is_right(self, index: int, verdict: ranking.Verdict) -> bool:
        values = [one.value for one in verdict.chosen]
        decision = self.lessons[index].truths[self.name].decision
        return decision is not None and compare(self.spec, decision.value, values).is_right

    def drop_unhelpful_variants(self) -> None:
        """One at a time, a variant goes if the held-out documents come out better without it."""
        for slot, clusters in self._clusters.items():
            nearest = {index: self._nearest_clusters(slot, index) for index in self.shortlists}
            best, dropped = sum(map(self.comes_out_right, self.shortlists)), set[int]()
            for suspect in self._suspects(slot, nearest):
                self._measure_without(slot, nearest, dropped | {suspect})
                if (
                    len(dropped) + 1 < len(clusters)
                    and (right := sum(map(self.comes_out_right, self.shortlists))) > best
                ):
                    best, dropped = right, dropped | {suspect}
            self._measure_without(slot, nearest, dropped)
            self.dropped += [clusters[number][0].neighbourhood.text for number in sorted(dropped)]
            self._clusters[slot] = [samples for number, samples in enumerate(clusters) if number not in dropped]
        self._set_variants()

    def _nearest_clusters(self, slot: str, index: int) -> list[Nearest]:
        """For each option on a held-out shortlist. A fold's model lacks the variants that only the fold has."""
        held_out = self._held_out[self._fold_of[index]]
        numbers = [
            n for n, samples in enumerate(self._clusters[slot]) if any(one.lesson not in held_out for one in samples)
        ]
        patterns = [variant.texts for variant in self.model_for(index).slots[slot].variants]
        options = [option.observation for option in self.shortlists[index] if option.slot == slot]
        found = self.store.nearest(patterns, [o.neighbourhood.text if "positive" in o.signals else "" for o in options])
        return [
            [(numbers[n] if n < len(numbers) else -1, similarity) for n, similarity in nearest] for nearest in found
        ]

    def _suspects(self, slot: str, nearest: dict[int, list[Nearest]]) -> list[int]:
        """The variants that are nearest to a wrong choice."""
        suspects = set()
        for index in (index for index in self.shortlists if not self.comes_out_right(index)):
            spans = {one.span for one in self.verdict(index).chosen}
            options = [option for option in self.shortlists[index] if option.slot == slot]
            suspects |= {
                found[0][0]
                for o, found in zip(options, nearest[index], strict=True)
                if found and o.observation.span in spans
            }
        return sorted(suspects - {-1})[:MOST_SUSPECTS]

    def _measure_without(self, slot: str, nearest: dict[int, list[Nearest]], dropped: set[int]) -> None:
        for index, options in self.shortlists.items():
            for option, found in zip(
                (option for option in options if option.slot == slot), nearest[index], strict=True
            ):
                if found and "positive" in option.observation.signals:
                    option.observation.signals["positive"] = next(
                        (s for number, s in found if number not in dropped), 0.0
                    )

    def verdict(self, index: int) -> ranking.Verdict:
        return ranking.weigh(self.spec, self.model_for(index), self.shortlists[index])

    def comes_out_right(self, index: int) -> bool:
        return self.is_right(index, self.verdict(index))

    def _set_variants(self) -> None:
        for fold, model in self.models.items():
            for slot, clusters in self._clusters.items():
                lent = self._borrowed[slot].variants if slot in self._borrowed else []
                model.slots[slot].variants = variants.variants(clusters, self._held_out[fold]) + lent
                model.slots[slot].is_labelled = variants.are_labelled(clusters) or (
                    slot in self._borrowed and self._borrowed[slot].is_labelled
                )

    def _fitted(self, held_out: Collection[int]) -> FieldModel:
        slots = {
            slot: Slot(
                weights=trainer.weights(held_out),
                frames=trainer.frames,
                zones=trainer.zones(held_out),
                rewrites=self._sayable(trainer.rewrites(held_out)),
            )
            for slot, trainer in self._trainers.items()
        }
        return FieldModel(type=type_of(self.spec), slots=slots, examples=len(set(self.taught) - set(held_out)))

    def _sayable(self, rewrites: dict[str, str]) -> dict[str, str]:
        return {printed: typed for printed, typed in rewrites.items() if "_" not in mask(typed, self._vocabulary)}

    def _samples(self, slot: str, trainer: SlotTrainer) -> tuple[list[Sample], list[Sample]]:
        """The mention that the ranker settled on is the example, and what it was most tempted by are the rivals."""
        right, wrong = list[Sample](), list[Sample]()
        for index, marked in trainer.marked.items():
            lesson, candidates = self.lessons[index], marked.pool.candidates
            truth = lesson.truths[self.name]
            if not marked.complete:
                continue
            weights = self.models[None].slots[slot].weights
            scores = [ranker.score(weights, features) for features in marked.pool.features]
            order = sorted(range(len(scores)), key=lambda n: -round(scores[n], 3))
            best = {str(candidates[n].value): n for n in reversed(order) if marked.right[n] and truth.decision}
            chosen = [n for n in order if marked.right[n] and truth.decision and (n in best.values() or scores[n] > 0)]
            starts = {candidates[n].start for n in range(len(scores)) if marked.right[n] and truth.decision}
            rivals = [
                n
                for n in order
                if not marked.right[n]
                and not any(
                    candidates[n].start <= s < candidates[n].end or s < candidates[n].start < s + 30 for s in starts
                )
            ]
            for found, numbers in ((right, chosen[:8]), (wrong, rivals[:RIVALS_PER_LESSON])):
                around = (neighbourhood(lesson.view, candidates[n].start, candidates[n].end) for n in numbers)
                found += [Sample(index, truth.correction, self._masked(one)) for one in around]
        return right, wrong

    def _masked(self, around: Neighbourhood) -> Neighbourhood:
        return around.model_copy(
            update={
                key: mask(getattr(around, key), self._vocabulary) for key in ("label", "column", "heading", "after")
            }
        )
