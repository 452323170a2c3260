"""The workbench in front of the real broker, PostgreSQL and S3."""

import subprocess
import sys

import httpx
import pytest

from fieldlore.wiring import SAMPLES
from infra import servers as infra_servers
from infra.broker import free_port, is_listening
from tests.kafka.cluster import PATIENCE, until
from tests.needs import real

pytestmark = pytest.mark.xdist_group("kafka")  # one broker serves them all
NAME, AMOUNT = "property-application", "loan.requested_amount"


@pytest.fixture
def api(cluster, postgres, tmp_path):
    (tmp_path / "s3").mkdir()
    with real("S3", infra_servers.s3(tmp_path / "s3")) as s3:
        stores = {"FIELDLORE_DATABASE_URL": postgres.new_database("workbench"), "FIELDLORE_BLOBS": "s3://documents/a"}
        environment = cluster.environment = cluster.environment | s3.environment | stores
        make_bucket = [sys.executable, "-c", "import s3fs; s3fs.S3FileSystem().mkdir('documents')"]
        until(lambda: subprocess.run(make_bucket, env=environment, capture_output=True).returncode == 0)
        cluster.worker()
        port = free_port()
        cluster.workers.append(
            subprocess.Popen([sys.executable, "-m", "fieldlore", "serve", "--port", str(port)], env=environment)
        )
        until(lambda: is_listening(port))
        hooks = {"response": [lambda response: response.is_success or pytest.fail(response.read().decode())]}
        yield httpx.Client(base_url=f"http://127.0.0.1:{port}/api", timeout=PATIENCE, event_hooks=hooks)


def test_upload_review_learning_and_replay_mend_a_document_that_nobody_opened(cluster, api):
    for name in ("summary-1", "summary-3"):
        content = (SAMPLES / "broker" / f"{name}.txt").read_bytes()
        api.post("/documents", params={"name": f"{name}.txt", "id": name, "template": NAME}, content=content)
    until(lambda: api.get("/records?status=open").json()["total"] == 2)
    key = api.post("/records/next", json={"skip": {f"{NAME}/summary-3": 1}}).json()["key"]
    said = {"key": key, "revision": 1, "action": "replace", "field": AMOUNT, "value": "£150,000"}
    assert api.post("/corrections", json=said).json()["opened"]["record"]["status"] == "validated"
    task = api.post(f"/templates/{NAME}/proposals").json()["id"]
    report = until(lambda: api.get(f"/tasks/{task}").json()["result"])
    api.post(f"/templates/{NAME}/adoption", json={"version": report["version"]})
    replay = api.post(f"/templates/{NAME}/replays").json()["id"]
    until(lambda: not api.get(f"/replays/{replay}").json()["pending"])
    assert api.get("/record", params={"key": f"{NAME}/summary-3"}).json()["record"]["values"][AMOUNT] == "99500"
    assert cluster.wait_for(1)["summary-1"]["values"][AMOUNT] == "150000"
