"""lookup load, list and drop."""

import re
from pathlib import Path
from typing import Annotated

import typer

from fieldlore.cli import common
from fieldlore.cli.common import FAILED, fail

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
    from fieldlore.connectors import tables
    from pipeline import lookups
    from records.lookups.table import Table
    from records.templates.lookups import TABLE_NAME

    if not re.fullmatch(TABLE_NAME, name):
        fail("A table's name holds only letters, digits, '.', '-' and '_'.")
    if not query and not Path(source).is_file():
        fail("There is no such file. For a database, give its URL and --query.")
    with common.opened(sends=True) as services:
        needed = lookups.columns_needed(services, name)
        try:
            read = tables.read_query(source, query) if query else tables.read_file(Path(source), sheet)
            columns, rows = tables.headed(read, needed, common.pairs(column, "--column"))
        except tables.TableError as error:
            fail(output.harmless(str(error)), FAILED)
        if lacking := Table(name, "", columns, rows).lacks(needed):
            has, hint = output.harmless(", ".join(columns)), f"--column {lacking[0]}=HEADING"
            fail(
                f"A template needs the columns {', '.join(lacking)}; the table has {has}. Name them with {hint}.",
                FAILED,
            )
        if not rows:
            fail("The table has no rows, so the one that is loaded stays. `fieldlore lookup drop` removes it.", FAILED)
        table = services.ledger.lookup_tables.put(name, columns, rows)
        for heading in lookups.columns_needed(services, name, ids_only=True):
            if lacking_id := len(rows) - sum(map(len, table.entries(heading).values())):
                output.say(f"Rows with no '{heading}' are never matched, and there are {lacking_id}.")
        matched = lookups.rematch(services, name, everything)._asdict()
    output.results([{"table": name, "version": table.version, "rows": len(rows), **matched}], "Loaded")


@app.command("list")
def list_tables() -> None:
    """List the loaded tables, each with its version."""
    from fieldlore.cli import output

    with common.opened() as services:
        output.results(tables := services.ledger.lookup_tables.listed(), "Lookup tables")
    if not tables:
        output.say("No table is loaded. `fieldlore lookup load` loads one.")


@app.command()
def drop(name: Name) -> None:
    """Remove a table. Records keep the cells of the rows that they were matched with."""
    from fieldlore.cli import output
    from pipeline import lookups

    with common.opened(sends=True) as services:
        if not services.ledger.lookup_tables.drop(name):
            fail(f"There is no table '{name}'. `fieldlore lookup list` shows them.")
        output.results([{"table": name, **lookups.rematch(services, name)._asdict()}], "Dropped")
