"""Measures how right the records that skip review really are, by the audited ones that reviewers have checked."""

from dataclasses import dataclass, field

from evaluation.scoring import Tally, of_document, score_record
from pipeline.services import Services
from records.corrections import standing


@dataclass
class Audit:
    waiting: int = 0
    tally: Tally = field(default_factory=Tally)  # of the records that were checked


def audit_of(services: Services, name: str) -> Audit:
    """Score each audited record that has been approved: as it was drawn, against what the reviewer approved."""
    revisions = services.ledger.revisions
    audit = Audit(waiting=sum(1 for _ in revisions.current(name, "audit")))
    entries = standing(services.ledger.reviews.on_template(name))
    for key, approval in {one.correction.key: one for one in entries if one.correction.action == "approve"}.items():
        drawn = [
            record
            for record, _ in revisions.history(key)
            if record.audit and record.document.sha256 == approval.sha256 and record.revision <= approval.revision
        ]
        untouched = [record for record in drawn if not any(result.reviewer for result in record.fields.values())]
        for record in untouched[-1:]:
            template = services.catalogue.version(name, record.template.version).template
            truths = {field: one.value for field, one in approval.decisions.items() if field in record.fields}
            audit.tally += of_document(score_record(template, truths, record).values())
    return audit
