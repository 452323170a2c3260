"""Settings, from FIELDLORE_* variables in the environment."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from documents.options import Limits, PdfReader, ReadOptions


def _default_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "fieldlore"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIELDLORE_",
        env_ignore_empty=True,
        protected_namespaces=(),
        env_nested_delimiter="_",
        env_nested_max_split=1,
    )

    home: Path = Field(default_factory=_default_home)
    kafka: str | None = None
    topic_prefix: str = Field("", pattern=r"^[A-Za-z0-9._-]*$")
    partitions: PositiveInt = 4
    database_url: str | None = None
    blobs: str | None = None
    qdrant_url: str | None = None
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    roots: Annotated[list[str], NoDecode] = []
    pdf_reader: PdfReader = "pdfium"
    layout_models: Path | None = None
    model: str | None = None
    stronger_model: str | None = None
    model_images: bool = False
    model_trusted: bool = False
    model_concurrency: PositiveInt = 4
    model_tokens: PositiveInt = 60_000
    model_reply_tokens: PositiveInt = 2_000
    model_context_characters: PositiveInt = 12_000
    model_timeout: PositiveFloat = 60
    max: Limits = Limits()

    @field_validator("roots", mode="before")
    @classmethod
    def _split(cls, roots: Any) -> Any:
        return [root.strip() for root in roots.split(",") if root.strip()] if isinstance(roots, str) else roots

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @property
    def reading(self) -> ReadOptions:
        return ReadOptions(
            limits=self.max,
            cache=self.home / "cache" / "pages",
            pdf_reader=self.pdf_reader,
            layout_models=self.layout_models,
        )
