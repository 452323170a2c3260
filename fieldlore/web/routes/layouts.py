"""A template's layouts, the reviewed documents that spoke for a value, and those that a review has cleared."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench, Workbench
from learning.clearing import BY_POLICY
from learning.layouts import Batch, LayoutFigures, LayoutSummary, batches_of, figures_of, summary_of
from ledger.database import stamp
from records.corrections import standing
from records.observations import Evidence
from records.record import Record

router = APIRouter(tags=["templates"])
MOST_LAYOUTS, MOST_EXAMPLES = 30, 3


class Layouts(BaseModel):
    summary: LayoutSummary
    known: list[LayoutFigures] = Field(description="Those that have drifted first, and then the busiest")
    over_time: list[Batch]


class Example(BaseModel):
    key: str
    name: str
    value: Any
    evidence: Evidence | None
    index: int | None = Field(description="Of the evidence's page, for `/record/picture`")
    aspect: float | None = Field(description="Of that page: height by width")


@router.get("/templates/{name}/layouts")
def layouts(bench: Bench, _: Reviewer, name: str) -> Layouts:
    live = bench.live(name)
    return Layouts(
        summary=summary_of(bench.services, live),
        known=figures_of(bench.services, live, MOST_LAYOUTS),
        over_time=batches_of(bench.services, name),
    )


@router.get("/record/cleared", tags=["review"])
def cleared(bench: Bench, _: Reviewer, key: str) -> int:
    """How many documents like this one the template's policy has cleared since it was first corrected or approved."""
    bench.stored(key)
    first = next(iter(standing(bench.ledger.reviews.on_record(key))), None)
    return bench.ledger.lookalikes.cleared(key, stamp(first.correction.at), BY_POLICY) if first else 0


@router.get("/record/examples", tags=["review"])
def examples(bench: Bench, _: Reviewer, key: str, field: str) -> list[Example]:
    """The first few reviewed documents in which the field stood at the same place, each with its value there."""
    record = bench.stored(key).record
    if field not in record.fields:
        raise Problem(404, "not_found", f"The record has no field '{field}'.")
    hashes = [one for one in record.fields[field].examples if one != record.document.sha256]
    others = (one for one in _records_of(bench, record.template.name, hashes) if field in one.fields)
    return [_example(bench, other, field) for other in islice(others, MOST_EXAMPLES)]


def _records_of(bench: Workbench, template: str, hashes: Iterable[str]) -> Iterator[Record]:
    """Yield a record of the template for each of these documents that still has one."""
    for sha256 in hashes:
        keys = sorted({one.key for one in bench.ledger.intake.with_content(sha256) if one.template == template})
        found = (stored.record for key in keys if (stored := bench.ledger.revisions.get(key)))
        yield from islice((record for record in found if record.document.sha256 == sha256), 1)


def _example(bench: Workbench, record: Record, field: str) -> Example:
    piece = next((piece for piece in record.fields[field].evidence if piece.role == "value"), None)
    pages = bench.document(record.key).pages if piece and piece.page else []
    index = next(
        (n for n, page in enumerate(pages) if piece and (page.number, page.part) == (piece.page, piece.part)), None
    )
    aspect = None if index is None else pages[index].frame.displayed_aspect
    return Example(
        key=record.key,
        name=record.document.name,
        value=record.values[field],
        evidence=piece,
        index=index,
        aspect=aspect,
    )
