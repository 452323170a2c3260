"""The topics, and where they are."""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from aiokafka import AIOKafkaConsumer
from aiokafka.abc import AbstractTokenProvider
from aiokafka.admin import AIOKafkaAdminClient

SUBMITTED = "documents.submitted"
SCANS = "documents.scans"
PARSED = "documents.parsed"
REPLAYED = "documents.replayed"
RETRIEVED = "neighbourhoods.retrieved"
ESCALATED = "fields.escalated"
EXTRACTED = "observations.extracted"
COALESCED = "fields.coalesced"
VALIDATED = "records.validated"
REVIEW = "records.review"
CORRECTIONS = "corrections"
TEMPLATES = "templates"
DEAD_LETTERS = "dead-letters"

LARGEST_INLINE_DOCUMENT = 8_000_000  # bytes, before base64
LARGEST_MESSAGE = 12_000_000
LARGEST_INLINE_RECORD = 900_000  # within the default limits of any consumer

_FOR_EVER = {"retention.ms": "-1"}
_COMPACTED = {"cleanup.policy": "compact", **_FOR_EVER}
CONFIGS: dict[str, dict[str, str]] = {
    SUBMITTED: {"max.message.bytes": str(LARGEST_MESSAGE)},
    SCANS: {},
    PARSED: _COMPACTED,
    REPLAYED: {},
    RETRIEVED: {},
    ESCALATED: {},
    EXTRACTED: {},
    COALESCED: {},
    VALIDATED: _COMPACTED,
    REVIEW: _COMPACTED,
    CORRECTIONS: {},
    TEMPLATES: {},
    DEAD_LETTERS: _FOR_EVER,
}


@dataclass(frozen=True)
class Security:
    """TLS, SASL, both or neither."""

    tls: ssl.SSLContext | None = None
    mechanism: str | None = None
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    tokens: AbstractTokenProvider | None = None  # for OAUTHBEARER

    def for_aiokafka(self) -> dict[str, Any]:
        protocol = ("SASL_" if self.mechanism else "") + ("SSL" if self.tls else "PLAINTEXT")
        login = {
            "sasl_mechanism": self.mechanism,
            "sasl_plain_username": self.username,
            "sasl_plain_password": self.password,
            "sasl_oauth_token_provider": self.tokens,
        }
        return {"security_protocol": protocol, "ssl_context": self.tls, **(login if self.mechanism else {})}


@dataclass(frozen=True)
class Broker:
    servers: str
    prefix: str = ""
    partitions: int = 4
    security: Security = Security()

    @property
    def connection(self) -> dict[str, Any]:
        """What every aiokafka client is given."""
        return {
            "bootstrap_servers": [server.strip() for server in self.servers.split(",")],
            **self.security.for_aiokafka(),
        }

    def consumer(self, **options: Any) -> AIOKafkaConsumer:
        """In no group, from the start, and blind to aborted transactions."""
        return AIOKafkaConsumer(
            **self.connection, auto_offset_reset="earliest", isolation_level="read_committed", **options
        )

    def topic(self, name: str) -> str:
        return self.prefix + name

    def group(self, stage: str) -> str:
        return f"{self.prefix}fieldlore.{stage}"

    @asynccontextmanager
    async def admin(self) -> AsyncIterator[AIOKafkaAdminClient]:
        client = AIOKafkaAdminClient(**self.connection)
        try:
            await client.start()
            yield client
        finally:
            await client.close()
