"""Every reply of a model, so that none is paid for twice, and every attempt that was made for a record."""

import hashlib
import uuid
from dataclasses import dataclass
from typing import cast

from sqlalchemy import Engine, func, select

from ledger.database import insert_once, stamp, upsert
from ledger.tables import model_attempts, model_replies
from records.observations import Attempt


@dataclass(frozen=True)
class ModelLog:
    engine: Engine

    def reply(self, request: str) -> str | None:
        with self.engine.connect() as connection:
            return cast(
                str | None, connection.scalar(select(model_replies.c.reply).where(model_replies.c.request == request))
            )

    def add_reply(self, request: str, reply: str, sha256: str, tokens: int) -> None:
        """It takes the place of a failure that an earlier release kept."""
        row = {"reply": reply, "sha256": sha256, "tokens": tokens, "at": stamp()}
        statement = upsert(self.engine, model_replies).values(request=request, **row)
        with self.engine.begin() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=["request"], set_=row))

    def add_spend(self, sha256: str, tokens: int) -> None:
        """A reply that failed is paid for too, but no request will find it."""
        self.add_reply(uuid.uuid4().hex, "", sha256, tokens)

    def spend(self, since: str = "") -> tuple[int, int]:
        """Calls and tokens."""
        query = select(func.count(), func.sum(model_replies.c.tokens)).where(model_replies.c.at >= since)
        with self.engine.connect() as connection:
            calls, tokens = connection.execute(query).one()
        return calls, tokens or 0

    def add_attempts(self, key: str, sha256: str, version: int, attempts: list[Attempt]) -> None:
        """A repeat of the same attempt adds nothing."""
        for attempt in attempts:
            content = attempt.model_dump_json()
            identity = hashlib.sha256(f"{key} {sha256} {version} {content}".encode()).hexdigest()
            insert_once(
                self.engine,
                model_attempts,
                id=identity,
                key=key,
                version=version,
                at=stamp(),
                attempt=content,
            )

    def attempts(self, key: str) -> list[Attempt]:
        query = select(model_attempts.c.attempt).where(model_attempts.c.key == key).order_by(model_attempts.c.at)
        with self.engine.connect() as connection:
            return [Attempt.model_validate_json(content) for content in connection.scalars(query)]
