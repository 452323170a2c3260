"""Which layout each record was taken for, and groups of waiting records that look alike."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, case, exists, func, select

from ledger.database import stamp
from ledger.tables import corrections, heads, holds, replay_items, replays, submissions
from records.reasons import Reason
from records.record import Record
from records.signatures import ALIKE, resemblances

MOST_FOUNDERS = 2_000  # a record is compared with the first documents of this many groups, the newest ones
MOST_LEADERS = 200  # at the head of the queue; the other groups move up as these are reviewed
ENOUGH = 2  # reviews, after which a group no longer leads
UNPLACED = {"layout": "", "has_drifted": False, "signature": "", "group_id": "", "founded_at": ""}
_WAITS = heads.c.status == "needs_review"
_ONLY_AN_EXAMPLE = '%"example_only":true}'  # a model's answer, for which nobody opened the record
_IS_OPENED = exists().where(corrections.c.key == heads.c.key, corrections.c.entry.not_like(_ONLY_AN_EXAMPLE))


class Waiting(NamedTuple):
    key: str
    revision: int
    layout: str
    signature: str


class Arrival(NamedTuple):
    layout: str  # empty where it was new
    sha256: str
    is_touchless: bool
    at: str


class Backlog(NamedTuple):
    """The waiting records that were taken for one layout, or for none."""

    layout: str
    records: int
    drifted: int
    groups: int


def placing_of(connection: Connection, record: Record) -> dict[str, Any]:
    """Return the columns that say how a record looks. When it first has to wait, it joins a group or founds one.

    It stays in that group, so that the queue can tell how many of a group have been reviewed. Records that have
    drifted from a known layout are grouped apart from those that have not, whose reviews did not teach the change.
    """
    if record.layout is None or not (signature := record.layout.signature):
        return dict(UNPLACED)
    has_drifted = any(result.reason_code == Reason.LAYOUT_DRIFT for result in record.unsure)
    row = {"layout": record.layout.id or "", "has_drifted": has_drifted, "signature": signature}
    if record.status != "needs_review" or connection.scalar(select(heads.c.group_id).where(heads.c.key == record.key)):
        return row
    kin = "d" if has_drifted else "n"
    query = select(heads.c.group_id, heads.c.signature).order_by(heads.c.founded_at.desc()).limit(MOST_FOUNDERS)
    found = connection.execute(query.where(heads.c.template == record.template.name, heads.c.founded_at > ""))
    founders = [one for one in found if one.group_id.startswith(kin)]
    [shares] = resemblances([signature], [one.signature for one in founders])
    if shares.max(initial=0) >= ALIKE:
        return row | {"group_id": founders[int(shares.argmax())].group_id}
    founded = hashlib.sha256(f"{record.template.name} {signature}".encode()).hexdigest()[:12]
    return row | {"group_id": kin + founded, "founded_at": stamp()}


def leaders(connection: Connection, templates: Sequence[ColumnElement[bool]]) -> dict[str, int]:
    """Return the keys of the records that head the queue, each with how many of its group wait.

    First comes one record of each group that has a new layout and no review yet. Then comes one of each other group in
    which several wait, until it has had enough reviews. In both rounds the largest group is first.
    """
    waiting = func.sum(case((_WAITS, 1), else_=0))
    done, is_known = func.count() - waiting, func.min(heads.c.layout) > ""
    is_first_round = (done == 0) & ~is_known
    groups = (
        select(heads.c.group_id, waiting.label("size"), case((is_first_round, 0), else_=1).label("turn"))
        .add_columns(func.max(heads.c.worth).label("worth"), func.min(heads.c.key).label("first"))
        .where(heads.c.state == "present", heads.c.group_id > "", *templates)
        .group_by(heads.c.group_id)
        .having(is_first_round | ((done < ENOUGH) & (waiting > 1)))
        .order_by("turn", waiting.desc(), func.max(heads.c.worth).desc(), "first")
        .limit(MOST_LEADERS)
        .subquery()
    )
    best = select(heads.c.key).where(heads.c.state == "present", heads.c.group_id == groups.c.group_id, _WAITS)
    query = select(best.order_by(heads.c.worth.desc(), heads.c.key).limit(1).scalar_subquery(), groups.c.size)
    order = (groups.c.turn, groups.c.size.desc(), groups.c.worth.desc(), groups.c.first)
    return dict(connection.execute(query.order_by(*order)).all())


@dataclass(frozen=True)
class Lookalikes:
    engine: Engine

    def waiting(self, template: str) -> list[Waiting]:
        """Return the records that need review, but for those that somebody has open."""
        is_held = exists().where(holds.c.key == heads.c.key, holds.c.until > stamp())
        query = select(*(heads.c[name] for name in Waiting._fields)).where(*_present(template), _WAITS, ~is_held)
        with self.engine.connect() as connection:
            return [Waiting(*row) for row in connection.execute(query)]

    def signatures(self, keys: Collection[str]) -> list[str]:
        with self.engine.connect() as connection:
            found = (connection.scalar(select(heads.c.signature).where(heads.c.key == key)) for key in keys)
            return list(filter(None, found))

    def arrivals(self, template: str, limit: int) -> list[Arrival]:
        """Return the newest documents, failed and rejected ones too. Touchless is what is validated now, and that
        nobody has corrected or approved, however it stood at first."""
        content = select(submissions.c.sha256).where(submissions.c.key == heads.c.key)
        latest = content.order_by(submissions.c.submitted_at.desc()).limit(1).scalar_subquery()
        query = select(heads.c.layout, latest, (heads.c.status == "validated") & ~_IS_OPENED, heads.c.created_at)
        query = query.where(heads.c.template == template, (heads.c.state == "present") | _IS_OPENED)
        # Records from before signatures are not counted, so nor are the failures of that time.
        signed = heads.alias().c
        since = select(func.min(signed.created_at)).where(signed.template == template, signed.signature != "")
        has_failed = (heads.c.status == "failed") & (heads.c.created_at >= since.scalar_subquery())
        query = query.where((heads.c.signature != "") | has_failed)
        with self.engine.connect() as connection:
            rows = connection.execute(query.order_by(heads.c.created_at.desc()).limit(limit))
            return [Arrival(*row) for row in rows]

    def cleared(self, key: str, since: str, prefix: str) -> int:
        """Count the records of one's group or layout that have left the queue unopened, in such replays begun since."""
        own = heads.alias().c
        in_group, in_layout = ((own[name] > "") & (own[name] == heads.c[name]) for name in ("group_id", "layout"))
        query = select(func.count(heads.c.key.distinct())).where(
            own.key == key,
            replays.c.template == own.template,
            replays.c.id.startswith(prefix),
            replays.c.at >= since,
            replay_items.c.replay_id == replays.c.id,
            replay_items.c.outcome != "pending",
            heads.c.key == replay_items.c.key,
            heads.c.state == "present",
            heads.c.status == "validated",
            in_group | in_layout,
            ~_IS_OPENED,
        )
        with self.engine.connect() as connection:
            return connection.scalar(query) or 0

    def backlog(self, template: str) -> list[Backlog]:
        drifted, groups = func.sum(case((heads.c.has_drifted, 1), else_=0)), func.count(heads.c.group_id.distinct())
        query = select(heads.c.layout, func.count(), drifted, groups).group_by(heads.c.layout)
        with self.engine.connect() as connection:
            rows = connection.execute(query.where(*_present(template), heads.c.group_id > "", _WAITS))
            return [Backlog(*row) for row in rows]


def _present(template: str) -> tuple[ColumnElement[bool], ...]:
    return heads.c.state == "present", heads.c.template == template
