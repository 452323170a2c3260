"""A table's outline for a reviewer to adjust, and the cells that it gives. Nothing here is stored."""

from bisect import bisect_left
from collections.abc import Callable

from fastapi import APIRouter
from pydantic import BaseModel, Field

from documents.tables.model import Role, Row
from documents.tables.outline import Outline
from documents.tables.outlined import Band, bands_in
from documents.tables.outlining import gaps_between, outline_of, row_break, widest, with_next_page
from extraction import locating
from extraction.tables.sources import Source
from extraction.view import View
from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.labelling import name_from
from fieldlore.web.workbench import Bench
from learning.survey import type_of_texts
from pipeline.rereading import Rereader
from pipeline.telling import Told
from records.corrections import Place, standing
from records.record import Item
from records.templates.spec import FieldType

router = APIRouter(tags=["review"])
TYPED_BY = 50  # cells of a column


class Wanted(BaseModel):
    key: str
    field: str | None = Field(None, description="A field of rows; left out for a new one")
    places: list[Place] = Field([], description="The table's region; left out for the one that the field was read from")


class Outlined(BaseModel):
    outline: Outline
    columns: dict[str, int] = Field({}, description="For the field's columns, which of the outline's they are, from 1")
    indirect: list[str] = Field([], description="Those that are read from a subheading, or from a part of a cell")


class Drawn(BaseModel):
    key: str
    outline: Outline


class DrawnColumn(BaseModel):
    header: str
    name: str
    type: FieldType
    split: float | None = Field(description="The middle of the widest gap in it")


class DrawnRow(BaseModel):
    cells: list[str]
    split: float | None = Field(description="Between two of its lines")


class Cells(BaseModel):
    columns: list[DrawnColumn]
    rows: list[DrawnRow]  # of all the pages


@router.post("/record/outline")
def outline(bench: Bench, _: Reviewer, wanted: Wanted) -> Outlined:
    """The boundaries of a table's rows and columns, as they were found or last drawn."""
    record, view, told = bench.stored(wanted.key).record, bench.view_of(wanted.key), Told(wanted.places)
    if (name := wanted.field) is None:
        return Outlined(outline=outline_of(view.document, [told.table(view)], _is_item))
    if name not in record.fields:
        raise Problem(404, "not_found", f"The record has no field '{name}'.")
    if not wanted.places:
        told = Told.by(standing(bench.ledger.reviews.on_record(wanted.key)), name, record.document.sha256)
    rereader = Rereader(view, name, bench.template_of(record).fields[name], record.values[name] or [])
    found = rereader.assignment(told)[0]
    if found.table.is_transposed:
        raise Problem(422, "bad_request", "Its records stand in columns, and an outline has them in rows.")
    items = [] if wanted.places else record.fields[name].items
    is_item = _holds_one_of(view, items)
    parts = rereader.parts_of(found.table)
    is_read = any(is_item(row) for part in parts for row in part.rows)
    plain = {column: one.column + 1 for column, one in found.sources.items() if one == Source(one.column)}
    return Outlined(
        outline=told.outline or outline_of(view.document, parts, is_item if is_read else _is_item),
        columns=plain,
        indirect=[column for column in found.sources if column not in plain],
    )


@router.post("/record/outline/next-page")
def next_page(bench: Bench, _: Reviewer, drawn: Drawn) -> Outline:
    """The outline with the lines of one more page."""
    if longer := with_next_page(bench.view_of(drawn.key).document, drawn.outline):
        return longer
    raise Problem(404, "not_found", "The next page has no words in these columns.")


@router.post("/record/outline/cells")
def cells(bench: Bench, _: Reviewer, drawn: Drawn) -> Cells:
    """The text of each cell, and for each column a name from its header and a type from its cells."""
    view = bench.view_of(drawn.key)
    bands = bands_in(view.document, drawn.outline)
    rows = [DrawnRow(cells=band.texts, split=row_break(band)) for band in bands]
    columns = [_column(view, bands, rows, number) for number in range(len(drawn.outline.edges) - 1)]
    for number, column in enumerate(columns):
        if not column.name or any(column.name == earlier.name for earlier in columns[:number]):
            column.name = f"{column.name or 'column'}_{number + 1}"
    return Cells(columns=columns, rows=rows)


def _column(view: View, bands: list[Band], rows: list[DrawnRow], number: int) -> DrawnColumn:
    texts = [(band, row.cells[number]) for band, row in zip(bands, rows, strict=True) if row.cells[number]]
    header = " ".join(text for band, text in texts if band.role == "header" and band.sheet == bands[0].sheet)
    values = [text for band, text in texts if band.role == "item"][:TYPED_BY]
    words = ((token.left, token.right) for band in bands if band.role == "item" for token in band.cells[number])
    kind = type_of_texts(values, view.conventions) if values else "text"
    return DrawnColumn(header=header, name=name_from(header), type=kind, split=widest(gaps_between(words)))


def _is_item(row: Row) -> bool:
    return row.role is Role.ITEM


def _holds_one_of(view: View, items: list[Item]) -> Callable[[Row], bool]:
    """Return a test of whether a table's row is one that the record has, so that a deleted row stays out."""
    pieces = (piece for item in items for piece in item.evidence if piece.role == "value")
    starts = sorted(span[0][0] for piece in pieces if (span := locating.span_at(view, piece)))

    def holds(row: Row) -> bool:
        ranges = (piece for cell in row.cells.values() for piece in cell.span)
        return row.role is not Role.SUBHEADING and any(
            bisect_left(starts, a) < bisect_left(starts, b) for a, b in ranges
        )

    return holds
