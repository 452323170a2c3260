"""ask, draft and coach."""

from pathlib import Path
from typing import Annotated

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, Jobs, Template, fail
from fieldlore.cli.learning import Labels, Limit


def ask(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    question: str,
    trace: Annotated[bool, typer.Option("--trace", help="Also show each tool call and its result.")] = False,
) -> None:
    """Answer a question about any document with a list of values, each with its evidence."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        answered = fieldlore.ask(file, question)
    if output.for_a_person():
        output.results([step.model_dump() for step in answered.trace if trace], "Trace")
        output.results(
            [{"answer": one.text, "evidence": output.places(one.evidence)} for one in answered.answers], question
        )
    else:
        output.emit(answered.model_dump(mode="json", exclude=None if trace else {"trace"}))
    if not answered.answers:
        output.say("No answer was found.")
    elif answered.incomplete:
        output.say(output.harmless(f"{answered.incomplete[0].upper()}{answered.incomplete[1:]}."))
    if answered.error:
        fail(f"The model did not finish: {answered.error}.", FAILED)


def draft(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Samples: files or folders.")] = None,
    name: Annotated[str | None, typer.Option(help="The template's name: `draft`, or the schema's title.")] = None,
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="SCHEMA",
            help="A JSON Schema's file, or a pydantic model as FILE.py:Class or module:Class.",
        ),
    ] = None,
    field: Annotated[
        list[str] | None,
        typer.Option("--field", "--fields", metavar="NAME[:TYPE]", help="A wanted field. Repeat it, or use commas."),
    ] = None,
    locale: Annotated[str | None, typer.Option(help="Such as en_GB.")] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", dir_okay=False, help="Standard output if left out.")
    ] = None,
) -> None:
    """Write a template from sample documents, a JSON Schema or a pydantic model, and test it on the samples."""
    from fieldlore.cli import output, schemas

    entries = [entry.partition(":") for item in field or [] for entry in item.split(",") if entry.strip()]
    wanted = {key.strip(): kind.strip() or None for key, _, kind in entries}
    if out and out.exists():
        fail(f"{out} exists already. Choose another file.")
    samples, schema = common.documents_in(paths) if paths else [], schemas.load(source) if source else None
    with common.library() as fieldlore:
        drafted = fieldlore.draft(*samples, name=name, fields=wanted, locale=locale, schema=schema)
    if out and drafted.source:
        out.write_text(drafted.source, "utf-8")
        output.results([{"file": str(out), "attempts": drafted.attempts, "findings": drafted.findings}])
    else:
        print(output.harmless(drafted.source), end="")
    if problems := [*drafted.notes, *drafted.findings]:
        fail(output.harmless("\n".join(problems)), FAILED)
    if samples:
        found = len(samples) - drafted.uncovered
        output.say(f"It finds something in {found} of {len(samples)} samples. Attempts: {drafted.attempts}.")


def coach(
    template: Template,
    labels: Labels,
    specialist: Annotated[list[str] | None, typer.Option(help="Only this one. Repeat it for several.")] = None,
    limit: Limit = None,
    jobs: Jobs = None,
) -> None:
    """Have a model refine the specialists' briefs on labelled documents. The outcome is a proposal."""
    from fieldlore.cli import output, templates

    with common.library() as fieldlore:
        rounds, report = fieldlore.coach(template, labels, specialists=specialist or [], limit=limit, jobs=jobs)
    output.results([one.model_dump() for one in rounds], "Coaching")
    if report:
        templates.show_report(report)
    else:
        output.say("No refinement was kept, so there is nothing to propose.")
