"""The records as a reviewer's list, who holds which, and how they have been coming in."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, cast

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Engine, Join, delete, func, or_, select

from ledger.database import stamp, upsert
from ledger.lookalikes import leaders
from ledger.tables import heads, holds
from records.record import Record

HOLD = timedelta(seconds=90)
LONGEST_SEARCH = 4_000  # characters of each record
SPARE = 20  # records looked at in one go for a free one
Order = Literal["worth", "newest", "oldest"]
Status = Literal["open", "needs_review", "validated", "failed", "audit", "retracted"]
_SORTING: dict[Order, tuple[ColumnElement[Any], ...]] = {
    "worth": (heads.c.worth.desc(), heads.c.key),
    "newest": (heads.c.updated_at.desc(), heads.c.key),
    "oldest": (heads.c.updated_at, heads.c.key),
}


class Listed(BaseModel):
    key: str
    template: str
    name: str
    state: str
    status: str
    revision: int
    version: int
    audit: bool
    unsure: int
    preview: list[str]
    updated_at: str
    held_by: str | None = None
    leads: int = Field(0, description="Where it heads the queue for a group of lookalikes: how many of them wait")


class Page(BaseModel):
    total: int
    items: list[Listed]


@dataclass(frozen=True)
class Filter:
    template: str | None = None
    status: Status | None = None  # `open` is all that wait for a person
    search: str = ""
    hidden: tuple[str, ...] = ()  # templates


def listing_of(record: Record) -> dict[str, Any]:
    """What the list shows and searches, so that it never opens a record."""
    values = [text for value in record.values.values() for text in _texts(value)]
    shown = [record.error.message] if record.error else [value[:60] for value in values[:3]]
    shown[:0] = ["Duplicate"] if record.duplicate_of else []
    return {
        "name": record.document.title.replace("\0", ""),
        "unsure": len(record.unsure),
        "worth": record.worth,
        "preview": json.dumps(shown),
        "search": "\n".join([record.document.id, record.document.title, *values])
        .lower()
        .replace("\0", "")[:LONGEST_SEARCH],
    }


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for item in (value.values() if isinstance(value, dict) else value) for text in _texts(item)]
    return [] if value is None else [str(value)]


def _templates(wanted: Filter) -> list[ColumnElement[bool]]:
    chosen = [heads.c.template == wanted.template] if wanted.template else []
    return chosen + ([heads.c.template.not_in(wanted.hidden)] if wanted.hidden else [])


def _conditions(wanted: Filter) -> list[ColumnElement[bool]]:
    conditions = [heads.c.state == ("retracted" if wanted.status == "retracted" else "present"), *_templates(wanted)]
    if wanted.status == "open":
        conditions.append(heads.c.audit | (heads.c.status == "needs_review"))
    elif wanted.status not in (None, "retracted"):
        conditions.append(heads.c.audit if wanted.status == "audit" else heads.c.status == wanted.status)
    if text := wanted.search.strip().lower().replace("\0", ""):
        figure = text.lstrip("£$€ ").replace(",", "").replace(" ", "")  # values are stored without these
        spellings = {text, figure} if figure.replace(".", "").isdigit() else {text}
        conditions.append(or_(*(heads.c.search.contains(one, autoescape=True) for one in spellings)))
    return conditions


def _with_holds() -> Join:
    return heads.outerjoin(holds, (holds.c.key == heads.c.key) & (holds.c.until > stamp()))


@dataclass(frozen=True)
class Queue:
    engine: Engine

    def page(self, wanted: Filter, order: Order, offset: int, limit: int) -> Page:
        """Return one page of the list, and how long the whole is.

        By worth, the leaders of groups of lookalikes come before all else that waits, unless something is searched for.
        The keys are found first, in indexes alone, so that only one page of the wide rows is read.
        """
        conditions = _conditions(wanted)
        is_led = order == "worth" and wanted.status in ("open", "needs_review") and not wanted.search.strip()
        columns = (heads.c[name] for name in Listed.model_fields if name in heads.c)
        listed = select(*columns, holds.c.reviewer.label("held_by")).select_from(_with_holds())
        with self.engine.connect() as connection:
            leading = leaders(connection, _templates(wanted)) if is_led else {}
            keys = list(leading)[offset : offset + limit]
            rest = select(heads.c.key).where(*conditions, heads.c.key.not_in(leading)).order_by(*_SORTING[order])
            keys += connection.scalars(rest.offset(max(0, offset - len(leading))).limit(limit - len(keys)))
            total = offset + len(keys)
            if not 0 < len(keys) < limit and (keys or offset):  # a search reads every record, so it is spared this
                total = connection.scalar(select(func.count()).select_from(heads).where(*conditions)) or 0
            rows = {row.key: row._asdict() for row in connection.execute(listed.where(heads.c.key.in_(keys)))}
        shown = (
            rows[key] | {"preview": json.loads(rows[key]["preview"]), "leads": leading.get(key, 0)} for key in keys
        )
        return Page(total=total, items=[Listed(**row) for row in shown])

    def take(self, wanted: Filter, order: Order, reviewer: str, skipped: Mapping[str, int]) -> str | None:
        """Hold the first record that is free, and return its key. A skipped one counts again with a new revision."""
        offset = 0
        while items := self.page(wanted, order, offset, len(skipped) + SPARE).items:
            for item in items:
                is_free = item.held_by in (None, reviewer) and skipped.get(item.key) != item.revision
                if is_free and self.hold(item.key, reviewer) == reviewer:
                    return item.key
            offset += len(items)
        return None

    def hold(self, key: str, reviewer: str, take_over: bool = False) -> str:
        """Takes or renews the hold unless a colleague has it. Returns who has it now."""
        own = {"reviewer": reviewer, "until": stamp(datetime.now(UTC) + HOLD)}
        free = None if take_over else (holds.c.reviewer == reviewer) | (holds.c.until < stamp())
        with self.engine.begin() as connection:
            connection.execute(
                upsert(self.engine, holds)
                .values(key=key, **own)
                .on_conflict_do_update(index_elements=["key"], set_=own, where=free)
            )
            return str(connection.scalar(select(holds.c.reviewer).where(holds.c.key == key)))

    def holder(self, key: str) -> str | None:
        with self.engine.connect() as connection:
            return cast(
                str | None,
                connection.scalar(select(holds.c.reviewer).where(holds.c.key == key, holds.c.until > stamp())),
            )

    def release(self, key: str, reviewer: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(delete(holds).where(holds.c.key == key, holds.c.reviewer == reviewer))

    def last_change(self) -> str:
        with self.engine.connect() as connection:
            return str(connection.scalar(select(func.max(heads.c.updated_at))) or "")

    def first_outcomes(self, template: str, limit: int) -> list[bool]:
        """Whether each of the newest records needed no review, the newest first."""
        query = select(heads.c.first_status).where(heads.c.template == template, heads.c.state != "erased")
        with self.engine.connect() as connection:
            return [
                status == "validated"
                for status in connection.scalars(query.order_by(heads.c.created_at.desc()).limit(limit))
            ]

    def arrivals(self, since: datetime) -> dict[tuple[str, str], int]:
        """New records by the hour, as in "2031-05-02T09", and by their first status."""
        hour = func.substr(heads.c.created_at, 1, 13).label("hour")
        query = select(hour, heads.c.first_status, func.count()).where(heads.c.created_at >= stamp(since))
        with self.engine.connect() as connection:
            return {
                (row[0], row[1]): row[2] for row in connection.execute(query.group_by("hour", heads.c.first_status))
            }
