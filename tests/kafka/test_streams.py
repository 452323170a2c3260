import asyncio
import json
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import jsonschema
import pytest

from fieldlore.wiring import SAMPLES
from infra.broker import java
from learning import versions
from pipeline.keeping import Keep
from pipeline.pruning import prune
from streams import client
from streams.handlers import STAGES
from streams.publisher import Publisher
from streams.topics import Broker
from tests.kafka.cluster import CLEAN, PATIENCE, fault, until
from tests.making import picture, saved

pytestmark = pytest.mark.xdist_group("kafka")  # one broker serves them all

SCHEMAS = Path(__file__).parents[2] / "docs" / "schemas"
APPLICATIONS, BROKER = (sorted((SAMPLES / folder).iterdir()) for folder in ("applications", "broker"))
AMOUNT = "loan.requested_amount"


def test_a_plain_producer_gets_the_same_records_as_the_embedded_run(cluster, new_desk):
    cluster.worker("--stages", "parse,ocr,retrieve")
    cluster.worker("--stages", "extract", "coalesce", "validate")
    documents = {path.name: path.read_bytes() for path in APPLICATIONS} | {
        "scan.png": saved(picture(*CLEAN.split("\n")), "PNG"),
        "empty": b"",
    }
    for name, data in documents.items():
        cluster.submit(name, data, name=name, metadata={"from": "crm"})
    streamed = cluster.wait_for(5) | cluster.wait_for(2, "records.review")
    embedded = new_desk("embedded")
    for name, data in documents.items():
        assert streamed[name] == embedded.extract(data, name, document_id=name, metadata={"from": "crm"}).model_dump(
            mode="json"
        )
    assert streamed["empty"]["error"]["code"] == "empty"
    assert [event["submission"]["name"] for event in cluster.events("documents.scans")] == ["scan.png"]
    jsonschema.validate(cluster.events("records.validated")[0], json.loads((SCHEMAS / "records.json").read_text()))


def test_submit_follow_references_cases_and_bad_events(cluster):
    worker = cluster.worker()
    (cluster.folder / "inbox").mkdir()
    (inside := cluster.folder / "inbox" / "a b.txt").write_text(CLEAN)
    (outside := cluster.folder / "elsewhere.txt").write_text(CLEAN)
    (link := cluster.folder / "inbox" / "link.txt").symlink_to(outside)
    bad = [b"\xff not json", {"format": 2, "content": ""}, {"content": "***"}, {"template": "bfr", "content": ""}]
    for event in [
        *bad,
        *({"uri": uri} for uri in (outside.as_uri(), link.as_uri(), f"{inside.parent}/../elsewhere.txt")),
    ]:
        cluster.send("documents.submitted", event)
    cluster.send(
        "documents.submitted",
        {"template": "property-application", "id": "by-reference", "uri": inside.as_uri(), "case": "7"},
    )
    with subprocess.Popen(
        [sys.executable, "-m", "fieldlore", "records", "--follow"], env=cluster.environment, stdout=subprocess.PIPE
    ) as follower:
        cluster.command("submit", "-t", "property-application", outside, "--id", "by-command", "--case", "7")
        cluster.wait_for(3)
        followed = set()
        while len(followed) < 3:
            followed.add(json.loads(follower.stdout.readline())["document"]["id"])
        follower.kill()
    assert followed == {"by-reference", "by-command", "7"}
    until(lambda: len(cluster.events("dead-letters")) == 7)
    assert sorted(letter["code"] for letter in cluster.command("dead-letters")) == ["bad_event"] * 3 + [
        "bad_reference"
    ] * 3 + ["unknown_template"]
    worker.terminate()
    assert worker.wait(60) == 0
    assert {row["lag"] for row in cluster.command("status") if "lag" in row} == {0}
    assert "Specimen" not in (cluster.folder / "worker-0.log").read_text()


def test_a_stage_that_raises_loses_no_document(cluster):
    (broken := cluster.folder / "home" / "broken").touch()
    cluster.worker(first=fault("extract", "assert not (home / 'broken').exists()"))
    for name in ("before", "bad", "after"):
        cluster.submit(name, CLEAN)
    assert cluster.wait_for(2).keys() == {"before", "after"}
    [letter] = until(lambda: cluster.command("dead-letters"))
    assert (letter["stage"], letter["code"], letter["key"]) == ("extract", "stage_raised", "property-application/bad")
    assert '"document_id":"bad"' in cluster.command("dead-letters", "--show", letter["id"])[0]["event"]
    broken.unlink()
    cluster.command("dead-letters", "--retry", letter["id"])
    assert cluster.wait_for(3)["bad"]["status"] == "validated"
    assert cluster.command("dead-letters") == []


def test_a_passing_fault_is_waited_out_and_a_worker_killed_meanwhile_has_committed_nothing(cluster):
    worker = cluster.worker(first=fault("validate", "raise OSError('the disk is full')"))
    cluster.submit("bad", CLEAN)
    until(lambda: (cluster.folder / "worker-0.log").read_text().count("waiting out a fault") >= 5)
    worker.kill()
    cluster.worker("--stages", "validate")
    assert cluster.wait_for(1).keys() == {"bad"}
    assert cluster.events("dead-letters") == []


def correct_the_first_summary(cluster):
    for path in BROKER:
        cluster.submit(path.name, path.read_bytes())
    cluster.submit("clean", CLEAN)
    cluster.wait_for(3, "records.review")
    said = {"template": "property-application", "document_id": BROKER[0].name, "revision": 1, "author": {"name": "kim"}}
    cluster.send("corrections", said | {"action": "replace", "field": AMOUNT, "value": "£150,000"})
    assert cluster.wait_for(2)[BROKER[0].name]["revision"] == 2


