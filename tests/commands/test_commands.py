import csv
import json
import subprocess
import sys
from datetime import datetime

import openpyxl
import pytest

import fieldlore as package
from fieldlore import sample_invoices
from fieldlore.wiring import SAMPLES
from tests.making import ORDER_TEMPLATE, order, pdf

LETTER = SAMPLES / "applications" / "letter.txt"


def labelled_set(desk, name, seeds, encoding="utf-8", newline="\n"):
    rows = [
        {"file": desk.write(f"{seed}.txt", order(seed)[0]).name, "fields": order(seed)[1], "note": "ignored"}
        for seed in seeds
    ]
    (desk.folder / name).write_bytes((newline * 2).join(["", *map(json.dumps, rows), ""]).encode(encoding))
    return desk.folder / name


def test_three_lines_of_python_give_a_record(desk):
    [record] = package.extract("property-application", LETTER)
    assert (record.values["loan.requested_amount"], record.fields["loan.requested_amount"].evidence[0].text) == (
        "185000",
        "£185,000",
    )


def test_a_first_run_which_loads_the_embedding_model_says_nothing_but_its_summary(tmp_path):
    form = SAMPLES / "applications" / "application-form.pdf"
    command = [sys.executable, "-m", "fieldlore", "extract", "-t", "property-application", form]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert run.stderr == "1 validated, 0 to review, 0 failed.\n"
    assert list((tmp_path / "home" / "cache").glob("vectors-*"))


def test_the_demo_clears_thirty_invoices_with_six_reviews_at_most(fieldlore, desk):
    run = fieldlore("demo")
    invoices = [row for row in run.rows if row["template"]["name"] == "bills"]
    assert {row["document"]["name"]: row["values"] for row in invoices} == {
        name: labels for name, _, labels in sample_invoices.invoices()
    }
    assert (run.status, len(invoices), {row["status"] for row in invoices}) == (0, 30, {"validated"})
    assert sum("reviewer" in row["fields"]["total"] for row in invoices) <= 6
    assert desk.services.ledger.revisions.counts() == {}


def test_the_demo_can_be_read_through_a_pipe(fieldlore):
    run = fieldlore("demo", "--tables")
    assert (run.rows, run.err) == ([], "")
    for text in ("application-form.pdf", "Review 1: harbour-", "30 of 30 records are wholly right", "unopened"):
        assert text in run.out


def test_extract_carries_on_past_a_bad_file_and_ends_with_a_summary(fieldlore, desk):
    template = desk.write(
        "let.yaml",
        "schema: let\nduplicates: [ref]\nfields: {ref: {type: identifier}, rent: {type: money, required: true}}",
    )
    (desk.folder / "in").mkdir()
    for name, text in {"a": "", "b": "Ref: A-1\nRent: 950", "c": "Ref: A-1", ".hidden": "x"}.items():
        desk.write(f"in/{name}", text)
    run = fieldlore(
        "extract", "-t", template, desk.folder / "in", desk.folder / "absent.pdf", "--case", "7", "--jobs", 2
    )
    assert run.status == 1
    assert [row["status"] for row in run.rows] == ["failed", "validated", "needs_review", "failed", "needs_review"]
    assert (run.rows[3]["error"]["code"], run.rows[4]["document"]["id"]) == ("unreachable", "7")
    for line in (
        "1 validated, 1 to review, 2 failed.",
        "Most often unsure: rent (1 of 4)",
        "Duplicates by ref a1: b, c",
    ):
        assert line in run.err


