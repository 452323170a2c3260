"""The events that publishers send become submissions and corrections."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import structlog
from pydantic import BaseModel

from documents.errors import Unreadable
from pipeline import files
from pipeline.services import Services
from records.corrections import Correction
from records.record import Failure
from records.submission import Submission
from streams import metrics, references, topics
from streams.envelopes import BadEvent, Incoming, event_in, from_base64, sent_at
from streams.events import Submitted

Event = TypeVar("Event", bound=BaseModel)
MOST_KEYS_LOGGED, LONGEST_KEY_LOGGED = 10, 60
log = structlog.get_logger()


def correction_in(message: Incoming) -> Correction:
    """What it leaves out is the same on every redelivery."""
    fallback = {"event_id": _place_id(message), "at": sent_at(message)}
    return _validated(Correction, fallback | event_in(message, "at"), topics.CORRECTIONS)


def submission_in(message: Incoming, services: Services, roots: Sequence[str]) -> Submission:
    """Fetches its bytes, and puts them in the blob store."""
    event = _validated(Submitted, event_in(message, "submitted_at"), topics.SUBMITTED)
    details: dict[str, Any] = event.model_dump(include={"template", "case", "metadata", "hints", "watched", "split"})
    details |= {"document_id": event.id, "version": event.template_version, **_identity(event, message)}
    if event.uri is None:
        data = services.blobs.get(event.blob) if event.blob else _content(event)
        return files.from_bytes(services, data, event.name or event.id or "document", **details)
    if not references.is_remote(event.uri):
        return files.from_file(services, references.file_at(event.uri, roots), name=event.name, **details)
    try:
        data = references.fetch(event.uri, roots, services.reading.limits)
    except Unreadable as error:
        refusal = Failure(code=error.code, message=error.message)
        return files.refused(event.uri.encode(), _remote_name(event), refusal, **details)
    return files.from_bytes(services, data, _remote_name(event), **details)


def outline_of(message: Incoming) -> Submission:
    """What can be said of a submission without fetching or storing anything."""
    event = Submitted.model_validate(event_in(message, "submitted_at"))
    sha256 = event.blob or ("" if event.content is None else hashlib.sha256(_content(event)).hexdigest())
    about = {"document_id": event.id or sha256, "name": event.name or "document", "sha256": sha256}
    return Submission(template=event.template, watched=event.watched, **about, **_identity(event, message))


def _validated(model: type[Event], event: dict[str, Any], topic: str) -> Event:
    """An unknown key may come from a newer publisher, so it is no error. But it may be a misspelling."""
    if unknown := sorted(event.keys() - model.model_fields.keys()):
        metrics.UNKNOWN_KEYS.labels(topic).inc(len(unknown))
        log.warning("unknown keys", keys=", ".join(key[:LONGEST_KEY_LOGGED] for key in unknown[:MOST_KEYS_LOGGED]))
    return model.model_validate(event)


def _identity(event: Submitted, message: Incoming) -> dict[str, Any]:
    return {
        "event_id": event.event_id or _place_id(message),
        "submitted_at": event.submitted_at or sent_at(message),
        "offset": None if event.submitted_at else message.offset,
    }


def _place_id(message: Incoming) -> str:
    """Rises with the offset, so that the later of two messages in one millisecond wins."""
    return f"{message.partition}-{message.offset:015}-{hashlib.sha256(message.value).hexdigest()[:12]}"


def _content(event: Submitted) -> bytes:
    data = from_base64(event.content or "", "content")
    if len(data) > topics.LARGEST_INLINE_DOCUMENT:
        raise BadEvent(f"'content' is larger than {topics.LARGEST_INLINE_DOCUMENT} bytes. Send a 'uri' instead.")
    return data


def _remote_name(event: Submitted) -> str:
    return event.name or unquote(urlsplit(event.uri or "").path.rpartition("/")[2]) or "document"
