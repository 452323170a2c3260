"""What all of `Fieldlore`'s methods share: its services, its reporter, and how things are named."""

import asyncio
import hashlib
import os
import sys
from collections.abc import Coroutine, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel

from extraction.version import Version
from fieldlore.errors import UsageError
from fieldlore.settings import Settings
from fieldlore.wiring import open_services, sending_webhooks
from pipeline.catalogue import Pinned, read_template
from pipeline.services import Services
from records.record import Record, record_key
from records.submission import Submission
from records.templates.converting import template_of

PathLike = str | os.PathLike[str]
Wanted = PathLike | type[BaseModel]  # names a template
T = TypeVar("T")
STATUSES = ("validated", "needs_review", "failed", "audit")


class Reporter:
    """Hears how long work is going. Subclass it to show progress, or to send the remarks elsewhere."""

    def say(self, message: str) -> None:
        """Take a remark for a person, such as that a label could not be found in its document."""
        print(message, file=sys.stderr)

    def progress(self, items: Iterable[T], total: int, what: str) -> Iterator[T]:
        """Pass the items on. Each is a finished step of `total`."""
        return iter(items)


class Session:
    def __init__(self, settings: Settings | None = None, reporter: Reporter | None = None) -> None:
        self._settings, self._reporter = settings or Settings(), reporter or Reporter()
        self._services, self._exits, self._is_sending = open_services(self._settings), ExitStack(), False
        self._exits.callback(self._services.close)

    def close(self) -> None:
        """Send the webhooks that are due, and end the parsing processes."""
        self._exits.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *ending: Any) -> None:
        self._exits.__exit__(*ending)

    def record(self, template: Wanted, document: PathLike) -> Record:
        """Return one current record, by its id or its start, its file's name, or the file. Raises UsageError."""
        return find_record(self._services, template, os.fspath(document))

    def _changing(self) -> Services:
        """Return the services to work that changes records, whose webhooks are sent from now on."""
        if not self._is_sending:
            self._is_sending = True
            self._exits.enter_context(sending_webhooks(self._services, self._settings))
        return self._services

    def _resolve(self, template: Wanted) -> Pinned:
        return resolved(self._services, template)

    def _version(self, template: Wanted, number: int | None) -> Version:
        version = self._resolve(template).version
        return self._services.catalogue.version(version.template.name, number) if number else version


def run_apart(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine in a thread of its own, since a notebook's has an event loop already."""
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(asyncio.run, work).result()


def check_status(status: str | None) -> None:
    if status not in (None, *STATUSES):
        raise UsageError(f"A status is one of {', '.join(STATUSES)}.")


def resolved(services: Services, template: Wanted) -> Pinned:
    if isinstance(template, type):
        return services.catalogue.resolve_words(template_of(template))
    return services.catalogue.resolve(os.fspath(template))


def template_name(services: Services, given: Wanted) -> str:
    """For work that needs only the name, so that an edited file or model makes no version."""
    if isinstance(given, type):
        services.catalogue.adopt_first(template := template_of(given))
        return template.name
    name_or_path = os.fspath(given)
    if services.catalogue.is_file(name_or_path):
        template = read_template(Path(name_or_path))
        services.catalogue.adopt_first(template)
        return template.name
    return services.catalogue.peek(name_or_path).template.name


def find_record(services: Services, template: Wanted, document: str) -> Record:
    name = "unclassified" if template == "unclassified" else template_name(services, template)
    revisions = services.ledger.revisions
    for key in (record_key(name, document), record_key(name, document, is_case=True)):
        if stored := revisions.get(key):
            return stored.record
    digest = hashlib.sha256(Path(document).read_bytes()).hexdigest() if Path(document).is_file() else None
    current = [one for key in revisions.keys(name, retracted_too=True) if (one := services.ledger.intake.current(key))]
    current = [one for one in current if not (row := services.ledger.pieces.row_of(one)) or row.is_current]
    stem, _, place = document.rpartition(":")  # "scans.pdf:p3" is the document that starts on that page

    def is_named(one: Submission, text: str) -> bool:
        return one.name == text or (len(text) >= 6 and one.document_id.startswith(text))

    found = (
        [one for one in current if digest in (one.sha256, one.piece.file_sha256 if one.piece else one.sha256)]
        or [one for one in current if one.piece and one.document_id.endswith(f":{place}") and is_named(one, stem)]
        or [one for one in current if is_named(one, document)]
    )
    if len(found) != 1:
        ids = f" Give one of their ids: {', '.join(one.document_id for one in found[:5])}." if found else ""
        hint = ids or " `fieldlore records` lists them."
        raise UsageError(f"{len(found) or 'No'} records of '{name}' match '{document}'.{hint}")
    stored = revisions.get(found[0].key)
    assert stored
    return stored.record
