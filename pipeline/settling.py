"""From what the ledger holds about a record to its next revision."""

import hashlib
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from extraction.version import Version
from ledger.cases import UNLISTED
from ledger.intake import Extracted
from ledger.revisions import Claims, State
from pipeline.boundaries import within_boundaries
from pipeline.comparing import claims_of, original_of, tables_of
from pipeline.services import Services
from records.cases import MOST_WITNESSES, QUOTED_WHOLE, Member, combine, member_of
from records.corrections import Entry, standing
from records.observations import Extraction, Finding
from records.record import Coalesced, DocumentInfo, Record, record_key
from records.review import reviewed_field
from records.submission import Submission
from records.validation import failed_record, validate

Ready = Mapping[str, tuple[Extraction, dict[str, Coalesced]]]  # what the caller has in hand already, by its blob


class Composed(NamedTuple):
    record: Record
    state: State
    member: Member | None = None
    claims: Claims | None = None


def settle(services: Services, submission: Submission, ready: Ready | None = None) -> Record:
    """Safe to repeat and to race. Returns the record of the latest submission that has been extracted."""
    key, template = submission.key, submission.template or ""
    record = _commit(services, key, lambda: _document_record(services, key, ready or {}))
    for case in dict.fromkeys(one.case for one in services.ledger.intake.under(key) if one.case):
        settle_case(services, template, case)
    assert record
    settle_duplicates(services, key)
    return record


def settle_duplicates(services: Services, key: str) -> None:
    """Settle the records that were duplicates of this one, if it has been erased, retracted or given another key."""
    for other in services.ledger.business_keys.misled_by(key):
        _commit(services, other, partial(_document_record, services, other, {}))


def settle_case(services: Services, template: str, case: str) -> Record | None:
    return _commit(services, record_key(template, case, is_case=True), lambda: _case_record(services, template, case))


def reviewed(
    services: Services,
    version: Version,
    document: DocumentInfo,
    extraction: Extraction,
    ready: dict[str, Coalesced] | None = None,
) -> Record:
    """The record that this extraction gives, with the standing corrections applied."""
    template = version.template
    key = record_key(template.name, document.id, bool(document.documents))
    entries = standing(services.ledger.reviews.on_record(key))
    if entries or not ready:
        findings = extraction.findings
        ready = {
            name: reviewed_field(name, spec, findings.get(name, Finding()), entries, document.sha256)
            for name, spec in template.fields.items()
        }
    current = [entry for entry in entries if entry.sha256 == document.sha256]
    tables, original = tables_of(services, template), partial(original_of, services, template, key)
    return validate(
        template, version.number, document, extraction, ready, current, tables, None if document.documents else original
    )


class Latest(NamedTuple):
    submission: Submission
    version: Version
    extracted: Extracted
    extraction: Extraction | None


def latest_extraction(services: Services, key: str, ready: Ready | None = None) -> Latest | None:
    intake = services.ledger.intake
    for submission in reversed(intake.under(key)):
        if extracted := intake.extraction_of(submission):
            version, extraction = services.catalogue.version(submission.template or "", extracted.version), None
            if blob := extracted.blob:
                extraction = (
                    ready[blob][0]
                    if ready and blob in ready
                    else Extraction.model_validate_json(services.blobs.get_json(blob))
                )
            return Latest(submission, version, extracted, extraction)
    return None


def _commit(services: Services, key: str, compose: Callable[[], Composed | None]) -> Record | None:
    while True:
        head = services.ledger.revisions.head(key)
        if (composed := compose()) is None:
            return None
        if (record := services.ledger.revisions.commit(head, *composed)) and not _has_old_tables(services, record):
            return record


def _has_old_tables(services: Services, record: Record) -> bool:
    """A table that was loaded while the record was composed did not find it waiting."""
    tables = services.ledger.lookup_tables.current({one.table for one in record.lookups.values()})
    return any(one.table in tables and tables[one.table].version != one.version for one in record.lookups.values())


def _document_record(services: Services, key: str, ready: Ready) -> Composed | None:
    if (latest := latest_extraction(services, key, ready)) is None:
        return None
    submission, version, extracted, extraction = latest
    if extraction:
        fields = ready[extracted.blob][1] if extracted.blob and extracted.blob in ready else None
        record = reviewed(services, version, submission.document, extraction, fields)
    else:
        assert extracted.failure
        record = failed_record(version.template, version.number, submission.document, extracted.failure)
    if (bounded := within_boundaries(services, submission, record)) is None:
        return Composed(record, "retracted")
    record = bounded
    if submission.moved_by:
        source, move = submission.moved_by
        if all(entry.correction.event_id != move for entry in standing(services.ledger.reviews.on_record(source))):
            return Composed(record, "retracted")
    entries = standing(services.ledger.reviews.on_record(key))
    state = _state(entries, submission)
    is_member = submission.case and state == "present"
    member = member_of(version.template, record, extraction, entries) if is_member else None
    return Composed(
        record, state, member, claims_of(services, version.template, record) if state == "present" else None
    )


def _state(entries: list[Entry], submission: Submission) -> State:
    """A rejection holds for these bytes, until a reviewer moves them back here."""
    leaving = [
        e for e in entries if e.correction.action in ("reject-document", "move") and e.sha256 == submission.sha256
    ]
    returned = submission.moved_by and leaving and submission.submitted_at > leaving[-1].correction.at
    return "retracted" if leaving and not returned else "present"


def _case_record(services: Services, template: str, case: str) -> Composed | None:
    cases, key = services.ledger.cases, record_key(template, case, is_case=True)
    members = cases.members(template, case)
    if unlisted := [member.key for member in members if member.version == UNLISTED]:
        for member_key in unlisted:
            _commit(services, member_key, partial(_document_record, services, member_key, {}))
        members = [member for member in cases.members(template, case) if member.version != UNLISTED]
    if not members:
        previous = services.ledger.revisions.get(key)
        return Composed(previous.record.model_copy(update={"lookups": {}}), "retracted") if previous else None
    version = services.catalogue.version(template, max(member.version for member in members))
    digest = hashlib.sha256(" ".join(sorted(member.sha256 for member in members)).encode()).hexdigest()
    ids = [member.document_id for member in members]
    document = DocumentInfo(id=case, name=f"case {case}", sha256=digest, metadata={}, case=case, documents=ids)
    is_large = len(members) > QUOTED_WHOLE
    most_alike = MOST_WITNESSES if is_large else QUOTED_WHOLE
    findings = {
        name: combine(spec, cases.statements(template, case, name, most_alike), is_large)
        for name, spec in version.template.fields.items()
    }
    unread = [note for member in members if member.unread != "[]" for note in json.loads(member.unread)]
    extraction = Extraction(format=2, findings=findings, unread=unread[:QUOTED_WHOLE] if is_large else unread)
    entries = standing(services.ledger.reviews.on_record(key))
    rejected = any(entry.correction.action == "reject-document" and entry.sha256 == digest for entry in entries)
    return Composed(reviewed(services, version, document, extraction), "retracted" if rejected else "present")
