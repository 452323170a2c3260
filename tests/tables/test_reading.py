import csv
import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from bench.tables.drawn import read_rows
from fieldlore.cli import app
from records.templates.loading import TemplateError
from tests.making import pdf
from tests.tables.test_structure import placed

ITEM, AMOUNT = {"type": "text", "labels": ["Item"]}, {"type": "money", "labels": ["Amount"]}
GOODS = "Item | Count | Each | Amount\nGlue | 3 | 2.00 | 6.00\nTwine | 2 | 4.25 | 8.50\n"


def lines(data, name="a.pdf", more=None, **columns):
    field = {"type": "rows", "columns": columns or {"item": ITEM, "amount": AMOUNT}} | (more or {})
    data = (pdf(data) if name == "a.pdf" else data.encode()) if isinstance(data, str) else data
    return read_rows(data, {"lines": field}, name)


def rows(read):
    return [tuple(row.values()) for row in read.value]


DOUBTS = {
    "a total that is the sum": (GOODS + "Total | | | 14.50", None),
    "the template's own headers": (GOODS, None),
    "a total that is not": (GOODS + "Total | | | 19.50", "does_not_add_up"),
    "a page is missing": (GOODS + "Carried forward | | | 14.50", "incomplete_table"),
    "a gap in the numbering": (
        "No | Item | Amount\n1 | Glue | 6.00\n2 | Twine | 8.50\n4 | Oak | 9.00\n5 | Ash | 2.00",
        "incomplete_table",
    ),
    "an amount that is no row's": (GOODS + " | | | -1.00\nOak | 1 | 9.00 | 9.00", "incomplete_table"),
    "words for a figure": (GOODS + "Oak | 1 | 9.00 | see below", "unread_cell"),
    "a limit for a figure": (GOODS + "Oak | 1 | 9.00 | <9.00", "several_values"),
    "two columns of one name": ("Item | Amount | Amount\nGlue | 6.00 | 7.10\nTwine | 8.50 | 9.90", "unsure_column"),
}


@pytest.mark.parametrize("case", DOUBTS)
def test_a_table_is_accepted_only_on_evidence(case):
    page, code = DOUBTS[case]
    assert lines(page).result.reason_code == code


def test_the_amount_is_the_product_and_not_the_price_of_one():
    read = lines(
        GOODS.replace("Each | Amount", "Price | Cost"), item=ITEM, amount={"type": "money", "labels": ["Price", "Cost"]}
    )
    assert rows(read) == [("Glue", "6.00"), ("Twine", "8.50")]


def test_a_row_check_finds_the_columns_and_then_points_at_one_cell():
    page = "Item | A | B | C | D\nGlue | 6.00 | 7 | 2.00 | 3\nTwine | 8.50 | 5 | 4.25 | 2\nOak | 36.00 | 2 | 9.00 | 4\nAsh | 9.00 | 8 | 1.50 | 5"
    columns = {
        "item": ITEM,
        "count": {"type": "integer", "labels": ["D"]},
        "price": {"type": "money"},
        "amount": {"type": "money"},
    }
    read = lines(page, more={"row_checks": ["count * price = amount"]}, **columns)
    assert rows(read)[:2] == [("Glue", 3, "2.00", "6.00"), ("Twine", 2, "4.25", "8.50")]
    last = read.result.items[-1]
    assert (last.unsure_cells["amount"].reason_code, read.result.accepted) == ("row_check_failed", False)
    assert last.cell_confidence["amount"] < last.cell_confidence["item"]


def test_a_row_check_names_only_columns(desk):
    with pytest.raises(TemplateError, match="no field 'cuont'"):
        desk.fields("lines: {type: rows, row_checks: [cuont > 0], columns: {count: {type: integer}}}")


@pytest.mark.parametrize("asked", [{"roles": ["item", "total"]}, {"description": "Every row, totals too"}])
def test_totals_are_rows_where_the_template_asks_for_them(asked):
    assert rows(lines(GOODS + "Total | | | 14.50", more=asked))[-1] == ("Total", "14.50")


