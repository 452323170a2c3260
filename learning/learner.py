"""From lessons to what a version has learned, with each lesson's record as it comes out when held out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from agents import ranking, specialists
from agents.options import Retrieval
from embeddings import ranker
from embeddings.learned import FieldModel, Learned, Version
from evaluation.scoring import Tally, score_field
from learning import vocabulary
from learning.calibration import Prediction, calibrate
from learning.field_learning import FieldLearner
from learning.lessons import Lesson, folds
from pipeline.services import Services
from pipeline.stages import record_of
from records.record import Record
from records.templates.spec import Template

FOLDS = 5
BLEND_PRIOR = {"ranker": 1.0, "positive": 2.0, "negative": -0.5, "seed": 1.5}
BLEND_STIFFNESS = {"ranker": 5.0, "bias": 1.0}
SIMILARITY_STIFFNESS = 1.0


@dataclass
class Outcome:
    learned: Learned
    held_out: dict[str, Record] = field(default_factory=dict)  # by content hash
    notes: list[str] = field(default_factory=list)


def learn(services: Services, template: Template, lessons: Sequence[Lesson], carried: Learned) -> Outcome:
    """`carried` gives the models of fields that have no examples here, such as imported ones."""
    split, words = folds(list(lessons), FOLDS), vocabulary.build(template, list(lessons))
    pending = services.ledger.reviews.examples(template.name)
    untaught = {name: model for name, model in carried.fields.items() if model.is_borrowed}
    outcome = Outcome(Learned(fields=dict(untaught), taught=sorted(lesson.submission.sha256 for lesson in lessons)))
    outcome.learned.taught_texts = sorted({lesson.view.digest for lesson in lessons})
    outcome.learned.terms = vocabulary.marking_terms(list(lessons), words) or carried.terms
    by_rules = [_record(template, lesson, {}, lesson.by_rules) for lesson in lessons]
    learners = []
    for name, spec in template.fields.items():
        tally = _tally(template, name, lessons, dict(enumerate(by_rules)))
        if not any(name in lesson.truths for lesson in lessons):
            continue
        rejects = any(lesson.truths[name].rejected for lesson in lessons if name in lesson.truths)
        if tally.is_right and not tally.to_review and not rejects and name not in untaught:
            outcome.notes.append(f"{name}: the template's own words already get every example right")
            continue
        learner = FieldLearner(name, spec, lessons, split, words, services.patterns, untaught.get(name))
        if not learner.has_found_something:
            outcome.notes.append(f"{name}: no example could be located, so nothing was learned")
            continue
        learner.add_patterns([example for example in pending if example.field in (name, *spec.renamed_from)])
        learners.append(learner)
    _blend(learners, split)
    for learner in learners:
        learner.drop_unhelpful_variants()
        outcome.notes += [f"{learner.name}: dropped the variant '{text}', which did harm" for text in learner.dropped]
    learners = [learner for learner in learners if _beats_rules(template, learner, by_rules, outcome.notes)]
    _calibrate(learners, split, template.learning.target_precision)
    outcome.learned.fields |= {learner.name: learner.models[None] for learner in learners}
    for index in (index for fold in split for index in fold):
        outcome.held_out[lessons[index].submission.sha256] = _held_out_record(template, lessons[index], index, learners)
    return outcome


def _record(template: Template, lesson: Lesson, models: dict[str, FieldModel], retrieval: Retrieval) -> Record:
    version = Version(template=template, learned=Learned(fields=models))
    return record_of(version, lesson.submission, specialists.extract(version, retrieval))


def _held_out_record(template: Template, lesson: Lesson, index: int, learners: list[FieldLearner]) -> Record:
    shortlists = dict(lesson.by_rules.shortlists)
    for learner in (learner for learner in learners if index in learner.shortlists):
        shortlists[learner.name] = shortlists[learner.name].model_copy(update={"ranked": learner.shortlists[index]})
    models = {learner.name: learner.model_for(index) for learner in learners}
    return _record(template, lesson, models, lesson.by_rules.model_copy(update={"shortlists": shortlists}))


def _tally(template: Template, name: str, lessons: Sequence[Lesson], records: dict[int, Record]) -> Tally:
    decided = ((lessons[index].truths.get(name), record) for index, record in records.items())
    return sum(
        (score_field(template.fields[name], name, t.decision.value, r) for t, r in decided if t and t.decision), Tally()
    )


def _blend(learners: list[FieldLearner], split: list[list[int]]) -> None:
    """How much the similarities count beside the ranker, fitted on held-out shortlists of all the fields."""
    cases = [
        (index, bags) for learner in learners for index in learner.shortlists if (bags := learner.blend_bags(index))
    ]
    prior = np.array([BLEND_PRIOR.get(name, 0.0) for name in ranking.SIGNALS])
    stiffness = np.array([BLEND_STIFFNESS.get(name, SIMILARITY_STIFFNESS) for name in ranking.SIGNALS])
    for fold, held_out in [(None, []), *enumerate(split)]:
        parts = [bags for index, bags in cases if index not in held_out]
        weights = ranker.fit(ranker.Bags.together(parts), prior, stiffness) if len(parts) >= 15 else prior
        for learner in learners:
            learner.models[fold].blend = {
                name: round(float(w), 3) for name, w in zip(ranking.SIGNALS, weights, strict=True)
            }


def _beats_rules(template: Template, learner: FieldLearner, by_rules: list[Record], notes: list[str]) -> bool:
    """Each lesson that the rules get wrong is one that the model has to offer, so a tie goes to the model."""
    judged = [index for index in learner.shortlists if learner.lessons[index].truths[learner.name].decision]
    rules = sum(_tally(template, learner.name, learner.lessons, {index: by_rules[index]}).is_right for index in judged)
    model = sum(learner.comes_out_right(index) for index in judged)
    if model < rules:
        notes.append(
            f"{learner.name}: kept to the template's own words, right in {rules} held-out documents against {model}"
        )
    return model >= rules


def _calibrate(learners: list[FieldLearner], split: list[list[int]], target: float) -> None:
    verdicts = [
        (learner, index, learner.verdict(index))
        for learner in learners
        for index in learner.shortlists
        if learner.lessons[index].truths[learner.name].decision
    ]
    judged = [
        (index, Prediction(one.name, verdict.chance, one.is_right(index, verdict))) for one, index, verdict in verdicts
    ]
    for fold, held_out in [(None, []), *enumerate(split)]:
        seen = [prediction for index, prediction in judged if index not in held_out]
        fitted = calibrate(seen, target)
        misled = {prediction.field for prediction in seen if not prediction.right}
        for learner in learners:
            learner.models[fold].calibration = fitted.get(learner.name)
            learner.models[fold].trusts_labels = learner.name not in misled
