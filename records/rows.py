"""Rows and list items by their ids, and a reviewer's edits of single rows on top of whatever was read."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from records.corrections import Decision, RowEdit
from records.observations import Evidence
from records.record import Coalesced, Item
from records.refitting import refitted
from records.templates.spec import FieldSpec


def identified(values: Sequence[Any], items: Sequence[Item]) -> list[Item]:
    """Return one item for each value, each with an id of its own.

    An id comes from the row's place, as an observation's does. Rows stored without one get it here, and rows that
    share a place, or have none, are numbered.
    """
    given = items if len(items) == len(values) else [Item(evidence=[]) for _ in values]
    seen, result = set[str](), []
    repeats = Counter[str]()
    for item in given:
        identifier = stem = item.id or _id_at(item.evidence)
        while identifier in seen:
            repeats[stem] += 1
            identifier = f"{stem}-{repeats[stem] + 1}"
        seen.add(identifier)
        result.append(item if identifier == item.id else item.model_copy(update={"id": identifier}))
    return result


def with_edit(
    values: Sequence[Any], items: Sequence[Item], edit: RowEdit, row: Decision
) -> tuple[list[Any], list[Item]]:
    """Return the list with one row replaced, deleted or added. `row` holds that row alone, or none.

    A replay may read the row with other cells, and so under another id: it is then found by its place. A corrected row
    that is no longer read at all goes at the end.
    """
    values, items = list(values), identified(values, items)
    index = next((n for n, item in enumerate(items) if item.id == edit.id), None)
    if index is None:
        index = next((n for n, item in enumerate(items) if share_a_place(item.evidence, edit.place)), len(items))
    values[index : index + 1], items[index : index + 1] = row.value or [], row.items
    return values, items


def edited(field: Coalesced, edit: RowEdit, row: Decision) -> Coalesced:
    """Apply one row's edit to a field. It says nothing of the other rows, so the field is no surer than it was."""
    values, items = with_edit(field.value or [], field.result.items, edit, row)
    evidence = [piece for item in items for piece in item.evidence]
    status = "resolved" if values else "missing"
    result = field.result.model_copy(update={"items": items, "evidence": evidence, "status": status})
    return field.model_copy(update={"value": values or None, "result": result})


def decision_after(decision: Decision, edit: RowEdit, spec: FieldSpec) -> Decision | None:
    """Return a decision on a whole list with a later edit of one row, or None if that no longer fits the field."""
    if (row := refitted(edit.row, spec)) is None or row.type != decision.type:
        return None
    values, items = with_edit(decision.value or [], decision.items, edit, row)
    evidence = [piece for item in items for piece in item.evidence]
    unlocated = decision.unlocated + row.unlocated
    return Decision(type=decision.type, value=values or None, evidence=evidence, items=items, unlocated=unlocated)


def _id_at(evidence: list[Evidence]) -> str:
    return hashlib.sha256(repr([piece.identity for piece in evidence]).encode()).hexdigest()[:10]


def share_a_place(ours: list[Evidence], theirs: list[Evidence]) -> bool:
    """Say whether two rows stand in one place: by most of the smaller one's pieces, since rows may have a subheading or a scale in common."""
    ours, theirs = ([piece for piece in pieces if piece.role == "value"] for pieces in (ours, theirs))
    shared = sum(any(piece.overlaps(other) for other in theirs) for piece in ours)
    return 2 * shared > min(len(ours), len(theirs))
