"""What is stored is what the reviewer meant, and nothing that was typed is lost."""

import pytest
from playwright.sync_api import expect

from tests.workbench.acting import actions, answer, button, go, review, upload, value_of

RENT = "rent: {type: money, labels: [Rent], required: true}\ntenant: {type: text, labels: [Tenant]}"
LET = "Tenant: Jo Specimen\nRent: 900\nAgreed later: 950 975"
SWEDISH = "schema: report\nlocale: sv_SE\nfields: {debt: {type: money, labels: [Skuld]}, day: {type: date}}"


def test_a_typed_value_is_saved_by_confirm_by_approve_and_by_going_to_another_field(serve, new_page, desk):
    desk.fields(RENT)
    record = desk.extract(LET)
    page = review(new_page(serve()), record, "rent")
    page.get_by_label("Value of rent").fill("910")
    button(page, "Confirm").click()
    expect(value_of(page, "rent")).to_have_text("910")
    page.get_by_label("Value of tenant").fill("Kim Dummy")
    page.locator("[data-field=rent] .summary").click()
    expect(value_of(page, "tenant")).to_have_text("Kim Dummy")
    page.get_by_label("Value of rent").fill("soon")
    button(page, "Approve").click()
    expect(page.locator("#toasts")).to_contain_text("Nothing is saved")
    page.get_by_label("Value of rent").fill("920")
    page.get_by_label("Back to the inbox").click()
    button(page, "Go back").click()
    expect(page.get_by_label("Value of rent")).to_have_value("920")
    button(page, "Approve").click()
    expect(page.get_by_text("Approved: ")).to_be_visible()
    assert desk.head(record).record.values == {"rent": "920", "tenant": "Kim Dummy"}
    assert actions(desk, record) == ["replace", "replace", "replace", "approve"]


def test_a_reading_is_shown_before_it_is_saved_and_an_ambiguous_one_is_asked_about(serve, new_page, desk):
    desk.use(SWEDISH)
    record = desk.extract("Skuld: 12 000,50 kr")
    page = review(new_page(serve()), record, "debt")
    page.get_by_label("Value of debt").fill("1.5m")
    expect(page.locator(".editor .reading")).to_contain_text("Will be saved as 1,500,000")
    page.keyboard.press("Enter")
    expect(value_of(page, "debt")).to_contain_text("1,500,000")
    page.get_by_label("Value of debt").fill("SEK 226,591")
    expect(page.locator(".editor .reading")).to_contain_text("You will be asked")
    page.keyboard.press("Enter")
    answer(page, "Cancel")
    assert desk.head(record).record.values["debt"] == "1500000"
    button(page, "Approve").click()
    page.locator("dialog").get_by_text("about 227 thousand").click()
    answer(page, "Save")
    expect(page.get_by_text("Approved: ")).to_be_visible()
    assert desk.head(record).record.values["debt"] == "226591"


MEANINGS = {
    "a scale letter on money": ("money", "1.5m", ["1500000"], True),
    "a letter that may be a unit": ("number", "1.5m", ["1.5", "1500000"], False),
    "one of two that the document prints": ("money", "4,200", ["4200", "4.200"], True),
    "two that it does not print": ("money", "4,300", ["4300", "4.300"], False),
    "a figure copied from a table in thousands": ("money", "310", ["310", "310000"], False),
    "day and month": ("date", "03/04/2031", ["2031-04-03", "2031-03-04"], False),
}


def test_each_meaning_of_a_typed_value_is_offered(serve, new_page, desk):
    desk.fields("\n".join(f"{kind}: {{type: {kind}}}" for kind in ("money", "number", "date")))
    record = desk.extract("Fee: £4,200\n\nLoans (amounts in thousands)\nBank     Debt\nOrvel    310\nVelora   520")
    address = serve()
    api = new_page(address).request
    for case, (field, text, meanings, is_sure) in MEANINGS.items():
        given = {"key": record.key, "field": field, "text": text}
        read = api.post(f"{address}/api/record/interpretation", data=given).json()
        assert ([one["value"] for one in read["meanings"]], read["is_sure"]) == (meanings, is_sure), case


@pytest.mark.parametrize("template", ["test", ""], ids=["named", "by content"])
def test_a_file_that_is_dropped_again_stays_in_its_approved_case(serve, new_page, desk, template):
    desk.fields(RENT)
    record = desk.extract(LET, "let.txt", case="7", metadata={"desk": 4})
    desk.extract("Tenant: Jo Specimen", "other.txt", case="7")
    desk.correct(desk.head("test#7").record, "approve")
    before = desk.head("test#7").record, desk.head(record).record
    page = new_page(serve())
    upload(page, template, {"let.txt": LET.encode()})
    assert (desk.head("test#7").record, desk.head(record).record) == before
    assert desk.services.ledger.intake.current(record.key).metadata == {"desk": 4}


def test_two_quick_approvals_are_one_and_undo_takes_that_one_back(serve, new_page, desk):
    desk.fields(RENT + "\nterm: {type: duration, expected: true}")
    first, second = (desk.extract(f"{LET}\n{n}", f"{n}.txt", document_id=n) for n in "ab")
    desk.correct(first, "replace", "rent", value="950", by="jo")
    page = review(new_page(serve()), first)
    page.evaluate(
        "[0, 1].forEach(() => document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'a', bubbles: true})))"
    )
    expect(page.locator("h1")).to_have_text("b.txt")
    page.keyboard.press("u")
    expect(page.get_by_text("No longer approved: a.txt")).to_be_visible()
    expect(page.locator("h1")).to_have_text("a.txt")
    assert (actions(desk, first), actions(desk, second)) == (["replace", "approve", "withdraw"], [])
    assert desk.head(first).record.status == "needs_review"
    said = {"key": first.key, "revision": desk.head(first).record.revision, "action": "approve"}
    twice = [page.request.post(page.url.partition("#")[0] + "api/corrections", data=said).json() for _ in range(2)]
    assert twice[0]["correction"] == twice[1]["correction"]


def test_approving_without_a_required_field_is_asked_about(serve, new_page, desk):
    desk.fields(RENT)
    record = desk.extract("Tenant: Jo Specimen")
    page = review(new_page(serve()), record)
    page.keyboard.press("a")
    expect(page.locator("dialog")).to_contain_text("Rent is required, and has no value")
    answer(page, "Cancel")
    assert actions(desk, record) == []
    button(page, "Approve").click()
    answer(page, "Approve anyway")
    expect(page.get_by_text("Approved: ")).to_be_visible()
    go(page, "inbox", status="validated")
    expect(page.locator(".queue tbody tr")).to_have_count(1)
