"""Erases a document everywhere, and has the versions that learned from it rebuilt."""

from collections.abc import Collection

from pydantic import BaseModel

from learning.unlearning import rebuild_versions
from pipeline import erasing
from pipeline.pictures import keep_pictures
from pipeline.reach import reach_of, submissions_of
from pipeline.services import Services
from records.corrections import now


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
    hashes = set(filter(erasing.is_hash, subjects))
    for sha256 in hashes:
        erasing.clear_content(services, sha256)
    rebuilt = rebuild_versions(services, hashes, subjects)
    services.ledger.erasures.finish(subjects)
    erasing.catch_up(services)
    return rebuilt


def _listed(subjects: Collection[str]) -> Forgotten:
    return Forgotten(
        records=sorted(s for s in subjects if not erasing.is_hash(s)),
        contents=sorted(filter(erasing.is_hash, subjects)),
    )
