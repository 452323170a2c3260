"""teach, eval and replay."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, By, Jobs, Template, fail

if TYPE_CHECKING:
    from evaluation.labelled import Labelled
    from evaluation.measuring import Measure
    from pipeline.catalogue import Pinned
    from pipeline.replay import Change
    from pipeline.services import Services

Labels = Annotated[Path, typer.Argument(metavar="LABELS.jsonl", help="A labelled set.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Only the first N documents.")]
_WHEN = "An ISO 8601 time, or an age such as 30m, 12h or 7d."


def teach(
    template: Template,
    labels: Labels,
    limit: Limit = None,
    adopt: Annotated[bool, typer.Option("--adopt", help="Adopt the new version unless it does worse.")] = False,
    force: Annotated[bool, typer.Option("--force", help="With --adopt: even if it does worse.")] = False,
    author: By = None,
    author_kind: Annotated[str, typer.Option(help="`model` if a model made the labels.")] = "person",
    jobs: Jobs = None,
) -> None:
    """Turn a labelled set into corrections, and propose a version that has learned from them."""
    from fieldlore.cli import output, templates
    from fieldlore.wiring import default_jobs
    from learning import teaching, versions
    from records.corrections import Author

    if author_kind not in ("person", "model"):
        fail("--author-kind takes person or model.")
    with common.opened(sends=True) as services:
        pinned, labelled = labelled_set(services, template, labels, limit)
        teacher = Author.model_validate({"name": common.author_name(author), "kind": author_kind})
        lessons = teaching.teach(services, pinned, labelled, teacher, jobs or default_jobs())
        taught = list(output.progress(lessons, len(labelled), "documents"))
        for one in taught:
            problems = [one.error, *(f"{name}: {why}" for name, why in one.refused.items())]
            problems += [
                f"{name}: could not locate {', '.join(map(repr, values))}" for name, values in one.unlocated.items()
            ]
            for problem in filter(None, problems):
                output.say(f"{Path(one.file).name}: {problem}")
        if not any(one.fields for one in taught):
            fail("Nothing could be taught.", FAILED)
        output.say(f"Learning from {sum(one.fields for one in taught)} labels.")
        report = versions.propose(services, pinned)
        templates.show_report(report, {"documents": [one.model_dump() for one in taught]})
        if adopt:
            number = versions.adopt(services, report.template, report.version, force)
            output.say(f"Adopted version {number}{', untested' if report.outcome == 'untested' else ''}.")
        else:
            output.say(f"`fieldlore template adopt {report.template}` makes it live.")
    if any(one.error for one in taught):
        raise typer.Exit(FAILED)


def eval(
    template: Template,
    labels: Labels,
    without: Annotated[
        list[str] | None, typer.Option(help="Switch off retrieval, ranker, coalescing or model.")
    ] = None,
    version: Annotated[int | None, typer.Option(help="The adopted one if left out.")] = None,
    plots: Annotated[
        Path | None, typer.Option(file_okay=False, help="Draw the learning curve and the reliability plot here.")
    ] = None,
    limit: Limit = None,
    jobs: Jobs = None,
) -> None:
    """Measure a template on labelled documents that did not teach it."""
    from evaluation import measuring
    from extraction.extractor import LAYERS
    from fieldlore.cli import output
    from fieldlore.wiring import default_jobs

    layers = [layer.strip() for item in without or [] for layer in item.split(",")]
    if set(layers) - set(LAYERS):
        fail(f"--without takes {', '.join(LAYERS)}.")
    with common.opened() as services:
        pinned, labelled = labelled_set(services, template, labels, limit)
        chosen = services.catalogue.version(pinned.version.template.name, version) if version else pinned.version
        loading = measuring.load_cases(services, chosen.template, labelled, jobs or default_jobs())
        every = list(output.progress(loading, len(labelled), "documents"))
        cases = [case for case in every if not case.was_taught(chosen)]
        if not cases:
            fail("Every one of these documents taught this version, so none can be counted.", FAILED)
        if len(cases) < len(every):
            output.say(f"Left out {len(every) - len(cases)} documents that taught this version.")
        unread = [case.submission.name for case in cases if case.view is None]
        measures = measuring.measure(services, chosen, cases, layers)
        for name, count in Counter(name for case in cases for name in case.unscored).items():
            output.say(f"{name}: not scored in {count} documents, where its label is not of its type.")
        _show_measures(measures, f"{chosen.template.name} v{chosen.number}, {len(cases)} documents")
        removed = measures[measuring.ALL].removed
        filters = sorted({name for name, _ in removed})
        output.results(
            [{"filter": f, "removed_rightly": removed[f, True], "removed_wrongly": removed[f, False]} for f in filters],
            "Filters",
        )
        if services.model and "model" not in layers:
            total = measures[measuring.ALL]
            output.say(
                f"{services.model.options.name}: {total.model_calls} calls and {total.model_tokens} tokens, cached replies aside."
            )
        if plots:
            from evaluation.plots import draw_learning_curve, draw_reliability
            from learning.curve import learning_curve

            plots.mkdir(parents=True, exist_ok=True)
            draw_reliability(measures[measuring.ALL], chosen.template.name, plots / "reliability.png")
            draw_learning_curve(
                list(learning_curve(services, chosen, cases)),
                chosen.template.name,
                plots / "learning-curve.png",
            )
            output.say(f"Drew {plots / 'reliability.png'} and {plots / 'learning-curve.png'}.")
    if unread:
        fail(f"Counted as missed, because they could not be read: {', '.join(unread)}", FAILED)


def _show_measures(measures: dict[str, "Measure"], title: str) -> None:
    """Print a row for each field and for ALL. The figures on documents are in ALL's row, or for a person below it."""
    from evaluation.figures import document_figures
    from evaluation.measuring import ALL
    from fieldlore.cli import output

    rows = [{"field": name, **one.figures()} for name, one in measures.items()]
    whole = document_figures(measures[ALL].tally)
    if not output.for_a_person():
        output.results([*rows[:-1], rows[-1] | whole])
        return
    output.results(rows, title)
    intervals = {key.removesuffix("_interval"): ends for key, ends in whole.items() if isinstance(ends, tuple)}
    lines = [(key.replace("_", " "), whole[key], f"{low} to {high}") for key, (low, high) in intervals.items()]
    output.table(("figure", "percent", "95 % interval"), lines, "Whole documents")


