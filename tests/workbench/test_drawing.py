"""Drawing a table's rows and columns, in a browser."""

from playwright.sync_api import expect

from tests.making import pdf
from tests.workbench.acting import actions, answer, button, drag_over, review, value_of
from tests.workbench.test_screens import faults
from tests.workbench.test_tables import rows

TOTAL = "total: {type: money, labels: [Total due]}"
LINES = "lines: {type: rows, columns: {item: {type: text}, price: {type: money}}}"


def offer(*lines):
    return pdf("\n".join(["# Fictitious offer", "", "Item | Qty | Unit price", *lines, "", "", "Total due: 99.00"]))


def drag(page, boundary, across=0, down=0):
    box = page.get_by_label(boundary).bounding_box()
    x, y = box["x"] + box["width"] * (0.3 if down else 0.5), box["y"] + box["height"] * (0.5 if down else 0.1)
    scale = page.locator(".drawing svg").bounding_box()["width"] / 595  # pixels to a point
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across * scale, y + down * scale, steps=3)
    page.mouse.up()


def column(page, number):
    return page.locator(f".outlining tbody td:nth-of-type({number})")


def test_a_region_becomes_a_table_whose_columns_are_named_from_its_header(serve, new_page, desk):
    desk.fields(TOTAL)
    record = desk.extract(offer("Glue | 2 | 4.50", "Carriage | 1 | 9.00", "Twine | 3 | 2.25"), "offer.pdf")
    page = review(new_page(serve()), record)
    drag_over(page, "Item", "2.25")
    button(page, "New table").click()
    expect(page.get_by_label("Name of column 3")).to_have_value("unit_price")
    page.get_by_label("Row 3 is").select_option("other")
    expect(page.locator("dialog footer")).to_contain_text("2 items")
    assert not faults(page, "a new table")
    page.get_by_label("Name of column 2").fill("item")
    button(page, "Create field").click()
    expect(page.get_by_role("alert")).to_have_text("Two columns are called 'item'.")
    assert desk.live.number == 1
    page.get_by_label("Name of column 2").fill("count")
    answer(page, "Create field")
    expect(value_of(page, "lines")).to_have_text("2 rows")
    made = {name: (one.type, one.labels) for name, one in desk.live.template.fields["lines"].columns.items()}
    assert made == {
        "item": ("text", ("Item",)),
        "count": ("integer", ("Qty",)),
        "unit_price": ("money", ("Unit price",)),
    }
    assert rows(desk, record) == [("Glue", 2, "4.50"), ("Twine", 3, "2.25")]
    assert rows(desk, desk.extract(offer("Saw | 1 | 14.00", "Wire | 5 | 1.10"))) == [
        ("Saw", 1, "14.00"),
        ("Wire", 5, "1.10"),
    ]


def test_boundaries_are_dragged_and_rows_are_joined_and_split(serve, new_page, desk):
    desk.fields(LINES)
    record = desk.extract(offer("Oak plank | 2 | 4.50", "Planed", "Glue | 1 | 9.00", "Twine | 3 | 2.25"), "offer.pdf")
    page = review(new_page(serve()), record, "lines")
    page.keyboard.press("d")
    button(page, "Join row 3").click()
    expect(column(page, 1)).to_have_text(["Item", "Oak plank Planed", "Glue", "Twine"])
    drag(page, "Row boundary 3", down=-16)
    expect(column(page, 1)).to_have_text(["Item", "Oak plank", "Planed Glue", "Twine"])
    button(page, "Join row 4").click()
    expect(column(page, 3)).to_have_text(["Unit price", "4.50", "9.00 2.25"])
    page.get_by_label("Row boundary 3").press("Delete")
    expect(column(page, 2)).to_have_text(["Qty", "2 1 3"])
    button(page, "Split row 2").click()
    button(page, "Split row 3").click()
    drag(page, "Row boundary 3", down=-16)
    drag(page, "Column boundary 2", across=205)
    expect(column(page, 1)).to_have_text(["Item Qty", "Oak plank 2", "Planed Glue 1", "Twine 3"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("It is not saved")
    answer(page, "Save the table")
    saved = [("Oak plank 2", "4.50"), ("Planed Glue 1", "9.00"), ("Twine 3", "2.25")]
    assert (rows(desk, record), actions(desk, record)) == (saved, ["fix-table"])
    assert desk.head(record).record.fields["lines"].items[2].cells["price"][0].text == "2.25"
    button(page, "Rows and columns").click()
    expect(column(page, 1)).to_have_text(["Item Qty", *(item for item, _ in saved)])


def test_a_column_of_a_text_is_split_and_given_to_the_field(serve, new_page, desk):
    desk.fields(LINES)
    record = desk.extract("Item,Price\nGlue,4.50 4.00\nTwine,2.25 2.10\n", "offer.csv")
    page = review(new_page(serve()), record, "lines")
    button(page, "Rows and columns").click()
    button(page, "Split column 2").click()
    page.get_by_label("Column 3 is").select_option("price")
    expect(page.get_by_label("Column 2 is")).to_have_value("")
    answer(page, "Save the table")
    assert rows(desk, record) == [("Glue", "4.00"), ("Twine", "2.10")]


def test_one_corrected_row_offers_the_rest_and_the_offer_can_be_declined(serve, new_page, desk):
    desk.fields(LINES)
    record = desk.extract(
        pdf("Item | Price | Yours\nGlue | 12.50 | 11.25\nSaw | 22.50 | 21.25\nWire | 32.50 | 31.25"), "a.pdf"
    )
    page = review(new_page(serve()), record, "lines")
    page.get_by_label("Price 1").fill("11.25")
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 more rows read in the same way")).to_be_visible()
    assert [price for _, price in rows(desk, record)] == ["11.25", "21.25", "31.25"]
    button(page, "Change only mine").click()
    expect(page.locator(".facts")).to_contain_text("revision 4")
    assert [price for _, price in rows(desk, record)] == ["11.25", "22.50", "32.50"]
