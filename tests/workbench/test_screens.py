"""Every screen, in a wide and a narrow window: axe-core finds no fault, and no control lies beyond the edge."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bench.browsing import LAPTOP
from fieldlore.web import server
from tests.making import pdf
from tests.workbench.acting import answer, button, drag_over, go, review, upload

PHONE = {"width": 390, "height": 800}
FIELDS = """
total: {type: money, labels: [Total], required: true}
reference_of_the_order_that_this_fictitious_delivery_answers: {type: identifier, required: true}
lines: {type: rows, columns: {item: {type: text}, count: {type: integer}, price: {type: money}}}
"""
ORDER = "# Fictitious order\n\nItem | Count | Price\nNails | 3 | 4.50\nSaw | 1 | 4.50\nGlue | 1 | 2.25\n\nTotal: 9.00"
# A wide table scrolls within its own frame.
_BEYOND_THE_EDGE = """() => [...document.querySelectorAll("button, a, input, select, h1, .name")]
    .filter((node) => node.checkVisibility() && !node.closest(".scrolls, .grid, .viewer, .unseen"))
    .filter((node) => node.getBoundingClientRect().right > innerWidth || node.scrollWidth > node.offsetWidth + 1 && node.matches("h1, .name"))
    .map((node) => node.outerHTML)"""


def faults(page, name):
    found = []
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        violations = Axe().run(page).response["violations"]
        found += [(name, one["id"], node["html"][:120]) for one in violations for node in one["nodes"]]
        found += [(name, "beyond the edge", html[:120]) for html in page.evaluate(_BEYOND_THE_EDGE)]
    return found


def test_no_screen_has_a_fault(serve, new_page, desk):
    desk.fields(FIELDS, "checks: [{name: adds-up, holds: total == sum(lines.price)}]")
    for n in range(2):
        desk.teach(f"Total: 1{n}.00\nPaid: 2{n}.00", {"total": f"2{n}"}, f"taught-{n}.txt")
    desk.propose()
    record = desk.extract(pdf(ORDER), "a-fictitious-order-with-a-rather-long-name-from-the-scanner-0001.pdf")
    page = new_page(serve())
    upload(page, "test", {"a.txt": b"Total: 5", "torn.pdf": b"%PDF-1.4 torn"})
    found = faults(page, "inbox")
    for screen, text in (
        ("templates", "Live"),
        ("create", "Locale"),
        ("operations", "Embedded"),
        ("template", "Holds"),
    ):
        go(page, screen, name="test")
        expect(page.get_by_text(text, exact=True)).to_be_visible()
        found += faults(page, screen)
    button(page, "Edit total").click()
    found += faults(page, "a field's form")
    review(page, record, "lines").keyboard.press("e")
    drag_over(page, "2.25")
    found += faults(page, "a table")
    page.keyboard.press("Escape")
    page.locator("[data-field=total] .summary").click()
    page.get_by_text("Why this value").click()
    page.get_by_label("Value of total").fill("1,500")
    expect(page.get_by_text("You will be asked")).to_be_visible()
    found += faults(page, "a value")
    button(page, "Confirm").click()
    expect(page.locator("dialog")).to_be_visible()
    found += faults(page, "two meanings")
    answer(page, "Cancel")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(page.locator("dialog")).to_be_visible()
    found += faults(page, "history")
    assert not found, "\n".join(map(str, found))


def test_no_two_scripts_import_each_other():
    imports = {
        path: [(path.parent / name).resolve(strict=True) for name in re.findall(r'from "(.+?)";', path.read_text())]
        for path in Path(server.__file__).resolve().with_name("static").rglob("*.js")
    }
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