def replay(
    template: Template,
    since: Annotated[str | None, typer.Option(help=f"Submitted since. {_WHEN}")] = None,
    until: Annotated[str | None, typer.Option(help=f"Submitted until. {_WHEN}")] = None,
    version: Annotated[int | None, typer.Option(help="Last handled under this version.")] = None,
    document: Annotated[list[str] | None, typer.Option(help="Only this document. Repeat it for several.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would change, and change nothing.")] = False,
    under: Annotated[int | None, typer.Option(help="With --dry-run: under this version, adopted or not.")] = None,
    reparse: Annotated[bool, typer.Option("--reparse", help="Read the files again too.")] = False,
    cancel: Annotated[str | None, typer.Option(metavar="ID", help="Stop a replay.")] = None,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="Go on with a replay that was stopped.")] = None,
    wait: Annotated[bool, typer.Option(help="On Kafka: wait for the workers.")] = True,
) -> None:
    """Send current documents through again under the adopted version. Reviewers' decisions stay."""
    from fieldlore.cli import output
    from fieldlore.cli.correcting import find_record
    from pipeline import replay as replaying

    with common.opened(sends=not dry_run) as services:
        pinned, replays = services.catalogue.resolve(template), services.ledger.replays
        name = pinned.version.template.name
        ids = [find_record(services, name, one).document.id for one in document or []]
        selection = replaying.Selection(name, _moment(since), _moment(until), version, ids)
        if dry_run:
            chosen, submissions = (
                services.catalogue.version(name, under) if under else pinned.version,
                list(replaying.select(services, selection)),
            )
            changes = [
                change
                for one in output.progress(submissions, len(submissions), "documents")
                if (change := replaying.preview(services, one, chosen))
            ]
            output.results(
                [_in_words(change) if output.for_a_person() else change.model_dump() for change in changes],
                "Would change",
            )
            output.say(
                f"{len(changes)} of {len(submissions)} records would change, with {sum(c.model_calls for c in changes)} model calls."
            )
            return
        if under or not pinned.is_live:
            fail("A replay runs under the adopted version. Adopt this one first, or add --dry-run.")
        identifier = cancel or resume or replaying.start(services, selection, reparse)
        if replays.get(identifier) is None:
            fail(f"There is no replay '{identifier}'. `fieldlore status` lists the unfinished ones.")
        replays.set_cancelled(identifier, bool(cancel))
        if not cancel:
            _carry_out(services, name, identifier, wait)
        done = replays.get(identifier)
        assert done
        output.results([done.model_dump()], "Replay")
    if done.failed:
        raise typer.Exit(FAILED)


def _carry_out(services: "Services", name: str, identifier: str, wait: bool) -> None:
    from fieldlore.cli import output
    from pipeline.replay import replay_one

    replays = services.ledger.replays
    keys = sorted(replays.pending(identifier))
    output.say(
        f"Replay {identifier}: {len(keys)} documents. If it stops, `fieldlore replay -t {name} --resume {identifier}` goes on."
    )

    def finished_by_workers() -> Iterator[None]:
        left = len(keys)
        while left and (state := replays.get(identifier)) and not state.cancelled:
            yield from [None] * (left - state.pending)
            left = state.pending
            time.sleep(0.3)

    steps: Iterator[Any] = (replay_one(services, identifier, key) for key in keys)  # type: ignore[func-returns-value]
    if broker := common.broker():
        import asyncio

        from streams import operations, topics
        from streams.events import Replayed

        asyncio.run(
            operations.publish(broker, topics.REPLAYED, ((key, Replayed(replay=identifier, key=key)) for key in keys))
        )
        steps = finished_by_workers() if wait else iter(())
    for _ in output.progress(steps, len(keys), "documents"):
        pass


def labelled_set(
    services: "Services", template: str, labels: Path, limit: int | None
) -> tuple["Pinned", list["Labelled"]]:
    from evaluation.labelled import read_labelled
    from fieldlore.cli import output

    pinned = services.catalogue.resolve(template)
    labelled, warnings = read_labelled(labels, pinned.version.template)
    for warning in warnings:
        output.say(warning)
    return pinned, labelled[:limit]


def _moment(text: str | None) -> datetime | None:
    if text is None:
        return None
    if text[:-1].isdigit() and (unit := {"m": "minutes", "h": "hours", "d": "days"}.get(text[-1])):
        return datetime.now(UTC) - timedelta(**{unit: int(text[:-1])})
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except ValueError:
        fail(f"'{text}' is no time. {_WHEN}")


def _in_words(change: "Change") -> dict[str, object]:
    def shown(value: object) -> str:
        return f"{len(value)} items" if isinstance(value, list) else "nothing" if value is None else str(value)

    values = [f"{name}: {shown(old)} → {shown(new)}" for name, (old, new) in change.values.items()]
    doubts = [f"{name}: now {'accepted' if new else 'unsure'}" for name, (_, new) in change.accepted.items()]
    return {"document": change.name, "status": " → ".join(dict.fromkeys(change.status)), "changes": values + doubts}
