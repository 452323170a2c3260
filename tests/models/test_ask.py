import random

import pytest

from agents.asking.orchestrator import answer_question
from extraction.view import View
from tests.making import pdf, read, word_file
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
def test_with_no_model_a_question_takes_the_one_path(fieldlore, desk, question, answers):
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
        "lists",
        "take",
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
def test_a_model_that_gets_nowhere_is_stopped_and_the_one_path_answers(fieldlore, desk, server, reply, status, calls):
    server.say(reply)
    run, found, _ = ask(fieldlore, desk, "Which suppliers are used?")
    assert (found, run.rows[0]["by"], run.status, len(server.requests)) == (
        ["Brightseed", "Podworks"],
        "patterns",
        status,
        calls,
    )


def answered(desk, data, name, question):
    view = View(read(data, name), None)
    return answer_question(view, question, desk.services.patterns, None, None)


PEOPLE = "Present: Ada Quill (chair), Bo van Lint and Dr Cy Marsh-Owen\n\nAbsent: Di Pell, Ed Rook\n"
CODE = "# Setup\n\nYou need `libfoo` and `barlib` installed. Run `make` in the `src` folder.\n"
HEADINGS = "# Tool\n\n## Commands\n\n### start\n\nBegins.\n\n### halt\n\nEnds.\n\n## Licence\n\nFree.\n"
ENTRIES = "Drivers:\n\n- **Serial**: for old boards\n- **Radio**: up to a mile\n\nColours:\n\n- red\n- green\n"
CARDS = '<h2>Speakers</h2><div class="c"><h3>Ada Quill</h3><p>Tides</p></div><div class="c"><h3>Bo Lint</h3><p>Gulls</p></div>'
ROOMS = "# Programme\nSession | Room | Seats\nKnots | Loft | 12\nCharts | Hall | 80\nSails | Loft | 14"
SCATTERED = (
    "The ferry Gannet sank in 1902. Nobody was hurt.\n\nIt was built in 1870. Its sister sank in 1911, off the pier.\n"
)
CREW = "The crew were Ada Quill, Bo Lint, Cy Marsh, Di Pell, Ed Rook and Flo Tern, who all came home.\n"


def packing(file):
    file.add_heading("What to pack")
    for item in ("Tent", "Stove"):
        file.add_paragraph(item, "List Bullet")


@pytest.mark.parametrize(
    ("data", "name", "question", "answers"),
    [
        (PEOPLE, "a.txt", "Who was absent?", ["Di Pell", "Ed Rook"]),
        (PEOPLE, "a.txt", "Who was present? Give surnames.", ["Quill", "Lint", "Marsh-Owen"]),
        (CREW, "a.txt", "Who were the crew?", ["Ada Quill", "Bo Lint", "Cy Marsh", "Di Pell", "Ed Rook", "Flo Tern"]),
        (CODE, "a.md", "Which libraries must be installed?", ["libfoo", "barlib"]),
        (HEADINGS, "a.md", "Which commands are there?", ["start", "halt"]),
        (ENTRIES, "a.md", "Which drivers are there?", ["Serial", "Radio"]),
        (CARDS, "a.html", "Who are the speakers?", ["Ada Quill", "Bo Lint"]),
        (pdf(ROOMS), "a.pdf", "Which sessions are in the Loft?", ["Knots", "Sails"]),
        (word_file(packing), "a.docx", "What should I pack?", ["Tent", "Stove"]),
        (SCATTERED, "a.txt", "In which years was it that a ship sank?", ["1902", "1911"]),
        ("We fix bikes and prams. We never fix cars or vans.", "a.txt", "What do they not fix?", ["cars", "vans"]),
        (
            "Wir verkaufen Äpfel, Birnen und Quitten. Es gibt Tee und Saft.",
            "a.txt",
            "Welches Obst wird verkauft?",
            ["Äpfel", "Birnen", "Quitten"],
        ),
        ("It opens on May 3, 2031 and June 7, 2031.", "a.txt", "When does it open?", ["May 3, 2031", "June 7, 2031"]),
        (
            "Parts:\n\n" + "".join(f"- P{n}x\n" for n in range(60)),
            "a.md",
            "Which parts?",
            [f"P{n}x" for n in range(60)],
        ),
    ],
    ids=[
        "label",
        "surnames",
        "whole list",
        "code font",
        "headings",
        "entries",
        "cards",
        "picked rows",
        "word",
        "scattered",
        "negation",
        "german",
        "dates",
        "long",
    ],
)
def test_the_documents_own_structure_gives_the_whole_set(desk, data, name, question, answers):
    assert [one.text for one in answered(desk, data, name, question).answers] == answers


