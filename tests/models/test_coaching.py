import hashlib
import json
import re

import pytest

from learning import versions
from learning.coaching import classify
from records.observations import Evidence, Neighbourhood
from records.record import FieldResult
from records.templates.spec import FieldSpec

TEXTS = {700 + n: f"The van cost £40.\nWe shook hands on £{700 + n} a month." for n in range(8)}
BY_HASH = sorted(TEXTS, key=lambda rent: hashlib.sha256(TEXTS[rent].encode()).hexdigest())
TRAINING, HELD_OUT = BY_HASH[::2], BY_HASH[1::2]


@pytest.fixture
def coach(fieldlore, desk, server):
    """`right` gives, for a word in the brief, the documents that the scripted specialist then gets right."""
    desk.fields("rent: {type: money, widen: false}")
    rows = [
        {"file": desk.write(f"let-{rent}.txt", text).name, "fields": {"rent": rent}} for rent, text in TEXTS.items()
    ]
    labels = desk.write("labels.jsonl", "\n".join(map(json.dumps, rows)))

    def run(tasks, right):
        tasks = list(tasks)

        def reply(request):
            system, user = (message["content"] for message in request["messages"][:2])
            if system.startswith("You coach"):
                return {"task": tasks.pop(0) if len(tasks) > 1 else tasks[0], "terms": [], "avoid": []}
            rent = int(re.search(r"£(7\d\d)", user)[1])
            return {
                "rent": rent if rent in next((rents for word, rents in right.items() if word in system), []) else 40
            }

        server.say(reply)
        return fieldlore("coach", "-t", "test", labels).rows

    return run


def test_a_refinement_that_gains_on_held_out_documents_becomes_a_proposal_with_its_history(coach, desk, server):
    *history, report = coach(["Take the monthly sum."], {"monthly": BY_HASH})
    assert [(one["outcome"], one["held_out"], one["errors"]) for one in history] == [
        ("as it was", 0, {"terminology": 4}),
        ("kept", 100, {}),
    ]
    assert (report["coaching"], desk.live.number) == (history, 1)
    versions.adopt(desk.services, "test")
    assert desk.live.template.team["rent"].task == "Take the monthly sum."
    [to_coach] = [server.text(n) for n in range(len(server.requests)) if server.text(n).startswith("You coach")]
    assert "We shook hands on" in to_coach
    assert not re.search(r"7\d\d", to_coach)


@pytest.mark.parametrize(
    ("task", "right", "outcomes"),
    [
        ("Try harder.", {}, ["dropped: it gained less"] * 3),
        ("Take the monthly sum.", {"monthly": TRAINING + HELD_OUT[:1]}, ["refused: its training score is over 15"] * 3),
        ("Take the monthly sum.", {"Find the fields": HELD_OUT}, ["stopped: it lost"]),
        ("It is £703 at times.", {"times": BY_HASH}, ["refused: it names a document"] * 3),
        ("See let-701.", {"See": BY_HASH}, ["refused: it names a document"] * 3),
        ("monthly " * 601, {"monthly": BY_HASH}, ["refused: it is longer than 600"] * 3),
    ],
    ids=["no gain", "overfitted", "a loss", "a value", "a document", "too long"],
)
def test_any_other_refinement_is_not_kept(coach, desk, task, right, outcomes):
    history = coach([task], right)[1:]
    assert [one["outcome"][: len(start)] for one, start in zip(history, outcomes, strict=True)] == outcomes
    assert len(desk.services.catalogue.versions.all_of("test")) == 1


@pytest.mark.parametrize(
    ("found", "page", "column", "kind"),
    [
        (None, 1, "", "missing"),
        ("1250000", 1, "", "magnitude"),
        ("12.50", 1, "", "number format"),
        ("7", 2, "", "wrong page"),
        ("7", 1, "Net", "table structure"),
        ("7", 1, "", "terminology"),
    ],
)
def test_errors_are_classified(found, page, column, kind):
    result = FieldResult.empty("resolved", False, "")
    result.evidence, result.neighbourhood = [Evidence(page=page, text="")], Neighbourhood(column=column)
    assert classify(FieldSpec(type="money"), "1250", found, result, {1}) == kind
