"""Faults of real model servers, in the forms that their documentation and their users' reports give."""

import json

import pytest

from agents.model import features
from agents.model.client import Budget, ModelDown, Reply
from agents.model.prompts import answer_schema
from records.templates.spec import FieldSpec
from tests.scripted import Fault, Said

SCHEMA = {"type": "object", "properties": {"rent": {"type": ["string", "null"]}}}
RIGHT = '{"rent": "950"}'
PICTURE = {"type": "image_url", "image_url": {"url": "data:image/jpeg;base64,AA=="}}


@pytest.fixture
def ask(desk, server):
    def asking(text="Rent: 950", *more, schema=SCHEMA, budget=None):
        content = [{"type": "text", "text": text}, *more] if more else text
        return desk.services.model.ask(
            "small", [{"role": "user", "content": content}], budget or Budget(60_000), schema
        )

    return asking


def offered(request):
    return request.get("response_format", {}).get("type"), not isinstance(request["messages"][0]["content"], str)


@pytest.mark.parametrize(
    ("words", "tokens", "is_cut"),
    [(3_000, 4_096, True), (3_000, 4_095, True), (1_500, 2_050, True), (3_000, 420, True), (3_000, 4_321, False)],
    ids=["at the context", "one below", "at half of it", "far too few", "whole"],
)
def test_a_prompt_that_ollama_has_cut_is_noticed_and_its_answer_is_not_used(ask, server, words, tokens, is_cut):
    server.say(Said(RIGHT, prompt_tokens=tokens))
    reply = ask("word " * words)
    assert (reply.overflow, reply.text) == (is_cut, "" if is_cut else RIGHT)


def test_a_document_that_ollama_left_out_of_a_conversation_is_noticed(desk, server):
    said = {"system": "Give the rent.", "user": "The van is blue. " * 400, "assistant": "{}"}
    messages = [{"role": role, "content": text} for role, text in (*said.items(), ("user", "Wrong."))]
    server.say(Said(RIGHT, prompt_tokens=30))
    assert desk.services.model.ask("small", messages, Budget(60_000)).overflow


def test_less_is_sent_after_a_cut(desk, server):
    def ollama(request):
        lines = request["messages"][1]["content"]
        if lines.count("\ns") > 2:
            return Said('{"rent": "£40"}', prompt_tokens=4_096)
        return {"rent": "£950" if "950" in lines else None}

    desk.fields("rent: {type: money, required: true, widen: false, labels: [Rent]}")
    server.say(ollama)
    assert desk.extract("A fictitious let.\nWe shook hands on £950 a month.\nThe van cost £40.").values["rent"] == "950"


@pytest.mark.parametrize("thought", [Said("", "length"), Said(None, "length"), Said('<think>Or {"rent": 1}', "length")])
def test_a_model_that_spends_its_room_on_thinking_gets_more(desk, ask, server, thought):
    desk.use_model(model_reasoning_effort="low")
    server.say(lambda request: RIGHT if request["max_tokens"] > 10_000 else thought)
    assert ask(budget=(budget := Budget(60_000))).text == RIGHT
    assert [(one["max_tokens"], one["reasoning_effort"]) for one in server.requests] == [
        (room, "low") for room in (2_000, 8_000, 32_000)
    ]
    assert (budget.usage.calls, desk.services.ledger.model_log.spend()) == (3, (3, 330))


def test_a_model_that_rambles_until_it_is_cut_gets_no_more_room(ask, server):
    server.say(Said("The rent is a sum that a tenant pays, and the rent is", "length"))
    assert ask(budget=Budget(60_000)).truncated
    assert len(server.requests) == 1


def test_more_room_stays_within_the_documents_tokens(ask, server):
    server.say(Said("", "length"))
    assert ask(budget=Budget(3_000)).truncated
    assert [request["max_tokens"] for request in server.requests] == [2_000, 2_887]


def bad_request(message, **details):
    return Fault(400, message, details=details)


FAILURES = {
    "truncated": (Said('{"rent": "9', "length"), "truncated"),
    "refused": (Said(refusal="No."), "refusal"),
    "the answer is filtered": (Said(RIGHT, "content_filter"), "refusal"),
    "the prompt is filtered": (
        bad_request("An image or format rule", code="content_filter", param="prompt"),
        "refusal",
    ),
    "OpenAI's overflow": (bad_request("Too much", code="context_length_exceeded", param="messages"), "overflow"),
    "llama.cpp's overflow": (bad_request("Too much", code=400, type="exceed_context_size_error"), "overflow"),
    "vLLM's overflow": (bad_request("Too much", code=400, type="BadRequestError", param="input_tokens"), "overflow"),
    "an older vLLM's": (
        bad_request("'max_tokens' is too large. This model's maximum context length is 4096"),
        "overflow",
    ),
}


