"""Which documents are in each case, and what each says, so that a case is settled without opening them all."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, Table, delete, insert, select

from ledger.tables import case_members, case_statements
from records.cases import Member, Statement
from records.observations import Finding
from records.record import Record

PAGE = 40  # statements in one query
UNLISTED = 0  # the version of a member from schema 0001, whose statements are yet to be written


class Listed(NamedTuple):
    key: str
    document_id: str
    sha256: str
    version: int
    unread: str  # a JSON list


@dataclass(frozen=True)
class Cases:
    engine: Engine

    def members(self, template: str, case: str) -> list[Listed]:
        query = select(*(case_members.c[name] for name in Listed._fields)).where(_of(case_members, template, case))
        with self.engine.connect() as connection:
            return sorted(map(Listed._make, connection.execute(query)))

    def statements(self, template: str, case: str, field: str, most_alike: int) -> Iterator[Statement]:
        """By claim, and at most `most_alike` of each. The index skips the rest, however many they are."""
        rows = case_statements.c
        query = select(rows.claim, rows.finding).where(_of(case_statements, template, case), rows.field == field)
        query = query.order_by(rows.claim, rows.key).limit(PAGE + most_alike)
        after = ""
        while True:
            with self.engine.connect() as connection:
                page = connection.execute(query.where(rows.claim > after)).all()
            by_claim: dict[str, list[str]] = {}
            for claim, finding in page:
                by_claim.setdefault(claim, []).append(finding)
            is_last = len(page) < PAGE + most_alike
            if not is_last and len(by_claim[page[-1].claim]) < most_alike:
                del by_claim[page[-1].claim]  # the page's end may have cut it short
            for claim, findings in by_claim.items():
                yield from (Statement(claim, Finding.model_validate_json(one)) for one in findings[:most_alike])
                after = claim
            if is_last:
                return


def leave(connection: Connection, key: str) -> None:
    for table in (case_members, case_statements):
        connection.execute(delete(table).where(table.c.key == key))


def join(connection: Connection, record: Record, member: Member) -> None:
    """In the transaction that writes the record, so that a case never sees an older reading than the record's."""
    document = record.document
    place = {"template": record.template.name, "case_id": document.case, "key": record.key}
    about = {"document_id": document.id, "sha256": document.sha256, "version": record.template.version}
    connection.execute(insert(case_members).values(**place, **about, unread=json.dumps(member.unread)))
    if rows := [
        place | {"field": name, "claim": claim, "finding": finding.model_dump_json()}
        for name, (claim, finding) in member.statements.items()
    ]:
        connection.execute(insert(case_statements), rows)


def _of(table: Table, template: str, case: str) -> ColumnElement[bool]:
    return (table.c.template == template) & (table.c.case_id == case)
