import json
import threading

import openai
import pytest

from infra.broker import free_port
from pipeline import replay
from tests.scripted import Fault, Said

FIELDS = (
    "rent: {type: money, required: true, widen: false, labels: [Rent]}\ntenant: {type: person-name, labels: [Tenant]}"
)
LET = "Tenant: Jo Specimen\nWe shook hands on £950 a month.\nThe van cost £40."
RIGHT = json.dumps({"rent": {"span": "s1", "quote": "£950"}})
WRONG = json.dumps({"rent": {"span": "s2", "quote": "£40"}})


@pytest.fixture(autouse=True)
def _template(desk):
    desk.fields(FIELDS)


@pytest.mark.parametrize(
    "reply",
    [
        RIGHT,
        f"<think>Perhaps {WRONG}</think>\n{RIGHT}",
        f"Perhaps {WRONG}</think>{RIGHT}",
        f"```json\n{RIGHT}\n```",
        f"Here is {{what}} I found: {RIGHT} I hope that helps.",
        json.dumps({"answer": json.loads(RIGHT) | {"mood": "good"}}),
        '{"rent": {"span": "s1"},}',
        '{"rent": 950}',
    ],
    ids=[
        "plain",
        "thought with a draft",
        "thought opened by the template",
        "fence",
        "prose",
        "wrapped, extra key",
        "span alone",
        "bare value",
    ],
)
def test_the_answer_is_found_however_it_is_wrapped(desk, server, reply):
    server.say(reply)
    record = desk.extract(LET)
    assert (record.values["rent"], record.fields["rent"].origin, record.fields["rent"].evidence[0].text) == (
        "950",
        "model",
        "£950",
    )
    assert record.model.model_dump() == {"calls": 1, "cached": 0, "prompt_tokens": 100, "completion_tokens": 10}
    assert server.requests[0]["response_format"]["json_schema"]["schema"]["required"] == ["rent"]


@pytest.mark.parametrize(
    ("reply", "feedback"),
    [
        (f"<think>Perhaps {WRONG}", "no JSON"),
        (Said(refusal="No."), "you refused"),
        ("I cannot help.", "no JSON"),
        (Said(""), "was empty"),
        (Said(None), "was empty"),
    ],
)
def test_a_reply_with_no_answer_is_tried_again(desk, server, reply, feedback):
    server.say(reply, RIGHT)
    assert desk.extract(LET).values["rent"] == "950"
    assert feedback in server.text(1, -1)


def test_an_overflowing_context_is_split(desk, server):
    def small(request):
        lines = request["messages"][1]["content"]
        return (
            Fault(400, "maximum context length exceeded")
            if lines.count("\ns") > 2
            else RIGHT
            if "950" in lines
            else '{"rent": null}'
        )

    server.say(small)
    assert desk.extract(LET).values["rent"] == "950"
    assert len(server.requests) == 3


def test_a_truncated_reply_splits_the_work_by_field(desk, server):
    desk.use(
        "schema: two\nlocale: en_GB\nspecialists: {both: {fields: [a, b]}}\nfields: {a: {type: money, widen: false}, b: {type: money, widen: false}}"
    )
    server.say(Said('{"a": {"quote": "£950"}, "b": {"quo', "length"), {"a": "£950"}, {"b": "£40"})
    assert desk.extract(LET).values == {"a": "950", "b": "40"}
    assert [request["response_format"]["json_schema"]["schema"]["required"] for request in server.requests] == [
        ["a", "b"],
        ["a"],
        ["b"],
    ]


def test_429_waits_as_long_as_it_is_told_and_5xx_is_retried(desk, server, monkeypatch):
    pauses, real = [], openai.OpenAI._calculate_retry_timeout
    monkeypatch.setattr(
        openai.OpenAI, "_calculate_retry_timeout", lambda *given, **named: pauses.append(real(*given, **named)) or 0
    )
    server.say(Fault(429, headers={"Retry-After": "7"}), Fault(503), RIGHT)
    assert (desk.extract(LET).values["rent"], pauses[0]) == ("950", 7)


@pytest.mark.parametrize("fault", ["5xx", "unauthorised", "time-out", "nobody listens"])
def test_a_dead_endpoint_fails_those_fields_leaves_the_rest_and_is_not_tried_again_at_once(
    desk, server, monkeypatch, fault
):
    over = threading.Event()
    server.say(
        {"5xx": Fault(500), "unauthorised": Fault(401, "bad key sk-secret")}.get(
            fault, lambda _: over.wait(20) and Fault(500)
        )
    )
    if fault == "nobody listens":
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    desk.use_model(model_timeout=0.2 if fault == "time-out" else 20)
    record = desk.extract(LET)
    assert (record.status, record.fields["rent"].status, record.values["tenant"]) == (
        "needs_review",
        "failed",
        "Jo Specimen",
    )
    assert "sk-secret" not in record.model_dump_json()
    before = len(server.requests)
    assert (desk.extract(LET + "\nSigned").fields["rent"].status, len(server.requests)) == ("failed", before)
    over.set()


def test_a_redelivery_or_a_replay_costs_nothing_twice_and_a_dry_run_counts_what_would(desk, server):
    server.say(RIGHT)
    first = desk.extract(LET)
    again = desk.extract(LET)
    assert (again.revision, again.model.calls, again.model.cached, desk.replay().changed, len(server.requests)) == (
        1,
        0,
        1,
        0,
        1,
    )
    submission = desk.services.ledger.intake.current(first.key)
    assert replay.preview(desk.services, submission, desk.live) is None
    edited = desk.fields(FIELDS.replace("[Rent]", "[Rent], description: Each month"))
    assert (replay.preview(desk.services, submission, edited.version).model_calls, len(server.requests)) == (1, 1)


def test_a_documents_tokens_are_limited(desk, server):
    server.say({"rent": "£1"})
    desk.use_model(model_tokens=400)
    result = desk.extract(LET).fields["rent"]
    assert (len(server.requests), result.accepted, "tokens ran out" in result.reason) == (1, False, True)


def test_specialists_run_at_once_up_to_the_limit(desk, server):
    owners = "specialists: {" + ", ".join(f"{name}: {{fields: {name}}}" for name in "abcd") + "}"
    desk.use("schema: four\nfields: {" + ", ".join(f"{name}: {{type: email}}" for name in "abcd") + "}\n" + owners)
    pair, busy, most = threading.Barrier(2, timeout=20), [], []

    def together(_):
        busy.append(1)
        pair.wait()
        most.append(len(busy))
        pair.wait()
        busy.pop()
        return dict.fromkeys("abcd")

    server.say(together)
    desk.use_model(model_concurrency=2)
    desk.extract(LET)
    assert (len(most), max(most)) == (4, 2)
