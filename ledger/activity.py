"""The progress of the submissions that someone is watching, and the uploads that an embedded workbench has yet to run."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import Engine, delete, func, insert, select

from ledger.database import insert_once, stamp
from ledger.tables import activity, uploads
from records.submission import Submission

KEPT_FOR = timedelta(days=1)


class Step(BaseModel):
    id: int
    at: str
    upload: str
    key: str
    name: str
    stage: str
    detail: str


@dataclass(frozen=True)
class Activity:
    engine: Engine

    def note(self, submission: Submission, stage: str, detail: str = "") -> None:
        if submission.watched:
            about = {
                "upload": submission.event_id,
                "sha256": submission.sha256,
                "key": submission.key,
                "name": submission.document.title.replace("\0", ""),
            }
            with self.engine.begin() as connection:
                connection.execute(insert(activity), {"at": stamp(), "stage": stage, "detail": detail, **about})

    def after(self, step: int) -> list[Step]:
        with self.engine.connect() as connection:
            rows = connection.execute(select(activity).where(activity.c.id > step).order_by(activity.c.id).limit(500))
            return [Step(**row._asdict()) for row in rows]

    def latest(self) -> int:
        with self.engine.begin() as connection:
            newest = connection.scalar(select(func.max(activity.c.id))) or 0
            connection.execute(
                delete(activity).where(activity.c.at < stamp(datetime.now(UTC) - KEPT_FOR), activity.c.id < newest)
            )
        return newest

    def enqueue(self, one: Submission) -> None:
        insert_once(self.engine, uploads, event_id=one.event_id, sha256=one.sha256, content=one.model_dump_json())

    def dequeue(self, one: Submission) -> None:
        with self.engine.begin() as connection:
            connection.execute(delete(uploads).where(uploads.c.event_id == one.event_id))

    def queued(self) -> list[Submission]:
        with self.engine.connect() as connection:
            return list(map(Submission.model_validate_json, connection.scalars(select(uploads.c.content))))
