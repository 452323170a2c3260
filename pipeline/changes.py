"""What has changed between two cursors, for a reader that keeps a copy of a template's records."""

from typing import Literal, NamedTuple

from ledger.changes import Change
from pipeline.services import Services
from records.record import Record


class Gone(NamedTuple):
    """A record that the reader may hold, and should not any more."""

    key: str
    id: str
    revision: int
    status: Literal["retracted", "erased"]


def changed_between(
    services: Services, template: str, status: str | None, after: int, until: int
) -> tuple[list[Record], list[Gone]]:
    """Return the new and changed records of that status, and those that have lost it or are there no more."""
    records, gone = [], []
    for change in services.ledger.changes.between(after, until, template):
        stored = services.ledger.revisions.get(change.key)
        if stored and stored.state == "present" and _has_status(stored.record, status):
            records.append(stored.record)
        elif _may_have_had(change, status):
            identifier, revision = (
                change.key[len(template) + 1 :],
                stored.record.revision if stored else change.revision,
            )
            gone.append(Gone(change.key, identifier, revision, "retracted" if stored else "erased"))
    return records, gone


def _has_status(record: Record, status: str | None) -> bool:
    return status in (None, record.status) or (status == "audit" and record.audit)


def _may_have_had(change: Change, status: str | None) -> bool:
    if status in ("validated", "audit") and not change.was_validated:
        return False
    return change.revision > 1 or change.state == "erased"
