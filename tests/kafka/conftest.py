import os
import uuid

import pytest

from infra import broker
from tests.kafka.cluster import Cluster


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    port = broker.free_port()
    try:
        with broker.running(tmp_path_factory.mktemp("kafka"), port):
            yield f"127.0.0.1:{port}"
    except broker.NoBroker as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"KAFKA WAS NOT TESTED, because no broker can run here: {error}")


@pytest.fixture
def cluster(servers, desk, tmp_path):
    """Fresh topics, and workers that share the desk's ledger."""
    made = Cluster(servers, f"{uuid.uuid4().hex[:8]}.", tmp_path)
    yield made
    made.kill_workers()
