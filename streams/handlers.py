"""What each stage's agent does with one message. They run off the event loop, and may raise."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from pydantic import TypeAdapter, ValidationError

from documents.errors import NeedsOcr
from extraction.shortlists import Retrieval
from ledger.blobs import BlobMissing
from pipeline import embedded, erasing, replay, stages
from pipeline.correcting import correct
from pipeline.deadline import OutOfTime
from pipeline.services import Services
from records.corrections import now
from records.observations import Extraction
from records.record import Coalesced
from records.submission import Submission
from streams import intake, topics
from streams.envelopes import Incoming, Outgoing
from streams.events import Held, Replayed, Staged

_FIELDS = TypeAdapter(dict[str, Coalesced])


@dataclass(frozen=True)
class Handlers:
    services: Services
    roots: Sequence[str] = field(default_factory=list)
    correction_wait: timedelta = timedelta(0)  # how long a correction is held for its record

    def handle(self, stage: str, message: Incoming) -> list[Outgoing]:
        """A document that runs out of time, or whose stages' outputs have been pruned, is finished here and now."""
        try:
            outputs: list[Outgoing] = getattr(self, stage)(message)
            return outputs
        except OutOfTime as error:
            embedded.fail(self.services, Staged.model_validate_json(message.value), error.failure)
        except BlobMissing:
            submission = self.about(stage, message) if stage not in ("parse", "ocr") else None
            if not (submission and (parsed := self.services.ledger.intake.parse_of(submission.sha256))):
                raise
            self.services.blobs.get(parsed)  # missing too where the workers share no blob store
            embedded.finish(self.services, stages.Job(submission=submission, parsed=parsed))
        return []

    def parse(self, message: Incoming) -> list[Outgoing]:
        submission = intake.submission_in(message, self.services, self.roots)
        try:
            return list(map(_parsed, embedded.documents_in(self.services, submission, allow_ocr=False)))
        except NeedsOcr:
            return [Outgoing(topics.SCANS, submission.key, Staged(submission=submission))]

    def ocr(self, message: Incoming) -> list[Outgoing]:
        submission = Staged.model_validate_json(message.value).submission
        return list(map(_parsed, embedded.documents_in(self.services, submission)))

    def retrieve(self, message: Incoming) -> list[Outgoing]:
        job, retrieved = stages.retrieve(self.services, Staged.model_validate_json(message.value))
        return self._passed_on(topics.RETRIEVED, job, retrieval=retrieved.model_dump_json() if retrieved else None)

    def extract(self, message: Incoming) -> list[Outgoing]:
        job = Staged.model_validate_json(message.value)
        try:
            stored = self.services.blobs.get_json(job.retrieval) if job.retrieval else None
            retrieved = Retrieval.model_validate_json(stored) if stored else None
        except ValidationError:  # a shortlist in format 1, which was on its way during an upgrade
            return self.retrieve(message)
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
        correction, ledger = intake.correction_in(message), self.services.ledger
        if ledger.erasures.covers(correction.at, correction.key):
            raise erasing.Erased
        if self.correction_wait and not message.has_waited and ledger.early_corrections.must_wait(correction):
            held = Held.model_validate(message._asdict() | {"correction": correction}).model_dump_json()
            place = f"{message.partition:05}-{message.offset:015}-{message.timestamp}"
            ledger.early_corrections.hold(place, correction, held, now() + self.correction_wait)
            return []
        return list(map(_parsed, correct(self.services, correction).jobs))

    def replay(self, message: Incoming) -> list[Outgoing]:
        """All the stages at once, so that a replay queues on no topic that live documents use."""
        event = Replayed.model_validate_json(message.value)
        replay.replay_one(self.services, event.replay, event.key)
        return []

    def about(self, stage: str, message: Incoming) -> Submission | None:
        """The submission that a message is about, as far as it can be read. Nothing is stored."""
        try:
            if stage == "parse":
                return intake.outline_of(message)
            return None if stage in ("correct", "replay") else Staged.model_validate_json(message.value).submission
        except (ValueError, OverflowError):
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
