"""Submitting to Kafka and reading its records, from asyncio."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Wanted, check_status, resolved, template_name
from fieldlore.settings import Settings
from fieldlore.wiring import broker_of, open_services
from pipeline import resolving
from records.corrections import Correction
from records.instances import M
from records.record import Record
from streams import client, operations, topics


class Client:
    """Works with the Kafka, the ledger and the blob store that the settings name. Use it in `async with`.

    Calls may run side by side. Each raises KafkaError if the broker does not answer, and Refusal if it denies the login a right.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        if (broker := broker_of(settings := settings or Settings())) is None:
            raise UsageError("Set FIELDLORE_KAFKA to your bootstrap servers. Without Kafka, use `Fieldlore`.")
        self._broker, self._services = broker, open_services(settings)
        self._senders, self._opening = dict[str, client.Sender](), asyncio.Lock()
        self._resolved: dict[Wanted, dict[str, Any]] = {}
        self._exits = AsyncExitStack()
        self._exits.callback(self._services.close)

    async def submit(
        self,
        template: Wanted | None,
        document: PathLike | bytes,
        *,
        name: str | None = None,
        id: str | None = None,
        case: str | None = None,
        hints: Mapping[str, str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        split: bool | None = None,
    ) -> str:
        """Publish a file or its bytes, and return its record's id once the broker has it.

        Raises TemplateError for a template that is not known, and Unreadable for a file past the size limit.
        """
        details = {"id": id or None, "case": case or None, "split": split}
        event: dict[str, Any] = details | {"hints": dict(hints or {}), "metadata": dict(metadata or {})}
        if template:
            if template not in self._resolved:  # a file is read once for each client
                self._resolved[template] = (await asyncio.to_thread(resolved, self._services, template)).as_details()
            chosen = self._resolved[template]
            event |= {"template": chosen["template"], "template_version": chosen["version"]}
        source = document if isinstance(document, bytes) else Path(document)
        event |= {"name": name} if name else {}
        return await operations.submit(self._services, await self._sender(topics.SUBMITTED), source, event)

    async def correct(self, correction: Correction) -> None:
        """Publish a correction. Raises CorrectionError, and sends nothing, where it does not fit its record."""
        await asyncio.to_thread(resolving.resolve, self._services, correction)
        await (await self._sender(topics.CORRECTIONS)).send(topics.CORRECTIONS, correction.key, correction)

    async def records(
        self, template: Wanted | None = None, *, status: str | None = None, follow: bool = True
    ) -> AsyncGenerator[Record, None]:
        """Yield the highest revision of each record on the topics and then, with `follow`, each new one as it comes."""
        check_status(status)
        name = await asyncio.to_thread(template_name, self._services, template) if template else None
        async with aclosing(operations.records(self._services, self._broker, follow)) as stream:
            async for one in stream:
                if name in (None, one.template.name) and (
                    status in (None, one.status) or (status == "audit" and one.audit)
                ):
                    yield one

    async def typed(
        self, model: type[M], *, status: str | None = "validated", follow: bool = True
    ) -> AsyncIterator[tuple[Record, M | None]]:
        """Yield each record of a pydantic model's template, with its values as an instance: None if the model rejects them."""
        async with aclosing(self.records(model, status=status, follow=follow)) as stream:
            async for record in stream:
                try:
                    instance = record.as_model(model)
                except ValidationError:  # one record must not end the stream
                    instance = None
                yield record, instance

    async def close(self) -> None:
        await self._exits.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _sender(self, topic: str) -> client.Sender:
        """One for each topic, so that a login needs the right to write only to those that it uses."""
        async with self._opening:
            if topic not in self._senders:
                self._senders[topic] = await self._exits.enter_async_context(client.sender(self._broker, topic))
            return self._senders[topic]
