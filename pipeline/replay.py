"""Sending current submissions through again, under the adopted version."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from extraction import extractor
from extraction.version import Version
from ledger.replays import Outcome
from pipeline import embedded, splitting, stages
from pipeline.erasing import Erased
from pipeline.escalating import consult, unsure_fields
from pipeline.services import Services
from pipeline.settling import reviewed
from records.submission import Submission


@dataclass(frozen=True)
class Selection:
    template: str
    since: datetime | None = None
    until: datetime | None = None
    version: int | None = None  # the one that last handled the document
    documents: Collection[str] = ()


class Change(BaseModel):
    key: str
    name: str
    status: tuple[str, str]
    values: dict[str, tuple[Any, Any]]
    accepted: dict[str, tuple[bool, bool]]
    model_calls: int = 0  # at least: a failed attempt leads to more


def select(services: Services, selection: Selection) -> Iterator[Submission]:
    for key in services.ledger.revisions.keys(selection.template, selection.version):
        one = services.ledger.intake.current(key)  # None for a case, which follows its documents
        if one is None or (selection.documents and one.document_id not in selection.documents):
            continue
        if (selection.since or one.submitted_at) <= one.submitted_at <= (selection.until or one.submitted_at):
            yield one


def start(services: Services, selection: Selection, reparse: bool) -> str:
    revisions = {one.key: services.ledger.revisions.head(one.key).revision for one in select(services, selection)}
    return services.ledger.replays.start(selection.template, reparse, revisions)


def replay_one(services: Services, replay_id: str, key: str) -> None:
    """Does nothing where the replay is cancelled or this record is done, so a repeat is harmless."""
    ledger = services.ledger
    replay, waiting = ledger.replays.get(replay_id, counted=False), ledger.replays.pending(replay_id, key)
    if replay is None or replay.cancelled or not waiting or (current := ledger.intake.current(key)) is None:
        return
    for recut in splitting.cut_again(services, current, is_replay=True):
        embedded.finish(services, recut)
    current = ledger.intake.current(key) or current
    submission = current.model_copy(update={"version": None, "watched": False})
    job = stages.parse(services, submission, refresh=True) if replay.reparse else _as_parsed(services, submission)
    record = embedded.finish(services, job)
    outcome: Outcome = "changed" if record.revision > waiting[key] else "unchanged"
    ledger.replays.finish(replay_id, key, "failed" if record.error and outcome == "changed" else outcome)


def _as_parsed(services: Services, submission: Submission) -> stages.Job:
    """Its stored parse, or why it has none. A replay may overtake a submission whose failure is still on a topic."""
    intake = services.ledger.intake
    if parsed := intake.parse_of(submission.sha256, services.reader) or intake.parse_of(submission.sha256):
        return stages.Job(submission=submission, parsed=parsed)
    if (extracted := intake.extraction_of(submission)) and extracted.failure:
        return stages.Job(submission=submission, failure=extracted.failure)
    return stages.parse(services, submission)


def carry_out(services: Services, replay_id: str) -> None:
    """Replay, here and now, every record that is still to do."""
    for key in sorted(services.ledger.replays.pending(replay_id)):
        with suppress(Erased):
            replay_one(services, replay_id, key)


def preview(services: Services, submission: Submission, version: Version) -> Change | None:
    """What a replay under this version would change. Nothing is stored."""
    stored, document = services.ledger.revisions.get(submission.key), services.document(submission.sha256)
    if stored is None or document is None:
        return None
    view = stages.view_of(document, version.template, submission)
    extraction = extractor.read(view, version, services.patterns)
    names = unsure_fields(version.template, reviewed(services, version, submission.document, extraction))
    extraction = consult(services, view, version, submission, extraction, names, cached_only=True)
    old, new = stored.record, reviewed(services, version, submission.document, extraction)
    calls = new.model.calls if new.model else 0
    if old.fingerprint() == new.fingerprint() and not calls:
        return None
    values = {name: (old.values.get(name), new.values.get(name)) for name in old.values | new.values}
    accepted = {
        name: (old.fields[name].accepted, result.accepted) for name, result in new.fields.items() if name in old.fields
    }
    return Change(
        key=submission.key,
        name=submission.name,
        status=(old.status, new.status),
        model_calls=calls,
        values={name: pair for name, pair in values.items() if pair[0] != pair[1]},
        accepted={name: pair for name, pair in accepted.items() if pair[0] != pair[1]},
    )
