"""Decides whether a proposal is at least as good as the live version, on documents that taught neither."""

from typing import Any, Literal, Self

from pydantic import BaseModel, model_validator

from embeddings.learned import Version
from embeddings.view import View
from evaluation.figures import document_figures
from evaluation.scoring import Tally, of_document, score_field
from learning.lessons import Lesson, Truth
from pipeline.services import Services
from pipeline.stages import try_out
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
    services: Services, template: Template, lessons: list[Lesson], held_out: dict[str, Record], live: Version
) -> Report:
    """Compare the proposal's held-out records with the live version's, on the fields that reviewers have decided."""
    report = Report(
        template=template.name, against=live.number, examples=len(lessons), held_out_documents=len(held_out)
    )
    earlier = services.catalogue.row(template.name, live.number).report
    remembered = Report.model_validate_json(earlier).readings if earlier else {}
    for lesson in (lesson for lesson in lessons if lesson.submission.sha256 in held_out):
        sha256 = lesson.submission.sha256
        proposed = held_out[sha256]
        decided = {name: truth for name, truth in lesson.truths.items() if truth.decision and name in proposed.fields}
        report.readings[sha256] = {
            name: Reading(value=proposed.values[name], accepted=proposed.fields[name].accepted) for name in decided
        }
        if (before := _live_record(services, live, lesson, remembered.get(sha256))) is None:
            continue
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
    report.qualified = bool(report.fields) and merit(report.total.proposed) >= merit(report.total.live)
    report.verdict = _verdict(report.total.live, report.total.proposed) if report.fields else UNTESTED
    return report


def merit(tally: Tally) -> float:
    """Weigh the counts into one number, by which two versions are compared."""
    return (
        RIGHT * (tally.right + tally.rightly_absent - tally.wrong * (not tally.missed) + tally.documents_right)
        + RIGHT_CELL * (2 * tally.cells_right - tally.cells_found)
        + TOUCHLESS * tally.touchless_right
        - REVIEW * tally.to_review
        - ACCEPTED_ERROR * (tally.accepted_wrong + tally.touchless - tally.touchless_right)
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


def _live_record(
    services: Services, live: Version, lesson: Lesson, remembered: dict[str, Reading] | None
) -> Record | None:
    """Return the live version's record of a document, or None where there is no fair one.

    Where the live version learned from the document, its own held-out reading stands in.
    """
    was_taught = lesson.submission.sha256 in live.learned.taught and bool(live.learned.fields)
    if was_taught and remembered is None:
        return None
    view = (
        lesson.view
        if live.template.digest == lesson.search.template.digest
        else View.of(lesson.view.document, live.template, lesson.submission)
    )
    record = try_out(services, view, live, lesson.submission, ["model"])
    for name, reading in (remembered or {}).items() if was_taught else ():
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
