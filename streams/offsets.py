"""One stage's place in each partition. Faust brings the messages, but its own account of them can lose some.

In a rebalance it drops what it has buffered, and where nothing is committed yet it does not fetch that again. It
takes any gap for compaction, and commits across it. So every gap is read here, and only finished work is committed.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiokafka import AIOKafkaConsumer, TopicPartition

from streams.envelopes import Incoming
from streams.faults import outlasting_faults
from streams.faust_app import FaustApp
from streams.topics import Broker

IDLE_SECONDS = 5  # after which whatever Faust has fetched and not brought is taken to be dropped


class Offsets:
    """Handles a partition's messages in order, and those of up to `jobs` partitions at once."""

    def __init__(
        self, app: FaustApp, broker: Broker, stage: str, handle: Callable[[Incoming], Awaitable[None]], jobs: int = 1
    ) -> None:
        self._app, self._broker, self._stage, self._handle = app, broker, stage, handle
        self._next: dict[Any, int] = {}  # by partition: all before this is done
        self._generations: dict[Any, int] = {}  # the rebalance after which each of those was read
        self._uncommitted: dict[Any, int] = {}
        self._turns, self._jobs = defaultdict[Any, asyncio.Lock](asyncio.Lock), asyncio.Semaphore(jobs)
        self._reading, self._last_busy = asyncio.Lock(), time.monotonic()
        self._reader: AIOKafkaConsumer | None = None

    async def receive(self, message: Any) -> None:
        async with self._turns[message.tp], self._jobs:
            if await self._catch_up(message.tp, message.offset):
                await self._finish(message.tp, message, message.timestamp)

    async def commit(self) -> None:
        waiting, self._uncommitted = self._uncommitted, {}
        assigned = self._app.assignment if waiting else ()
        waiting = {place: offset for place, offset in waiting.items() if place in assigned}
        if waiting and not await self._app.commit(waiting):
            self._uncommitted = waiting | self._uncommitted

    async def look_for_dropped(self) -> None:
        """Those at a partition's end, which no later message would show."""
        is_busy = any(turn.locked() for turn in self._turns.values())
        if is_busy or time.monotonic() - self._last_busy < IDLE_SECONDS or self._app.is_rebalancing:
            return
        for place in self._app.assignment:
            async with self._turns[place], self._jobs:
                await self._catch_up(place, await self._app.position(place, IDLE_SECONDS))

    async def close(self) -> None:
        reader, self._reader = self._reader, None
        if reader:
            await reader.stop()

    async def _catch_up(self, place: Any, offset: int) -> bool:
        """Handles all before the offset that is not done. False if the offset itself is done already."""
        if self._generations.get(place) != (generation := self._app.generation):
            self._next[place] = await outlasting_faults(self._stage, partial(self._committed, place)) if offset else 0
            self._generations[place] = generation
        while self._next[place] < offset:
            async with self._reading:
                missed = await outlasting_faults(self._stage, partial(self._read, place, offset))
            for message in missed:
                await self._finish(place, message, message.timestamp / 1_000)
            if not missed:
                self._next[place] = self._uncommitted[place] = offset
        return self._next[place] == offset

    async def _finish(self, place: Any, message: Any, timestamp: float) -> None:
        if message.value is not None:
            where = (message.topic, message.partition, message.offset, timestamp)
            await self._handle(Incoming(*where, message.key, message.value, dict(message.headers or ())))
        self._next[place] = self._uncommitted[place] = message.offset + 1
        self._last_busy = time.monotonic()

    async def _committed(self, place: Any) -> int:
        async with self._broker.admin() as admin:
            found = await admin.list_consumer_group_offsets(self._broker.group(self._stage))
        return max(0, found[TopicPartition(*place)].offset) if TopicPartition(*place) in found else 0

    async def _read(self, place: Any, before: int) -> list[Any]:
        """The next few, or none where compaction, retention or transactions have left nothing before that offset."""
        partition = TopicPartition(*place)
        try:
            if self._reader is None:
                self._reader = self._broker.consumer(fetch_max_wait_ms=50)
                await self._reader.start()
            self._reader.assign([partition])
            self._reader.seek(partition, self._next[place])
            async with asyncio.timeout(30):
                while not (found := (await self._reader.getmany(timeout_ms=200, max_records=10)).get(partition)):
                    if await self._reader.position(partition) >= before:
                        return []
            self._reader.pause(partition)
        except Exception:
            await self.close()
            raise
        return [message for message in found if message.offset < before]
