"""Records, revision by revision, and the outbox of those still to be published."""

import hashlib
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Engine, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from ledger import business_keys, cases
from ledger.changes import UNNUMBERED
from ledger.database import stamp
from ledger.lookalikes import UNPLACED, placing_of
from ledger.queue import listing_of
from ledger.tables import heads, outbox, revisions
from records.cases import Member
from records.record import Record

State = Literal["present", "retracted"]
BATCH = 200


class Stored(NamedTuple):
    record: Record
    state: State


class Head(NamedTuple):
    revision: int = 0
    ticket: int = 0  # rises with every commit, also with one that changes nothing
    fingerprint: str = ""  # empty for an erased record too


class Claims(NamedTuple):
    """The business keys that a record holds, and those of them by which its `duplicate_of` was found."""

    held: Collection[str] = ()
    checked: Collection[str] = ()


@dataclass(frozen=True)
class Revisions:
    engine: Engine

    def head(self, key: str) -> Head:
        with self.engine.connect() as connection:
            row = connection.execute(
                select(heads.c.revision, heads.c.ticket, heads.c.fingerprint).where(heads.c.key == key)
            ).first()
        return Head(*row) if row else Head()

    def commit(
        self, seen: Head, record: Record, state: State, member: Member | None = None, claims: Claims | None = None
    ) -> Record | None:
        """Compare and set. None where another writer came first; `seen` must be read before the record's inputs.

        `member` is what the document says to its case, if it is in one.
        """
        key, fingerprint = record.key, _fingerprint(record, state)
        changed = fingerprint != seen.fingerprint
        record = record.model_copy(update={"revision": seen.revision + changed})
        row: dict[str, Any] = {"ticket": seen.ticket + 1, "version": record.template.version}
        if changed:
            row |= {"revision": record.revision, "fingerprint": fingerprint, "state": state, "status": record.status}
            row |= {"audit": record.audit, "updated_at": stamp(), "change": UNNUMBERED, **listing_of(record)}
        if (state, record.status) == ("present", "validated") or not seen.ticket:
            row["was_validated"] = (state, record.status) == ("present", "validated")
        if not seen.fingerprint:
            row |= {"created_at": stamp(), "first_status": record.status}
        try:
            with self.engine.begin() as connection:
                row |= placing_of(connection, record)
                if not seen.ticket:
                    connection.execute(insert(heads).values(key=key, template=record.template.name, **UNPLACED | row))
                elif not connection.execute(
                    update(heads).where(heads.c.key == key, heads.c.ticket == seen.ticket).values(row)
                ).rowcount:
                    return None
                if changed:
                    content = {"state": state, "at": stamp(), "record": record.model_dump_json()}
                    connection.execute(insert(revisions).values(key=key, revision=record.revision, **content))
                    connection.execute(insert(outbox).values(key=key, revision=record.revision))
                if seen.ticket or record.document.case:
                    cases.leave(connection, key)
                if member:
                    cases.join(connection, record, member)
                if claims and claims.held:
                    business_keys.claim(connection, key, *claims, record.duplicate_of)
                elif seen.ticket:
                    business_keys.claim(connection, key)
        except (IntegrityError, business_keys.Overtaken):
            return None
        return record

    def get(self, key: str, revision: int | None = None) -> Stored | None:
        query = select(revisions.c.record, revisions.c.state).where(revisions.c.key == key)
        query = (
            query.order_by(revisions.c.revision.desc()).limit(1)
            if revision is None
            else query.where(revisions.c.revision == revision)
        )
        with self.engine.connect() as connection:
            row = connection.execute(query).first()
        return Stored(Record.model_validate_json(row.record), row.state) if row else None

    def written(self, key: str, revision: int) -> datetime | None:
        query = select(revisions.c.at).where(revisions.c.key == key, revisions.c.revision == revision)
        with self.engine.connect() as connection:
            return next(map(datetime.fromisoformat, connection.scalars(query).all()), None)

    def history(self, key: str, since: int = 1) -> list[Stored]:
        query = (
            select(revisions)
            .where(revisions.c.key == key, revisions.c.revision >= since)
            .order_by(revisions.c.revision)
        )
        with self.engine.connect() as connection:
            return [Stored(Record.model_validate_json(row.record), row.state) for row in connection.execute(query)]

    def changes(self, key: str) -> list[dict[str, Any]]:
        """Each revision, with the values that it changed."""
        rows, before = [], dict[str, Any]()
        for record, state in self.history(key):
            changed = {name: value for name, value in record.values.items() if before.get(name) != value}
            rows.append(
                {
                    "revision": record.revision,
                    "state": state,
                    "status": record.status,
                    "version": record.template.version,
                    "changed": changed,
                }
            )
            before = record.values
        return rows

    def version_of(self, key: str) -> int | None:
        """The one that read it last, which a revision shows only if something changed."""
        with self.engine.connect() as connection:
            return next(iter(connection.scalars(select(heads.c.version).where(heads.c.key == key))), None)

    def keys(self, template: str, version: int | None = None, retracted_too: bool = False) -> list[str]:
        query = select(heads.c.key).where(heads.c.template == template).order_by(heads.c.key)
        query = query if retracted_too else _present(query, None, None)
        with self.engine.connect() as connection:
            return list(connection.scalars(query if version is None else query.where(heads.c.version == version)))

    def current(self, template: str | None = None, status: str | None = None, since: str = "") -> Iterator[Record]:
        """In batches, so that no query stays open while the caller works."""
        joined = revisions.join(heads, (heads.c.key == revisions.c.key) & (heads.c.revision == revisions.c.revision))
        query = _present(select(heads.c.key, revisions.c.record).select_from(joined), template, status)
        after = ""
        while True:
            with self.engine.connect() as connection:
                batch = query.where(heads.c.key > after, heads.c.updated_at >= since).order_by(heads.c.key).limit(BATCH)
                rows = connection.execute(batch).all()
            yield from (Record.model_validate_json(row.record) for row in rows)
            if len(rows) < BATCH:
                return
            after = rows[-1].key

    def counts(self) -> dict[tuple[str, str], int]:
        query = _present(select(heads.c.template, heads.c.status, func.count()), None, None)
        with self.engine.connect() as connection:
            return {
                (template, status): n
                for template, status, n in connection.execute(query.group_by(heads.c.template, heads.c.status))
            }


def _fingerprint(record: Record, state: State) -> str:
    """Moving to another case is a change too, and so is a case's gaining or losing a document."""
    company = json.dumps([record.document.case, record.document.documents])
    ending = f":{hashlib.sha256(company.encode()).hexdigest()[:16]}" if record.document.case else ""
    return f"{state}:{record.fingerprint()}{ending}"


def _present(query: Any, template: str | None, status: str | None) -> Any:
    query = query.where(heads.c.state == "present")
    query = query.where(heads.c.template == template) if template else query
    if status == "audit":
        return query.where(heads.c.audit)
    return query.where(heads.c.status == status) if status else query
