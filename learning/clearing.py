"""Chooses the waiting documents that a new version may now accept, so that one review clears many."""

from extraction.version import Version
from pipeline.services import Services
from records.corrections import Entry
from records.signatures import MAY_BE_ALIKE, resemblances

BY_POLICY = "waiting-"  # opens the id of a replay that nobody asked for


def start_clearing(services: Services, old: Version, new: Version, entries: list[Entry]) -> str | None:
    """Start a replay of the waiting documents whose layout the new version knows better, and return its id.

    It takes over what the policy's earlier replays have left, so that quick reviews do not pile up work, and a replay
    that was cut off is finished. A record that a reviewer has open is left alone.
    """
    name, ledger, known = new.template.name, services.ledger, set(old.learned.corrections)
    reviewed = {entry.correction.key: entry.sha256 for entry in entries if entry.correction.event_id not in known}
    is_refitted, remembered = new.learned.fitted != old.learned.fitted, new.learned.remembered
    layouts = {
        remembered[one].layout for one in (remembered if is_refitted else reviewed.values()) if one in remembered
    }
    waiting, earlier = ledger.lookalikes.waiting(name), ledger.replays.left_by(name, BY_POLICY)
    # One that was last read before records had signatures is replayed once, and then has one.
    chosen = {one.key for one in waiting if one.layout in layouts or not one.signature}.union(*earlier.values())
    signed = [one for one in waiting if one.signature]
    for row in resemblances(ledger.lookalikes.signatures(reviewed), [one.signature for one in signed]):
        chosen.update(signed[n].key for n in (row >= MAY_BE_ALIKE).nonzero()[0])
    revisions = {one.key: one.revision for one in waiting if one.key in chosen and ledger.intake.current(one.key)}
    identifier = ledger.replays.start(name, False, revisions, BY_POLICY) if revisions else None
    ledger.replays.drop_pending(earlier)
    return identifier
