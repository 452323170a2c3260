"""Every reply of a model, so that none is paid for twice, and every attempt that was made for a record."""

import hashlib
from dataclasses import dataclass
from typing import cast

from sqlalchemy import Engine, insert, select

from ledger.database import stamp
from ledger.intake import insert_once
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

    def add_reply(self, request: str, reply: str) -> None:
        insert_once(self.engine, insert(model_replies).values(request=request, reply=reply))

    def add_attempts(self, key: str, sha256: str, version: int, attempts: list[Attempt]) -> None:
        """A repeat of the same attempt adds nothing."""
        for attempt in attempts:
            content = attempt.model_dump_json()
            identity = hashlib.sha256(f"{key} {sha256} {version} {content}".encode()).hexdigest()
            insert_once(
                self.engine,
                insert(model_attempts).values(id=identity, key=key, version=version, at=stamp(), attempt=content),
            )

    def attempts(self, key: str) -> list[Attempt]:
        query = select(model_attempts.c.attempt).where(model_attempts.c.key == key).order_by(model_attempts.c.at)
        with self.engine.connect() as connection:
            return [Attempt.model_validate_json(content) for content in connection.scalars(query)]
