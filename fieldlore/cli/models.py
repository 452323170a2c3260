"""ask, draft and coach."""

import hashlib
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, Jobs, Paths, Template, fail
from fieldlore.cli.learning import Labels, Limit, labelled_set

if TYPE_CHECKING:
    from extraction.view import View
    from pipeline.services import Services


def ask(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    question: str,
    trace: Annotated[bool, typer.Option("--trace", help="Also show each tool call and its result.")] = False,
) -> None:
    """Answer a question about any document with a list of values, each with its evidence."""
    from agents.asking.orchestrator import answer_question
    from agents.model.client import Budget
    from fieldlore.cli import output

    if not any(map(str.isalnum, question)):
        fail("The question is empty.")
    with common.opened() as services:
        budget = (
            Budget(services.model.options.tokens, hashlib.sha256(file.read_bytes()).hexdigest())
            if services.model
            else None
        )
        answered = answer_question(_view(services, file, None), question, services.patterns, services.model, budget)
    if output.for_a_person():
        output.results([step.model_dump() for step in answered.trace if trace], "Trace")
        output.results(
            [{"answer": one.text, "evidence": output.places(one.evidence)} for one in answered.answers], question
        )
    else:
        output.emit(answered.model_dump(mode="json", exclude=None if trace else {"trace"}))
    if not answered.answers:
        output.say("No answer was found.")
    if answered.error:
        fail(f"The model did not finish: {answered.error}.", FAILED)


def draft(
    paths: Paths,
    name: Annotated[str, typer.Option(help="The template's name.")] = "draft",
    field: Annotated[
        list[str] | None,
        typer.Option("--field", "--fields", metavar="NAME[:TYPE]", help="A wanted field. Repeat it, or use commas."),
    ] = None,
    locale: Annotated[str | None, typer.Option(help="Such as en_GB.")] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", dir_okay=False, help="Standard output if left out.")
    ] = None,
) -> None:
    """Write a template from sample documents, test it on them, and repair it."""
    from fieldlore.cli import output
    from learning.drafting import Drafter
    from records.templates.loading import load_template
    from records.types import keys_required_by

    entries = [entry.partition(":") for item in field or [] for entry in item.split(",") if entry.strip()]
    wanted = {key.strip(): kind.strip() or None for key, _, kind in entries}
    if out and out.exists():
        fail(f"{out} exists already. Choose another file.")
    kinds = {
        key: {"type": kind if kind and not keys_required_by(kind) else "text"}
        for key, kind in (wanted or {"any": None}).items()
    }
    load_template(json.dumps({"schema": name, "locale": locale, "fields": kinds}).encode(), "the options")
    with common.opened() as services:
        samples = {str(path): _view(services, path, locale) for path in common.documents_in(paths)}
        drafted = Drafter(services, name, locale, samples, wanted).draft()
    if out and drafted.source:
        out.write_text(drafted.source, "utf-8")
        output.results([{"file": str(out), "attempts": drafted.attempts, "findings": drafted.findings}])
    else:
        print(output.harmless(drafted.source), end="")
    if problems := [*drafted.notes, *drafted.findings]:
        fail(output.harmless("\n".join(problems)), FAILED)
    output.say(
        f"It finds something in {len(samples) - drafted.uncovered} of {len(samples)} samples. Attempts: {drafted.attempts}."
    )


def coach(
    template: Template,
    labels: Labels,
    specialist: Annotated[list[str] | None, typer.Option(help="Only this one. Repeat it for several.")] = None,
    limit: Limit = None,
    jobs: Jobs = None,
) -> None:
    """Have a model refine the specialists' briefs on labelled documents. The outcome is a proposal."""
    from agents.model.client import ModelDown
    from evaluation import measuring
    from fieldlore.cli import output, templates
    from fieldlore.wiring import default_jobs
    from learning import versions
    from learning.coaching import Coach
    from records.templates.loading import suggest

    with common.opened() as services:
        if services.model is None:
            fail("Coaching needs a model. Set FIELDLORE_MODEL.")
        pinned, labelled = labelled_set(services, template, labels, limit)
        team = pinned.version.template.team
        for unknown in set(specialist or []) - team.keys():
            fail(f"There is no specialist '{unknown}'. {suggest(unknown, team)}")
        loaded = measuring.load_cases(services, pinned.version.template, labelled, jobs or default_jobs())
        trainer = Coach(services, pinned.version, [case for case in loaded if not case.was_taught(pinned.version)])
        if len(trainer.held_out) < 2:
            fail("Coaching needs at least four readable documents that did not teach this version.")
        names = [
            name
            for name in specialist or team
            if any(field in one.fields for one in labelled for field in team[name].fields)
        ]
        try:
            for name in output.progress(names, len(names), "specialists"):
                trainer.coach(name)
        except ModelDown as error:
            fail(f"Coaching stopped: {error}. Replies so far are cached, so it goes on from here next time.", FAILED)
        output.results([one.model_dump() for one in trainer.history], "Coaching")
        if trainer.version is pinned.version:
            output.say("No refinement was kept, so there is nothing to propose.")
            return
        templates.show_report(versions.propose_coached(services, pinned, trainer.version.template, trainer.history))


def _view(services: "Services", path: Path, locale: str | None) -> "View":
    from documents.errors import Unreadable
    from extraction.view import View
    from pipeline import files, stages

    try:
        document = stages.read_document(services, files.from_file(services, path))
    except Unreadable as error:
        fail(f"{path}: {error.code}: {error.message}", FAILED)
    return View(document, locale)
