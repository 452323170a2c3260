"""What each stage's agent does with one message. They run off the event loop, and may raise."""

import base64
import binascii
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel, TypeAdapter

from agents.options import Retrieval
from documents.errors import NeedsOcr, Unreadable
from pipeline import erasing, files, replay, stages
from pipeline.correcting import correct
from pipeline.services import Services
from records.corrections import Correction
from records.observations import Extraction
from records.record import Coalesced, Failure
from records.submission import Submission
from streams import references, topics
from streams.events import Replayed, Staged, Submitted

_FIELDS = TypeAdapter(dict[str, Coalesced])


class BadEvent(ValueError):
    pass


class Incoming(NamedTuple):
    topic: str
    partition: int
    offset: int
    timestamp: float
    key: bytes | None
    value: bytes


class Outgoing(NamedTuple):
    topic: str
    key: str
    event: BaseModel


@dataclass(frozen=True)
class Handlers:
    services: Services
    roots: Sequence[str] = field(default_factory=list)

    def parse(self, message: Incoming) -> list[Outgoing]:
        submission = self._submission(Submitted.model_validate_json(message.value), message)
        try:
            return [_parsed(stages.parse(self.services, submission, allow_ocr=False))]
        except NeedsOcr:
            return [Outgoing(topics.SCANS, submission.key, Staged(submission=submission))]

    def ocr(self, message: Incoming) -> list[Outgoing]:
        return [_parsed(stages.parse(self.services, Staged.model_validate_json(message.value).submission))]

    def retrieve(self, message: Incoming) -> list[Outgoing]:
        job, retrieved = stages.retrieve(self.services, Staged.model_validate_json(message.value))
        return self._passed_on(topics.RETRIEVED, job, retrieval=retrieved.model_dump_json() if retrieved else None)

    def extract(self, message: Incoming) -> list[Outgoing]:
        job = Staged.model_validate_json(message.value)
        retrieved = (
            Retrieval.model_validate_json(self.services.blobs.get_json(job.retrieval)) if job.retrieval else None
        )
        extraction = stages.extract(self.services, job, retrieved) if retrieved else None
        topic = topics.ESCALATED if extraction and stages.unsure(self.services, job, extraction) else topics.EXTRACTED
        return self._passed_on(topic, job, extraction=extraction.model_dump_json() if extraction else None)

    def model(self, message: Incoming) -> list[Outgoing]:
        job = Staged.model_validate_json(message.value)
        extraction = self._extraction(job)
        answered = stages.escalate(self.services, job, extraction).model_dump_json() if extraction else None
        return self._passed_on(topics.EXTRACTED, job, extraction=answered)

    def coalesce(self, message: Incoming) -> list[Outgoing]:
        job = Staged.model_validate_json(message.value)
        extraction = self._extraction(job)
        fields = _FIELDS.dump_json(stages.coalesce(self.services, job, extraction)) if extraction else None
        return self._passed_on(topics.COALESCED, job, coalesced=fields)

    def validate(self, message: Incoming) -> list[Outgoing]:
        job = Staged.model_validate_json(message.value)
        fields = _FIELDS.validate_json(self.services.blobs.get_json(job.coalesced)) if job.coalesced else None
        stages.validate(self.services, job, self._extraction(job), fields)
        return []

    def correct(self, message: Incoming) -> list[Outgoing]:
        correction = Correction.model_validate_json(message.value)
        fallback = {"event_id": _place_id(message), "at": _sent_at(message)}  # the same on every redelivery
        missing = {key: value for key, value in fallback.items() if key not in correction.model_fields_set}
        correction = correction.model_copy(update=missing)
        if self.services.ledger.erasures.covers(correction.at, correction.key):
            raise erasing.Erased
        moved = correct(self.services, correction).moved
        return [_parsed(moved)] if moved else []

    def replay(self, message: Incoming) -> list[Outgoing]:
        """All the stages at once, so that a replay queues on no topic that live documents use."""
        event = Replayed.model_validate_json(message.value)
        replay.replay_one(self.services, event.replay, event.key)
        return []

    def about(self, stage: str, message: Incoming) -> Submission | None:
        """The submission that a message is about, as far as it can be read. Nothing is stored."""
        try:
            if stage == "parse":
                event = Submitted.model_validate_json(message.value)
                sha256 = event.blob or (
                    "" if event.content is None else hashlib.sha256(_decoded(event.content)).hexdigest()
                )
                return Submission(
                    event_id=event.event_id or _place_id(message),
                    submitted_at=event.submitted_at or _sent_at(message),
                    template=event.template,
                    document_id=event.id or sha256,
                    name=event.name or "document",
                    sha256=sha256,
                    watched=event.watched,
                )
            return None if stage in ("correct", "replay") else Staged.model_validate_json(message.value).submission
        except ValueError:
            return None

    def _extraction(self, job: Staged) -> Extraction | None:
        return Extraction.model_validate_json(self.services.blobs.get_json(job.extraction)) if job.extraction else None

    def _passed_on(self, topic: str, job: stages.Job, **made: str | bytes | None) -> list[Outgoing]:
        blobs = {
            name: self.services.blobs.put_json(content, job.submission.sha256)
            for name, content in made.items()
            if content
        }
        return [Outgoing(topic, job.submission.key, job.model_copy(update=blobs))]

    def _submission(self, event: Submitted, message: Incoming) -> Submission:
        details: dict[str, Any] = event.model_dump(include={"template", "case", "metadata", "hints", "watched"})
        details |= {"document_id": event.id, "version": event.template_version}
        details |= {
            "event_id": event.event_id or _place_id(message),
            "submitted_at": event.submitted_at or _sent_at(message),
        }
        if event.uri is not None and not references.is_remote(event.uri):
            return files.from_file(self.services, references.file_at(event.uri, self.roots), name=event.name, **details)
        if event.uri is not None:
            name = event.name or unquote(urlsplit(event.uri).path.rpartition("/")[2]) or "document"
            try:
                return files.from_bytes(
                    self.services,
                    references.fetch(event.uri, self.roots, self.services.reading.limits),
                    name,
                    **details,
                )
            except Unreadable as error:
                return files.refused(
                    event.uri.encode(), name, Failure(code=error.code, message=error.message), **details
                )
        data = self.services.blobs.get(event.blob) if event.blob else _decoded(event.content or "")
        return files.from_bytes(self.services, data, event.name or event.id or "document", **details)


