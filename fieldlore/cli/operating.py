"""serve, status, dead-letters, forget and schemas."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import fail

if TYPE_CHECKING:
    from learning.health import Health
    from pipeline.services import Services


def serve(
    port: Annotated[int, typer.Option(min=1, max=65_535)] = 8765,
    host: Annotated[str, typer.Option(help="Any but a loopback address needs FIELDLORE_TOKENS.")] = "127.0.0.1",
) -> None:
    """Run the review workbench and its HTTP API, until stopped."""
    from fieldlore.web.access import Gate
    from fieldlore.web.server import run

    settings = common.settings()
    try:
        gate = Gate.of(settings, host, common.author_name(None))
    except ValueError as error:
        fail(str(error))
    with common.opened(sends=True, is_server=True) as services:
        run(services, common.broker(), gate, host, port)


def status() -> None:
    """Count the records, pending corrections, audits, dead letters and each stage's backlog; show layouts and drift."""
    import asyncio

    from fieldlore.cli import output
    from learning.health import health
    from learning.layouts import LayoutSummary

    with common.opened() as services:
        templates, ledger = health(services), services.ledger
        rows = [{"template": one.template} | one.model_dump() for one in templates]
        if output.for_a_person():
            rows = [
                {
                    k: v
                    for k, v in row.items()
                    if k not in ("earlier_rate", *LayoutSummary.model_fields)
                    and (not k.startswith("audit") or any(r[k] for r in rows))
                }
                for row in rows
            ]
        else:
            rows = [row | {"by_layout": _layouts_of(services, row["template"])} for row in rows]
        output.results(rows, "Records")
        for one in templates:
            _show_layouts(services, one)
        output.results([replay.model_dump() for replay in ledger.replays.unfinished()], "Unfinished replays")
        for one in (one for one in templates if one.drift):
            output.say(
                f"Drift in '{one.template}': {one.acceptance_rate:.0%} of new records need no review, down from {one.earlier_rate:.0%}."
            )
        if not templates:
            output.say("The ledger is empty. `fieldlore extract` or `fieldlore submit` fills it.")
        if common.settings().webhook_url:
            output.results([{"webhooks_waiting": ledger.webhooks.waiting()}], "Webhooks")
        if broker := common.broker():
            from streams.client import lag
            from streams.handlers import STAGES

            output.results(
                [{"stage": stage, "lag": n} for stage, n in asyncio.run(lag(broker, STAGES)).items()], "Backlog"
            )
            output.results([{"dead_letters": ledger.letters.count(), "unpublished": ledger.outbox.size()}], "Waiting")


def _layouts_of(services: "Services", template: str, most: int | None = None) -> list[dict[str, Any]]:
    from learning.layouts import figures_of

    return [one.model_dump() for one in figures_of(services, services.catalogue.pin(template).version, most)]


def _show_layouts(services: "Services", health: "Health") -> None:
    from fieldlore.cli import output

    name = health.template
    if output.for_a_person() and health.touchless is not None:
        title = f"Layouts of '{name}': {health.layouts} known, {health.touchless:.0%} of new documents touchless"
        output.results(_layouts_of(services, name, common.MOST_LAYOUTS), title)
    if health.new_layout:
        output.say(f"New layouts in '{name}': {health.new_layout} records wait, in {health.new_layout_groups} groups.")
    if health.layout_drift:
        output.say(f"Layout drift in '{name}': {health.layout_drift} records wait whose known layout has changed.")


def dead_letters(
    show: Annotated[str | None, typer.Option(metavar="ID", help="This one, with the event that it holds.")] = None,
    retry: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Send its event again; `all` for every one.")
    ] = None,
) -> None:
    """List the events that could not be processed, each with its cause."""
    import asyncio

    from fieldlore.cli import output
    from streams import client, operations
    from streams.events import WEBHOOK, DeadLetter

    with common.opened(sends=bool(retry)) as services:
        chosen = [] if retry == ["all"] else retry or ([show] if show else [])
        stored = (services.ledger.letters.get(one) or fail(f"There is no dead letter '{one}'.") for one in chosen)
        letters = list(map(DeadLetter.model_validate_json, stored)) or operations.dead_letters(services)[::-1]

        async def send_again(events: list[DeadLetter]) -> None:
            async with client.sender(common.needed_broker(""), *{letter.topic for letter in events}) as sender:
                for letter in events:
                    await operations.retry(services, sender, letter)

        if retry:
            for letter in (letter for letter in letters if letter.stage == WEBHOOK):
                operations.retry_webhook(services, letter)
            if events := [letter for letter in letters if letter.stage != WEBHOOK]:
                asyncio.run(send_again(events))
        brief = {"stage", "key", "code", "cause"} if output.for_a_person() else None
        rows = [{"id": letter.id, **letter.model_dump(mode="json", include=brief)} for letter in letters]
        if show:
            rows[0]["event"] = services.blobs.get(letters[0].payload_ref).decode(errors="replace")[
                : 2_000 if brief else None
            ]
    output.results(rows, "Sent again" if retry else "Dead letters")
    if not rows:
        output.say("No dead letter is waiting. Unreadable documents are in `fieldlore records --status failed`.")


def forget(
    documents: Annotated[
        list[str], typer.Argument(metavar="DOCUMENT...", help="A record's id, the file itself or its SHA-256.")
    ],
    template: Annotated[
        str | None, typer.Option("--template", "-t", help="Whose ids these are. Every template's if left out.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be erased.")] = False,
    ahead: Annotated[
        bool, typer.Option("--ahead", help="With -t: also for an id whose event is still on its way.")
    ] = False,
) -> None:
    """Erase documents for good: their records, bytes, corrections and all that was learned from them."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        done = fieldlore.forget(*documents, template=template, dry_run=dry_run, ahead=ahead)
    output.results([done.model_dump()], "Would be erased" if dry_run else "Erased")
    if done.rebuilt:
        output.say("The rebuilt versions have fewer examples, so they may send more to review until you add some.")


def schemas(folder: Annotated[Path, typer.Argument(file_okay=False)]) -> None:
    """Write the JSON Schema of each public topic's events, the AsyncAPI document and the HTTP API's OpenAPI document."""
    from fieldlore.connectors.webhooks import Event
    from fieldlore.web.server import openapi
    from streams import asyncapi
    from streams.events import PUBLIC

    folder.mkdir(parents=True, exist_ok=True)
    documents = {topic: model.model_json_schema() for topic, model in (PUBLIC | {"webhooks": Event}).items()}
    for name, content in (documents | {"asyncapi": asyncapi.document(), "openapi": openapi()}).items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", "utf-8")
