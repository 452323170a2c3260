"""Settings, from FIELDLORE_* variables in the environment."""

import base64
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import unquote

from pydantic import (
    DirectoryPath,
    Field,
    FilePath,
    HttpUrl,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from documents.options import Limits, PdfReader, ReadOptions
from embeddings.encoder import DEFAULT as DEFAULT_ENCODER
from pipeline.keeping import Keep

# The schedule that Standard Webhooks suggests, which lasts three days.
_RETRY_SECONDS = [5.0, 300, 1_800, 7_200, 18_000, 36_000, 50_400, 72_000, 86_400]
_SHORTEST_KEY = 24  # bytes


def _default_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "fieldlore"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIELDLORE_",
        env_ignore_empty=True,
        protected_namespaces=(),
        env_nested_delimiter="_",
        env_nested_max_split=1,
        hide_input_in_errors=True,
    )

    home: Path = Field(default_factory=_default_home)
    kafka: str | None = None
    kafka_tls: bool = False
    kafka_ca: FilePath | None = None
    kafka_certificate: FilePath | None = None
    kafka_key: FilePath | None = None
    kafka_sasl: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER"] | None = None
    kafka_username: str | None = None
    kafka_password: SecretStr | None = None
    kafka_token_url: HttpUrl | None = None
    kafka_scope: str | None = None
    kafka_extensions: Annotated[list[Annotated[str, Field(pattern=r"^[A-Za-z]+=.+$")]], NoDecode] = []
    correction_wait_seconds: NonNegativeInt = 600
    topic_prefix: str = Field("", pattern=r"^[A-Za-z0-9._-]*$")
    partitions: PositiveInt = 4
    database_url: str | None = Field(None, repr=False)
    blobs: str | None = None
    qdrant_url: str | None = None
    qdrant_api_key: SecretStr | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(None, ge=1, le=65_535)
    tokens: SecretStr | None = None
    hosts: Annotated[list[str], NoDecode] = []
    encoder: str = DEFAULT_ENCODER
    roots: Annotated[list[str], NoDecode] = []
    pdf_reader: PdfReader = "pdfium"
    layout_models: Path | None = None
    ocr_models: DirectoryPath | None = None
    page_cache_megabytes: PositiveInt = 2_000
    model: str | None = None
    stronger_model: str | None = None
    model_images: bool = False
    model_trusted: bool = False
    model_concurrency: PositiveInt = 4
    model_tokens: PositiveInt = 60_000
    model_reply_tokens: PositiveInt = 2_000
    model_context_characters: PositiveInt = 12_000
    model_reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    model_timeout: PositiveFloat = 60
    imap_password: SecretStr | None = None
    imap_token_file: FilePath | None = None
    imap_ca: FilePath | None = None
    webhook_url: SecretStr | None = None
    webhook_secret: SecretStr | None = None
    webhook_retry_seconds: Annotated[list[Annotated[float, Field(ge=0, le=10**7)]], NoDecode] = _RETRY_SECONDS
    max: Limits = Limits()
    keep: Keep = Keep()

    @field_validator("roots", "hosts", "kafka_extensions", "webhook_retry_seconds", mode="before")
    @classmethod
    def _split(cls, roots: Any) -> Any:
        return [root.strip() for root in roots.split(",") if root.strip()] if isinstance(roots, str) else roots

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("kafka_password")
    @classmethod
    def _whole_login(cls, password: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        given = [info.data.get("kafka_sasl"), info.data.get("kafka_username"), password]
        if any(given) and not all(given):
            raise ValueError("FIELDLORE_KAFKA_SASL, FIELDLORE_KAFKA_USERNAME and this are set together")
        return password

    @field_validator("kafka_token_url")
    @classmethod
    def _with_oauth(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        if (info.data.get("kafka_sasl") == "OAUTHBEARER") != bool(url):
            raise ValueError("FIELDLORE_KAFKA_SASL=OAUTHBEARER and this are set together")
        return url

    @field_validator("webhook_url")
    @classmethod
    def _is_web_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            HttpUrl(url.get_secret_value())
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _signs_webhooks(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if "webhook_url" in info.data and bool(info.data["webhook_url"]) != bool(secret):
            raise ValueError("FIELDLORE_WEBHOOK_URL and this are set together")
        for one in secret.get_secret_value().split(",") if secret else ():
            key = re.fullmatch(r"whsec_((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2,3})?)=*", one)
            if not key or len(base64.b64decode(key[1] + "==")) < _SHORTEST_KEY:
                raise ValueError("write whsec_ and 24 or more random bytes in base64: whsec_$(openssl rand -base64 32)")
        return secret

    def secrets(self) -> list[str]:
        """Whatever must never stand in a log or an error."""
        found = [value.get_secret_value() for value in (self.kafka_password, self.qdrant_api_key) if value]
        found += [value.get_secret_value() for value in (self.imap_password, self.webhook_url) if value]
        found += self.webhook_secret.get_secret_value().split(",") if self.webhook_secret else []
        found += (
            [entry.rpartition(":")[2] for entry in self.tokens.get_secret_value().split(",")] if self.tokens else []
        )
        found += [os.environ.get(name, "") for name in ("OPENAI_API_KEY", "AWS_SECRET_ACCESS_KEY", "PGPASSWORD")]
        for url in (self.database_url, self.blobs, self.qdrant_url, os.environ.get("OPENAI_BASE_URL")):
            for password in re.findall(r"://[^:/]*:(.+)@|[?&]password=([^&]+)", url or ""):
                found += [text for written in password for text in (written, unquote(written))]
        return sorted({secret for secret in found if len(secret) > 3}, key=len, reverse=True)

    @property
    def reading(self) -> ReadOptions:
        return ReadOptions(
            limits=self.max,
            cache=self.home / "cache" / "pages",
            cache_megabytes=self.page_cache_megabytes,
            pdf_reader=self.pdf_reader,
            ocr_models=self.ocr_models,
            layout_models=self.layout_models,
        )
