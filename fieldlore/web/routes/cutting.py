"""The pages around a record's own, for moving a boundary."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench, Workbench
from pipeline.boundaries import pages_to_cut
from pipeline.pictures import picture_of
from records.pieces import Pages
from records.submission import Submission

router = APIRouter(tags=["review"])


class Neighbour(BaseModel):
    key: str
    pages: Pages


class Cutting(BaseModel):
    count: int  # of the pages in the record's file or attachment
    documents: list[Neighbour]  # those that have their records, in order


@router.get("/record/cut")
def cut(bench: Bench, _: Reviewer, key: str) -> Cutting:
    """How the record's file is cut now. The answer is 422 where it cannot be cut."""
    own, documents = _submission(bench, key), []
    for row in bench.ledger.pieces.of_file(own.file_key):
        stored = (
            row.is_current and row.submission.source == own.source and bench.ledger.revisions.get(row.submission.key)
        )
        if stored and stored.state == "present" and row.pages and stored.record.document.pages == row.pages:
            documents.append(Neighbour(key=row.submission.key, pages=row.pages))
    return Cutting(count=pages_to_cut(bench.services, own), documents=sorted(documents, key=lambda one: one.pages))


@router.get("/record/cut/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
def page_of_file(bench: Bench, _: Reviewer, key: str, page: Annotated[int, Query(ge=1)]) -> Response:
    """Any page of the record's file or attachment."""
    own = _submission(bench, key)
    count = max(
        (
            (row.pages or (0, 0))[1]
            for row in bench.ledger.pieces.of_file(own.file_key)
            if row.submission.source == own.source
        ),
        default=0,
    )
    if page <= (count or pages_to_cut(bench.services, own)) and (jpeg := picture_of(bench.services, own, page)):
        return Response(jpeg, media_type="image/jpeg")
    raise Problem(404, "not_found", "This page has no picture.")


def _submission(bench: Workbench, key: str) -> Submission:
    bench.stored(key)
    if own := bench.ledger.intake.current(key):
        return own
    raise Problem(422, "bad_request", "A case has no pages of its own. Open one of its documents.")
