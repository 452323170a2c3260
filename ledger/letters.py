"""Dead letters, and how often each message in hand has been begun."""

from dataclasses import dataclass

from sqlalchemy import Engine, delete, func, select, update

from ledger.database import insert_once, stamp, upsert
from ledger.tables import dead_letters, tries


@dataclass(frozen=True)
class Letters:
    engine: Engine

    def add(self, identifier: str, key: str, sha256: str, letter: str) -> None:
        insert_once(
            self.engine, dead_letters, id=identifier, at=stamp(), key=key, sha256=sha256, retried=False, letter=letter
        )

    def get(self, identifier: str) -> str | None:
        with self.engine.connect() as connection:
            return next(
                iter(connection.scalars(select(dead_letters.c.letter).where(dead_letters.c.id == identifier))), None
            )

    def waiting(self, limit: int | None = None) -> dict[str, str]:
        """Those that have not been retried, by id, the newest first."""
        query = select(dead_letters).where(~dead_letters.c.retried).order_by(dead_letters.c.at.desc()).limit(limit)
        with self.engine.connect() as connection:
            return {row.id: row.letter for row in connection.execute(query)}

    def count(self) -> int:
        with self.engine.connect() as connection:
            return connection.scalar(select(func.count()).where(~dead_letters.c.retried)) or 0

    def mark_retried(self, identifier: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(dead_letters).where(dead_letters.c.id == identifier).values(retried=True))

    def settle(self, key: str, stage: str) -> None:
        """A record's letters from this stage no longer wait, since a later attempt has taken their place."""
        waits = (dead_letters.c.key == key) & dead_letters.c.id.startswith(f"{stage}-") & ~dead_letters.c.retried
        with self.engine.begin() as connection:
            connection.execute(update(dead_letters).where(waits).values(retried=True))

    def begin(self, message: str) -> int:
        """Returns how many workers have begun it without coming back."""
        counting = upsert(self.engine, tries).values(message=message, count=1)
        counting = counting.on_conflict_do_update(index_elements=["message"], set_={"count": tries.c.count + 1})
        with self.engine.begin() as connection:
            return int(connection.execute(counting.returning(tries.c.count)).scalar_one()) - 1

    def end(self, message: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(delete(tries).where(tries.c.message == message))
