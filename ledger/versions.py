"""Template versions, which never change, and what has happened to each."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from ledger.database import stamp
from ledger.tables import template_events, versions

Happening = Literal["proposed", "qualified", "refused", "adopted", "rolled-back"]
_GOES_LIVE = ("adopted", "rolled-back")


class VersionRow(NamedTuple):
    template: str
    number: int
    source_digest: str  # of the file that it came from
    parent: int | None
    blob: str
    report: str | None


class TemplateEvent(NamedTuple):
    id: int
    template: str
    number: int  # after a rollback, the version that is live again
    kind: Happening
    at: str


@dataclass(frozen=True)
class Versions:
    engine: Engine

    def add(self, row: VersionRow, happenings: list[Happening]) -> int | None:
        """Stores it under `row.number`, or under the next free number if that is 0. None if the number is taken."""
        while True:
            try:
                with self.engine.begin() as connection:
                    highest = connection.scalar(
                        select(func.max(versions.c.number)).where(versions.c.template == row.template)
                    )
                    number = row.number or (highest or 0) + 1
                    connection.execute(insert(versions).values(row._replace(number=number)._asdict()))
                    for kind in happenings:
                        _note(connection, row.template, number, kind)
                return number
            except IntegrityError:
                if row.number:
                    return None

    def note(self, template: str, number: int, kind: Happening) -> None:
        with self.engine.begin() as connection:
            _note(connection, template, number, kind)

    def get(self, template: str, number: int) -> VersionRow | None:
        with self.engine.connect() as connection:
            row = connection.execute(
                select(versions).where(versions.c.template == template, versions.c.number == number)
            ).first()
        return VersionRow(*row) if row else None

    def all_of(self, template: str) -> list[VersionRow]:
        with self.engine.connect() as connection:
            return [
                VersionRow(*row)
                for row in connection.execute(
                    select(versions).where(versions.c.template == template).order_by(versions.c.number)
                )
            ]

    def last_proposal(self, template: str) -> int | None:
        """Return the number of the newest version that has a report."""
        query = select(versions.c.number).where(versions.c.template == template, versions.c.report.is_not(None))
        with self.engine.connect() as connection:
            return next(iter(connection.scalars(query.order_by(versions.c.number.desc()).limit(1))), None)

    def names(self) -> list[str]:
        with self.engine.connect() as connection:
            return sorted(connection.scalars(select(versions.c.template).distinct()))

    def events(self, template: str) -> list[TemplateEvent]:
        return self._events(template_events.c.template == template)

    def adoptions(self, template: str) -> list[TemplateEvent]:
        """The last one is live."""
        return self._events((template_events.c.template == template) & template_events.c.kind.in_(_GOES_LIVE))

    def unannounced(self) -> list[TemplateEvent]:
        return self._events(~template_events.c.announced)

    def mark_announced(self, event: TemplateEvent) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(template_events).where(template_events.c.id == event.id).values(announced=True))

    def _events(self, condition: ColumnElement[bool]) -> list[TemplateEvent]:
        query = select(template_events).where(condition).order_by(template_events.c.id)
        with self.engine.connect() as connection:
            return [TemplateEvent(*row[:5]) for row in connection.execute(query)]


def _note(connection: Connection, template: str, number: int, kind: Happening) -> None:
    connection.execute(
        insert(template_events).values(template=template, number=number, kind=kind, at=stamp(), announced=False)
    )
