"""The events on Fieldlore's topics. Each is JSON in UTF-8, and says which format it has."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from ledger.revisions import State
from ledger.versions import Happening
from pipeline.stages import Job
from records.corrections import Correction, Identifier, Moment, now
from records.record import Record
from records.submission import Submission
from streams import topics

WEBHOOK = "webhook"  # the stage of a dead letter that came from no topic
LARGEST_METADATA = 64_000
DEEPEST_METADATA = 100  # JSON parsers stop at some depth, and a record nests it further


class Submitted(BaseModel, coerce_numbers_to_str=True):
    """A document, inline or by reference."""

    format: Literal[1] = 1
    event_id: Identifier | None = Field(None, description="Made from the message's place on the topic if left out")
    submitted_at: Moment | None = Field(None, description="The message's timestamp if left out, or later than that")
    template: Identifier | None = Field(None, description="A template's name; chosen by content if left out")
    template_version: int | None = Field(None, description="The adopted version if left out")
    id: Identifier | None = Field(None, description="The publisher's own id; the content hash if left out")
    name: Annotated[str, Field(max_length=1000)] | None = None
    case: Identifier | None = None
    metadata: dict[str, Any] = Field({}, description=f"Comes back on the record; at most {LARGEST_METADATA} bytes")
    hints: dict[Identifier, Identifier] = Field({}, max_length=50)
    content: str | None = Field(
        None, description=f"The file in base64; at most {topics.LARGEST_INLINE_DOCUMENT} bytes before encoding"
    )
    uri: str | None = Field(None, description="Where the file is, under one of the operator's FIELDLORE_ROOTS")
    blob: str | None = Field(
        None, pattern=r"^[0-9a-f]{64}$", description="The SHA-256 of a file that is in the blob store already"
    )
    split: bool | None = Field(None, description="A record for each document in it; as the template says if left out")
    watched: bool = Field(False, description="Show its progress in the workbench's inbox")

    @classmethod
    def of(cls, one: Submission) -> Self:
        """Return the event for a submission whose bytes are in the blob store."""
        shared = one.model_dump(include=set(cls.model_fields))
        return cls(id=one.document_id, blob=one.sha256, template_version=one.version, **shared)

    @field_validator("hints", mode="before")
    @classmethod
    def _without_empty_hints(cls, hints: Any) -> Any:
        return (
            {key: hint for key, hint in hints.items() if hint not in (None, "")} if isinstance(hints, dict) else hints
        )

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.content == "" and (self.uri or self.blob):
            self.content = None
        if sum(source is not None for source in (self.content, self.uri, self.blob)) != 1:
            raise ValueError("give exactly one of 'content', 'uri' and 'blob'")
        if len(json.dumps(self.metadata)) > LARGEST_METADATA:
            raise ValueError(f"'metadata' is larger than {LARGEST_METADATA} bytes")
        if _depth(self.metadata) > DEEPEST_METADATA:
            raise ValueError(f"'metadata' is nested more than {DEEPEST_METADATA} deep")
        return self


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, inner), default=0)


class Staged(Job):
    """A document between two stages. What each stage made is in the blob store."""

    retrieval: str | None = None
    extraction: str | None = None
    coalesced: str | None = None


class Held(BaseModel):
    """A correction that waits in the ledger for its record, with the message that brought it."""

    format: Literal[1] = 1
    topic: str
    partition: int
    offset: int
    timestamp: float
    correction: Correction


class Replayed(BaseModel):
    format: Literal[1] = 1
    replay: str
    key: str


class RecordEvent(BaseModel):
    """Keep the highest revision of each key."""

    format: Literal[1] = 1
    key: str
    revision: int
    state: State = Field(description="`retracted` on the topic that the record has left")
    record: Record | None = Field(None, description="Null when it is retracted or too large")
    record_ref: str | None = Field(None, description="The blob that holds a record too large to send, as plain JSON")


class TemplateAnnouncement(BaseModel):
    format: Literal[1] = 1
    template: str
    version: int = Field(description="After a rollback, the version that is live again")
    event: Happening
    at: Moment


class DeadLetter(BaseModel):
    format: Literal[1] = 1
    at: Moment = Field(default_factory=now)
    stage: str
    topic: str
    partition: int
    offset: int
    key: str | None
    code: str
    cause: str
    payload_ref: str = Field(description="The blob that holds the event's bytes, whole")

    @property
    def id(self) -> str:
        """The same whichever worker buries the message, and new where a topic was made again."""
        return f"{self.stage}-{self.partition}-{self.offset}-{self.payload_ref[-6:]}"


PUBLIC: dict[str, type[BaseModel]] = {
    topics.SUBMITTED: Submitted,
    "records": RecordEvent,
    topics.CORRECTIONS: Correction,
    topics.TEMPLATES: TemplateAnnouncement,
    topics.DEAD_LETTERS: DeadLetter,
}
