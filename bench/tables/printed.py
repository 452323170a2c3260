"""Reads tables in the styles of statistical reports, untaught. Usage: python -m bench.tables.printed [FIRST_SEED [COUNT]]

Each is read twice: as the PDF that Chromium prints, and as HTML.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from bench.browsing import chromium
from bench.common import scratch, show
from bench.tables.compound import compound
from bench.tables.drawn import read_rows
from bench.tables.reports import Report, report
from embeddings.patterns import PatternStore
from evaluation.scoring import Tally, compare, compare_cells
from records.templates.spec import FieldSpec

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")


def outcome(one: Report, data: bytes, name: str, store: PatternStore | None = None) -> tuple[Tally, bool, bool]:
    """Return the counts of rows and cells, whether all are right, and whether they were accepted."""
    spec, read = FieldSpec.model_validate(one.fields["table"]), read_rows(data, one.fields, name, store)
    truth = [{key: value if value is None else str(value) for key, value in row.items()} for row in one.rows]
    rows = compare(spec, truth, read.value)
    return rows + compare_cells(spec, truth, read.value), rows.is_right, read.result.accepted


def printed(reports: Iterable[Report]) -> Iterator[tuple[Report, Path]]:
    """Yield each report with its PDF, which lasts until the next is asked for."""
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        page, html, pdf = browser.new_page(), Path(folder) / "report.html", Path(folder) / "report.pdf"
        for one in reports:
            html.write_text(one.html, "utf-8")
            page.goto(html.as_uri())
            page.evaluate("document.fonts.ready")
            page.pdf(path=pdf, format="A4", print_background=True, margin=MARGINS)  # type: ignore[arg-type]
            yield one, pdf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, nargs="?", default=1000)
    parser.add_argument("count", type=int, nargs="?", default=200)
    parser.add_argument("--compound", action="store_true", help="cells of several parts, in columns that may be tight")
    options = parser.parse_args()
    seeds, count = range(options.first, options.first + options.count), options.count
    tallies, counts = defaultdict[str, Tally](Tally), defaultdict[str, Counter[tuple[bool, bool]]](Counter)
    with scratch() as services:
        for seed, (one, pdf) in zip(seeds, printed(map(compound if options.compound else report, seeds)), strict=True):
            for name, data in (("report.pdf", pdf.read_bytes()), ("report.html", one.html.encode())):
                tally, is_right, is_accepted = outcome(one, data, name, services.patterns)
                tallies[name] += tally
                counts[name][is_right, is_accepted] += 1
                if is_accepted and not is_right:
                    show(name, f"seed {seed} is wrong and accepted")
    for name, tally in tallies.items():
        rows, cells = 2 * tally.right + tally.wrong + tally.missed, tally.cells_found + tally.cells_labelled
        own, scores = (
            counts[name],
            f"rows F1 {200 * tally.right / rows:.1f}, cells F1 {200 * tally.cells_right / cells:.1f}",
        )
        show(name, f"{scores}; {own[True, True] + own[True, False]} of {count} wholly right")
        show("", f"{own[True, True]} right and accepted, {own[False, True]} wrong and accepted")


if __name__ == "__main__":
    main()