def test_a_subheading_fills_a_column_and_equal_rows_under_it_are_two():
    page = "Item | Amount\n## Monday\nParking | 8.00\nParking | 8.00\n## Tuesday\nDinner | 31.00"
    read = lines(page, day={"type": "text", "take": "subheading"}, item=ITEM, amount=AMOUNT)
    assert rows(read) == [("Monday", "Parking", "8.00")] * 2 + [("Tuesday", "Dinner", "31.00")]


def test_a_row_without_its_figure_is_a_row():
    assert rows(lines("Item | Amount\nGlue | n/a\nTwine | 8.50\nOak | -")) == [
        ("Glue", None),
        ("Twine", "8.50"),
        ("Oak", None),
    ]


def test_a_column_may_be_the_record():
    read = lines("Item | Glue | Twine | Oak\nColour | White | Red | Brown\nAmount | 6.00 | 8.50 | 9.00")
    assert rows(read) == [("Glue", "6.00"), ("Twine", "8.50"), ("Oak", "9.00")]


def test_a_record_may_have_two_lines_under_a_header_of_two():
    page = placed(
        *[(40, "Code", 140, "Maker", 400, "Amount"), (40, "Batch", 140, "Item")],
        *[(), (40, "A-17", 140, "Acme", 400, "6.00"), (40, "B-1", 140, "White glue")],
        *[(), (40, "A-18", 140, "Zenith", 400, "8.50"), (40, "B-2", 140, "Red twine")],
    )
    read = lines(page, maker={"type": "text"}, item=ITEM, amount=AMOUNT)
    assert rows(read) == [("Acme", "White glue", "6.00"), ("Zenith", "Red twine", "8.50")]


def test_a_header_gives_its_column_a_scale_or_a_unit():
    page = "Item,Amount (thousands),Share (%)\nGlue,6,12.5\nTwine,8,87.5\n"
    assert rows(lines(page, "a.csv", item=ITEM, amount=AMOUNT, share={"type": "percent"}))[0] == (
        "Glue",
        "6000",
        "0.125",
    )


def test_a_table_that_is_printed_twice_counts_once():
    assert len(lines(pdf(GOODS, "# Copy\n" + GOODS)).value) == 2


def test_rows_that_break_another_down_are_left_out_where_the_total_says_so():
    page = placed(
        *[
            (40, "Item", 400, "Amount"),
            (40, "Hosting", 400, "30.00"),
            (55, "Disks", 400, "12.00"),
            (55, "Traffic", 400, "18.00"),
        ],
        *[(40, "Support", 400, "15.25"), (40, "Total", 400, "45.25")],
    )
    assert rows(lines(page)) == [("Hosting", "30.00"), ("Support", "15.25")]


def test_parse_prints_exports_and_draws_the_tables(tmp_path):
    (file := tmp_path / "goods.pdf").write_bytes(pdf(GOODS.replace("Glue", "=Glue") + "Total | | | 14.50"))
    run = CliRunner().invoke(
        app, ["parse", str(file), "--tables", "--json", "--csv", str(tmp_path), "--draw", str(tmp_path)]
    )
    [table] = json.loads(run.stdout)["tables"]
    assert [row["role"] for row in table["rows"]] == ["item", "item", "total"]
    exported = list(csv.reader((tmp_path / "goods-1.csv").read_text("utf-8-sig").splitlines()))
    assert exported[:2] == [["Item", "Count", "Each", "Amount", "role"], ["'=Glue", "3", "2.00", "6.00", "item"]]
    assert (0x1F, 0x6F, 0xE0) in {colour for _, colour in Image.open(tmp_path / "goods-page-1.png").getcolors(100_000)}
    assert "Twine" in CliRunner().invoke(app, ["parse", str(file), "--tables"]).stdout


