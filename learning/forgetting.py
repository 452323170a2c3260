"""Erasing a document everywhere, and rebuilding the versions that learned from it."""

from collections.abc import Collection

from pydantic import BaseModel

from embeddings.fingerprints import word_hash
from extraction.version import Version
from learning.learner import learn
from learning.lessons import gather
from learning.qualification import Report
from learning.remembering import IMPORTED
from ledger.versions import VersionRow
from pipeline import erasing
from pipeline.pictures import keep_pictures
from pipeline.reach import reach_of, submissions_of
from pipeline.services import Services
from records.corrections import now
from records.record import record_key


class Forgotten(BaseModel):
    records: list[str] = []
    contents: list[str] = []
    rebuilt: list[str] = []  # versions, as "name v3"


def reach(services: Services, keys: Collection[str], hashes: Collection[str]) -> Forgotten:
    """Return what `forget` would erase."""
    return _listed(reach_of(services, {*keys, *hashes}).subjects)


def forget(services: Services, keys: Collection[str], hashes: Collection[str] = ()) -> Forgotten:
    """Safe to repeat. One that was cut off is finished by the next, or by any worker that learns."""
    found = reach_of(services, {*keys, *hashes})
    for survivor in found.survivors:
        if survivor.source != survivor.sha256 and survivor.source in found.subjects:
            keep_pictures(services, survivor)
    for file_key in {survivor.file_key for survivor in found.survivors}:
        services.ledger.pieces.freeze(file_key)
    until = max([now(), *(one.submitted_at for one in submissions_of(services, found.subjects))])
    services.ledger.erasures.begin(found.subjects, until)
    return _listed(found.subjects).model_copy(update={"rebuilt": finish_erasures(services)})


def finish_erasures(services: Services) -> list[str]:
    if not (subjects := services.ledger.erasures.unfinished()):
        return []
    for submission in submissions_of(services, subjects):
        if erasing.is_erased(services, submission):
            erasing.clear(services, submission)
    hashes, versions = set(filter(erasing.is_hash, subjects)), services.catalogue.versions
    for sha256 in hashes:
        erasing.clear_content(services, sha256)
    rebuilt = [
        f"{name} v{row.number}"
        for name in versions.names()
        for row in versions.all_of(name)
        if _rebuild(services, row, hashes, subjects)
    ]
    services.ledger.erasures.finish(subjects)
    erasing.catch_up(services)
    return rebuilt


def _listed(subjects: Collection[str]) -> Forgotten:
    return Forgotten(
        records=sorted(s for s in subjects if not erasing.is_hash(s)),
        contents=sorted(filter(erasing.is_hash, subjects)),
    )


def _rebuild(services: Services, row: VersionRow, hashes: set[str], subjects: Collection[str]) -> bool:
    """In place, from the corrections that it still has, so that a rollback cannot bring the document back."""
    old = services.catalogue.version(row.template, row.number)
    if hashes.isdisjoint([*old.learned.taught, *old.learned.fitted, *(page.document for page in old.learned.pages)]):
        return False
    entries = [
        e for e in services.ledger.reviews.on_template(row.template) if e.correction.event_id in old.learned.corrections
    ]
    kept = [memory for memory in old.learned.memories if memory.document not in hashes]
    learned = old.learned.but(
        memories=kept,
        taught=sorted(set(old.learned.taught) - hashes),
        taught_texts=sorted({m.text for m in kept if m.text}),
    )
    if not hashes.isdisjoint(old.learned.fitted):
        lessons = gather(services, old.template, entries, old.learned.fitted)
        lent = {word for memory in kept if memory.document.startswith(IMPORTED) for word in memory.words}
        words = [word for word in learned.vocabulary if word_hash(word) in lent]
        learned = learn(services, old.template, lessons, learned.but(terms={}, vocabulary=words)).learned
    learned.pages = [page for page in old.learned.pages if page.document not in hashes]
    learned.corrections = sorted(entry.correction.event_id for entry in entries)
    report = Report.model_validate_json(row.report) if row.report else None
    if report:
        report.readings = {sha256: readings for sha256, readings in report.readings.items() if sha256 not in hashes}
        report.regressions = [
            one for one in report.regressions if record_key(row.template, one.document) not in subjects
        ]
        report.notes = ["It was rebuilt after an erasure; its figures are from before that."]
    blob = services.blobs.put_json(Version(template=old.template, learned=learned).to_json())
    services.ledger.erasures.replace_version(
        row.template, row.number, blob, report.model_dump_json() if report else None
    )
    if all(other.blob != row.blob for other in services.catalogue.versions.all_of(row.template)):
        services.blobs.erase(row.blob)
    return True
