"""Fieldlore beside other table readers on the set `tables`. Usage: python -m bench.tables.peers DATA [--open]

With `--printed` in place of DATA, it compares the table finder with Table Transformer on made-up statistical reports.

Each peer is helped by the labels, and Fieldlore is not. A peer is told the page, and for each document it gets its best
mode, its best table, the best mapping of its columns and the best number of header rows. Rows of one cell are dropped.
"""

import re
import sys
import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import camelot
import pdfplumber
import yaml
from scipy.optimize import linear_sum_assignment

from bench.accuracy import is_sealed, lines_of
from bench.common import show
from bench.tables.drawn import read_rows
from bench.tables.printed import printed
from bench.tables.reports import report
from bench.tables.transformer import by_transformer
from documents.options import ReadOptions
from documents.parse import parse
from documents.tables.finder import find_tables
from documents.tables.showing import as_data
from evaluation.scoring import Tally, compare, compare_cells
from extraction.tables.sums import ROLE_WORDS
from records.templates.spec import FieldSpec
from records.types import value_key

Grid = list[list[str | None]]
Rows = list[dict[str, Any]]
DEEPEST_HEADER = 8  # rows, with the title and whatever else stands above


def by_pdfplumber(path: Path, pages: list[int]) -> Iterator[Grid]:
    with pdfplumber.open(path) as pdf:
        for across, down in (("lines", "lines"), ("text", "text"), ("lines", "text"), ("text", "lines")):
            for page in pages:
                yield from pdf.pages[page - 1].extract_tables(
                    {"vertical_strategy": across, "horizontal_strategy": down}
                )


def by_camelot(path: Path, pages: list[int]) -> Iterator[Grid]:
    for flavor in ("lattice", "stream", "network", "hybrid"):
        yield from (table.data for table in camelot.read_pdf(str(path), ",".join(map(str, pages)), flavor=flavor))


def by_our_finder(path: Path, pages: list[int]) -> Iterator[Grid]:
    """With a peer's help, which tells a fault in finding the table from one in reading it."""
    document = parse(path.read_bytes(), path.name, ReadOptions())
    for table in (as_data(document, one) for one in find_tables(document, ROLE_WORDS)):
        if table["rows"][0]["page"] in pages:
            yield [row["cells"] for row in table["rows"]]


PEERS: dict[str, Callable[[Path, list[int]], Iterator[Grid]]] = {
    "Fieldlore's finder": by_our_finder,
    "pdfplumber": by_pdfplumber,
    "Camelot": by_camelot,
    "Table Transformer": by_transformer,
}
MODES = {"pdfplumber": 4, "Camelot": 4}  # a peer's time is that of one mode


def typed(spec: FieldSpec, text: str | None) -> Any:
    text = " ".join((text or "").split())
    if not spec.kind.is_numeric:
        return text or None
    found = re.search(r"-?\d[\d,]*(?:\.\d+)?", text.replace("−", "-").replace("–", "-"))
    return found and str(Decimal(found[0].replace(",", "")) / (100 if spec.type == "percent" else 1))


def readings_of(grid: Grid, spec: FieldSpec, truth: Rows) -> Iterator[Rows]:
    """Yield the grid's rows under the best mapping of its columns, with each number of rows left off its top and end."""
    body = [row for row in grid if sum(bool(cell and cell.strip()) for cell in row) > 1]

    def shared(name: str, at: int) -> int:
        column = spec.columns[name]
        wanted = {value_key(column, row[name]) for row in truth if row.get(name) is not None}
        return len(wanted & {value_key(column, value) for row in body if (value := typed(column, row[at]))})

    names = list(spec.columns)
    if body:
        ours, theirs = linear_sum_assignment(
            [[shared(n, at) for at in range(len(body[0]))] for n in names], maximize=True
        )
        mapping = {names[one]: at for one, at in zip(ours, theirs, strict=True)}
        rows = [
            dict.fromkeys(names) | {n: typed(spec.columns[n], row[at]) for n, at in mapping.items()} for row in body
        ]
        yield from (rows[top : len(rows) - end] for top in range(DEEPEST_HEADER) for end in range(3))


def main(data: Path, is_open: bool) -> None:
    tallies, seconds = defaultdict[tuple[str, str], Tally](Tally), defaultdict[str, float](float)
    for row in lines_of(data / "tables" / "labels.jsonl"):
        if (part := "sealed" if is_sealed("tables", row["file"]) else "open") == "sealed" and is_open:
            continue
        path, template = data / "tables" / row["file"], yaml.safe_load((data / "tables" / row["template"]).read_bytes())
        spec = FieldSpec.model_validate(template["fields"]["table"])
        truth = [{k: v if v is None else str(v) for k, v in one.items()} for one in row["fields"]["table"]]
        started = time.process_time()
        read = read_rows(path.read_bytes(), template["fields"])
        seconds["Fieldlore"] += time.process_time() - started
        tallies["Fieldlore", part] += tally_of(spec, truth, read.value)
        for name, peer in PEERS.items():
            started, grids = time.process_time(), list(peer(path, row["pages"]))
            seconds[name] += (time.process_time() - started) / MODES.get(name, 1)
            tallies[name, part] += best_of(grids, spec, truth)
    for (name, part), tally in sorted(tallies.items()):
        show(f"{name}, {part}", "rows F1 {:.1f}  cells F1 {:.1f}".format(*_merit(tally)))
    for name, spent in seconds.items():
        show(name, f"{spent:.1f} s of CPU")


def on_printed(seeds: range) -> None:
    """Score both on reports of one page, whose figures are written as `typed` reads them."""
    tallies = defaultdict[str, list[Tally]](list)
    for one, pdf in printed(report(seed, commas=False, thousands=",", rows=3 + seed % 19) for seed in seeds):
        spec = FieldSpec.model_validate(one.fields["table"])
        truth = [{key: value if value is None else str(value) for key, value in row.items()} for row in one.rows]
        for name in ("Fieldlore's finder", "Table Transformer"):
            tallies[name].append(best_of(list(PEERS[name](pdf, [1])), spec, truth))
    for name, own in tallies.items():
        scores = "rows F1 {:.1f}  cells F1 {:.1f}".format(*_merit(sum(own, Tally())))
        show(name, f"{scores}  {sum(_merit(one)[0] == 100 for one in own)} of {len(own)} wholly right")


def best_of(grids: list[Grid], spec: FieldSpec, truth: Rows) -> Tally:
    scored = (tally_of(spec, truth, rows) for grid in grids for rows in readings_of(grid, spec, truth))
    return max(scored, key=_merit, default=tally_of(spec, truth, None))


def tally_of(spec: FieldSpec, truth: Rows, rows: Rows | None) -> Tally:
    return compare(spec, truth, rows) + compare_cells(spec, truth, rows)


def _merit(tally: Tally) -> tuple[float, float]:
    rows, cells = 2 * tally.right + tally.wrong + tally.missed, tally.cells_found + tally.cells_labelled
    return 200 * tally.right / (rows or 1), 200 * tally.cells_right / (cells or 1)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if "--printed" in sys.argv:
        on_printed(range(1000, 1060))
    else:
        main(Path(sys.argv[1]), "--open" in sys.argv)
