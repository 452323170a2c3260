"""lookup load, list and drop."""

from typing import Annotated

import typer

from fieldlore.cli import common

app = typer.Typer(
    help="Load the tables that templates match records against.", no_args_is_help=True, rich_markup_mode=None
)
Name = Annotated[str, typer.Argument(metavar="TABLE", help="Its name, as a template's `table` gives it.")]


@app.command()
def load(
    name: Name,
    source: Annotated[str, typer.Argument(help="A CSV or XLSX file, or with --query a database's URL.")],
    query: Annotated[str | None, typer.Option(metavar="SQL", help="Its result is the table.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Of a workbook. The first if left out.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="NAME=HEADING", help="Which heading is a template's column.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Match the validated records again too.")] = False,
) -> None:
    """Load a table or replace it, and match the records that wait for review against it."""
    from fieldlore.cli import output

    headings = common.pairs(column, "--column")
    with common.library() as fieldlore:
        loaded = fieldlore.load_lookup(name, source, query=query, sheet=sheet, columns=headings, everything=everything)
    output.results([loaded], "Loaded")


@app.command("list")
def list_tables() -> None:
    """List the loaded tables, each with its version."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        output.results(tables := fieldlore.lookups(), "Lookup tables")
    if not tables:
        output.say("No table is loaded. `fieldlore lookup load` loads one.")


@app.command()
def drop(name: Name) -> None:
    """Remove a table. Records keep the cells of the rows that they were matched with."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        output.results([fieldlore.drop_lookup(name)], "Dropped")
