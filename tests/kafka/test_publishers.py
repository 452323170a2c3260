"""What ordinary publishers and operators do, with confluent-kafka. One worker serves all these tests."""

import base64
import hashlib
import json
import urllib.request
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fieldlore.settings import Settings
from fieldlore.wiring import open_services
from infra.broker import free_port
from learning.forgetting import forget
from streams.handlers import STAGES
from tests.desk import Desk
from tests.kafka.cluster import Cluster, until

pytestmark = pytest.mark.xdist_group("kafka")  # one broker serves them all

SUBMITTED, RENT = "documents.submitted", "rent: {type: money, labels: [Rent], required: true, widen: false}"
# A stage of the document "endless" never ends, and the correction for "never" waits only a moment.
PLANTED = """
import datetime
from ledger.early import EarlyCorrections
from pipeline import deadline, stages
def endless(services, job, *more):
    while job.submission.document_id == "endless":
        pass
    return real(services, job, *more)
real, endless.__name__ = stages.extract, "extract"
stages.extract = lambda services, job, *more: deadline.within_limit(endless)(limited(services, job), job, *more)
def limited(services, job):
    import dataclasses
    limits = services.reading.limits.model_copy(update={"stage_seconds": 1})
    hasty = dataclasses.replace(services, reading=services.reading.model_copy(update={"limits": limits}))
    return hasty if job.submission.document_id == "endless" else services
import streams.delivery
streams.delivery.PAUSES = (0, 0)
hold = EarlyCorrections.hold
EarlyCorrections.hold = lambda self, place, said, message, until: hold(
    self, place, said, message, until - datetime.timedelta(seconds=599 if said.document_id == "never" else 0)
)
"""


class Shared(Cluster):
    def record(self, name, rent=None):
        """Waits for the record, and for this value if one is given."""

        def arrived():
            found = self.records().get(name)
            return found if found and rent in (None, found["values"]["rent"]) else None

        return until(arrived)

    def letter(self, key):
        return until(lambda: next((one for one in self.events("dead-letters") if one["key"] == key), None))


@pytest.fixture(scope="module")
def shared(servers, tmp_path_factory, cache):
    folder = tmp_path_factory.mktemp("publishers")
    (folder / "home").mkdir()
    (folder / "home" / "cache").symlink_to(cache)
    made = Shared(servers, f"{fresh()}.", folder)
    made.desk, made.port = Desk(open_services(Settings(home=folder / "home")), folder), free_port()
    made.desk.fields(RENT)
    made.environment["FIELDLORE_METRICS_PORT"] = str(made.port)
    made.worker(first=PLANTED)
    yield made
    made.kill_workers()
    made.desk.services.close()


def fresh():
    return uuid.uuid4().hex[:8]


def text(name, rent):
    return f"Rent: {rent}\nFictitious ???>>>~~~ {name}".encode()  # its base64 differs in the two alphabets


def event(name, rent=950, **more):
    return {"template": "test", "id": name, "content": base64.b64encode(text(name, rent)).decode(), **more}


def correction(name, rent, **more):
    said = {"action": "replace", "field": "rent", "value": str(rent), "author": {"name": "kim"}}
    return {"template": "test", "document_id": name, **said, **more}


def cloud_event(**more):
    return {"specversion": "1.0", "type": "document.submitted", "source": "/crm", "id": fresh(), **more}


def dumped(content):
    return json.dumps(content).encode()


@pytest.mark.parametrize("codec", ["gzip", "snappy", "lz4", "zstd"])
def test_a_compressed_batch(shared, codec):
    producer = shared.new_producer(compression_type=codec)
    shared.send(SUBMITTED, event(codec, metadata={"so that it is worth compressing": "x" * 5_000}), codec, producer)
    assert shared.record(codec)["values"] == {"rent": "950"}


