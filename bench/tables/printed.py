"""Reads tables in the styles of statistical reports, untaught. Usage: python -m bench.tables.printed [FIRST_SEED [COUNT]]

Each is read twice: as the PDF that Chromium prints, and as HTML.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from bench.browsing import chromium
from bench.common import scratch, show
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


def main(first: int = 1000, count: int = 200) -> None:
    tallies, counts = defaultdict[str, Tally](Tally), defaultdict[str, Counter[tuple[bool, bool]]](Counter)
    with chromium() as browser, scratch() as services, tempfile.TemporaryDirectory() as folder:
        page, file = browser.new_page(), Path(folder) / "report.html"
        for seed in range(first, first + count):
            file.write_text((one := report(seed)).html, "utf-8")
            page.goto(file.as_uri())
            page.evaluate("document.fonts.ready")
            printed = page.pdf(format="A4", print_background=True, margin=MARGINS)  # type: ignore[arg-type]
            for name, data in (("report.pdf", printed), ("report.html", file.read_bytes())):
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
    main(*map(int, sys.argv[1:]))
