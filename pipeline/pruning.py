"""Applying retention. It is safe beside running workers, and never touches a document's bytes or its current record."""

from datetime import datetime, timedelta

from pydantic import BaseModel, ValidationError

from documents.cache import cached_files, forget_pages
from ledger.blobs import BlobMissing, is_packed
from ledger.database import stamp
from ledger.retention import Retention
from pipeline.keeping import Keep
from pipeline.services import Services
from records.corrections import now
from records.record import Record

NEWEST = timedelta(seconds=2)  # a blob is written a moment before the row that names it


class Pruned(BaseModel):
    intermediate_blobs: int = 0
    record_blobs: int = 0  # revisions that were too large for a message
    megabytes: float = 0  # of those blobs
    revisions: int = 0
    cached_documents: int = 0
    model_replies: int = 0
    replays: int = 0


def prune(services: Services, keep: Keep, dry_run: bool = False) -> Pruned:
    """Returns what was removed, or what would be."""
    retention, pruned = Retention(services.ledger.engine, dry_run), Pruned()
    revisions_before = None if keep.revisions_days is None else stamp(_ago(keep.revisions_days))
    if revisions_before:
        pruned.revisions = retention.drop_revisions(revisions_before)
    pruned.model_replies = retention.drop_model_replies(stamp(_ago(keep.model_replies_days)))
    pruned.replays = retention.drop_replays(stamp(_ago(keep.intermediate_days)))
    before = min(_ago(keep.intermediate_days), now() - NEWEST)
    for sha256, names in services.blobs.made_of_each():
        for name in sorted(set(names) - retention.needed(names)):
            try:
                _prune_blob(services, retention, pruned, sha256, name, before, revisions_before)
            except BlobMissing:  # erased or pruned meanwhile
                continue
    pruned.megabytes = round(pruned.megabytes, 3)
    pruned.cached_documents = _prune_pages(services, _ago(keep.pages_days), dry_run)
    if not dry_run:
        services.patterns.empty_index()
    return pruned


def _prune_blob(
    services: Services,
    retention: Retention,
    pruned: Pruned,
    sha256: str,
    name: str,
    before: datetime,
    revisions_before: str | None,
) -> None:
    """A stage's output is packed. A large record and a dead letter's event are not, since others read them."""
    blobs = services.blobs
    if blobs.written(name) >= before:
        return
    content = blobs.get(name)
    if is_packed(content):
        # In this order, since a stage writes its blob, then its row, and only then is at rest.
        if not retention.is_at_rest(sha256) or retention.needed([name]) or blobs.written(name) >= before:
            return
        retention.drop_extractions(name)
        pruned.intermediate_blobs += 1
    elif revisions_before and _is_dropped_record(retention, content, revisions_before):
        pruned.record_blobs += 1
    else:
        return
    pruned.megabytes += len(content) / 1e6
    if not retention.dry_run:
        blobs.remove(name)


def _is_dropped_record(retention: Retention, content: bytes, before: str) -> bool:
    try:
        record = Record.model_validate_json(content)
    except ValidationError:
        return False
    return not retention.keeps_revision(record.key, record.revision, before)


def _prune_pages(services: Services, before: datetime, dry_run: bool) -> int:
    """Cached pages let a reading resume. Once the parse is in the blob store, they only spare a second reading."""
    count = 0
    for sha256 in cached_files(services.reading):
        parsed = services.ledger.intake.parse_of(sha256)
        try:
            is_old = parsed is not None and services.blobs.written(parsed) < before
        except BlobMissing:
            continue
        if is_old and not dry_run:
            forget_pages(sha256, services.reading)
        count += is_old
    return count


def _ago(days: float) -> datetime:
    return now() - timedelta(days=days)