def test_an_aborted_transaction_leaves_no_document_and_no_correction(shared):
    shared.send(SUBMITTED, event("standing"), "standing")
    shared.record("standing")
    producer = shared.new_producer(transactional_id=fresh())
    producer.init_transactions()
    for name, rent, end in (("aborted", 1, producer.abort_transaction), ("committed", 2, producer.commit_transaction)):
        producer.begin_transaction()
        shared.send(SUBMITTED, event(name), "one-partition", producer)
        shared.send("corrections", correction("standing", rent), "test/standing", producer)
        end()
    shared.record("committed")
    assert shared.record("standing", "2")["revision"] == 2
    assert shared.desk.services.ledger.intake.under("test/aborted") == []


SHAPES = {
    "metadata is null": lambda e: e | {"metadata": None},
    "hints are null": lambda e: e | {"hints": None},
    "a hint is null": lambda e: e | {"hints": {"rent": None}},
    "unset keys are empty": lambda e: e | dict.fromkeys(("case", "event_id", "submitted_at", "uri", "blob"), ""),
    "the year 1": lambda e: e | {"submitted_at": "0001-01-01T00:00:00+01:00"},
    "the year 9999": lambda e: e | {"submitted_at": "9999-12-31T23:59:59-01:00"},
    "a byte order mark": lambda e: b"\xef\xbb\xbf" + dumped(e),
    "UTF-16": lambda e: json.dumps(e).encode("utf-16"),
    "URL-safe base64": lambda e: e | {"content": base64.urlsafe_b64encode(text(e["id"], 950)).decode().rstrip("=")},
    "a CloudEvent": lambda e: cloud_event(data=e, datacontenttype="application/json", time="2021-01-01T00:00:00Z"),
    "a CloudEvent in base64": lambda e: cloud_event(data_base64=base64.b64encode(dumped(e)).decode()),
    "Confluent's framing": lambda e: b"\0\0\0\0\x7b" + dumped(e),
    "Apicurio's framing": lambda e: b"\0" + (7).to_bytes(8) + dumped(e),
    "Glue's framing": lambda e: b"\x03\0" + uuid.uuid4().bytes + dumped(e),
    "Kafka Connect's envelope": lambda e: {"schema": None, "payload": e},
}


@pytest.fixture(scope="module")
def shapes(shared):
    for name, shape in SHAPES.items():
        shared.send(SUBMITTED, shape(event(name)), name)


@pytest.mark.parametrize("name", SHAPES)
def test_an_event_as_it_is_really_written(shared, shapes, name):
    record = shared.record(name)
    assert (record["values"], record["document"]) == (
        {"rent": "950"},
        {"id": name, "name": name, "sha256": hashlib.sha256(text(name, 950)).hexdigest(), "metadata": {}},
    )


def test_a_binary_cloud_event_has_its_id_and_time_in_headers(shared):
    for rent, year in ((975, 2022), (950, 2021)):
        headers = {"ce_specversion": "1.0", "ce_id": f"e{year}", "ce_time": f"{year}-01-01T00:00:00Z", "trace": None}
        shared.send(SUBMITTED, event("binary", rent), "binary", headers=headers)
    intake = shared.desk.services.ledger.intake
    until(lambda: len(intake.under("test/binary")) == 2)
    assert [one.event_id for one in intake.under("test/binary")] == ["e2021", "e2022"]
    shared.record("binary", "975")


@pytest.mark.parametrize(
    "value",
    [b"\0\0\0\0\x07\x08test\x02a", b"\0\0\0\0\x07\0\n\x04test", b"\n\x04test"],
    ids=["Avro", "Protobuf", "bare"],
)
def test_avro_and_protobuf_are_named_as_the_cause(shared, value):
    shared.send(SUBMITTED, value, key := fresh())
    letter = shared.letter(key)
    assert (letter["code"], "Avro and Protobuf" in letter["cause"]) == ("bad_event", True)


@pytest.mark.parametrize("wrong", ["far in the future", "a local time east of UTC"])
def test_a_wrong_clock_does_not_outrank_later_submissions_even_after_forget(shared, wrong):
    name, east = fresh(), (datetime.now(UTC) + timedelta(hours=9)).replace(tzinfo=None)
    at = "2999-01-01T00:00:00Z" if "future" in wrong else east.isoformat()
    shared.send(SUBMITTED, event(name, 1, submitted_at=at, event_id="z"), name)
    shared.send(SUBMITTED, event(name, 2, event_id="a"), name)
    shared.record(name, "2")
    forget(shared.desk.services, [f"test/{name}"])
    shared.send(SUBMITTED, event(name, 3), name)
    shared.record(name, "3")


