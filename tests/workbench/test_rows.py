"""Corrections that name a row by its id, and decisions that outlive changes to the template."""

import pytest

from learning.lessons import gather, standing_on
from pipeline.deciding import CorrectionError
from records.corrections import Decision
from records.record import Item
from records.refitting import refitted, type_of
from records.rows import identified
from records.templates.spec import FieldSpec

LINES = (
    "total: {type: money, labels: [Total]}\nlines: {type: rows, columns: {item: {type: text}, price: {type: money}}}"
)
ADDS_UP = "checks: [{name: adds-up, holds: total == sum(lines.price)}]"
ORDER = "Item      Price\nNails     4.50\nNails     4.50\nGlue      2.00\n\nTotal: 12.00\n"


def rows(record):
    return [tuple(row.values()) for row in record.values["lines"]]


def ids(record):
    return [item.id for item in record.fields["lines"].items]


def adopt(desk, fields, more=""):
    desk.services.catalogue.versions.note("test", desk.fields(fields, more).version.number, "adopted")
    desk.replay()


@pytest.mark.parametrize("checks", ["", ADDS_UP], ids=["accepted", "unsure"])
def test_the_second_of_two_equal_rows_is_changed_and_keeps_its_id_and_place(desk, checks):
    desk.fields(LINES, checks)
    before = desk.extract(ORDER)
    after = desk.correct(before, "fix-row", "lines", row_id=ids(before)[1], value={"price": "4.75"})
    assert (rows(after), ids(after)) == ([("Nails", "4.50"), ("Nails", "4.75"), ("Glue", "2.00")], ids(before))
    assert after.fields["lines"].items[1].cells["item"] == before.fields["lines"].items[1].cells["item"]
    assert after.fields["lines"].accepted == before.fields["lines"].accepted == (not checks)
    after = desk.correct(after, "fix-row", "lines", row_id=ids(before)[0])
    after = desk.correct(after, "fix-row", "lines", row_id="new", value={"item": "Twine"})
    assert rows(after) == [("Nails", "4.75"), ("Glue", "2.00"), ("Twine", None)]
    with pytest.raises(CorrectionError, match="has no row"):
        desk.correct(after, "fix-row", "lines", row_id=ids(before)[0])


@pytest.mark.parametrize("checks", ["", ADDS_UP], ids=["accepted", "unsure"])
def test_an_added_row_that_reads_like_another_is_one_more(desk, checks):
    desk.fields(LINES, checks)
    record = desk.correct(desk.extract(ORDER), "fix-row", "lines", row_id="new", value={"item": "Glue", "price": "2"})
    assert (rows(record)[2:], len(set(ids(record)))) == ([("Glue", "2.00")] * 2, 4)


def test_a_rows_correction_outlives_a_replay_that_finds_other_rows(desk):
    desk.fields(LINES.replace("type: rows,", "type: rows, keep: price > 3,"), ADDS_UP)
    record = desk.extract(ORDER)
    record = desk.correct(record, "fix-row", "lines", row_id=ids(record)[1], value={"price": "5.50"})
    adopt(desk, LINES.replace("item: {", "goods: {labels: [Item], renamed_from: item, "), ADDS_UP)
    record = desk.head(record).record
    assert (rows(record), record.status) == ([("Nails", "4.50"), ("Nails", "5.50"), ("Glue", "2.00")], "validated")


def test_later_edits_store_one_row_each_and_the_table_teaches_as_it_now_stands(desk):
    desk.fields(LINES)
    record = desk.extract(ORDER)
    record = desk.correct(record, "fix-row", "lines", row_id=ids(record)[2], value={"price": "2.10"})
    record = desk.correct(record, "fix-row", "lines", row_id=ids(record)[0])
    entries = standing_on(desk.services, "test")
    [lesson] = gather(desk.services, desk.live.template, entries)
    assert (entries[-1].decisions, record.status, len(rows(record))) == ({}, "validated", 2)
    assert lesson.truths["lines"].decision.value == record.values["lines"]


def test_a_waiver_outlives_its_checks_name(desk):
    desk.fields(LINES, ADDS_UP)
    record = desk.correct(desk.extract(ORDER), "waive", check="adds-up")
    adopt(desk, LINES, ADDS_UP.replace("name: adds-up", "name: sums, renamed_from: adds-up"))
    assert desk.extract(ORDER).checks[0].model_dump(include={"name", "waived_by"}) == {
        "name": "sums",
        "waived_by": "kim",
    }
    assert desk.head(record).record.status == "validated"


def test_rows_stored_without_ids_get_those_of_their_places(desk):
    desk.fields(LINES)
    record = desk.extract(ORDER)
    stored = [item.model_copy(update={"id": ""}) for item in record.fields["lines"].items]
    assert [item.id for item in identified(record.values["lines"], stored)] == ids(record)
    assert len({item.id for item in identified([1, 1, 1], [Item(evidence=[])] * 3)}) == 3


def table(**columns):
    return {"type": "rows", "columns": columns}


TEXT, MONEY, ROW = {"type": "text"}, {"type": "money"}, [{"a": "x", "b": "2"}]
REFITS = {
    "a wider kind of figure": ({"type": "integer"}, 4, MONEY, "4", False),
    "a fraction is no integer": (MONEY, "4.50", {"type": "integer"}, None, False),
    "text read as a date": (TEXT, "2 May 2031", {"type": "date"}, "2031-05-02", False),
    "text with two readings": (TEXT, "1,500", MONEY, None, False),
    "one value becomes a list": (TEXT, "x", TEXT | {"cardinality": "many"}, ["x"], False),
    "a column goes": (table(a=TEXT, b=MONEY), ROW, table(b=MONEY), [{"b": "2"}], True),
    "a column comes": (table(b=MONEY), [{"b": "2"}], table(a=TEXT, b=MONEY), [{"a": None, "b": "2"}], False),
    "a column is renamed": (
        table(a=TEXT, b=MONEY),
        ROW,
        table(c=TEXT | {"renamed_from": "a"}, b=MONEY),
        [{"c": "x", "b": "2"}],
        True,
    ),
    "a table is no text": (table(a=TEXT, b=MONEY), ROW, TEXT, None, False),
}


@pytest.mark.parametrize(("old", "value", "new", "carried", "stands"), REFITS.values(), ids=REFITS)
def test_a_decision_is_carried_over_and_stands_only_where_nothing_was_added_or_retyped(
    old, value, new, carried, stands
):
    old, new = FieldSpec.model_validate(old), FieldSpec.model_validate(new)
    fitted = refitted(Decision(type=type_of(old), value=value), new)
    assert (fitted and fitted.value, bool(fitted) and fitted.type == type_of(new)) == (carried, stands)
