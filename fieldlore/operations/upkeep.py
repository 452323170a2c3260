"""Looking after the ledger: its state, a record's history, lookup tables, pruning and erasure."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Session, Wanted, run_apart, template_name
from fieldlore.wiring import broker_of
from learning import forgetting
from learning.health import Health, health
from learning.versions import Refused
from pipeline import lookups, pruning
from pipeline.erasing import is_hash
from records.corrections import standing
from records.lookups.table import Table
from records.record import record_key
from records.templates.lookups import TABLE_NAME

_SAID = ("event_id", "at", "author", "action", "field", "value", "reason")


class History(NamedTuple):
    revisions: list[dict[str, Any]]
    attempts: list[dict[str, Any]]  # by a model
    corrections: list[dict[str, Any]]


class Upkeep(Session):
    def status(self) -> list[Health]:
        """Return each template's counts of records, pending corrections and audits, and its drift."""
        return health(self._services)

    def history(self, template: Wanted, document: PathLike) -> History:
        """Return a record's revisions, a model's attempts at it, and every correction made to it."""
        key, ledger = self.record(template, document).key, self._services.ledger
        live = standing(entries := ledger.reviews.on_record(key))
        said = [(entry, entry.correction.model_dump(mode="json")) for entry in entries]
        return History(
            ledger.revisions.changes(key),
            [dict(attempt) for attempt in ledger.model_log.attempts(key)],
            [
                {name: one[name] for name in _SAID} | {"saw": entry.revision, "stands": entry in live}
                for entry, one in said
            ],
        )

    def forget(
        self, *documents: PathLike, template: Wanted | None = None, dry_run: bool = False, ahead: bool = False
    ) -> forgetting.Forgotten:
        """Erase documents for good: their records, bytes, corrections and all that was learned from them.

        Each is a record's id, the file or its SHA-256; with `template`, a file's name will do. `ahead` also takes an id
        of that template whose event is still on its way.
        """
        services, ledger = self._services if dry_run else self._changing(), self._services.ledger
        names = [template_name(services, template)] if template else services.catalogue.versions.names()
        keys, hashes = list[str](), list[str]()
        for one in [os.fspath(document) for document in documents]:
            possible = (record_key(name, one) for name in names)
            if found := [key for key in possible if ledger.intake.under(key) or ledger.pieces.of_file(key)]:
                keys += found
            elif is_hash(one) or Path(one).is_file():
                hashes.append(one if is_hash(one) else hashlib.sha256(Path(one).read_bytes()).hexdigest())
            elif template:
                keys.append(record_key(names[0], one) if ahead else self.record(template, one).key)
            else:
                hint = "With a template, a file's name will do."
                raise UsageError(f"No record has the id '{one}', and there is no such file. {hint}")
        return (forgetting.reach if dry_run else forgetting.forget)(services, keys, hashes)

    def prune(self, *, dry_run: bool = False) -> pruning.Pruned:
        """Remove what is past its FIELDLORE_KEEP_… time. Documents, current records and examples always stay."""
        keep, broker = self._settings.keep, broker_of(self._settings)
        if broker and keep.revisions_days is not None:
            from streams import client, topics

            if run_apart(client.lag(broker, {"correct": topics.CORRECTIONS}))["correct"]:
                keep = keep.model_copy(update={"revisions_days": None})
                self._reporter.say(
                    "Corrections are on their way, and may name any revision, so none is removed this time."
                )
        return pruning.prune(self._services, keep, dry_run)

    def lookups(self) -> list[dict[str, Any]]:
        """List the loaded lookup tables, each with its version."""
        return self._services.ledger.lookup_tables.listed()

    def load_lookup(
        self,
        name: str,
        source: PathLike,
        *,
        query: str | None = None,
        sheet: str | None = None,
        columns: Mapping[str, str] | None = None,
        everything: bool = False,
    ) -> dict[str, Any]:
        """Load a table from a CSV or XLSX file, or by a `query` from a database's URL, and return the counts.

        Records that wait for review are matched again, or with `everything` all. Raises Refused for a table that won't do.
        """
        from fieldlore.connectors import tables

        if not re.fullmatch(TABLE_NAME, name):
            raise UsageError("A table's name holds only letters, digits, '.', '-' and '_'.")
        if not query and not Path(source).is_file():
            raise UsageError("There is no such file. For a database, give its URL and --query.")
        needed = lookups.columns_needed(services := self._changing(), name)
        try:
            read = tables.read_query(os.fspath(source), query) if query else tables.read_file(Path(source), sheet)
            headings, rows = tables.headed(read, needed, dict(columns or {}))
        except tables.TableError as error:
            raise Refused(str(error)) from None
        if lacking := Table(name, "", headings, rows).lacks(needed):
            has = f"the table has {', '.join(headings)}. Name them with --column {lacking[0]}=HEADING."
            raise Refused(f"A template needs the columns {', '.join(lacking)}; {has}")
        if not rows:
            raise Refused("The table has no rows, so the one that is loaded stays. `fieldlore lookup drop` removes it.")
        table = services.ledger.lookup_tables.put(name, headings, rows)
        for heading in lookups.columns_needed(services, name, ids_only=True):
            if lacking_id := len(rows) - sum(map(len, table.entries(heading).values())):
                self._reporter.say(f"Rows with no '{heading}' are never matched, and there are {lacking_id}.")
        matched = lookups.rematch(services, name, everything)._asdict()
        return {"table": name, "version": table.version, "rows": len(rows), **matched}

    def drop_lookup(self, name: str) -> dict[str, Any]:
        """Remove a table. Records keep the cells of the rows that they were matched with."""
        if not self._changing().ledger.lookup_tables.drop(name):
            raise UsageError(f"There is no table '{name}'. `fieldlore lookup list` shows them.")
        return {"table": name, **lookups.rematch(self._services, name)._asdict()}