def test_parse_shows_the_text_or_the_layout_or_the_refusal(fieldlore, tmp_path):
    (good := tmp_path / "a.pdf").write_bytes(pdf("Rent: 950"))
    (locked := tmp_path / "b.pdf").write_bytes(pdf("Rent: 950", encrypt="secret"))
    assert fieldlore("parse", good).out == "Rent: 950\n"
    assert fieldlore("parse", good, "--json").rows[0]["groups"][0]["value"]["page"] == 1
    refusal = fieldlore("parse", locked)
    assert (refusal.status, "Password required" in refusal.err) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("extract", "-t", "bfr", LETTER), "Did you mean 'brf'?"),
        (("extract", "-t", "absent.yaml", LETTER), "absent.yaml: the template cannot be read"),
        (("extract", "-t", "brf", "absent"), "There is no file"),
        (("extract", "-t", "brf", LETTER, "--hint", "NL"), "KEY=VALUE"),
        (("submit", LETTER), "Set FIELDLORE_KAFKA"),
        (("worker", "--stages", "prase"), "Did you mean 'parse'?"),
        (("correct", "-t", "brf", "a.pdf", "--approve"), "No records"),
        (("teach", "-t", "brf", LETTER), "letter.txt:1: this is no JSON"),
        (("replay", "-t", "brf", "--since", "lately"), "is no time"),
        (("template", "import", LETTER), "this is no export"),
    ],
)
def test_wrong_usage_exits_with_2_and_names_the_cause(fieldlore, arguments, cause):
    run = fieldlore(*arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_limits_come_from_the_environment(fieldlore, desk, monkeypatch):
    monkeypatch.setenv("FIELDLORE_MAX_UNPACKED_MEGABYTES", "none")
    assert "FIELDLORE_MAX_UNPACKED_MEGABYTES" in fieldlore("status").err
    monkeypatch.setenv("FIELDLORE_MAX_UNPACKED_MEGABYTES", "1")
    monkeypatch.setenv("FIELDLORE_MAX_MEGABYTES", "1")
    assert (
        fieldlore("extract", "-t", "brf", desk.write("big.txt", "a " * 600_000)).rows[0]["error"]["code"] == "too_large"
    )


def test_teach_eval_and_the_template_commands(fieldlore, desk):
    template, train = (
        desk.write("orders.yaml", ORDER_TEMPLATE),
        labelled_set(desk, "train.jsonl", range(8), "utf-16", "\r\n"),
    )
    dev = labelled_set(desk, "dev.jsonl", [0, *range(100, 104)])
    taught = fieldlore("teach", "-t", template, train, "--limit", 7, "--adopt")
    assert (taught.status, taught.rows[0]["qualified"], taught.rows[0]["examples"]) == (0, True, 7)
    fieldlore("teach", "-t", template, train, "--limit", 7)
    assert len(desk.services.ledger.reviews.on_template("orders")) == 21, "teaching again adds nothing"
    measured = fieldlore("eval", "-t", template, dev, "--plots", desk.folder / "plots")
    assert (measured.rows[-1]["values"], measured.rows[-1]["f1"]) == (12, 100)
    assert "Left out 1 documents that taught" in measured.err
    assert (measured.rows[-1]["documents_right"], measured.rows[-1]["documents_right_interval"]) == (100, [51, 100])
    assert "51.0 to 100.0" in fieldlore("eval", "-t", template, dev, terminal=True).out
    assert sorted(path.name for path in (desk.folder / "plots").iterdir()) == ["learning-curve.png", "reliability.png"]
    assert (
        fieldlore("eval", "-t", template, dev, "--without", "ranker", "--without", "retrieval").rows[-1]["recall"] < 50
    )
    assert fieldlore("eval", "-t", template, train, "--limit", 7).status == 1
    assert {"change": "buyer: + variant right 'sold to'", "breaks_consumers": False} in fieldlore(
        "template", "diff", "orders", "--from", 1
    ).rows
    assert {row["name"]: row["version"] for row in fieldlore("template", "list").rows}["orders"] == 2
    assert "sold to" in fieldlore("template", "show", "orders", terminal=True).out
    assert fieldlore("template", "rollback", "-t", template).rows == [{"template": "orders", "live": 1}]


def test_teach_reports_what_it_could_not_locate_or_read(fieldlore, desk):
    desk.write("a.txt", order(1)[0])
    labels = desk.write(
        "l.jsonl",
        json.dumps(
            {"file": "a.txt", "fields": {"total": "1.23", "due": "soon", "byuer": "x", "buyer": order(1)[1]["buyer"]}}
        ),
    )
    err = fieldlore("teach", "-t", desk.write("orders.yaml", ORDER_TEMPLATE), labels).err
    for line in (
        "total: could not locate '1.23'",
        "due: The value cannot be read as date",
        "no field 'byuer'. Did you mean 'buyer'?",
    ):
        assert line in err


def test_correct_propose_adopt_and_replay(fieldlore):
    name, field = ("-t", "property-application"), "loan.requested_amount"
    fieldlore("extract", *name, SAMPLES / "broker")
    assert (
        fieldlore("correct", *name, "summary-1.txt", field, "--value", "£150,000", "--author", "kim").rows[0][
            "revision"
        ]
        == 2
    )
    assert fieldlore("status").rows[0]["pending_corrections"] == 1
    assert fieldlore("history", *name, SAMPLES / "broker" / "summary-1.txt").rows[-1]["author"] == {
        "name": "kim",
        "kind": "person",
    }
    fieldlore("template", "propose", *name)
    assert fieldlore("replay", *name, "--dry-run").rows == []
    assert fieldlore("template", "adopt", *name).rows[0]["live"] == 2
    preview = fieldlore("replay", *name, "--dry-run")
    assert sorted(row["values"][field][1] for row in preview.rows) == ["205000", "99500"]
    assert "2 of 3 records would change, with 0 model calls" in preview.err
    assert fieldlore("replay", *name, "--since", "1h").rows[0]["changed"] == 2
    assert len(fieldlore("records", *name, "--status", "validated").rows) == 3


@pytest.fixture
def exportable(desk):
    desk.fields("""
        remark: {type: text}
        fee: {type: money, currency: GBP}
        day: {type: date}
        lines: {type: rows, columns: {item: {type: text}, rate: {type: percent}}}
    """)
    desk.extract(
        pdf("Remark: =HYPERLINK(A1) på\nFee: €-12.50\nDay: 2 May 2031\n\n\nItem | Rate\nLoan | 1.5%\nCard | 20%"),
        "@a.pdf",
    )


def test_xlsx_has_typed_cells_marks_unsure_ones_cites_pages_and_holds_no_formula(fieldlore, exportable, tmp_path):
    fieldlore("export", "-t", "test", tmp_path / "out.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "out.xlsx")
    row = {head.value: cell for head, cell in zip(*workbook["records"].rows, strict=True)}
    assert (row["remark"].value, row["remark"].data_type) == ("=HYPERLINK(A1) på", "s")
    assert (row["fee"].value, row["day"].value, row["unsure"].value) == (-12.5, datetime(2031, 5, 2), "fee")
    assert ("EUR" in row["fee"].comment.text, row["fee"].fill.fill_type, row["day"].fill.fill_type) == (
        True,
        "solid",
        None,
    )
    assert "day: p. 1" in row["pages"].value
    assert [line[2:4] for line in workbook["lines"].values] == [("item", "rate"), ("Loan", 0.015), ("Card", 0.2)]


@pytest.mark.parametrize(("locale", "delimiter", "fee"), [("sv_SE", ";", "-12,50"), ("en_GB", ",", "-12.50")])
def test_csv_follows_the_spreadsheets_locale(fieldlore, exportable, tmp_path, locale, delimiter, fee):
    written = fieldlore("export", "-t", "test", tmp_path / "out.csv", "--locale", locale).rows
    text = (tmp_path / "out.csv").read_text("utf-8")
    [row] = csv.DictReader(text.removeprefix("\ufeff").splitlines(), delimiter=delimiter)
    assert (text[0], row["document"], row["remark"], row["fee"]) == ("\ufeff", "'@a.pdf", "'=HYPERLINK(A1) på", fee)
    assert written[1]["file"].endswith("out.lines.csv")
