"""What reviewers have said about each document, gathered from the standing corrections."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from embeddings.fingerprints import Tokens
from extraction import locating
from extraction.search import Search
from extraction.spans import candidates_for
from extraction.version import slots_of
from extraction.view import Candidate, Shape, View, shape_of
from learning.targets import Wanted, mentions, wanted
from pipeline.services import Services
from pipeline.stages import view_of
from records.conventions import Habits, settle
from records.corrections import Decision, Entry, standing
from records.observations import Evidence
from records.review import concerns, decision_in, is_stale, type_of
from records.rows import decision_after
from records.submission import Submission
from records.templates.spec import FieldSpec, Template
from records.types import value_key

WEIGHT_OF_AUTHOR = {"person": 1.0, "model": 0.3, "check": 0.3}


@dataclass
class Truth:
    """What reviewers have said of one field. `decision` is None where they have only rejected candidates."""

    decision: Decision | None = None
    rejected: list[Any] = field(default_factory=list)
    split: list[list[Evidence]] = field(default_factory=list)
    weight: float = 1.0
    correction: str = ""
    unconfirmed: bool = False  # only a model has said it


@dataclass
class Lesson:
    """One document's bytes, however many records they have."""

    submission: Submission
    search: Search
    truths: dict[str, Truth]
    habits: Habits

    @property
    def view(self) -> View:
        return self.search.view

    @property
    def sha256(self) -> str:
        return self.submission.sha256

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens.of(self.view)

    @cached_property
    def located(self) -> dict[tuple[str, str], list[tuple[Wanted, list[Candidate]]]]:
        """Each reviewed value with the spans that state it, by field and column."""
        view, fields, candidates = self.view, self.search.template.fields, dict[Shape, list[Candidate]]()

        def spans(spec: FieldSpec, one: Wanted) -> list[Candidate]:
            if shape_of(spec) not in candidates:
                candidates[shape_of(spec)] = candidates_for(view, spec)
            found = mentions(view, spec, one, candidates[shape_of(spec)])
            is_loose = spec.kind.is_verbatim and not locating.exactly(spec, one.value, found)
            loose = locating.literally(view, spec, value_key(spec, one.value)) if is_loose else []
            return (loose and mentions(view, spec, one, loose)) or found

        return {
            (name, column): [(one, spans(spec, one)) for one in wanted(fields[name], column, truth.decision)]
            for name, truth in self.truths.items()
            for column, spec in slots_of(fields[name]).items()
        }


def standing_on(services: Services, template: str) -> list[Entry]:
    """Return a template's corrections that have not been withdrawn, oldest first."""
    by_record: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in services.ledger.reviews.on_template(template):
        by_record[entry.correction.key].append(entry)
    entries = [entry for found in by_record.values() for entry in standing(found)]
    return sorted(entries, key=lambda entry: (entry.correction.at, entry.correction.event_id))


def gather(
    services: Services, template: Template, entries: list[Entry], only: Collection[str] | None = None
) -> list[Lesson]:
    """Return a lesson for each document that the corrections say something of, or for those of some hashes."""
    by_content: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if not entry.correction.is_case and (only is None or entry.sha256 in only):
            by_content[entry.sha256].append(entry)
    lessons = []
    for sha256, said in sorted(by_content.items()):
        gone = {entry.correction.key for entry in said if entry.correction.action in ("reject-document", "move")}
        said = [entry for entry in said if entry.correction.key not in gone]
        read = (name for name in template.fields if name not in template.looked_up)
        truths = {name: truth for name in read if (truth := _truth(name, template, said))}
        if truths and (document := services.document(sha256)):
            submission = next(
                one for one in services.ledger.intake.under(said[-1].correction.key) if one.sha256 == sha256
            )
            view = view_of(document, template, submission)
            habits = _habits(view, template, truths)
            lessons.append(
                Lesson(submission, Search(view.with_habits(habits), template, services.patterns), truths, habits)
            )
    return lessons


def duplicates(lessons: Sequence[Lesson]) -> list[list[int]]:
    """Group the lessons' indexes, so that documents with one text, or with all the same values, are held out together."""
    groups: list[tuple[set[str], list[int]]] = []
    for index, lesson in enumerate(lessons):
        values = sorted(
            (name, str(t.decision.value)) for name, t in lesson.truths.items() if t.decision and t.decision.value
        )
        marks = {lesson.view.digest, *([str(values)] if len(values) > 2 else [])}
        same = [group for group in groups if group[0] & marks]
        groups = [group for group in groups if group not in same]
        groups.append((marks.union(*(group[0] for group in same)), [index, *(n for group in same for n in group[1])]))
    return [sorted(members) for _, members in groups]


def folds(groups: list[list[int]], most: int) -> list[list[int]]:
    """Deal groups of lessons into folds. A single group gives none, since nothing would be left to learn from."""
    count = min(most, len(groups))
    return [sorted(n for group in groups[fold::count] for n in group) for fold in range(count)] if count > 1 else []


def _habits(view: View, template: Template, truths: dict[str, Truth]) -> Habits:
    """How the sender writes: as the document shows, or else in the one way that makes its reviewed values plain."""
    shown = settle(view.text, None)
    decided = ((template.fields[name], truth.decision) for name, truth in truths.items())
    values = [
        (spec, one.value)
        for whole, decision in decided
        for column, spec in slots_of(whole).items()
        for one in wanted(whole, column, decision)
        if spec.kind.is_quantity
    ]

    def unread(habits: Habits) -> int:
        own = view.with_habits(habits)
        return sum(all(one.doubt for one in locating.exactly(spec, value, own.typed(spec))) for spec, value in values)

    habits = Habits(shown.decimal, shown.date_order)
    for name, ways in (("decimal", ".,"), ("date_order", ("dmy", "mdy", "ymd"))):
        if getattr(habits, name) is None:
            tried = {way: unread(habits._replace(**{name: way})) for way in ways}
            best = [way for way in ways if tried[way] == min(tried.values())]
            habits = habits._replace(**{name: best[0]}) if len(best) == 1 else habits
    return habits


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
        truth.unconfirmed = entry.unconfirmed
    return truth if truth.decision or truth.rejected else None
