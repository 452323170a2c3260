"""From lessons to what a version has learned, with each lesson's record as it comes out when held out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from evaluation.scoring import score_field
from extraction import extractor
from extraction.layouts.recall import Recall, recall
from extraction.shortlists import Retrieval
from extraction.version import Calibration, FieldModel, Learned, Slot, Version, slots_of
from learning import advice, vocabulary
from learning.calibration import Prediction, calibrate
from learning.lessons import Lesson, duplicates, folds, gather
from learning.remembering import IMPORTED, remember
from learning.tables import table_models
from learning.training import SlotTrainer, frames_of
from learning.trials import as_new_layout, predictions_of, unseen, whole_layouts
from pipeline.services import Services
from pipeline.stages import record_of
from records.corrections import Entry
from records.record import Record
from records.review import type_of
from records.templates.spec import Template

FOLDS = 5
MOST_FITTED = 120  # documents; rankers gain little from more, and the rest are still remembered
MOST_TESTED = 3  # of the likest reviewed documents, on which a newly remembered one is tried

Trainers = dict[str, dict[str, SlotTrainer]]  # by field and column


@dataclass
class Outcome:
    learned: Learned
    held_out: dict[str, Record] = field(default_factory=dict)  # by content hash
    notes: list[str] = field(default_factory=list)
    untaught: list[str] = field(default_factory=list)  # the fields that needed a ranker and did not get one
    predictions: list[Prediction] = field(default_factory=list)


def learn(services: Services, template: Template, lessons: Sequence[Lesson], carried: Learned) -> Outcome:
    """Fit and calibrate each field's ranker, and remember the lessons' layouts.

    `carried` gives what does not come from these lessons: borrowed models, and the memories of other documents.
    """
    borrowed = {name: model for name, model in carried.fields.items() if model.is_borrowed}
    remembering = _with_memories(services, template, lessons, carried)
    newest_first = sorted(lessons, key=lambda lesson: lesson.submission.submitted_at, reverse=True)
    sample = varied_sample([lesson.sha256 for lesson in newest_first], remembering)
    lessons = [lesson for lesson in lessons if lesson.sha256 in sample]
    words = vocabulary.build(lessons) | frozenset(carried.vocabulary if borrowed else ())
    learned = remembering.but(
        fields=dict(borrowed),
        vocabulary=sorted(words),
        encoder=services.patterns.encoder.id if lessons else carried.encoder,
        fitted=sorted(lesson.sha256 for lesson in lessons),
        terms=vocabulary.marking_terms(lessons, words) or carried.terms,
    )
    learned.fitted_among, outcome = len(learned.taught), Outcome(learned)
    tabled = table_models(template, lessons, learned)
    names = _needing_a_ranker(template, lessons, borrowed, outcome.notes, skipped=tabled)
    trainers = _trainers(template, lessons, names, words, borrowed)
    outcome.notes += [
        f"{name}: no example could be located, so nothing was learned" for name in names if name not in trainers
    ]

    def version_without(held_out: Collection[int]) -> Version:
        models = {
            name: FieldModel(
                type=type_of(template.fields[name]),
                slots={column: trainer.slot(held_out) for column, trainer in own.items()},
                examples=sum(name in lesson.truths for n, lesson in enumerate(lessons) if n not in held_out),
            )
            for name, own in trainers.items()
        }
        return Version(template=template, learned=learned.but(fields=borrowed | tabled | models))

    trials, groups = list[tuple[list[int], Version, dict[int, Retrieval]]](), duplicates(lessons)
    twins = {n: [lessons[other].sha256 for other in group] for group in groups for n in group}
    for fold in folds(groups, FOLDS):
        version = version_without(fold)
        trials.append((fold, version, {n: unseen(lessons[n], lessons[n].search, version, twins[n]) for n in fold}))
    predictions = [
        p for _, version, found in trials for n in found for p in predictions_of(version, lessons, n, found[n])
    ]
    for fold in whole_layouts(lessons, learned) if trainers else ():
        version = version_without(fold)
        for n in fold:
            predictions += predictions_of(version, lessons, n, as_new_layout(lessons[n], version))
    slips = advice.slips(predictions)
    outcome.predictions = predictions = [one for one in predictions if one not in slips]
    for fold, version, found in trials:
        _calibrate(version, list(trainers), [one for one in predictions if one.lesson not in fold])
        for n, retrieval in found.items():
            outcome.held_out[lessons[n].sha256] = record_of(
                version, lessons[n].submission, extractor.extract(version, retrieval)
            )
    final = version_without(())
    _calibrate(final, list(trainers), predictions)
    learned.fields, sizes = final.learned.fields, Counter(memory.layout for memory in learned.memories)
    for name, model in ((name, learned.fields[name]) for name in trainers):
        results = (record.fields[name] for record in outcome.held_out.values() if name in record.fields)
        model.obstacles = dict(Counter(result.reason_code for result in results if result.reason_code))
        model.wanted = advice.wanted_examples(model, [one for one in predictions if one.field == name], sizes)
        model.suspects = [lessons[one.lesson].sha256 for one in slips if one.field == name]
    return outcome


def remember_more(
    services: Services, template: Template, entries: list[Entry], changed: Collection[str], carried: Learned
) -> tuple[Outcome, list[Lesson]]:
    """Add newly reviewed documents to the memories, and hold each out in turn with the documents likest to it."""
    new = gather(services, template, entries, changed)
    version = Version(template=template, learned=_with_memories(services, template, new, carried))
    likest = (
        recall(lesson.tokens, template.name, version.learned, services.patterns, changed).memories[:MOST_TESTED]
        for lesson in new
    )
    lessons = new + gather(services, template, entries, {memory.document for memories in likest for memory in memories})
    outcome = Outcome(version.learned)
    for lesson in lessons:
        extraction = extractor.extract(version, unseen(lesson, lesson.search, version, [lesson.sha256]))
        outcome.held_out[lesson.sha256] = record_of(version, lesson.submission, extraction)
    known = [*carried.fields, *table_models(template, new, version.learned)]
    outcome.untaught = _needing_a_ranker(template, new, {}, [], skipped=known)
    return outcome, lessons


def varied_sample(newest_first: Sequence[str], learned: Learned) -> set[str]:
    """Return the hashes of the documents to fit on: the newest of each layout, then the second newest, and so on."""
    seen, turns = Counter[str](), dict[str, int]()
    for sha256 in newest_first:
        layout = learned.remembered[sha256].layout if sha256 in learned.remembered else sha256
        turns[sha256], seen[layout] = seen[layout], seen[layout] + 1
    return set(sorted(turns, key=turns.__getitem__)[:MOST_FITTED])


def _with_memories(services: Services, template: Template, lessons: Sequence[Lesson], carried: Learned) -> Learned:
    memories = remember(lessons, carried.memories, template.name, services.patterns)
    own = [memory for memory in memories if not memory.document.startswith(IMPORTED)]
    return carried.but(
        memories=memories, taught=sorted(m.document for m in own), taught_texts=sorted({m.text for m in own})
    )


def _needing_a_ranker(
    template: Template,
    lessons: Sequence[Lesson],
    borrowed: Collection[str],
    notes: list[str],
    skipped: Collection[str] = (),
) -> list[str]:
    """The reviewed fields, but for those whose own words already get every example right and accepted."""
    names = [name for name in template.fields if name not in skipped and any(name in one.truths for one in lessons)]
    bare, worded = (
        Version(template=template),
        {name for name in names if template.fields[name].has_words} - set(borrowed),
    )
    for lesson in lessons:
        if checked := worded & lesson.truths.keys():
            record = record_of(
                bare, lesson.submission, extractor.extract(bare, extractor.shortlists(lesson.search, Learned(), None))
            )
            for name, truth in ((name, lesson.truths[name]) for name in checked):
                tally = (
                    score_field(template.fields[name], name, truth.decision.value, record) if truth.decision else None
                )
                worded -= set() if tally and tally.is_right and not tally.to_review and not truth.rejected else {name}
    notes += [f"{name}: the template's own words already get every example right" for name in names if name in worded]
    return [name for name in names if name not in worded]


def _trainers(
    template: Template,
    lessons: Sequence[Lesson],
    names: list[str],
    words: frozenset[str],
    borrowed: dict[str, FieldModel],
) -> Trainers:
    """Rankers are fitted without layout memory, so that they are a witness of their own, and serve new layouts."""
    lent = {(name, column): slot for name, model in borrowed.items() for column, slot in model.slots.items()}

    def blank(name: str, column: str) -> Slot:
        frames = frames_of(name, column, lessons, words).union(
            lent[name, column].frames if (name, column) in lent else ()
        )
        return Slot(weights={}, frames=tuple(sorted(frames)))

    models = {
        name: FieldModel(type="", slots={c: blank(name, c) for c in slots_of(template.fields[name])}) for name in names
    }
    blanks = Learned(fields=models, vocabulary=sorted(words))
    proposed = [
        lesson.search.propose(
            template.fields, blanks, Recall(), extractor.period_of(lesson.search, Learned(), Recall())
        )
        for lesson in (lessons if names else ())
    ]
    trainers: Trainers = defaultdict(dict)
    for name in names:
        for at, column in enumerate(models[name].slots):
            requests = {n: own[name][at] for n, own in enumerate(proposed) if name in lessons[n].truths}
            trainers[name][column] = SlotTrainer(requests, lessons, words, lent.get((name, column)))
    return {name: own for name, own in trainers.items() if any(one.has_found_something for one in own.values())}


def _calibrate(version: Version, names: list[str], predictions: list[Prediction]) -> None:
    for name, weights in calibrate(predictions, names).items():
        version.learned.fields[name].calibration = Calibration(
            weights=weights, threshold=version.template.learning.target_precision
        )