@pytest.mark.parametrize(
    ("text", "question", "why"),
    [
        ("The herbs are thyme, sage and dill.", "Which herbs are there?", None),
        ("It grows herbs such as thyme, sage and dill.", "Which herbs are there?", "only examples ('such as')"),
        ("The herbs are thyme, sage, dill, etc.", "Which herbs are there?", "only examples ('etc')"),
        ("The gate is shut at dusk.", "Which herbs are there?", "no list in the document"),
        ("The gate is shut at dusk.", "Which e-mail addresses are given?", None),
    ],
)
def test_it_says_when_the_list_may_be_incomplete(desk, text, question, why):
    said = answered(desk, text, "a.txt", question).incomplete
    assert why in said if why else said is None


def test_the_command_says_so_too(fieldlore, desk):
    run = fieldlore("ask", desk.write("a.txt", "It grows herbs such as thyme, sage and dill."), "Which herbs?")
    assert (run.status, "may be incomplete" in run.err, "such as" in run.rows[0]["incomplete"]) == (0, True, True)


def test_any_text_and_question_give_answers_that_stand_in_the_text(desk):
    pieces = [
        "a",
        "Bo",
        "and",
        ",",
        ":",
        "(",
        ")",
        "- ",
        "\n",
        "\n\n",
        "# ",
        "`x`",
        "**",
        "|",
        "1.",
        "£5",
        '"',
        "such as",
        "or",
        ";",
        "İ",
        "、",
    ]
    for seed in range(60):
        rng = random.Random(seed)
        text = "Start " + " ".join(rng.choices(pieces, k=rng.randint(0, 40)))
        question = rng.choice(["Who?", "the", "Which a are Bo?", "How much?", "何", "Which x? Give surnames."])
        result = answered(desk, text, rng.choice(["a.md", "a.txt"]), question)
        assert result.error is None, (seed, text)
        assert all(one.text and " ".join(piece.text for piece in one.evidence) == one.text for one in result.answers)


def test_a_page_of_nothing_but_navigation_is_read_too(desk):
    page = "<nav><p>Write to kim@example.com</p></nav>"
    assert [one.text for one in answered(desk, page, "a.html", "Which e-mail addresses?").answers] == [
        "kim@example.com"
    ]


def test_a_model_takes_a_whole_list_by_its_number(fieldlore, desk, server):
    server.say(call("lists", query="suppliers"), call("take", list=9), call("take", list=1), call("finish"))
    run, found, _ = ask(fieldlore, desk, "Who sells the seed?")
    assert (found, run.rows[0]["by"], run.rows[0]["incomplete"]) == (["Brightseed", "Podworks"], "model", None)
    assert "There is no such list" in server.text(2, -1)


def test_a_model_that_is_stopped_leaves_the_rest_of_its_list_as_near_misses(fieldlore, desk, server):
    server.say(call("extract", quotes=["thyme"]), "Hello.")
    [row] = ask(fieldlore, desk, "What tastes good?")[0].rows
    assert ([one["text"] for one in row["near"]], "'sage' may belong" in row["incomplete"]) == (
        ["sage", "winter savory"],
        True,
    )
