import pytest

from tests.scripted import Fault, Said

GUIDE = """# Fictitious garden guide

The hardiest herbs are thyme, sage and winter savory. They want little water.

Give each bed 40 grams of lime in spring, and each pot 5 grams of lime. Add 90 grams of sand.

## Tools

- Trowel
- Hand fork

## Beds

| Bed | Crop | Supplier |
|---|---|---|
| North | Kale | Brightseed |
| South | Beans | Podworks |
"""
EVENTS = "<html><body><nav><li>Home</li><li>About</li></nav><h1>Fictitious events</h1>{}</body></html>"
EVENT = '<div class="event"><h3>{}</h3><span>{} May 2031</span><span>{}</span><p>All are welcome.</p></div>'


def call(tool, **arguments):
    return Said(tool=(tool, arguments))


def ask(fieldlore, desk, question):
    run = fieldlore("ask", desk.write("guide.md", GUIDE), question, "--trace")
    return run, [answer["text"] for answer in run.rows[0]["answers"]], [step["tool"] for step in run.rows[0]["trace"]]


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Which herbs are hardiest?", ["thyme", "sage", "winter savory"]),
        ("What amounts of lime, in grams, are given?", ["40 grams", "5 grams"]),
        ("Which suppliers are used?", ["Brightseed", "Podworks"]),
        ("Which tools are needed?", ["Trowel", "Hand fork"]),
        ("Which countries are named?", []),
    ],
)
def test_with_no_model_the_tools_run_in_a_fixed_order(fieldlore, desk, question, answers):
    run, found, tools = ask(fieldlore, desk, question)
    assert (found, tools) == (answers, ["inspector", "search", "extract", "follow"])
    assert [answer["evidence"][0]["text"] for answer in run.rows[0]["answers"]] == answers
    assert run.rows[0]["trace"][0]["result"]["tables"] == {"table 1": ["Bed", "Crop", "Supplier"]}


FORM = """Client:      Kim Dummy
Telephone:   01632 960001
Sum sought:  £150,000

She has paid £64,200 towards 12 Trial Road, Aberdeen, AB10 1AA. Write to kim@example.com.
"""


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Which amounts are mentioned?", ["£150,000", "£64,200"]),
        ("What is the sum sought?", ["£150,000"]),
        ("Who is the client?", ["Kim Dummy"]),
        ("What is the telephone number?", ["01632 960001"]),
        ("What e-mail addresses are given?", ["kim@example.com"]),
        ("Which addresses appear?", ["12 Trial Road, Aberdeen, AB10 1AA"]),
    ],
)
def test_a_question_may_name_only_a_label_or_a_kind_of_value(fieldlore, desk, question, answers):
    [answered] = fieldlore("ask", desk.write("form.txt", FORM), question).rows
    assert [answer["text"] for answer in answered["answers"]] == answers


def test_a_model_picks_tools_and_may_not_finish_on_a_partial_or_invented_result(fieldlore, desk, server):
    server.say(
        call("inspect", part="table 1"),
        call("extract", quotes=["Kale", "Turnip"]),
        call("finish"),
        call("extract", quotes=["beans"]),
        call("finish"),
    )
    run, found, tools = ask(fieldlore, desk, "What is grown?")
    assert (found, tools, run.rows[0]["by"]) == (
        ["Kale", "Beans"],
        ["inspector", "inspect", "extract", "finish", "extract", "finish"],
        "model",
    )
    assert [tool["function"]["name"] for tool in server.requests[0]["tools"]] == [
        "search",
        "inspect",
        "extract",
        "follow",
        "finish",
    ]
    assert (
        "North | Kale" in server.text(1, -1),
        'refused: ["Turnip"]' in server.text(2, -1),
        '["Beans"]' in server.text(3, -1),
    ) == (True,) * 3


@pytest.mark.parametrize(
    "written",
    [
        '<tool_call>{"name": "extract", "arguments": {"quotes": ["Trowel"]}}</tool_call>',
        'I will call extract({"quotes": ["Trowel"]})',
        '{"tool": "extract", "quotes": "Trowel"}',
    ],
)
def test_a_server_without_tools_gets_by_with_calls_written_as_text(fieldlore, desk, server, written):
    refusal = Fault(
        400, "this model does not support tools", details={"code": "unsupported_parameter", "param": "tools"}
    )
    server.say(refusal, written, '{"name": "finish"}')
    assert ask(fieldlore, desk, "What digs?")[1] == ["Trowel"]
    assert "tools" not in server.requests[-1]


