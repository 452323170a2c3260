"""The stages as Faust agents: one app, and so one consumer group, for each."""

import asyncio
import os
import signal
import tempfile
import threading
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import structlog

from learning.forgetting import finish_erasures
from pipeline import erasing
from streams import client, metrics, provisioning
from streams.delivery import Delivery
from streams.envelopes import Incoming
from streams.faults import loggable, outlasting_faults
from streams.faust_app import FaustApp
from streams.handlers import STAGES, WRITES_RECORDS, Handlers
from streams.learning import Learning
from streams.offsets import Offsets
from streams.refusals import refusal_of
from streams.topics import Broker

LEARN = "learn"  # a stage with no topic: it follows the adoption policies
ALL_STAGES = (*STAGES, LEARN)
PARSING = ("parse", "ocr")  # their work is done in other processes, so it can use further cores
TAKEN_AHEAD = 4  # messages for each job, since Faust brings as many of one partition before the next one's
GRACE_SECONDS = 20
SESSION_SECONDS = 12  # after which a silent worker's partitions go to the others
STUCK_SECONDS = 120
log = structlog.get_logger()


class Worker:
    def __init__(
        self,
        broker: Broker,
        handlers: Handlers,
        stages: Sequence[str],
        monitor: tuple[str, int] | None = None,
        jobs: int = 1,
    ) -> None:
        """`jobs` documents are parsed at once, each from a partition of its own."""
        self._jobs = jobs
        self._broker, self._handlers, self._stages, self._monitor = broker, handlers, stages, monitor
        self._sender = client.Sender(broker)
        self._delivery = Delivery(handlers, self._sender)
        self._offsets: dict[str, Offsets] = {}
        self._stopping = asyncio.Event()
        self._in_flight, self._ready, self._heartbeat = 0, False, time.monotonic()

    async def run(self) -> None:
        """Until SIGTERM or SIGINT. Work that outlasts the grace period is left uncommitted, to be done again."""
        loop = asyncio.get_running_loop()
        threads = len(ALL_STAGES) + len(PARSING) * self._jobs + 8  # slow stages must not use them up
        loop.set_default_executor(ThreadPoolExecutor(threads))
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, self._stop)
        if self._monitor:
            probes = {
                "/healthz": self._is_alive,
                "/readyz": lambda: self._ready and self._is_alive() and not metrics.is_waiting(),
            }
            metrics.serve(self._monitor, self._handlers.services, probes)
        await provisioning.create_topics(self._broker)
        await provisioning.reach_groups(self._broker, [stage for stage in self._stages if stage in STAGES])
        for fault in await provisioning.misconfigured(self._broker):
            log.warning("a topic is misconfigured", cause=fault)
        with tempfile.TemporaryDirectory() as folder:
            apps = {stage: self._app(stage, Path(folder)) for stage in self._stages if stage in STAGES}
            tasks = [asyncio.create_task(self._watch(apps))]
            await asyncio.gather(*(app.start() for app in apps.values()))
            tasks += [asyncio.create_task(self._every(*chore)) for chore in self._chores()]
            self._ready = True
            log.info("worker ready", stages=",".join(self._stages))
            await self._stopping.wait()
            while self._in_flight:
                await asyncio.sleep(0.05)
            for task in tasks:
                task.cancel()
            for offsets in self._offsets.values():
                await offsets.commit()
                await offsets.close()
            await asyncio.gather(*(app.stop() for app in apps.values()))
        await self._sender.close()

    def _stop(self) -> None:
        self._ready = False
        self._stopping.set()
        deadline = threading.Timer(GRACE_SECONDS, self._end, (0, "stopped with work in flight"))
        deadline.daemon = True
        deadline.start()

    def _is_alive(self) -> bool:
        return time.monotonic() - self._heartbeat < STUCK_SECONDS

    def _chores(self) -> Iterator[tuple[str, float, Callable[[], Awaitable[Any]]]]:
        publisher, services = self._delivery.publisher, self._handlers.services
        for stage, offsets in self._offsets.items():
            yield from ((stage, 0.5, offsets.commit), (stage, 5, offsets.look_for_dropped))
        yield "erase", 2, lambda: asyncio.to_thread(erasing.catch_up, services)
        if not set(self._stages).isdisjoint((*WRITES_RECORDS, LEARN)):
            yield from (("publish", 1, publisher.drain), ("publish", 1, publisher.announce))
        if "correct" in self._stages:
            yield "correct", 1, self._delivery.deliver_held
        if LEARN in self._stages:
            learning = Learning(services, self._sender)
            yield from ((LEARN, 0.3, learning.follow), (LEARN, 1, learning.refit), (LEARN, 0.3, learning.send_replays))
            yield LEARN, 5, lambda: asyncio.to_thread(finish_erasures, services)
        if self._monitor:
            yield "monitor", 10, self._measure_lag

    def _app(self, stage: str, folder: Path) -> FaustApp:
        jobs, waiting = self._jobs if stage in PARSING else 1, set[asyncio.Task[None]]()

        async def receive(message: Any) -> None:
            work = self._fatally(stage, self._offsets[stage].receive(message))
            if jobs == 1:
                await work
                return
            waiting.add(task := asyncio.create_task(work))
            task.add_done_callback(waiting.discard)
            if len(waiting) >= TAKEN_AHEAD * jobs:
                await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)

        app = FaustApp(self._broker, stage, STAGES[stage], receive, folder, SESSION_SECONDS)
        self._offsets[stage] = Offsets(app, self._broker, stage, partial(self._to_the_end, stage), jobs)
        return app

    async def _to_the_end(self, stage: str, message: Incoming) -> None:
        if self._stopping.is_set():
            await asyncio.Future()  # never finished, so never committed
        self._in_flight += 1
        await self._fatally(stage, self._delivery.deliver(stage, message))
        self._in_flight -= 1

    async def _fatally(self, stage: str, work: Awaitable[None]) -> None:
        """Faust would only start the agent again, and go on with the next message."""
        try:
            await work
        except Exception as error:
            self._end_if_refused(stage, error)
            self._end(1, f"{stage} could not finish a message ({type(error).__name__})", blames_message=True)
        except asyncio.CancelledError:
            if not self._stopping.is_set():
                self._end(1, f"{stage} was cancelled")
            raise

    async def _every(self, name: str, seconds: float, chore: Callable[[], Awaitable[Any]]) -> None:
        structlog.contextvars.bind_contextvars(stage=name)
        while True:
            try:
                await outlasting_faults(name, chore)
            except Exception as error:
                self._end_if_refused(name, error)
                log.error("a background task failed", cause=loggable(error))
            await asyncio.sleep(seconds)

    async def _watch(self, apps: dict[str, FaustApp]) -> None:
        while not (crashes := [(stage, app.crash) for stage, app in apps.items() if app.crash]):
            self._heartbeat = time.monotonic()
            await asyncio.sleep(1)
        stage, crash = crashes[0]
        self._end_if_refused(stage, crash)
        self._end(1, f"a consumer crashed ({type(crash).__name__})")

    def _end_if_refused(self, stage: str, error: BaseException) -> None:
        action = f"read the topic {self._broker.topic(STAGES[stage])}" if stage in STAGES else stage
        if refusal := refusal_of(error, action):
            self._end(1, str(refusal))

    async def _measure_lag(self) -> None:
        for stage, lag in (await client.lag(self._broker, {s: STAGES[s] for s in self._stages if s in STAGES})).items():
            metrics.LAG.labels(stage).set(lag)

    def _end(self, status: int, why: str, blames_message: bool = False) -> None:
        log.error("ending without a commit", why=why)
        if not blames_message:
            acquittal = threading.Thread(target=self._delivery.suspects.acquit, daemon=True)
            acquittal.start()
            acquittal.join(2)
        self._handlers.services.sandbox.close()
        os._exit(status)
