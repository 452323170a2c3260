"""From settings to the services that the stages work with."""

import logging
import ssl
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import psutil
import structlog
from pydantic import SecretStr

from agents.model.client import ModelClient, ModelOptions
from embeddings.encoder import Encoder
from embeddings.patterns import PatternStore
from fieldlore.settings import Settings
from ledger.blobs import Blobs
from ledger.ledger import Ledger
from pipeline.catalogue import Catalogue
from pipeline.services import Services

if TYPE_CHECKING:
    from streams.topics import Broker

SHIPPED = {path.stem: path for path in sorted(Path(__file__).with_name("templates").glob("*.yaml"))}
SAMPLES = Path(__file__).with_name("samples")
MEMORY_OF_A_JOB = 2**30  # a process that parses, with OCR, and one that extracts


def open_services(settings: Settings) -> Services:
    ledger, blobs = open_ledger(settings), open_blobs(settings)
    patterns = PatternStore(
        Encoder(settings.home / "cache", settings.encoder), settings.qdrant_url, _revealed(settings.qdrant_api_key)
    )
    if model := model_client(settings, ledger):
        _say_destination(model)
    return Services(ledger, blobs, Catalogue(ledger.versions, blobs, SHIPPED), patterns, settings.reading, model)


def open_ledger(settings: Settings) -> Ledger:
    return Ledger(settings.database_url or f"sqlite:///{settings.home / 'ledger.sqlite'}")


def open_blobs(settings: Settings) -> Blobs:
    return Blobs(settings.blobs or str(settings.home / "blobs"))


def model_client(settings: Settings, ledger: Ledger) -> ModelClient | None:
    options = {key.removeprefix("model_"): value for key, value in settings if key.startswith("model_")}
    return (
        ModelClient(ModelOptions(settings.model, settings.stronger_model, **options), ledger.model_log)
        if settings.model
        else None
    )


def _say_destination(model: ModelClient) -> None:
    log = structlog.wrap_logger(structlog.WriteLogger(sys.stderr))  # a program's own output stays clean
    if model.lacks_key:
        log.warning("no model is asked: set OPENAI_API_KEY, or OPENAI_BASE_URL for a server other than OpenAI's")
    else:
        log.info("unsure documents' text is sent to a model", model=model.options.name, destination=model.destination)


def broker_of(settings: Settings) -> "Broker | None":
    if settings.kafka is None:
        return None
    from streams.oauth import Tokens
    from streams.topics import Broker, Security

    logging.getLogger("aiokafka").setLevel(logging.CRITICAL)  # its errors reach us as exceptions
    tls = None
    if settings.kafka_tls or settings.kafka_ca or settings.kafka_certificate:
        tls = ssl.create_default_context(cafile=settings.kafka_ca)
        if settings.kafka_certificate:
            tls.load_cert_chain(settings.kafka_certificate, settings.kafka_key)
    username, password, tokens = settings.kafka_username, _revealed(settings.kafka_password), None
    if settings.kafka_token_url and username and password:
        extensions = dict(pair.split("=", 1) for pair in settings.kafka_extensions)
        tokens = Tokens(str(settings.kafka_token_url), username, password, settings.kafka_scope, extensions)
    security = Security(tls, settings.kafka_sasl, username, password, tokens)
    return Broker(settings.kafka, settings.topic_prefix, settings.partitions, security)


def sending_webhooks(services: Services, settings: Settings, to_the_end: bool = True) -> AbstractContextManager[object]:
    if settings.webhook_url is None:
        return nullcontext()
    from fieldlore.connectors.webhooks import sending

    return sending(services, settings, to_the_end)


def _revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def default_jobs() -> int:
    """One for each core that this process may use, as far as the memory goes."""
    from loky import cpu_count  # it knows a container's share

    return max(1, min(int(cpu_count()), psutil.virtual_memory().available // MEMORY_OF_A_JOB))
