"""Sending to the topics and reading them, with aiokafka."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiokafka import AIOKafkaProducer, TopicPartition
from aiokafka.errors import KafkaError, MessageSizeTooLargeError, RecordListTooLargeError
from pydantic import BaseModel

from streams import topics
from streams.provisioning import create_topics, reach_groups
from streams.refusals import TooLarge, refusal_of
from streams.topics import Broker

CONFIRMATION_SECONDS = 30


class Sender:
    def __init__(self, broker: Broker) -> None:
        self.broker = broker
        self._producer: AIOKafkaProducer | None = None
        self._starting = asyncio.Lock()

    async def send(self, topic: str, key: str | None, event: BaseModel | bytes | None) -> None:
        """Returns once the broker has confirmed it. None is a tombstone. Raises TooLarge or Refusal for good."""
        value = event.model_dump_json().encode() if isinstance(event, BaseModel) else event
        name, producer = self.broker.topic(topic), None
        try:
            producer = await self._started()
            sending = producer.send_and_wait(name, value, key.encode() if key else None)
            await asyncio.wait_for(sending, CONFIRMATION_SECONDS)
        except (KafkaError, TimeoutError) as error:
            if self._producer is producer:
                await self.close()  # an idempotent producer that has lost its place never finds it again
            if isinstance(error, MessageSizeTooLargeError | RecordListTooLargeError):
                size = len(value or b"")
                raise TooLarge(f"{size} bytes are more than {name} takes. Raise its max.message.bytes.") from None
            if refusal := refusal_of(error, f"write to the topic {name}"):
                raise refusal from None
            raise

    async def close(self) -> None:
        producer, self._producer = self._producer, None
        if producer:
            with suppress(KafkaError, TimeoutError):
                await asyncio.wait_for(producer.stop(), 2)

    async def _started(self) -> AIOKafkaProducer:
        async with self._starting:
            if self._producer is None:
                self._producer = AIOKafkaProducer(
                    **self.broker.connection, enable_idempotence=True, max_request_size=topics.LARGEST_MESSAGE
                )
                try:
                    await asyncio.wait_for(self._producer.start(), CONFIRMATION_SECONDS)
                except BaseException:
                    await self.close()
                    raise
            return self._producer


@asynccontextmanager
async def sender(broker: Broker, *needed: str) -> AsyncIterator[Sender]:
    """`needed` are the topics that it will write to, so that a publisher's login needs no others."""
    await create_topics(broker, needed)
    made = Sender(broker)
    try:
        yield made
    finally:
        await made.close()


async def read(broker: Broker, names: Sequence[str], follow: bool = False) -> AsyncIterator[Any]:
    """Every message from the start, in no group. None marks the moment when what was there has been read."""
    await create_topics(broker, names)
    consumer = broker.consumer()
    try:
        await consumer.start()
        partitions = await _partitions(broker, names)
        consumer.assign(partitions)
        ends = await consumer.end_offsets(partitions)
        caught_up = False
        while follow or not caught_up:
            for messages in (await consumer.getmany(timeout_ms=200)).values():
                for message in messages:
                    yield message
            if not caught_up and all([await consumer.position(partition) >= end for partition, end in ends.items()]):
                caught_up = True
                yield None
    finally:
        await consumer.stop()


async def lag(broker: Broker, stages: dict[str, str]) -> dict[str, int]:
    """How many messages each stage has yet to commit."""
    await create_topics(broker, stages.values())
    await reach_groups(broker, stages)
    consumer = broker.consumer()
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