def test_a_local_time_west_of_utc_does_not_lose_to_an_earlier_submission(shared):
    west = (datetime.now(UTC) - timedelta(hours=8)).replace(tzinfo=None)
    shared.send(SUBMITTED, event("west", 1), "west")
    shared.send(SUBMITTED, event("west", 2, submitted_at=west.isoformat()), "west")
    shared.record("west", "2")


def test_corrections_that_come_before_their_document_wait_for_it_in_order(shared):
    early = shared.desk.services.ledger.early_corrections
    withdrawal = correction("late", 0, action="withdraw", withdraws="slip")
    for said in (correction("late", 975), correction("late", 1, event_id="slip"), withdrawal):
        shared.send("corrections", said, "test/late")
    until(lambda: early.count() == 3)
    shared.send(SUBMITTED, event("late"), "late")
    until(lambda: early.count() == 0)
    assert shared.record("late", "975")["fields"]["rent"]["reviewer"] == "kim"
    assert len(shared.desk.services.ledger.reviews.on_record("test/late")) == 3


def test_a_correction_whose_document_never_comes_is_a_dead_letter(shared):
    shared.send("corrections", correction("never", 975), "test/never")
    letter = shared.letter("test/never")
    assert (letter["code"], "no record 'test/never'" in letter["cause"]) == ("bad_correction", True)


def test_an_event_id_is_a_repeat_only_with_equal_content_and_erasure_misses_nothing(shared):
    ledger = shared.desk.services.ledger
    for name, rent in (("Quillon", 1), ("Quillon", 2), ("Quillon", 1), ("namesake", 3)):
        shared.send(SUBMITTED, event(name, rent, event_id="same", submitted_at="2021-01-01T00:00:00Z"), "one-partition")
    shared.record("namesake", "3")
    assert shared.record("Quillon", "2")["document"]["sha256"] == hashlib.sha256(text("Quillon", 2)).hexdigest()
    assert len(ledger.intake.under("test/Quillon")) == 2
    for name, rent in (("Quillon", 4), ("Quillon", 5), ("Quillon", 4), ("namesake", 6)):
        shared.send("corrections", correction(name, rent, event_id="same"), "one-partition")
    shared.record("namesake", "6")
    shared.record("Quillon", "5")
    assert len(ledger.reviews.on_record("test/Quillon")) == 2
    shared.send("corrections", correction("namesake", 0, action="withdraw", withdraws="same"), "one-partition")
    shared.record("namesake", "3")
    forget(shared.desk.services, ["test/Quillon"])
    assert shared.desk.holders_of("~~~ Quillon") == []


def test_a_misspelt_key_is_logged_by_name_and_counted(shared):
    misspelt = event("its-hash") | {"id": None, "documentId": "Vex-7"}
    shared.send(SUBMITTED, misspelt)
    shared.record(hashlib.sha256(text("its-hash", 950)).hexdigest())
    lines = [json.loads(line) for line in shared.logged().splitlines()]
    assert [line["keys"] for line in lines if line["event"] == "unknown keys"] == ["documentId"]
    assert "Vex-7" not in shared.logged()
    metrics = urllib.request.urlopen(f"http://127.0.0.1:{shared.port}/metrics").read().decode()
    assert 'fieldlore_unknown_keys_total{topic="documents.submitted"} 1.0' in metrics


def test_a_document_that_is_sent_again_under_another_case_moves(shared):
    def members():
        return {key: record["document"].get("documents") for key, record in shared.records().items() if "#" in key}

    for name, case in (("stays", "7"), ("moves", "7")):
        shared.send(SUBMITTED, event(name, case=case), name)
    until(lambda: members() == {"test#7": ["moves", "stays"]})
    shared.send(SUBMITTED, event("moves", case="8"), "moves")
    until(lambda: members() == {"test#7": ["stays"], "test#8": ["moves"]})
    moved = shared.record("moves")
    assert (moved["document"]["case"], moved["revision"]) == ("8", 2)


