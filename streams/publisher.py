"""From the ledger's outbox to the record topics, and from its template events to `templates`."""

import asyncio
from datetime import datetime

from ledger.revisions import Stored
from pipeline.services import Services
from streams import topics
from streams.client import Sender
from streams.events import RecordEvent, TemplateAnnouncement


class Publisher:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._services, self._sender = services, sender
        self._one_at_a_time = asyncio.Lock()

    async def drain(self) -> None:
        ledger = self._services.ledger
        async with self._one_at_a_time:
            while waiting := await asyncio.to_thread(ledger.revisions.unsent):
                for key, oldest in waiting.items():
                    await self._publish(key, oldest)
            for event in await asyncio.to_thread(ledger.versions.unannounced):
                at = datetime.fromisoformat(event.at)
                announcement = TemplateAnnouncement(
                    template=event.template, version=event.number, event=event.kind, at=at
                )
                await self._sender.send(topics.TEMPLATES, event.template, announcement)
                await asyncio.to_thread(ledger.versions.mark_announced, event)

    async def _publish(self, key: str, oldest: int) -> None:
        """Sends the head, and again while it moves on, so that a topic never ends on an older revision."""
        revisions, sent = self._services.ledger.revisions, 0
        while (history := await asyncio.to_thread(revisions.history, key, oldest - 1))[-1].record.revision != sent:
            head = history[-1]
            for topic in _topics_of(head):
                await self._sender.send(topic, key, await asyncio.to_thread(self._event, head))
            for topic in sorted({topic for stored in history for topic in _topics_of(stored)} - set(_topics_of(head))):
                await self._sender.send(
                    topic, key, RecordEvent(key=key, revision=head.record.revision, state="retracted")
                )
            sent = head.record.revision
        await asyncio.to_thread(revisions.mark_sent, key, sent)

    def _event(self, head: Stored) -> RecordEvent:
        record, content = head.record, head.record.model_dump_json().encode()
        event = RecordEvent(key=record.key, revision=record.revision, state="present", record=record)
        if len(content) > topics.LARGEST_INLINE_RECORD:
            event.record, event.record_ref = None, self._services.blobs.put(content)
        return event


def _topics_of(stored: Stored) -> list[str]:
    if stored.state == "retracted":
        return []
    if stored.record.status != "validated":
        return [topics.REVIEW]
    return [topics.VALIDATED, topics.REVIEW] if stored.record.audit else [topics.VALIDATED]
