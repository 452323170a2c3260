"""The grid of a table's rows, in a browser."""

from playwright.sync_api import expect

from tests.making import pdf
from tests.workbench.acting import actions, button, drag_over, review, value_of

LINES = """
total: {type: money, labels: [Total]}
lines: {type: rows, columns: {item: {type: text}, count: {type: integer}, price: {type: money}}}
"""
ADDS_UP = "checks: [{name: adds-up, holds: total == sum(lines.price)}]"
ORDER = "Item      Count   Price\nNails     3       4.50\nNails     3       4.50\nGlue      1       2.25\n\nTotal: 9.00"


def rows(desk, record, field="lines"):
    return [tuple(row.values()) for row in desk.head(record).record.values[field]]


def test_tabbing_through_rows_keeps_every_cell_and_one_of_two_equal_rows_changes(serve, new_page, desk):
    desk.fields(LINES)
    record = desk.extract(ORDER)
    page = review(new_page(serve()), record, "lines")
    page.get_by_label("Item 2").select_text()
    page.keyboard.type("Tacks")
    for keys in (["Tab", "7"], ["Tab", "6"], ["Tab", "Tab", "S"], ["Enter"]):
        for key in keys:
            page.keyboard.press(key)
    expect(page.locator("input.draft")).to_have_count(0)
    expect(page.get_by_label("Item 3")).to_be_focused()
    assert rows(desk, record) == [("Nails", 3, "4.50"), ("Tacks", 7, "6"), ("S", 1, "2.25")]
    page.get_by_label("Item new").fill("Nails")
    page.get_by_label("Count new").fill("3")
    page.get_by_label("Price new").fill("4.50")
    page.keyboard.press("Enter")
    expect(value_of(page, "lines")).to_have_text("4 rows")
    button(page, "Delete 4").click()
    expect(value_of(page, "lines")).to_have_text("3 rows")
    page.get_by_label("Count 1").fill("5")
    button(page, "Approve").click()
    expect(page.get_by_text("Approved: ")).to_be_visible()
    assert rows(desk, record) == [("Nails", 5, "4.50"), ("Tacks", 7, "6"), ("S", 1, "2.25")]


def test_a_failed_sum_shows_its_difference_and_the_cell_that_explains_it_comes_first(serve, new_page, desk):
    desk.fields(LINES, ADDS_UP)
    record = desk.extract(ORDER)
    page = review(new_page(serve()), record, "lines")
    expect(page.locator(".check")).to_contain_text("Off by 2.25: total is 9.00, and sum(lines.price) is 11.25")
    expect(page.locator(".grid tbody th")).to_have_text(["3", "1", "2"])
    page.keyboard.press("e")
    expect(page.get_by_label("Price 3")).to_be_focused()
    expect(page.get_by_text("The sum is off by just this much")).to_be_visible()
    button(page, "Delete 3").click()
    expect(page.locator(".review-bar .badge")).to_have_text("Validated")
    assert (rows(desk, record), actions(desk, record)) == ([("Nails", 3, "4.50")] * 2, ["fix-row"])


def test_a_figure_pointed_at_in_a_table_in_thousands_goes_to_the_selected_cell_with_its_evidence(serve, new_page, desk):
    loans = "{type: rows, columns: {bank: {type: text, labels: [Långivare]}, debt: {type: money, labels: [Skuld]}}}"
    desk.use(f"schema: report\nlocale: sv_SE\nfields: {{loans: {loans}}}")
    table = "Belopp i tkr\nLångivare | Skuld | Beviljat\nOrvel Bank | 12 400 | 14 100\nVelora Bank | 61 200 | 85 980"
    record = desk.extract(pdf(table), "report.pdf")
    page = review(new_page(serve()), record, "loans")
    page.get_by_label("Debt 2").click()
    drag_over(page, "85")
    expect(page.locator(".popover")).to_contain_text("reads as 85,980,000")
    button(page, "Use as Debt in row 2").click()
    expect(page.get_by_label("Debt 2")).to_have_value("85980000")
    assert rows(desk, record, "loans") == [("Orvel Bank", "12400000"), ("Velora Bank", "85980000")]
    assert desk.head(record).record.fields["loans"].items[1].cells["debt"][0].text == "85 980"


def test_a_lists_item_is_changed_by_pointing(serve, new_page, desk):
    desk.fields("fees: {type: money, labels: [Fee], cardinality: many}")
    record = desk.extract("Fee: £4.50\nFee: £7.25\nCarriage: £9.10")
    page = review(new_page(serve()), record, "fees")
    page.get_by_label("Fees 1").click()
    page.locator(".word", has_text="£9.10").click()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Fees 1")).to_have_value("9.10")
    assert desk.head(record).record.values["fees"] == ["9.10", "7.25"]


def test_a_long_table_keeps_its_scroll_its_focus_and_its_other_rows_through_a_save(serve, new_page, desk):
    desk.fields(LINES)
    record = desk.extract("Item,Count,Price\n" + "".join(f"Part {n},2,{n}.50\n" for n in range(1, 501)), "long.csv")
    page = review(new_page(serve()), record, "lines")
    grid = page.locator(".grid")
    expect(grid.locator("tbody tr")).to_have_count(100)
    grid.evaluate("grid => grid.scrollTop = grid.scrollHeight")
    cell = page.get_by_label("Price 150")
    cell.fill("7")
    neighbour, scrolled = page.get_by_label("Item 149").element_handle(), grid.evaluate("grid => grid.scrollTop")
    page.keyboard.press("Enter")
    expect(page.locator(".facts")).to_contain_text("revision 2")
    expect(cell).to_be_focused()
    assert (grid.evaluate("grid => grid.scrollTop"), neighbour.evaluate("node => node.isConnected")) == (scrolled, True)
    assert (scrolled > 0, rows(desk, record)[149]) == (True, ("Part 150", 2, "7"))
