"""Fieldlore on a real broker, seen from outside: worker processes, and a client that shares no code with it."""

import base64
import json
import os
import subprocess
import sys
import time
from functools import cached_property

from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaError, Producer, TopicPartition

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

    def logged(self, number=0):
        return (self.folder / f"worker-{number}.log").read_text()

    def run(self, *arguments):
        command = [sys.executable, "-m", "fieldlore", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)

    def command(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def new_producer(self, **settings):
        """Its settings are librdkafka's, with `_` for each `.`."""
        chosen = {key.replace("_", "."): value for key, value in settings.items()}
        return Producer({"bootstrap.servers": self.servers, "message.max.bytes": 12_000_000, "log_level": 0} | chosen)

    @cached_property
    def producer(self):
        return self.new_producer()

    def send(self, topic, event, key=None, producer=None, **more):
        producer, errors = self.producer if producer is None else producer, []
        value = event if isinstance(event, bytes) else json.dumps(event).encode()
        producer.produce(self.prefix + topic, value, key, on_delivery=lambda error, _: errors.append(error), **more)
        assert (producer.flush(PATIENCE), errors) == (0, [None])

    def submit(self, identifier, content, template="property-application", **more):
        data = content.encode() if isinstance(content, str) else content
        self.send(
            "documents.submitted",
            {"template": template, "id": identifier, "content": base64.b64encode(data).decode(), **more},
            identifier,
        )

    def events(self, topic):
        settings = {"group.id": "tests", "enable.auto.commit": False, "enable.partition.eof": True, "log_level": 0}
        consumer, found, ended = (
            Consumer({"bootstrap.servers": self.servers, "fetch.wait.max.ms": 20} | settings),
            [],
            set(),
        )
        consumer.assign([TopicPartition(self.prefix + topic, n, OFFSET_BEGINNING) for n in range(self.partitions)])
        while len(ended) < self.partitions:
            message = consumer.poll(PATIENCE)
            if message.error():
                assert message.error().code() == KafkaError._PARTITION_EOF, message.error()
                ended.add(message.partition())
            elif message.value():
                found.append(json.loads(message.value()))
            else:
                found.append({"key": message.key().decode(), "state": "erased"})
        consumer.close()
        return found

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
