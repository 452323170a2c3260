"""Which of a document's candidates a reviewer's decision points at."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from extraction import locating
from extraction.view import Candidate, View
from records.corrections import Decision
from records.observations import Evidence
from records.templates.spec import FieldSpec


@dataclass
class Wanted:
    value: Any
    places: list[Evidence]  # empty where any mention of the value will do


def wanted(field: FieldSpec, column: str, decision: Decision | None) -> list[Wanted]:
    """Return the values that a decision gives to a field, or to one of its columns."""
    if decision is None or decision.value is None:
        return []
    if field.columns:
        rows = (pair for pair in zip(decision.value, decision.items, strict=False) if pair[0].get(column) is not None)
        return [Wanted(row[column], [] if field.entities else item.cells.get(column, [])) for row, item in rows]
    if field.is_list:
        return [Wanted(value, []) for value in decision.value]
    return [Wanted(decision.value, decision.evidence if decision.pointed else [])]


def mentions(view: View, spec: FieldSpec, one: Wanted, candidates: list[Candidate]) -> list[Candidate]:
    """Return every candidate that states the value; failing that, the likest text, or the amount with the other sign."""
    if one.places:
        span = tuple(piece for place in one.places if place.role == "value" for piece in locating.span_at(view, place))
        candidates = locating.touching(candidates, span)
    if found := locating.exactly(spec, one.value, candidates):
        return found
    if spec.kind.is_numeric and not spec.sign:  # the template's own sign holds
        return locating.exactly(spec, spec.kind.from_number(-Decimal(one.value)), candidates)
    return locating.nearly(spec, one.value, candidates)
