"""Fieldlore on a real broker, seen from outside: worker processes, and a plain aiokafka producer and consumer."""

import asyncio
import base64
import json
import os
import subprocess
import sys
import time

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition

PATIENCE = 120
CLEAN = "Applicant: Jo Specimen\nProperty address: 18 Sample Road, Dundee\nLoan amount: £90,000"


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.3)
    return result


class Cluster:
    partitions = 2

    def __init__(self, servers, prefix, folder):
        self.servers, self.prefix, self.folder, self.workers = servers, prefix, folder, []
        settings = {
            "KAFKA": servers,
            "TOPIC_PREFIX": prefix,
            "PARTITIONS": "2",
            "HOME": folder / "home",
            "ROOTS": folder / "inbox",
        }
        self.environment = os.environ | {f"FIELDLORE_{name}": str(value) for name, value in settings.items()}

    def worker(self, *arguments, first="", may_die=False):
        """`first` is Python that runs in the worker before it starts, to plant a fault."""
        log = self.folder / f"worker-{len(self.workers)}.log"
        command = [sys.executable, "-c", f"{first}\nfrom fieldlore.cli import main\nmain()", "worker", *arguments]
        with log.open("wb") as output:
            self.workers.append(subprocess.Popen(command, env=self.environment, stderr=output))
        until(lambda: "worker ready" in log.read_text() or self.workers[-1].poll() is not None)
        assert may_die or "worker ready" in log.read_text(), log.read_text()
        return self.workers[-1]

    def kill_workers(self):
        for worker in self.workers:
            worker.kill()
            worker.wait()

    def command(self, *arguments):
        done = subprocess.run(
            [sys.executable, "-m", "fieldlore", *map(str, arguments)],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def send(self, topic, event, key=None):
        async def send():
            async with AIOKafkaProducer(bootstrap_servers=self.servers) as producer:
                value = event if isinstance(event, bytes) else json.dumps(event).encode()
                await producer.send_and_wait(self.prefix + topic, value, key and key.encode())

        asyncio.run(send())

    def submit(self, identifier, content, template="property-application", **more):
        data = content.encode() if isinstance(content, str) else content
        self.send(
            "documents.submitted",
            {"template": template, "id": identifier, "content": base64.b64encode(data).decode(), **more},
            identifier,
        )

    def events(self, topic):
        async def read():
            async with AIOKafkaConsumer(bootstrap_servers=self.servers, auto_offset_reset="earliest") as consumer:
                partitions, found = [TopicPartition(self.prefix + topic, n) for n in range(self.partitions)], []
                consumer.assign(partitions)
                for partition, end in (await consumer.end_offsets(partitions)).items():
                    while await consumer.position(partition) < end:
                        found += (await consumer.getmany(partition, timeout_ms=200)).get(partition, [])
                return [json.loads(m.value) if m.value else {"key": m.key.decode(), "state": "erased"} for m in found]

        return asyncio.run(read())

    def records(self, topic="records.validated"):
        """As a consumer should: the highest revision of each key, where it is present."""
        highest = {}
        for event in self.events(topic):
            if event["state"] == "erased" or event["revision"] >= highest.get(event["key"], {}).get("revision", 0):
                highest[event["key"]] = event
        return {
            key.partition("/")[2] or key: event["record"]
            for key, event in highest.items()
            if event["state"] == "present"
        }

    def wait_for(self, count, topic="records.validated"):
        return until(lambda: len(found := self.records(topic)) >= count and found)


def fault(stage, body):
    """Plants `body` at the start of a stage, for the document whose id is "bad"."""
    return f"""
import os, pathlib, time
from pipeline import stages
real, home = stages.{stage}, pathlib.Path(os.environ["FIELDLORE_HOME"])
def faulty(services, job, *more, **named):
    if getattr(job, "submission", job).document_id == "bad":
        {body}
    return real(services, job, *more, **named)
stages.{stage} = faulty
"""
