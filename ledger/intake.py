"""Submissions, their parses and what was extracted from them."""

from dataclasses import dataclass
from typing import cast

from sqlalchemy import Engine, insert, select

from ledger.database import insert_once, stamp, upsert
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

    def add(self, one: Submission) -> None:
        row = {
            "key": one.key,
            "event_id": one.event_id,
            "template": one.template,
            "case_id": one.case,
            "sha256": one.sha256,
        }
        insert_once(
            self.engine,
            submissions,
            submitted_at=stamp(one.submitted_at),
            content=one.model_dump_json(),
            **row,
        )

    def under(self, key: str) -> list[Submission]:
        """The current one comes last."""
        with self.engine.connect() as connection:
            rows = connection.scalars(select(submissions.c.content).where(submissions.c.key == key))
            return sorted(map(Submission.model_validate_json, rows), key=lambda one: (one.submitted_at, one.event_id))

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

    def in_case(self, template: str, case: str) -> list[Submission]:
        query = (
            select(submissions.c.key)
            .where(submissions.c.template == template, submissions.c.case_id == case)
            .distinct()
        )
        with self.engine.connect() as connection:
            keys = sorted(connection.scalars(query))
        return [one for key in keys if (one := self.current(key)) and one.case == case]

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
