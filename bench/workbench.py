"""How quickly the queue and a document open in Chromium, with 10,000 records. It also takes the README's picture.

Usage: python -m bench.workbench DATA
"""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from bench.browsing import LAPTOP, chromium, serving
from bench.common import scratch, show
from bench.orders import fill
from bench.speed import labelled_files
from fieldlore.settings import Settings
from fieldlore.wiring import SAMPLES
from pipeline import embedded, files

PICTURE = Path(__file__).parents[1] / "docs" / "workbench.png"
REPORTS = 7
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


def main(data: Path) -> None:
    reports = labelled_files(data / "brf" / "labels.jsonl", scans=False)[:REPORTS]
    with scratch() as services, serving(services, Settings(kafka=None, tokens=None)) as address, chromium() as browser:
        given = [("brf", path) for path in reports] + [
            ("property-application", SAMPLES / "applications" / "application-form.pdf")
        ]
        submissions = (files.from_file(services, path, template=name, document_id=path.stem) for name, path in given)
        *opened, sample = embedded.run(services, submissions, 2)
        fill(services, 10_000)
        page = browser.new_page(viewport=LAPTOP, locale="en-GB")
        page.goto(address)
        cases = {
            "the queue": [("inbox", ".queue tbody tr")] * REPORTS,
            "a search in it": [
                (f"inbox?status=validated&q=order-{n}99", ".queue tbody tr") for n in range(1, REPORTS + 1)
            ],
            "a report, with its page": [(f"review?key={record.key}", ".sheet img") for record in opened],
        }
        for title, places in cases.items():
            spent = [seconds(page, *place) for place in places]
            show(title, f"median {median(spent):.2f} s, slowest {max(spent):.2f} s")
        seconds(page, f"review?key={sample.key}", ".sheet img")
        page.locator('[data-field="property.address"] .summary').click()
        page.wait_for_timeout(1_000)
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
