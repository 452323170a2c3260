"""Workers on a real broker and PostgreSQL, and a plain publisher and consumer beside them."""

import asyncio
import base64
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition

from fieldlore.settings import Settings
from fieldlore.wiring import broker_of, open_services
from infra import servers
from infra.nodes import Nodes
from streams import client, provisioning
from streams.faults import is_passing
from streams.handlers import STAGES

T = TypeVar("T")
Event = tuple[str, str, Any]  # topic, key, and JSON or bytes
PARTITIONS = 6


def submitted(identifier: str, data: bytes, template: str, **more: Any) -> Event:
    return (
        "documents.submitted",
        identifier,
        {"template": template, "id": identifier, "content": base64.b64encode(data).decode(), **more},
    )


def patiently(work: Callable[[], T]) -> T:
    """As any client of a broker and a database that may be restarting."""
    for _ in range(200):
        try:
            return work()
        except Exception as error:
            if not is_passing(error):
                raise
            time.sleep(0.5)
    return work()


class Stack:
    def __init__(self, folder: Path, database: servers.Postgres, nodes: Nodes, home: Path) -> None:
        self.folder, self.database, self.nodes = folder, database, nodes
        chosen = {"kafka": nodes.servers, "partitions": PARTITIONS, "home": home}
        chosen |= {"database_url": database.new_database("ledger"), "blobs": str(folder / "blobs")}
        self.environment = os.environ | {f"FIELDLORE_{name.upper()}": str(value) for name, value in chosen.items()}
        settings = Settings(**chosen, model=None, topic_prefix="")
        self.services, self.broker = open_services(settings), broker_of(settings)
        self.workers: list[subprocess.Popen[bytes]] = []
        self.started = 0
        patiently(lambda: asyncio.run(provisioning.create_topics(self.broker)))

    def add_worker(self, first: str = "", wait: bool = False, jobs: int | None = None) -> subprocess.Popen[bytes]:
        """`first` is Python that the worker runs before it starts."""
        self.started += 1
        log = self.folder / f"worker-{self.started}.log"
        with log.open("wb") as output:
            command = [
                sys.executable,
                "-X",
                "faulthandler",
                "-c",
                f"{first}\nfrom fieldlore.cli import main\nmain()",
                "worker",
                *([f"--jobs={jobs}"] if jobs else []),
            ]
            self.workers.append(
                subprocess.Popen(command, env=self.environment | {"FIELDLORE_MODEL": ""}, stderr=output)
            )
        while wait and "worker ready" not in log.read_text() and self.workers[-1].poll() is None:
            time.sleep(0.2)
        return self.workers[-1]

    def restart_leader(self, topic: str, pause: float) -> None:
        """Kills the broker that leads most of the topic's partitions, once every replica has caught up."""

        async def partitions() -> list[dict[str, Any]]:
            async with self.broker.admin() as admin:
                return (await admin.describe_topics([topic]))[0]["partitions"]

        replicas = min(3, len(self.nodes.processes))
        for _ in range(120):
            found = patiently(lambda: asyncio.run(partitions()))
            if found and all(len(one["isr"]) == replicas for one in found):
                break
            time.sleep(1)
        else:
            raise TimeoutError(f"{topic} does not have {replicas} replicas in sync")
        self.nodes.kill(leader := statistics.mode(one["leader"] for one in found))
        time.sleep(pause)
        self.nodes.start(leader)

    def publish(self, events: Iterable[Event]) -> None:
        async def send(batch: list[Event]) -> None:
            producer = AIOKafkaProducer(
                bootstrap_servers=self.broker.servers,
                acks="all",
                max_request_size=12_000_000,
                request_timeout_ms=10_000,
            )
            try:
                await producer.start()
                values = (
                    (topic, key, value if isinstance(value, bytes) else json.dumps(value).encode())
                    for topic, key, value in batch
                )
                await asyncio.gather(*[await producer.send(topic, value, key.encode()) for topic, key, value in values])
            finally:
                await producer.stop()

        batch = list(events)
        patiently(lambda: asyncio.run(send(batch)))

    def consume(self, topic: str) -> list[tuple[str, Any]]:
        """Every key and value so far, each partition's in order."""

        async def read() -> list[tuple[str, Any]]:
            async with AIOKafkaConsumer(
                bootstrap_servers=self.broker.servers, auto_offset_reset="earliest"
            ) as consumer:
                partitions, found = [TopicPartition(topic, number) for number in range(PARTITIONS)], []
                consumer.assign(partitions)
                for partition, end in (await consumer.end_offsets(partitions)).items():
                    while await consumer.position(partition) < end:
                        found += (await consumer.getmany(partition, timeout_ms=200)).get(partition, [])
                return [(message.key.decode(), message.value and json.loads(message.value)) for message in found]

        return patiently(lambda: asyncio.run(read()))

    def backlog(self) -> int:
        lag = patiently(lambda: asyncio.run(client.lag(self.broker, STAGES)))
        return sum(lag.values()) + patiently(self.services.ledger.outbox.size)

    def records(self) -> int:
        return sum(patiently(self.services.ledger.revisions.counts).values())

    def close(self) -> None:
        for worker in self.workers:
            worker.kill()
            worker.wait()
        self.services.close()


@contextmanager
def running(folder: Path, home: Path | None = None, brokers: int = 1) -> Iterator[Stack]:
    with servers.postgres() as database, Nodes(folder / "kafka", brokers) as nodes:
        nodes.start_all()
        with closing(Stack(folder, database, nodes, home or Settings().home)) as stack:
            yield stack
