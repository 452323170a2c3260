"""A template's layouts, and the reviewed documents that spoke for a value."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench, Workbench
from records.observations import Evidence
from records.record import Record

router = APIRouter(tags=["templates"])
MOST_EXAMPLES = 3


class Named(BaseModel):
    key: str
    name: str


class LayoutSummary(BaseModel):
    id: str
    reviewed: int = Field(description="Documents that the live version remembers")
    records: int = Field(description="Those that were read as this layout")
    touchless: int = Field(description="Of those, the ones that are validated without a reviewer")
    example: Named | None = Field(description="Null where it was imported")


class Layouts(BaseModel):
    known: list[LayoutSummary] = Field(description="The commonest first")
    others: int = Field(description="Records that were read as none of them")


class Example(Named):
    value: Any
    evidence: Evidence | None
    index: int | None = Field(description="Of the evidence's page, for `/record/picture`")
    aspect: float | None = Field(description="Of that page: height by width")


@router.get("/templates/{name}/layouts")
def layouts(bench: Bench, _: Reviewer, name: str) -> Layouts:
    documents, counts = defaultdict[str, list[str]](list), bench.ledger.queue.by_layout(name)
    for memory in bench.live(name).learned.memories:
        documents[memory.layout].append(memory.document)
    known = []
    for layout, hashes in documents.items():
        (records, touchless), first = counts.pop(layout, (0, 0)), next(_records_of(bench, name, hashes), None)
        example = Named(key=first.key, name=first.document.name) if first else None
        known.append(
            LayoutSummary(id=layout, reviewed=len(hashes), records=records, touchless=touchless, example=example)
        )
    known.sort(key=lambda one: (-one.records, -one.reviewed))
    return Layouts(known=known, others=sum(records for records, _ in counts.values()))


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
