import json
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import httpx
import pytest

from bench.browsing import serving
from bench.chaos.__main__ import run as chaos
from fieldlore.settings import Settings
from infra import broker
from infra import servers as infra_servers
from learning.health import health
from learning.policy import follow_policy
from ledger.queue import Filter
from streams.worker import GRACE_SECONDS
from tests.kafka.cluster import CLEAN, PATIENCE, fault, until
from tests.making import picture, saved
from tests.needs import real

pytestmark = pytest.mark.xdist_group("kafka")  # one broker serves them all

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_short_chaos_run_breaches_nothing(servers, postgres, desk, tmp_path):
    assert chaos(seed=7, documents=160, kills=1, commit_too_early=False, folder=tmp_path / "chaos") == []


def test_lookalikes_are_grouped_and_cleared_on_postgresql(postgres, post, monkeypatch, new_desk):
    monkeypatch.setenv("FIELDLORE_DATABASE_URL", postgres.new_database("lookalikes"))
    post.desk = new_desk("on-postgresql")
    post.use()
    post.arrive(linde=1, harbour=3)
    services = post.desk.services
    assert [one.leads for one in services.ledger.queue.page(Filter(status="open"), "worth", 0, 3).items] == [3, 1, 0]
    post.review("harbour-01", "harbour-02")
    follow_policy(services, "bills")
    [found] = health(services)
    assert (services.ledger.engine.name, found.touchless, found.new_layout) == ("postgresql", 0.25, 1)


def test_workers_on_two_machines_share_postgresql_and_s3_and_outlast_both(cluster, postgres, tmp_path, cache):
    (tmp_path / "s3").mkdir()
    with real("S3", infra_servers.s3(tmp_path / "s3")) as s3:
        shared = {
            "FIELDLORE_DATABASE_URL": postgres.new_database("shared"),
            "FIELDLORE_BLOBS": "s3://documents/fieldlore",
        }
        cluster.environment |= s3.environment | shared

        def on_s3(code):
            command = [sys.executable, "-c", f"import s3fs; files = s3fs.S3FileSystem(); {code}"]
            return subprocess.run(command, env=cluster.environment, capture_output=True, text=True)

        until(lambda: on_s3("files.mkdir('documents')").returncode == 0)
        cluster.worker("--stages", "parse,extract,validate")
        cluster.environment["FIELDLORE_HOME"] = str(tmp_path / "elsewhere")
        shutil.copytree(cache, tmp_path / "elsewhere" / "cache")
        cluster.worker("--stages", "retrieve,coalesce")
        cluster.submit("first", CLEAN, name="a\0b", metadata={"note": "\0"})
        cluster.wait_for(1)
        for count, server in enumerate((postgres, s3), 2):
            server.crash()
            waits = cluster.logged().count("waiting out a fault")
            cluster.submit(f"during-{count}", CLEAN + " " * count)
            until(lambda: cluster.logged().count("waiting out a fault") > waits)  # noqa: B023
            server.start()
            cluster.wait_for(count)
        assert cluster.events("dead-letters") == []
        digest = cluster.records()["first"]["document"]["sha256"]
        assert digest in on_s3("print(files.find('documents'))").stdout
        cluster.command("forget", "first")
        assert digest not in on_s3("print(files.find('documents'))").stdout


def test_a_document_that_kills_its_worker_becomes_a_dead_letter_and_the_others_go_on(cluster):
    deadly = fault("extract", "os._exit(9)")
    cluster.worker("--stages", "parse,retrieve,coalesce,validate")
    cluster.submit("good", CLEAN)
    cluster.submit("bad", CLEAN)
    quick = "import streams.worker\nstreams.worker.SESSION_SECONDS = 6"
    while not cluster.events("dead-letters"):
        assert len(cluster.workers) <= 5
        worker = cluster.worker("--stages", "extract", first=deadly + quick, may_die=True)
        until(lambda: worker.poll() is not None or cluster.events("dead-letters"))  # noqa: B023
    assert [(letter["code"], letter["key"]) for letter in cluster.events("dead-letters")] == [
        ("kills_worker", "property-application/bad")
    ]
    assert cluster.wait_for(1).keys() == {"good"}


