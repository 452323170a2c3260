"""How quickly the queue, a long table and a document open in Chromium, with 100,000 records.

Usage: python -m bench.workbench [DATA]. It takes the README's picture, and with DATA also opens annual reports.
"""

import random
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page
from sqlalchemy import insert, select

from bench.browsing import LAPTOP, chromium, serving
from bench.common import scratch, show
from bench.orders import fill
from bench.speed import labelled_files
from documents.tuning import collect_rarely
from fieldlore.settings import Settings
from fieldlore.wiring import SAMPLES
from ledger.tables import heads
from pipeline import embedded, files
from pipeline.services import Services
from records.templates.spec import Template

PICTURE = Path(__file__).parents[1] / "docs" / "workbench.png"
RECORDS, ROWS, REPEATS = 100_000, 500, 7
STATEMENT = Template.model_validate(
    {
        "schema": "statement",
        "fields": {
            "lines": {
                "type": "rows",
                "columns": {"item": {"type": "text"}, "count": {"type": "integer"}, "price": {"type": "money"}},
            }
        },
    }
)
_WHEN_SHOWN = """([hash, selector]) => new Promise((resolve) => {
    const started = performance.now();
    location.hash = hash;
    const look = () => {
        const found = document.querySelector(selector);
        found && found.complete !== false ? resolve((performance.now() - started) / 1000) : requestAnimationFrame(look);
    };
    look();
})"""


def seconds(page: Page, place: str, selector: str) -> float:
    """From another screen, until that element is there and its picture, if it is one, has loaded."""
    page.evaluate(_WHEN_SHOWN, ["create", "form.card"])
    time.sleep(0.5)
    return float(page.evaluate(_WHEN_SHOWN, [place, selector]))


def lengthen_queue(services: Services) -> None:
    """Copy one record's line in the list, which is all that the queue reads, with as much text as an invoice's."""
    fill(services, 2)
    rng = random.Random(1)
    with services.ledger.engine.begin() as connection:
        line = connection.execute(select(heads).limit(1)).one()._asdict()
        for start in range(0, RECORDS, 10_000):
            copies = [
                line
                | {
                    "key": f"orders/copy-{n}",
                    "name": f"copy-{n}.txt",
                    "search": f"copy-{n}\n{rng.randbytes(400).hex()}",
                }
                | {"status": "needs_review" if n % 2 else "validated", "worth": round(rng.random(), 3)}
                | {"group_id": f"n{int(rng.paretovariate(0.5))}" if n % 2 else "", "founded_at": ""}
                for n in range(start, start + 10_000)
            ]
            connection.execute(insert(heads), copies)


def seconds_to_save(page: Page, row: int) -> float:
    page.get_by_label(f"Price {row}", exact=True).fill("7")
    started = time.perf_counter()
    page.keyboard.press("Enter")
    page.wait_for_function("() => !document.querySelector('input.draft')")
    return time.perf_counter() - started


def report(title: str, spent: list[float]) -> None:
    show(title, f"median {median(spent):.2f} s, slowest {max(spent):.2f} s")


def long_table(services: Services, page: Page) -> None:
    services.catalogue.adopt_first(STATEMENT)
    text = "Item,Count,Price\n" + "".join(f"Part {n},2,{n}.50\n" for n in range(ROWS))
    [record] = embedded.run(services, [files.from_bytes(services, text.encode(), "a.csv", template=STATEMENT.name)], 1)
    report(
        f"a table of {ROWS} rows", [seconds(page, f"review?key={record.key}", ".grid input") for _ in range(REPEATS)]
    )
    report("saving a cell of it", [seconds_to_save(page, row) for row in range(1, REPEATS + 1)])


def reports(services: Services, page: Page, data: Path) -> None:
    paths = labelled_files(data / "brf" / "labels.jsonl", scans=False)[:REPEATS]
    submissions = (files.from_file(services, path, template="brf", document_id=path.stem) for path in paths)
    opened = list(embedded.run(services, submissions, 2))
    report("a report, with its page", [seconds(page, f"review?key={record.key}", ".sheet img") for record in opened])


def take_picture(services: Services, page: Page) -> None:
    [record] = embedded.run(
        services, [files.from_file(services, SAMPLES / "invoices" / "april.pdf", template="invoice")], 1
    )
    seconds(page, f"review?key={record.key}", ".sheet img")
    page.locator('[data-field="lines"] .summary').click()
    page.wait_for_timeout(1_000)
    page.screenshot(path=PICTURE)


def main(data: Path | None) -> None:
    with scratch() as services, serving(services, Settings(kafka=None, tokens=None)) as address, chromium() as browser:
        lengthen_queue(services)
        page = browser.new_page(viewport=LAPTOP, locale="en-GB")
        page.goto(address)
        page.wait_for_selector(".queue")
        report("the queue", [seconds(page, "inbox", ".queue tbody tr") for _ in range(REPEATS)])
        searches = (f"inbox?status=validated&q=copy-{n}998" for n in range(1, REPEATS + 1))
        report("a search in it", [seconds(page, place, ".queue tbody tr") for place in searches])
        long_table(services, page)
        take_picture(services, page)
        if data:
            reports(services, page, data)


if __name__ == "__main__":
    collect_rarely()
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
