"""Options and set-up that several commands share."""

import getpass
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from fieldlore.api import Fieldlore
    from fieldlore.settings import Settings
    from pipeline.services import Services
    from streams.topics import Broker

FAILED, USAGE = 1, 2
MOST_LAYOUTS = 15  # in a table for a person
_TEMPLATE_HELP = "A template's name, or the path of its YAML file."
Template = Annotated[str, typer.Option("--template", "-t", help=_TEMPLATE_HELP)]
AnyTemplate = Annotated[
    str | None, typer.Option("--template", "-t", help=f"{_TEMPLATE_HELP} Chosen by content if left out.")
]
Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")]
Hints = Annotated[list[str] | None, typer.Option("--hint", metavar="K=V", help="Kept with the submission.")]
Split = Annotated[
    bool | None,
    typer.Option(
        "--split/--no-split",
        help="A record for each document in a file. As the template says if left out.",
        show_default=False,
    ),
]
Case = Annotated[str | None, typer.Option(metavar="ID", help="Also gives one record for these documents together.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, help="How many documents are read at once. One for each core if left out.")
]
By = Annotated[str | None, typer.Option("--author", help="Who says so. Your login name if left out.")]


def fail(message: str, status: int = USAGE) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)


def settings() -> "Settings":
    from pydantic import ValidationError

    from fieldlore import logs
    from fieldlore.settings import Settings

    try:
        chosen = Settings()
    except ValidationError as error:
        fail("\n".join(f"FIELDLORE_{'_'.join(map(str, e['loc'])).upper()}: {e['msg']}" for e in error.errors()))
    logs.configure(chosen.secrets())
    return chosen


@contextmanager
def opened(sends: bool = False, is_server: bool = False) -> Iterator["Services"]:
    """A command that changes records `sends` their webhooks. Unless it is a server, it waits for them at its end."""
    from fieldlore.wiring import open_services, sending_webhooks

    services = open_services(chosen := settings())
    try:
        with sending_webhooks(services, chosen, not is_server) if sends else nullcontext():
            yield services
    finally:
        services.close()


def library() -> "Fieldlore":
    """Return the Python API, with its remarks and its progress on standard error."""
    from fieldlore.api import Fieldlore
    from fieldlore.cli import output
    from fieldlore.operations.session import Reporter

    class Terminal(Reporter):
        say, progress = staticmethod(output.say), staticmethod(output.progress)

    return Fieldlore(settings(), Terminal())


def broker() -> "Broker | None":
    from fieldlore.wiring import broker_of

    return broker_of(settings())


def needed_broker(otherwise: str) -> "Broker":
    return broker() or fail(
        f"Set FIELDLORE_KAFKA to your bootstrap servers; `make kafka` starts one. {otherwise}".strip()
    )


def pairs(items: list[str] | None, option: str) -> dict[str, str]:
    if any("=" not in item[1:] for item in items or []):
        fail(f"{option} takes KEY=VALUE.")
    return {key.strip(): value.strip() for key, _, value in (item.partition("=") for item in items or [])}


def documents_in(paths: list[Path]) -> list[Path]:
    from pipeline.files import files_in

    found = files_in(paths)
    if not any(path.exists() for path in found):
        fail(f"There is no file in {', '.join(map(str, paths))}.")
    return found


def author_name(given: str | None) -> str:
    try:
        return given or getpass.getuser()
    except (KeyError, OSError):
        fail("Say who you are with --author.")


def checked_status(status: str | None) -> str | None:
    if status not in (None, "validated", "needs_review", "failed", "audit"):
        fail("--status takes validated, needs_review, failed or audit.")
    return status
