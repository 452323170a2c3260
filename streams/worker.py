"""The stages as Faust agents: one app, and so one consumer group, for each."""

import asyncio
import os
import signal
import tempfile
from collections.abc import Callable, Sequence
from typing import Any

import structlog

from learning.versions import follow_policy
from streams import client
from streams.delivery import Delivery, outlasting_faults
from streams.handlers import STAGES, WRITES_RECORDS, Handlers, Incoming
from streams.topics import LARGEST_MESSAGE, Broker

LEARN = "learn"  # a stage with no topic: it follows the adoption policies
ALL_STAGES = (*STAGES, LEARN)
GRACE_SECONDS = 20
log = structlog.get_logger()


class Worker:
    def __init__(self, broker: Broker, handlers: Handlers, stages: Sequence[str]) -> None:
        self._broker, self._handlers, self._stages = broker, handlers, stages
        self._stopping = asyncio.Event()
        self._in_flight = 0

    async def run(self) -> None:
        """Until SIGTERM or SIGINT. Work that outlasts the grace period is left uncommitted, to be done again."""
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._stopping.set)
        with tempfile.TemporaryDirectory() as folder:
            async with client.sender(self._broker) as sender:
                delivery = Delivery(self._handlers, sender)
                apps = [self._app(stage, delivery, folder) for stage in self._stages if stage in STAGES]
                chores = [self._watch(apps)]
                if not set(self._stages).isdisjoint((*WRITES_RECORDS, LEARN)):
                    chores.append(self._every(1, lambda: outlasting_faults("publish", delivery.publisher.drain)))
                if LEARN in self._stages:
                    chores.append(
                        self._every(5, lambda: outlasting_faults(LEARN, lambda: asyncio.to_thread(self._learn)))
                    )
                await asyncio.gather(*(app.start() for app in apps))
                tasks = [asyncio.create_task(chore) for chore in chores]
                log.info("worker ready", stages=",".join(self._stages))
                await self._stopping.wait()
                asyncio.get_running_loop().call_later(GRACE_SECONDS, self._end, 0, "stopped with work in flight")
                while self._in_flight:
                    await asyncio.sleep(0.05)
                await asyncio.gather(*(app.stop() for app in apps))
                for task in tasks:
                    task.cancel()

    def _app(self, stage: str, delivery: Delivery, folder: str) -> Any:
        os.environ["NO_CYTHON"] = "1"  # Faust's compiled stream acknowledges without asking the consumer
        import faust

        app: Any = faust.App(
            self._broker.group(stage),
            broker=[f"kafka://{server.strip()}" for server in self._broker.servers.split(",")],
            datadir=os.path.join(folder, stage),  # noqa: PTH118
            store="memory://",
            web_enabled=False,
            topic_allow_declare=False,
            topic_disable_leader=True,
            stream_buffer_maxsize=4,
            stream_wait_empty=False,
            stream_processing_timeout=24 * 3600,
            broker_max_poll_interval=24 * 3600,
            broker_max_poll_records=4,
            broker_commit_interval=0.5,
            broker_session_timeout=20,
            consumer_max_fetch_size=LARGEST_MESSAGE,
            consumer_auto_offset_reset="earliest",
        )
        topic = app.topic(
            self._broker.topic(STAGES[stage]), key_serializer="raw", value_serializer="raw", allow_empty=True
        )

        async def handle(stream: Any) -> None:
            finished = _acknowledge_only_finished(app.consumer)
            async for event in stream.noack().events():
                if self._stopping.is_set():
                    await asyncio.Future()  # taken up but never acknowledged, so it comes again
                await self._to_the_end(delivery, stage, event.message)
                finished.add(id(event.message))
                event.ack()
                finished.clear()

        app.agent(topic, name=stage, concurrency=1)(handle)
        return app

    async def _to_the_end(self, delivery: Delivery, stage: str, message: Any) -> None:
        """Faust commits past a message whose agent raises or is cancelled, so nothing may escape from here."""
        self._in_flight += 1
        try:
            if message.value is not None:
                place = (message.topic, message.partition, message.offset, message.timestamp)
                await delivery.deliver(stage, Incoming(*place, message.key, message.value))
        except BaseException as error:
            self._end(1, f"{stage} could not finish a message ({type(error).__name__})")
        self._in_flight -= 1

    async def _every(self, seconds: float, chore: Callable[[], Any]) -> None:
        while True:
            try:
                await chore()
            except Exception as error:
                log.error("a background task failed", cause=type(error).__name__)
            await asyncio.sleep(seconds)

    async def _watch(self, apps: list[Any]) -> None:
        while not any(app.crashed for app in apps):
            await asyncio.sleep(1)
        self._end(1, "a consumer crashed")

    def _learn(self) -> None:
        services = self._handlers.services
        for name in services.catalogue.versions.names():
            if report := follow_policy(services, name):
                log.info("proposed by policy", template=name, version=report.version, qualified=report.qualified)

    def _end(self, status: int, why: str) -> None:
        log.error("ending without a commit", why=why)
        self._handlers.services.sandbox.close()
        os._exit(status)


def _acknowledge_only_finished(consumer: Any) -> set[int]:
    """In a rebalance Faust acknowledges the buffered messages that it skips, and could commit past them."""
    finished: set[int] = set()
    acknowledge = consumer.ack
    consumer.ack = lambda message: id(message) in finished and acknowledge(message)
    return finished
