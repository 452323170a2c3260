"""Measuring a version on a labelled set. Nothing is stored but parses."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from documents.errors import Unreadable
from embeddings.learned import Learned, Version
from embeddings.view import View
from learning.labelled import Labelled
from learning.learner import learn
from learning.lessons import gather, standing_on
from learning.scoring import Tally, compare, is_among, items_of, score_field
from pipeline import embedded, files, stages
from pipeline.deciding import CorrectionError, Decider
from pipeline.services import Services
from records.conventions import of_locale
from records.record import FieldResult, Record
from records.submission import Submission
from records.templates.spec import Template

ALL = "ALL"
BINS = 10


@dataclass
class Case:
    submission: Submission
    view: View | None  # None where the document could not be read, which counts as missing everything
    truths: dict[str, Any]

    def was_taught(self, version: Version) -> bool:
        """By its bytes, or by its text, which a copy saved again still has."""
        learned = version.learned
        return self.submission.sha256 in learned.taught or (
            self.view is not None and self.view.digest in learned.taught_texts
        )


@dataclass
class Measure:
    tally: Tally = field(default_factory=Tally)
    model_calls: int = 0
    model_tokens: int = 0
    confidences: list[tuple[float, bool]] = field(default_factory=list)

    removed: Counter[tuple[str, bool]] = field(default_factory=Counter)  # by filter, and whether rightly

    def bins(self) -> list[tuple[float, float, int]]:
        """For each band of confidence: its mean, the share that was right, and the count."""
        bands = [[pair for pair in self.confidences if min(BINS - 1, int(pair[0] * BINS)) == n] for n in range(BINS)]
        return [
            (sum(c for c, _ in band) / len(band), sum(r for _, r in band) / len(band), len(band))
            for band in bands
            if band
        ]

    def figures(self) -> dict[str, float | None]:
        def percent(part: float, whole: int) -> float | None:
            return round(100 * part / whole, 1) if whole else None

        t = self.tally
        found, labelled = t.right + t.wrong, t.right + t.missed
        return {
            "values": labelled,
            "precision": percent(t.right, found),
            "recall": percent(t.right, labelled),
            "f1": percent(2 * t.right, found + labelled),
            "accepted_share": percent(t.accepted_right, labelled),
            "accepted_precision": percent(t.accepted_right, t.accepted_right + t.accepted_wrong),
            "calibration_error": percent(
                sum(abs(said - was) * count for said, was, count in self.bins()), len(self.confidences)
            ),
        }


def load_cases(services: Services, template: Template, labelled: list[Labelled], jobs: int) -> Iterator[Case]:
    def load(one: Labelled) -> Case:
        submission = files.from_file(services, one.path, template=template.name, hints=one.hints)
        try:
            view = View.of(stages.read_document(services, submission), template, submission)
        except Unreadable:
            view = None
        return Case(submission, view, truths_of(template, one, view))

    return embedded.ahead(services, load, labelled, jobs)


def measure(
    services: Services, version: Version, cases: list[Case], without: Collection[str] = ()
) -> dict[str, Measure]:
    """For each labelled field, and for ALL."""
    fields = version.template.fields
    measures = {name: Measure() for name in (*fields, ALL) if name == ALL or any(name in case.truths for case in cases)}
    for case in cases:
        record: Record | None = (
            stages.try_out(services, case.view, version, case.submission, without) if case.view else None
        )
        if record and record.model:
            measures[ALL].model_calls += record.model.calls
            measures[ALL].model_tokens += record.model.prompt_tokens + record.model.completion_tokens
        for name, truth in case.truths.items():
            tally = score_field(fields[name], name, truth, record) if record else compare(fields[name], truth, None)
            confidence = record.fields[name].confidence if record else None
            for other in record.fields[name].alternatives if record and fields[name].entities else []:
                measures[ALL].removed[other.filter, not is_among(fields[name], other.value, items_of(truth))] += 1
            for one in (measures[name], measures[ALL]):
                one.tally += tally
                one.confidences += [] if confidence is None else [(confidence, tally.is_right)]
    return measures


def learning_curve(services: Services, version: Version, cases: list[Case]) -> Iterator[tuple[int, Measure]]:
    """The score after learning from ever more of the ledger's examples, the earliest first."""
    template, entries = version.template, standing_on(services, version.template.name)
    order = list(dict.fromkeys(entry.sha256 for entry in entries if entry.sha256 in version.learned.taught))
    lessons = sorted(
        gather(services, template, [e for e in entries if e.sha256 in order]),
        key=lambda one: order.index(one.submission.sha256),
    )
    for size in [*(size for size in (0, 2, 5, 10, 20, 50, 100, 200, 500) if size < len(lessons)), len(lessons)]:
        learned = learn(services, template, lessons[:size], Learned()).learned
        yield size, measure(services, Version(template=template, learned=learned), cases, ["model"])[ALL]


def truths_of(template: Template, labelled: Labelled, view: View | None) -> dict[str, Any]:
    """A label that is not of its field's type is not scored. A label is read on its own, never by the document."""
    conventions = view.conventions if view else of_locale(template.locale)
    truths = {}
    for name, typed in labelled.fields.items():
        decider = Decider(None, conventions, template.fields[name], FieldResult.empty("missing", False, ""))
        try:
            truths[name] = None if typed is None else decider.decide(typed, []).value
        except CorrectionError:
            continue
    return truths