def test_a_slow_scan_holds_up_no_text_and_sigterm_loses_nothing(cluster):
    impatient = "import streams.worker\nstreams.worker.GRACE_SECONDS = 2"
    worker = cluster.worker(first=fault("parse", "named.get('allow_ocr') is False or time.sleep(600)") + impatient)
    cluster.submit("bad", saved(picture(*CLEAN.split("\n"), "A slow scan"), "PNG"))
    until(lambda: cluster.events("documents.scans"))
    for name in "abcd":
        cluster.submit(name, CLEAN)
    assert cluster.wait_for(4).keys() == set("abcd")
    worker.terminate()
    assert worker.wait(GRACE_SECONDS) == 0
    cluster.worker()
    assert cluster.wait_for(5)["bad"]["status"] == "validated"


def test_events_in_flight_do_not_bring_an_erased_document_back(cluster, desk):
    home = cluster.folder / "home"
    (home / "hold").touch()
    cluster.worker(
        first=fault("validate", "while job.submission.metadata and (home / 'hold').exists(): time.sleep(0.1)")
    )
    secret = CLEAN.replace("Jo Specimen", "Quillon Vex")
    cluster.submit("bad", secret)
    cluster.wait_for(1)
    cluster.submit("bad", secret, metadata={"second": True})
    until(lambda: len(cluster.events("fields.coalesced")) == 2)
    cluster.command("forget", "-t", "property-application", "bad")
    (home / "hold").unlink()
    until(lambda: '"erased"' in cluster.logged() and cluster.records() == {})
    until(lambda: cluster.events("documents.parsed")[-1].get("state") == "erased")
    assert (desk.head("property-application/bad"), cluster.events("dead-letters"), desk.holders_of("Quillon")) == (
        None,
        [],
        [],
    )
    cluster.submit("bad", secret)  # sent again on purpose, afterwards
    assert cluster.wait_for(1)["bad"]["revision"] == 2


