"""Revisions that wait to be published. A publisher claims some, and they come free again if it dies."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Engine, delete, func, select, update

from ledger.database import stamp
from ledger.tables import heads, outbox, revisions

CLAIM = timedelta(seconds=20)
BATCH = 100


@dataclass
class Waiting:
    rows: list[int]
    oldest: int  # revision
    erases: bool


@dataclass(frozen=True)
class Outbox:
    engine: Engine

    def claim(self, publisher: str) -> dict[str, Waiting]:
        free = (outbox.c.claimed_until < stamp()) | (outbox.c.claimed_by == publisher)
        oldest = select(outbox.c.id).where(free).order_by(outbox.c.id).limit(BATCH).with_for_update(skip_locked=True)
        claim = (
            update(outbox)
            .where(outbox.c.id.in_(oldest))
            .values(claimed_by=publisher, claimed_until=stamp(datetime.now(UTC) + CLAIM))
        )
        with self.engine.begin() as connection:
            rows = connection.execute(claim.returning(outbox)).all()
        found: dict[str, Waiting] = {}
        for row in rows:
            waiting = found.setdefault(row.key, Waiting([], row.revision, False))
            waiting.rows.append(row.id)
            waiting.oldest, waiting.erases = min(waiting.oldest, row.revision), waiting.erases or row.erases
        return found

    def mark_sent(self, publisher: str, rows: list[int]) -> None:
        """Only its own rows: a slower publisher's stay, so that the head is sent again if that one dies."""
        with self.engine.begin() as connection:
            connection.execute(delete(outbox).where(outbox.c.id.in_(rows), outbox.c.claimed_by == publisher))

    def erased(self) -> dict[str, int]:
        """The records whose tombstones are yet to be sent, each with its first revision that has not been erased."""
        first = select(func.min(revisions.c.revision)).where(revisions.c.key == heads.c.key).scalar_subquery()
        waiting = heads.c.key.in_(select(outbox.c.key).where(outbox.c.erases))
        query = select(heads.c.key, func.coalesce(first, heads.c.revision + 1)).where(waiting)
        with self.engine.connect() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def size(self) -> int:
        with self.engine.connect() as connection:
            return connection.scalar(select(func.count()).select_from(outbox)) or 0
