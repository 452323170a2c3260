"""Which of a document's candidates a reviewer's decision points at."""

from dataclasses import dataclass
from typing import Any

from documents.folding import squash
from embeddings import locating
from embeddings.learned import slots_of
from embeddings.view import Candidate, View
from learning.lessons import Truth
from records.observations import Evidence
from records.templates.entities import NAME
from records.templates.spec import FieldSpec
from records.types import value_key


@dataclass
class Wanted:
    value: Any
    places: list[Evidence]  # empty where any mention of the value will do


def wanted(field: FieldSpec, slot: str, truth: Truth) -> list[Wanted]:
    decision = truth.decision
    if decision is None or decision.value is None:
        return []
    if field.columns:
        rows = zip(decision.value, decision.items, strict=False)
        return [
            Wanted(row[slot], [] if field.entities else item.cells.get(slot, []))
            for row, item in rows
            if row.get(slot) is not None
        ]
    if field.is_list:
        return [Wanted(value, []) for value in decision.value]
    return [Wanted(decision.value, decision.evidence if decision.pointed else [])]


def mentions(view: View, field: FieldSpec, slot: str, one: Wanted, candidates: list[Candidate]) -> list[Candidate]:
    """A typed value that matches several spans names them all, and one that matches none names the likest."""
    spec = slots_of(field)[slot]
    if one.places:
        span = tuple(piece for place in one.places if place.role == "value" for piece in locating.span_at(view, place))
        candidates = locating.touching(candidates, span)
    if not candidates:
        return []
    return locating.exactly(view, spec, one.value, candidates) or locating.nearly(spec, one.value, candidates)


def is_rejected(field: FieldSpec, truth: Truth, candidate: Candidate) -> bool:
    if field.entities:
        return any(squash(row[NAME] or "") == squash(candidate.value) for row in truth.rejected)
    return not field.columns and any(
        value_key(field, value) == value_key(field, candidate.value) for value in truth.rejected
    )
