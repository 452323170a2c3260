"""The user's own tables, which lookups match against. Only the current version of each is kept."""

import gzip
import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Engine, delete, select

from ledger.database import stamp, upsert
from ledger.tables import lookup_tables as tables
from records.lookups.table import Table


@dataclass(frozen=True)
class LookupTables:
    engine: Engine
    _loaded: dict[str, Table] = field(default_factory=dict)

    def put(self, name: str, columns: list[str], rows: list[list[str]]) -> Table:
        """Replace the table. Its version is a hash of its content."""
        content = Table.dump(columns, rows)
        version = hashlib.sha256(content).hexdigest()[:12]
        row = {"version": version, "rows": len(rows), "at": stamp(), "content": gzip.compress(content, 1)}
        statement = upsert(self.engine, tables).values(name=name, **row)
        with self.engine.begin() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_=row))
        return Table(name, version, columns, rows)

    def drop(self, name: str) -> bool:
        with self.engine.begin() as connection:
            return bool(connection.execute(delete(tables).where(tables.c.name == name)).rowcount)

    def current(self, names: Collection[str]) -> dict[str, Table]:
        """Return those of the tables that are loaded. Each version is read and indexed once in a process."""
        if not names:
            return {}
        found = {}
        with self.engine.connect() as connection:
            for name, version in connection.execute(select(tables.c.name, tables.c.version)).all():
                if name not in names:
                    continue
                if name not in self._loaded or self._loaded[name].version != version:
                    for row in connection.execute(select(tables).where(tables.c.name == name)):
                        self._loaded[name] = Table.load(name, row.version, gzip.decompress(row.content))
                if name in self._loaded:
                    found[name] = self._loaded[name]
        return found

    def listed(self) -> list[dict[str, Any]]:
        query = select(tables.c.name, tables.c.version, tables.c.rows, tables.c.at).order_by(tables.c.name)
        with self.engine.connect() as connection:
            return [row._asdict() for row in connection.execute(query)]
