import pytest
from playwright.sync_api import expect

from fieldlore.wiring import SAMPLES
from tests.making import pdf
from tests.workbench.acting import AMOUNT, button, drag_over, summary, upload, value_of

SUMMARIES = sorted((SAMPLES / "broker").iterdir())


def test_from_upload_through_pointing_proposal_adoption_and_replay_to_a_mended_second_document(serve, new_page, desk):
    page = new_page(serve())
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    upload(
        page,
        "property-application",
        {"one.pdf": summary("Kim Dummy", "64,200", "150,000"), "two.pdf": summary("Jo Specimen", "31,000", "205,000")},
    )
    expect(page.locator(".upload .steps .past")).to_have_count(10)
    page.locator(".queue").get_by_text("one.pdf").click()
    expect(page.locator(".field").first).to_have_attribute("data-field", AMOUNT)
    expect(page.locator(".mark.rival").first).to_be_in_viewport()
    drag_over(page, "£150,000")
    button(page, "Use as").click()
    expect(value_of(page, AMOUNT)).to_have_text("£150,000")
    expect(page.locator(".mark.chosen")).to_be_in_viewport()
    expect(page.locator(".review-bar .badge")).to_have_text("Validated")
    page.get_by_role("link", name="property-application v1").click()
    button(page, "Propose a version").click()
    button(page, "Preview under version 2").click()
    expect(page.get_by_text("1 of 2 records would change")).to_be_visible()
    button(page, "Adopt version 2").click()
    button(page, "Replay under version 2").click()
    expect(page.get_by_text("1 changed, 1 unchanged, 0 failed, 0 to go")).to_be_visible()
    page.get_by_role("link", name="Documents").click()
    page.get_by_role("tab", name="All").click()
    page.get_by_label("Search").fill("£205,000")
    expect(page.locator(".queue tbody tr")).to_have_count(1)
    page.locator(".queue").get_by_text("two.pdf").click()
    expect(value_of(page, AMOUNT)).to_have_text("£205,000")
    page.get_by_role("link", name="Operations").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "205000" in download.value.path().read_text()


def note(number, carrier, weight):
    return pdf(f"# Fictitious delivery note\nNote number: DN-{number}\nCarried by: {carrier}\nGross weight: {weight}")


def test_a_template_is_made_from_nothing_by_pointing(serve, new_page, desk):
    page = new_page(serve())
    page.get_by_role("link", name="Templates").click()
    page.get_by_role("link", name="New template").click()
    page.get_by_label("Name").fill("delivery")
    page.get_by_text("Start from nothing").click()
    page.set_input_files(
        "input[type=file]",
        {"name": "a.pdf", "mimeType": "application/pdf", "buffer": note(17, "Orvel Haulage", "412.5")},
    )
    button(page, "Create and open").click()
    for words, name, kind in ((["DN-17"], "note_number", "identifier"), (["Orvel", "Haulage"], "carried_by", "text")):
        drag_over(page, *words)
        button(page, "New field").click()
        expect(page.locator("dialog [name=type]")).to_have_value(kind)
        button(page, "Create field").click()
        expect(value_of(page, name)).to_have_text(" ".join(words))
    upload(page, "delivery", {"b.pdf": note(18, "Velora Freight", "90")})
    page.locator(".upload a", has_text="b.pdf").click()
    expect(value_of(page, "carried_by")).to_have_text("Velora Freight")
    page.keyboard.press("a")
    expect(page.get_by_text("Approved: b.pdf")).to_be_visible()
    page.goto(page.url.partition("#")[0] + "#template?name=delivery")
    button(page, "Propose a version").click()
    expect(page.get_by_role("img", name="Learning curve")).to_be_visible()
    button(page, "Adopt version 4").click()
    expect(page.get_by_text("Version 4 is live · 2 examples")).to_be_visible()


