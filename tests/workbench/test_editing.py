"""Changing a template in the workbench."""

import pytest
from playwright.sync_api import expect

from fieldlore.web.editing import FieldForm, with_field
from fieldlore.web.labelling import labels_of, name_from
from fieldlore.wiring import SHIPPED
from pipeline.catalogue import read_template
from records.templates.loading import TemplateError, load_template
from tests.making import pdf, read
from tests.workbench.acting import answer, button, drag_over, go, review, upload, value_of

FIELDS = """
total: {type: money, labels: [Total]}
batch: {type: integer}
lines: {type: rows, columns: {item: {type: text}, price: {type: money}, note: {type: text}}}
"""
ADDS_UP = "checks: [{name: adds-up, holds: total == sum(lines.price)}]"
ORDER = "Batch: 12\nCarrier: Orvel\n\nItem      Price   Note\nNails     4.50    loose\nGlue      2.00    tube\n\nTotal: 9.00"


def edit(page, name, **values):
    button(page, f"Edit {name}").first.click()
    for label, value in values.items():
        control = page.locator(f"dialog [name={label.rstrip('_')}]")
        control.select_option(value) if label == "type" else control.fill(value)
    number = page.locator(".version").count()
    answer(page, "Save")
    expect(page.locator(".version")).to_have_count(number + 1)


def test_fields_columns_and_checks_are_renamed_retyped_and_deleted_and_corrections_follow(serve, new_page, desk):
    desk.fields(FIELDS, ADDS_UP)
    record = desk.correct(desk.extract(ORDER), "replace", "total", value="9.50")
    record = desk.correct(record, "replace", "batch", value="13")
    record = desk.correct(record, "fix-row", "lines", row={"item": "Glue"}, value={"price": "2.10"})
    record = desk.correct(record, "waive", check="adds-up")
    page = new_page(serve())
    go(page, "template", name="test")
    edit(page, "total", name_="amount_due")
    edit(page, "lines.price", name_="cost")
    edit(page, "adds-up", name_="sums")
    edit(page, "batch", type="identifier")
    expect(page.locator("code")).to_have_text("amount_due == sum(lines.cost)")
    expect(page.locator(".verdict")).to_contain_text("Untested")
    button(page, "Delete amount_due").click()
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("dialog")).to_contain_text("The check 'sums' uses 'amount_due'")
    answer(page, "Cancel")
    button(page, "Delete lines.note").click()
    answer(page, "Delete")
    button(page, "Replay under version 6").click()
    expect(page.get_by_text("1 changed, 0 unchanged, 0 failed, 0 to go")).to_be_visible()
    after = desk.head(record).record
    lines = [{"item": "Nails", "cost": "4.50"}, {"item": "Glue", "cost": "2.10"}]
    assert (after.values, after.checks[0].waived_by) == ({"amount_due": "9.50", "batch": "13", "lines": lines}, "kim")
    assert [name for name, result in after.fields.items() if not result.accepted] == ["batch"]
    assert desk.extract(ORDER + "\n").values["lines"][1] == {"item": "Glue", "cost": "2.00"}
    button(page, "Delete sums").click()
    answer(page, "Delete")
    assert desk.live.template.checks == ()


@pytest.mark.parametrize("path", SHIPPED.values(), ids=SHIPPED)
def test_a_shipped_templates_fields_can_be_saved_unchanged_or_renamed(path):
    template = read_template(path)
    for name, spec in list(template.fields.items())[::7]:
        form = FieldForm.of(name, spec)
        assert with_field(template, name, form).digest == template.digest
        renamed = with_field(template, name, form.model_copy(update={"name": "other"}))
        assert list(renamed.fields).index("other") == list(template.fields).index(name)


def test_a_rename_leaves_text_and_functions_alone_and_a_former_name_is_not_free():
    source = b"""{schema: t, period: year, fields: {year: {type: date}, kind: {type: text}},
        checks: [{name: c, holds: "year(year) > 2000 and kind != 'year'"}]}"""
    renamed = with_field(load_template(source, "t"), "year", FieldForm(name="ends", type="date"))
    assert (renamed.checks[0].holds, renamed.period) == ("year(ends) > 2000 and kind != 'year'", "ends")
    with pytest.raises(TemplateError, match="'ends' was called 'year'"):
        with_field(renamed, "kind", FieldForm(name="year", type="text"))