def test_spaces_in_a_cells_figure_group_its_thousands():
    assert rows(lines("Item | Amount\nGlue | 1 200\nTwine | 85")) == [("Glue", "1200"), ("Twine", "85")]


def test_a_label_with_a_hanging_indent_is_one_cell_and_no_subheading():
    page = placed(
        *[
            (40, "Item", 400, "Amount"),
            (40, "Glue", 400, "6.00"),
            (40, "Fence Posts From North"),
            (50, "Yorkshire", 400, "8.50"),
        ],
        (40, "A longer name than any other in the table has", 400, "9.00"),
    )
    assert rows(lines(page))[1] == ("Fence Posts From North Yorkshire", "8.50")


def test_a_column_with_an_unheaded_neighbour_is_unsure():
    page = placed(
        (40, "Item", 400, "Amount"), (40, "Glue", 370, "-", 400, "6.00"), (40, "Twine", 370, "-", 400, "8.50")
    )
    assert lines(page).result.reason_code == "unsure_column"


def coded(header, codes):
    lines = [(50, code, 80, name, 250, amount) for code, name, amount in zip(codes, NAMES, AMOUNTS, strict=True)]
    return placed((50, header, 250, "Amount"), *lines)


NAMES, AMOUNTS = ("Glue", "Twine", "Oak"), ("6.00", "8.50", "9.00")


@pytest.mark.parametrize(
    ("header", "codes", "first", "doubt"),
    [
        ("Item of stock", ("41", "17", "23"), "41 Glue", None),
        ("Merchandise", ("41", "17", "23"), "41 Glue", "unsure_column"),
        ("Merchandise", ("1", "2", "3"), "Glue", None),
    ],
)
def test_a_code_and_a_name_under_one_header_are_one_text_unless_the_codes_count_the_rows(header, codes, first, doubt):
    read = lines(coded(header, codes), item={"type": "text", "labels": [header]}, amount=AMOUNT)
    assert (rows(read)[0], read.result.reason_code) == ((first, "6.00"), doubt)


def test_a_column_that_is_read_as_a_quantity_is_no_part_of_the_text_beside_it():
    items = (("3", "Glue", "2.00", "6.00"), ("17", "Twine", "0.50", "8.50"), ("2", "Oak", "4.50", "9.00"))
    page = placed(
        *((50, a, 110, b, 250, c, 330, d) for a, b, c, d in (("#", "Product", "Price", "Amount"), *items)),
    )
    item, price = {"type": "text", "labels": ["Product"]}, {"type": "money", "labels": ["Price"]}
    read = lines(page, item=item, quantity={"type": "integer", "labels": ["Qty"]}, price=price, amount=AMOUNT)
    assert rows(read)[0] == ("Glue", 3, "2.00", "6.00")


def test_a_review_teaches_that_two_columns_are_one_text(desk):
    def stock(*codes):
        named = zip(codes, NAMES, AMOUNTS, strict=True)
        return coded("Item of stock", codes), [{"what": f"{c} {name}", "cost": cost} for c, name, cost in named]

    desk.fields("lines: {type: rows, columns: {what: {type: text}, cost: {type: money}}}")
    for codes in (("41", "17", "23"), ("52", "11", "36")):
        page, labels = stock(*codes)
        desk.teach(page, {"lines": labels}, "a.pdf")
    desk.learn()
    page, labels = stock("77", "12", "45")
    assert desk.extract(page, "a.pdf").values["lines"] == labels


def test_rows_of_a_bare_field_that_stand_in_no_table_wait():
    text = "Item: Glue   Amount: 6.00\n\nA remark stands between them.\n\nItem: Twine   Amount: 8.50\n"
    bare = lines(text, "a.txt", item={"type": "text"}, amount={"type": "money"})
    assert rows(bare) == rows(worded := lines(text, "a.txt")) == [("Glue", "6.00"), ("Twine", "8.50")]
    assert (bare.result.reason_code, worded.result.accepted) == ("incomplete_table", True)