def test_metrics_probes_logs_a_large_record_and_the_examples(cluster, desk):
    port = broker.free_port()
    cluster.environment |= {
        "FIELDLORE_METRICS_PORT": str(port),
        "TOPIC_PREFIX": cluster.prefix,
        "BROKER": cluster.servers,
    }

    def page(path):
        try:
            return urllib.request.urlopen(f"http://127.0.0.1:{port}{path}").read().decode()
        except urllib.error.HTTPError as error:
            return error.code

    def example(*command):
        done = subprocess.run(
            command, env=cluster.environment, capture_output=True, text=True, timeout=PATIENCE, cwd=EXAMPLES
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    (full := cluster.folder / "home" / "full").touch()
    cluster.worker(first=fault("validate", "if (home / 'full').exists(): raise OSError(28, 'No space left on device')"))
    assert (page("/healthz"), page("/readyz")) == ("ok\n", "ok\n")
    cluster.submit("bad", CLEAN)
    until(lambda: page("/readyz") == 503)
    full.unlink()
    example(sys.executable, "publish.py", "property-application", "by-python", desk.write("a.txt", CLEAN))
    cluster.send("documents.submitted", b"garbage")
    cluster.wait_for(2)
    desk.fields("part: {type: identifier, cardinality: many, any_value: true}")
    cluster.submit("large", "\n".join(f"Part P-{number} is fictitious" for number in range(6_000)), "test")
    until(lambda: len(cluster.events("records.validated")) == 3)
    [large] = [event for event in cluster.events("records.validated") if event["key"] == "test/large"]
    assert (large["record"], len(json.loads(desk.services.blobs.get(large["record_ref"]))["values"]["part"])) == (
        None,
        6_000,
    )
    cluster.environment["BLOBS"] = str(cluster.folder / "home" / "blobs")
    assert {"property-application/by-python", "test/large"} <= json.loads(example(sys.executable, "consume.py")).keys()
    metrics = until(lambda: 'fieldlore_lag{stage="parse"} 0.0' in (text := page("/metrics")) and text)
    assert 'fieldlore_acceptance_rate{template="property-application"} 1.0' in metrics
    assert 'fieldlore_dead_letters_total{code="bad_event",stage="parse"} 1.0' in metrics
    assert 'fieldlore_stage_seconds_count{stage="validate"} 3.0' in metrics
    lines = [json.loads(line) for line in cluster.logged().splitlines()]
    assert all({"document", "stage", "version"} <= line.keys() for line in lines)
    assert ("property-application/bad", "validate", 1) in {
        (line["document"], line["stage"], line["version"]) for line in lines
    }
    if not shutil.which("kcat") and not cluster.environment.get("CI"):
        pytest.skip("THE KCAT EXAMPLE WAS NOT TESTED, because kcat is not installed")
    assert '"90000"' in example("bash", "kcat.sh", "property-application", "by-kcat", cluster.folder / "a.txt")


def test_in_front_of_kafka_the_workbench_sends_the_same_events_as_anyone(cluster, desk):
    cluster.worker()
    with serving(desk.services, Settings(kafka=cluster.servers, topic_prefix=cluster.prefix)) as address:
        api = httpx.Client(base_url=f"{address}/api", timeout=PATIENCE)
        api.post(
            "/documents?name=a.txt&id=a&template=property-application", content=b"Applicant: Jo Specimen"
        ).raise_for_status()
        cluster.wait_for(1, "records.review")
        said = {"key": "property-application/a", "revision": 1, "action": "absent", "field": "applicant.name"}
        assert api.post("/corrections", json=said).json()["opened"]["record"]["revision"] == 2
        assert [(event["action"], event["author"]["name"]) for event in cluster.events("corrections")] == [
            ("absent", "kim")
        ]
        cluster.submit("early", CLEAN, template="test")
        [letter] = until(lambda: api.get("/operations").json()["dead_letters"])
        desk.fields("applicant: {type: person-name}")
        api.post(f"/dead-letters/{letter}/retry").raise_for_status()
        assert cluster.wait_for(1).keys() == {"early"}
        assert "validate" in api.get("/operations/lag").json()


DROPPING = """
from streams.offsets import Offsets
receive = Offsets.receive
async def dropping(self, message):
    if not message.key.endswith(b"-dropped"):
        await receive(self, message)
Offsets.receive = dropping
"""


def test_messages_that_faust_drops_are_still_handled_at_the_start_the_middle_and_the_end(cluster):
    cluster.environment["FIELDLORE_PARTITIONS"], cluster.partitions = "1", 1
    cluster.worker("--stages", "parse,retrieve,extract,coalesce,validate", first=DROPPING)
    names = ["a-dropped", "b", "c-dropped", "d", "e-dropped"]
    for name in names:
        cluster.submit(name, CLEAN)
    assert sorted(cluster.wait_for(5)) == names
    assert len(cluster.events("fields.coalesced")) == 5


IN_PAIRS = """
import threading
from streams.handlers import Handlers
parse, both = Handlers.parse, threading.Barrier(2)
def in_pairs(self, message):
    if message.offset == 0:
        both.wait()
    return parse(self, message)
Handlers.parse = in_pairs
"""


def test_a_worker_parses_several_partitions_at_once_and_each_in_order(cluster):
    cluster.worker("--stages", "parse", "--jobs", "2", first=IN_PAIRS)
    names = [f"order-{number}" for number in range(8)]
    for name in names:
        cluster.submit(name, CLEAN)
    until(lambda: cluster.logged().count('"done"') == len(names))
    lines = [json.loads(line) for line in cluster.logged().splitlines() if '"done"' in line]
    assert len(cluster.events("documents.parsed")) == len(names)
    for partition in (0, 1):
        offsets = [line["offset"] for line in lines if line["partition"] == partition]
        assert offsets and offsets == list(range(len(offsets)))
