"""A document as its publisher handed it in."""

from typing import Any

from pydantic import BaseModel, Field

from records.corrections import Moment, new_id, now
from records.pieces import Piece
from records.record import DocumentInfo, Failure, FileInfo, record_key


class Submission(BaseModel):
    event_id: str = Field(default_factory=new_id)
    submitted_at: Moment = Field(default_factory=now)
    offset: int | None = None  # its message's, where the time is the message's too: it orders those of one millisecond
    template: str | None = None  # chosen by content where the publisher names none
    version: int | None = None  # the adopted one, unless an edited file holds for this submission
    document_id: str
    name: str
    sha256: str
    case: str | None = None
    metadata: dict[str, Any] = {}
    hints: dict[str, str] = {}
    watched: bool = False  # each stage notes its progress in the ledger
    refusal: Failure | None = None  # its bytes were never taken in
    moved_by: tuple[str, str] | None = None  # the record that it came from, and the correction that moved it
    split: bool | None = None  # None leaves it to the template
    is_classified: bool = False  # its content chose its template
    piece: Piece | None = None  # it was cut from a file, and `sha256` is of this piece alone

    def repeats(self, other: "Submission") -> bool:
        """Whether it says the same. A time counts only where the publisher gave both."""
        is_dated = self.offset is None and other.offset is None
        left_out = {
            "event_id",
            "offset",
            "version",
            "watched",
            "is_classified",
            *(() if is_dated else ("submitted_at",)),
        }
        return self.model_dump(mode="json", exclude=left_out) == other.model_dump(mode="json", exclude=left_out)

    @property
    def key(self) -> str:
        return record_key(self.template or "", self.document_id)

    @property
    def file_key(self) -> str:
        """The key under which its file was submitted."""
        return self.piece.file_key if self.piece else self.key

    @property
    def source(self) -> str:
        """The hash of the bytes that hold its pages."""
        return self.piece.source if self.piece else self.sha256

    @property
    def document(self) -> DocumentInfo:
        own = DocumentInfo(
            id=self.document_id, name=self.name, sha256=self.sha256, metadata=self.metadata, case=self.case
        )
        if piece := self.piece:
            own.pages, own.attachment = piece.pages, piece.attachment
            own.file = FileInfo(id=piece.file_id, sha256=piece.file_sha256, left_out=piece.left_out)
        return own
