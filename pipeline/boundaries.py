"""What a file's cut means for one record: its pages, its doubts, and a reviewer's word on them."""

from documents.pieces import page_count
from pipeline.deciding import CorrectionError
from pipeline.services import Services
from records.corrections import Correction
from records.pieces import BOUNDARY_CHECK, Extent
from records.record import CheckResult, Record
from records.submission import Submission


def within_boundaries(services: Services, submission: Submission, record: Record) -> Record | None:
    """Return the record with its pages, in review where one of its boundaries is unsure. None if it was cut away."""
    if (row := services.ledger.pieces.row_of(submission)) is None:
        return record
    is_outdated = row.submission.sha256 != submission.sha256
    if not row.is_current or (is_outdated and submission.key != row.submission.key):
        return None
    if is_outdated:  # its new pages are on their way
        return record
    document = record.document.model_copy(update={"pages": row.pages, "unsure_pages": row.unsure})
    if not row.unsure or record.error:
        return record.model_copy(update={"document": document})
    message = f"It is unsure whether a new document starts on page {' or '.join(map(str, row.unsure))}."
    check = CheckResult(name=BOUNDARY_CHECK, level="error", passed=False, message=message)
    return record.model_copy(
        update={"document": document, "checks": [*record.checks, check], "status": "needs_review", "audit": False}
    )


def extent_of(services: Services, correction: Correction, seen: Record) -> Extent | None:
    """Return the pages that a correction says are one document. Approving a record says so of its own."""
    confirms = correction.action == "approve" or (correction.action, correction.check) == ("waive", BOUNDARY_CHECK)
    pages = correction.pages if correction.action == "cut" else seen.document.pages if confirms else None
    if pages is None or (correction.author.kind != "person" and confirms):
        return None
    ledger = services.ledger
    one = next((one for one in ledger.intake.under(seen.key) if one.sha256 == seen.document.sha256), None)
    if confirms:
        return Extent(source=one.source, pages=pages) if one else None
    if correction.author.kind != "person":
        raise CorrectionError("Only a person can move a boundary.")
    if one is None:
        raise CorrectionError("A case has no pages of its own. Cut one of its documents.")
    count = pages_to_cut(services, one)
    first, last = seen.document.pages or (1, count)
    if pages[1] > count:
        raise CorrectionError(f"There is no page {pages[1]}; the last is {count}.")
    if pages[1] < first or pages[0] > last:
        raise CorrectionError(f"This document is pages {first}-{last}, and must keep at least one of them.")
    return Extent(source=one.source, pages=pages)


def pages_to_cut(services: Services, one: Submission) -> int:
    """Return how many pages a record's file or attachment has. Raises CorrectionError where they cannot be cut."""
    if one.piece and one.moved_by:
        raise CorrectionError("This document was moved to another template. Withdraw that before you change its pages.")
    if not services.ledger.intake.current(one.file_key):
        raise CorrectionError("A part of this file has been erased, so the others' pages can no longer be changed.")
    if not ((document := services.document(one.source)) and (count := page_count(document))):
        raise CorrectionError(
            "This record has no pages of its own to cut. A message or an archive needs --split first."
        )
    return count
