"""What `parse --tables` prints, exports and draws."""

from pathlib import Path

from documents.model import Document
from documents.pictures import page_jpeg
from documents.tables.model import Table
from documents.tables.showing import as_data, drawn_on
from extraction.tables.reading import Tables
from extraction.view import View
from fieldlore.cli import output
from fieldlore.spreadsheets import write_csv
from fieldlore.workbooks import Cell, Sheet


def show_tables(file: Path, document: Document, as_json: bool, csv: Path | None, draw: Path | None) -> None:
    """Print a document's tables, and write their CSV files and their pages' pictures into the folders given."""
    tables = Tables(View(document, None)).found
    shown = [as_data(document, table) for table in tables]
    if as_json:
        output.emit({"tables": shown})
    for number, table in enumerate(shown, 1):
        if not as_json:
            pages = sorted({row["page"] for row in table["rows"] if row["page"]})
            where = f", pages {pages[0]}-{pages[-1]}" if pages[1:] else f", page {pages[0]}" if pages else ""
            heads = [f"{n} {header}".replace("[", "\\[") for n, header in enumerate(table["headers"], 1)]
            rows = ([row["role"], *row["cells"]] for row in table["rows"])
            output.table(
                ["role", *map(output.harmless, heads)], rows, f"Table {number}{where}  {table['title']}".strip()
            )
        if csv:
            csv.mkdir(parents=True, exist_ok=True)
            cells = [[Cell(text) for text in (*row["cells"], row["role"])] for row in table["rows"]]
            write_csv(path := csv / f"{file.stem}-{number}.csv", Sheet("", [*table["headers"], "role"], cells), ".")
            output.say(f"Wrote {path}")
    if not tables:
        output.say("No table was found.")
    if draw:
        _draw(file, document, tables, draw)


def _draw(file: Path, document: Document, tables: list[Table], folder: Path) -> None:
    data, count = file.read_bytes(), 0
    for index, page in enumerate(document.pages):
        own = [table for table in tables if table.rows[0].page - 1 <= index <= table.rows[-1].page + 1]
        if page.number and (picture := page_jpeg(data, page.number, page.part)):
            folder.mkdir(parents=True, exist_ok=True)
            drawn_on(picture, document, index, own).save(path := folder / f"{file.stem}-page-{index + 1}.png")
            output.say(f"Wrote {path}")
            count += 1
    if not count:
        output.say("Nothing was drawn: this format has no pages.")
