"""Moving a split, and evidence in XML."""

from playwright.sync_api import expect

from tests.invoices.data import IBAN, OTHER_IBAN, PAGE, hybrid
from tests.making import pdf
from tests.splitting.bills import TEMPLATE, bill, present, split
from tests.workbench.acting import answer, button, go, review, value_of
from tests.workbench.test_screens import faults


def test_an_unsure_split_is_moved_by_clicking_a_page_and_undone(serve, new_page, desk):
    desk.use(TEMPLATE)
    slip = "Delivery docket\nSigned for at the gate by the keeper\nHinges in three crates | 4.00"
    _, second, _ = split(desk, pdf(bill("B-101", foot="Page 1 of 1"), slip, bill("B-102")))
    page = new_page(serve())
    expect(page.locator(".queue").get_by_text("scans.pdf, page 2")).to_be_visible()
    review(page, second)
    button(page, "Settle").click()
    expect(page.locator(".strip .doubted")).to_have_text("2 · may start one")
    button(page, "Page 1").click()
    expect(page.locator('.strip [aria-pressed="true"]')).to_have_count(2)
    expect(page.locator(".strip img").first).not_to_have_js_property("naturalHeight", 0)
    found = faults(page, "cutting")
    answer(page, "Save")
    expect(page.locator(".facts")).to_contain_text("pages 1–2")
    expect(page.locator(".sheet.paged")).to_have_count(2)
    expect(page.locator(".review-bar .badge")).to_have_text("Validated")
    assert (present(desk), found) == ({"f:p1": (1, 2), "f:p3": (3, 3)}, [])
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator(".facts")).to_contain_text("page 2")
    assert len(present(desk)) == 3
    go(page, "review", key="bills/f:p3")
    expect(page.locator(".facts")).to_contain_text("page 3")
    page.keyboard.press("p")
    page.get_by_label("First page").fill("1")
    page.get_by_label("Last page").fill("1")
    button(page.locator("dialog"), "Save").click()
    expect(page.locator("dialog .problem")).to_contain_text("must keep at least one")


def test_a_value_from_data_shows_its_path_and_the_pages_other_value_can_be_taken(serve, new_page, desk):
    record = desk.extract(hybrid(PAGE.replace(IBAN, OTHER_IBAN)), "invoice.pdf", template="invoice")
    page = review(new_page(serve()), record, "iban")
    expect(page.locator(".path")).to_contain_text("/PayeePartyCreditorFinancialAccount/IBANID")
    expect(page.locator("[data-mark=chosen]")).to_have_text(IBAN)
    expect(page.locator("[data-mark=chosen]")).to_be_in_viewport()
    found = faults(page, "data")
    page.locator(".rival", has_text=OTHER_IBAN).click()
    expect(page.locator(".mark.chosen")).to_be_in_viewport()
    page.keyboard.press("1")
    expect(value_of(page, "iban")).to_have_text(OTHER_IBAN)
    assert found == []
