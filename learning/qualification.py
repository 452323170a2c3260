"""Decides whether a proposal is at least as good as the live version, on documents that taught neither."""

from typing import Any, Literal, Self

from pydantic import BaseModel, model_validator

from evaluation.figures import document_figures
from evaluation.scoring import Tally, of_document, score_field
from extraction import extractor
from extraction.search import Search
from extraction.version import Version
from learning.lessons import Lesson, Truth
from learning.trials import unseen
from pipeline.services import Services
from pipeline.stages import record_of, view_of
from records.record import FieldResult, Record
from records.templates.spec import FieldSpec, Template

# What each outcome is worth, in fields sent to review.
REVIEW = 1
RIGHT = 2  # for a value, and again for a whole document: a wrong one must be typed in as well as looked at
RIGHT_CELL = 0.25  # so that a table that is nearly right beats one that is far off; a wrong cell costs as much
TOUCHLESS = 2  # a right document that nobody has to open
ACCEPTED_ERROR = 20  # as much as ten right values; and again for the document, if nobody opens it

UNTESTED = "There is no reviewed document to hold out. A dry run of a replay shows what it would change."


class Comparison(BaseModel):
    live: Tally = Tally()
    proposed: Tally = Tally()

    def add(self, live: Tally, proposed: Tally) -> None:
        self.live, self.proposed = self.live + live, self.proposed + proposed


class Regression(BaseModel):
    document: str
    name: str
    field: str
    expected: Any
    live: Any
    proposed: Any


class Reading(BaseModel):
    value: Any
    accepted: bool


class Report(BaseModel):
    """How a proposal did against the live version. It is stored with the proposal."""

    format: Literal[1] = 1
    template: str
    version: int = 0
    against: int
    qualified: bool = False  # it was tested, and did no worse
    verdict: str = ""
    examples: int
    held_out_documents: int
    fields: dict[str, Comparison] = {}
    total: Comparison = Comparison()  # over fields and documents; empty in the first release's reports
    regressions: list[Regression] = []
    notes: list[str] = []
    untaught: list[str] = []  # fields that need a ranker, which a proposal that only remembers layouts does not fit
    warnings: list[str] = []  # of what would break a consumer
    coaching: list[dict[str, Any]] = []
    readings: dict[str, dict[str, Reading]] = {}  # held out, by content hash; the next proposal is compared with them

    @model_validator(mode="after")
    def _untested_is_not_qualified(self) -> Self:
        self.qualified &= bool(self.fields)  # the first release stored untested versions as qualified
        return self

    @property
    def outcome(self) -> Literal["qualified", "refused", "untested"]:
        return "qualified" if self.qualified else "refused" if self.fields else "untested"

    def as_output(self) -> dict[str, Any]:
        """Return what the commands and the HTTP API show: no readings, but the outcome and each side's figures."""
        figures = {side: document_figures(tally) for side, tally in self.total}
        return self.model_dump(mode="json", exclude={"readings"}) | {"outcome": self.outcome, "figures": figures}


def qualify(
    services: Services,
    proposal: Version,
    lessons: list[Lesson],
    held_out: dict[str, Record],
    live: Version,
    is_refitted: bool,
) -> Report:
    """Compare the proposal's held-out records with the live version's, on the fields that reviewers have decided.

    A proposal that only remembers more documents has the live version's rankers. It is judged on its errors alone,
    since those rankers may have been fitted on the very documents that test it, and be too sure of them.
    """
    template = proposal.template
    report = Report(
        template=template.name,
        against=live.number,
        examples=len(proposal.learned.taught),
        held_out_documents=len(held_out),
    )
    earlier = services.catalogue.row(template.name, live.number).report
    remembered = Report.model_validate_json(earlier).readings if earlier else {}
    report.readings = {} if is_refitted else dict(remembered)
    for lesson in (lesson for lesson in lessons if lesson.submission.sha256 in held_out):
        sha256 = lesson.submission.sha256
        proposed = held_out[sha256]
        decided = {name: truth for name, truth in lesson.truths.items() if truth.decision and name in proposed.fields}
        if is_refitted:
            report.readings[sha256] = {
                n: Reading(value=proposed.values[n], accepted=proposed.fields[n].accepted) for n in decided
            }
        stand_ins = (
            remembered.get(sha256) if is_refitted and sha256 in live.learned.fitted and live.learned.fields else {}
        )
        if stand_ins is None:  # the live version has no fair reading of it
            continue
        before = _live_record(services, live, lesson, stand_ins)
        olds, news = [], []
        for name, truth in decided.items():
            assert truth.decision
            spec = template.fields[name]
            known = _live_name(name, spec, live.template, before)
            olds.append(old := _judge(spec, known, truth, before))
            news.append(new := _judge(spec, name, truth, proposed))
            report.fields.setdefault(name, Comparison()).add(old, new)
            if merit(new) < merit(old):
                where = {"document": lesson.submission.document_id, "name": lesson.submission.name, "field": name}
                values = {"live": before.values.get(known), "proposed": proposed.values[name]}
                report.regressions.append(Regression(**where, expected=truth.decision.value, **values))
        report.total.add(of_document(olds), of_document(news))
    target = template.learning.target_precision
    before_merit, merit_now = (merit(tally, is_refitted, target) for _, tally in report.total)
    report.qualified = bool(report.fields) and merit_now >= before_merit
    report.verdict = _verdict(report.total.live, report.total.proposed) if report.fields else UNTESTED
    return report


