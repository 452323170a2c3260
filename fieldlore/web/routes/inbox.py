"""Uploads, their progress, and the review queue."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from fieldlore.web.access import Reviewer, Submitter
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench, Workbench
from ledger.queue import Filter, Order, Page, Status
from pipeline import files
from records.corrections import Identifier
from records.submission import Submission

router = APIRouter(tags=["inbox"])
FileName = Annotated[str, Query(min_length=1, max_length=1000, description="The file's name")]
StepId = Annotated[int, Field(ge=0, lt=2**31)]
FILE_AS_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Upload(BaseModel):
    upload: str
    id: str


class Wanted(BaseModel):
    template: str | None = None
    q: str = Field("", max_length=400)
    order: Order = "worth"
    skip: dict[str, int] = Field({}, max_length=1000, description="Keys, passed over while they have that revision")


class Taken(BaseModel):
    key: str | None


def hand_in(bench: Workbench, submission: Submission) -> Upload:
    submission.watched = True
    bench.ledger.activity.note(submission, "queued")
    bench.backend.submit(submission)
    return Upload(upload=submission.event_id, id=submission.document_id)


def _with_what_is_known(bench: Workbench, given: Submission) -> Submission:
    """Return the submission with what an earlier one of the same file and id said, wherever this one is silent.

    Dropping a file again must not take it out of its case or its template.
    """
    ledger = bench.ledger
    same = [one for one in ledger.intake.with_content(given.sha256) if one.document_id == given.document_id]
    keys = {one.key for one in same if given.template in (None, one.template)}
    known = [
        (stored.state == "present", one.submitted_at, one)
        for key in keys
        if (stored := ledger.revisions.get(key)) and (one := ledger.intake.current(key)) and one.sha256 == given.sha256
    ]
    if not known:
        return given
    earlier = max(known, key=lambda found: found[:2])[2]
    kept = ("template", "case", "hints", "metadata", "moved_by")
    return given.model_copy(update={key: getattr(given, key) or getattr(earlier, key) for key in kept})


@router.post("/documents", status_code=202, openapi_extra=FILE_AS_BODY)
async def upload(
    request: Request,
    bench: Bench,
    _: Submitter,
    name: FileName,
    template: Annotated[str | None, Query(description="Chosen by content if left out")] = None,
    id: Identifier | None = None,
    case: Identifier | None = None,
    hint: Annotated[list[str] | None, Query(description="KEY=VALUE")] = None,
    split: Annotated[bool | None, Query(description="A record for each document in the file")] = None,
) -> Upload:
    """The body is the file itself. Its progress comes on `/events`."""
    if any("=" not in one[1:] for one in hint or []):
        raise Problem(422, "bad_request", "A hint is KEY=VALUE.")
    data, hints = await request.body(), dict(one.split("=", 1) for one in hint or [])

    def take() -> Upload:
        chosen = bench.live(template).template.name if template else None
        if chosen in bench.ledger.archive.names():
            raise Problem(409, "archived", f"The template '{chosen}' is archived. Restore it, or choose another.")
        given = files.from_bytes(bench.services, data, name, template=chosen, document_id=id, case=case, hints=hints)
        given.split = split
        return hand_in(bench, _with_what_is_known(bench, given))

    return await asyncio.to_thread(take)


@router.get("/events", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}})
def events(
    request: Request,
    bench: Bench,
    user: Reviewer,
    after: Annotated[StepId | None, Query()] = None,
    last_event_id: Annotated[StepId | None, Header()] = None,
) -> StreamingResponse:
    """Server-sent events: `start`, `step` for each stage and model attempt of an upload, and `changed` when any record has.

    It ends when its reader signs out anywhere.
    """
    ledger, seen = bench.ledger, after if last_event_id is None else last_event_id
    sign_outs = request.app.state.gate.sign_outs
    before = sign_outs[user.name]

    async def stream(step: int) -> AsyncIterator[str]:
        changed, quiet = await asyncio.to_thread(ledger.queue.last_change), 0
        yield f"retry: 2000\nevent: start\nid: {step}\ndata: {{}}\n\n"
        while sign_outs[user.name] == before:
            for one in await asyncio.to_thread(ledger.activity.after, step):
                step = one.id
                yield f"event: step\nid: {step}\ndata: {one.model_dump_json()}\n\n"
            if (latest := await asyncio.to_thread(ledger.queue.last_change)) != changed:
                changed = latest
                yield f'event: changed\ndata: {{"at": "{latest}"}}\n\n'
            if (quiet := quiet + 1) % 40 == 0:
                yield ": still here\n\n"
            await asyncio.sleep(0.3)

    return StreamingResponse(stream(ledger.activity.latest() if seen is None else seen), media_type="text/event-stream")


@router.get("/records")
def queue(
    bench: Bench,
    _: Reviewer,
    template: str | None = None,
    status: Status | None = None,
    q: Annotated[str, Query(max_length=400, description="Part of the publisher's id, the file's name or a value")] = "",
    order: Annotated[Order, Query(description="`worth` puts first what a review would teach most")] = "worth",
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 25,
) -> Page:
    """`open` records are those that wait for a person: in review, or drawn for an audit."""
    return bench.ledger.queue.page(_filter(bench, template, status, q), order, offset, limit)


@router.post("/records/next")
def take_next(bench: Bench, user: Reviewer, wanted: Wanted) -> Taken:
    """Holds the first open record that no colleague has. Two who ask at once get different ones."""
    queue = bench.ledger.queue
    return Taken(
        key=queue.take(_filter(bench, wanted.template, "open", wanted.q), wanted.order, user.name, wanted.skip)
    )


def _filter(bench: Workbench, template: str | None, status: Status | None, search: str) -> Filter:
    return Filter(template, status, search, hidden=() if template else tuple(bench.ledger.archive.names()))
