"""One message, handled to the end: its output or its dead letter is confirmed before this returns."""

import asyncio
import re
import time
from functools import partial

import structlog

from pipeline import erasing
from streams import metrics, topics
from streams.client import Sender
from streams.events import DeadLetter
from streams.faults import WORTH_ANOTHER_TRY, explain, outlasting_faults
from streams.handlers import STAGES, WRITES_RECORDS, Handlers, Incoming
from streams.publisher import Publisher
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
        """Raises only where even a dead letter cannot be made; the caller must then end without committing."""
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
            await outlasting_faults(stage, self.publisher.drain)
        seconds = time.monotonic() - started
        metrics.STAGE_SECONDS.labels(stage).observe(seconds)
        metrics.MESSAGES.labels(stage, outcome).inc()
        (log.error if outcome == "dead letter" else log.info)(
            outcome, offset=message.offset, partition=message.partition, seconds=round(seconds, 3)
        )

    async def _try(self, stage: str, message: Incoming) -> tuple[str, str] | None:
        """The code and the cause where it could not be handled."""
        for pause in (*PAUSES, None):
            try:
                await outlasting_faults(stage, partial(self._handle, stage, message))
                return None
            except erasing.Erased:
                return "erased", ""
            except Exception as error:
                code, cause = explain(error)
            if pause is None or code not in WORTH_ANOTHER_TRY:
                break
            await asyncio.sleep(pause)
        return code, cause

    async def _handle(self, stage: str, message: Incoming) -> None:
        for output in await asyncio.to_thread(getattr(self._handlers, stage), message):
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
        services, about = self._services, self._handlers.about(stage, message)
        if about and erasing.is_erased(services, about):
            erasing.clear(services, about)
            return None
        sha256 = about.sha256 if about and erasing.is_hash(about.sha256) else ""
        place = {"topic": STAGES[stage], "partition": message.partition, "offset": message.offset, "key": key}
        payload = services.blobs.put(message.value, sha256)
        letter = DeadLetter.model_validate(
            {"stage": stage, "code": code, "cause": cause[:2000], "payload_ref": payload, **place}
        )
        services.ledger.letters.add(
            letter.id, about.key[:500] if about else key or "", sha256, letter.model_dump_json()
        )
        if about:
            services.ledger.activity.note(about, "done", "dead letter")
        return letter
