"""Versions, proposals, adoption and replay."""

from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field

from fieldlore.web.access import Operator, Reviewer, Submitter
from fieldlore.web.errors import Problem
from fieldlore.web.tasks import Task
from fieldlore.web.workbench import Bench, Workbench
from learning import versions
from learning.diff import Difference, differences
from learning.overview import Point, curve, overview
from ledger.replays import Replay
from pipeline import replay

router = APIRouter(tags=["templates"])
MOST_PREVIEWED = 500


class Summary(BaseModel):
    name: str
    description: str
    version: int | None = Field(description="Null for a shipped one that nobody has used")
    fields: int
    examples: int
    validated: int
    needs_review: int
    archived: bool


class Detail(BaseModel):
    overview: dict[str, Any] = Field(description="As `fieldlore template show` gives it")
    description: str
    curve: list[Point]
    replay: Replay | None


class VersionDetail(BaseModel):
    report: dict[str, Any] | None = Field(description="As `fieldlore template propose` gives it")
    changes: list[tuple[str, bool]] = Field(description="From its parent, each with whether it breaks a consumer")
    undoes: list[tuple[str, bool]] = Field(description="What adopting it would change of edits made since its parent")


class Adoption(BaseModel):
    version: int = Field(ge=1, lt=2**31)
    force: bool = False


class Live(BaseModel):
    live: int


@router.get("/templates")
def list_templates(bench: Bench, _: Submitter) -> list[Summary]:
    catalogue, counts = bench.services.catalogue, bench.ledger.revisions.counts()
    archived = bench.ledger.archive.names()
    return [
        Summary(
            name=name,
            description=version.template.description,
            version=version.number or None,
            fields=len(version.template.public_fields),
            archived=name in archived,
            examples=len(version.learned.taught),
            **{status: counts.get((name, status), 0) for status in ("validated", "needs_review")},
        )
        for name in catalogue.names()
        for version in [catalogue.peek(name)]
    ]


@router.get("/templates/{name}")
def show(bench: Bench, _: Reviewer, name: str) -> Detail:
    live = bench.live(name)
    replayed = bench.ledger.replays.latest(name)
    return Detail(
        overview=overview(bench.services, live),
        description=live.template.description,
        curve=curve(bench.services, name),
        replay=replayed,
    )


@router.get("/templates/{name}/versions/{number}")
def show_version(bench: Bench, _: Reviewer, name: str, number: Annotated[int, Path(ge=1, lt=2**31)]) -> VersionDetail:
    catalogue, report = bench.services.catalogue, versions.report_of(bench.services, name, number)
    parent = catalogue.row(name, number).parent
    changes = differences(catalogue.version(name, parent), catalogue.version(name, number)) if parent else []
    return VersionDetail(
        report=report.as_output() if report else None, changes=list(changes), undoes=list(_undone(bench, name, number))
    )


@router.post("/templates/{name}/proposals", status_code=202)
def propose(bench: Bench, _: Operator, name: str) -> Task:
    """The task's result is the qualification report."""
    bench.live(name)
    return bench.tasks.start(lambda _: versions.propose(bench.services, bench.services.catalogue.pin(name)).as_output())


@router.post("/templates/{name}/adoption")
def adopt(bench: Bench, _: Operator, name: str, adoption: Adoption) -> Live:
    """A proposal from before the template's last edit is refused unless forced, since it would undo that edit."""
    with bench.editing:
        was_live = any(event.number == adoption.version for event in bench.ledger.versions.adoptions(name))
        if not (adoption.force or was_live) and (undone := _undone(bench, name, adoption.version)):
            lost = "; ".join(one.text for one in undone)
            raise Problem(
                409, "outdated", f"The template was edited after this proposal, which would undo that: {lost}."
            )
        return Live(live=versions.adopt(bench.services, name, adoption.version, adoption.force))


def _undone(bench: Workbench, name: str, number: int) -> list[Difference]:
    """Return how the version's fields and checks differ from the live ones, unless it was made from those."""
    catalogue, live = bench.services.catalogue, bench.live(name)
    parent = catalogue.row(name, number).parent
    if parent and catalogue.version(name, parent).template.digest == live.template.digest:
        return []
    return differences(live, live.model_copy(update={"template": catalogue.version(name, number).template}))


@router.post("/templates/{name}/rollback")
def roll_back(bench: Bench, _: Operator, name: str) -> Live:
    return Live(live=versions.roll_back(bench.services, name))


@router.post("/templates/{name}/replay-preview", status_code=202)
def preview(bench: Bench, _: Operator, name: str, version: Annotated[int | None, Query(ge=1, lt=2**31)] = None) -> Task:
    """The task's result lists what would change, among the first 500 records. Nothing is stored."""
    chosen = bench.services.catalogue.version(name, version) if version else bench.live(name)

    def work(task: Task) -> list[replay.Change]:
        submissions, changes = (
            list(islice(replay.select(bench.services, replay.Selection(name)), MOST_PREVIEWED)),
            list[replay.Change](),
        )
        task.total = len(submissions)
        for submission in submissions:
            changes += filter(None, [replay.preview(bench.services, submission, chosen)])
            task.done += 1
        return changes

    return bench.tasks.start(work)


@router.post("/templates/{name}/replays", status_code=202)
def start_replay(bench: Bench, user: Operator, name: str) -> Replay:
    return resume(
        bench, user, replay.start(bench.services, replay.Selection(bench.live(name).template.name), reparse=False)
    )


@router.get("/replays/{identifier}")
def progress(bench: Bench, _: Reviewer, identifier: str) -> Replay:
    if found := bench.ledger.replays.get(identifier):
        return found
    raise Problem(404, "not_found", "There is no such replay.")


@router.post("/replays/{identifier}/cancel")
def cancel(bench: Bench, user: Operator, identifier: str) -> Replay:
    bench.ledger.replays.set_cancelled(identifier, True)
    return progress(bench, user, identifier)


@router.post("/replays/{identifier}/resume")
def resume(bench: Bench, user: Operator, identifier: str) -> Replay:
    bench.ledger.replays.set_cancelled(identifier, False)
    bench.backend.replay(identifier)
    return progress(bench, user, identifier)


@router.get("/tasks/{identifier}")
def task(bench: Bench, _: Operator, identifier: str) -> Task:
    return bench.tasks.get(identifier)
