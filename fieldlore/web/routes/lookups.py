"""The rows of a lookup table among which a reviewer chooses."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench
from pipeline.comparing import tables_of
from records.conventions import of_locale
from records.lookups.matching import Matcher

router = APIRouter(tags=["review"])
MOST_ROWS = 20


class Row(BaseModel):
    id: str
    cells: dict[str, list[str]]
    agrees: list[str] = Field(description="The columns in which it has the record's value")


class Rows(BaseModel):
    columns: list[str]
    stated: dict[str, list[str]] = Field(description="The record's values, by the column that each is compared with")
    rows: list[Row]


@router.get("/record/lookup")
def rows(bench: Bench, _: Reviewer, key: str, lookup: str, search: Annotated[str, Query(max_length=200)] = "") -> Rows:
    """The first rows that have the words of the search. With none, the record's own row and those that come near."""
    record = bench.stored(key).record
    template = bench.template_of(record)
    spec = template.lookups.get(lookup)
    table = tables_of(bench.services, template).get(spec.table) if spec else None
    if spec is None or table is None or table.lacks(spec.columns):
        raise Problem(404, "not_found", f"There is no table for a lookup '{lookup}'.")
    values = {name: record.values.get(name) for name in spec.compared}
    matcher = Matcher(spec, table, template.fields, values, of_locale(template.locale))
    if search.strip():
        found = table.search(spec.id, spec.columns, search, MOST_ROWS)
    else:
        own = [record.lookups[lookup].row or "", *record.lookups[lookup].candidates] if lookup in record.lookups else []
        near = dict.fromkeys([*own, *matcher.rows(), *matcher.suggestions()])
        found = [one for one in near if one in table.entries(spec.id)][:MOST_ROWS]
    return Rows(
        columns=spec.columns,
        stated={one.column: list(map(str, matcher.items(name))) for name, one in spec.compared.items()},
        rows=[
            Row(
                id=row,
                cells={column: table.cells(spec.id, row, column) for column in spec.columns},
                agrees=[one.column for name, one in spec.compared.items() if matcher.agrees(row, name)],
            )
            for row in found
        ],
    )
