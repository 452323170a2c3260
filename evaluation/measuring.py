"""Measures a version on a labelled set. Nothing is stored but parses."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from documents.errors import Unreadable
from evaluation.figures import percent, value_figures
from evaluation.labelled import Labelled, truths_of
from evaluation.scoring import Tally, items_of, key_of, of_document, score_record
from extraction.version import Version
from extraction.view import View
from pipeline import embedded, files, stages
from pipeline.services import Services
from records.conventions import of_locale
from records.record import Record
from records.submission import Submission
from records.templates.entities import NAME
from records.templates.spec import Template

ALL = "ALL"
BINS = 10


@dataclass
class Case:
    """A labelled document, parsed, with its labels in the record's own form."""

    submission: Submission
    view: View | None  # None where the document could not be read, which counts as missing everything
    truths: dict[str, Any]
    unscored: list[str]  # the fields and columns whose labels are not of their type

    def was_taught(self, version: Version) -> bool:
        """Say whether the version learned from these bytes, or from this text, which a copy saved again still has."""
        learned = version.learned
        return self.submission.sha256 in learned.taught or (
            self.view is not None and self.view.digest in learned.taught_texts
        )


@dataclass
class Measure:
    """The counts of one field, or of ALL, over a set of documents."""

    tally: Tally = field(default_factory=Tally)
    model_calls: int = 0
    model_tokens: int = 0
    confidences: list[tuple[float, bool]] = field(default_factory=list)  # each with whether the field was right
    removed: Counter[tuple[str, bool]] = field(default_factory=Counter)  # entities, by filter and whether rightly

    def bins(self) -> list[tuple[float, float, int]]:
        """Return, for each band of confidence that is not empty, its mean, the share that was right, and its size."""
        bands = [[pair for pair in self.confidences if min(BINS - 1, int(pair[0] * BINS)) == n] for n in range(BINS)]
        return [
            (sum(c for c, _ in band) / len(band), sum(r for _, r in band) / len(band), len(band))
            for band in bands
            if band
        ]

    def figures(self) -> dict[str, Any]:
        """Return the figures on values, and the mean gap between confidence and the share that was right."""
        gap = sum(abs(said - was) * count for said, was, count in self.bins())
        return value_figures(self.tally) | {"calibration_error": percent(gap, len(self.confidences))}


def load_cases(services: Services, template: Template, labelled: list[Labelled], jobs: int) -> Iterator[Case]:
    """Parse the documents, `jobs` at a time, and yield their cases in order."""

    def load(one: Labelled) -> Case:
        submission = files.from_file(services, one.path, template=template.name, hints=one.hints)
        try:
            view = stages.view_of(stages.read_document(services, submission), template, submission)
        except Unreadable:
            view = None
        conventions = view.conventions if view else of_locale(template.locale)
        return Case(submission, view, *truths_of(template, one.fields, conventions))

    return embedded.ahead(services, load, labelled, jobs)


def measure(
    services: Services, version: Version, cases: list[Case], without: Collection[str] = ()
) -> dict[str, Measure]:
    """Extract and score each case, with the layers in `without` off. Return a measure for each labelled field and ALL."""
    services.patterns.encoder.check(version.learned.encoder, version.template.name)
    measures = {name: Measure() for name in version.template.fields if any(name in case.truths for case in cases)}
    measures[ALL] = Measure()
    for case in cases:
        record = stages.try_out(services, case.view, version, case.submission, without) if case.view else None
        count(measures, version.template, case.truths, record)
    return measures


def count(measures: dict[str, Measure], template: Template, truths: dict[str, Any], record: Record | None) -> None:
    """Add one record to the measures of its labelled fields, and to that of ALL."""
    tallies, total = score_record(template, truths, record), measures[ALL]
    total.tally += of_document(tallies.values())
    if record and record.model:
        total.model_calls += record.model.calls
        total.model_tokens += record.model.prompt_tokens + record.model.completion_tokens
    for name, tally in tallies.items():
        measures[name].tally += tally
        if record is None:
            continue
        spec, result = template.fields[name], record.fields[name]
        if result.confidence is not None:
            for one in (measures[name], total):
                one.confidences.append((result.confidence, tally.is_right))
        if spec.entities:
            names = {key_of(spec.columns[NAME], row.get(NAME)) for row in items_of(truths[name])}
            for other in result.alternatives:
                total.removed[other.filter, key_of(spec.columns[NAME], other.value[NAME]) not in names] += 1
