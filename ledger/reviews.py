"""Corrections, and the pending examples that they leave for the pattern store."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, func, insert, select
from sqlalchemy.exc import IntegrityError

from ledger.database import REUSED
from ledger.tables import corrections, examples
from records.corrections import Correction, Entry
from records.observations import Neighbourhood


class Example(NamedTuple):
    correction_id: str
    field: str
    positive: bool
    neighbourhood: Neighbourhood


@dataclass(frozen=True)
class Reviews:
    engine: Engine

    def add(self, entry: Entry, taught: list[Example]) -> None:
        """A repeat adds nothing."""
        correction = entry.correction
        with suppress(IntegrityError), self.engine.begin() as connection:
            row = {"event_id": correction.event_id, "key": correction.key, "template": correction.template}
            connection.execute(insert(corrections).values(entry=entry.model_dump_json(), **row))
            for example in taught:
                content = example._asdict() | {"neighbourhood": example.neighbourhood.model_dump_json()}
                connection.execute(insert(examples).values(template=correction.template, **content))

    def get(self, event_id: str) -> Entry | None:
        return next(iter(self._where(corrections.c.event_id == event_id)), None)

    def find(self, correction: Correction) -> tuple[Correction, Entry | None]:
        """The correction under an id of its own, and its entry if it is a repeat.

        Only equal content is a repeat. Where the id has been used for anything else, the content's hash is added.
        """
        if correction.withdraws:  # the latest use of that id on this record
            said = (entry.correction.event_id for entry in reversed(self.on_record(correction.key)))
            meant = (one for one in said if correction.withdraws in (one, one.partition(REUSED)[0]))
            correction = correction.model_copy(update={"withdraws": next(meant, correction.withdraws)})
        entry = self.get(correction.event_id)
        if entry is None or _digest(entry.correction) == _digest(correction):
            return correction, entry
        own = f"{correction.event_id[:380]}{REUSED}{_digest(correction)}"
        return correction.model_copy(update={"event_id": own}), self.get(own)

    def on_record(self, key: str) -> list[Entry]:
        return [entry for entry in self._where(corrections.c.key == key) if not entry.example_only]

    def on_template(self, template: str) -> list[Entry]:
        return self._where(corrections.c.template == template)

    def count(self, template: str) -> int:
        """Return how many corrections a template has had, which tells cheaply whether any is new."""
        with self.engine.connect() as connection:
            return connection.scalar(select(func.count()).where(corrections.c.template == template)) or 0

    def examples(self, template: str) -> list[Example]:
        with self.engine.connect() as connection:
            rows = connection.execute(select(examples).where(examples.c.template == template).order_by(examples.c.id))
            return [
                Example(r.correction_id, r.field, r.positive, Neighbourhood.model_validate_json(r.neighbourhood))
                for r in rows
            ]

    def _where(self, condition: ColumnElement[bool]) -> list[Entry]:
        with self.engine.connect() as connection:
            entries = map(Entry.model_validate_json, connection.scalars(select(corrections.c.entry).where(condition)))
            return sorted(entries, key=lambda entry: (entry.correction.at, entry.correction.event_id))


def _digest(correction: Correction) -> str:
    newer = ("pages", "outline", "alone")  # stored ids were made without these
    left_out = {"event_id", "at", *(key for key in newer if not getattr(correction, key))}
    return hashlib.sha256(correction.model_dump_json(exclude=left_out).encode()).hexdigest()[:12]
