"""Which templates are archived. It is kept among their events, but never announced, since no version changes by it."""

from dataclasses import dataclass

from sqlalchemy import Engine, insert, select

from ledger.database import stamp
from ledger.tables import template_events

ARCHIVED, UNARCHIVED = "archived", "unarchived"


@dataclass(frozen=True)
class Archive:
    engine: Engine

    def mark(self, template: str, live: int, archived: bool) -> None:
        row = {"template": template, "number": live, "kind": ARCHIVED if archived else UNARCHIVED}
        with self.engine.begin() as connection:
            connection.execute(insert(template_events).values(at=stamp(), announced=True, **row))

    def names(self) -> set[str]:
        events = template_events.c
        query = select(events.template, events.kind).where(events.kind.in_([ARCHIVED, UNARCHIVED])).order_by(events.id)
        with self.engine.connect() as connection:
            latest = {row.template: row.kind for row in connection.execute(query)}
        return {template for template, kind in latest.items() if kind == ARCHIVED}
