import http.server
import os
import subprocess
import sys
import threading

import pytest

from documents.errors import Unreadable
from documents.options import Limits
from embeddings.patterns import PatternStore
from infra.broker import free_port
from streams.references import BadReference, ReferenceDown, fetch
from tests.kafka.cluster import CLEAN, until


def test_a_killed_run_resumes_and_two_runs_at_once_leave_one_revision_each(desk, tmp_path):
    (folder := tmp_path / "batch").mkdir()
    for number in range(40):
        (folder / f"{number}.txt").write_text(CLEAN.replace("90,000", f"9{number:02},000"))
    command = [sys.executable, "-m", "fieldlore", "extract", "-t", "property-application", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as first:  # its pipe fills, so it cannot finish
        until(desk.services.ledger.revisions.counts)
        first.kill()
    assert 0 < sum(desk.services.ledger.revisions.counts().values()) < 40
    both = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [one.wait() for one in both] == [0, 0]
    assert [(record.revision, record.status) for record in desk.services.ledger.revisions.current()] == [
        (1, "validated")
    ] * 40


def test_a_falling_acceptance_rate_shows_as_drift(desk, fieldlore):
    desk.fields("total: {type: money, labels: [Total], required: true, widen: false}")
    for number in range(70):
        desk.extract(f"Total: {number}.50" if number % 10 else f"Nothing {number}")
    assert fieldlore("status").rows[0]["drift"] is False
    for number in range(35):
        desk.extract(f"Sum: {number}.50")
    status = fieldlore("status")
    assert (status.rows[0]["drift"], "Drift in 'test'" in status.err) == (True, True)


def test_a_database_password_is_in_no_error(fieldlore, monkeypatch):
    monkeypatch.setenv("FIELDLORE_DATABASE_URL", f"postgresql://kim:open%40sesame@127.0.0.1:{free_port()}/ledger")
    refused = fieldlore("status")
    assert (refused.status, "database failed" in refused.err, "sesame" in refused.err) == (1, True, False)


@pytest.fixture
def site():
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            name = self.path.rpartition("/")[2]
            redirect = {
                "inside": "/docs/a",
                "outside": "/private/a",
                "up": "/docs/../private/a",
                "loop": "/docs/loop",
            }.get(name)
            self.send_response(302 if redirect else {"gone": 404, "busy": 503}.get(name, 200))
            self.send_header("Location", redirect or "")
            self.end_headers()
            self.wfile.write(b"x" * 1_000_001 if name == "large" else b"text")

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_a_remote_reference_stays_under_its_root_whatever_its_redirects(site):
    address, asked = site
    roots, limits = [f"{address}/docs/"], Limits(megabytes=1)
    assert fetch(f"{address}/docs/inside", roots, limits) == b"text"
    for path in (
        "/docs/outside",
        "/docs/up",
        "/docs/loop",
        "/docs/gone",
        "/docs/../private/a",
        "/docs/%2e%2e/private/a",
        "/docs-2/a",
    ):
        with pytest.raises(BadReference):
            fetch(address + path, roots, limits)
    with pytest.raises(BadReference, match="References are off"):
        fetch(f"{address}/docs/a", [], limits)
    with pytest.raises(ReferenceDown):
        fetch(f"{address}/docs/busy", roots, limits)
    with pytest.raises(Unreadable, match="limit"):
        fetch(f"{address}/docs/large", roots, limits)
    assert all(path.startswith("/docs/") and ".." not in path for path in asked)


def test_a_qdrant_server_that_is_away_is_a_passing_fault(patterns):
    with pytest.raises(ConnectionError, match="Qdrant"):
        PatternStore(patterns.encoder, f"http://127.0.0.1:{free_port()}").nearest([["rent"]], ["rent"])


@pytest.mark.skipif(
    "TEST_QDRANT_URL" not in os.environ, reason="A QDRANT SERVER WAS NOT TESTED: set TEST_QDRANT_URL to one"
)
def test_a_qdrant_server_answers_as_the_local_index_does_also_after_losing_its_collections(patterns):
    served, query = (
        PatternStore(patterns.encoder, os.environ["TEST_QDRANT_URL"]),
        ([["monthly rent"], ["tenant"]], ["rent", "name"]),
    )
    assert served.nearest(*query) == patterns.nearest(*query)
    served.forget_stored()
    assert served.nearest(*query) == patterns.nearest(*query)
