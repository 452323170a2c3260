"""The demo: fictitious applications become records, and a few reviews clear a queue of invoices."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fieldlore.cli import common

if TYPE_CHECKING:
    from pipeline.services import Services
    from records.record import Record

TEMPLATE, REVIEWER = "property-application", "demo"


def demo(
    tables: Annotated[bool, typer.Option("--tables", help="Print for a person, also into a pipe or a file.")] = False,
) -> None:
    """Run fictitious samples through the whole pipeline. Your own ledger is not touched."""
    from fieldlore.cli import output
    from fieldlore.wiring import SAMPLES, open_services
    from pipeline import embedded, files

    tables = tables or output.for_a_person()
    say = typer.echo if tables else output.say
    with tempfile.TemporaryDirectory() as folder:
        apart = {
            "database_url": f"sqlite:///{folder}/ledger.sqlite",
            "blobs": f"{folder}/blobs",
            "qdrant_url": None,
            "model": None,
        }
        services = open_services(common.settings().model_copy(update=apart))
        try:
            say("1. Five applications in five formats. The first run downloads the embedding model.\n")
            paths = files.files_in([SAMPLES / "applications"])
            for record in embedded.run(services, (files.from_file(services, p, template=TEMPLATE) for p in paths), 1):
                stated = [name for name, value in record.values.items() if value is not None]
                output.record_table(record, stated) if tables else output.record(record)
            _show_invoices(_clear_a_queue(services, Path(folder), say), tables)
        finally:
            services.close()
    say(f"\nNext: fieldlore extract -t {TEMPLATE} {SAMPLES / 'applications'}")


def _clear_a_queue(services: "Services", folder: Path, say: Callable[[str], None]) -> list["Record"]:
    """Review whatever the queue offers until it is empty, and return the records."""
    from fieldlore import sample_invoices
    from learning.policy import follow_policy
    from ledger.queue import Filter
    from pipeline import embedded, files

    (folder / "bills.yaml").write_text(sample_invoices.TEMPLATE, "utf-8")
    name = services.catalogue.resolve(str(folder / "bills.yaml")).version.template.name
    invoices, queue, waiting = list(sample_invoices.invoices()), services.ledger.queue, Filter(name, "open")
    list(embedded.run(services, (files.from_bytes(services, data, n, template=name) for n, data, _ in invoices), 1))
    truths, reviews, page = {n: labels for n, _, labels in invoices}, 0, queue.page(waiting, "worth", 0, 1)
    say(
        f"2. {len(invoices)} invoices from three senders meet a template that only names its fields; {page.total} wait."
    )
    say("   A reviewer takes what the queue offers. The template learns from each review, and replays what waits.\n")
    while page.items:
        offered, reviews = page.items[0], reviews + 1
        typed = _review(services, offered.key, truths[offered.name])
        follow_policy(services, name)
        before, page = page, queue.page(waiting, "worth", 0, 1)
        cleared = before.total - page.total - 1
        say(
            f"   Review {reviews}: {offered.name:15} {typed} values typed, {cleared:2} more cleared, {page.total:2} waiting"
        )
    records = sorted(services.ledger.revisions.current(name), key=lambda record: record.document.name)
    right = sum(record.values == truths[record.document.name] for record in records)
    say(f"\n3. The queue is empty after {reviews} reviews, and {right} of {len(records)} records are wholly right.\n")
    return records


def _review(services: "Services", key: str, truth: dict[str, str]) -> int:
    """Type the values that are wrong, approve the record, and return how many were typed."""
    from pipeline.correcting import correct
    from records.corrections import Correction

    stored = services.ledger.revisions.get(key)
    assert stored
    record = stored.record
    about = {"template": record.template.name, "document_id": record.document.id, "author": {"name": REVIEWER}}
    typed = [
        {"action": "replace", "field": f, "value": value} for f, value in truth.items() if record.values[f] != value
    ]
    for said in (*typed, {"action": "approve"}):
        correct(services, Correction.model_validate(about | said))
    return len(typed)


def _show_invoices(records: list["Record"], tables: bool) -> None:
    from fieldlore.cli import output

    def row(record: "Record") -> list[object]:
        is_opened = any(result.reviewer for result in record.fields.values())
        return [record.document.name, *record.values.values(), "reviewed" if is_opened else "unopened"]

    if tables:
        output.table(["document", *records[0].values, "state"], map(row, records))
    for record in () if tables else records:
        output.record(record)
