"""What release ac19151 stored keeps working. Never remake the fixture to pass these: users cannot remake theirs."""

import json
import tarfile
from pathlib import Path

import pytest

from fieldlore import Fieldlore, Settings
from fieldlore.wiring import open_services
from streams import events, topics
from streams.envelopes import Incoming
from streams.handlers import STAGES, Handlers

FIXTURE = Path(__file__).with_name("ac19151")
SAID = json.loads((FIXTURE / "said.json").read_text("utf-8"))


def lines_of(name):
    return [json.loads(line) for line in (FIXTURE / name).read_text("utf-8").splitlines()]


RIGHT = {Path(row["file"]).name: row["fields"] for row in lines_of("taught.jsonl") + lines_of("untaught.jsonl")}
EVENTS = lines_of("events.jsonl")
MODELS = events.PUBLIC | dict.fromkeys((topics.VALIDATED, topics.REVIEW), events.RecordEvent)
MODELS[topics.REPLAYED] = events.Replayed


@pytest.fixture
def home(tmp_path, cache, monkeypatch):
    """A copy of the released home, which the command and the Python API then use."""
    with tarfile.open(FIXTURE / "home.tar.gz") as archive:
        archive.extractall(tmp_path / "released")
    (tmp_path / "released" / "cache").symlink_to(cache)
    monkeypatch.setenv("FIELDLORE_HOME", str(tmp_path / "released"))
    return tmp_path / "released"


def narrowed(now, then):
    """Returns today's output without the keys that were added since the release."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def read_afresh():
    """Returns each document's values under a new id, which no stored correction applies to."""
    with Fieldlore() as lore:
        documents = {name: (FIXTURE / "documents" / name).read_bytes() for name in RIGHT}
        records = {
            name: lore.extract_bytes("dispatch", data, name, id=f"new-{name}") for name, data in documents.items()
        }
    assert not any(result.reviewer for record in records.values() for result in record.fields.values())
    return {name: record.values for name, record in records.items()}


def test_the_version_learned_a_model_for_every_field_and_column():
    learned = json.loads((FIXTURE / "export.json").read_text("utf-8"))["learned"]["fields"]
    slots = {
        name: [column for column, slot in one["slots"].items() if slot["weights"]] for name, one in learned.items()
    }
    assert slots == {name: [""] for name in RIGHT["taught-0.pdf"]} | {"lines": ["what", "count", "cost"]}


@pytest.mark.parametrize("command", SAID)
def test_a_command_says_of_the_home_all_that_it_said_then(command, home, fieldlore):
    run = fieldlore(*command.split())
    assert run.status == 0
    assert narrowed(run.rows, SAID[command]) == SAID[command]


def test_the_adopted_version_reads_taught_and_untaught_documents_right(home):
    assert read_afresh() == RIGHT


def test_the_export_reads_them_right_in_an_empty_home(fieldlore):
    assert fieldlore("template", "import", FIXTURE / "export.json").rows[0]["adopted"]
    assert read_afresh() == RIGHT


@pytest.mark.parametrize("flags", [[], ["--reparse"]], ids=["as parsed then", "parsed again"])
def test_corrections_outlive_a_replay(flags, home, fieldlore):
    def values_and_reviewers(records):
        return {
            one["document"]["id"]: (one["values"], {name: said.get("reviewer") for name, said in one["fields"].items()})
            for one in records
        }

    assert fieldlore("replay", "-t", "dispatch", *flags).status == 0
    after = values_and_reviewers(fieldlore("records").rows)
    assert after == values_and_reviewers(SAID["records"])
    assert after["value"][0]["total"] == "99.95"
    assert after["absence"][0]["due"] is None
    assert after["row"][0]["lines"][0]["cost"] == "0.00"
    assert after["shipment"][0]["reference"] == "DN-70001"


def test_the_examples_teach_a_new_version(home, fieldlore):
    assert fieldlore("template", "rollback", "dispatch").rows[0]["live"] == 1  # so nothing learned is carried over
    [report] = fieldlore("template", "propose", "dispatch").rows
    assert (report["qualified"], report["examples"]) == (True, 15)
    assert fieldlore("template", "adopt", "dispatch").rows[0]["live"] == 3
    assert read_afresh() == RIGHT


@pytest.mark.parametrize("sent", EVENTS, ids=lambda sent: f"{sent['topic']} {sent['key'][:20]}")
def test_an_event_parses_and_loses_nothing(sent):
    parsed = MODELS.get(sent["topic"], events.Staged).model_validate_json(json.dumps(sent["event"]))
    assert narrowed(parsed.model_dump(mode="json"), sent["event"]) == sent["event"]


@pytest.mark.parametrize(
    "sent", [sent for sent in EVENTS if sent["key"].endswith("in-flight")], ids=lambda sent: sent["topic"]
)
def test_a_document_that_was_between_stages_at_the_upgrade_ends_in_the_right_record(sent, home, fieldlore):
    stage_of, services = {topic: stage for stage, topic in STAGES.items()}, open_services(Settings())
    waiting = [(sent["topic"], json.dumps(sent["event"]))]
    while waiting:
        topic, event = waiting.pop()
        message = Incoming(topic, 0, 99, 1_750_000_001.0, sent["key"].encode(), event.encode())
        outputs = getattr(Handlers(services), stage_of[topic])(message)
        waiting += [(output.topic, output.event.model_dump_json()) for output in outputs]
    services.close()
    values = {one["document"]["id"]: one["values"] for one in fieldlore("records").rows}
    assert values["in-flight"] == RIGHT["untaught-55.pdf"]
