"""One message, handled to the end: its output or its dead letter is confirmed before this returns."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import structlog
from aiokafka.errors import KafkaError, MessageSizeTooLargeError
from pydantic import ValidationError
from sqlalchemy.exc import InterfaceError, OperationalError

from ledger.blobs import BlobMissing
from pipeline.deciding import CorrectionError
from records.templates.loading import TemplateError
from streams import topics
from streams.client import Sender
from streams.events import DeadLetter
from streams.handlers import STAGES, WRITES_RECORDS, BadEvent, Handlers, Incoming
from streams.publisher import Publisher
from streams.references import BadReference

T = TypeVar("T")
TRIES = 3
LONGEST_PAUSE = 30.0
_PASSING = (OSError, OperationalError, InterfaceError, KafkaError)
_EXPLAINED: dict[type[Exception], str] = {
    BadEvent: "bad_event",
    BadReference: "bad_reference",
    BlobMissing: "missing_blob",
    CorrectionError: "bad_correction",
    TemplateError: "unknown_template",
}
log = structlog.get_logger()


class Delivery:
    def __init__(self, handlers: Handlers, sender: Sender) -> None:
        self._handlers, self._sender = handlers, sender
        self.publisher = Publisher(handlers.services, sender)

    async def deliver(self, stage: str, message: Incoming) -> None:
        """Raises only where even a dead letter cannot be made; the caller must then end without committing."""
        for attempt in range(1, TRIES + 1):
            try:
                await outlasting_faults(stage, lambda: self._handle(stage, message))
                break
            except Exception as error:
                code, cause = _explain(error)
                if code != "stage_raised" or attempt == TRIES:
                    log.error("dead letter", stage=stage, partition=message.partition, offset=message.offset, code=code)
                    await outlasting_faults(stage, partial(self._bury, stage, message, code, cause))
                    break
                await asyncio.sleep(0.2 * attempt)
        if stage in WRITES_RECORDS:
            await outlasting_faults(stage, self.publisher.drain)

    async def _handle(self, stage: str, message: Incoming) -> None:
        for output in await asyncio.to_thread(getattr(self._handlers, stage), message):
            await self._sender.send(*output)

    async def _bury(self, stage: str, message: Incoming, code: str, cause: str) -> None:
        key = message.key.decode(errors="replace")[:1000] if message.key else None
        payload = await asyncio.to_thread(self._handlers.services.blobs.put, message.value)
        place = {"topic": STAGES[stage], "partition": message.partition, "offset": message.offset, "key": key}
        letter = DeadLetter.model_validate(
            {"stage": stage, "code": code, "cause": cause[:2000], "payload_ref": payload, **place}
        )
        await self._sender.send(topics.DEAD_LETTERS, key, letter)


async def outlasting_faults(stage: str, work: Callable[[], Awaitable[T]]) -> T:
    """A broker, database or disk that is away says nothing about the document, so it is waited for."""
    pause = 0.25
    while True:
        try:
            return await work()
        except MessageSizeTooLargeError:
            raise
        except _PASSING as error:
            log.warning("waiting out a fault", stage=stage, cause=type(error).__name__, seconds=pause)
            await asyncio.sleep(pause)
            pause = min(LONGEST_PAUSE, 2 * pause)


def _explain(error: Exception) -> tuple[str, str]:
    """Only messages of our own are passed on: a library's may quote the document."""
    if isinstance(error, ValidationError) and error.title in ("Submitted", "Staged", "Correction", "Replayed"):
        return "bad_event", "; ".join(f"{'.'.join(map(str, e['loc'])) or 'event'}: {e['msg']}" for e in error.errors())
    if code := _EXPLAINED.get(type(error)):
        return code, str(error)
    return "stage_raised", f"The stage raised {type(error).__name__} in each of {TRIES} tries."
