"""What goes wrong, and a supervisor that starts workers again as an operator's would."""

import random
import signal
import threading
import time
from collections import Counter
from contextlib import suppress
from subprocess import Popen, TimeoutExpired
from typing import Any

import psutil

from bench.stack import Stack, patiently
from infra.receiver import Answer, Receiver
from pipeline.keeping import Keep
from pipeline.pruning import prune
from streams.worker import GRACE_SECONDS, SESSION_SECONDS

WORKERS = 3
BUSY_TOPICS = ("documents.submitted", "fields.coalesced", "records.validated", "__consumer_offsets")
FAILOVER_SECONDS = 15  # a broker's session lasts 9
REFUSED_WEBHOOKS = 0.1  # their share, all the while
WEBHOOK_PAUSES = ",".join(["1"] * 200)  # seconds; more than any fault lasts
PRUNING_RESTS = 4  # times as long as its last round took, since a round grows with the ledger
KEEPING_NOTHING = Keep(intermediate_days=0, pages_days=0, model_replies_days=0)
# Commits each message as it is taken up, and handles it later.
COMMIT_TOO_EARLY = """
import asyncio, collections
from streams.worker import Worker
handle, turns, tasks = Worker._to_the_end, collections.defaultdict(asyncio.Lock), []
async def later(self, stage, message):
    async with turns[stage]:
        await handle(self, stage, message)
async def at_once(self, stage, message):
    tasks.append(asyncio.create_task(later(self, stage, message)))
Worker._to_the_end = at_once
"""


class Faults:
    def __init__(
        self, stack: Stack, receiver: Receiver, seed: int, kills: int, first: str = "", workers: int = WORKERS
    ) -> None:
        self.stack, self.rng, self.first = stack, random.Random(seed), first
        self.plan = [*["kill"] * kills, "freeze", "add", "remove", "restart_database", "close_receiver"]
        self.plan += ["restart_broker"] * len(stack.nodes.processes)
        self.rng.shuffle(self.plan)
        self.counts, self.breaches = Counter[str](), list[str]()
        self._wanted, self._done = workers, threading.Event()
        self._spared: list[Popen[bytes]] = []
        self._closed_until, self._refusals, receiver.answer = 0.0, random.Random(seed), self._answer
        stack.environment |= receiver.environment | {"FIELDLORE_WEBHOOK_RETRY_SECONDS": WEBHOOK_PAUSES}
        for _ in range(workers):
            stack.add_worker(first)
        self._supervisor = threading.Thread(target=self._supervise, daemon=True)
        self._supervisor.start()
        self._pruner = threading.Thread(target=self._prune, daemon=True)
        self._pruner.start()

    def strike(self, name: str) -> None:
        print(f"  {name.replace('_', ' ')}", flush=True)
        getattr(self, name)()
        self.counts[name] += 1

    def spare(self, worker: Popen[bytes]) -> Popen[bytes]:
        """It is never struck itself, and runs beside the supervised ones."""
        self._spared.append(worker)
        return worker

    def stop(self) -> None:
        self._done.set()
        self._supervisor.join()
        self._pruner.join()

    def kill(self) -> None:
        self._victim().kill()

    def freeze(self) -> None:
        victim = self._victim()
        victim.send_signal(signal.SIGSTOP)
        time.sleep(SESSION_SECONDS + self.rng.uniform(2, 10))
        victim.send_signal(signal.SIGCONT)

    def add(self) -> None:
        self._wanted += 1

    def remove(self) -> None:
        self._wanted = max(1, self._wanted - 1)
        (victim := self._victim()).terminate()
        try:
            status = victim.wait(GRACE_SECONDS + 10)
        except TimeoutExpired:
            victim.send_signal(signal.SIGABRT)  # its log then has each thread's stack
            status = victim.wait()
        if status not in (0, -signal.SIGTERM):  # the latter while it was starting
            self.breaches.append(f"a worker ended with status {status} on SIGTERM")

    def restart_broker(self) -> None:
        """Among several, it stays away until the others have taken its partitions."""
        pause = self.rng.uniform(1, 5) + (FAILOVER_SECONDS if len(self.stack.nodes.processes) > 1 else 0)
        self.stack.restart_leader(self.rng.choice(BUSY_TOPICS), pause)

    def restart_database(self) -> None:
        self.stack.database.crash()
        time.sleep(self.rng.uniform(1, 5))
        self.stack.database.start()

    def close_receiver(self) -> None:
        self._closed_until = time.monotonic() + self.rng.uniform(5, 15)

    def _answer(self, _: Any) -> Answer:
        if time.monotonic() < self._closed_until:
            return 503, {}
        return 500 if self._refusals.random() < REFUSED_WEBHOOKS else 204, {}

    def _supervised(self) -> list[Popen[bytes]]:
        return [worker for worker in self.stack.workers if worker.poll() is None and worker not in self._spared]

    def _victim(self) -> Popen[bytes]:
        while not (alive := self._supervised()):
            time.sleep(0.2)
        return self.rng.choice(alive[: WORKERS - 1])  # one of the older ones, which have work in hand

    def _prune(self) -> None:
        """All the while, and with no retention at all, which is as unsafe as it can be set."""
        took = 0.0
        while not self._done.wait(max(5, took * PRUNING_RESTS)):
            started = time.monotonic()
            try:
                pruned = patiently(lambda: prune(self.stack.services, KEEPING_NOTHING))
                self.counts["blobs pruned"] += pruned.intermediate_blobs
            except Exception as error:
                self.breaches.append(f"pruning raised {error!r}")
            took = time.monotonic() - started

    def _supervise(self) -> None:
        while not self._done.wait(1):
            if len(self._supervised()) < self._wanted:
                self.stack.add_worker(self.first)
            for worker in (worker for worker in self.stack.workers if worker.poll() is None):
                with suppress(psutil.Error):
                    megabytes = psutil.Process(worker.pid).memory_info().rss // 1_000_000
                    self.counts["largest worker in MB"] = max(self.counts["largest worker in MB"], megabytes)
