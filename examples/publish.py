"""Publish one document with nothing but a Kafka client. Usage: python publish.py TEMPLATE ID FILE"""

import asyncio
import base64
import json
import os
import sys
from pathlib import Path

from aiokafka import AIOKafkaProducer


async def publish(template: str, identifier: str, path: Path) -> None:
    event = {
        "template": template,
        "id": identifier,
        "name": path.name,
        "content": base64.b64encode(path.read_bytes()).decode(),
    }
    topic = os.environ.get("TOPIC_PREFIX", "") + "documents.submitted"
    async with AIOKafkaProducer(
        bootstrap_servers=os.environ.get("BROKER", "127.0.0.1:9092"), acks="all", max_request_size=12_000_000
    ) as producer:
        await producer.send_and_wait(topic, json.dumps(event).encode(), key=identifier.encode())


asyncio.run(publish(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
