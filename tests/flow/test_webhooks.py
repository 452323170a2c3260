import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from sqlalchemy import select

from fieldlore import Fieldlore, Settings
from fieldlore.connectors.webhooks import Sender
from infra.broker import free_port
from infra.receiver import SECRET
from learning.forgetting import forget
from ledger import tables
from pipeline.keeping import Keep
from pipeline.pruning import prune
from records.corrections import now
from tests.flow.bills import KEYED, bill


@pytest.fixture
def sender_of(receiver):
    def make(desk, **settings):
        desk.use(KEYED)
        return Sender(desk.services, Settings(**settings))

    return make


def heard(receiver):
    return [(e["type"].removeprefix("record."), e["data"]["key"][6:], e["data"]["revision"]) for e in receiver.taken]


def due_at(desk):
    with desk.services.ledger.engine.connect() as connection:
        return datetime.fromisoformat(connection.scalar(select(tables.webhooks.c.due)))


def test_commands_send_validated_records_retractions_and_erasures(either, receiver, fieldlore):
    template, file = either.write("bills.yaml", KEYED), either.write("a.txt", bill(supplier="Thrumwick"))
    [record, _] = fieldlore("extract", "-t", template, file, either.write("b.txt", bill(number=None))).rows
    for said in (["number", "--absent"], ["total", "--confirm"], ["number", "--value", "A-1"]):
        fieldlore("correct", "-t", "bills", file, *said)
    fieldlore("forget", file, either.folder / "b.txt")
    kinds = [(kind, revision) for kind, _, revision in heard(receiver)]
    assert kinds == [("validated", 1), ("retracted", 2), ("validated", 3), ("erased", 3)]
    assert receiver.taken[0]["data"]["record"] == record
    assert (receiver.records(), either.holders_of("Thrumwick")) == ({}, [])


def test_the_past_is_sent_only_when_asked_for_and_nothing_is_missed_after_that(desk, receiver, fieldlore):
    desk.use(KEYED)
    desk.extract(bill("A-1"), document_id="before")
    assert fieldlore("webhooks", "--once").rows == [{"delivered": 0, "waiting": 0}]
    desk.extract(bill("A-2"), document_id="unsent")  # by a process that knows of no webhook
    with Fieldlore() as api:
        api.extract_bytes("bills", bill("A-3").encode(), "c.txt", id="api")
    assert sorted(receiver.records()) == ["bills/api", "bills/unsent"]
    assert fieldlore("webhooks", "--once", "--all").rows == [{"delivered": 3, "waiting": 0}]


def test_replays_and_pruning_send_nothing_and_an_erasure_precedes_its_keys_next_record(either, receiver, sender_of):
    sender = sender_of(either)
    either.extract(bill(), document_id="a")
    sender.send_due()
    either.replay()
    prune(either.services, Keep(intermediate_days=0, revisions_days=0))
    sender.send_due()
    forget(either.services, ["bills/a"])
    either.extract(bill(total="£11"), document_id="a")
    sender.send_due()
    assert heard(receiver) == [("validated", "a", 1), ("erased", "a", 1), ("validated", "a", 2)]


def test_a_failure_is_tried_again_under_the_same_id_and_ends_in_a_dead_letter(either, receiver, sender_of, fieldlore):
    sender = sender_of(either, webhook_retry_seconds="0,0")
    receiver.answer = lambda event: (422 if event["data"]["key"] == "bills/a" else 200, {})
    either.extract(bill(supplier="Thrumwick"), document_id="a")
    either.extract(bill("A-2"), document_id="b")
    for _ in range(2):
        sender.send_due()
        [letter] = fieldlore("dead-letters").rows
        assert (letter["key"], letter["cause"]) == ("bills/a", "The receiver answered 422. It was tried 3 times.")
        assert (
            json.loads(fieldlore("dead-letters", "--show", letter["id"]).rows[0]["event"])["type"] == "record.validated"
        )
        either.services.ledger.webhooks.again("bills/a")
    assert (len(receiver.attempts), len({one["id"] for one in receiver.attempts})) == (7, 2)
    sender.send_due()
    receiver.answer = lambda _: (200, {})
    assert fieldlore("dead-letters", "--retry", "all").status == 0
    assert (heard(receiver), fieldlore("dead-letters").rows) == ([("validated", "b", 1), ("validated", "a", 1)], [])


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [((500, {}), 100), ((307, {"location": "/elsewhere"}), 100), ((429, {"retry-after": "900"}), 900), ((503, {"retry-after": "soon"}), 100)],
)  # fmt: skip
def test_a_failure_waits_as_the_schedule_or_the_receiver_says(desk, receiver, sender_of, answer, seconds):
    sender = sender_of(desk, webhook_retry_seconds="100")
    receiver.answer = lambda _: answer
    desk.extract(bill())
    before = now()
    sender.send_due()
    sender.send_due()
    assert len(receiver.attempts) == 1
    assert before + timedelta(seconds=seconds) <= due_at(desk) <= now() + timedelta(seconds=1.2 * seconds)


