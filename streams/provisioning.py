"""Creating the topics that are missing, and checking those that an operator made."""

import asyncio
from collections.abc import Collection, Iterator
from typing import Any

from aiokafka import errors
from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType

from streams import topics
from streams.refusals import ACLS, Refusal
from streams.topics import CONFIGS, Broker

MOST_REPLICAS = 3
COORDINATOR_TRIES = 50
_SIZE = "max.message.bytes"
# Hosted clusters refuse a topic whose message limit is over their own. None is the broker's default.
_SMALLER_LIMITS = ("8388608", "2097152", None)
_BAD_CONFIG = (errors.PolicyViolationError, errors.InvalidConfigurationError)


async def create_topics(broker: Broker, needed: Collection[str] = CONFIGS) -> None:
    """Those that exist stay as their operator made them. Raises Refusal where a needed one cannot be had."""
    await _provide(broker, needed, only_ask=False)


async def missing_topics(broker: Broker) -> list[str]:
    """Those that a worker would create. Raises Refusal where it could not."""
    return await _provide(broker, CONFIGS, only_ask=True)


async def _provide(broker: Broker, needed: Collection[str], only_ask: bool) -> list[str]:
    async with broker.admin() as admin:
        existing = set(await admin.list_topics())
        missing = {name: config for name, config in CONFIGS.items() if broker.topic(name) not in existing}
        refused = await _create(admin, broker, missing, only_ask)
        for limit in _SMALLER_LIMITS:
            if refused.get(topics.SUBMITTED) in _BAD_CONFIG:
                del refused[topics.SUBMITTED]
                refused |= await _create(admin, broker, {topics.SUBMITTED: {_SIZE: limit} if limit else {}}, only_ask)
    if lacking := {name: error for name, error in refused.items() if name in needed}:
        if passing := next((error for error in lacking.values() if error.retriable), None):
            raise passing("The topics could not be created.")
        causes = ", ".join(sorted({error.__name__ for error in lacking.values()}))
        raise Refusal(
            f"These topics are missing or hidden from this login, and Kafka will not create them ({causes}): "
            f"{', '.join(sorted(map(broker.topic, lacking)))}. docs/operating.md lists the topics and the ACLs."
        )
    return list(map(broker.topic, missing))


async def reach_groups(broker: Broker, stages: Collection[str]) -> None:
    """Raises Refusal for a group that this login may not use, where a consumer would go on trying in silence.

    A new cluster makes its groups' coordinator when it is first asked, so that is waited for.
    """
    async with broker.admin() as admin:
        for group in map(broker.group, stages):
            for _ in range(COORDINATOR_TRIES):
                try:
                    await admin.find_coordinator(group)
                    break
                except errors.GroupAuthorizationFailedError:
                    raise Refusal(f"This login is not authorised to use the consumer group {group}. {ACLS}") from None
                except errors.GroupCoordinatorNotAvailableError:
                    await asyncio.sleep(0.2)


async def misconfigured(broker: Broker) -> list[str]:
    """A sentence for each topic whose settings would lose something. Silent on those that may not be described."""
    resources = [ConfigResource(ConfigResourceType.TOPIC, broker.topic(name)) for name in CONFIGS]
    async with broker.admin() as admin:
        described = [one for reply in await admin.describe_configs(resources) for one in reply.resources]
    found = {topic: {entry[0]: entry[1] for entry in entries} for code, _, _, topic, entries in described if not code}
    return [
        f"The topic {topic} {fault}"
        for name, wanted in CONFIGS.items()
        if (topic := broker.topic(name)) in found
        for fault in _faults(wanted, found[topic])
    ]


def _faults(wanted: dict[str, str], found: dict[str, str]) -> Iterator[str]:
    policies = found.get("cleanup.policy", "")
    if wanted.get("cleanup.policy") == "compact":
        if "compact" not in policies:
            yield "is not compacted: records expire with its retention, and erased ones stay. Set cleanup.policy=compact."
        elif "delete" in policies and found.get("retention.ms") != "-1":
            yield "also deletes by age, so records expire. Set cleanup.policy=compact."
    elif "compact" in policies:
        yield "is compacted, which drops events before they are read. Set cleanup.policy=delete."


async def _create(
    admin: AIOKafkaAdminClient, broker: Broker, configs: dict[str, dict[str, str]], only_ask: bool
) -> dict[str, Any]:
    """The class of error for each topic that was refused."""
    if not configs:
        return {}
    replicas = min(MOST_REPLICAS, len((await admin.describe_cluster())["brokers"]))
    new = [
        NewTopic(broker.topic(name), broker.partitions, replicas, topic_configs=one) for name, one in configs.items()
    ]
    return {
        topic.removeprefix(broker.prefix): errors.for_code(code)
        for topic, code, *_ in (await admin.create_topics(new, validate_only=only_ask)).topic_errors
        if code and errors.for_code(code) is not errors.TopicAlreadyExistsError
    }
