"""The feed of changed records, which exports and webhooks follow with a cursor.

A commit only marks its record as changed. Readers give out the numbers, under a lock, so that a slow transaction can
never land behind a cursor.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Engine, exists, select, tuple_, update

from ledger.database import upsert
from ledger.tables import counters, heads

UNNUMBERED = 0
BATCH = 500  # rows in one transaction, so that workers never wait long
_LATEST = "changes"


class Change(NamedTuple):
    key: str
    change: int
    revision: int
    state: str
    status: str
    was_validated: bool


@dataclass(frozen=True)
class Changes:
    engine: Engine

    def latest(self) -> int:
        """Number all that has been committed, and return the cursor that lies after it."""
        is_new = heads.c.change == UNNUMBERED
        while True:
            with self.engine.begin() as connection:
                if not connection.scalar(select(exists().where(is_new))):
                    return connection.scalar(select(counters.c.value).where(counters.c.name == _LATEST)) or 0
                number, batch = add_to(connection, _LATEST, 1), select(heads.c.key).where(is_new).limit(BATCH)
                keys = list(connection.scalars(batch))
                connection.execute(update(heads).where(heads.c.key.in_(keys)).values(change=number))
            if len(keys) < BATCH:
                return number

    def between(self, after: int, until: int, template: str | None = None) -> Iterator[Change]:
        """Yield each record whose last change lies there. One that changes meanwhile comes after `until` instead."""
        place = tuple_(heads.c.change, heads.c.key)
        query = select(*(heads.c[name] for name in Change._fields)).order_by(*place.clauses).limit(BATCH)
        query = query.where(heads.c.change > after, heads.c.change <= until)
        batch = query = query.where(heads.c.template == template) if template else query
        while True:
            with self.engine.connect() as connection:
                rows = [Change(*row) for row in connection.execute(batch)]
            yield from rows
            if len(rows) < BATCH:
                return
            batch = query.where(place > tuple_(rows[-1].change, rows[-1].key))


def add_to(connection: Connection, counter: str, amount: int) -> int:
    """Return the counter's new value. It stays locked until the transaction ends."""
    statement = upsert(connection, counters).values(name=counter, value=amount)
    statement = statement.on_conflict_do_update(index_elements=["name"], set_={"value": counters.c.value + amount})
    return int(connection.execute(statement.returning(counters.c.value)).scalar_one())