def test_a_record_that_may_have_arrived_is_retracted_and_gone_is_a_dead_letter_at_once(desk, receiver, sender_of):
    sender = sender_of(desk)
    receiver.answer = lambda event: (410 if event["data"]["record"] else 200, {})
    record = desk.extract(bill(), document_id="a")
    sender.send_due()
    assert desk.services.ledger.letters.count() == 1
    desk.correct(record, "reject-document")
    sender.send_due()
    assert (heard(receiver), desk.services.ledger.letters.count()) == ([("retracted", "a", 2)], 0)


def test_what_a_dead_sender_had_in_hand_is_sent_by_another(desk, receiver, sender_of, monkeypatch):
    sender, webhooks = sender_of(desk), desk.services.ledger.webhooks
    desk.extract(bill(), document_id="a")
    webhooks.follow()
    with monkeypatch.context() as briefly:
        briefly.setattr("ledger.webhooks.CLAIM", timedelta(seconds=0.2))
        assert webhooks.claim()
    time.sleep(0.3)
    sender.send_due()
    assert heard(receiver) == [("validated", "a", 1)]


def test_several_senders_send_each_once_and_a_change_in_flight_follows(either, receiver, sender_of, monkeypatch):
    monkeypatch.setattr("ledger.changes.BATCH", 3)
    senders = [sender_of(either) for _ in range(3)]
    records = [either.extract(bill(f"A-{n}"), document_id=f"b{n}") for n in range(8)]

    def rejecting(event):
        if event["data"]["key"] == "bills/b0" and event["data"]["record"]:
            either.correct(records[0], "reject-document")
            either.services.ledger.webhooks.follow()
        return 200, {}

    receiver.answer = rejecting
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(Sender.send_due, senders))
    assert sorted(heard(receiver)) == [("retracted", "b0", 2), *(("validated", f"b{n}", 1) for n in range(8))]


def test_two_secrets_both_sign_and_a_receiver_that_is_away_fails_no_command(desk, receiver, fieldlore, monkeypatch):
    monkeypatch.setenv("FIELDLORE_WEBHOOK_SECRET", f"whsec_{'A' * 44},{SECRET}")
    monkeypatch.setenv("FIELDLORE_WEBHOOK_RETRY_SECONDS", "0,0,0,0,0,0,0,0,0,0,0,0")
    with monkeypatch.context() as away:
        away.setenv("FIELDLORE_WEBHOOK_URL", f"http://127.0.0.1:{free_port()}/secret-path")
        run = fieldlore("extract", "-t", desk.write("bills.yaml", KEYED), desk.write("a.txt", bill()))
    assert (run.status, "could not be reached" in run.err, "secret-path" in run.err) == (0, True, False)
    assert fieldlore("status").rows[-1] == {"webhooks_waiting": 1}
    assert fieldlore("webhooks", "--once").rows == [{"delivered": 1, "waiting": 0}]


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [("SECRET", "", "set together"), ("SECRET", "hunter2", "whsec_"), ("SECRET", "whsec_c2hvcnQ=", "24 or more"), ("URL", "hunter2", "WEBHOOK_URL")],
)  # fmt: skip
def test_a_bad_setting_is_named_and_not_shown(receiver, fieldlore, monkeypatch, name, value, message):
    monkeypatch.setenv(f"FIELDLORE_WEBHOOK_{name}", value)
    run = fieldlore("webhooks", "--once")
    assert (run.status, message in run.err, "hunter2" in run.err) == (2, True, False), run.err
