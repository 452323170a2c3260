"""Replays and their progress, so that one can be cancelled and resumed."""

import uuid
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Engine, delete, func, insert, select, update

from ledger.database import stamp
from ledger.tables import replay_items, replays

Outcome = Literal["pending", "changed", "unchanged", "failed"]


class Replay(BaseModel):
    id: str
    template: str
    at: str
    reparse: bool
    cancelled: bool
    pending: int = 0
    changed: int = 0
    unchanged: int = 0
    failed: int = 0

    @property
    def total(self) -> int:
        return self.pending + self.changed + self.unchanged + self.failed


@dataclass(frozen=True)
class Replays:
    engine: Engine

    def start(self, template: str, reparse: bool, revisions: dict[str, int], prefix: str = "") -> str:
        identifier = prefix + uuid.uuid4().hex[:8]
        with self.engine.begin() as connection:
            connection.execute(
                insert(replays).values(id=identifier, template=template, at=stamp(), reparse=reparse, cancelled=False)
            )
            if items := [
                {"replay_id": identifier, "key": key, "revision": n, "outcome": "pending"}
                for key, n in revisions.items()
            ]:
                connection.execute(insert(replay_items), items)
        return identifier

    def get(self, identifier: str, counted: bool = True) -> Replay | None:
        counts = select(replay_items.c.outcome, func.count()).where(replay_items.c.replay_id == identifier)
        with self.engine.connect() as connection:
            row = connection.execute(select(replays).where(replays.c.id == identifier)).first()
            outcomes = (
                {row[0]: row[1] for row in connection.execute(counts.group_by(replay_items.c.outcome))}
                if counted
                else {}
            )
        return Replay(**row._asdict(), **outcomes) if row else None

    def unfinished(self) -> list[Replay]:
        with self.engine.connect() as connection:
            waiting = sorted(
                connection.scalars(
                    select(replay_items.c.replay_id).where(replay_items.c.outcome == "pending").distinct()
                )
            )
        return [replay for identifier in waiting if (replay := self.get(identifier))]

    def latest(self, template: str) -> Replay | None:
        query = select(replays.c.id).where(replays.c.template == template).order_by(replays.c.at.desc())
        with self.engine.connect() as connection:
            identifier = connection.scalar(query.limit(1))
        return self.get(identifier) if identifier else None

    def pending(self, identifier: str, key: str | None = None) -> dict[str, int]:
        """Each record still to do, with the revision that it had when the replay began."""
        query = select(replay_items).where(replay_items.c.replay_id == identifier, replay_items.c.outcome == "pending")
        with self.engine.connect() as connection:
            return {
                row.key: row.revision
                for row in connection.execute(query.where(replay_items.c.key == key) if key else query)
            }

    def left_by(self, template: str, prefix: str) -> dict[str, list[str]]:
        """Return the keys still to do, by replay, of those whose id has a prefix and that nobody has cancelled."""
        joined = replays.join(replay_items, replays.c.id == replay_items.c.replay_id)
        query = select(replays.c.id, replay_items.c.key).select_from(joined).where(replay_items.c.outcome == "pending")
        query = query.where(replays.c.template == template, replays.c.id.startswith(prefix), ~replays.c.cancelled)
        left: dict[str, list[str]] = {}
        with self.engine.connect() as connection:
            for identifier, key in connection.execute(query):
                left.setdefault(identifier, []).append(key)
        return left

    def drop_pending(self, identifiers: Collection[str]) -> None:
        """End some replays where they stand."""
        pending = (replay_items.c.replay_id.in_(identifiers), replay_items.c.outcome == "pending")
        with self.engine.begin() as connection:
            connection.execute(delete(replay_items).where(*pending))

    def finish(self, identifier: str, key: str, outcome: Outcome) -> None:
        with self.engine.begin() as connection:
            connection.execute(
                update(replay_items)
                .where(replay_items.c.replay_id == identifier, replay_items.c.key == key)
                .values(outcome=outcome)
            )

    def set_cancelled(self, identifier: str, cancelled: bool) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(replays).where(replays.c.id == identifier).values(cancelled=cancelled))
