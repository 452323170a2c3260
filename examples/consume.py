"""Keep a table of validated values, and print it once the topic falls quiet. BLOBS is needed only for large records."""

import asyncio
import json
import os
from pathlib import Path
from typing import Any

from aiokafka import AIOKafkaConsumer


async def consume() -> dict[str, Any]:
    revisions: dict[str, int] = {}
    table: dict[str, Any] = {}
    topic = os.environ.get("TOPIC_PREFIX", "") + "records.validated"
    async with AIOKafkaConsumer(
        topic, bootstrap_servers=os.environ.get("BROKER", "127.0.0.1:9092"), auto_offset_reset="earliest"
    ) as consumer:
        while batches := await consumer.getmany(timeout_ms=3_000):
            for message in (message for batch in batches.values() for message in batch):
                key, event = message.key.decode(), message.value and json.loads(message.value)
                if not event:  # erased
                    table.pop(key, None)
                elif event["revision"] > revisions.get(key, 0):  # delivery is at least once, and in any order
                    revisions[key] = event["revision"]
                    table.pop(key, None)
                    if reference := event["record_ref"]:
                        event["record"] = json.loads(
                            Path(os.environ["BLOBS"], "v1", reference[:2], reference).read_bytes()
                        )
                    if event["state"] == "present":
                        table[key] = event["record"]["values"]
    return table


print(json.dumps(asyncio.run(consume())))
