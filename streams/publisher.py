"""From the ledger's outbox to the record topics, and from its template events to `templates`."""

import asyncio
from datetime import datetime
from itertools import starmap

from ledger.outbox import BATCH, Waiting
from ledger.revisions import Stored
from pipeline.services import Services
from records.corrections import new_id
from streams import topics
from streams.client import Sender
from streams.events import RecordEvent, TemplateAnnouncement


class Publisher:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._services, self._sender = services, sender
        self._one_at_a_time = asyncio.Lock()
        self._name = new_id()

    async def drain(self) -> None:
        outbox = self._services.ledger.outbox
        async with self._one_at_a_time:
            while claimed := await asyncio.to_thread(outbox.claim, self._name):
                for outcome in await asyncio.gather(*starmap(self._publish, claimed.items()), return_exceptions=True):
                    if isinstance(outcome, BaseException):
                        raise outcome
                rows = [row for waiting in claimed.values() for row in waiting.rows]
                await asyncio.to_thread(outbox.mark_sent, self._name, rows)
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
                    await self._sender.send(topic, key, await asyncio.to_thread(self._event, head))
                for topic in sorted(
                    {topic for stored in history for topic in _topics_of(stored)} - set(_topics_of(head))
                ):
                    await self._sender.send(
                        topic, key, RecordEvent(key=key, revision=head.record.revision, state="retracted")
                    )
            after, erases = await asyncio.to_thread(revisions.head, key), False
            if (after.revision, after.fingerprint) == (before.revision, before.fingerprint):
                return

    def _event(self, head: Stored) -> RecordEvent:
        record, content = head.record, head.record.model_dump_json().encode()
        event = RecordEvent(key=record.key, revision=record.revision, state="present", record=record)
        if len(content) > topics.LARGEST_INLINE_RECORD:
            event.record, event.record_ref = None, self._services.blobs.put(content, record.document.sha256)
        return event


def _topics_of(stored: Stored) -> list[str]:
    if stored.state == "retracted":
        return []
    if stored.record.status != "validated":
        return [topics.REVIEW]
    return [topics.VALIDATED, topics.REVIEW] if stored.record.audit else [topics.VALIDATED]
