"""What a record is compared with beyond its own document: lookup tables, and the records that came before it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ledger.revisions import Claims
from pipeline.services import Services
from records.duplicates import business_keys
from records.lookups.table import Table
from records.record import Record
from records.templates.spec import Template


def tables_of(services: Services, template: Template) -> dict[str, Table]:
    return services.ledger.lookup_tables.current({lookup.table for lookup in template.lookups.values()})


def original_of(services: Services, template: Template, key: str, values: Mapping[str, Any]) -> str | None:
    """Return the key of the earlier record that has the same business key."""
    if not (digests := business_keys(template, values)):
        return None
    keys, scheme = (
        services.ledger.business_keys,
        f"business keys of {template.name}: {', '.join(template.business_key)}",
    )
    if not keys.is_indexed(scheme):
        keys.index(scheme, _stored_keys(services, template))
    return keys.original(key, digests)


def claims_of(services: Services, template: Template, record: Record) -> Claims:
    """A record that an older version read also holds the live version's key, so that new documents are checked against it."""
    own = business_keys(template, record.values)
    live = services.catalogue.pin(template.name).version.template
    return Claims(list({*own, *(own if live is template else _keys_under(live, record))}), own)


def _stored_keys(services: Services, template: Template) -> Iterator[tuple[str, int, list[str]]]:
    for key in services.ledger.business_keys.oldest_first(template.name):
        if (stored := services.ledger.revisions.get(key)) and not stored.record.document.documents:
            yield key, stored.record.revision, _keys_under(template, stored.record)


def _keys_under(template: Template, record: Record) -> list[str]:
    with suppress(ArithmeticError, TypeError, AttributeError):  # it was read when a field had another type
        return business_keys(template, record.values)
    return []
