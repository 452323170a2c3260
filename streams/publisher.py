"""From the ledger's outbox to the record topics, and from its template events to `templates`."""

import asyncio
from datetime import datetime
from itertools import starmap

from ledger.outbox import BATCH, Waiting
from ledger.revisions import Stored
from pipeline.services import Services
from records.corrections import new_id
from records.record import Record
from streams import topics
from streams.client import Sender
from streams.events import RecordEvent, TemplateAnnouncement
from streams.refusals import TooLarge


class Publisher:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._services, self._sender = services, sender
        self._one_at_a_time = asyncio.Lock()
        self._name, self._largest_inline = new_id(), topics.LARGEST_INLINE_RECORD

    async def drain(self) -> None:
        outbox = self._services.ledger.outbox
        async with self._one_at_a_time:
            while claimed := await asyncio.to_thread(outbox.claim, self._name):
                outcomes = await asyncio.gather(*starmap(self._publish, claimed.items()), return_exceptions=True)
                sent = (waiting for waiting, error in zip(claimed.values(), outcomes, strict=True) if not error)
                rows = [row for waiting in sent for row in waiting.rows]
                await asyncio.to_thread(outbox.mark_sent, self._name, rows)
                for error in filter(None, outcomes):
                    raise error
                if len(rows) < BATCH:
                    return

    async def announce(self) -> None:
        ledger = self._services.ledger
        async with self._one_at_a_time:
            for event in await asyncio.to_thread(ledger.versions.unannounced):
                at = datetime.fromisoformat(event.at)
                announcement = TemplateAnnouncement(
                    template=event.template, version=event.number, event=event.kind, at=at
                )
                await self._sender.send(topics.TEMPLATES, event.template, announcement)
                await asyncio.to_thread(ledger.versions.mark_announced, event)

    async def _publish(self, key: str, waiting: Waiting) -> None:
        """Sends the head, and again while it moves on, so that a topic never ends on an older revision."""
        revisions, erases = self._services.ledger.revisions, waiting.erases
        while True:
            before = await asyncio.to_thread(revisions.head, key)
            history = await asyncio.to_thread(revisions.history, key, waiting.oldest - 1)
            for topic in (topics.VALIDATED, topics.REVIEW, topics.PARSED) if erases or not history else ():
                if topic != topics.PARSED or not history:
                    await self._sender.send(topic, key, None)
            for head in history[-1:]:
                for topic in _topics_of(head):
                    await self._send_record(topic, head.record)
                has_been_on = {topic for stored in history for topic in _topics_of(stored)}
                if not erases and history[0].record.revision >= max(2, waiting.oldest):  # the one before is gone
                    has_been_on = {topics.VALIDATED, topics.REVIEW}
                for topic in sorted(has_been_on - set(_topics_of(head))):
                    await self._sender.send(
                        topic, key, RecordEvent(key=key, revision=head.record.revision, state="retracted")
                    )
            after, erases = await asyncio.to_thread(revisions.head, key), False
            if (after.revision, after.fingerprint) == (before.revision, before.fingerprint):
                return

    async def _send_record(self, topic: str, record: Record) -> None:
        """By reference where it is too large, for any consumer or for this broker."""
        content = (await asyncio.to_thread(record.model_dump_json)).encode()
        event = RecordEvent(key=record.key, revision=record.revision, state="present", record=record)
        if len(content) <= self._largest_inline:
            try:
                await self._sender.send(topic, record.key, event)
                return
            except TooLarge:
                self._largest_inline = min(self._largest_inline, len(content) - 1)
        blob = await asyncio.to_thread(self._services.blobs.put, content, record.document.sha256)
        await self._sender.send(topic, record.key, event.model_copy(update={"record": None, "record_ref": blob}))


def _topics_of(stored: Stored) -> list[str]:
    if stored.state == "retracted":
        return []
    if stored.record.status != "validated":
        return [topics.REVIEW]
    return [topics.VALIDATED, topics.REVIEW] if stored.record.audit else [topics.VALIDATED]
