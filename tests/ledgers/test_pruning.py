import base64
import json
import os
from datetime import timedelta

import pytest

from documents.cache import cached_files
from pipeline import pruning, replay
from streams.envelopes import Incoming
from streams.handlers import STAGES, Handlers
from tests.making import pdf

RENT = "rent: {type: money, labels: [Rent], widen: false}"


@pytest.fixture(autouse=True)
def _template(desk, monkeypatch):
    desk.fields(RENT)
    monkeypatch.setattr(pruning, "NEWEST", timedelta(0))


@pytest.fixture
def keeping_nothing(monkeypatch):
    for kind in ("INTERMEDIATE", "PAGES", "MODEL_REPLIES", "REVISIONS"):
        monkeypatch.setenv(f"FIELDLORE_KEEP_{kind}_DAYS", "0")


def stream(desk, topic, value, until=None):
    """Takes a message through the stages as workers would, and returns the one that reaches the topic `until`."""
    stage = next(stage for stage, its_topic in STAGES.items() if its_topic == topic)
    for output in Handlers(desk.services).handle(stage, Incoming(topic, 0, 0, 0, None, value)):
        sent = output.topic, output.event.model_dump_json().encode()
        return sent if output.topic == until else stream(desk, *sent, until)
    return None


def submit(desk, name, rent, until=None):
    event = {"template": "test", "id": name, "content": base64.b64encode(f"Rent: {rent}\nFee: 20".encode()).decode()}
    return stream(desk, "documents.submitted", json.dumps(event).encode(), until)


def blobs_of(desk):
    return {name for _, names in desk.services.blobs.made_of_each() for name in names}


def test_by_default_only_what_is_old_and_intermediate_goes(desk, fieldlore):
    for rent in (950, 975):
        submit(desk, "a", rent)
    before = blobs_of(desk)
    assert not any(fieldlore("prune").rows[0].values())
    for path in (desk.folder / "home" / "blobs").rglob("*"):
        os.utime(path, (1, 1))
    [counted] = fieldlore("prune", "--dry-run").rows
    assert (blobs_of(desk), counted["revisions"], counted["intermediate_blobs"] >= 2) == (before, 0, True)
    assert fieldlore("prune").rows == [counted]
    assert (len(blobs_of(desk)), len(before) - counted["intermediate_blobs"]) == (4, 4)  # two parses and extractions
    assert len(desk.services.ledger.revisions.history("test/a")) == 2


def test_with_no_retention_at_all_records_examples_and_replays_are_whole(desk, fieldlore, keeping_nothing):
    revisions = desk.services.ledger.revisions
    for name, rent in (("a", 950), ("a", 975), ("a", 990), ("b", 800)):
        submit(desk, name, rent)
    desk.correct(desk.head("test/b").record, "replace", "rent", value="20")
    desk.learn()
    desk.replay()
    old = desk.services.blobs.put(revisions.get("test/a", 1).record.model_dump_json().encode(), "a" * 64)
    current = desk.services.blobs.put(desk.head("test/a").record.model_dump_json().encode(), "a" * 64)
    records, earlier = fieldlore("records").rows, len(revisions.history("test/a")) - 1
    [counted] = fieldlore("prune", "--dry-run").rows
    assert fieldlore("prune").rows == [counted]
    assert (counted["revisions"], counted["record_blobs"], counted["replays"]) == (earlier, 1, 1)
    assert (old in blobs_of(desk), current in blobs_of(desk), revisions.get("test/b", 1) is not None) == (
        False,
        True,
        True,
    )
    assert fieldlore("records").rows == records
    assert desk.correct(desk.head("test/a").record, "replace", "rent", value="20").values == {"rent": "20"}
    assert (desk.propose().examples, desk.replay(reparse=True).failed) == (2, 0)


def test_nothing_goes_that_a_document_in_flight_or_in_a_replay_has_made(desk, fieldlore, keeping_nothing):
    submit(desk, "replayed", 900)
    replay.start(desk.services, replay.Selection("test"), reparse=False)
    waiting, before = submit(desk, "a", 950, until="fields.coalesced"), blobs_of(desk)
    fieldlore("prune")
    assert blobs_of(desk) == before
    stream(desk, *waiting)
    assert desk.head("test/a").record.values == {"rent": "950"}


def test_a_repeated_event_whose_blobs_are_gone_still_ends_in_the_record(desk, fieldlore, keeping_nothing):
    waiting = submit(desk, "a", 950, until="fields.coalesced")
    stream(desk, *waiting)
    fieldlore("prune")
    assert json.loads(waiting[1])["coalesced"] not in blobs_of(desk)
    ticket = desk.services.ledger.revisions.head("test/a").ticket
    stream(desk, *waiting)
    assert desk.services.ledger.revisions.head("test/a")[:2] == (1, ticket + 1)


def test_cached_pages_and_model_replies_expire(desk, fieldlore, keeping_nothing):
    record, log = desk.extract(pdf("Rent: 950\nA fictitious page to prune")), desk.services.ledger.model_log
    log.add_reply("request", "{}", record.document.sha256, 10)
    assert record.document.sha256 in cached_files(desk.services.reading)
    fieldlore("prune")
    assert (record.document.sha256 in cached_files(desk.services.reading), log.reply("request")) == (False, None)
