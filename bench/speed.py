"""CPU time beside the peers, file by file in turn, so that a busy machine slows all alike.

Usage: python -m bench.speed DATA [text|layouts|ocr|memory|scans|growth|start]... [--most N]

`--most` takes only the first N documents of `text`, `layouts` and `memory`, or pages of `ocr`.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

from bench import peers
from bench.common import cpu_seconds, scratch, show, teach
from documents.cache import cached_pages
from documents.options import ReadOptions
from documents.parse import parse
from documents.pictures import page_jpeg
from documents.tuning import collect_rarely
from evaluation import measuring
from evaluation.labelled import read_labelled, truths_of
from evaluation.scoring import Tally, compare
from fieldlore.wiring import SAMPLES
from learning import versions
from pipeline import files, replay, stages
from pipeline.services import Services
from records.conventions import of_locale

WARM_UP = 3  # documents, which are not timed
OCR_SAMPLE = 8  # one scanned page in this many


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    started = cpu_seconds()
    result = work(*arguments)
    return cpu_seconds() - started, result


def warm_up(services: Services, path: Path) -> None:
    """Have the parsing process load the OCR and the second PDF reader, which a file only now and then needs."""
    page = (SAMPLES / "applications" / "application-form.pdf").read_bytes()
    services.sandbox.parse(page_jpeg(page, 1) or b"", "page.jpg", ReadOptions())
    services.sandbox.parse(page, "page.pdf", ReadOptions(pdf_reader="docling"))
    services.patterns.encoder.encode([path.name])


def beside_peers(services: Services, template: str, paths: list[Path], rivals: list[Callable[[Path], Any]]) -> None:
    """Then the same documents again, as a replay under a new version."""
    groups, ids, finishing = defaultdict[str, list[dict[str, float]]](list), [], 0.0
    warm_up(services, paths[0])
    for number, path in enumerate(paths):
        parsing, job = timed(
            lambda one: stages.parse(services, files.from_file(services, one, template=template)), path
        )
        rest, record = timed(stages.finish, services, job)
        row = {rival.__name__: timed(rival, path)[0] for rival in rivals}
        row |= {"pages": peers.pages_in(path), "fieldlore": parsing + rest, "parsing": parsing}
        if number >= WARM_UP and (document := services.document(job.submission.sha256)):
            is_text, finishing = all(page.source != "ocr" for page in document.pages), finishing + rest
            is_known = is_text and record.layout and record.layout.id
            for title, belongs in {
                "all": True,
                "no page needs OCR": is_text,
                "of those, in known layouts": is_known,
            }.items():
                groups[title] += [row] if belongs else []
            ids.append(job.submission.document_id)
    for title, rows in ((title, rows) for title, rows in groups.items() if rows):
        total = {name: sum(row[name] for row in rows) for name in rows[0]}
        times = "  ".join(
            f"{name} {1000 * spent / total['pages']:.0f}" for name, spent in total.items() if name != "pages"
        )
        shares = "  ".join(f"{one.__name__} {total['fieldlore'] / total[one.__name__]:.2f}" for one in rivals)
        show(f"{template}, {title} ({len(rows)})", f"ms a page: {times}; times the peer's: {shares}")
    catalogue, live = services.catalogue, services.catalogue.pin(template).version
    changed = live.model_copy(update={"template": live.template.model_copy(update={"description": "changed"})})
    catalogue.store(changed, "changed", live.number, ["adopted"])
    identifier = replay.start(services, replay.Selection(template, documents=ids), reparse=False)
    again, _ = timed(
        lambda: [replay.replay_one(services, identifier, key) for key in services.ledger.replays.pending(identifier)]
    )
    show(f"{template}, replay", f"{again / finishing:.2f} of the first run without its parsing")


def labelled_files(path: Path, scans: bool) -> list[Path]:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    return [path.parent / row["file"] for row in rows if bool(row.get("scan")) == scans]


def taught_copy(folder: Path, examples: int | None = None) -> bytes:
    with scratch() as teacher:
        return versions.export(teacher.catalogue.pin(teach(teacher, folder, examples)).version).encode()


def text(data: Path, most: int | None) -> None:
    rivals = [peers.docling, peers.character_boxes]
    with scratch(cached=False) as services:
        beside_peers(services, "brf", labelled_files(data / "brf" / "labels.jsonl", scans=False)[:most], rivals)


def layouts(data: Path, most: int | None) -> None:
    rivals = [peers.docling, peers.character_boxes]
    with scratch(cached=False) as services:
        template = versions.import_version(services, taught_copy(data / "ad-buy"), "ad-buy")[0].template
        labelled = read_labelled(data / "ad-buy" / "dev.jsonl", template)[0][:most]
        beside_peers(services, template.name, [one.path for one in labelled], [*rivals, peers.invoice2data])
        tally = Tally()
        for one in labelled:
            said = {k: v for k, v in peers.invoice2data(one.path).items() if k in one.fields}
            truths, found = (truths_of(template, typed, of_locale(template.locale))[0] for typed in (one.fields, said))
            tally += sum(
                (compare(template.fields[name], truth, found.get(name)) for name, truth in truths.items()), Tally()
            )
        show("ad-buy, invoice2data", str(measuring.Measure(tally).figures()))


def ocr(data: Path, most: int | None) -> None:
    """A sample of the scanned pages, each read by both in turn."""
    scanned = labelled_files(data / "brf" / "labels.jsonl", scans=True)
    pages = [(path, number + 1) for path in scanned for number in range(peers.pages_in(path))][::OCR_SAMPLE][:most]

    def ours(path: Path, number: int) -> None:
        parse(path.read_bytes(), path.name, ReadOptions(pages=(number, number)))

    spent = [[timed(read, *page)[0] for read in (ours, peers.rapid_ocr)] for page in pages]
    own, theirs = (mean(side) for side in zip(*spent[1:], strict=True))  # the first loads the models
    show(
        f"{len(pages) - 1} scanned pages",
        f"s a page: fieldlore {own:.2f}  RapidOCR {theirs:.2f}; times the peer's: {own / theirs:.2f}",
    )


def scans(data: Path) -> None:
    """RapidOCR's pages go into a cache of their own, where the same layout and template then find them."""
    labels = data / "brf" / "labels.jsonl"
    paths, spent = labelled_files(labels, scans=True), defaultdict[str, float](float)
    peers.rapid_ocr(paths[0], 1)
    with scratch(cached=False) as ours, scratch(cached=False) as theirs:
        for path in paths:
            spent["fieldlore"] += timed(stages.read_document, ours, files.from_file(ours, path))[0]
            pages = cached_pages(
                path.read_bytes(), peers.pages_in(path), partial(peers.rapid_ocr, path), theirs.reading
            )
            spent["RapidOCR"] += timed(list, pages)[0]
        for name, services in (("fieldlore", ours), ("RapidOCR", theirs)):
            version = services.catalogue.pin("brf").version
            labelled = [one for one in read_labelled(labels, version.template)[0] if one.path in paths]
            cases = list(measuring.load_cases(services, version.template, labelled, 1))
            figures = measuring.measure(services, version, cases)[measuring.ALL].figures()
            show(f"scans, {name}", f"{spent[name] / sum(map(peers.pages_in, paths)):.1f} s a page  {figures}")
    show(
        f"scans, {sum(map(peers.pages_in, paths))} pages", f"{spent['RapidOCR'] / spent['fieldlore']:.1f} times faster"
    )


