"""A stage as a Faust app. Whatever reaches into Faust's private parts is in this file.

`pyproject.toml` pins the releases that it is written for, and a test fails when one of those parts moves.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import Any

from streams.topics import Broker

FETCHED_BYTES = 200_000  # for each partition; the broker still gives a larger message, alone
A_DAY = 24 * 3600


class FaustApp:
    """Brings one topic's messages to `receive`, in one consumer group, and commits only what it is told to."""

    def __init__(
        self,
        broker: Broker,
        stage: str,
        topic: str,
        receive: Callable[[Any], Awaitable[None]],
        folder: Path,
        session_seconds: float,
    ) -> None:
        self._app = app = patched_faust().App(
            broker.group(stage),
            broker=[f"kafka://{server}" for server in broker.connection["bootstrap_servers"]],
            datadir=folder / stage,
            broker_credentials=_credentials(broker),
            store="memory://",
            web_enabled=False,
            topic_allow_declare=False,
            topic_disable_leader=True,
            stream_buffer_maxsize=4,
            stream_wait_empty=False,
            stream_processing_timeout=A_DAY,
            broker_max_poll_interval=A_DAY,
            broker_max_poll_records=4,
            broker_session_timeout=session_seconds,
            broker_heartbeat_interval=1,
            consumer_max_fetch_size=FETCHED_BYTES,
            consumer_auto_offset_reset="earliest",
        )

        async def ignore(*_: object) -> None:
            return

        async def agent(stream: Any) -> None:
            app.consumer.ack, app.consumer._add_gap = lambda _: False, ignore  # so that it has nothing to commit
            async for event in stream.noack().events():
                await receive(event.message)

        source = app.topic(broker.topic(topic), key_serializer="raw", value_serializer="raw", allow_empty=True)
        app.agent(source, name=stage, concurrency=1)(agent)

    async def start(self) -> None:
        await self._app.start()

    async def stop(self) -> None:
        await self._app.stop()

    async def commit(self, offsets: dict[Any, int]) -> bool:
        return bool(await self._app.consumer._commit(offsets))

    async def position(self, partition: Any, seconds: float) -> int:
        """How far it has fetched."""
        return await asyncio.wait_for(self._app.consumer.position(partition), seconds) or 0

    @property
    def assignment(self) -> set[Any]:
        return set(self._app.consumer.assignment())

    @property
    def generation(self) -> int:
        """Changes with every rebalance."""
        return int(self._app.consumer_generation_id)

    @property
    def is_rebalancing(self) -> bool:
        return bool(self._app.rebalancing)

    @property
    def crash(self) -> BaseException | None:
        return (self._app.crash_reason or RuntimeError()) if self._app.crashed else None


@cache
def patched_faust() -> Any:
    """Faust skips aborted transactions only when it writes transactions itself, and has no setting for it."""
    os.environ["NO_CYTHON"] = "1"  # its compiled stream acknowledges without asking the consumer
    import faust
    from faust.transport.drivers.aiokafka import AIOKafkaConsumerThread

    create = AIOKafkaConsumerThread._create_worker_consumer

    def reading_committed(thread: Any, transport: Any) -> Any:
        consumer = create(thread, transport)
        consumer._isolation_level = "read_committed"
        return consumer

    AIOKafkaConsumerThread._create_worker_consumer = reading_committed  # type: ignore[method-assign, assignment]
    return faust


def _credentials(broker: Broker) -> Any:
    faust, security = patched_faust(), broker.security
    if security.tokens:
        return faust.OAuthCredentials(oauth_cb=security.tokens, ssl_context=security.tls)
    if security.mechanism:
        login = {"username": security.username, "password": security.password, "mechanism": security.mechanism}
        return faust.SASLCredentials(ssl_context=security.tls, **login)
    return security.tls
