"""Submissions, their parses and what was extracted from them."""

from dataclasses import dataclass
from itertools import count
from typing import cast

from sqlalchemy import Engine, insert, select

from ledger.database import REUSED, insert_once, stamp, upsert
from ledger.tables import extractions, parses, submissions
from records.record import Failure
from records.submission import Submission


@dataclass(frozen=True)
class Extracted:
    version: int
    epoch: int  # which adoption was the latest when the version was pinned
    blob: str | None
    failure: Failure | None


@dataclass(frozen=True)
class Intake:
    engine: Engine

    def add(self, one: Submission) -> Submission:
        """Stores it unless it is a repeat, and returns it as it is known from now on.

        Where its `event_id` has been used for other content, a number is added that sorts after the earlier uses.
        """
        while True:
            row = {"key": one.key, "event_id": one.event_id, "template": one.template, "case_id": one.case}
            row |= {"sha256": one.sha256, "submitted_at": stamp(one.submitted_at), "content": one.model_dump_json()}
            if insert_once(self.engine, submissions, **row):
                return one
            given = one.event_id.partition(REUSED)[0]
            uses = [other for other in self.under(one.key) if other.event_id.partition(REUSED)[0] == given]
            if repeated := next(filter(one.repeats, uses), None):
                return one.model_copy(update={"event_id": repeated.event_id})
            taken = {other.event_id for other in uses}
            numbered = (f"{given}{REUSED}{number:06}" for number in count(len(uses)))
            one = one.model_copy(update={"event_id": next(name for name in numbered if name not in taken)})

    def under(self, key: str) -> list[Submission]:
        """The current one comes last."""
        query = select(submissions.c.submitted_at, submissions.c.content).where(submissions.c.key == key)
        with self.engine.connect() as connection:
            found = [(at, Submission.model_validate_json(content)) for at, content in connection.execute(query)]
        found.sort(key=lambda pair: (pair[0], pair[1].submitted_at, pair[1].offset or 0, pair[1].event_id))
        return [one for _, one in found]

    def with_content(self, sha256: str) -> list[Submission]:
        with self.engine.connect() as connection:
            rows = connection.scalars(select(submissions.c.content).where(submissions.c.sha256 == sha256))
            return list(map(Submission.model_validate_json, rows))

    def current(self, key: str) -> Submission | None:
        return next(reversed(self.under(key)), None)

    def template_chosen_for(self, one: Submission) -> str | None:
        same = (submissions.c.event_id == one.event_id) & (submissions.c.sha256 == one.sha256)
        with self.engine.connect() as connection:
            return cast(str | None, connection.scalar(select(submissions.c.template).where(same)))

    def parse_of(self, sha256: str, reader: str | None = None) -> str | None:
        """By this reader, or else by the newest that has read it."""
        query = select(parses.c.blob).where(parses.c.sha256 == sha256).order_by(parses.c.reader.desc())
        with self.engine.connect() as connection:
            return cast(str | None, connection.scalar(query.where(parses.c.reader == reader) if reader else query))

    def add_parse(self, sha256: str, reader: str, blob: str) -> None:
        statement = upsert(self.engine, parses).values(sha256=sha256, reader=reader, blob=blob)
        with self.engine.begin() as connection:
            connection.execute(
                statement.on_conflict_do_update(index_elements=["sha256", "reader"], set_={"blob": blob})
            )

    def add_extraction(self, one: Submission, extracted: Extracted) -> None:
        if self.extraction_of(one) != extracted:
            failure = extracted.failure.model_dump_json() if extracted.failure else None
            row = {"version": extracted.version, "epoch": extracted.epoch, "blob": extracted.blob, "failure": failure}
            with self.engine.begin() as connection:
                connection.execute(insert(extractions).values(key=one.key, event_id=one.event_id, **row))

    def extraction_of(self, one: Submission) -> Extracted | None:
        """The one under the latest adoption, so that a slow event cannot undo a replay."""
        query = select(extractions).where(extractions.c.key == one.key, extractions.c.event_id == one.event_id)
        with self.engine.connect() as connection:
            row = connection.execute(query.order_by(extractions.c.epoch.desc(), extractions.c.id.desc())).first()
        return (
            Extracted(row.version, row.epoch, row.blob, row.failure and Failure.model_validate_json(row.failure))
            if row
            else None
        )
