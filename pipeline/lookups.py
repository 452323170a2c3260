"""Loading and dropping lookup tables, and matching the records that they concern again."""

from typing import NamedTuple

from pipeline.services import Services
from pipeline.settling import settle, settle_case
from records.templates.spec import Template


class Rematched(NamedTuple):
    records: int
    changed: int


def users_of(services: Services, table: str) -> list[Template]:
    """Return the templates in use that have a lookup in it, or else the shipped ones that do."""
    catalogue = services.catalogue
    for names in (catalogue.versions.names(), catalogue.names()):
        templates = (catalogue.peek(name).template for name in names)
        if users := [one for one in templates if any(lookup.table == table for lookup in one.lookups.values())]:
            return users
    return []


def columns_needed(services: Services, table: str, ids_only: bool = False) -> list[str]:
    lookups = (lookup for template in users_of(services, table) for lookup in template.lookups.values())
    needed = ([lookup.id] if ids_only else lookup.columns for lookup in lookups if lookup.table == table)
    return list(dict.fromkeys(column for columns in needed for column in columns))


def rematch(services: Services, table: str, validated_too: bool = False) -> Rematched:
    """Settle the waiting records of each template that uses the table. No document is read again."""
    ledger, records, changed = services.ledger, 0, 0
    for template in users_of(services, table):
        for record in ledger.revisions.current(template.name, None if validated_too else "needs_review"):
            if record.document.documents:
                settle_case(services, template.name, record.document.id)
            elif (submission := ledger.intake.current(record.key)) and ledger.intake.extraction_of(submission):
                settle(services, submission)
            records, changed = records + 1, changed + (ledger.revisions.head(record.key).revision != record.revision)
    return Rematched(records, changed)
