"""A proposal against the live version, on documents that taught neither."""

from typing import Any, Literal

from pydantic import BaseModel

from embeddings.learned import Version
from embeddings.view import View
from learning.lessons import Lesson, Truth
from learning.scoring import Tally, score_field
from pipeline.services import Services
from pipeline.stages import try_out
from records.record import FieldResult, Record
from records.templates.spec import FieldSpec, Template


class Comparison(BaseModel):
    live: Tally = Tally()
    proposed: Tally = Tally()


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
    format: Literal[1] = 1
    template: str
    version: int = 0
    against: int
    qualified: bool = True
    verdict: str = ""
    examples: int
    held_out_documents: int
    fields: dict[str, Comparison] = {}
    regressions: list[Regression] = []
    notes: list[str] = []
    warnings: list[str] = []  # of what would break a consumer
    coaching: list[dict[str, Any]] = []
    readings: dict[str, dict[str, Reading]] = {}  # held out, by content hash; the next proposal is compared with them

    def as_output(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"readings"})


def qualify(
    services: Services, template: Template, lessons: list[Lesson], held_out: dict[str, Record], live: Version
) -> Report:
    report = Report(
        template=template.name, against=live.number, examples=len(lessons), held_out_documents=len(held_out)
    )
    earlier = services.catalogue.row(template.name, live.number).report
    remembered = Report.model_validate_json(earlier).readings if earlier else {}
    for lesson in (lesson for lesson in lessons if lesson.submission.sha256 in held_out):
        sha256 = lesson.submission.sha256
        proposed, before = held_out[sha256], _live_record(services, live, lesson, remembered.get(sha256))
        decided = {name: truth for name, truth in lesson.truths.items() if truth.decision and name in proposed.fields}
        report.readings[sha256] = {
            name: Reading(value=proposed.values[name], accepted=proposed.fields[name].accepted) for name in decided
        }
        for name, truth in decided.items() if before else ():
            assert before and truth.decision
            spec = template.fields[name]
            known = next(
                (
                    old
                    for old in (name, *spec.renamed_from)
                    if old in before.fields and live.template.fields[old].type == spec.type
                ),
                "",
            )
            old, new = _judge(spec, known, truth, before), _judge(spec, name, truth, proposed)
            total = report.fields.setdefault(name, Comparison())
            total.live, total.proposed = total.live + old, total.proposed + new
            if new.merit < old.merit:
                values = {
                    "expected": truth.decision.value,
                    "live": before.values.get(known),
                    "proposed": proposed.values[name],
                }
                report.regressions.append(
                    Regression(
                        document=lesson.submission.document_id, name=lesson.submission.name, field=name, **values
                    )
                )
    old, new = (sum((getattr(one, side) for one in report.fields.values()), Tally()) for side in ("live", "proposed"))
    report.qualified = new.merit >= old.merit
    report.verdict = (
        f"On held-out documents it gets {new.right} values right (live: {old.right}), {new.wrong} wrong (live: {old.wrong}), "
        f"and accepts {new.accepted_wrong} wrong ones (live: {old.accepted_wrong})."
        if report.fields
        else "There is no reviewed document to hold out, so it is untested. A dry run of a replay shows what it would change."
    )
    return report


def _live_record(
    services: Services, live: Version, lesson: Lesson, remembered: dict[str, Reading] | None
) -> Record | None:
    """Where the live version learned from this document, its own held-out reading stands in."""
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
    assert truth.decision
    tally = score_field(spec, name, truth.decision.value, record)
    if (result := record.fields.get(name)) and result.merges:
        rejoined = any(a.overlaps(b) for places in truth.split for a in places for b in result.evidence)
        swallowed = not tally.is_right and any(a.overlaps(b) for a in truth.decision.evidence for b in result.evidence)
        tally.wrongly_merged = int(rejoined or swallowed)
    return tally
