"""What the ledger still needs, and taking out what it does not."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Engine, Table, delete, exists, func, select, tuple_, union

from ledger import tables as t

BATCH = 500  # rows in one transaction, so that workers never wait long


@dataclass(frozen=True)
class Retention:
    """With `dry_run`, each `drop_…` only counts."""

    engine: Engine
    dry_run: bool

    def needed(self, blobs: Collection[str]) -> set[str]:
        """Those that are a parse, or a submission's latest extraction."""
        parsed = select(t.parses.c.blob).where(t.parses.c.blob.in_(blobs))
        extracted = select(t.extractions.c.blob).where(t.extractions.c.blob.in_(blobs), ~_is_superseded())
        with self.engine.connect() as connection:
            return set(connection.scalars(union(parsed, extracted)))

    def is_at_rest(self, sha256: str) -> bool:
        """Whether every submission of these bytes has been extracted, and no replay or dead letter waits on one."""
        ours, submissions = t.submissions.c.sha256 == sha256, t.submissions.c
        extracted = exists().where(
            t.extractions.c.key == submissions.key, t.extractions.c.event_id == submissions.event_id
        )
        replaying = exists().where(t.replay_items.c.key == submissions.key, t.replay_items.c.outcome == "pending")
        buried = exists().where(t.dead_letters.c.sha256 == sha256, ~t.dead_letters.c.retried)
        with self.engine.connect() as connection:
            return bool(
                connection.scalar(
                    select(exists().where(ours) & ~exists().where(ours, ~extracted | replaying) & ~buried)
                )
            )

    def keeps_revision(self, key: str, revision: int, before: str | None) -> bool:
        found = [t.revisions.c.key == key, t.revisions.c.revision == revision, *([~_is_old(before)] if before else [])]
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(exists().where(*found))))

    def drop_extractions(self, blob: str) -> None:
        self._drop(t.extractions, (t.extractions.c.blob == blob) & _is_superseded())

    def drop_revisions(self, before: str) -> int:
        return self._drop(t.revisions, _is_old(before))

    def drop_model_replies(self, before: str) -> int:
        return self._drop(t.model_replies, t.model_replies.c.at < before)

    def drop_replays(self, before: str) -> int:
        """Those that were begun before then, and are finished."""
        items = t.replay_items.alias()
        is_done = (t.replays.c.at < before) & ~exists().where(
            items.c.replay_id == t.replays.c.id, items.c.outcome == "pending"
        )
        self._drop(t.replay_items, t.replay_items.c.replay_id.in_(select(t.replays.c.id).where(is_done)))
        return self._drop(t.replays, is_done)

    def _drop(self, table: Table, which: ColumnElement[bool]) -> int:
        if self.dry_run:
            with self.engine.connect() as connection:
                return connection.scalar(select(func.count()).select_from(table).where(which)) or 0
        identity, total = tuple_(*table.primary_key), 0
        query = after = select(*table.primary_key).where(which).order_by(*table.primary_key).limit(BATCH)
        while True:
            with self.engine.begin() as connection:
                if not (rows := [tuple(row) for row in connection.execute(after)]):
                    return total
                total += connection.execute(delete(table).where(identity.in_(rows))).rowcount
            after = query.where(identity > tuple_(*rows[-1]))


def _is_superseded() -> ColumnElement[bool]:
    ours, other = t.extractions.c, t.extractions.alias().c
    is_later = tuple_(other.epoch, other.id) > tuple_(ours.epoch, ours.id)
    return exists().where(other.key == ours.key, other.event_id == ours.event_id, is_later)


def _is_old(before: str) -> ColumnElement[bool]:
    """Replaced before then. A corrected record keeps its history, which audits read and later corrections name."""
    ours, later = t.revisions.c, t.revisions.alias().c
    is_old: ColumnElement[bool] = exists().where(
        later.key == ours.key, later.revision > ours.revision, later.at < before
    )
    for table in (t.corrections, t.early_corrections):
        is_old &= ~exists().where(table.c.key == ours.key)
    return is_old & ~exists().where(t.dead_letters.c.key == ours.key, ~t.dead_letters.c.retried)
