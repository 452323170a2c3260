"""The optional stage between extract and coalesce: what is still unsure goes to a language model."""

import hashlib
from functools import cache

from agents.model.client import Budget
from agents.model.escalation import Escalation
from extraction.version import Version
from extraction.view import View
from ledger.reviews import Example
from pipeline.pictures import picture_of
from pipeline.services import Services
from records.corrections import Author, Correction, Decision, Entry
from records.observations import Attempt, Extraction
from records.reasons import Reason
from records.record import Item, Record
from records.review import type_of
from records.submission import Submission
from records.templates.spec import Template


def unsure_fields(template: Template, record: Record) -> list[str]:
    """Those that keep a record in review. A reviewer's are not for a model, and a derived one follows its inputs.

    One that was read as a model has read this layout before would only get the same answer again.
    """
    return [
        name
        for name, result in record.fields.items()
        if not result.accepted
        and not result.reviewer
        and result.origin != "derived"
        and result.reason_code is not Reason.UNCONFIRMED_MODEL
        and not template.fields[name].entities
        and (template.fields[name].required or not template.fields[name].minor)
    ]


def consult(
    services: Services,
    view: View,
    version: Version,
    submission: Submission,
    extraction: Extraction,
    names: list[str],
    cached_only: bool = False,
) -> Extraction:
    """The extraction with the model's checked answers. Only the replies are stored."""
    if services.model is None or not names:
        return extraction
    picture = cache(lambda number: picture_of(services, submission, number))
    budget = Budget(services.model.options.tokens, submission.sha256, cached_only)

    def tell(attempt: Attempt) -> None:
        outcome = f"{len(attempt.problems)} of {len(attempt.fields)} fields refused" if attempt.problems else "passed"
        services.ledger.activity.note(submission, "model", f"{attempt.specialist}, attempt {attempt.number}: {outcome}")

    return Escalation(view, version, services.patterns, services.model, budget, picture, tell).run(extraction, names)


def remember(
    services: Services, version: Version, submission: Submission, extraction: Extraction, record: Record
) -> None:
    """Every attempt enters the ledger, and every answer that passed becomes a pending example.

    So does the model's word that a field is absent. `record` says which answers were accepted. Unless the model is trusted,
    the others teach where to read, but cannot make a later document's value accepted.
    """
    assert services.model
    services.ledger.model_log.add_attempts(submission.key, submission.sha256, version.number, extraction.attempts)
    passed = {name for one in extraction.attempts for name in one.fields if name not in one.problems}
    for name, finding in extraction.findings.items():
        spec, answers = version.template.fields[name], [one for one in finding.chosen if one.origin == "model"]
        if not answers and (name not in passed or finding.unreadable or extraction.unread):
            continue
        value = [one.value for one in answers] if spec.is_list else next((one.value for one in answers), None)
        items = [
            Item(evidence=one.evidence, cells={c: part.evidence for c, part in one.parts.items()}) for one in answers
        ]
        evidence = [piece for one in answers for piece in one.evidence]
        decision = Decision(
            type=type_of(spec), value=value if answers else None, evidence=evidence, items=items if spec.is_list else []
        )
        correction = Correction(
            event_id="model-"
            + hashlib.sha256(f"{submission.key} {submission.sha256} {name} {value}".encode()).hexdigest()[:20],
            template=version.template.name,
            document_id=submission.document_id,
            author=Author(name=services.model.options.name, kind="model"),
            action="replace" if answers else "absent",
            field=name,
            value=decision.value,
        )
        is_confirmed = services.model.options.trusted or bool(
            answers and name in record.fields and record.fields[name].accepted
        )
        entry = Entry(
            correction=correction,
            sha256=submission.sha256,
            revision=0,
            decisions={name: decision},
            example_only=True,
            unconfirmed=not is_confirmed,
        )
        services.ledger.reviews.add(
            entry, [Example(correction.event_id, name, True, one.neighbourhood) for one in answers]
        )
