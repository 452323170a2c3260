"""What the commands do on Kafka: submit, read records, and list or retry dead letters."""

import asyncio
import base64
import hashlib
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pipeline.services import Services
from records.corrections import new_id, now
from records.record import Record
from streams import client, topics
from streams.events import DeadLetter, RecordEvent, Submitted
from streams.topics import Broker

LARGEST_SENT_INLINE = 700_000  # fits a broker's default limit; a larger file goes through the blob store


async def submit(services: Services, sender: client.Sender, path: Path, details: dict[str, Any]) -> str:
    """Returns the document's id. Raises Unreadable for a file past the size limit."""
    services.reading.limits.check_size(path.stat().st_size)
    data = path.read_bytes()
    source = (
        {"content": base64.b64encode(data).decode()}
        if len(data) <= LARGEST_SENT_INLINE
        else {"blob": services.blobs.put(data)}
    )
    name = path.name.encode(errors="replace").decode()
    event = Submitted.model_validate({"event_id": new_id(), "submitted_at": now(), "name": name, **source, **details})
    identifier = event.id or hashlib.sha256(data).hexdigest()
    await sender.send(topics.SUBMITTED, identifier, event)
    return identifier


async def publish(broker: Broker, topic: str, events: Iterable[tuple[str, BaseModel]]) -> None:
    async with client.sender(broker) as sender:
        remaining = iter(events)
        while batch := list(islice(remaining, 500)):
            await asyncio.gather(*(sender.send(topic, key, event) for key, event in batch))


async def records(services: Services, broker: Broker, follow: bool) -> AsyncIterator[Record]:
    """The highest revision of each record, and then each higher one as it comes."""
    highest: dict[str, tuple[int, bool]] = {}
    backlog: dict[str, RecordEvent] = {}
    caught_up = False
    async for value in client.read(broker, [topics.VALIDATED, topics.REVIEW], follow):
        if value is not None:
            event = RecordEvent.model_validate_json(value)
            rank = (event.revision, event.state == "present")  # a record that moves is retracted at the same revision
            if rank > highest.get(event.key, (0, False)):
                highest[event.key], backlog[event.key] = rank, event
        caught_up = caught_up or value is None
        for key in sorted(backlog) if caught_up else []:
            event = backlog.pop(key)
            if event.state == "present":
                yield event.record or Record.model_validate_json(services.blobs.get(event.record_ref or ""))


def dead_letters(services: Services, limit: int | None = None) -> list[DeadLetter]:
    """Those that wait, from the ledger, the newest first."""
    return [DeadLetter.model_validate_json(letter) for letter in services.ledger.letters.waiting(limit).values()]


async def retry(services: Services, sender: client.Sender, letter: DeadLetter) -> None:
    await sender.send(letter.topic, letter.key, services.blobs.get(letter.payload_ref))
    services.ledger.letters.mark_retried(letter.id)
