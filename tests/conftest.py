import json
import os
import sys
from types import SimpleNamespace

import pytest
import structlog
from hypothesis import settings

from documents.sandbox import Sandbox
from embeddings.encoder import Encoder
from embeddings.patterns import PatternStore
from fieldlore import cli
from fieldlore.settings import Settings
from fieldlore.wiring import open_services
from tests.desk import Desk
from tests.post import Post
from tests.scripted import ScriptedServer

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("FIELDLORE_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("FIELDLORE_HOME", str(tmp_path / "home"))
    structlog.reset_defaults()


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
def patterns(cache):
    return PatternStore(Encoder(cache, Settings.model_fields["encoder"].default))


@pytest.fixture(scope="session")
def sandbox():
    shared = Sandbox()
    yield shared
    shared.close()


@pytest.fixture
def new_desk(tmp_path, cache, patterns, sandbox):
    """Each has a ledger of its own. They share the encoder and the parsing processes, which are slow to start."""
    desks = []

    def make(name="home"):
        (tmp_path / name).mkdir(exist_ok=True)
        (tmp_path / name / "cache").symlink_to(cache)
        services = open_services(Settings(home=tmp_path / name))
        services.patterns, services.sandbox = patterns, sandbox
        desks.append(Desk(services, tmp_path))
        return desks[-1]

    yield make
    for desk in desks:
        desk.services.ledger.engine.dispose()


@pytest.fixture
def desk(new_desk):
    return new_desk()


@pytest.fixture
def post(desk):
    return Post(desk)


@pytest.fixture
def seasoned(post):
    """A template with a policy, which knows two senders well enough to learn a third without a refit."""
    post.use()
    post.teach("harbour-13", "harbour-14", "linde-05", "linde-06")
    post.desk.learn()
    return post


@pytest.fixture
def fieldlore(desk, capsys, monkeypatch):
    """Runs the command in this process, on the desk's ledger."""

    def run(*arguments, terminal=False):
        monkeypatch.setattr(sys, "argv", ["fieldlore", *map(str, arguments)])
        monkeypatch.setattr("fieldlore.cli.output.for_a_person", lambda: terminal)
        with pytest.raises(SystemExit) as ending:
            cli.main()
        out, err = capsys.readouterr()
        rows = [json.loads(line) for line in out.splitlines() if line.startswith("{")]
        return SimpleNamespace(status=ending.value.code, out=out, err=err, rows=rows)

    return run


@pytest.fixture
def server(desk, monkeypatch):
    """A scripted model server, which the desk and the command both use."""
    with ScriptedServer() as scripted:
        monkeypatch.setenv("OPENAI_BASE_URL", scripted.url)
        monkeypatch.setenv("FIELDLORE_MODEL", "small")
        desk.use_model()
        yield scripted
    assert scripted.malformed == []
