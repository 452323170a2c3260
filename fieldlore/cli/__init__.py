"""The `fieldlore` command. Commands import what they need when they run, so that `--help` is quick."""

import os
import sys

import typer

from documents.tuning import collect_rarely
from fieldlore.cli import (
    connecting,
    correcting,
    demo,
    extracting,
    learning,
    lookups,
    models,
    operating,
    streaming,
    templates,
    upkeep,
)
from fieldlore.cli.common import FAILED, USAGE, settings

app = typer.Typer(
    help="Turns documents into validated records, and learns from every correction.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    demo.demo,
    extracting.parse,
    extracting.extract,
    streaming.submit,
    connecting.watch,
    streaming.worker,
    streaming.records,
    operating.serve,
    operating.status,
    operating.dead_letters,
    operating.forget,
    upkeep.prune,
    upkeep.doctor,
    operating.schemas,
    correcting.correct,
    correcting.history,
    learning.teach,
    learning.eval,
    learning.replay,
    models.ask,
    models.draft,
    models.coach,
    extracting.export,
    connecting.webhooks,
):
    app.command()(command)
app.add_typer(templates.app, name="template")
app.add_typer(lookups.app, name="lookup")


def main() -> None:
    collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="fieldlore")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if (explained := _explain(error)) is None:
            raise
        from fieldlore.cli import output
        from fieldlore.logs import redacted

        output.say(redacted(explained[1], settings().secrets()))
        sys.exit(explained[0])


def _explain(error: Exception) -> tuple[int, str] | None:
    from aiokafka.errors import KafkaError
    from sqlalchemy.exc import ArgumentError, DBAPIError

    from documents.errors import Unreadable
    from evaluation.labelled import LabelsError
    from fieldlore.errors import UsageError
    from learning.versions import Refused
    from ledger.blobs import BlobMissing
    from pipeline.deciding import CorrectionError
    from records.templates.loading import TemplateError
    from streams.refusals import TooLarge, refusal_of

    if isinstance(error, TemplateError | LabelsError | CorrectionError | UsageError):
        return USAGE, str(error)
    if isinstance(error, Unreadable):
        return FAILED, ": ".join([*getattr(error, "__notes__", []), error.code, error.message])
    if isinstance(error, ArgumentError):
        return USAGE, "FIELDLORE_DATABASE_URL is no SQLAlchemy URL, such as sqlite:////var/lib/fieldlore/ledger.sqlite."
    if refusal := refusal_of(error, "read what this command needs"):
        return FAILED, str(refusal)
    if isinstance(error, KafkaError):
        return (
            FAILED,
            f"Kafka, at FIELDLORE_KAFKA, did not answer as it should. Check its address, TLS and login. {error}",
        )
    if isinstance(error, DBAPIError):
        return FAILED, f"The ledger's database failed: {error.orig}"
    return (FAILED, str(error)) if isinstance(error, Refused | TooLarge | BlobMissing | OSError) else None
