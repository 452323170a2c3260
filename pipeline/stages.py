"""The five stages, each written once. The embedded runner and the Kafka agents both call them."""

from collections.abc import Collection, Mapping
from typing import Literal

from pydantic import BaseModel

from documents.errors import Unreadable
from documents.model import Document
from documents.options import ReadOptions
from extraction import extractor
from extraction.shortlists import Retrieval
from extraction.version import Version
from extraction.view import View
from ledger.blobs import BlobMissing
from ledger.intake import Extracted
from pipeline.classifying import classify
from pipeline.comparing import tables_of
from pipeline.deadline import within_limit
from pipeline.erasing import unless_erased
from pipeline.escalating import consult, remember, unsure_fields
from pipeline.services import Services
from pipeline.settling import reviewed, settle
from records.coalescing import coalesce_field
from records.lookups.table import Table
from records.observations import Extraction, Finding
from records.record import Coalesced, Failure, Record
from records.submission import Submission
from records.templates.spec import Coalesce, Template
from records.validation import validate as validate_fields


class Job(BaseModel):
    """One submission on its way through the stages."""

    format: Literal[1] = 1
    submission: Submission
    parsed: str | None = None  # a blob
    failure: Failure | None = None
    version: int = 0  # pinned by retrieve
    epoch: int = 0


def read(services: Services, submission: Submission, allow_ocr: bool = True, refresh: bool = False) -> str:
    """The blob of the parsed document. Raises Unreadable, or NeedsOcr where OCR is not allowed."""
    if submission.refusal:
        raise Unreadable(submission.refusal.code, submission.refusal.message)  # type: ignore[arg-type]
    blob = None if refresh else services.ledger.intake.parse_of(submission.sha256, services.reader)
    if blob is None:
        options = services.reading.model_copy(update={"allow_ocr": allow_ocr, "refresh": refresh})
        try:
            blob = services.blobs.put_json(_parsed(services, submission, options), submission.sha256)
        except BlobMissing:  # a piece outlives its file where another piece was erased
            if not (submission.piece and (blob := services.ledger.intake.parse_of(submission.sha256))):
                raise
        services.ledger.intake.add_parse(submission.sha256, services.reader, blob)
    return blob


def _parsed(services: Services, submission: Submission, options: ReadOptions) -> bytes:
    data, piece = services.blobs.get(submission.source), submission.piece
    if piece is None:
        return services.sandbox.parse_to_json(data, submission.name, options)
    name, options = piece.attachment or submission.name, options.model_copy(update={"cache_owner": piece.file_sha256})
    if submission.sha256 == piece.source or piece.pages is None:
        return services.sandbox.parse_to_json(data, name, options)
    if not (parsed := services.sandbox.parse_ranges(data, name, options, [piece.pages])[0]):
        raise Unreadable("no_text", "These pages hold no text that can be read.")
    return parsed


def read_document(services: Services, submission: Submission) -> Document:
    """Raises Unreadable. No record is made."""
    return Document.from_json(services.blobs.get_json(read(services, submission)))


def parse(services: Services, submission: Submission, allow_ocr: bool = True, refresh: bool = False) -> Job:
    """An unreadable document goes on with its failure, to end as a failed record. Raises Erased."""
    job = Job(submission=(submission := submission.model_copy()))
    if submission.template:
        services.catalogue.pin(submission.template, submission.version)  # an unknown name fails before any work
    services.ledger.activity.note(submission, "parse")
    with unless_erased(services, submission):
        try:
            job.parsed = read(services, submission, allow_ocr, refresh)
        except Unreadable as error:
            job.failure = Failure(code=error.code, message=error.message)
        if not submission.template:
            chosen = services.ledger.intake.template_chosen_for(submission) or classify(
                services, _document(services, job)
            )
            submission.template, submission.is_classified = chosen, True
        job.submission = services.ledger.intake.add(submission)
    return job


@within_limit
def retrieve(services: Services, job: Job) -> tuple[Job, Retrieval | None]:
    """Pins the version, under which the document is handled from here to the end."""
    services.ledger.activity.note(job.submission, "retrieve")
    pinned = services.catalogue.pin(job.submission.template or "", job.submission.version)
    job = job.model_copy(update={"version": pinned.version.number, "epoch": pinned.epoch})
    if (document := _document(services, job)) is None:
        return job, None
    version = pinned.version
    services.patterns.encoder.check(version.learned.encoder, version.template.name)
    return job, extractor.retrieve(view_of(document, version.template, job.submission), version, services.patterns)


