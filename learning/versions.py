"""Proposes, adopts, rolls back, exports and imports a template's versions."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from documents.decoding import decode
from embeddings.fingerprints import word_hash
from extraction.version import Learned, Version
from learning.boundaries import taught_pages
from learning.coaching import Round
from learning.diff import differences
from learning.layouts import advice_in_lines, advice_on
from learning.learner import learn, remember_more, varied_sample
from learning.lessons import gather, standing_on
from learning.qualification import Report, qualify
from learning.remembering import IMPORTED
from ledger.versions import Happening
from pipeline.catalogue import Pinned
from pipeline.services import Services
from records.corrections import Entry
from records.templates.loading import TemplateError
from records.templates.spec import Template


class Refused(Exception):
    """The version does worse than the live one, or there is nothing to do."""


def propose(
    services: Services,
    base: Pinned,
    coaching: Sequence[Round] = (),
    refit: bool = True,
    entries: list[Entry] | None = None,
) -> Report:
    """Learn a version from every standing correction, store it, and return how it compares with the live one.

    Its words are those of `base`: the live version, or an edited file. Without `refit` it keeps that version's rankers,
    and only remembers the layouts of newly reviewed documents, which takes no longer with a thousand examples.
    `entries` are the standing corrections, where the caller has them in hand.
    """
    template, catalogue, carried = base.version.template, services.catalogue, base.version.learned
    live, entries = catalogue.pin(template.name).version, entries or standing_on(services, template.name)
    changed, reviewed = (
        _changed(services, base.version, entries),
        list(dict.fromkeys(e.sha256 for e in reversed(entries))),
    )
    if not base.is_live:  # an edited template may read every document otherwise
        changed = set(reviewed)
    unchanged = carried.but(memories=[memory for memory in carried.memories if memory.document not in changed])
    if refit:
        lessons = gather(services, template, entries, changed | varied_sample(reviewed, carried))
        outcome = learn(services, template, lessons, unchanged)
    else:
        outcome, lessons = remember_more(services, template, entries, changed, unchanged)
    outcome.learned.pages = taught_pages(services, entries)
    outcome.learned.corrections = sorted(entry.correction.event_id for entry in entries)
    proposal = Version(template=template, learned=outcome.learned)
    report = qualify(services, proposal, lessons, outcome.held_out, live, refit)
    report.notes, report.warnings = outcome.notes, [one.text for one in differences(live, proposal) if one.breaks]
    report.notes += advice_in_lines(advice_on(services, proposal))
    report.untaught = outcome.untaught
    report.coaching = [one.model_dump() for one in coaching]
    happenings: list[Happening] = ["proposed"] if report.outcome == "untested" else ["proposed", report.outcome]
    digest = catalogue.row(template.name, base.version.number).source_digest
    report.version = catalogue.store(proposal, digest, live.number, happenings, report.model_dump_json())
    catalogue.keep(proposal, report.version)  # reading it back would take longer than learning it did
    return report


def _changed(services: Services, version: Version, entries: list[Entry]) -> set[str]:
    """The hashes of the documents that the version does not remember as they are reviewed now."""
    learned, taken = version.learned, set(version.learned.corrections)
    changed = {e.sha256 for e in entries if e.correction.event_id not in taken or e.sha256 not in learned.remembered}
    if withdrawn := taken - {entry.correction.event_id for entry in entries}:
        every = services.ledger.reviews.on_template(version.template.name)
        changed |= {entry.sha256 for entry in every if entry.correction.event_id in withdrawn}
    return changed


def propose_coached(services: Services, base: Pinned, template: Template, history: Sequence[Round]) -> Report:
    """Propose `base` with the briefs that coaching wrote. Once that is adopted, the file of `base` still means it."""
    return propose(services, replace(base, version=base.version.model_copy(update={"template": template})), history)


def report_of(services: Services, name: str, number: int) -> Report | None:
    """Return a version's report, or None for one that came straight from a file or an export."""
    stored = services.catalogue.row(name, number).report
    return Report.model_validate_json(stored).model_copy(update={"version": number}) if stored else None


