"""submit, worker and records."""

import time
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, AnyTemplate, Case, Hints, Paths, Split, fail

if TYPE_CHECKING:
    from pipeline.services import Services


def submit(
    paths: Paths,
    template: AnyTemplate = None,
    identifier: Annotated[str | None, typer.Option("--id", help="Your own id, for one document.")] = None,
    case: Case = None,
    hint: Hints = None,
    meta: Annotated[list[str] | None, typer.Option(metavar="K=V", help="Comes back on the record.")] = None,
    split: Split = None,
) -> None:
    """Publish documents to Kafka."""
    import asyncio

    from documents.errors import Unreadable
    from fieldlore.cli import output
    from fieldlore.client import Client

    common.needed_broker("Without Kafka, use `fieldlore extract`.")
    files = common.documents_in(paths)
    if identifier and len(files) > 1:
        fail("--id names one document; give one file.")
    details: dict[str, Any] = {
        "id": identifier or None,
        "case": case or None,
        "hints": common.pairs(hint, "--hint"),
        "metadata": common.pairs(meta, "--meta"),
        "split": split,
    }

    async def send_all() -> list[dict[str, Any]]:
        sent = []
        async with Client(common.settings()) as client:
            for path in output.progress(files, len(files), "documents"):
                try:
                    sent.append({"name": path.name, "id": await client.submit(template, path, **details)})
                except (Unreadable, OSError) as error:
                    output.say(f"{path}: not submitted: {error}")
        return sent

    output.results(sent := asyncio.run(send_all()), "Submitted")
    if len(sent) < len(files):
        raise typer.Exit(FAILED)


def worker(
    more: Annotated[list[str] | None, typer.Argument(hidden=True)] = None,
    stages: Annotated[
        list[str] | None,
        typer.Option(
            help="Of parse, ocr, retrieve, extract, model, coalesce, validate, correct, replay, learn. All if left out."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many documents to parse at once. One for each core if left out.")
    ] = None,
) -> None:
    """Run the stages on Kafka, until stopped."""
    import asyncio
    import logging
    import os

    from documents.tuning import share_heaps
    from fieldlore.logs import LibraryLines
    from fieldlore.wiring import default_jobs
    from records.templates.loading import suggest
    from streams.handlers import Handlers
    from streams.worker import ALL_STAGES, Worker

    chosen = [stage.strip() for item in [*(stages or []), *(more or [])] for stage in item.split(",")] or list(
        ALL_STAGES
    )
    for stage in set(chosen) - set(ALL_STAGES):
        fail(f"There is no stage '{stage}'. {suggest(stage, ALL_STAGES)}")
    broker = common.needed_broker("Without Kafka, use `fieldlore extract`.")
    for library in ("faust", "mode"):
        logging.getLogger(library).setLevel(logging.CRITICAL)  # they log messages' content
    logging.root.handlers = [LibraryLines(logging.WARNING)]
    share_heaps()

    async def run(services: "Services") -> None:
        settings = common.settings()
        monitor = (settings.metrics_host, settings.metrics_port) if settings.metrics_port else None
        handlers = Handlers(services, settings.roots, timedelta(seconds=settings.correction_wait_seconds))
        await Worker(broker, handlers, list(dict.fromkeys(chosen)), monitor, jobs or default_jobs()).run()

    with common.opened(sends=True, is_server=True) as services:
        asyncio.run(run(services))
    os._exit(0)  # all is closed, and no deadline can end an interpreter that is slow to take itself apart


def records(
    template: Annotated[str | None, typer.Option("--template", "-t", help="Only this template's.")] = None,
    status: Annotated[str | None, typer.Option(help="Only validated, needs_review, failed or audit.")] = None,
    follow: Annotated[bool, typer.Option("--follow", help="Go on printing each new revision.")] = False,
) -> None:
    """Print the current records: from Kafka if it is set, and otherwise from the ledger."""
    import asyncio

    from fieldlore.cli import output
    from fieldlore.operations.session import template_name
    from ledger.database import stamp

    async def from_kafka() -> None:
        from fieldlore.client import Client

        async with Client(common.settings()) as client:
            async for one in client.records(template, status=status, follow=follow):
                output.record(one)

    common.checked_status(status)
    if common.settings().kafka:
        asyncio.run(from_kafka())
        return
    with common.opened() as services:
        name = template_name(services, template) if template else None
        printed: dict[str, int] = {}
        since = ""
        while True:
            earlier, since = since, stamp()[:16]
            for one in services.ledger.revisions.current(name, status, earlier):
                if printed.get(one.key) != one.revision:
                    printed[one.key] = one.revision
                    output.record(one)
            if not follow:
                return
            time.sleep(0.5)
