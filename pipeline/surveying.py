"""Looks through a parsed file for the documents in it, and parses each of them alone."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

from documents.errors import Unreadable
from documents.formats import IMAGE
from documents.model import Document
from documents.pieces import CONTAINERS, Attachment, page_count
from documents.reader import File
from documents.trees import data_pages
from extraction.splitting.attachments import Contents, contents_of, documents_among
from extraction.splitting.starts import start_chances
from extraction.version import Version
from extraction.view import View
from pipeline.services import Services
from records.pieces import Segment, Source, Survey
from records.submission import Submission


def survey(services: Services, file: Submission, version: Version) -> Survey:
    """Return the file's sources with each page's chance of starting a document; none where it cannot be read."""
    if (document := services.document(file.sha256)) is None:
        return Survey()
    if not wants_splitting(file, version):  # a reviewer may still cut it
        return Survey(sources=[Source(sha256=file.sha256, chances=[0.0] * page_count(document))])
    if document.media in CONTAINERS:
        with suppress(Unreadable):  # it was read whole, and so stays whole
            return _survey_attachments(services, file, version)
    return Survey(sources=[Source(sha256=file.sha256, chances=_chances(document, version))])


def wants_splitting(file: Submission, version: Version) -> bool:
    return version.template.split if file.split is None else file.split


def parse_ranges(services: Services, file: Submission, segments: Sequence[Segment]) -> None:
    """Parse the segments that are page ranges, in one pass over each source."""
    intake, waiting = services.ledger.intake, dict[str, list[Segment]]()
    for segment in segments:
        if not segment.is_whole and not intake.parse_of(segment.sha256, services.reader):
            waiting.setdefault(segment.source.sha256, []).append(segment)
    options = services.reading.model_copy(update={"cache_owner": file.sha256})
    for source, own in waiting.items():
        with suppress(Unreadable):  # each is then tried alone, and fails with its own cause
            ranges = [segment.pages for segment in own if segment.pages]
            parses = services.sandbox.parse_ranges(services.blobs.get(source), file.name, options, ranges)
            for segment, parsed in zip(own, parses, strict=True):
                if parsed:
                    intake.add_parse(segment.sha256, services.reader, services.blobs.put_json(parsed, segment.sha256))


def _chances(document: Document, version: Version) -> list[float]:
    count = page_count(document)
    if data_pages(document):  # what is embedded describes the whole file
        return [0.0] * count
    return start_chances(View(document, version.template.locale), version) if count > 1 else [1.0] * count


def _survey_attachments(services: Services, file: Submission, version: Version) -> Survey:
    options = services.reading.model_copy(update={"cache_owner": file.sha256})
    attachments = services.sandbox.attachments(services.blobs.get(file.sha256), file.name, options)

    def look_at(one: Attachment) -> tuple[Contents, bytes | None, list[float]]:
        try:
            parsed = services.sandbox.parse_to_json(one.data, one.name, options)
        except Unreadable:
            parsed = None
        document, is_picture = parsed and Document.from_json(parsed), IMAGE.recognises(File(one.data, one.name))
        view = View(document, version.template.locale) if document else None
        contents = contents_of(view, version.template, len(one.data), is_picture, one.is_body)
        return contents, parsed, _chances(document, version) if document else []

    seen, found = list(map(look_at, attachments)), Survey()
    kept = documents_among([contents for contents, _, _ in seen], version.template)
    if not any(
        is_kept and (not one.is_body or "/" in one.name) for one, is_kept in zip(attachments, kept, strict=True)
    ):
        return Survey(sources=[Source(sha256=file.sha256)])  # the message itself is the document
    # Bodies are numbered last, so that the first attachment is `a1` whether or not the message has any text.
    for number, at in enumerate(sorted(range(len(attachments)), key=lambda n: attachments[n].is_body), 1):
        one, (_, parsed, chances) = attachments[at], seen[at]
        if not kept[at]:
            found.left_out += [one.name] * (not one.is_body)
            continue
        sha256 = hashlib.sha256(one.data).hexdigest()
        services.blobs.put(one.data)
        if parsed:
            services.ledger.intake.add_parse(sha256, services.reader, services.blobs.put_json(parsed, sha256))
        found.sources.append(Source(sha256=sha256, number=number, name=one.name, chances=chances))
    return found
