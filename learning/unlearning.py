"""Rebuilds the versions that learned from erased documents. It is in place, so that no rollback brings them back."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from embeddings.fingerprints import word_hash
from extraction.version import Learned, Version
from learning.learner import learn
from learning.lessons import gather
from learning.qualification import Report
from learning.remembering import IMPORTED
from ledger.versions import VersionRow
from pipeline.services import Services
from records.corrections import Entry
from records.record import record_key
from records.templates.loading import TemplateError


def rebuild_versions(services: Services, hashes: set[str], subjects: Collection[str]) -> list[str]:
    """Return the names of those rebuilt, as "name v3".

    What other templates took through `like` is removed before its source is rebuilt, and taken anew afterwards. So an
    erasure that is cut off leaves no copy that the next one would miss.
    """
    catalogue = services.catalogue
    places = [(name, row.number) for name in catalogue.versions.names() for row in catalogue.versions.all_of(name)]
    taught = [place for place in places if _knows(catalogue.version(*place).learned, hashes)]
    lenders = {name for name, number in taught if hashes & set(catalogue.version(name, number).learned.fitted)}
    borrowers = _borrowers(services, places, lenders)
    is_trained = {}
    for place, fields in borrowers.items():
        learned = (old := catalogue.version(*place)).learned
        is_trained[place] = not all(learned.fields[name].is_borrowed for name in fields)
        own = {name: model for name, model in learned.fields.items() if name not in fields}
        _replace(services, catalogue.row(*place), old, learned.but(fields=own), set(), ())
    for place in taught:
        old = catalogue.version(*place)
        _replace(services, catalogue.row(*place), old, _without(services, old, hashes), hashes, subjects)
    for place, fields in borrowers.items():
        old = catalogue.version(*place)
        _replace(services, catalogue.row(*place), old, _lent_again(services, old, fields, is_trained[place]), set(), ())
    return [f"{name} v{number}" for name, number in dict.fromkeys([*taught, *borrowers])]


def _knows(learned: Learned, hashes: set[str]) -> bool:
    return not hashes.isdisjoint([*learned.taught, *learned.fitted, *(page.document for page in learned.pages)])


def _borrowers(services: Services, places: list[tuple[str, int]], lenders: set[str]) -> dict[tuple[str, int], set[str]]:
    """Return each version's fields that took a model from one of the lenders, or from a template that did."""
    found, reached = defaultdict[tuple[str, int], set[str]](set), set[str]()
    while lenders:
        reached |= lenders
        for place in places:
            version = services.catalogue.version(*place)
            for name, spec in version.template.fields.items():
                if (spec.like or "").partition("/")[0] in lenders and name in version.learned.fields:
                    found[place].add(name)
        lenders = {name for name, _ in found} - reached
    return found


def _without(services: Services, old: Version, hashes: set[str]) -> Learned:
    """Learn again from the corrections that it still has."""
    entries = _entries_of(services, old)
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
    return learned


def _lent_again(services: Services, old: Version, fields: set[str], is_trained: bool) -> Learned:
    models = dict(old.learned.fields)
    for name in fields:
        with suppress(TemplateError):  # the lender no longer has the field
            if model := services.catalogue.reused(old.template.fields[name])[1]:
                models[name] = model
    learned = old.learned.but(fields=models)
    if not is_trained:
        return learned
    lessons = gather(services, old.template, _entries_of(services, old), old.learned.fitted)
    return learn(services, old.template, lessons, learned).learned


def _entries_of(services: Services, version: Version) -> list[Entry]:
    entries, used = services.ledger.reviews.on_template(version.template.name), set(version.learned.corrections)
    return [entry for entry in entries if entry.correction.event_id in used]


def _replace(
    services: Services, row: VersionRow, old: Version, learned: Learned, hashes: set[str], subjects: Collection[str]
) -> None:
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
    services.catalogue.forget_loaded()
    if all(other.blob != row.blob for other in services.catalogue.versions.all_of(row.template)):
        services.blobs.erase(row.blob)