@pytest.mark.parametrize(("said", "kind"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_known_for_what_it_is_and_never_cached(ask, server, said, kind):
    server.say(said, RIGHT)
    assert getattr(ask(), kind)
    assert [ask().text, ask().text, len(server.requests)] == [RIGHT, RIGHT, 2]
    assert server.requests[0] == server.requests[1]


def test_a_failure_that_an_earlier_release_cached_is_asked_again(desk, ask, server, monkeypatch):
    server.say(Said('{"rent": "9', "length"), RIGHT)
    with monkeypatch.context() as earlier:
        earlier.setattr(Reply, "is_failure", False)
        ask()
    assert [ask().text, ask().text, len(server.requests)] == [RIGHT, RIGHT, 2]


@pytest.mark.parametrize(
    "fault",
    [
        bad_request("Invalid format of a header"),
        bad_request("The image for this revision is being pulled"),
        bad_request("Too many properties", param="response_format"),
        Fault(500, "A function in the vision of the schema failed"),
    ],
)
def test_an_unrelated_error_switches_nothing_off(ask, server, fault):
    server.say(*[fault] * (3 if fault.status == 500 else 1), RIGHT)
    assert ask("one", PICTURE).text == RIGHT
    ask("another", PICTURE)
    assert offered(server.requests[-1]) == ("json_schema", True)


def test_what_a_server_calls_unsupported_is_given_up_at_once(ask, server):
    def reasoning_model(request):
        refused = [key for key in ("max_tokens", "temperature") if key in request]
        return bad_request("No", code="unsupported_parameter", param=refused[0]) if refused else RIGHT

    server.say(reasoning_model)
    assert [ask("one").text, ask("another").text, len(server.requests)] == [RIGHT, RIGHT, 4]
    assert (server.requests[-1]["max_completion_tokens"], offered(server.requests[-1])) == (
        2_000,
        ("json_schema", False),
    )


def test_what_fails_without_a_code_is_given_up_after_three_requests_and_tried_again_later(ask, server, monkeypatch):
    server.say(lambda request: bad_request("No") if offered(request)[0] == "json_schema" else RIGHT)
    for text in "abcd":
        assert ask(text).text == RIGHT
    assert [offered(request)[0] for request in server.requests] == ["json_schema", "json_object"] * 3 + ["json_object"]
    later = features.time.monotonic() + features.GIVEN_UP_SECONDS
    monkeypatch.setattr(features, "time", type("Clock", (), {"monotonic": lambda: later}))
    ask("e")
    assert offered(server.requests[-2])[0] == "json_schema"


def objects_in(schema):
    if isinstance(schema, dict) and schema.get("type") == "object":
        yield schema
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from objects_in(inner)


def test_a_schema_is_strict_and_satisfies_it(ask, server):
    server.say(RIGHT)
    fields = {"rent": FieldSpec(type="money"), "rooms": FieldSpec(type="integer", cardinality="many")}
    for schema in (SCHEMA, answer_schema(fields), {"type": "object"}):
        ask(schema=schema)
    *closed, free = (request["response_format"]["json_schema"] for request in server.requests)
    assert ([one["strict"] for one in closed], "strict" in free) == ([True, True], False)
    found = list(objects_in(closed))
    assert [(one["required"], one["additionalProperties"]) for one in found] == [
        (list(one["properties"]), False) for one in found
    ]
    assert len(found) == 4


def test_the_destination_is_said_at_the_start_and_without_a_key_nothing_is_sent(desk, fieldlore, monkeypatch):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was made"))
    monkeypatch.setenv("FIELDLORE_MODEL", "small")
    assert "set OPENAI_API_KEY" in fieldlore("status").err
    desk.use_model()
    with pytest.raises(ModelDown, match="nothing was sent"):
        desk.services.model.ask("small", [{"role": "user", "content": "Rent: 950"}], Budget(1_000))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-fictitious")
    assert json.loads(fieldlore("status").err.splitlines()[0])["destination"] == "api.openai.com"
