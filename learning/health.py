"""Says how each template is doing: its records, its audits, and whether fewer of its documents now pass without review."""

import math

from pydantic import BaseModel

from evaluation.audit import audit_of
from evaluation.figures import document_figures, value_figures
from learning.layouts import LayoutSummary, summary_of
from learning.versions import pending
from pipeline.services import Services

RECENT, EARLIER = 100, 1_000  # records, in the two periods that are compared
FEWEST = 30  # records in each period; fewer say nothing
LEAST_FALL = 0.1  # a smaller fall is not worth an alarm
LEAST_SIGMAS = 3.0  # the rate is looked at often, so chance must seldom reach this


class Acceptance(BaseModel):
    """The share of new records that needed no review."""

    acceptance_rate: float | None
    earlier_rate: float | None
    drift: bool


class Health(Acceptance, LayoutSummary):
    template: str
    version: int
    validated: int
    needs_review: int
    failed: int
    pending_corrections: int
    audits_waiting: int
    audits_done: int
    audited_precision: float | None
    audited_documents_right: float | None
    audited_documents_right_interval: tuple[float, float] | None


def acceptance_of(services: Services, name: str) -> Acceptance:
    """Compare the newest records with those before. Drift is a large fall that chance does not explain."""
    outcomes = services.ledger.queue.first_outcomes(name, RECENT + EARLIER)
    split = min(RECENT, len(outcomes) // 2) if len(outcomes) >= 2 * FEWEST else len(outcomes)
    recent, earlier = outcomes[:split], outcomes[split:]
    now, before = (round(sum(part) / len(part), 3) if part else None for part in (recent, earlier))
    if now is None or before is None:
        return Acceptance(acceptance_rate=now, earlier_rate=None, drift=False)
    pooled = sum(outcomes) / len(outcomes)
    sigma = math.sqrt(pooled * (1 - pooled) * (1 / len(recent) + 1 / len(earlier)))
    return Acceptance(
        acceptance_rate=now, earlier_rate=before, drift=before - now >= max(LEAST_FALL, LEAST_SIGMAS * sigma)
    )


def health(services: Services) -> list[Health]:
    """Return the health of each template in the ledger."""
    counts, found = services.ledger.revisions.counts(), []
    for name in services.catalogue.versions.names():
        version, audit = services.catalogue.pin(name).version, audit_of(services, name)
        figures = value_figures(audit.tally) | document_figures(audit.tally)
        found.append(
            Health(
                template=name,
                version=version.number,
                pending_corrections=len(pending(services, version)),
                audits_waiting=audit.waiting,
                audits_done=figures["documents"],
                audited_precision=figures["accepted_precision"],
                audited_documents_right=figures["documents_right"],
                audited_documents_right_interval=figures["documents_right_interval"],
                **{kind: counts.get((name, kind), 0) for kind in ("validated", "needs_review", "failed")},
                **dict(acceptance_of(services, name)),
                **dict(summary_of(services, version)),
            )
        )
    return found
