"""Which table, section and columns a bare template means."""

import pytest

from tests.making import pdf
from tests.tables.test_reading import ITEM, lines, rows

PAY = """Item | Amount
Salary | 3000.00
Bonus | 450.00
Total earnings | 3450.00
Pension | 210.00
Health | 95.50
Total levies | 305.50"""
COLUMNS = "columns: {item: {type: text}, amount: {type: money}}"


def items(record, field):
    return [row["item"] for row in record.values[field]]


def test_a_field_takes_the_section_that_its_name_singles_out(desk):
    desk.fields(f"earnings: {{type: rows, {COLUMNS}}}\nlevies: {{type: rows, {COLUMNS}}}")
    record = desk.extract(pdf(PAY), "pay.pdf")
    assert (items(record, "earnings"), items(record, "levies")) == (["Salary", "Bonus"], ["Pension", "Health"])


def test_two_fields_do_not_take_the_same_cells(desk):
    desk.fields(f"earnings: {{type: rows, {COLUMNS}}}\ndeductions: {{type: rows, {COLUMNS}}}")
    record = desk.extract(pdf(PAY), "pay.pdf")
    assert (items(record, "deductions"), record.fields["deductions"].accepted) == (["Pension", "Health"], False)


def test_columns_that_nothing_names_are_read_in_their_order_and_wait():
    read = lines(
        "Item | Aa | Bb\nGlue | 14 | 20\nOak | 31 | 9", item=ITEM, sold={"type": "number"}, kept={"type": "number"}
    )
    assert (rows(read)[0], read.result.reason_code) == (("Glue", "14", "20"), "unsure_column")


def test_a_header_outweighs_the_order():
    read = lines(
        "Item | Kept | Bb\nGlue | 14 | 20\nOak | 31 | 9", item=ITEM, sold={"type": "number"}, kept={"type": "number"}
    )
    assert read.value[0]["kept"] == "14"


def test_a_column_may_ask_for_the_current_or_the_prior_year():
    money = {"type": "money"}
    read = lines(
        "Item | 2030 | 2031\nGlue | 140 | 200\nOak | 310 | 90", item=ITEM, current_year=money, prior_year=money
    )
    assert rows(read)[0] == ("Glue", "200", "140")


def test_two_tables_with_one_header_and_two_captions_are_not_joined():
    page = "Table 1. Spring sales\nItem | Amount\nGlue | 6.00\nOak | 9.00\n\nTable 2. Autumn returns\nItem | Amount\nAsh | 2.00\nElm | 4.00"
    assert rows(lines(page, more={"description": "Autumn returns"})) == [("Ash", "2.00"), ("Elm", "4.00")]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        (
            "a.json",
            '{"goods": [{"item": "Glue", "price": {"netAmount": 1.5}}, {"item": "Oak", "price": {"netAmount": 9.5}}]}',
        ),
        (
            "a.xml",
            "<Order>"
            + "".join(
                f"<Good><Item>{a}</Item><Price><NetAmount>{b}</NetAmount></Price></Good>"
                for a, b in (("Glue", 1.5), ("Oak", 9.5))
            )
            + "</Order>",
        ),
    ],
)
def test_records_of_data_are_a_table(name, data):
    assert rows(lines(data, name, item=ITEM, net_amount={"type": "money"})) == [("Glue", "1.5"), ("Oak", "9.5")]


def test_a_point_in_xml_is_a_decimal_point_in_any_locale(desk):
    desk.use("schema: stock\nlocale: de_DE\nfields: {weight: {type: number}}")
    record = desk.extract(b"<Stock><Weight>1.000</Weight></Stock>", "stock.xml", template="stock")
    assert (record.values["weight"], record.fields["weight"].accepted) == ("1.000", True)
