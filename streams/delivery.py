"""One message, handled to the end: its output or its dead letter is confirmed before this returns."""

import asyncio
import re
import time
from functools import partial
from typing import Any

import structlog

from pipeline import erasing
from records.submission import Submission
from streams import metrics, topics
from streams.client import Sender
from streams.envelopes import Incoming
from streams.events import DeadLetter, Held
from streams.faults import WORTH_ANOTHER_TRY, explain, is_passing, loggable, outlasting_faults
from streams.handlers import STAGES, WRITES_RECORDS, Handlers
from streams.publisher import Publisher
from streams.refusals import Refusal
from streams.suspects import MOST_DEATHS, Suspects

PAUSES = (0.3, 1.5)  # seconds between the tries of a stage that raises
_VERSION = re.compile(rb'"version":(\d+),"epoch"')
log = structlog.get_logger()


class Delivery:
    def __init__(self, handlers: Handlers, sender: Sender) -> None:
        self._handlers, self._services, self._sender = handlers, handlers.services, sender
        self.publisher = Publisher(handlers.services, sender)
        self.suspects = Suspects(handlers.services.ledger.letters)

    async def deliver(self, stage: str, message: Incoming) -> None:
        """Raises only on a Refusal, or where no dead letter can be made. The caller must then end without committing."""
        key, started = (
            message.key.decode(errors="replace").replace("\0", "")[:500] if message.key else None,
            time.monotonic(),
        )
        pinned = _VERSION.search(message.value[-1_000:]) if stage != "parse" else None
        structlog.contextvars.bind_contextvars(
            stage=stage, document=key, version=(int(pinned[1]) or None) if pinned else None
        )
        async with self.suspects.watching(stage, message) as deaths:
            deadly = ("kills_worker", f"{deaths} workers died with this message in hand.")
            problem = await self._try(stage, message) if deaths < MOST_DEATHS else deadly
            outcome = (
                await outlasting_faults(stage, partial(self._bury, stage, message, key, *problem))
                if problem
                else "done"
            )
        if stage in WRITES_RECORDS:
            await self._publish(stage)
        seconds = time.monotonic() - started
        metrics.STAGE_SECONDS.labels(stage).observe(seconds)
        metrics.MESSAGES.labels(stage, outcome).inc()
        (log.error if outcome == "dead letter" else log.info)(
            outcome, offset=message.offset, partition=message.partition, seconds=round(seconds, 3)
        )

    async def deliver_held(self) -> None:
        """The early corrections whose record has come. One whose time is up fails, and so becomes a dead letter."""
        early = self._services.ledger.early_corrections
        for place, stored in (await asyncio.to_thread(early.due)).items():
            held = Held.model_validate_json(stored)
            key, value = held.correction.key.encode(), held.correction.model_dump_json().encode()
            message = Incoming(held.topic, held.partition, held.offset, held.timestamp, key, value, has_waited=True)
            await self.deliver("correct", message)
            await asyncio.to_thread(early.release, place)

    async def _publish(self, stage: str) -> None:
        """A record that cannot be published stays in the outbox. The message in hand is not to blame."""
        try:
            await outlasting_faults(stage, self.publisher.drain)
        except Refusal:
            raise
        except Exception as error:
            log.error("a record is not published", cause=loggable(error))

    async def _try(self, stage: str, message: Incoming) -> tuple[str, str] | None:
        """The code and the cause where it could not be handled."""
        for pause in (*PAUSES, None):
            try:
                await outlasting_faults(stage, partial(self._handle, stage, message))
                return None
            except erasing.Erased:
                return "erased", ""
            except Refusal:
                raise
            except Exception as error:
                code, cause = explain(error)
            if pause is None or code not in WORTH_ANOTHER_TRY:
                break
            await asyncio.sleep(pause)
        return code, cause

    async def _handle(self, stage: str, message: Incoming) -> None:
        for output in await asyncio.to_thread(self._handlers.handle, stage, message):
            await self._sender.send(*output)

    async def _bury(self, stage: str, message: Incoming, key: str | None, code: str, cause: str) -> str:
        letter = None if code == "erased" else await asyncio.to_thread(self._letter, stage, message, key, code, cause)
        if letter is None:
            return "erased"
        await self._sender.send(topics.DEAD_LETTERS, key, letter)
        metrics.DEAD_LETTERS.labels(stage, code).inc()
        return "dead letter"

    def _letter(self, stage: str, message: Incoming, key: str | None, code: str, cause: str) -> DeadLetter | None:
        """None where the stage failed because its document has been erased."""
        place = {"topic": STAGES[stage], "partition": message.partition, "offset": message.offset, "key": key}
        details = {"stage": stage, "code": code, "cause": cause[:2000], **place}
        try:
            return self._stored(message, self._handlers.about(stage, message), details)
        except Exception as error:
            if is_passing(error):
                raise
        return self._stored(message, None, details)  # what it says of its document is more than the ledger takes

    def _stored(self, message: Incoming, about: Submission | None, details: dict[str, Any]) -> DeadLetter | None:
        services = self._services
        if about and erasing.is_erased(services, about):
            erasing.clear(services, about)
            return None
        sha256 = about.sha256 if about and erasing.is_hash(about.sha256) else ""
        letter = DeadLetter(payload_ref=services.blobs.put(message.value, sha256), **details)
        key = about.key[:500] if about else letter.key or ""
        services.ledger.letters.add(letter.id, key, sha256, letter.model_dump_json())
        if about:
            services.ledger.activity.note(about, "done", "dead letter")
        return letter
