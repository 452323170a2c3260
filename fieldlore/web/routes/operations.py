"""Throughput, lag, spend, dead letters and export."""

import io
import tempfile
import zipfile
from datetime import timedelta
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from fieldlore import spreadsheets
from fieldlore.web.access import Operator, Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench
from learning.health import Health, health
from ledger.database import stamp
from records.corrections import now
from streams import operations
from streams.events import WEBHOOK, DeadLetter

router = APIRouter(tags=["operations"])
HOURS = 24
MOST_LETTERS = 100


class Hour(BaseModel):
    """New records, by the status that they first had."""

    hour: str
    validated: int
    needs_review: int
    failed: int


class Spend(BaseModel):
    model: str | None
    calls: int
    tokens: int
    tokens_in_last_day: int


class Figures(BaseModel):
    templates: list[Health]
    hours: list[Hour]
    spend: Spend
    dead_letter_count: int
    dead_letters: dict[str, DeadLetter] = Field(description="The newest that wait, by id")


@router.get("/operations")
def figures(bench: Bench, _: Operator) -> Figures:
    ledger, model = bench.ledger, bench.services.model
    day_ago = now() - timedelta(hours=HOURS)
    arrivals, (calls, tokens) = ledger.queue.arrivals(day_ago), ledger.model_log.spend()
    hours = [stamp(day_ago + timedelta(hours=n))[:13] for n in range(1, HOURS + 1)]
    return Figures(
        templates=health(bench.services),
        hours=[
            Hour(hour=f"{hour}:00Z", **{s: arrivals.get((hour, s), 0) for s in ("validated", "needs_review", "failed")})
            for hour in hours
        ],
        spend=Spend(
            model=model.options.name if model else None,
            calls=calls,
            tokens=tokens,
            tokens_in_last_day=ledger.model_log.spend(stamp(day_ago))[1],
        ),
        dead_letter_count=ledger.letters.count(),
        dead_letters={letter.id: letter for letter in operations.dead_letters(bench.services, MOST_LETTERS)},
    )


@router.get("/operations/lag")
def lag(bench: Bench, _: Operator) -> dict[str, int] | None:
    """How many messages each stage has yet to commit. Null without Kafka."""
    return bench.backend.lag()


@router.post("/dead-letters/{identifier}/retry", status_code=204)
def retry(bench: Bench, _: Operator, identifier: str) -> None:
    if (stored := bench.ledger.letters.get(identifier)) is None:
        raise Problem(404, "not_found", "There is no such dead letter.")
    if (letter := DeadLetter.model_validate_json(stored)).stage == WEBHOOK:
        operations.retry_webhook(bench.services, letter)
    else:
        bench.backend.retry(letter)


@router.get(
    "/templates/{name}/export", response_class=Response, responses={200: {"content": {"application/octet-stream": {}}}}
)
def export(
    bench: Bench, _: Reviewer, name: str, format: Literal["xlsx", "csv", "parquet", "jsonl"] = "xlsx"
) -> Response:
    """The template's records. Where each table needs a file of its own, they come as one ZIP."""
    template = bench.live(name).template
    with tempfile.TemporaryDirectory() as folder:
        written = spreadsheets.write(
            Path(folder, f"{template.name}.{format}"), template, list(bench.ledger.revisions.current(name))
        )
        content, file = written[0].read_bytes(), written[0].name
        if written[1:]:
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for path in written:
                    archive.write(path, path.name)
            content, file = buffer.getvalue(), f"{template.name}.zip"
    return Response(
        content,
        media_type="application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file)}"},
    )