@pytest.mark.parametrize(
    ("reply", "status", "calls"), [(call("search", query="herbs"), 0, 8), ("Hello.", 0, 2), (Fault(401), 1, 1)]
)
def test_a_model_that_gets_nowhere_is_stopped_and_the_fixed_order_answers(
    fieldlore, desk, server, reply, status, calls
):
    server.say(reply)
    run, found, _ = ask(fieldlore, desk, "Which suppliers are used?")
    assert (found, run.rows[0]["by"], run.status, len(server.requests)) == (
        ["Brightseed", "Podworks"],
        "patterns",
        status,
        calls,
    )


def events(desk, name, *listed):
    return desk.write(name, EVENTS.format("".join(EVENT.format(*one) for one in listed)))


@pytest.mark.parametrize("wanted", [(), ("--fields", "name,date,time")])
def test_a_page_that_lists_events_gives_rows_of_name_date_and_time(fieldlore, desk, wanted):
    sample = events(
        desk, "a.html", ("Seed swap", 3, "10:00"), ("Pruning class", 17, "2:30 pm"), ("Open day", 24, "11:00")
    )
    assert fieldlore("draft", sample, *wanted, "-o", desk.folder / "events.yaml").status == 0
    other = events(desk, "b.html", ("Harvest supper", 30, "19:00"), ("Bee talk", 31, "18:15"))
    [record] = fieldlore("extract", "-t", desk.folder / "events.yaml", other).rows
    assert record["values"] == {
        "items": [
            {"name": "Harvest supper", "date": "2031-05-30", "time": "19:00"},
            {"name": "Bee talk", "date": "2031-05-31", "time": "18:15"},
        ]
    }


def test_with_no_model_labels_and_tables_become_typed_fields(fieldlore, desk):
    text = "Order no: A-17\nDue: 14 May 2031\nTotal: £16.50\n\nItem      Price\nNails     4.50\nSaw       12.00\n"
    fieldlore("draft", desk.write("a.txt", text), "-o", desk.folder / "order.yaml")
    [record] = fieldlore("extract", "-t", desk.folder / "order.yaml", desk.folder / "a.txt").rows
    rows = [{"item": "Nails", "price": "4.50"}, {"item": "Saw", "price": "12.00"}]
    assert record["values"] == {"order_no": "A-17", "due": "2031-05-14", "total": "16.50", "rows": rows}


def test_a_draft_is_repaired_from_its_test_or_says_what_it_could_not_find(fieldlore, desk):
    samples = desk.write("a.txt", "Monthly rent: £950"), desk.write("b.txt", "Rent each month: £800")
    repaired = fieldlore("draft", *samples, "--field", "rent:money")
    assert (repaired.status, "Monthly rent" in repaired.out, "Rent each month" in repaired.out) == (0, True, True)
    lacking = fieldlore("draft", *samples, "--field", "birthday:date")
    assert (lacking.status, "'birthday' was not found" in lacking.err) == (1, True)


def test_a_models_draft_is_only_data_and_is_repaired_until_the_wanted_field_is_found(fieldlore, desk, server):
    planted = desk.folder / "ran"
    server.say(
        {"fields": {"rent": {"type": "cash"}}},
        {"fields": {"rent": {"type": "money", "labels": ["Rent"]}}},
        {
            "fields": {
                "rent": {
                    "type": "money",
                    "phrases": ["hands on {}"],
                    "pattern": "(a+)+$",
                    "derive": f"open('{planted}', 'w')",
                }
            }
        },
    )
    run = fieldlore("draft", desk.write("a.txt", "We shook hands on £950 a month."), "--field", "rent")
    assert ("'cash' is not allowed" in server.text(1, -1), "'rent' was not found" in server.text(2, -1)) == (True, True)
    assert (run.status, "hands on {}" in run.out, "pattern" in run.out or "derive" in run.out, planted.exists()) == (
        0,
        True,
        False,
        False,
    )
