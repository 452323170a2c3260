"""Time and peak memory of reading made-up text, HTML, spreadsheets and PDF, at one size and at ten times that.

    python -m bench.reading [SHARE]

The larger text and HTML files are 10 MB; SHARE, such as 0.1, scales all the sizes. Each file is read as `fieldlore
parse` reads it: in the sandbox, and then loaded by the process that asked.
"""

import csv
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from documents.options import ReadOptions
from documents.sandbox import Sandbox

WORDS = ["the", "board", "has", "during", "year", "maintained", "building", "and", "its", "members", "were", "informed"]


def rows(count: int) -> Iterator[tuple[str, int, float]]:
    rng = random.Random(count)
    for _ in range(count):
        yield " ".join(rng.choices(WORDS, k=3)).capitalize(), rng.randrange(1, 99), rng.randrange(10**6) / 100


def chapters(count: int) -> Iterator[tuple[str, list[str], list[tuple[str, int, float]]]]:
    """Each has a title, 18 lines of prose and a table of 18 rows."""
    rng, table = random.Random(count), rows(18 * count)
    for number in range(count):
        prose = [" ".join(rng.choices(WORDS, k=14)) for _ in range(18)]
        yield f"Fictitious chapter {number}", prose, [next(table) for _ in range(18)]


def write_text(path: Path, count: int) -> None:
    with path.open("w") as file:
        for title, prose, table in chapters(count):
            print(title, "", *prose, "", *(f"{a:34}{b:4}{c:12.2f}" for a, b, c in table), "", sep="\n", file=file)


def write_html(path: Path, count: int) -> None:
    with path.open("w") as file:
        file.write("<!doctype html><style>.old {display: none}</style><body>")
        for title, prose, table in chapters(count):
            cells = "".join(f"<tr><td>{a}</td><td>{b}</td><td>{c:.2f}</td></tr>" for a, b, c in table)
            file.write(f"<section><h2>{title}</h2><p>{'</p><p>'.join(prose)}</p><table>{cells}</table></section>\n")


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Item", "Count", "Cost"), *rows(count)])


def write_xlsx(path: Path, count: int) -> None:
    import openpyxl

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in [("Item", "Count", "Cost"), *rows(count)]:
        sheet.append(row)
    workbook.save(path)


def write_pdf(path: Path, count: int) -> None:
    from bench.scale import write_report

    write_report(path, count)


KINDS: dict[str, tuple[Callable[[Path, int], None], int]] = {  # with the smaller size, in chapters, rows or pages
    "txt": (write_text, 420),
    "html": (write_html, 365),
    "csv": (write_csv, 10_000),
    "xlsx": (write_xlsx, 10_000),
    "pdf": (write_pdf, 100),
}


def measure(path: Path, warm_up: Path) -> tuple[float, float, float]:
    """Return the seconds, and the peaks in MB of the parsing process and of this one."""
    sandbox = Sandbox()
    sandbox.parse(warm_up.read_bytes(), warm_up.name, ReadOptions())  # imports are not counted
    started = time.monotonic()
    sandbox.parse(path.read_bytes(), path.name, ReadOptions())
    seconds = time.monotonic() - started
    sandbox.close()
    child, own = (resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_CHILDREN, resource.RUSAGE_SELF))
    return seconds, child / 1e3, own / 1e3


def main(share: float) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        for ending, (write, usual) in KINDS.items():
            path, warm_up = Path(folder, f"large.{ending}"), Path(folder, f"small.{ending}")
            fresh.submit(write, warm_up, 2).result()
            for times in (1, 10):
                fresh.submit(write, path, times * max(1, round(usual * share))).result()
                seconds, child, own = fresh.submit(measure, path, warm_up).result()
                size = path.stat().st_size / 1e6
                print(
                    f"{ending:5} x{times:<3}{size:6.2f} MB {seconds:7.2f} s  {child:5.0f} MB parsing  {own:5.0f} MB loading",
                    flush=True,
                )


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1.0)
