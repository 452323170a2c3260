"""Fieldlore on a real broker with PostgreSQL. Usage: python -m bench.streaming DATA [throughput|latency|soak]"""

import asyncio
import hashlib
import json
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from subprocess import Popen

import psutil
import psycopg
from aiokafka import AIOKafkaConsumer, AIOKafkaProducer

from bench import peers
from bench import stack as stacks
from bench.common import show
from bench.orders import NAME, TEMPLATE, order
from bench.speed import labelled_files
from bench.stack import Stack, submitted
from documents.cache import forget_pages
from documents.tuning import collect_rarely
from fieldlore.crew import crew
from fieldlore.settings import Settings
from fieldlore.wiring import SAMPLES, open_services
from pipeline import embedded, files
from pipeline.services import Services
from records.record import Record

COPIES = 6  # of each report in a round, with other bytes, so that each is parsed
SOAKED = 10_000


def wait_for(stack: Stack, records: int) -> None:
    while stack.records() < records:
        time.sleep(0.25)


def megabytes(worker: int) -> tuple[float, float]:
    """Of the worker, and of the processes that parse for it."""
    process = psutil.Process(worker)
    return process.memory_info().rss / 1e6, sum(child.memory_info().rss for child in process.children()) / 1e6


def cpu_shares(workers: list[Popen[bytes]]) -> Counter[str]:
    """The machine's CPU time so far, in hundredths of a second."""
    own, machine = [psutil.Process(worker.pid) for worker in workers], psutil.cpu_times()
    groups = {"workers": own, "their parsers": [child for one in own for child in one.children()]}
    seconds = {name: sum(sum(one.cpu_times()[:2]) for one in group) for name, group in groups.items()}
    seconds |= {
        "broker, database and publisher": sum(machine) - machine.idle - sum(seconds.values()),
        "idle": machine.idle,
    }
    return Counter({name: round(100 * spent) for name, spent in seconds.items()})


def stored(stack: Stack) -> tuple[int, int]:
    """Bytes in the blob store, and in the ledger."""
    with psycopg.connect(stack.environment["FIELDLORE_DATABASE_URL"]) as connection:
        [(ledger,)] = connection.execute("select pg_database_size(current_database())")
    return sum(path.stat().st_size for path in (stack.folder / "blobs").rglob("*") if path.is_file()), ledger


@contextmanager
def embedded_side(folder: Path) -> Iterator[tuple[Services, Callable[[dict[str, bytes]], list[Record]]]]:
    """Two jobs, as `fieldlore extract` runs them on a large folder. Its processes stay warm between the rounds."""
    settings = Settings(database_url=f"sqlite:///{folder}/embedded.sqlite", blobs=f"{folder}/embedded", model=None)
    with closing(open_services(settings)) as services, crew(settings, 2, files=sys.maxsize) as find:

        def run_embedded(batch: dict[str, bytes]) -> list[Record]:
            given = (files.from_bytes(services, batch[name], name, template="brf", document_id=name) for name in batch)
            return list(embedded.run(services, given, 2, find))

        yield services, run_embedded


def run_streamed(stack: Stack, batch: dict[str, bytes]) -> None:
    before = stack.records()
    stack.publish(submitted(name, content, "brf", name=name) for name, content in batch.items())
    wait_for(stack, before + len(batch))


def seconds_uncached(services: Services, run: Callable[[dict[str, bytes]], object], batch: dict[str, bytes]) -> float:
    """The pages leave the cache afterwards, so that the other side must parse them too."""
    started = time.monotonic()
    run(batch)
    spent = time.monotonic() - started
    for content in batch.values():
        forget_pages(hashlib.sha256(content).hexdigest(), services.reading)
    return spent


def stage_seconds(folder: Path, names: Container[str]) -> dict[str, float]:
    seconds = defaultdict[str, float](float)
    for line in (line for log in folder.glob("worker-*.log") for line in log.read_text().splitlines()):
        if '"done"' in line and (said := json.loads(line))["document"].removeprefix("brf/") in names:
            seconds[said["stage"]] += said["seconds"]
    return seconds


def throughput(data: Path, folder: Path) -> None:
    """An embedded round comes before the two on Kafka and one after, so that no idle broker or worker slows them."""
    paths = labelled_files(data / "brf" / "labels.jsonl", scans=False)
    first = {path.name: path.read_bytes() for path in paths}
    with embedded_side(folder) as (services, run_embedded):
        expected, timed = run_embedded(first), partial(seconds_uncached, services)
        documents = zip(paths, (services.document(record.document.sha256) for record in expected), strict=True)
        plain = [path for path, one in documents if one and all(page.source != "ocr" for page in one.pages)]
        warming, *rounds = (
            {f"{n}-{path.name}": first[path.name] + b"\n" * n for n in numbers for path in plain}
            for numbers in ([1], range(2, 2 + COPIES), range(2 + COPIES, 2 + 2 * COPIES))
        )
        pages = 2 * COPIES * sum(map(peers.pages_in, plain))
        timed(run_embedded, warming)
        alone = [timed(run_embedded, rounds[0])]
        with stacks.running(folder) as stack:
            workers = [stack.add_worker(wait=True, jobs=1) for _ in range(2)]
            run_streamed(stack, first)
            compare_records(stack, expected)
            timed(partial(run_streamed, stack), warming)
            held, before = stored(stack), cpu_shares(workers)
            streamed = [timed(partial(run_streamed, stack), batch) for batch in rounds]
            spent = cpu_shares(workers) - before
            blobs, ledger = ((now - then) / pages / 1e3 for now, then in zip(stored(stack), held, strict=True))
            sizes = max(megabytes(worker.pid) for worker in workers)
        alone.append(timed(run_embedded, rounds[1]))
    each = ", ".join(f"{one / other:.0%}" for one, other in zip(alone, streamed, strict=True))
    rates = f"embedded {pages / sum(alone):.1f} a second, two workers {pages / sum(streamed):.1f}"
    show(f"throughput, {pages} pages", f"{rates}: {sum(alone) / sum(streamed):.0%}; by round {each}")
    show("the cores, on Kafka", "  ".join(f"{name} {own / spent.total():.0%}" for name, own in spent.items()))
    given = sum(len(content) for batch in rounds for content in batch.values()) / pages / 1e3
    show("stored, kB a page", f"the files {given:.0f}  other blobs {blobs - given:.0f}  ledger {ledger:.1f}")
    show("a worker, and its parsers", "{:.0f} MB and {:.0f} MB".format(*sizes))
    times = stage_seconds(folder, {name for batch in rounds for name in batch})
    show(
        "stage times while busy, ms a page", "  ".join(f"{stage} {1000 * s / pages:.0f}" for stage, s in times.items())
    )


def compare_records(stack: Stack, expected: list[Record]) -> None:
    topics = ("records.validated", "records.review")
    found = {key: event["record"] for topic in topics for key, event in stack.consume(topic)}
    others = [record.key for record in expected if found[record.key] != record.model_dump(mode="json")]
    show("the same records as embedded", " ".join([f"{len(expected) - len(others)} of {len(expected)}", *others]))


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
        workers = [stack.add_worker(wait=True) for _worker in range(2)]
        spent = asyncio.run(one_by_one(stack.broker.servers))
        show("a worker with the encoder loaded", f"{max(megabytes(worker.pid)[0] for worker in workers):.0f} MB")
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
