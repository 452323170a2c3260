"""What the routes share: the services, the backend, and the documents that were opened last."""

import threading
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request

from documents.model import Document
from extraction.version import Version
from extraction.view import View
from fieldlore.web.backends import Backend
from fieldlore.web.errors import Problem
from fieldlore.web.tasks import Tasks
from ledger.revisions import Stored
from pipeline import erasing
from pipeline.services import Services
from records.record import Record
from records.templates.spec import Template


class Workbench:
    def __init__(self, services: Services, backend: Backend) -> None:
        self.services, self.ledger, self.backend, self.tasks = services, services.ledger, backend, Tasks()
        self._parsed = lru_cache(maxsize=6)(services.document)
        self._views = lru_cache(maxsize=3)(self._view)  # asked for with every key that a reviewer types
        self.editing = threading.Lock()  # one change to a template at a time

    def stored(self, key: str) -> Stored:
        if stored := self.ledger.revisions.get(key):
            return stored
        raise Problem(404, "not_found", "There is no such record. It may still be on its way, or have been erased.")

    def document(self, key: str) -> Document:
        if document := self._parsed(self.stored(key).record.document.sha256):
            return document
        raise Problem(404, "not_found", "This record has no document that could be read.")

    def template_of(self, record: Record) -> Template:
        return self.services.catalogue.version(record.template.name, record.template.version).template

    def view(self, record: Record) -> View | None:
        """None for a case, and for a document that could not be read."""
        if record.document.documents or record.error:
            return None
        return self._views(record.document.sha256, self.template_of(record).locale)

    def view_of(self, key: str) -> View:
        if view := self.view(self.stored(key).record):
            return view
        raise Problem(404, "not_found", "This record has no document that could be read.")

    def _view(self, sha256: str, locale: str | None) -> View | None:
        return View(document, locale) if (document := self._parsed(sha256)) else None

    def live(self, name: str) -> Version:
        if name not in (*self.services.catalogue.names(), "unclassified"):
            raise Problem(404, "not_found", f"There is no template '{name}'.")
        return self.services.catalogue.pin(name).version

    def catch_up(self) -> None:
        seen = self.services.erasures_seen
        erasing.catch_up(self.services)
        if seen != self.services.erasures_seen:
            self._parsed.cache_clear()
            self._views.cache_clear()


def _workbench(request: Request) -> Workbench:
    bench: Workbench = request.app.state.workbench
    return bench


Bench = Annotated[Workbench, Depends(_workbench)]
