"""Sending to the topics and reading them, with aiokafka."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition
from pydantic import BaseModel

from streams import topics
from streams.topics import Broker


@dataclass(frozen=True)
class Sender:
    broker: Broker
    producer: AIOKafkaProducer

    async def send(self, topic: str, key: str | None, event: BaseModel | bytes) -> None:
        """Returns once the broker has confirmed it."""
        value = event if isinstance(event, bytes) else event.model_dump_json().encode()
        await self.producer.send_and_wait(self.broker.topic(topic), value, key.encode() if key else None)


@asynccontextmanager
async def sender(broker: Broker) -> AsyncIterator[Sender]:
    await broker.create_topics()
    producer = AIOKafkaProducer(
        bootstrap_servers=broker.servers, enable_idempotence=True, max_request_size=topics.LARGEST_MESSAGE
    )
    try:
        await producer.start()
        yield Sender(broker, producer)
    finally:
        await producer.stop()


async def read(broker: Broker, names: Sequence[str], follow: bool = False) -> AsyncIterator[bytes | None]:
    """Every value from the start, in no group. None marks the moment when what was there has been read."""
    await broker.create_topics()
    consumer = AIOKafkaConsumer(
        bootstrap_servers=broker.servers, auto_offset_reset="earliest", enable_auto_commit=False
    )
    try:
        await consumer.start()
        partitions = await _partitions(broker, names)
        consumer.assign(partitions)
        ends = await consumer.end_offsets(partitions)
        caught_up = False
        while follow or not caught_up:
            for messages in (await consumer.getmany(timeout_ms=200)).values():
                for message in messages:
                    if message.value is not None:
                        yield message.value
            if not caught_up and all([await consumer.position(partition) >= end for partition, end in ends.items()]):
                caught_up = True
                yield None
    finally:
        await consumer.stop()


async def lag(broker: Broker, stages: dict[str, str]) -> dict[str, int]:
    """How many messages each stage has yet to commit."""
    await broker.create_topics()
    consumer = AIOKafkaConsumer(bootstrap_servers=broker.servers)
    try:
        await consumer.start()
        waiting = {}
        async with broker.admin() as admin:
            for stage, topic in stages.items():
                partitions = await _partitions(broker, [topic])
                starts, ends = await consumer.beginning_offsets(partitions), await consumer.end_offsets(partitions)
                done = {
                    place: entry.offset
                    for place, entry in (await admin.list_consumer_group_offsets(broker.group(stage))).items()
                }
                waiting[stage] = sum(ends[place] - max(starts[place], done.get(place, 0)) for place in partitions)
        return waiting
    finally:
        await consumer.stop()


async def _partitions(broker: Broker, names: Sequence[str]) -> list[TopicPartition]:
    """A new topic takes a moment to show."""
    async with broker.admin() as admin:
        for _ in range(100):
            described = await admin.describe_topics([broker.topic(name) for name in names])
            if all(topic["partitions"] for topic in described):
                break
            await asyncio.sleep(0.1)
    return [TopicPartition(topic["topic"], part["partition"]) for topic in described for part in topic["partitions"]]
