"""What `watch` has taken from its sources. A mark is a hash, so that nothing here needs erasing."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Engine, select

from ledger.database import insert_once, stamp, upsert
from ledger.tables import taken

Outcome = Literal["stored", "refused"]
BATCH = 500


@dataclass(frozen=True)
class Taken:
    engine: Engine

    def begin(self, mark: str) -> datetime:
        """Return when it was first begun, so that a second attempt makes the same submission."""
        insert_once(self.engine, taken, mark=mark, at=stamp(), state="begun")
        with self.engine.connect() as connection:
            return datetime.fromisoformat(
                connection.execute(select(taken.c.at).where(taken.c.mark == mark)).scalar_one()
            )

    def finish(self, marks: Collection[str], outcome: Outcome) -> None:
        statement = upsert(self.engine, taken).on_conflict_do_update(index_elements=["mark"], set_={"state": outcome})
        with self.engine.begin() as connection:
            for mark in sorted(marks):
                connection.execute(statement, {"mark": mark, "at": stamp(), "state": outcome})

    def finished(self, marks: list[str]) -> dict[str, Outcome]:
        query = select(taken.c.mark, taken.c.state).where(taken.c.state != "begun")
        with self.engine.connect() as connection:
            batches = (query.where(taken.c.mark.in_(marks[n : n + BATCH])) for n in range(0, len(marks), BATCH))
            return {row.mark: row.state for batch in batches for row in connection.execute(batch)}
