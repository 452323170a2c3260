"""One record: opening it, holding it, correcting it, and its history."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from documents.tables.outline import Outline
from extraction.prior.wanted import own_texts
from fieldlore.web.access import Reviewer, User
from fieldlore.web.backends import PATIENCE_TO_READ, soon
from fieldlore.web.errors import Problem
from fieldlore.web.opening import Opened, open_record
from fieldlore.web.workbench import Bench, Workbench
from ledger.revisions import State
from pipeline import resolving
from records.corrections import Action, Author, Correction, Place, standing
from records.observations import Attempt, Scope

router = APIRouter(tags=["review"])


class Said(BaseModel):
    """A correction event, whose author is the token's."""

    key: str
    revision: int = Field(description="The one that you saw. If the field has changed since, the answer is 409.")
    action: Action
    field: str | None = None
    value: Any = None
    exact: bool = False
    places: list[Place] = []
    row: dict[str, Any] | None = None
    row_id: str | None = None
    column: str | None = None
    columns: dict[str, int | str | None] = {}
    outline: Outline | None = None
    alone: bool = False
    observations: list[str] = []
    scope: Scope | None = None
    check: str | None = None
    lookup: str | None = None
    to_template: str | None = None
    withdraws: str | None = None
    pages: tuple[int, int] | None = None
    reason: str = ""


class Corrected(BaseModel):
    correction: str
    outcome: Literal["applied", "unlocated", "queued"] = Field(
        description="`unlocated`: applied, but the typed value is not in the document"
    )
    opened: Opened


class Revision(BaseModel):
    revision: int
    state: State
    status: str
    version: int
    changed: dict[str, Any]


class History(BaseModel):
    revisions: list[Revision]
    corrections: list[Correction]
    withdrawn: list[str]
    attempts: list[Attempt]


class Nearest(BaseModel):
    pattern: str
    similarity: float
    corrections: int = Field(description="Behind it; none for the template's own words")


class Hold(BaseModel):
    held_by: str


@router.get("/record")
def opened(bench: Bench, user: Reviewer, key: str) -> Opened:
    return open_record(bench, user, key)


@router.put("/record/hold")
def hold(bench: Bench, user: Reviewer, key: str, take_over: bool = False) -> Hold:
    """Holds it for 90 seconds, unless a colleague has it. Ask again to keep it."""
    bench.stored(key)
    return Hold(held_by=bench.ledger.queue.hold(key, user.name, take_over))


@router.delete("/record/hold", status_code=204)
def release(bench: Bench, user: Reviewer, key: str) -> None:
    bench.ledger.queue.release(key, user.name)


@router.post("/corrections")
def correct(bench: Bench, user: Reviewer, said: Said) -> Corrected:
    record = bench.stored(said.key).record
    check_not_held(bench, user, said.key)
    if earlier := _said_already(bench, user, said):
        return Corrected(correction=earlier, outcome="applied", opened=opened(bench, user, said.key))
    about = {
        "template": record.template.name,
        "document_id": record.document.id,
        "is_case": bool(record.document.documents),
    }
    correction = Correction.model_validate(
        said.model_dump(exclude={"key"}) | about | {"author": Author(name=user.name)}
    )
    view = bench.view(record) if said.revision == record.revision else None
    entry = resolving.resolve(bench.services, correction, view)[0]  # a mistake is told here, not in a dead letter
    if entry.stale or entry.sha256 != record.document.sha256:
        raise Problem(
            409,
            "stale",
            f"{', '.join(entry.stale[:5]) or 'The document'} changed while you were looking. Nothing was saved.",
        )
    is_applied, is_located = bench.backend.correct(correction), correction.is_case or not entry.is_unlocated
    outcome: Any = "queued" if not is_applied else "applied" if is_located else "unlocated"
    return Corrected(correction=correction.event_id, outcome=outcome, opened=opened(bench, user, said.key))


def check_not_held(bench: Workbench, user: User, key: str) -> None:
    if user.yields_to(holder := bench.ledger.queue.holder(key)):
        raise Problem(409, "held", f"{holder} is reviewing this document.")


def _said_already(bench: Workbench, user: User, said: Said) -> str | None:
    """Return the id of the same approval or rejection, if that is the last word, so that one undo takes it back."""
    if said.action not in ("approve", "reject-document"):
        return None
    record, state = bench.stored(said.key)
    holds = state == "retracted" if said.action == "reject-document" else record.status == "validated"
    for last in standing(bench.ledger.reviews.on_record(said.key))[-1:]:
        is_same = (last.correction.action, last.correction.author.name) == (said.action, user.name)
        if holds and is_same and last.sha256 == record.document.sha256 and record.revision <= last.revision + 1:
            return last.correction.event_id
    return None


@router.post("/record/replay")
def read_again(bench: Bench, user: Reviewer, key: str) -> Opened:
    """Under the live version. Reviewers' decisions stay."""
    replay_now(bench, key)
    return opened(bench, user, key)


def replay_now(bench: Workbench, key: str) -> None:
    if not soon(replay_soon(bench, key), PATIENCE_TO_READ):
        raise Problem(504, "still_working", "The document is still being read. Try again in a moment.")


def replay_soon(bench: Workbench, key: str) -> Callable[[], bool]:
    """Have the record read again under the live version, and return a function that says whether it has been."""
    record, replays = bench.stored(key).record, bench.ledger.replays
    if record.document.documents:
        raise Problem(422, "bad_request", "A case follows its documents. Open one of them.")
    identifier = replays.start(record.template.name, False, {key: record.revision})
    bench.backend.replay(identifier)
    return lambda: not replays.pending(identifier)


@router.get("/record/nearest")
def nearest(bench: Bench, _: Reviewer, key: str, field: str) -> list[Nearest]:
    """The field's patterns that are nearest to where its value was read."""
    record = bench.stored(key).record
    if field not in record.fields:
        raise Problem(404, "not_found", f"The record has no field '{field}'.")
    version = bench.services.catalogue.version(record.template.name, record.template.version)
    model, around = version.learned.fields.get(field), record.fields[field].neighbourhood
    known = [(v.texts, len(v.corrections)) for slot in (model.slots.values() if model else ()) for v in slot.variants]
    known += [([text], 0) for text in own_texts(field, version.template.fields[field])]
    found = (
        bench.services.patterns.nearest([texts for texts, _ in known], [around.text])[0]
        if around and around.text
        else []
    )
    return [Nearest(pattern=known[n][0][0], similarity=similarity, corrections=known[n][1]) for n, similarity in found]


@router.get("/record/history")
def history(bench: Bench, _: Reviewer, key: str) -> History:
    bench.stored(key)
    entries = bench.ledger.reviews.on_record(key)
    stands = standing(entries)
    return History(
        revisions=list(map(Revision.model_validate, bench.ledger.revisions.changes(key))),
        corrections=[entry.correction for entry in entries],
        withdrawn=[e.correction.event_id for e in entries if e not in stands and e.correction.action != "withdraw"],
        attempts=bench.ledger.model_log.attempts(key),
    )