def test_records_honours_a_tombstone_also_before_it_is_sent(shared, fieldlore, monkeypatch):
    for name in ("erased", "comes-back", "just-erased"):
        shared.send(SUBMITTED, event(name), name)
        shared.record(name)
    ledger = shared.desk.services.ledger
    forget(shared.desk.services, ["test/erased", "test/comes-back"])
    shared.send(SUBMITTED, event("comes-back", 975), "comes-back")
    shared.record("comes-back", "975")
    until(lambda: not ledger.outbox.size())
    for name in ("KAFKA", "TOPIC_PREFIX", "HOME"):
        monkeypatch.setenv(f"FIELDLORE_{name}", shared.environment[f"FIELDLORE_{name}"])
    forget(shared.desk.services, ["test/just-erased"])
    printed = {row["document"]["id"]: row["values"]["rent"] for row in fieldlore("records").rows}
    assert (printed.get("erased"), printed.get("just-erased"), printed["comes-back"]) == (None, None, "975")


def test_a_stage_that_never_ends_gives_a_failed_record_that_names_the_limit(shared):
    shared.send(SUBMITTED, event("endless"), "endless")
    error = until(lambda: shared.records("records.review").get("endless"))["error"]
    assert (error["code"], "'extract'" in error["message"], "1 s" in error["message"]) == ("timeout", True, True)


AWKWARD = st.sampled_from(
    [
        *(None, "", "\0", "\ud800", "x" * 5_000, "../../x", "0" * 64, "test", -1, 2**70, 1e400, True, [], {}),
        *("0001-01-01T00:00:00+01:00", "9999-12-31T23:59:59-01:00", "/" + "x" * 5_000, "http://[", "file://%00"),
        json.loads('{"a":' * 195 + "1" + "}" * 195),
    ]
) | st.text(max_size=8)


def paths_in(content, path=()):
    for key, value in content.items():
        yield (*path, key)
        yield from paths_in(value, (*path, key)) if isinstance(value, dict) else ()


def spoilt(content, path, value):
    return content | {path[0]: spoilt(content[path[0]], path[1:], value) if path[1:] else value}


def test_no_message_on_any_topic_stops_the_worker(shared):
    shared.send(SUBMITTED, event("sound", watched=True), "sound")
    sha256 = shared.record("sound")["document"]["sha256"]
    [staged] = [one for one in shared.events("fields.coalesced") if one["submission"]["document_id"] == "sound"]
    sound = dict.fromkeys(STAGES.values(), staged) | {
        SUBMITTED: event("spoilt", watched=True, case="c", event_id="e", submitted_at=None, metadata={})
        | {"name": "a"},
        "corrections": correction("sound", 1, at=None, event_id=None, revision=1),
        "documents.replayed": {"replay": "none", "key": "test/sound"},
    }
    for topic, content in (
        (SUBMITTED, {"uri": "/" + "x" * 5_000}),
        ("documents.parsed", staged | {"parsed": sha256}),
        ("fields.coalesced", spoilt(staged, ("submission", "submitted_at"), "0001-01-01T00:00:00+01:00")),
    ):
        shared.send(topic, content, "known")

    @settings(max_examples=120, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(list(sound)), st.data(), st.none() | st.binary(max_size=8))
    def send(topic, data, key):
        changed = st.builds(spoilt, st.just(sound[topic]), st.sampled_from(list(paths_in(sound[topic]))), AWKWARD)
        key = key or ("compacted topics need one" if topic == "documents.parsed" else None)
        shared.send(topic, data.draw(changed | changed.map(lambda one: cloud_event(data=one)) | st.binary()), key)

    send()
    until(lambda: {row["lag"] for row in shared.command("status") if "lag" in row} == {0})
    shared.send(SUBMITTED, event("the-next"), "the-next")
    shared.record("the-next")
    assert (shared.workers[0].poll(), "waiting out a fault" in shared.logged()) == (None, False)
