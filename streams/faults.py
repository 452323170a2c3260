"""Which errors pass, and what a dead letter may say about the others."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import structlog
from aiokafka.errors import KafkaError
from pydantic import ValidationError

from ledger import database
from ledger.blobs import BlobMissing
from pipeline.deciding import CorrectionError
from records.templates.loading import TemplateError
from streams import metrics
from streams.envelopes import BadEvent
from streams.references import BadReference, ReferenceDown
from streams.refusals import TooLarge, refusal_of

T = TypeVar("T")
LONGEST_PAUSE = 15.0
_EXPLAINED: dict[type[Exception], str] = {
    BadEvent: "bad_event",
    BadReference: "bad_reference",
    ReferenceDown: "reference_down",
    BlobMissing: "missing_blob",
    TooLarge: "too_large",
    CorrectionError: "bad_correction",
    TemplateError: "unknown_template",
}
WORTH_ANOTHER_TRY = ("stage_raised", "reference_down", "missing_blob")
log = structlog.get_logger()


def is_passing(error: BaseException) -> bool:
    if isinstance(error, KafkaError):
        return refusal_of(error, "") is None
    return isinstance(error, OSError) or database.is_passing(error)


def loggable(error: Exception) -> str:
    """The kind of error, or its message where that cannot quote a document."""
    return str(error) if isinstance(error, TooLarge) else type(error).__name__


async def outlasting_faults(stage: str, work: Callable[[], Awaitable[T]]) -> T:
    """A broker, database or disk that is away says nothing about the document, so it is waited for."""
    pause, waiting = 0.25, metrics.WAITING.labels(stage)
    while True:
        try:
            return await work()
        except Exception as error:
            if not is_passing(error):
                raise
            log.warning("waiting out a fault", stage=stage, cause=type(error).__name__, seconds=pause)
        with waiting.track_inprogress():
            await asyncio.sleep(pause)
        pause = min(LONGEST_PAUSE, 2 * pause)


def explain(error: Exception) -> tuple[str, str]:
    """A code and a cause. Only messages of our own are passed on: a library's may quote the document."""
    if isinstance(error, ValidationError) and error.title in ("Submitted", "Staged", "Correction", "Replayed"):
        return "bad_event", "; ".join(f"{'.'.join(map(str, e['loc'])) or 'event'}: {e['msg']}" for e in error.errors())
    if code := _EXPLAINED.get(type(error)):
        return code, str(error)
    return "stage_raised", f"The stage raised {type(error).__name__} each time it was tried."
