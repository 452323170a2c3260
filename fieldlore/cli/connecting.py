"""watch and webhooks."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, AnyTemplate, Hints, Jobs, Split, fail

if TYPE_CHECKING:
    from fieldlore.connectors.sources import Source
    from pipeline.services import Services
    from records.submission import Submission
    from streams.topics import Broker

Once = Annotated[bool, typer.Option("--once", help="Do what there is to do now, and end.")]


def watch(
    source: Annotated[str, typer.Argument(help="A folder, s3://BUCKET/PREFIX or imaps://USER@HOST/FOLDER.")],
    template: AnyTemplate = None,
    once: Once = False,
    interval: Annotated[
        float, typer.Option(min=0.05, max=86_400, help="Seconds between looks. A file must stay unchanged for as long.")
    ] = 5,
    since: Annotated[datetime | None, typer.Option(help="Leave what arrived before this local time.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete from the source what has been taken.")] = False,
    hint: Hints = None,
    meta: Annotated[list[str] | None, typer.Option(metavar="K=V", help="Comes back on the record.")] = None,
    jobs: Jobs = None,
    split: Split = None,
) -> None:
    """Take each document that arrives in a folder, a bucket or a mailbox: onto Kafka if it is set, or else here."""
    from fieldlore.cli import output
    from fieldlore.connectors.watching import Watcher

    details: dict[str, Any] = {"hints": common.pairs(hint, "--hint"), "metadata": common.pairs(meta, "--meta")}
    with closing(_source(source, interval)) as place, common.opened(sends=True, is_server=not once) as services:
        details["split"] = split
        details |= services.catalogue.resolve(template).as_details() if template else {}
        hand_on = _way_on(services, common.broker(), jobs)
        with _stopping() as stop:
            watcher = Watcher(services, place, hand_on, details, delete, since and since.astimezone())
            if not once:
                output.say(f"Watching {place.address}. Ctrl-C stops it.")
                watcher.run(interval, stop)
            elif watcher.look(stop) and not stop.wait(interval) and (left := watcher.look(stop)):
                output.say(f"Left for the next run, as unfinished or not readable: {left}.")


def webhooks(
    once: Once = False,
    past: Annotated[bool, typer.Option("--all", help="Send every validated record, also those sent before.")] = False,
) -> None:
    """Send the webhooks that are due, until stopped. Workers, `serve` and `watch` do so themselves."""
    from fieldlore.cli import output
    from fieldlore.connectors.webhooks import sending

    if not (settings := common.settings()).webhook_url:
        fail("Set FIELDLORE_WEBHOOK_URL and FIELDLORE_WEBHOOK_SECRET.")
    with common.opened() as services:
        with sending(services, settings, to_the_end=once) as sender, _stopping() as stop:
            services.ledger.webhooks.follow(from_start=past)
            stop.wait(0 if once else None)
        waiting = services.ledger.webhooks.waiting()
    output.results([{"delivered": sender.delivered, "waiting": waiting}], "Webhooks")
    if once and waiting:
        raise typer.Exit(FAILED)


def _source(given: str, interval: float) -> "Source":
    from fieldlore.connectors.bucket import Bucket
    from fieldlore.connectors.folder import Folder
    from fieldlore.connectors.mailbox import Mailbox
    from fieldlore.connectors.sources import SourceError

    scheme = given.partition("://")[0].lower() if "://" in given else ""
    if scheme not in ("", "s3", "imap", "imaps"):
        fail("A source is a folder, s3://BUCKET/PREFIX or imaps://USER@HOST/FOLDER.")
    try:
        if scheme.startswith("imap"):
            return Mailbox(given, common.settings())
    except SourceError as error:
        fail(str(error))
    return Bucket(given) if scheme else Folder(Path(given), interval, common.settings().home)


def _way_on(services: "Services", broker: "Broker | None", jobs: int | None) -> Callable[[list["Submission"]], None]:
    import asyncio

    from fieldlore.cli import output
    from fieldlore.connectors.watching import run_embedded
    from fieldlore.wiring import default_jobs
    from streams import operations, topics
    from streams.events import Submitted

    def here(submissions: list["Submission"]) -> None:
        for record in run_embedded(services, submissions, jobs or default_jobs()):
            output.record(record)

    def onto_kafka(submissions: list["Submission"]) -> None:
        """A file that was refused has no bytes to send. The workers publish its failed record from the ledger."""
        assert broker
        here([one for one in submissions if one.refusal])
        stored = [one for one in submissions if not one.refusal]
        asyncio.run(
            operations.publish(broker, topics.SUBMITTED, ((one.document_id, Submitted.of(one)) for one in stored))
        )
        output.results([{"name": one.name, "id": one.document_id} for one in stored], "Submitted")

    return onto_kafka if broker else here


@contextmanager
def _stopping() -> Iterator[threading.Event]:
    """SIGTERM lets the work in hand finish. Ctrl-C ends it at once, which loses nothing either."""
    stop = threading.Event()
    before = signal.signal(signal.SIGTERM, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGTERM, before)