def test_an_older_proposal_is_adopted_only_after_a_warning_with_what_it_undoes(serve, new_page, desk):
    desk.fields(FIELDS)
    desk.correct(desk.extract(ORDER), "approve")
    address = serve()
    page = new_page(address)
    go(page, "template", name="test")
    button(page, "Propose a version").click()
    expect(page.locator(".verdict")).to_contain_text("Untested")
    button(page, "Add a field").click()
    page.locator("dialog [name=name]").fill("carrier")
    answer(page, "Save")
    refused = page.request.post(f"{address}/api/templates/test/adoption", data={"version": 2})
    assert (refused.status, refused.json()["error"]["code"]) == (409, "outdated")
    page.locator(".version", has_text="Version 2").click()
    button(page, "Adopt anyway").click()
    expect(page.locator("dialog")).to_contain_text("carrier: removed")
    assert "carrier" in desk.live.template.fields
    answer(page, "Adopt anyway")
    assert desk.live.number == 2


def test_the_report_counts_a_wrong_value_once(serve, new_page, desk):
    desk.fields("rent: {type: money, labels: [Rent]}")
    for n in range(2):
        desk.teach(f"Rent: £90{n}\nSigned by hand", {"rent": f"95{n}"})
    desk.propose()
    page = new_page(serve())
    go(page, "template", name="test")
    right_wrong_missed = page.locator("tr", has_text="rent").first.locator("td:nth-child(n+2):nth-child(-n+4)")
    expect(right_wrong_missed).to_have_text(["0", "2", "0"])


@pytest.mark.parametrize("step", ["replay_now", "correct"])
def test_a_field_is_made_whole_or_not_at_all(serve, new_page, desk, monkeypatch, step):
    def failing(*_):
        raise ConnectionError

    desk.fields(FIELDS)
    record = desk.extract(ORDER)
    page = review(new_page(serve()), record)
    page.locator(".word", has_text="Orvel").click()
    button(page, "New field").click()
    with monkeypatch.context() as faults:
        faults.setattr(f"fieldlore.web.routes.creating.{step}", failing)
        button(page, "Create field").click()
        expect(page.locator("dialog .problem")).to_be_visible()
    assert (desk.live.number, desk.head(record).record.values) == (1, record.values)
    answer(page, "Create field")
    expect(value_of(page, "carrier")).to_have_text("Orvel")


LONG = "Total amount to be paid by the customer on delivery"
LABELS = {
    "before a colon": ("Issued: 2031-05-02", "2031", "issued"),
    "the second of two on a line": ("Issued: 2031-05-02   Due: 2031-06-02", "2031-06", "due"),
    "to the left": ("Carrier | Orvel\nDepot | Leeds\nWeight | 412", "412", "weight"),
    "to the left, under a word": ("Carrier | Orvel\nDepot | Leeds", "Leeds", "depot"),
    "above": ("Order number\nPO-17", "PO-17", "order_number"),
    "above, beside another value": ("Order number | Due date\nPO-17 | 2031-06-02", "2031", "due_date"),
    "above in bold, beside a word": ("### Buyer | Carrier\nVelora | Orvel", "Orvel", "carrier"),
    "long": (f"{LONG}: £90", "£90", LONG.lower().replace(" ", "_")),
}


@pytest.mark.parametrize(("text", "value", "name"), LABELS.values(), ids=LABELS)
def test_a_pointed_value_is_named_after_its_label(text, value, name):
    document = read(pdf(text), "a.pdf")
    assert name_from(labels_of(document, document.text.index(value))[0]) == name


def test_a_field_is_named_from_the_label_above_it_and_edited_where_it_is_reviewed(serve, new_page, desk):
    desk.fields("total: {type: money}")
    record = desk.extract(pdf("Order number | Due date\nPO-17 | 2031-06-02\n\nTotal: £90"), "a.pdf")
    page = review(new_page(serve()), record)
    drag_over(page, "2031-06-02")
    button(page, "New field").click()
    answer(page, "Create field")
    expect(value_of(page, "due_date")).to_have_text("2031-06-02")
    page.get_by_text("Why this value").click()
    button(page, "Edit this field").click()
    page.locator("dialog [name=name]").fill("due")
    answer(page, "Save")
    expect(page.locator("[data-field=due] .state")).to_contain_text("By kim")


def test_an_archived_template_leaves_the_queue_and_the_choices_until_it_is_restored(serve, new_page, desk):
    desk.fields(FIELDS, ADDS_UP)
    desk.extract(ORDER)
    page = new_page(serve())
    go(page, "template", name="test")
    button(page, "Archive").click()
    answer(page, "Archive")
    upload(page, "", {"again.txt": f"{ORDER}\n".encode()})
    expect(page.locator(".queue tbody td:nth-child(2)")).to_have_text(["unclassified v1"])
    assert page.locator("[name=template] option[value=test]").count() == 0
    page.get_by_role("link", name="Templates").click()
    page.locator(".card", has_text="Archived").get_by_role("link", name="test").click()
    button(page, "Restore").click()
    expect(button(page, "Archive")).to_be_visible()
    page.get_by_role("link", name="Inbox").click()
    expect(page.locator(".queue tbody tr")).to_have_count(2)
