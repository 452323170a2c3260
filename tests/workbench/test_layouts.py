"""What layout memory adds to the screens."""

import re

from playwright.sync_api import expect

from tests.teaching.test_layouts import as_pdf, learn, notice
from tests.workbench.acting import button, go, review
from tests.workbench.test_screens import faults


def test_a_layout_shows_its_counts_and_a_value_the_reviewed_documents_that_spoke_for_it(serve, new_page, desk):
    taught = {f"taught-{n}.pdf": notice(n) for n in (1, 2)}
    learn(desk, *((as_pdf(text), labels, name) for name, (text, labels) in taught.items()))
    touchless, _ = (desk.extract(as_pdf(notice(n)[0]), f"{n}.pdf") for n in (3, 4))
    page = review(new_page(serve()), touchless, "sum")
    for name, (_, labels) in taught.items():
        expect(page.locator(".examples p", has_text=name)).to_contain_text(f"{float(labels['sum']):,.2f}")
    expect(page.locator(".cut-out .mark").first).to_be_in_viewport()
    found = faults(page, "examples")
    go(page, "template", name="test")
    expect(page.locator("tr", has_text=touchless.layout.id).locator("td.figure")).to_have_text(
        ["2", "4", "50%", "0", "0"]
    )
    assert found + faults(page, "layouts") == []


def test_the_page_says_what_to_review_next_and_how_many_a_review_cleared(serve, new_page, seasoned):
    seasoned.arrive(harbour=3, mesa=5)
    page = new_page(serve())
    go(page, "template", name="bills")
    card = page.locator(".card", has_text="Review next")
    expect(card.locator("tbody td")).to_have_text([re.compile("mesa-0"), "5"])
    expect(card.locator("circle title")).to_have_text([re.compile("^33% of 6"), re.compile("^17% of 6")])
    seasoned.review("mesa-01", "mesa-02")
    assert page.request.get(f"{page.url.partition('#')[0]}api/record/cleared?key=bills/mesa-02").json() == 0
    review(page, seasoned.record("mesa-02"))
    button(page, "Approve").click()
    expect(page.get_by_text(re.compile("This review cleared [23] more"))).to_be_visible()  # it may have opened one
