import uuid

import pytest

from infra import mail, servers
from infra.receiver import Receiver
from ledger.ledger import Ledger
from pipeline.catalogue import Catalogue
from tests.needs import real


@pytest.fixture(scope="package")
def postgres():
    with real("PostgreSQL", servers.postgres()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, desk, monkeypatch):
    """The desk and the command, on each kind of ledger."""
    if request.param == "postgresql":
        url, services = request.getfixturevalue("postgres").new_database(f"t{uuid.uuid4().hex[:8]}"), desk.services
        monkeypatch.setenv("FIELDLORE_DATABASE_URL", url)
        services.ledger.engine.dispose()
        services.ledger = Ledger(url)
        services.catalogue = Catalogue(services.ledger.versions, services.blobs, services.catalogue.shipped)
    return desk


@pytest.fixture
def receiver(monkeypatch):
    with Receiver() as receiving:
        for name, value in receiving.environment.items():
            monkeypatch.setenv(name, value)
        yield receiving
    assert receiving.forged == 0


@pytest.fixture
def mailbox(monkeypatch):
    monkeypatch.setenv("FIELDLORE_IMAP_PASSWORD", mail.PASSWORD)
    with real("IMAP", mail.dovecot()) as server:
        yield server


@pytest.fixture(autouse=True)
def _shared_parts(monkeypatch, patterns, sandbox):
    """A command uses the session's encoder and parsing processes too, which are slow to start."""
    from fieldlore import wiring

    class Shared(wiring.Services):
        def close(self):
            self.ledger.engine.dispose()

    monkeypatch.setattr(wiring, "PatternStore", lambda *_: patterns)
    monkeypatch.setattr(wiring, "Services", lambda *parts: Shared(*parts, sandbox=sandbox))
