"""What the commands do on Kafka: submit, read records, and list or retry dead letters."""

import asyncio
import base64
import hashlib
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pipeline.services import Services
from records.corrections import new_id, now
from records.record import Record
from streams import client, topics
from streams.events import DeadLetter, RecordEvent, Submitted
from streams.refusals import TooLarge
from streams.topics import Broker

LARGEST_SENT_INLINE = 700_000  # fits a broker's default limit; a larger file goes through the blob store


async def submit(services: Services, sender: client.Sender, file: Path | bytes, details: dict[str, Any]) -> str:
    """Returns the document's id. Raises Unreadable for a file past the size limit."""
    services.reading.limits.check_size(len(file) if isinstance(file, bytes) else file.stat().st_size)
    data = file if isinstance(file, bytes) else await asyncio.to_thread(file.read_bytes)
    name = None if isinstance(file, bytes) else file.name.encode(errors="replace").decode()
    event = {"event_id": new_id(), "submitted_at": now(), "name": name, **details}
    identifier: str = event.get("id") or hashlib.sha256(data).hexdigest()
    if len(data) <= LARGEST_SENT_INLINE:
        with suppress(TooLarge):
            inline = Submitted.model_validate(event | {"content": base64.b64encode(data).decode()})
            await sender.send(topics.SUBMITTED, identifier, inline)
            return identifier
    blob = await asyncio.to_thread(services.blobs.put, data)
    await sender.send(topics.SUBMITTED, identifier, Submitted.model_validate(event | {"blob": blob}))
    return identifier


async def publish(broker: Broker, topic: str, events: Iterable[tuple[str, BaseModel]]) -> None:
    async with client.sender(broker, topic) as sender:
        remaining = iter(events)
        while batch := list(islice(remaining, 500)):
            await asyncio.gather(*(sender.send(topic, key, event) for key, event in batch))


async def records(services: Services, broker: Broker, follow: bool) -> AsyncGenerator[Record, None]:
    """The highest revision of each record that has not been erased, and then each higher one as it comes."""
    erased = services.ledger.outbox.erased()
    shown: dict[str, tuple[int, bool]] = {}
    backlog: defaultdict[str, dict[str, RecordEvent]] = defaultdict(dict)  # by key, and then by topic
    caught_up = False
    async for message in client.read(broker, [topics.VALIDATED, topics.REVIEW], follow):
        if message is None:
            caught_up = True
        elif message.value is None:  # it erases only what came before it on its own topic
            backlog[(message.key or b"").decode(errors="replace")].pop(message.topic, None)
        elif (event := RecordEvent.model_validate_json(message.value)).revision >= erased.get(event.key, 0):
            backlog[event.key][message.topic] = max(event, backlog[event.key].get(message.topic, event), key=_rank)
        for key in sorted(backlog) if caught_up else []:
            highest = max(backlog.pop(key).values(), key=_rank, default=None)
            if highest and _rank(highest) > shown.get(key, (0, False)):
                shown[key] = _rank(highest)
                if highest.state == "present":
                    yield highest.record or Record.model_validate_json(services.blobs.get(highest.record_ref or ""))


def _rank(event: RecordEvent) -> tuple[int, bool]:
    """A record that moves between the topics is retracted at the same revision."""
    return event.revision, event.state == "present"


def dead_letters(services: Services, limit: int | None = None) -> list[DeadLetter]:
    """Those that wait, from the ledger, the newest first."""
    return [DeadLetter.model_validate_json(letter) for letter in services.ledger.letters.waiting(limit).values()]


def retry_webhook(services: Services, letter: DeadLetter) -> None:
    """Its record's state falls due again, for whichever process sends webhooks."""
    services.ledger.webhooks.again(letter.key or "")
    services.ledger.letters.mark_retried(letter.id)


async def retry(services: Services, sender: client.Sender, letter: DeadLetter) -> None:
    await sender.send(letter.topic, letter.key, services.blobs.get(letter.payload_ref))
    services.ledger.letters.mark_retried(letter.id)
