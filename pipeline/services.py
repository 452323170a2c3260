"""What the stages work with. The front door wires it up."""

from dataclasses import dataclass, field

from agents.model.client import ModelClient
from documents.cache import READER_VERSION
from documents.model import Document
from documents.options import ReadOptions
from documents.sandbox import Sandbox
from embeddings.patterns import PatternStore
from ledger.blobs import Blobs
from ledger.ledger import Ledger
from pipeline.catalogue import Catalogue


@dataclass
class Services:
    ledger: Ledger
    blobs: Blobs
    catalogue: Catalogue
    patterns: PatternStore
    reading: ReadOptions
    model: ModelClient | None = None
    sandbox: Sandbox = field(default_factory=Sandbox)
    erasures_seen: str = ""

    @property
    def reader(self) -> str:
        return f"{READER_VERSION:04}-{self.reading.pdf_reader}" + (
            "-layout-models" if self.reading.layout_models else ""
        )

    def document(self, sha256: str) -> Document | None:
        """As it was parsed, without parsing."""
        blob = self.ledger.intake.parse_of(sha256, self.reader) or self.ledger.intake.parse_of(sha256)
        return Document.from_json(self.blobs.get_json(blob)) if blob else None

    def close(self) -> None:
        self.sandbox.close()
        self.ledger.engine.dispose()