def assert_only_the_other_summaries_were_mended(cluster):
    amounts = {name: record["values"][AMOUNT] for name, record in cluster.wait_for(4).items()}
    assert amounts == {"summary-1.txt": "150000", "summary-2.txt": "205000", "summary-3.txt": "99500", "clean": "90000"}
    until(lambda: cluster.records("records.review") == {})
    assert {event["revision"] for event in cluster.events("records.validated") if event["key"].endswith("clean")} == {1}


def test_from_a_correction_event_through_adoption_and_replay_to_the_changed_records(cluster, desk):
    cluster.worker()
    correct_the_first_summary(cluster)
    desk.learn()
    [done] = cluster.command("replay", "-t", "property-application")
    assert (done["changed"], done["unchanged"]) == (2, 2)
    assert_only_the_other_summaries_were_mended(cluster)
    versions.roll_back(desk.services, "property-application")
    announced = until(lambda: len(events := cluster.events("templates")) == 4 and events)
    assert [(event["event"], event["version"]) for event in announced] == [
        ("adopted", 1),
        ("proposed", 2),
        ("adopted", 2),
        ("rolled-back", 1),
    ]


def test_an_operator_replays_by_resetting_offsets_with_kafkas_own_tool(cluster, desk):
    cluster.worker("--stages", "parse,extract,coalesce,validate,correct")
    retriever = cluster.worker("--stages", "retrieve")
    correct_the_first_summary(cluster)
    desk.learn()
    retriever.terminate()
    retriever.wait(60)
    reset = [
        "--group",
        f"{cluster.prefix}fieldlore.retrieve",
        "--topic",
        f"{cluster.prefix}documents.parsed",
        "--reset-offsets",
        "--to-earliest",
        "--execute",
    ]
    subprocess.run(
        java(
            "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand", "--bootstrap-server", cluster.servers, *reset
        ),
        check=True,
    )
    cluster.worker("--stages", "retrieve")
    assert_only_the_other_summaries_were_mended(cluster)


def test_a_slow_model_holds_up_no_other_document(cluster, server):
    released = threading.Event()
    server.say(lambda _: released.wait(PATIENCE) and {AMOUNT: "£150,000"})
    cluster.environment |= {
        "FIELDLORE_MODEL": "small",
        "FIELDLORE_MODEL_TRUSTED": "true",
        "OPENAI_BASE_URL": server.url,
    }
    cluster.worker()
    cluster.submit("unsure", BROKER[0].read_bytes())
    until(lambda: server.requests)
    for name in ("a", "b", "c"):
        cluster.submit(name, CLEAN)
    assert cluster.wait_for(3).keys() == {"a", "b", "c"}
    released.set()
    record = cluster.wait_for(4)["unsure"]
    assert (record["values"][AMOUNT], record["model"]["calls"]) == ("150000", len(server.requests))


def test_new_workers_take_up_the_ledger_and_the_events_that_the_first_release_left(cluster, desk):
    released, home = Path(__file__).parents[1] / "released" / "ac19151", cluster.folder / "released"
    with tarfile.open(released / "home.tar.gz") as archive:
        archive.extractall(home)
    (home / "cache").symlink_to((cluster.folder / "home" / "cache").resolve())
    cluster.environment["FIELDLORE_HOME"] = str(home)
    cluster.worker()
    for sent in map(json.loads, (released / "events.jsonl").read_text("utf-8").splitlines()):
        if sent["topic"] in STAGES.values():
            cluster.send(sent["topic"], sent["event"], sent["key"])
    cluster.submit("third", (released / "documents" / "untaught-52.pdf").read_bytes(), "dispatch", case="shipment")

    def current():
        return cluster.records("records.review") | cluster.records()

    until(lambda: {"in-flight", "scan", "unsure", "dispatch#shipment"} <= current().keys())
    until(lambda: {row["lag"] for row in cluster.command("status") if "lag" in row} == {0})
    records, right = current(), json.loads((released / "untaught.jsonl").read_text("utf-8").splitlines()[-1])
    assert records["in-flight"]["values"] == right["fields"]
    case = records["dispatch#shipment"]
    assert case["document"]["documents"] == ["copy", "original", "third"]
    assert case["fields"]["reference"]["alternatives"][0]["value"] == "DN-70001"  # a reviewer's, from before the third
    assert [letter["key"] for letter in cluster.events("dead-letters")] == ["lost"]  # its template never existed


def test_a_record_leaves_its_topic_although_the_revision_that_was_there_has_been_pruned(cluster, desk):
    def publish():
        async def drain():
            async with client.sender(Broker(cluster.servers, cluster.prefix, cluster.partitions)) as sender:
                await Publisher(desk.services, sender).drain()

        asyncio.run(drain())

    desk.extract("Applicant: Jo Specimen", document_id="a")
    publish()
    assert cluster.records("records.review").keys() == {"a"}
    desk.extract(CLEAN, document_id="a")
    assert prune(desk.services, Keep(revisions_days=0)).revisions == 1
    publish()
    assert (cluster.records("records.review"), cluster.records().keys()) == ({}, {"a"})


def test_a_worker_learns_from_a_review_and_replays_the_lookalikes_that_wait(cluster, seasoned):
    seasoned.arrive(mesa=4)
    seasoned.review("mesa-01", "mesa-02")
    cluster.worker()
    until(lambda: {"mesa-03", "mesa-04"} <= cluster.records().keys())
    assert [cluster.records()[name]["values"] for name in ("mesa-03", "mesa-04")] == [
        seasoned.invoices[name][1] for name in ("mesa-03", "mesa-04")
    ]
    assert {event["key"] for event in cluster.events("documents.replayed")} == {"bills/mesa-03", "bills/mesa-04"}