def growth(data: Path) -> None:
    """Five examples against fifty, and a ledger of 1,000 records against one of 10,000."""
    from bench.orders import fill

    paths = labelled_files(data / "ad-buy" / "dev.jsonl", scans=False)[:40]
    with scratch() as few, scratch() as many, scratch() as small, scratch() as large:
        pairs = {"10 times the examples": (few, many), "10 times the records": (small, large)}
        fifty = taught_copy(data / "ad-buy", 50)
        for services, learned in (
            (few, taught_copy(data / "ad-buy", 5)),
            (many, fifty),
            (small, fifty),
            (large, fifty),
        ):
            name = versions.import_version(services, learned, "ad-buy")[0].template.name
        fill(small, 1_000)
        fill(large, 10_000)
        for title, pair in pairs.items():
            jobs = [[stages.parse(one, files.from_file(one, path, template=name)) for one in pair] for path in paths]
            for services, own in zip(pair, zip(*jobs, strict=True), strict=True):
                for job in own:  # so that neither side pays for the other's embeddings
                    stages.retrieve(services, job)
                services.patterns.forget_documents([])  # Qdrant is asked again
            times = [[timed(stages.finish, *side)[0] for side in zip(pair, both, strict=True)] for both in jobs]
            spent = [sum(side) for side in zip(*times[WARM_UP:], strict=True)]
            show(title, f"{spent[1] / spent[0]:.2f} times the time for each document")


