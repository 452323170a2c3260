"""A case's record, and the work of adding a document to it, do not grow with the case."""

import pytest
from sqlalchemy import event

from pipeline.settling import settle
from records import cases
from records.observations import Finding

FIELDS = """
rent: {type: money, labels: [Rent], widen: false}
room: {type: identifier, labels: [Room], cardinality: many, widen: false}
"""


@pytest.fixture(autouse=True)
def _small_limits(desk, monkeypatch):
    desk.fields(FIELDS)
    monkeypatch.setattr("pipeline.settling.QUOTED_WHOLE", 4)
    monkeypatch.setattr("ledger.cases.PAGE", 4)
    monkeypatch.setattr(cases, "MOST_READINGS", 3)


def add(desk, text, *names):
    """Reads the text once, and puts it in the case under each name."""
    first, intake = desk.submission(text, document_id=names[0], case="7"), desk.services.ledger.intake
    desk.run(first)
    extracted = intake.extraction_of(first)
    for name in names[1:]:
        intake.add_extraction(copy := intake.add(first.model_copy(update={"document_id": name})), extracted)
        settle(desk.services, copy)
    return desk.head("test#7").record


def test_adding_a_document_reads_as_much_at_60_as_at_20(desk, monkeypatch):
    work, real = [], Finding.model_validate_json
    monkeypatch.setattr(Finding, "model_validate_json", lambda text: work.append("finding") or real(text))
    event.listen(desk.services.ledger.engine, "before_cursor_execute", lambda *_: work.append("query"))
    costs, sizes = [], []
    for start, end in ((0, 20), (20, 60)):
        add(desk, "Rent: 950\nRoom: A-1", *(f"d{number:02}" for number in range(start, end)))
        work.clear()
        record = add(desk, "Rent: 950\nRoom: A-1", f"last{end}")
        costs.append(sorted(work))
        sizes.append(len(record.model_dump_json(exclude={"document"})))
    assert (costs[0], sizes[0]) == (costs[1], sizes[1])
    assert (record.status, record.values, len(record.document.documents)) == (
        "validated",
        {"rent": "950", "room": ["A-1"]},
        62,
    )


def test_one_dissenter_among_many_is_a_conflict_until_it_is_corrected(desk):
    add(desk, "Rent: 950", *"abcdefghijkl")
    result = add(desk, "Rent: 975", "z").fields["rent"]
    assert (result.status, result.accepted) == ("conflict", False)
    desk.correct(desk.head("test/z").record, "replace", "rent", value="950")
    assert desk.head("test#7").record.status == "validated"


def test_a_large_case_loses_no_item_of_a_list_and_never_accepts_the_last_value_shown(desk):
    for number in range(9):
        record = add(desk, f"Rent: 90{number}\nRoom: A-{number}", f"d{number}")
    assert record.values["room"] == [f"A-{number}" for number in range(9)]
    for _ in range(2):
        record = desk.correct(record, "reject-candidate", "rent", value=record.values["rent"])
    assert (record.fields["rent"].accepted, record.fields["rent"].reason) == (
        False,
        "the document gives more than 3 values where one is wanted",
    )


def test_an_unreadable_document_keeps_a_large_case_in_review(desk):
    add(desk, "Rent: 950", *"abcdef")
    record = add(desk, "", "z")
    assert (record.status, [check.name for check in record.checks]) == ("needs_review", ["read-whole"])
