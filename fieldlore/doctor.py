"""Checking each service that the settings name, in the way that the pipeline would use it."""

import asyncio
import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import Literal, NamedTuple

from aiokafka.errors import KafkaError
from sqlalchemy.exc import DBAPIError

from agents.model.client import Budget, ModelDown
from embeddings.encoder import Encoder
from fieldlore import wiring
from fieldlore.logs import redacted
from fieldlore.settings import Settings
from fieldlore.web.access import Gate
from ledger.blobs import BlobMissing
from ledger.ledger import Ledger
from pipeline.catalogue import Catalogue
from streams import client, provisioning, references
from streams.handlers import STAGES
from streams.refusals import Refusal, refusal_of
from streams.topics import Broker

State = Literal["ok", "warning", "failed"]
Said = Iterator[tuple[State, str]]
PATIENCE = 30  # seconds, for each service


class Diagnosis(NamedTuple):
    service: str
    state: State
    message: str


def examine(settings: Settings) -> Iterator[Diagnosis]:
    """One service's failure does not keep the others from being checked."""
    doctor = _Doctor(settings)
    checks: dict[str, tuple[object, Callable[[], Said], str]] = {
        "ledger": (True, doctor.ledger, "FIELDLORE_DATABASE_URL and FIELDLORE_HOME"),
        "blobs": (True, doctor.blobs, "FIELDLORE_BLOBS, its bucket and the AWS_… variables"),
        "kafka": (settings.kafka, doctor.kafka, "FIELDLORE_KAFKA, its TLS and its login"),
        "qdrant": (settings.qdrant_url, doctor.qdrant, "FIELDLORE_QDRANT_URL and FIELDLORE_QDRANT_API_KEY"),
        "encoder": (True, doctor.encoder, "FIELDLORE_ENCODER"),
        "model": (settings.model, doctor.model, "FIELDLORE_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY"),
        "lookups": (True, doctor.lookups, "`fieldlore lookup list`"),
        "webhook": (settings.webhook_url, doctor.webhook, "FIELDLORE_WEBHOOK_URL"),
        "roots": (settings.roots, doctor.roots, "FIELDLORE_ROOTS"),
        "tokens": (settings.tokens or settings.hosts, doctor.tokens, "FIELDLORE_TOKENS"),
    }
    for service, (is_set, check, variables) in checks.items():
        try:
            yield from (Diagnosis(service, *said) for said in (check() if is_set else ()))
        except Exception as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).strip() or type(error).__name__
            yield Diagnosis(service, "failed", redacted(f"{cause.rstrip('.')}. Check {variables}.", settings.secrets()))
    doctor.close()


class _Doctor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._ledger: Ledger | None = None

    def close(self) -> None:
        if self._ledger:
            self._ledger.engine.dispose()

    def ledger(self) -> Said:
        self._ledger = ledger = wiring.open_ledger(self._settings)
        yield "ok", f"{ledger.engine.dialect.name}, with {sum(ledger.revisions.counts().values())} records."
        if waiting := ledger.letters.count():
            yield "warning", f"{waiting} dead letters wait. See `fieldlore dead-letters`."

    def blobs(self) -> Said:
        blobs = wiring.open_blobs(self._settings)
        blobs.get(probe := blobs.put(uuid.uuid4().bytes))
        blobs.erase(probe)
        versions = self._ledger.versions if self._ledger else None
        for row in (versions.all_of(name)[-1] for name in versions.names()) if versions else ():
            try:
                blobs.get(row.blob)
            except BlobMissing:
                raise BlobMissing(f"It lacks the template '{row.template}', so it is not this ledger's") from None
        yield "ok", "It can be written, read and erased."

    def kafka(self) -> Said:
        broker = wiring.broker_of(self._settings)
        assert broker
        try:
            yield from asyncio.run(asyncio.wait_for(_kafka(broker), PATIENCE))
        except (KafkaError, Refusal) as error:
            raise refusal_of(error, "run the stages") or error from None

    def qdrant(self) -> Said:
        from qdrant_client import QdrantClient

        key = self._settings.qdrant_api_key
        login = {"url": self._settings.qdrant_url, "api_key": key and key.get_secret_value()}
        with closing(QdrantClient(**login, timeout=PATIENCE, check_compatibility=False)) as server:  # type: ignore[arg-type]
            yield "ok", f"It holds {len(server.get_collections().collections)} collections."

    def encoder(self) -> Said:
        encoder = Encoder(self._settings.home / "cache", self._settings.encoder)
        yield "ok", f"{encoder.model} gives {encoder.encode([uuid.uuid4().hex]).shape[1]} dimensions."

    def model(self) -> Said:
        """Sends a few words of its own, and no document."""
        model = wiring.model_client(self._settings, self._ledger) if self._ledger else None
        if model is None:
            yield "warning", "It was not asked, since its replies are kept in the ledger."
            return
        for name in filter(None, (model.options.name, model.options.stronger)):
            asked = [{"role": "user", "content": f"Say OK. ({uuid.uuid4().hex[:8]})"}]
            try:
                model.ask(name, asked, Budget(model.options.tokens))
            except ModelDown as error:
                raise ModelDown(f"{name} at {model.destination}: {error}") from None
            yield "ok", f"{name} answers at {model.destination}, where unsure documents' text is sent."

    def lookups(self) -> Said:
        if self._ledger is None or not (names := self._ledger.versions.names()):
            return
        catalogue = Catalogue(self._ledger.versions, wiring.open_blobs(self._settings), {})
        loaded = {table["name"] for table in self._ledger.lookup_tables.listed()}
        with suppress(BlobMissing, OSError):  # the blob store's own line says so
            for name in names:
                needed = {
                    one.table for one in catalogue.pin(name).version.template.lookups.values() if not one.if_loaded
                }
                for table in sorted(needed - loaded):
                    yield "warning", f"Every record of '{name}' waits until the table '{table}' is loaded."

    def webhook(self) -> Said:
        if self._ledger and (failing := self._ledger.webhooks.waiting(failed_only=True)):
            yield "warning", f"{failing} webhooks have failed and will be tried again. The senders' logs say why."
        else:
            yield "ok", "The URL and the secret are well formed. Nothing was sent."

    def roots(self) -> Said:
        for root in self._settings.roots:
            if references.is_remote(root):
                references.remote_parts(root)
            elif not os.access(folder := references.local_path(root), os.R_OK | os.X_OK):
                raise OSError(f"The folder {folder} cannot be read")
        yield "ok", "The folders can be read. Remote roots are well formed, and were not asked."

    def tokens(self) -> Said:
        yield "ok", f"{len(Gate.of(self._settings, '127.0.0.1', '').tokens)} people may use the workbench."


async def _kafka(broker: Broker) -> list[tuple[State, str]]:
    """Creates nothing."""
    said: list[tuple[State, str]] = [("warning", fault) for fault in await provisioning.misconfigured(broker)]
    if missing := await provisioning.missing_topics(broker):
        return [*said, ("warning", f"A worker will create these topics: {', '.join(missing)}.")]
    lag = await client.lag(broker, STAGES)
    async with broker.admin() as admin:
        for stage in filter(lag.get, STAGES):  # one by one, since aiokafka cannot read an answer about several
            [reply] = await admin.describe_consumer_groups([broker.group(stage)])
            if not any(members for _, _, _, _, _, members, *_ in reply.groups):
                said.append(("warning", f"{lag[stage]} messages wait for the stage '{stage}', which no worker runs."))
    return [("ok", f"All the topics are there, and {sum(lag.values())} messages wait."), *said]
