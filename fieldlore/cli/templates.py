"""The `template` commands."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, MOST_LAYOUTS, fail

if TYPE_CHECKING:
    from learning.qualification import Report

app = typer.Typer(
    help="Check, inspect, propose, adopt and exchange templates.", no_args_is_help=True, rich_markup_mode=None
)
Named = Annotated[
    str | None, typer.Argument(metavar="TEMPLATE", help="A template's name, or the path of its YAML file.")
]
Flagged = Annotated[str | None, typer.Option("--template", "-t", help="The same, as an option.")]
Number = Annotated[int | None, typer.Option("--version", help="A version's number.")]


def _given(name: str | None, flagged: str | None) -> str:
    return flagged or name or fail("Name a template. `fieldlore template list` shows them.")


@app.command("list")
def list_templates() -> None:
    """List the templates that ship and those in the ledger."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        output.results(fieldlore.templates())


@app.command()
def check(name: Named = None, template: Flagged = None) -> None:
    """Check a template file. Nothing is stored."""
    from fieldlore.cli import output
    from pipeline.catalogue import read_template

    with common.opened() as services:
        given, catalogue = _given(name, template), services.catalogue
        spec = (
            catalogue.from_file(read_template(Path(given)), None).template
            if catalogue.is_file(given)
            else catalogue.peek(given).template
        )
    output.results(
        [
            {
                "template": spec.name,
                "ok": True,
                "fields": len(spec.public_fields),
                "specialists": len(spec.team),
                "checks": len(spec.checks),
            }
        ]
    )


@app.command()
def show(
    name: Named = None,
    template: Flagged = None,
    version: Number = None,
    schema: Annotated[bool, typer.Option("--schema", help="The JSON Schema of its records.")] = False,
    specialist: Annotated[str | None, typer.Option(help="With --schema: of this specialist's fields.")] = None,
    source: Annotated[bool, typer.Option("--yaml", help="Its words as a YAML file, to edit.")] = False,
) -> None:
    """Show a version: its fields, what it has learned, and its history."""
    import yaml

    from fieldlore.cli import output
    from learning.layouts import advice_in_lines
    from learning.overview import overview
    from records.templates.loading import suggest
    from records.templates.schema import record_schema, specialist_model

    with common.opened() as services:
        chosen = services.catalogue.resolve(_given(name, template)).version
        chosen = services.catalogue.version(chosen.template.name, version) if version else chosen
        spec = chosen.template
        if specialist and specialist not in spec.team:
            fail(f"There is no specialist '{specialist}'. {suggest(specialist, spec.team)}")
        if schema or specialist:
            content = specialist_model(spec, specialist).model_json_schema() if specialist else record_schema(spec)
            print(json.dumps(content, ensure_ascii=False, indent=2 if output.for_a_person() else None))
        elif source:
            print(
                yaml.safe_dump(spec.as_data(), allow_unicode=True, sort_keys=False, default_flow_style=None, width=120),
                end="",
            )
        elif not output.for_a_person():
            output.emit(overview(services, chosen))
        else:
            seen = overview(services, chosen)
            rows = [
                (
                    key,
                    field["type"],
                    field["vocabulary"][:6],
                    [f"{v['relation']} '{v['texts'][0]}' ({len(v['corrections'])})" for v in field["variants"]],
                    field["pending"],
                )
                for key, field in seen["fields"].items()
            ]
            output.table(
                ("field", "type", "vocabulary", "variants (corrections)", "pending examples"),
                rows,
                f"{spec.name} v{chosen.number}",
            )
            output.results(seen["layouts"][:MOST_LAYOUTS], f"Layouts; {len(seen['layouts'])} are known")
            for line in advice_in_lines({key: field["advice"] for key, field in seen["fields"].items()}):
                output.say(line)
            output.results(seen["history"], f"History; {seen['pending_corrections']} corrections are pending")


@app.command()
def diff(
    name: Named = None,
    template: Flagged = None,
    old: Annotated[int | None, typer.Option("--from", help="The live version if left out.")] = None,
    new: Annotated[int | None, typer.Option("--to", help="The file, or else the newest version, if left out.")] = None,
) -> None:
    """Say what differs between two versions, and what would break a consumer."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        name, old, new, found = fieldlore.diff(_given(name, template), old, new)
    output.results([{"change": one.text, "breaks_consumers": one.breaks} for one in found], f"{name}: v{old} → v{new}")
    output.say(
        f"{len(found)} differences from version {old} to {new}; {sum(one.breaks for one in found)} would break a consumer."
    )


@app.command()
def propose(name: Named = None, template: Flagged = None) -> None:
    """Learn a new version from the corrections, and qualify it against the live one."""
    with common.library() as fieldlore:
        show_report(report := fieldlore.propose(_given(name, template)))
    if report.outcome == "refused":
        raise typer.Exit(FAILED)


@app.command()
def adopt(
    name: Named = None,
    template: Flagged = None,
    version: Number = None,
    force: Annotated[bool, typer.Option("--force", help="Even if it does worse.")] = False,
) -> None:
    """Make a version live: the newest, the one that you name, or an edited file."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        name, number = fieldlore.adopt(_given(name, template), version, force=force)
        for warning in report.warnings if (report := fieldlore.report(name, number)) else []:
            output.say(f"Breaks consumers: {warning}")
        if report and report.outcome == "untested":
            output.say(f"Version {number} is untested. {report.verdict}")
    output.results([{"template": name, "live": number}])


@app.command()
def rollback(name: Named = None, template: Flagged = None) -> None:
    """Go back to the version that was live before."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        output.results([fieldlore.rollback(_given(name, template))._asdict()])


@app.command()
def export(
    name: Named = None,
    file: Annotated[Path | None, typer.Argument(dir_okay=False, help="Standard output if left out.")] = None,
    template: Flagged = None,
    version: Number = None,
) -> None:
    """Write a version with what it has learned, and without any document's values."""
    file = Path(name) if template and name else file
    with common.library() as fieldlore:
        content = fieldlore.export_template(_given(name, template), version)
    if file:
        file.write_text(content + "\n", "utf-8")
    else:
        print(json.dumps(json.loads(content), ensure_ascii=False))


@app.command("import")
def import_file(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Take in an exported version. It is live at once if the template is new here."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        imported = fieldlore.import_template(file)
    output.results([imported._asdict()])
    if not imported.adopted:
        output.say(f"`fieldlore template adopt {imported.template}` qualifies it and makes it live.")


def show_report(report: "Report", more: dict[str, Any] | None = None) -> None:
    from fieldlore.cli import output

    if output.for_a_person():
        keys = ("right", "wrong", "missed", "wrongly_merged", "to_review")
        rows = [
            (name, *(f"{getattr(one.live, key)} → {getattr(one.proposed, key)}" for key in keys))
            for name, one in report.fields.items()
        ]
        if rows:
            title = f"v{report.against} → v{report.version}, on {report.held_out_documents} held-out documents"
            output.table(("field", *(key.replace("_", " ") for key in keys)), rows, title)
        output.results([one.model_dump(exclude={"document"}) for one in report.regressions], "Got worse")
    else:
        output.emit(report.as_output() | (more or {}))
    for line in [*report.notes, *(f"Breaks consumers: {warning}" for warning in report.warnings)]:
        output.say(line)
    output.say(f"Version {report.version} is {report.outcome}. {report.verdict}")
