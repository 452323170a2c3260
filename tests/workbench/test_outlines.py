"""A table's outline: as it is proposed, and what a correction with one reads."""

import pytest
from pydantic import ValidationError

from documents.tables.finder import find_tables
from documents.tables.model import Role
from documents.tables.outline import Outline
from documents.tables.outlined import table_within
from documents.tables.outlining import outline_of, with_next_page
from extraction.tables.sums import ROLE_WORDS
from pipeline.deciding import CorrectionError
from tests.making import pdf, read, rendered, saved

LINES = "lines: {type: rows, columns: {item: {type: text}, price: {type: money}}}"
HEAD, FIRST, SECOND = (
    "Item | Count | Price\n",
    "Oak plank | 3 | 4.50\nGlue | 1 | 2.25\n",
    "Saw | 1 | 14.00\nTwine | 2 | 3.10\n",
)
TEXT = "Item        Count   Price\nOak plank   3       4.50\n  planed\nGlue        1       2.25\n"
DOCUMENTS = {
    "a.pdf": lambda: pdf(f"# Fictitious order\n\n{HEAD}{FIRST}Total | | 6.75"),
    "two-pages.pdf": lambda: pdf(HEAD + FIRST, HEAD + SECOND),
    "askew.png": lambda: saved(
        rendered(pdf(HEAD + FIRST + SECOND)).crop((0, 0, 1488, 400)).rotate(1.5, fillcolor=255), "PNG"
    ),
    "a.txt": lambda: TEXT,
    "ruled.txt": lambda: "| Item | Price |\n|------|-------|\n| Glue |  2.25 |\n| Saw  | 14.00 |\n",
    "a.csv": lambda: "Item,Count,Price\nOak plank,3,4.50\nGlue,,2.25\n",
    "a.html": lambda: "<table><tr><th>Item<th>Price<tr><td>Oak<br>plank<td>4.50<tr><td>Glue<td>2.25</table>",
}


def found_in(document):
    [table] = find_tables(document, ROLE_WORDS)
    return table, outline_of(document, [table], lambda row: row.role is Role.ITEM)


def cells(table):
    return [[one.header for one in table.columns], *({n: c.text for n, c in row.cells.items()} for row in table.items)]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_outline_that_nobody_changes_gives_the_table_that_was_found(name):
    document = read(DOCUMENTS[name](), name)
    table, outline = found_in(document)
    assert (cells(table_within(document, outline)), len(table.items) > 1) == (cells(table), True)


def test_the_next_page_adds_its_items_and_neither_its_header_nor_its_note():
    document = read(pdf(HEAD + FIRST, f"{HEAD}{SECOND}Thank you"), "a.pdf")
    outline = found_in(document)[1]
    longer = with_next_page(document, Outline(edges=outline.edges, pages=outline.pages[:1]))
    assert (longer.pages[1].roles, with_next_page(document, longer)) == (["other", "item", "item", "other"], None)
    longer.pages[1].roles[1] = "rest"
    assert [row.cells[0].text for row in table_within(document, longer).rows] == ["Oak plank", "Glue Saw", "Twine"]


def test_an_outline_outlives_a_replay_a_later_column_and_a_corrected_row(desk):
    desk.fields(LINES)
    record = desk.extract(pdf("Item | Price | Yours\nGlue | 12.50 | 11.25\nSaw | 22.50 | 21.25\nWire | 32.50 | 31.25"))
    outline = found_in(desk.services.document(record.document.sha256))[1]
    outline.pages[0].roles[-1] = "other"
    record = desk.correct(record, "fix-table", "lines", outline=outline, columns={"item": 1, "price": 2})
    assert record.fields["lines"].reason_code == "reread_table"
    record = desk.correct(record, "fix-table", "lines", columns={"price": "Yours"})
    record = desk.correct(record, "fix-row", "lines", row={"item": "Glue"}, value={"price": "12.50"})
    desk.replay()
    assert [tuple(row.values()) for row in desk.head(record).record.values["lines"]] == [
        ("Glue", "12.50"),
        ("Saw", "21.25"),
    ]
    outline.pages[0].sheet = 7
    with pytest.raises(CorrectionError, match="No row of the outline"):
        desk.correct(record, "fix-table", "lines", outline=outline)


@pytest.mark.parametrize(
    ("edges", "rows", "roles", "message"),
    [
        ([0, 9, 5], [0, 9], ["item"], "beyond the one before"),
        ([0, float("nan")], [0, 9], ["item"], "finite"),
        ([0, 9], [0, 9], ["item", "item"], "one entry for each row"),
        (list(range(200)), [0, 9], ["item"], "at most 100 columns"),
    ],
)
def test_an_outline_that_is_none_says_why(edges, rows, roles, message):
    with pytest.raises(ValidationError, match=message):
        Outline(edges=edges, pages=[{"sheet": 0, "edges": rows, "roles": roles}])
