"""teach, eval and replay."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, By, Jobs, Template, fail

if TYPE_CHECKING:
    from fieldlore.operations.teaching import Evaluation
    from pipeline.replay import Change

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

    if author_kind not in ("person", "model"):
        fail("--author-kind takes person or model.")
    name, kind = common.author_name(author), cast(Literal["person", "model"], author_kind)
    with common.library() as fieldlore:
        taught = fieldlore.teach(template, labels, author=name, author_kind=kind, limit=limit, jobs=jobs)
        templates.show_report(report := taught.report, {"documents": [one.model_dump() for one in taught.documents]})
        if adopt:
            number = fieldlore.adopt(report.template, report.version, force=force).live
            output.say(f"Adopted version {number}{', untested' if report.outcome == 'untested' else ''}.")
        else:
            output.say(f"`fieldlore template adopt {report.template}` makes it live.")
    if any(one.error for one in taught.documents):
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
    from fieldlore.cli import output

    layers = [layer.strip() for item in without or [] for layer in item.split(",")]
    with common.library() as fieldlore:
        found = fieldlore.evaluate(
            template, labels, version=version, without=layers, plots=plots, limit=limit, jobs=jobs
        )
    _show_measures(found)
    output.results(found.filters, "Filters")
    if found.unread:
        fail(f"Counted as missed, because they could not be read: {', '.join(found.unread)}", FAILED)


def _show_measures(found: "Evaluation") -> None:
    """Print a row for each field and for ALL. The figures on documents are in ALL's row, or for a person below it."""
    from fieldlore.cli import output

    rows, whole = [{"field": name, **figures} for name, figures in found.fields.items()], found.whole
    if not output.for_a_person():
        output.results([*rows[:-1], rows[-1] | whole])
        return
    output.results(rows, f"{found.template} v{found.version}, {found.documents} documents")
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

    chosen: dict[str, Any] = {
        "since": _moment(since),
        "until": _moment(until),
        "version": version,
        "documents": document or [],
    }
    if under and not dry_run:
        fail("A replay runs under the adopted version. Adopt this one first, or add --dry-run.")
    with common.library() as fieldlore:
        if dry_run:
            count, changes = fieldlore.preview_replay(template, under=under, **chosen)
            rows = [_in_words(change) if output.for_a_person() else change.model_dump() for change in changes]
            output.results(rows, "Would change")
            calls = sum(change.model_calls for change in changes)
            output.say(f"{len(changes)} of {count} records would change, with {calls} model calls.")
            return
        if cancel:
            done = fieldlore.cancel_replay(cancel)
        elif resume:
            done = fieldlore.resume_replay(resume, wait=wait)
        else:
            done = fieldlore.replay(template, reparse=reparse, wait=wait, **chosen)
        output.results([done.model_dump()], "Replay")
    if done.failed:
        raise typer.Exit(FAILED)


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
