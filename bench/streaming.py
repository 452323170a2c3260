"""Fieldlore on a real broker with PostgreSQL. Usage: python -m bench.streaming DATA [throughput|latency|soak]"""

import asyncio
import hashlib
import json
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import psutil
import psycopg
from aiokafka import AIOKafkaConsumer, AIOKafkaProducer

from bench import peers
from bench import stack as stacks
from bench.common import scratch, show
from bench.orders import NAME, TEMPLATE, order
from bench.speed import labelled_files
from bench.stack import Stack, submitted
from documents.tuning import collect_rarely
from fieldlore.wiring import SAMPLES
from pipeline import embedded, files

COPIES = 4  # of each report, with other bytes, so that each is parsed
SOAKED = 10_000


def wait_for(stack: Stack, records: int) -> None:
    while stack.records() < records:
        time.sleep(0.25)


def megabytes(worker: int) -> tuple[float, float]:
    """Of the worker, and of the processes that parse for it."""
    process = psutil.Process(worker)
    return process.memory_info().rss / 1e6, sum(child.memory_info().rss for child in process.children()) / 1e6


def stored(stack: Stack) -> tuple[int, int]:
    """Bytes in the blob store, and in the ledger."""
    with psycopg.connect(stack.environment["FIELDLORE_DATABASE_URL"]) as connection:
        [(ledger,)] = connection.execute("select pg_database_size(current_database())")
    return sum(path.stat().st_size for path in (stack.folder / "blobs").rglob("*") if path.is_file()), ledger


def throughput(data: Path, folder: Path) -> None:
    """Both sides first read every report once, untimed. That round also shows that they give the same records."""
    paths = labelled_files(data / "brf" / "labels.jsonl", scans=False)
    first = {path.name: path.read_bytes() for path in paths}
    with scratch() as services:
        expected = list(
            embedded.run(
                services, (files.from_bytes(services, b, n, template="brf", document_id=n) for n, b in first.items()), 2
            )
        )
        documents = (services.document(record.document.sha256) for record in expected)
        plain = [
            path
            for path, one in zip(paths, documents, strict=True)
            if one and all(page.source != "ocr" for page in one.pages)
        ]
        rounds = [
            {f"{copy}-{path.name}": first[path.name] + b"\n" * copy for path in plain} for copy in range(1, COPIES + 2)
        ]
        warming, timed = rounds[0], {name: content for one in rounds[1:] for name, content in one.items()}
        for batch in (warming, timed):
            started = time.monotonic()
            list(
                embedded.run(
                    services,
                    (files.from_bytes(services, b, n, template="brf", document_id=n) for n, b in batch.items()),
                    2,
                )
            )
        alone, pages = time.monotonic() - started, COPIES * sum(map(peers.pages_in, plain))
    assert services.reading.cache
    for content in (*warming.values(), *timed.values()):  # so that the workers must parse them too
        shutil.rmtree(services.reading.cache / hashlib.sha256(content).hexdigest())
    with stacks.running(folder) as stack:
        workers = [stack.add_worker(wait=True) for _ in range(2)]
        for batch in (first, warming, timed):
            before, held, started = stack.records(), stored(stack), time.monotonic()
            stack.publish(submitted(name, content, "brf", name=name) for name, content in batch.items())
            wait_for(stack, before + len(batch))
        streamed = time.monotonic() - started
        blobs, ledger = ((now - then) / pages / 1e3 for now, then in zip(stored(stack), held, strict=True))
        given = sum(map(len, timed.values())) / pages / 1e3
        show("stored, kB a page", f"the files {given:.0f}  other blobs {blobs - given:.0f}  ledger {ledger:.1f}")
        found = {
            key: event["record"]
            for topic in ("records.validated", "records.review")
            for key, event in stack.consume(topic)
        }
        same = sum(found[record.key] == record.model_dump(mode="json") for record in expected)
        show("the same records as embedded", f"{same} of {len(expected)}")
        show(
            f"throughput, {pages} pages",
            f"embedded {pages / alone:.1f} a second, two workers {pages / streamed:.1f}: {alone / streamed:.0%}",
        )
        show(
            "a worker, and its parsers",
            "{:.0f} MB and {:.0f} MB".format(*max(megabytes(worker.pid) for worker in workers)),
        )
    for content in (*warming.values(), *timed.values()):
        shutil.rmtree(services.reading.cache / hashlib.sha256(content).hexdigest())
    seconds = defaultdict(list)
    for line in (
        line for log in folder.glob("worker-*.log") for line in log.read_text().splitlines() if '"done"' in line
    ):
        if (said := json.loads(line))["document"].removeprefix("brf/") in timed:
            seconds[said["stage"]].append(said["seconds"])
    show(
        "stage times while busy, ms a page",
        "  ".join(f"{stage} {1000 * sum(spent) / pages:.0f}" for stage, spent in seconds.items()),
    )


def latency(_: Path, folder: Path) -> None:
    sample = (SAMPLES / "applications" / "application-form.pdf").read_bytes()

    async def one_by_one(servers: str) -> list[float]:
        spent = []
        async with (
            AIOKafkaProducer(bootstrap_servers=servers) as producer,
            AIOKafkaConsumer("records.validated", bootstrap_servers=servers, auto_offset_reset="earliest") as consumer,
        ):
            for number in range(60):
                topic, key, event = submitted(f"idle-{number}", sample + b"\n" * number, "property-application")
                started = time.monotonic()
                await producer.send_and_wait(topic, json.dumps(event).encode(), key.encode())
                while not (await consumer.getone()).key.decode().endswith(key):
                    pass
                spent.append(time.monotonic() - started)
                await asyncio.sleep(0.2 + number % 7 / 10)
        return spent[20:]  # by then both workers have had each stage

    with stacks.running(folder, folder / "home") as stack:
        for _worker in range(2):
            stack.add_worker(wait=True)
        spent = asyncio.run(one_by_one(stack.broker.servers))
    show("one idle one-page PDF", f"median {median(spent):.2f} s, 95th percentile {quantiles(spent, n=20)[-1]:.2f} s")


def soak(_: Path, folder: Path) -> None:
    """All of them are published first, so the worker also shows that a backlog costs it no memory."""
    with stacks.running(folder) as stack:
        stack.services.catalogue.resolve(str(TEMPLATE))
        stack.publish(submitted(f"order-{number}", order(number)[0], NAME) for number in range(SOAKED))
        worker, sizes, started = stack.add_worker(), [], time.monotonic()
        for tenth in range(1, 11):
            wait_for(stack, SOAKED * tenth // 10)
            sizes.append(megabytes(worker.pid)[0])
    show(
        f"soak of {SOAKED}, MB at each tenth",
        " ".join(f"{size:.0f}" for size in sizes) + f", in {time.monotonic() - started:.0f} s",
    )


if __name__ == "__main__":
    collect_rarely()
    for part in (throughput, latency, soak):
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as name:
                part(Path(sys.argv[1]), Path(name))
