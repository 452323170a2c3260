"""A duplicate beside its original, and choosing a lookup's row."""

import csv

from playwright.sync_api import expect

from tests.flow.bills import IBAN, KEYED, LOOKED_UP, SUPPLIERS, UNKNOWN_IBAN, VAT, bill
from tests.making import pdf
from tests.workbench.acting import actions, answer, button, review, value_of
from tests.workbench.test_screens import faults


def test_a_duplicate_stands_beside_its_original_and_is_kept_rejected_or_corrected(serve, new_page, desk):
    desk.use(KEYED)
    first = desk.extract(pdf(bill(vat=VAT, iban=IBAN)), "may.pdf")
    kept, junk, misread = (
        desk.extract(pdf(bill(vat=VAT, iban=IBAN, total=f"£{n}.00")), f"{n}.pdf") for n in (11, 12, 13)
    )
    page = review(new_page(serve()), kept, "total")
    expect(page.locator(".original header")).to_contain_text("may.pdf")
    expect(page.locator(".duplicate tbody td")).to_have_text(["Total", "£11.00", "£10.00"])
    own, theirs = (page.locator(f"{side} .mark.chosen") for side in (".left > .viewer", ".original"))
    expect(theirs).to_be_in_viewport()
    assert own.bounding_box()["x"] < page.locator(".original").bounding_box()["x"] < theirs.bounding_box()["x"]
    found = faults(page, "duplicate")
    button(page, "Keep both").click()
    expect(page.locator(".duplicate")).to_contain_text("Kept by")

    review(page, misread, "number").locator(".field.selected input").fill("A-2")
    page.keyboard.press("Enter")
    expect(page.locator(".original")).to_be_hidden()
    button(review(page, junk), "Reject the duplicate").click()
    expect(page.locator(".toast")).to_contain_text("Rejected: 12.pdf")
    outcomes = [(desk.head(one).state, desk.head(one).record.status) for one in (first, kept, misread)]
    assert (outcomes, desk.head(junk).state, found) == ([("present", "validated")] * 3, "retracted", [])


def test_a_row_is_chosen_among_the_near_ones_or_by_a_search(serve, new_page, desk):
    desk.use(LOOKED_UP)
    columns, *rows = csv.reader(f"{SUPPLIERS}0046,<img src=x onerror=alert(1)>,,,\n".splitlines())
    desk.services.ledger.lookup_tables.put("suppliers", columns, rows)
    record = desk.extract(pdf(bill(supplier="Twinfold Catering", iban=UNKNOWN_IBAN)), "a.pdf")
    page = review(new_page(serve()), record)
    expect(page.locator(".lookup")).to_contain_text("2 rows of 'suppliers' match.")
    button(page, "Choose a row").click()
    expect(page.locator(".lookup-rows .agrees")).to_have_text(["Twinfold Catering Ltd", "Twinfold Catering Limited"])
    found = faults(page, "rows")
    button(page, "Use it").click()
    expect(page.locator("dialog .problem")).to_contain_text("Pick a row")
    page.get_by_label("0044").check()
    answer(page, "Use it")
    expect(value_of(page, "account")).to_have_text("0044")
    assert desk.head(record).record.status == "validated"

    button(page, "Change row").click()
    page.get_by_label("Search the table").fill("onerror")
    expect(page.locator(".lookup-rows")).to_contain_text("<img src=x")
    page.get_by_label("Search the table").fill("freight marrow")
    page.get_by_label("0042").check()
    answer(page, "Use it")
    expect(page.locator(".check.error")).to_contain_text("it differs from what is on file")
    found += faults(page, "differs")

    button(page, "Change row").click()
    page.get_by_label("None of the table's rows is right").check()
    answer(page, "Use it")
    expect(value_of(page, "account")).to_have_text("Not stated")
    assert (actions(desk, record), found) == (["choose-row"] * 3, [])
