"""Reads reviewed documents as if they had not been reviewed, to learn how far a version can be trusted."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from evaluation.scoring import compare
from extraction import extractor
from extraction.layouts.recall import Recall, recall
from extraction.search import Search
from extraction.shortlists import Retrieval
from extraction.version import Learned, Version
from extraction.witnesses import witnesses_of
from learning.calibration import Prediction
from learning.lessons import Lesson, folds
from records.conventions import Habits

LAYOUT_FOLDS = 3


def unseen(lesson: Lesson, search: Search, version: Version, left_out: Collection[str]) -> Retrieval:
    """Shortlist a reviewed document as if the version did not remember it."""
    store = search.store
    recalled = (
        recall(lesson.tokens, version.template.name, version.learned, store, left_out)
        if store and version.learned.memories
        else None
    )
    habits = (recalled or Recall()).habits(version.learned)
    return extractor.shortlists(_with_habits(search, habits), version.learned, recalled)


def as_new_layout(lesson: Lesson, version: Version) -> Retrieval:
    """Shortlist a reviewed document as if the version remembered none of its layout."""
    return extractor.shortlists(
        _with_habits(lesson.search, Recall().habits(version.learned)), version.learned, Recall()
    )


def _with_habits(search: Search, habits: Habits) -> Search:
    """A lesson's own habits come from its reviewed values, so a fair trial has only those of the documents recalled."""
    view = search.view.with_habits(habits)
    return search if view is search.view else Search(view, search.template, search.store)


def whole_layouts(lessons: Sequence[Lesson], learned: Learned) -> list[list[int]]:
    """Folds that leave whole layouts out, to show how the rankers do on a layout that they have never seen."""
    by_layout: defaultdict[str, list[int]] = defaultdict(list)
    for index, lesson in enumerate(lessons):
        by_layout[learned.remembered[lesson.sha256].layout].append(index)
    groups = sorted(by_layout.values(), key=len, reverse=True)
    return folds(groups, LAYOUT_FOLDS) if groups and len(groups[0]) > 1 else []


def predictions_of(version: Version, lessons: Sequence[Lesson], index: int, retrieval: Retrieval) -> list[Prediction]:
    found, layout = [], (retrieval.layout and retrieval.layout.id) or ""
    for name, case in extractor.cases(version, retrieval).items():
        truth = lessons[index].truths.get(name)
        if case.model and truth and truth.decision and not case.has_drifted:
            values = list(
                {(str(one.value), one.occurrence): one.value for one in case.reading.observations(case.spec)}.values()
            )
            is_right = compare(
                case.spec, truth.decision.value, values if case.spec.is_list else next(iter(values), None)
            ).is_right
            found.append(Prediction(name, witnesses_of(case), is_right, index, layout))
    return found
