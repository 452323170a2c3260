"""How right the accepted values really are, by the audited records that reviewers have checked."""

from dataclasses import dataclass

from learning.lessons import standing_on
from learning.scoring import compare
from pipeline.services import Services


@dataclass
class Audit:
    waiting: int = 0
    checked: int = 0
    values: int = 0
    right: int = 0


def audit_of(services: Services, name: str) -> Audit:
    """A record counts once it is approved: its values as they were drawn, against what the reviewer approved."""
    revisions = services.ledger.revisions
    audit = Audit(waiting=sum(1 for _ in revisions.current(name, "audit")))
    approvals = {
        entry.correction.key: entry for entry in standing_on(services, name) if entry.correction.action == "approve"
    }
    for key, approval in approvals.items():
        drawn = [
            one.record
            for one in revisions.history(key)
            if one.record.audit and one.record.document.sha256 == approval.sha256
        ]
        untouched = [record for record in drawn if not any(result.reviewer for result in record.fields.values())]
        for record in [record for record in untouched if record.revision <= approval.revision][-1:]:
            fields = services.catalogue.version(name, record.template.version).template.fields
            audit.checked += 1
            for field, decision in approval.decisions.items():
                if field in record.fields and record.fields[field].accepted:
                    audit.values += 1
                    audit.right += compare(fields[field], decision.value, record.values[field]).is_right
    return audit
