"""Taking an erased document out of the ledger, the blobs and the caches, also when an event has just put it back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from documents.cache import forget_pages, write_atomically
from pipeline.services import Services
from pipeline.settling import settle_case, settle_duplicates
from records.record import record_key
from records.submission import Submission


class Erased(Exception):
    """The submission was erased, and whatever this stage left of it has been cleared."""


def is_hash(subject: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{64}", subject))


def is_erased(services: Services, submission: Submission) -> bool:
    return services.ledger.erasures.covers(submission.submitted_at, submission.sha256, submission.key)


@contextmanager
def unless_erased(services: Services, submission: Submission) -> Iterator[None]:
    """Raises Erased. It looks afterwards too, since an erasure may pass while the stage is writing."""
    if is_erased(services, submission):
        clear(services, submission)
        raise Erased
    try:
        yield
    except Exception:
        if not is_erased(services, submission):
            raise
    else:
        if not is_erased(services, submission):
            return
    clear(services, submission)
    raise Erased


def clear(services: Services, submission: Submission) -> None:
    """A later submission of the same bytes, or under the same key, keeps what is its own."""
    ledger, template = services.ledger, submission.template or ""
    if submission.case and template:  # its earlier revisions quote the document
        _erase_record(services, record_key(template, submission.case, is_case=True))
    if template and all(is_erased(services, other) for other in ledger.intake.under(submission.key)):
        _erase_record(services, submission.key)
        _clear_pieces(services, submission)
    alike = (other for other in ledger.intake.under(submission.key) if other.sha256 == submission.sha256)
    if ledger.pieces.row_of(submission) and all(is_erased(services, other) for other in alike):
        ledger.pieces.drop(submission)
    namesakes = (other for other in ledger.intake.under(submission.key) if other.event_id == submission.event_id)
    if all(is_erased(services, other) for other in namesakes):  # its event's id may have been used again since
        ledger.erasures.drop_submission(submission)
    clear_content(services, submission.sha256)
    if submission.case and template:
        settle_case(services, template, submission.case)


def clear_content(services: Services, sha256: str) -> None:
    """Erase bytes and all that was made of them, unless a submission or a piece of a file that stays has them."""
    if sha256 and not services.ledger.intake.with_content(sha256) and not _holds_pieces(services, sha256):
        for blob in [*services.ledger.erasures.drop_content(sha256), sha256]:
            services.blobs.erase(blob)
        _clear_pages(services, sha256)


def catch_up(services: Services) -> None:
    """Each machine has caches of its own, and each process has versions and vectors in memory."""
    if not (erased := services.ledger.erasures.finished_after(services.erasures_seen)):
        return
    services.erasures_seen = max(erased.values())
    services.catalogue.forget_loaded()
    services.patterns.forget_documents(list(filter(is_hash, erased)))
    if (pages := services.reading.cache) is None:
        return
    marker = pages.parent / "erased-until"
    cleared = marker.read_text() if marker.exists() else ""
    if cleared < services.erasures_seen:
        for sha256 in (subject for subject, at in erased.items() if at > cleared and is_hash(subject)):
            _clear_pages(services, sha256)
        services.patterns.forget_stored()
        write_atomically(marker, services.erasures_seen.encode())


def _clear_pieces(services: Services, file: Submission) -> None:
    """Clear what was cut from an erased file. Where only a piece was erased, the cut is frozen and the others stay."""
    ledger = services.ledger
    if (cut := ledger.pieces.cut_of(file.key)) is None:
        return
    pieces = [row.submission for row in ledger.pieces.of_file(file.key) if row.submission.piece]
    if missed := [one for one in pieces if not is_erased(services, one)]:  # they were cut while the erasure passed
        ledger.erasures.begin([one.key for one in missed], max(one.submitted_at for one in missed))
    for one in pieces:
        clear(services, one)
    for source in cut.survey.sources:
        clear_content(services, source.sha256)
    ledger.pieces.freeze(file.key)


def _erase_record(services: Services, key: str) -> None:
    for blob in services.ledger.erasures.drop_record(key):
        if not services.ledger.intake.with_content(blob):
            services.blobs.erase(blob)
    settle_duplicates(services, key)


def _holds_pieces(services: Services, sha256: str) -> bool:
    pieces = services.ledger.pieces
    files = {row.submission.file_key for row in pieces.within(sha256) if not is_erased(services, row.submission)}
    return any(map(pieces.cut_of, files))


def _clear_pages(services: Services, sha256: str) -> None:
    forget_pages(sha256, services.reading)