def merit(tally: Tally, counts_reviews: bool = True, target_precision: float = 1.0) -> float:
    """Weigh the counts into one number, by which two versions are compared.

    As many accepted errors as the target precision allows are not held against a version. Reviewers slip about that
    often, and the live version accepted none of the documents that came to them, so it would win by having learned less.
    """
    allowed = int((1 - target_precision) * (tally.accepted_right + tally.accepted_wrong))
    errors = sum(max(0, count - allowed) for count in (tally.accepted_wrong, tally.touchless - tally.touchless_right))
    return (
        RIGHT * (tally.right + tally.rightly_absent - tally.wrong * (not tally.missed) + tally.documents_right)
        + RIGHT_CELL * (2 * tally.cells_right - tally.cells_found)
        + (TOUCHLESS * tally.touchless_right - REVIEW * tally.to_review) * counts_reviews
        - ACCEPTED_ERROR * errors
    )


def _verdict(old: Tally, new: Tally) -> str:
    return (
        f"On {new.documents} held-out documents it gets {new.right} values right (live: {old.right}) and {new.wrong} wrong "
        f"(live: {old.wrong}), and accepts {new.accepted_wrong} errors (live: {old.accepted_wrong}). "
        f"{new.documents_right} documents are wholly right (live: {old.documents_right}). {new.touchless} need no review "
        f"(live: {old.touchless}), and {new.touchless_right} of those are right (live: {old.touchless_right})."
    )


def _live_name(name: str, spec: FieldSpec, live: Template, record: Record) -> str:
    """Return what the live version calls this field, or "" if it has no such field of this type."""
    known = (old for old in (name, *spec.renamed_from) if old in record.fields and live.fields[old].type == spec.type)
    return next(known, "")


def _live_record(services: Services, live: Version, lesson: Lesson, stand_ins: dict[str, Reading]) -> Record:
    """Return the live version's record of a document that it may not recall.

    Where its rankers were fitted on the document, its own held-out readings stand in.
    """
    search = lesson.search
    if live.template.digest != search.template.digest:
        search = Search(
            view_of(lesson.view.document, live.template, lesson.submission), live.template, services.patterns
        )
    record = record_of(live, lesson.submission, extractor.extract(live, unseen(lesson, search, live, [lesson.sha256])))
    for name, reading in stand_ins.items():
        record.values[name], record.fields[name] = reading.value, FieldResult.empty("resolved", reading.accepted, "")
    return record


def _judge(spec: FieldSpec, name: str, truth: Truth, record: Record) -> Tally:
    """Score one field, and count it as wrongly merged if it joins what a reviewer split or swallows the truth."""
    assert truth.decision
    tally = score_field(spec, name, truth.decision.value, record)
    if (result := record.fields.get(name)) and result.merges:
        rejoined = any(a.overlaps(b) for places in truth.split for a in places for b in result.evidence)
        swallowed = not tally.is_right and any(a.overlaps(b) for a in truth.decision.evidence for b in result.evidence)
        tally.wrongly_merged = int(rejoined or swallowed)
    return tally
