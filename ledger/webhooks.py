"""What the webhook's receiver has been told of each record, and when it is due to hear more."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Literal, NamedTuple

from sqlalchemy import Connection, Engine, case, func, select, update

from ledger.changes import BATCH, Changes
from ledger.database import insert_once, stamp, upsert
from ledger.tables import counters, heads, webhooks

Told = Literal["", "validated", "retracted", "erased"]
CLAIM = timedelta(seconds=45)  # longer than a request may take
_CURSOR = "webhooks"


class Due(NamedTuple):
    key: str
    told: Told  # `validated` from the first attempt on, since the receiver may have it without our knowing
    erased_revision: int  # the last one that an erasure removed, until the receiver has been told of it
    erased_at: str
    failures: int
    ticket: int  # rises whenever it falls due anew


@dataclass(frozen=True)
class Webhooks:
    engine: Engine

    def switch_on(self) -> None:
        """The first call sets the cursor, so that a new receiver is not sent the whole past."""
        if self._cursor() is None:
            insert_once(self.engine, counters, name=_CURSOR, value=Changes(self.engine).latest())

    def follow(self, from_start: bool = False) -> None:
        """Make each record due that has changed and is validated, or that the receiver has heard of."""
        feed, cursor = Changes(self.engine), self._cursor() or 0
        changes = feed.between(0 if from_start else cursor, latest := feed.latest())
        if latest <= cursor and not from_start:
            return
        while batch := list(islice(changes, BATCH)):
            with self.engine.begin() as connection:
                if not from_start and self._lock_cursor(connection) != cursor:
                    return  # another sender has been through them
                for change in sorted(batch):
                    if (change.state, change.status) == ("present", "validated"):
                        blank = dict.fromkeys(("told", "erased_at", "due", "claimed_until"), "")
                        row = {"key": change.key, "erased_revision": 0, "failures": 0, "ticket": 0, **blank}
                        connection.execute(upsert(connection, webhooks).on_conflict_do_nothing(), row)
                    _make_due(connection, change.key)
                if len(batch) < BATCH:  # in the same transaction, or another sender would make them due again
                    _advance(connection, latest)
        with self.engine.begin() as connection:
            _advance(connection, latest)

    def claim(self) -> Due | None:
        """Take the record that has been due for longest. It comes free again if the sender dies."""
        is_free = (webhooks.c.due > "") & (webhooks.c.due <= stamp()) & (webhooks.c.claimed_until < stamp())
        oldest = select(webhooks.c.key).where(is_free).order_by(webhooks.c.due).limit(1)
        with self.engine.begin() as connection:
            if connection.scalar(oldest) is None:  # so that an idle sender takes no write lock
                return None
            taking = update(webhooks).where(
                webhooks.c.key == oldest.with_for_update(skip_locked=True).scalar_subquery()
            )
            taking = taking.values(claimed_until=stamp(datetime.now(UTC) + CLAIM))
            row = connection.execute(taking.returning(*(webhooks.c[name] for name in Due._fields))).first()
        return Due(*row) if row else None

    def tell(self, key: str, told: Told) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(webhooks).where(webhooks.c.key == key).values(told=told))

    def release(self, due: Due, again_at: datetime | None = None, failed: bool = False) -> None:
        """End the claim. With no time it rests, unless the record has changed meanwhile."""
        row = {"due": stamp(again_at) if again_at else "", "failures": due.failures + 1 if failed else 0}
        is_same = webhooks.c.ticket == due.ticket
        changes = {name: case((is_same, value), else_=webhooks.c[name]) for name, value in row.items()}
        with self.engine.begin() as connection:
            connection.execute(update(webhooks).where(webhooks.c.key == due.key).values(claimed_until="", **changes))

    def erasure_told(self, due: Due) -> None:
        is_same = (webhooks.c.key == due.key) & (webhooks.c.erased_revision == due.erased_revision)
        with self.engine.begin() as connection:
            connection.execute(update(webhooks).where(is_same).values(erased_revision=0, told="erased"))

    def again(self, key: str) -> None:
        with self.engine.begin() as connection:
            _make_due(connection, key)

    def waiting(self, failed_only: bool = False) -> int:
        query = select(func.count()).where(webhooks.c.due > "", webhooks.c.failures >= int(failed_only))
        with self.engine.connect() as connection:
            return connection.scalar(query) or 0

    def _cursor(self) -> int | None:
        with self.engine.connect() as connection:
            return next(iter(connection.scalars(select(counters.c.value).where(counters.c.name == _CURSOR))), None)

    def _lock_cursor(self, connection: Connection) -> int | None:
        locking = update(counters).where(counters.c.name == _CURSOR).values(value=counters.c.value)
        return next(iter(connection.scalars(locking.returning(counters.c.value))), None)


def note_erasure(connection: Connection, key: str) -> None:
    """It is owed to the receiver even if the key has a new record by the time that it is sent."""
    last = select(heads.c.revision).where(heads.c.key == key).scalar_subquery()
    is_news = (webhooks.c.key == key) & (webhooks.c.erased_revision != last)
    connection.execute(update(webhooks).where(is_news).values(erased_revision=last, erased_at=stamp()))


def _make_due(connection: Connection, key: str) -> None:
    anew = {"due": stamp(), "failures": 0, "ticket": webhooks.c.ticket + 1}
    connection.execute(update(webhooks).where(webhooks.c.key == key).values(anew))


def _advance(connection: Connection, latest: int) -> None:
    connection.execute(
        update(counters).where(counters.c.name == _CURSOR, counters.c.value < latest).values(value=latest)
    )