def view_of(document: Document, template: Template, submission: Submission) -> View:
    return View(document, template.locale, template.hints_for(submission.name, submission.hints))


@within_limit
def extract(services: Services, job: Job, retrieved: Retrieval) -> Extraction:
    services.ledger.activity.note(job.submission, "extract")
    return extractor.extract(_version(services, job), retrieved)


def unsure(services: Services, job: Job, extraction: Extraction) -> list[str]:
    """The fields for a model, if one is set."""
    version = _version(services, job)
    return (
        unsure_fields(version.template, reviewed(services, version, job.submission.document, extraction))
        if services.model
        else []
    )


def escalate(services: Services, job: Job, extraction: Extraction) -> Extraction:
    if not (names := unsure(services, job, extraction)) or (document := _document(services, job)) is None:
        return extraction
    version = _version(services, job)
    extraction = consult(
        services, view_of(document, version.template, job.submission), version, job.submission, extraction, names
    )
    remember(services, version, job.submission, extraction, record_of(version, job.submission, extraction))
    return extraction


@within_limit
def coalesce(services: Services, job: Job, extraction: Extraction) -> dict[str, Coalesced]:
    services.ledger.activity.note(job.submission, "coalesce")
    return _coalesced(_version(services, job).template, extraction)


def validate(
    services: Services, job: Job, extraction: Extraction | None, fields: dict[str, Coalesced] | None
) -> Record:
    """Applies the corrections, and writes the record and its outbox row. Raises Erased."""
    submission = job.submission
    services.ledger.activity.note(submission, "validate")
    with unless_erased(services, submission):
        blob = services.blobs.put_json(extraction.model_dump_json(), submission.sha256) if extraction else None
        submission = services.ledger.intake.add(submission)
        services.ledger.intake.add_extraction(submission, Extracted(job.version, job.epoch, blob, job.failure))
        record = settle(services, submission, {blob: (extraction, fields)} if blob and extraction and fields else {})
    services.ledger.activity.note(submission, "done", record.status)
    return record


Found = tuple[Job, Extraction | None]


def find(services: Services, job: Job) -> Found:
    """Retrieve and extract, which write no record and so may run for many documents at once."""
    job, retrieved = retrieve(services, job)
    return job, extract(services, job, retrieved) if retrieved else None


def finish(services: Services, job: Job, found: Found | None = None) -> Record:
    """Everything after parsing, in one go, or what is left after `find`."""
    job, extraction = found or find(services, job)
    extraction = escalate(services, job, extraction) if extraction else None
    return validate(services, job, extraction, coalesce(services, job, extraction) if extraction else None)


def try_out(
    services: Services,
    view: View,
    version: Version,
    submission: Submission,
    without: Collection[str] = (),
    only: Collection[str] = (),
) -> Record:
    """The record that a version would give by itself, with no corrections. `only` limits what a model is asked for."""
    extraction = extractor.read(view, version, services.patterns, without)
    if services.model and "model" not in without:
        names = unsure_fields(version.template, record_of(version, submission, extraction))
        extraction = consult(
            services, view, version, submission, extraction, [n for n in names if n in (only or names)]
        )
    return record_of(
        version, submission, extraction, "coalescing" not in without, tables_of(services, version.template)
    )


def record_of(
    version: Version,
    submission: Submission,
    extraction: Extraction,
    merging: bool = True,
    tables: Mapping[str, Table] | None = None,
) -> Record:
    fields = _coalesced(version.template, extraction, merging)
    return validate_fields(version.template, version.number, submission.document, extraction, fields, [], tables)


def _coalesced(template: Template, extraction: Extraction, merging: bool = True) -> dict[str, Coalesced]:
    off = {} if merging else {"coalesce": Coalesce(enabled=False)}
    findings = extraction.findings
    return {
        name: coalesce_field(spec.model_copy(update=off), findings.get(name, Finding()))
        for name, spec in template.fields.items()
    }


def _document(services: Services, job: Job) -> Document | None:
    return Document.from_json(services.blobs.get_json(job.parsed)) if job.parsed else None


def _version(services: Services, job: Job) -> Version:
    return services.catalogue.version(job.submission.template or "", job.version)
