"""Corrections that came before the revision that they are about, and wait for it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Engine, Exists, delete, exists, func, select

from ledger.database import insert_once, stamp
from ledger.tables import early_corrections, heads
from records.corrections import Correction

BATCH = 100


@dataclass(frozen=True)
class EarlyCorrections:
    engine: Engine

    def must_wait(self, correction: Correction) -> bool:
        """Also behind another that waits on the same record, which it may withdraw or overrule."""
        arrived = _has_arrived(correction.key, correction.revision or 1)
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(~arrived | exists().where(early_corrections.c.key == correction.key))))

    def hold(self, place: str, correction: Correction, message: str, until: datetime) -> None:
        """`place` names the message, and sorts in the order in which it came."""
        about = {"key": correction.key, "revision": correction.revision or 1}
        insert_once(self.engine, early_corrections, place=place, until=stamp(until), message=message, **about)

    def due(self) -> dict[str, str]:
        """The messages whose revision has come or whose time is up, by place, the oldest first."""
        rows = early_corrections.c
        query = select(rows.place, rows.message).where((rows.until < stamp()) | _has_arrived(rows.key, rows.revision))
        with self.engine.connect() as connection:
            return {row.place: row.message for row in connection.execute(query.order_by(rows.place).limit(BATCH))}

    def release(self, place: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(delete(early_corrections).where(early_corrections.c.place == place))

    def count(self) -> int:
        with self.engine.connect() as connection:
            return connection.scalar(select(func.count()).select_from(early_corrections)) or 0


def _has_arrived(key: object, revision: object) -> Exists:
    return exists().where(heads.c.key == key, heads.c.revision >= revision, heads.c.state != "erased")
