import csv
import json
from datetime import date
from decimal import Decimal

import pytest
from openpyxl import load_workbook
from pyarrow import parquet
from sqlalchemy import update

from learning.forgetting import forget
from ledger import tables
from pipeline.keeping import Keep
from pipeline.pruning import prune
from tests.flow.bills import KEYED, bill
from tests.making import pdf

ORDERS = """
    id: {type: identifier, labels: [Order]}
    Status: {type: text, labels: [State]}
    pages: {type: integer}
    day: {type: date}
    paid: {type: boolean}
    tags: {type: text, cardinality: many}
    currency: {type: currency}
    total: {type: money}
    fee: {type: money}
    tax: {type: money}
    tip: {type: money}
    lines: {type: rows, columns: {id: {type: text, labels: [Item]}, price: {type: money}}}
"""
ORDER = """Order: X-7\nState: open\nPages: 3\nDay: 2 May 2031\nPaid: yes\nTags: red, blue\nCurrency: CAD
Total: $1,250.50\nFee: €2.00\nTax: 3.00\n\n\nItem | Price\nNails | 4.50\nScrews | €5.25"""


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def export(fieldlore, tmp_path):
    def run(*more):
        done = fieldlore("export", "-t", "bills", tmp_path / "out.csv", "--cursor", tmp_path / "cursor", *more)
        assert done.status == 0, done.err
        return {row["id"]: row["status"] for row in rows_of(tmp_path / "out.csv")}

    return run


@pytest.mark.parametrize("ending", ["csv", "xlsx", "parquet"])
def test_no_field_collides_with_an_own_column_and_amounts_have_their_currency(desk, fieldlore, tmp_path, ending):
    desk.fields(ORDERS)
    record = desk.extract(pdf(ORDER), "a.pdf", document_id="mine")
    files = [tmp_path / row["file"] for row in fieldlore("export", "-t", "test", tmp_path / f"out.{ending}").rows]
    if ending == "xlsx":
        sheets = [list(sheet.values) for sheet in load_workbook(files[0])]
        [row], lines = ([dict(zip(rows[0], one, strict=True)) for one in rows[1:]] for rows in sheets)
    else:
        [row], lines = (rows_of(file) if ending == "csv" else parquet.read_table(file).to_pylist() for file in files)
    assert [row[name] for name in ("id", "status", "values.id", "values.Status")] == [
        "mine",
        record.status,
        "X-7",
        "open",
    ]
    assert [row[f"{name} (currency)"] or None for name in ("total", "fee", "tax", "tip")] == ["CAD", "EUR", "CAD", None]
    found = [(one["id"], one["values.id"], one["price (currency)"]) for one in lines]
    assert (str(row["values.pages"]), found) == ("3", [("mine", "Nails", "CAD"), ("mine", "Screws", "EUR")])


def test_parquet_is_typed_and_has_one_schema_with_or_without_rows(desk, fieldlore, tmp_path):
    desk.fields(ORDERS)
    desk.extract(pdf(ORDER), "a.pdf")
    cursor = fieldlore("export", "-t", "test", tmp_path / "all.parquet").rows[0]["cursor"]
    fieldlore("export", "-t", "test", tmp_path / "none.parquet", "--since", cursor)
    whole, empty = (parquet.read_table(tmp_path / f"{name}.parquet") for name in ("all", "none"))
    typed = [whole.to_pylist()[0][name] for name in ("total", "day", "values.pages", "paid", "tags", "tip")]
    assert typed == [Decimal("1250.50"), date(2031, 5, 2), 3, True, ["red", "blue"], None]
    assert (empty.num_rows, empty.schema, str(whole.schema.field("values.pages").type)) == (0, whole.schema, "int64")


def test_a_cursor_gives_what_is_new_changed_or_gone(either, export, monkeypatch):
    monkeypatch.setattr("ledger.changes.BATCH", 2)
    either.use(KEYED)
    assert export() == {}
    a, b, c, _ = (either.extract(bill(f"A-{name.upper()}1"), document_id=name) for name in "abcd")
    assert export() == dict.fromkeys("abcd", "validated")
    either.replay()
    assert export() == {}
    either.correct(a, "replace", "total", value="12")
    either.correct(b, "reject-document")
    forget(either.services, [c.key])
    either.extract(bill(None), document_id="e")
    prune(either.services, Keep(intermediate_days=0, revisions_days=0))
    assert export() == {"a": "validated", "b": "retracted", "c": "erased", "e": "needs_review"}


def test_with_a_status_a_record_that_loses_it_is_retracted(desk, export, fieldlore, tmp_path):
    desk.use(KEYED)
    good, never, late = (
        desk.extract(bill(n, f"£{t}"), document_id=t) for n, t in (("A-1", "1"), (None, "2"), (None, "3"))
    )
    assert export("--status", "validated") == {"1": "validated"}
    cursor = (tmp_path / "cursor").read_text().strip()
    desk.correct(good, "absent", "number")
    desk.correct(never, "replace", "total", value="9")
    desk.correct(late, "replace", "number", value="A-3")
    assert export("--status", "validated") == {"1": "retracted", "3": "validated"}
    fieldlore("export", "-t", "bills", tmp_path / "out.jsonl", "--status", "validated", "--since", cursor)
    lines = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(one["document"]["id"], one["status"]) for one in lines] == [("3", "validated"), ("1", "retracted")]


@pytest.mark.parametrize("either", ["postgresql"], indirect=True)
def test_a_change_that_commits_after_a_later_one_is_not_passed_over(either, export):
    either.use(KEYED)
    either.extract(bill("A-1"), document_id="slow")
    export()
    with either.services.ledger.engine.begin() as slow:
        slow.execute(update(tables.heads).values(change=0))  # as a commit marks it
        either.extract(bill("A-2"), document_id="quick")
        assert export() == {"quick": "validated"}
    assert export() == {"slow": "validated"}


@pytest.mark.parametrize(
    ("kept", "file", "message"),
    [("soon", "a.csv", "holds no cursor"), ("99", "a.csv", "another ledger"), ("0", "no/a.csv", "no folder"), ("0", "a.txt", "must end in")],
)  # fmt: skip
def test_a_failed_export_leaves_its_cursor(desk, fieldlore, tmp_path, kept, file, message):
    desk.use(KEYED)
    desk.extract(bill())
    run = fieldlore("export", "-t", "bills", tmp_path / file, "--cursor", desk.write("cursor", kept))
    assert (run.status, message in run.err, (tmp_path / "cursor").read_text()) == (2, True, kept)
