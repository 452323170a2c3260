"""A reviewer's decision, carried over to a field that has been retyped, or whose columns have changed, since."""

from decimal import Decimal
from typing import Any

from records.conventions import Conventions
from records.corrections import Decision
from records.record import Item
from records.templates.spec import FieldSpec
from records.types import type_named


def type_of(spec: FieldSpec) -> str:
    """Differs when a stored value may no longer fit the field."""
    columns = ",".join(f"{name}:{column.type}" for name, column in sorted(spec.columns.items()))
    return spec.type + ("[]" if spec.is_list else "") + columns


def refitted(decision: Decision, spec: FieldSpec) -> Decision | None:
    """Return the decision in the field's present shape, or None where its value has no one reading there.

    The result has the field's `type_of` if columns were only renamed or deleted. After a column was added or anything
    was retyped it keeps its old type, which sends it back to review.
    """
    if decision.type == type_of(spec):
        return decision
    kind, is_list, rest = decision.type.partition("[]")
    if bool(rest) != bool(spec.columns):  # only rows list columns there
        return None
    values = [] if decision.value is None else decision.value if is_list else [decision.value]
    items = decision.items if is_list else [Item(evidence=decision.evidence) for _ in values]
    try:
        if spec.columns:
            old = dict(column.rsplit(":", 1) for column in rest.split(","))
            values, items, is_whole = _rows(values, items, old, spec.columns)
        else:
            values, is_whole = [_converted(value, kind, spec) for value in values], False
    except (ValueError, KeyError):  # the old type's plug-in may be gone
        return None
    if len(values) > 1 and not spec.is_list:
        return None
    return decision.model_copy(
        update={
            "type": type_of(spec) if is_whole else decision.type,
            "value": (values or None) if spec.is_list else next(iter(values), None),
            "items": items if spec.is_list else [],
        }
    )


def _rows(
    rows: list[dict[str, Any]], items: list[Item], old: dict[str, str], columns: dict[str, FieldSpec]
) -> tuple[list[dict[str, Any]], list[Item], bool]:
    sources = {
        name: former
        for name, spec in columns.items()
        if (former := next((known for known in (name, *spec.renamed_from) if known in old), None))
    }
    rows = [
        dict.fromkeys(columns)
        | {name: _converted(row.get(former), old[former], columns[name]) for name, former in sources.items()}
        for row in rows
    ]
    items = [
        item.model_copy(update={"cells": {name: item.cells[was] for name, was in sources.items() if was in item.cells}})
        for item in items
    ]
    is_whole = all(name in sources and old[sources[name]] == spec.type for name, spec in columns.items())
    return rows, items, is_whole


def _converted(value: Any, old: str, spec: FieldSpec) -> Any:
    """Raises ValueError where the value has no reading of the new type, or several."""
    if value is None or old == spec.type:
        return value
    typed = Decimal(value) if spec.kind.is_numeric and type_named(old).is_numeric else str(value)
    (reading,) = spec.kind.read_typed(spec, typed, Conventions())
    return reading
