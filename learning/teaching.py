"""A labelled set becomes the corrections that a reviewer would have made."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from evaluation.labelled import Labelled
from extraction.view import View
from pipeline import embedded, files
from pipeline.catalogue import Pinned
from pipeline.correcting import correct
from pipeline.deciding import CorrectionError
from pipeline.services import Services
from records.corrections import Author, Correction, standing
from records.record import Record
from records.review import type_of


class Taught(BaseModel):
    file: str
    document: str
    fields: int = 0
    unlocated: dict[str, list[Any]] = {}
    refused: dict[str, str] = {}
    error: str | None = None


def teach(services: Services, pinned: Pinned, labelled: list[Labelled], author: Author, jobs: int) -> Iterator[Taught]:
    """Teaching the same label again adds nothing. No model is called, since the answers are known."""
    template = pinned.version.template
    submissions = (
        files.from_file(services, one.path, hints=one.hints, split=False, **pinned.as_details()) for one in labelled
    )
    for one, record in zip(labelled, embedded.run(replace(services, model=None), submissions, jobs), strict=True):
        taught = Taught(
            file=str(one.path), document=record.document.id, error=record.error.message if record.error else None
        )
        document = None if record.error else services.document(record.document.sha256)
        view = View(document, template.locale) if document else None
        for name, value in one.fields.items() if view else ():
            try:
                entry = correct(services, _correction(services, record, name, value, author), view).entry
            except CorrectionError as error:
                taught.refused[name] = str(error)
                continue
            taught.fields += 1
            if unlocated := entry.decisions[name].unlocated:
                taught.unlocated[name] = unlocated
        yield taught


def _correction(services: Services, record: Record, name: str, value: Any, author: Author) -> Correction:
    """Its id follows from the label and from what it overrules, so only a change makes a new one."""
    entries = services.ledger.reviews.on_record(record.key)
    earlier = [entry for entry in entries if entry.correction.field == name or name in entry.decisions]
    latest = [entry for entry in standing(entries) if entry in earlier][-1:]
    kind = type_of(services.catalogue.version(record.template.name, record.template.version).template.fields[name])
    for entry in latest:
        said, decision = entry.correction, entry.decisions.get(name)
        if (
            said.action in ("replace", "absent")
            and said.value == value
            and not entry.stale
            and decision
            and decision.type == kind
        ):
            return said
    content = json.dumps([record.key, name, value, len(earlier)], sort_keys=True)
    return Correction(
        event_id="taught-" + hashlib.sha256(content.encode()).hexdigest()[:16],
        template=record.template.name,
        document_id=record.document.id,
        author=author,
        reason="from a labelled set",
        action="absent" if value is None else "replace",
        field=name,
        value=value,
    )