STAGES: dict[str, str] = {
    "parse": topics.SUBMITTED,
    "ocr": topics.SCANS,
    "retrieve": topics.PARSED,
    "extract": topics.RETRIEVED,
    "model": topics.ESCALATED,
    "coalesce": topics.EXTRACTED,
    "validate": topics.COALESCED,
    "correct": topics.CORRECTIONS,
    "replay": topics.REPLAYED,
}
WRITES_RECORDS = ("validate", "correct", "replay")


def _parsed(job: stages.Job) -> Outgoing:
    return Outgoing(topics.PARSED, job.submission.key, job)


def _decoded(content: str) -> bytes:
    try:
        data = base64.b64decode("".join(content.split()), validate=True)
    except (binascii.Error, ValueError):
        raise BadEvent("'content' is not base64.") from None
    if len(data) > topics.LARGEST_INLINE_DOCUMENT:
        raise BadEvent(f"'content' is larger than {topics.LARGEST_INLINE_DOCUMENT} bytes. Send a 'uri' instead.")
    return data


def _place_id(message: Incoming) -> str:
    """Rises with the offset, so that the later of two messages in one millisecond wins."""
    return f"{message.partition}-{message.offset:015}-{hashlib.sha256(message.value).hexdigest()[:12]}"


def _sent_at(message: Incoming) -> datetime:
    return datetime.fromtimestamp(message.timestamp, UTC)