def test_a_whole_document_is_reviewed_from_the_keyboard(serve, new_page, desk):
    first, second = (desk.extract(path.read_bytes(), path.name, document_id=path.stem) for path in SUMMARIES[:2])
    page = new_page(serve())
    button(page, "Start reviewing").click()
    expect(page.locator("h1")).to_have_text(first.document.name)
    page.keyboard.press("2")
    expect(value_of(page, AMOUNT)).to_have_text("£150,000")
    page.keyboard.press("u")
    expect(value_of(page, AMOUNT)).to_have_text("No value")
    page.keyboard.press("e")
    page.keyboard.type("soon\n")
    expect(page.get_by_text("Loan requested amount: The value cannot be read as money")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("e")
    page.keyboard.type("150,000\n")
    expect(value_of(page, AMOUNT)).to_have_text("£150,000")
    for key in "jjxa":
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text(second.document.name)
    page.keyboard.press("r")
    page.keyboard.type("a duplicate\n")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    said = [entry.correction.action for entry in desk.services.ledger.reviews.on_record(first.key)]
    assert (said, desk.head(second).state) == (["restore", "withdraw", "replace", "absent", "approve"], "retracted")


def test_rows_are_edited_a_check_is_waived_and_a_case_shows_all_its_documents(serve, new_page, desk):
    desk.fields(
        "total: {type: money, labels: [Total]}\nlines: {type: rows, columns: {item: {type: text, labels: [Item]}, price: {type: money, labels: [Price]}}}",
        "checks: [{name: adds-up, holds: total == sum(lines.price)}]",
    )
    record = desk.extract(
        "Item      Price\nNails     4.50\nGlue      2.00\n\nTotal: 9.00\nAlso sent: Twine", "a.txt", case="7"
    )
    desk.extract("Total: 9.00", "b.txt", case="7")
    page = new_page(serve())
    page.locator(".queue").get_by_text("a.txt").click()
    page.locator("[data-field=lines] .summary").click()
    page.get_by_label("Price 2").fill("2.25")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved on your word")).to_be_visible()
    page.get_by_label("Item new").focus()
    page.locator(".word", has_text="Twine").click()
    page.keyboard.press("Enter")
    expect(value_of(page, "lines")).to_have_text("3 rows")
    button(page, "Delete 1").click()
    expect(value_of(page, "lines")).to_have_text("2 rows")
    button(page, "Waive").click()
    page.keyboard.type("carriage is extra\n")
    expect(page.get_by_text("Waived by kim")).to_be_visible()
    assert desk.head(record).record.values["lines"] == [
        {"item": "Glue", "price": "2.25"},
        {"item": "Twine", "price": None},
    ]
    page.get_by_role("link", name="case 7").click()
    expect(page.locator(".member")).to_have_count(2)


def test_mentions_are_merged_and_split_and_a_document_is_moved(serve, new_page, desk):
    record = desk.extract((SAMPLES / "applications" / "conflict.md").read_bytes(), "conflict.md")
    page = new_page(serve())
    button(page, "Start reviewing").click()
    for box in ("Flat 2", "Flat 5"):
        page.locator(".mention", has_text=box).locator("input").check()
    button(page, "Merge").click()
    expect(page.locator(".review-bar .badge")).to_have_text("Validated")
    page.get_by_text("2 mentions").click()
    page.locator(".mention", has_text="Flat 5").locator("input").check()
    button(page, "Split off").click()
    expect(page.get_by_text("In conflict with")).to_be_visible()
    page.get_by_text("Why this value").click()
    expect(page.locator(".why")).to_contain_text("100% “Property address”")
    page.keyboard.press("m")
    page.locator("dialog select").select_option("heritage")
    page.locator("dialog").get_by_role("button", name="Move").click()
    expect(page.get_by_text("Moved to heritage")).to_be_visible()
    assert desk.head(f"heritage/{record.document.id}").state == "present"


def test_a_colleagues_hold_and_a_stale_edit_are_noticed(serve, new_page, desk):
    record = desk.extract(SUMMARIES[0].read_bytes())
    address = serve(tokens=f"kim:review:{'k' * 16},jo:review:{'j' * 16}")
    kim, jo = new_page(address), new_page(address)
    for page, token in ((kim, "k" * 16), (jo, "wrong"), (jo, "j" * 16)):
        page.get_by_label("Token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_text("That token is not known" if token == "wrong" else "Start reviewing")).to_be_visible()
    button(kim, "Start reviewing").click()
    expect(value_of(kim, AMOUNT)).to_be_visible()
    jo.reload()
    expect(jo.get_by_text("With kim")).to_be_visible()
    jo.locator(".queue a.document").click()
    expect(jo.get_by_text("kim is reviewing this document.")).to_be_visible()
    desk.correct(record, "replace", AMOUNT, value="150,000", by="robin")
    expect(kim.get_by_text("This record has changed since you opened it.")).to_be_visible()
    kim.keyboard.press("x")
    expect(kim.get_by_text("changed while you were looking")).to_be_visible()
    expect(value_of(kim, AMOUNT)).to_have_text("£150,000")
    assert len(desk.services.ledger.reviews.on_record(record.key)) == 1


@pytest.mark.parametrize("kind", ["txt", "html"])
def test_documents_and_their_names_are_never_markup(serve, new_page, kind):
    markup = "<i id=planted>x</i>"
    body = (
        f"Applicant: Jo Specimen\nNote: {markup}"
        if kind == "txt"
        else f"<html><p id=planted>Note: {markup.replace('<', '&lt;')}</p></html>"
    )
    page = new_page(serve())
    upload(page, "property-application", {f"<b id=planted>a.{kind}": body.encode()})
    page.locator(".upload a").click()
    expect(page.locator(".sheet")).to_contain_text(markup)
    assert page.locator("#planted").count() == 0


def test_a_rival_that_opens_under_a_resting_pointer_does_not_take_the_highlight(serve, new_page):
    page = new_page(serve())
    upload(page, "property-application", {"form.pdf": (SAMPLES / "applications" / "application-form.pdf").read_bytes()})
    page.locator(".upload a").click()
    page.locator('[data-field="property.address"] .summary').click()
    page.locator(".rivals li", has_text="Edinburgh").first.hover()
    expect(page.locator(".mark.chosen")).to_have_count(1)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".rivals li:hover")).to_have_count(1)
    expect(page.locator(".mark.chosen")).to_have_count(3, timeout=5_000)
