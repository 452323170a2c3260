"""Which records hold each business key, in the order in which they came by it."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, Engine, case, delete, exists, func, insert, select, update

from ledger.database import insert_once
from ledger.tables import business_keys as keys
from ledger.tables import counters, heads

MOST_HOLDERS = 5  # of one key, that are looked at; a misread key may have thousands


class Overtaken(Exception):
    """Another record has taken or left a key since this one was composed."""


@dataclass(frozen=True)
class BusinessKeys:
    engine: Engine

    def original(self, key: str, digests: Collection[str]) -> str | None:
        """Return the record that had one of these keys before this record did."""
        with self.engine.connect() as connection:
            return _original(connection, key, digests)[0]

    def misled_by(self, key: str) -> list[str]:
        """Return the records that are said to repeat this one by a key that it no longer holds, the earliest first."""
        own = keys.alias()
        is_held = exists().where(own.c.key == key, own.c.digest == keys.c.digest)
        with self.engine.connect() as connection:
            query = select(keys.c.key).where(keys.c.repeats == key, ~is_held).order_by(keys.c.id)
            return list(dict.fromkeys(connection.scalars(query)))

    def is_indexed(self, scheme: str) -> bool:
        with self.engine.connect() as connection:
            return bool(connection.scalar(select(exists().where(counters.c.name == scheme))))

    def oldest_first(self, template: str) -> list[str]:
        query = select(heads.c.key).where(heads.c.template == template, heads.c.state == "present")
        with self.engine.connect() as connection:
            return list(connection.scalars(query.order_by(heads.c.created_at, heads.c.key)))

    def index(self, scheme: str, held: Iterable[tuple[str, int, Collection[str]]]) -> None:
        """Enter the keys of records from before their template had this scheme: each record, revision and digests."""
        for key, revision, digests in held:
            is_unchanged = (heads.c.key == key) & (heads.c.revision == revision) & (heads.c.state == "present")
            with self.engine.begin() as connection:
                if connection.execute(update(heads).where(is_unchanged).values(ticket=heads.c.ticket + 1)).rowcount:
                    _lock(connection, digests)
                    _add(connection, key, set(digests) - _held(connection, key))
        insert_once(self.engine, counters, name=scheme, value=1)


def claim(
    connection: Connection,
    key: str,
    digests: Collection[str] = (),
    checked: Collection[str] = (),
    repeats: str | None = None,
) -> None:
    """Make these the record's keys, in a transaction that has written its head.

    Raises Overtaken unless `repeats` is still the original by the digests in `checked`.
    """
    held = _held(connection, key)
    if not held and not digests:
        return
    _lock(connection, held.union(digests))
    connection.execute(delete(keys).where(keys.c.key == key, keys.c.digest.not_in(digests)))
    _add(connection, key, set(digests) - held)
    original, shared = _original(connection, key, checked)
    if original != repeats:
        raise Overtaken
    named = case((keys.c.digest.in_(shared), original or ""), else_="")
    connection.execute(update(keys).where(keys.c.key == key).values(repeats=named))


def _original(connection: Connection, key: str, digests: Collection[str]) -> tuple[str | None, list[str]]:
    """Return it with the digests by which it came first.

    Two records that share several keys are ordered by the one in which they first met, so that a correction which
    gives the original a further key does not make it a duplicate too.
    """
    first = select(keys.c.key).order_by(keys.c.id).limit(MOST_HOLDERS)
    others = {other for digest in digests for other in connection.scalars(first.where(keys.c.digest == digest))} - {key}
    if not others:
        return None, []
    turns: dict[str, dict[str, float]] = {name: {} for name in (key, *others)}
    for row in connection.execute(select(keys).where(keys.c.key.in_(turns), keys.c.digest.in_(digests))):
        turns[row.key][row.digest] = row.id
    own, earlier = dict.fromkeys(digests, math.inf) | turns[key], []
    for other in (other for other in others if turns[other]):
        _, met = min((max(turn, own[digest]), digest) for digest, turn in turns[other].items())
        if turns[other][met] < own[met]:
            earlier.append((turns[other][met], other))
    if not earlier:
        return None, []
    original = min(earlier)[1]
    return original, [digest for digest, turn in turns[original].items() if turn < own[digest]]


def _held(connection: Connection, key: str) -> set[str]:
    return set(connection.scalars(select(keys.c.digest).where(keys.c.key == key)))


def _add(connection: Connection, key: str, digests: Collection[str]) -> None:
    for digest in sorted(digests):
        connection.execute(insert(keys).values(digest=digest, key=key, repeats=""))


def _lock(connection: Connection, digests: Collection[str]) -> None:
    """SQLite has one writer at a time anyway."""
    if connection.dialect.name == "postgresql":
        for digest in sorted(digests):
            connection.execute(select(func.pg_advisory_xact_lock(int(digest[:15], 16) | 1 << 60)))
