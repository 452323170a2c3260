"""parse, extract and export."""

from pathlib import Path
from typing import Annotated

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, AnyTemplate, Case, Hints, Jobs, Paths, Split, Template, fail


def parse(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="The whole layout: words, lines, sections, tables, groups.")
    ] = False,
    tables: Annotated[bool, typer.Option("--tables", help="The tables, with each row's role.")] = False,
    csv: Annotated[
        Path | None, typer.Option(file_okay=False, metavar="FOLDER", help="Write each table there as CSV.")
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(file_okay=False, metavar="FOLDER", help="Draw the tables on their pages, there.")
    ] = None,
) -> None:
    """Show what is read from a file: its text in reading order, or its tables."""
    from documents.errors import Unreadable
    from documents.outline import outline
    from documents.sandbox import Sandbox
    from fieldlore.cli import output
    from fieldlore.wiring import default_jobs

    options, sandbox = common.settings().reading.model_copy(update={"threads": default_jobs()}), Sandbox()
    try:
        options.limits.check_size(file.stat().st_size)
        document = sandbox.parse(file.read_bytes(), file.name, options)
    except Unreadable as error:
        if as_json:
            output.emit({"error": {"code": error.code, "message": error.message}})
        fail(f"{file}: {error.code}: {error.message}", FAILED)
    finally:
        sandbox.close()
    if tables or csv or draw:
        from fieldlore.cli.tables import show_tables

        show_tables(file, document, as_json, csv, draw)
    elif as_json:
        output.emit(outline(document))
    else:
        print(output.harmless(document.text))
    if document.unread:
        fail(f"{file}: not everything was read. {' '.join(document.unread)}", FAILED)


def extract(
    paths: Paths,
    template: AnyTemplate = None,
    hint: Hints = None,
    case: Case = None,
    jobs: Jobs = None,
    split: Split = None,
) -> None:
    """Turn documents into records, here and now, with no server."""
    from fieldlore.cli import output
    from fieldlore.summary import Summary

    with common.library() as fieldlore:
        files = common.documents_in(paths)
        summary = Summary(fieldlore._services)
        records = fieldlore.extract(
            template, *files, case=case, hints=common.pairs(hint, "--hint"), jobs=jobs, split=split
        )
        for record in output.progress(records, len(files), "documents"):
            output.record(record)
            summary.add(record)
        output.say("\n".join(summary.lines()))
    if summary.statuses["failed"]:
        raise typer.Exit(FAILED)


def export(
    template: Template,
    file: Annotated[Path, typer.Argument(dir_okay=False, help="Ends in .xlsx, .csv, .parquet or .jsonl.")],
    locale: Annotated[
        str | None, typer.Option(help="Of the spreadsheet that will open a CSV. The template's if left out.")
    ] = None,
    status: Annotated[str | None, typer.Option(help="Only validated, needs_review or failed records.")] = None,
    since: Annotated[
        int | None, typer.Option(min=0, metavar="CURSOR", help="Only what changed after the export that printed it.")
    ] = None,
    cursor: Annotated[
        Path | None, typer.Option(dir_okay=False, metavar="FILE", help="As --since, with the cursor kept in this file.")
    ] = None,
) -> None:
    """Write a template's records as a spreadsheet: one row a document, and a sheet for each table."""
    from documents.cache import write_atomically
    from fieldlore.cli import output

    if cursor and since is None:
        kept = cursor.read_text("utf-8-sig", "replace").strip() if cursor.exists() else "0"
        since = int(kept) if kept.isdecimal() else fail(f"{cursor} holds no cursor. Delete it to export everything.")
    with common.library() as fieldlore:
        done = fieldlore.export(template, file, status=common.checked_status(status), locale=locale, since=since)
    if cursor:  # last, so that a kill repeats an export and never skips one
        write_atomically(cursor.absolute(), f"{done.cursor}\n".encode())
    counts = {"records": done.records, "cursor": done.cursor} | ({} if since is None else {"gone": done.gone})
    output.results([{"file": str(path), **counts} for path in done.files])
