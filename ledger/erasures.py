"""Erasure: the one thing that takes rows out of the ledger. What stays is a hash or a key, and the time."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, text, update

from ledger import business_keys, cases, webhooks
from ledger import tables as t
from ledger.changes import UNNUMBERED
from ledger.database import stamp, upsert
from ledger.lookalikes import UNPLACED
from records.submission import Submission


@dataclass(frozen=True)
class Erasures:
    engine: Engine

    def begin(self, subjects: Collection[str], until: datetime) -> None:
        """From now on, whatever was submitted under these hashes and keys until that time is refused."""
        row = {"at": stamp(until), "finished_at": ""}
        with self.engine.begin() as connection:
            for subject in subjects:
                statement = upsert(self.engine, t.erasures).values(subject=subject, **row)
                connection.execute(statement.on_conflict_do_update(index_elements=["subject"], set_=row))
                connection.execute(delete(t.early_corrections).where(t.early_corrections.c.key == subject))

    def finish(self, subjects: Collection[str]) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(t.erasures).where(t.erasures.c.subject.in_(subjects)).values(finished_at=stamp()))
        if self.engine.dialect.name == "sqlite":  # its log holds the old pages until it is emptied
            with self.engine.connect() as connection:
                connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def unfinished(self) -> list[str]:
        with self.engine.connect() as connection:
            return list(connection.scalars(select(t.erasures.c.subject).where(t.erasures.c.finished_at == "")))

    def finished_after(self, moment: str) -> dict[str, str]:
        with self.engine.connect() as connection:
            return {
                row.subject: row.finished_at
                for row in connection.execute(select(t.erasures).where(t.erasures.c.finished_at > moment))
            }

    def covers(self, moment: datetime, *subjects: str) -> bool:
        """An erasure that reached a submission dated in the future still lets in what was really sent after it."""
        with self.engine.connect() as connection:
            rows = connection.execute(select(t.erasures).where(t.erasures.c.subject.in_(subjects))).all()
        at, now = stamp(moment), stamp()
        return any(at <= row.at and not (row.finished_at and row.finished_at < at <= now) for row in rows)

    def drop_submission(self, one: Submission) -> None:
        with self.engine.begin() as connection:
            for table in (t.submissions, t.extractions):
                connection.execute(delete(table).where(table.c.key == one.key, table.c.event_id == one.event_id))

    def drop_record(self, key: str) -> list[str]:
        """Its head stays, empty, so that a later revision still outranks those that consumers have seen.

        Returns the blobs to erase with it: its dead letters' payloads, and the hashes that its revisions had.
        """
        blank = {
            "state": "erased",
            "fingerprint": "",
            "name": "",
            "search": "",
            "preview": "[]",
            "audit": False,
            "updated_at": stamp(),
            "change": UNNUMBERED,
            **UNPLACED,
        }
        with self.engine.begin() as connection:
            connection.execute(update(t.heads).where(t.heads.c.key == key).values(ticket=t.heads.c.ticket + 1, **blank))
            records = connection.scalars(select(t.revisions.c.record).where(t.revisions.c.key == key))
            hashes = {json.loads(record)["document"]["sha256"] for record in records}
            said = select(t.corrections.c.event_id).where(t.corrections.c.key == key)
            connection.execute(delete(t.examples).where(t.examples.c.correction_id.in_(said)))
            for table in (t.revisions, t.corrections, t.model_attempts, t.replay_items, t.holds, t.activity):
                connection.execute(delete(table).where(table.c.key == key))
            cases.leave(connection, key)
            business_keys.claim(connection, key)
            webhooks.note_erasure(connection, key)
            connection.execute(insert(t.outbox).values(key=key, revision=0, erases=True))
            return [*_drop_letters(connection, t.dead_letters.c.key == key), *filter(None, hashes)]

    def drop_content(self, sha256: str) -> list[str]:
        """Returns the blobs of its dead letters."""
        with self.engine.begin() as connection:
            for table in (t.parses, t.model_replies, t.activity, t.uploads):
                connection.execute(delete(table).where(table.c.sha256 == sha256))
            return _drop_letters(connection, t.dead_letters.c.sha256 == sha256)

    def replace_version(self, template: str, number: int, blob: str, report: str | None) -> None:
        chosen = (t.versions.c.template == template) & (t.versions.c.number == number)
        with self.engine.begin() as connection:
            connection.execute(update(t.versions).where(chosen).values(blob=blob, report=report))


def _drop_letters(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    letters = connection.scalars(delete(t.dead_letters).where(which).returning(t.dead_letters.c.letter))
    return [json.loads(letter)["payload_ref"] for letter in letters]