def memory(data: Path, most: int | None) -> None:
    """One worker with every stage and empty caches, so that it loads the encoder, after it has read the reports."""
    from bench import stack, streaming

    paths = labelled_files(data / "brf" / "labels.jsonl", scans=False)[:most]
    with tempfile.TemporaryDirectory() as folder, stack.running(Path(folder), Path(folder, "home")) as running:
        running.publish(stack.submitted(path.name, path.read_bytes(), "brf") for path in paths)
        worker = running.add_worker()
        streaming.wait_for(running, len(paths))
        sizes = "{:.0f} MB, and {:.0f} MB in its parsing processes".format(*streaming.megabytes(worker.pid))
    show(f"a worker after {len(paths)} reports", sizes)


def start(_: Path) -> None:
    """Each run is a new process. Its CPU time counts its parsing process, which runs beside it where a core is free."""

    def run(*arguments: str) -> tuple[float, float, bool]:
        probe = "import atexit, sys; atexit.register(lambda: print('torch' in sys.modules)); from fieldlore.cli import main; main()"
        started, command = time.monotonic(), [sys.executable, "-c", probe, *arguments]
        spent, done = timed(
            partial(subprocess.run, capture_output=True, text=True, env=environment, check=True), command
        )
        return time.monotonic() - started, spent, done.stdout.endswith("True\n")

    def report(title: str, runs: list[tuple[float, float, bool]]) -> None:
        wall, cpu, torch = zip(*runs, strict=True)
        show(title, f"{median(wall):.2f} s, {median(cpu):.2f} s of CPU; torch imported: {any(torch)}")

    with tempfile.TemporaryDirectory() as folder:
        home, sample = Path(folder), (SAMPLES / "applications" / "application-form.pdf").read_bytes()
        environment, familiar, new = os.environ | {"FIELDLORE_HOME": str(home / "home")}, [], []
        report("fieldlore --help", [run("--help") for _ in range(5)])
        for number in range(4):
            for runs, ending in ((new, b" "), (familiar, b"")):
                if runs is new:
                    shutil.rmtree(home / "home" / "cache", ignore_errors=True)  # so that every label is embedded
                (path := home / "form.pdf").write_bytes(sample + b"\n" * number + ending)  # so that it is parsed again
                runs.append(run("extract", "-t", "property-application", str(path)))
        report("a familiar one-page PDF", familiar[1:])
        report("one page of a new layout", new[1:])


if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = "1"  # threads that spin while they wait would count as work
    collect_rarely()
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--most", type=int)
    given = parser.parse_args()
    parts = {part.__name__: partial(part, most=given.most) for part in (text, layouts, ocr, memory)}
    parts |= {part.__name__: partial(part) for part in (scans, growth, start)}
    for name in given.parts or parts:
        parts[name](given.data)