def adopt(services: Services, name: str, number: int | None = None, force: bool = False) -> int:
    """Make a version live, the newest unless one is named, and return its number.

    One that has no report yet is proposed first. Raises Refused if it does worse and is not forced. An untested one
    is adopted, since a person asks for it; the caller tells them that it is untested.
    """
    catalogue = services.catalogue
    live = catalogue.pin(name).version.number
    number = number or catalogue.versions.all_of(name)[-1].number
    if number == live:
        raise Refused(
            f"Version {live} of '{name}' is live already. `fieldlore template propose {name}` makes a new one."
        )
    was_live = any(event.number == number for event in catalogue.versions.adoptions(name))
    report = report_of(services, name, number)
    if report is None and not was_live:
        report = propose(services, catalogue.pin(name, number))
        number = report.version
    if report and report.outcome == "refused" and not force:
        raise Refused(
            f"Version {number} does worse than version {report.against}. {report.verdict} Use --force to adopt it anyway."
        )
    catalogue.versions.note(name, number, "adopted")
    return number


def roll_back(services: Services, name: str) -> int:
    """Make the version before the live one live again, and return its number. Another rollback goes further back."""
    services.catalogue.pin(name)
    stack: list[int] = []
    for event in services.catalogue.versions.adoptions(name):
        stack = stack[:-1] if event.kind == "rolled-back" else [*stack, event.number]
    if len(stack) < 2:
        raise Refused(f"'{name}' has no earlier version to go back to.")
    services.catalogue.versions.note(name, stack[-2], "rolled-back")
    return stack[-2]


def pending(services: Services, version: Version) -> set[str]:
    """Return the ids of the corrections made or withdrawn since this version was proposed."""
    standing = {entry.correction.event_id for entry in standing_on(services, version.template.name)}
    return standing ^ set(version.learned.corrections)


def export(version: Version) -> str:
    """Return the version as JSON, without its documents' hashes, its corrections' ids, or words beyond its vocabulary."""
    own, words = version.learned, set(map(word_hash, version.learned.vocabulary))
    names = (
        IMPORTED + hashlib.sha256(str((n, one.marks)).encode()).hexdigest()[:16] for n, one in enumerate(own.memories)
    )
    memories = [memory.limited_to(words, name) for memory, name in zip(own.memories, names, strict=True)]
    fields = {name: model.model_copy(update={"suspects": []}, deep=True) for name, model in own.fields.items()}
    for variant in (v for model in fields.values() for slot in model.slots.values() for v in slot.variants):
        variant.corrections = []
    learned = Learned(fields=fields, memories=memories, vocabulary=own.vocabulary, encoder=own.encoder, terms=own.terms)
    return Version(template=version.template, learned=learned).to_json(indent=1)


def import_version(services: Services, data: bytes, file: str) -> tuple[Version, bool]:
    """Store an export, and return it with whether it is live: it is at once, if the template is new here."""
    try:
        version = Version.model_validate_json(decode(data) or "")
    except ValidationError as error:
        detail = error.errors()[0]
        place = ".".join(map(str, detail["loc"])) or "its start"
        raise TemplateError(
            f"{file}: this is no export of `fieldlore template export`: {detail['msg']}, at {place}."
        ) from None
    fields = {name: model.model_copy(update={"is_borrowed": True}) for name, model in version.learned.fields.items()}
    version.learned = version.learned.but(fields=fields, fitted=[], taught=[], taught_texts=[], corrections=[])
    name, catalogue = version.template.name, services.catalogue
    is_new = not catalogue.versions.adoptions(name)
    parent = None if is_new else catalogue.pin(name).version.number
    number = catalogue.store(version, version.template.digest, parent, ["adopted" if is_new else "proposed"])
    return catalogue.version(name, number), is_new
