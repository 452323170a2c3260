import uuid

import pytest

from infra import broker
from infra import servers as infra_servers
from tests.kafka.cluster import Cluster
from tests.needs import real


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    port = broker.free_port()
    with real("Kafka", broker.running(tmp_path_factory.mktemp("kafka"), port)):
        yield f"127.0.0.1:{port}"


@pytest.fixture
def cluster(servers, desk, tmp_path):
    """Fresh topics, and workers that share the desk's ledger."""
    made = Cluster(servers, f"{uuid.uuid4().hex[:8]}.", tmp_path)
    yield made
    made.kill_workers()


@pytest.fixture(scope="session")
def postgres():
    with real("PostgreSQL", infra_servers.postgres()) as server:
        yield server
