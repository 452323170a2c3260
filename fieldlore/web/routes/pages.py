"""A record's document as the reviewer sees it: pictures and words of pages, and the text of formats without."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from documents.layout.grid import overlap
from documents.model import Document, Line
from documents.raw import Frame
from documents.trees import is_data
from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench
from pipeline.pictures import picture_of

router = APIRouter(tags=["review"])
Index = Annotated[int, Query(ge=0, description="Into the layout's `pages`")]


class TextLine(BaseModel):
    kind: str
    gap: bool  # it opens a paragraph
    path: str = ""  # of a value in XML or JSON
    table: int | None
    cells: list[tuple[int, int, str]]  # each one's first character, its column, and its text


class Sheet(BaseModel):
    number: int | None
    part: str
    aspect: float  # height by width
    upright: Frame  # in which an outline is drawn
    lines: list[TextLine] = []  # where there is no page


class Layout(BaseModel):
    media: str
    pages: list[Sheet]


@router.get("/record/layout")
def layout(bench: Bench, _: Reviewer, key: str) -> Layout:
    document = bench.document(key)
    sheets = [
        Sheet(number=page.number, part=page.part, aspect=page.frame.displayed_aspect, upright=page.frame)
        for page in document.pages
    ]
    for before, line in zip([None, *document.lines], document.lines, strict=False):
        if sheets[line.page].number is None:
            sheets[line.page].lines.append(_text_line(document, line, before))
    return Layout(media=document.media, pages=sheets)


@router.get("/record/words")
def words(
    bench: Bench, _: Reviewer, key: str, index: Index, upright: bool = False
) -> list[tuple[str, float, float, float, float]]:
    """Each word of a page, in reading order, with its left, top, right and bottom: in fractions, or in the `upright` frame."""
    document = bench.document(key)
    lines = [line for line in document.lines if line.page == index]
    found = document.words[document.word_at(lines[0].start) : document.word_at(lines[-1].end - 1) + 1] if lines else []
    return [
        (word.text, *(word[1:5] if upright else document.pages[index].frame.displayed(word[1:5]))) for word in found
    ]


@router.get("/record/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
def picture(bench: Bench, _: Reviewer, key: str, index: Index) -> Response:
    document = bench.document(key)
    for page in (page for page in document.pages[index : index + 1] if page.number):
        sha256 = bench.stored(key).record.document.sha256
        submission = next(one for one in bench.ledger.intake.under(key) if one.sha256 == sha256)
        if jpeg := picture_of(bench.services, submission, page.number or 0, page.part):
            return Response(jpeg, media_type="image/jpeg")
    raise Problem(404, "not_found", "This page has no picture.")


def _text_line(document: Document, line: Line, before: Line | None) -> TextLine:
    in_table = line.table is not None
    cells = [
        (cell.start, cell.column if in_table and cell.column is not None else n, document.text_of(cell))
        for n, cell in enumerate(line.cells)
    ]
    if in_table and line.row is None:  # a header's cells belong to no column, so they go by where they stand
        columns = document.tables[line.table or 0].columns
        nearest = (max(range(len(columns)), key=lambda n: overlap(cell, columns[n])) for cell in line.cells)
        cells = [(start, column, text) for (start, _, text), column in zip(cells, nearest, strict=True)]
    gap = before is not None and before.page == line.page and line.top - before.bottom > 0.6 * line.size
    path = line.path * is_data(line)
    return TextLine(
        path=path, kind="header" if in_table and line.row is None else line.kind, gap=gap, table=line.table, cells=cells
    )
