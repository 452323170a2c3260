"""What reviewers have said about each document, gathered from the standing corrections."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from agents.by_rules import RuleSearch
from agents.options import Retrieval
from agents.retrieval import retrieve, search_in
from embeddings.learned import Version
from embeddings.view import View
from pipeline.services import Services
from records.corrections import Decision, Entry, standing
from records.observations import Evidence
from records.review import concerns, decision_in, is_stale, type_of
from records.rows import decision_after
from records.submission import Submission
from records.templates.spec import Template

WEIGHT_OF_AUTHOR = {"person": 1.0, "model": 0.3, "check": 0.3}


@dataclass
class Truth:
    """`decision` is None where a reviewer has only rejected candidates."""

    decision: Decision | None = None
    rejected: list[Any] = field(default_factory=list)
    split: list[list[Evidence]] = field(default_factory=list)
    weight: float = 1.0
    correction: str = ""


@dataclass
class Lesson:
    """One document's bytes, however many records they have."""

    submission: Submission
    search: RuleSearch
    by_rules: Retrieval
    truths: dict[str, Truth]

    @property
    def view(self) -> View:
        return self.search.view


def standing_on(services: Services, template: str) -> list[Entry]:
    by_record: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in services.ledger.reviews.on_template(template):
        by_record[entry.correction.key].append(entry)
    entries = [entry for found in by_record.values() for entry in standing(found)]
    return sorted(entries, key=lambda entry: (entry.correction.at, entry.correction.event_id))


def gather(services: Services, template: Template, entries: list[Entry]) -> list[Lesson]:
    by_content: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if not entry.correction.is_case:
            by_content[entry.sha256].append(entry)
    lessons = []
    for sha256, said in sorted(by_content.items()):
        gone = {entry.correction.key for entry in said if entry.correction.action in ("reject-document", "move")}
        said = [entry for entry in said if entry.correction.key not in gone]
        truths = {name: truth for name in template.fields if (truth := _truth(name, template, said))}
        if truths and (document := services.document(sha256)):
            submission = next(
                one for one in services.ledger.intake.under(said[-1].correction.key) if one.sha256 == sha256
            )
            view = View.of(document, template, submission)
            by_rules = retrieve(view, Version(template=template), services.patterns)
            lessons.append(Lesson(submission, search_in(view, template, services.patterns), by_rules, truths))
    return lessons


def folds(lessons: list[Lesson], most: int) -> list[list[int]]:
    """Indexes of the lessons to hold out together. Duplicates, by their text or all their values, stay on one side."""
    groups: list[tuple[set[str], list[int]]] = []
    for index, lesson in enumerate(lessons):
        values = sorted(
            (name, str(t.decision.value)) for name, t in lesson.truths.items() if t.decision and t.decision.value
        )
        marks = {lesson.view.digest, *([str(values)] if len(values) > 2 else [])}
        same = [group for group in groups if group[0] & marks]
        groups = [group for group in groups if group not in same]
        groups.append((marks.union(*(group[0] for group in same)), [index, *(n for group in same for n in group[1])]))
    count = min(most, len(groups))
    return (
        [sorted(n for _, members in groups[fold::count] for n in members) for fold in range(count)] if count > 1 else []
    )


def _truth(name: str, template: Template, entries: list[Entry]) -> Truth | None:
    spec, truth = template.fields[name], Truth()
    people_last = sorted(entries, key=lambda entry: entry.correction.author.kind == "person")
    for entry in (entry for entry in people_last if concerns(entry, name, spec)):
        decision = decision_in(entry, name, spec)
        if is_stale(entry, name, spec):  # it is back in review
            truth.decision = None
        elif decision and decision.type == type_of(spec):
            truth.decision = decision
        elif entry.row_edit and truth.decision:
            truth.decision = decision_after(truth.decision, entry.row_edit, spec)
        elif entry.rejected is not None:
            truth.rejected.append(entry.rejected)
            truth.decision = None if truth.decision and truth.decision.value == entry.rejected else truth.decision
        elif entry.correction.action == "split":
            truth.split += entry.targets
            continue
        truth.weight, truth.correction = WEIGHT_OF_AUTHOR[entry.correction.author.kind], entry.correction.event_id
    return truth if truth.decision or truth.rejected else None
