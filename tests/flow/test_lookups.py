import csv
import io
import sqlite3
from contextlib import closing

import pytest
from openpyxl import Workbook

from fieldlore.web.editing import FieldForm, with_field
from learning.lessons import gather, standing_on
from pipeline.deciding import CorrectionError
from records.templates.loading import TemplateError
from tests.flow import bills
from tests.flow.bills import IBAN, LOOKED_UP, SUPPLIERS, UNKNOWN_IBAN, VAT, bill

ROWS = list(csv.reader(io.StringIO(SUPPLIERS)))


@pytest.fixture
def load(fieldlore, desk):
    def run(text=SUPPLIERS, *more):
        return fieldlore("lookup", "load", "suppliers", desk.write("suppliers.csv", text), *more)

    return run


@pytest.fixture
def loaded(desk, load):
    desk.use(LOOKED_UP)
    return load().rows[0]


def blocking(record):
    return [check.name for check in record.checks if check.blocks]


MATCHES = {
    "by VAT id": ({"vat": VAT}, "0041", []),
    "by its second account": ({"iban": bills.SECOND_IBAN}, "0041", []),
    "by name, with another legal form": ({"supplier": "MARROWBY FREIGHT BV"}, "0042", []),
    "by a name with a slip": ({"supplier": "Marowby Freight"}, "0042", []),
    "by a name that lost its first letter": ({"supplier": "arrowby Freight"}, "0042", []),
    "by a name in another order": ({"supplier": "Freight, Marrowby"}, "0042", []),
    "under a trade name": ({"vat": VAT, "supplier": "Paperland"}, "0041", []),
    "a new account": ({"vat": VAT, "iban": UNKNOWN_IBAN}, "0041", ["lookup:supplier:iban"]),
    "a known name with a new account": ({"supplier": "Vellmoor Paper", "iban": UNKNOWN_IBAN}, "0041", ["lookup:supplier:iban"]),
    "a known name with another VAT id": ({"supplier": "Vellmoor Paper", "vat": bills.UNKNOWN_VAT}, "0041", ["lookup:supplier:vat"]),
    "another supplier's account": ({"vat": VAT, "iban": bills.OTHER_IBAN}, None, ["lookup:supplier"]),
    "two rows alike": ({"supplier": "Twinfold Catering"}, None, ["lookup:supplier"]),
    "one of two alike, exactly": ({"supplier": "Twinfold Catering Ltd"}, "0043", []),
    "a name with another figure": ({"supplier": "Harbour Fund 13"}, None, ["lookup:supplier"]),
    "a stranger": ({"supplier": "Nobody Known", "vat": bills.UNKNOWN_VAT}, None, ["lookup:supplier"]),
    "nothing to go by": ({}, None, ["lookup:supplier"]),
}  # fmt: skip


def test_a_row_is_matched_and_what_differs_from_it_goes_to_review(desk, loaded):
    for case, (stated, row, failed) in MATCHES.items():
        record = desk.extract(bill(**stated))
        found = record.lookups["supplier"]
        assert (found.row, record.values["account"], blocking(record)) == (row, row, failed), case
        assert (record.status == "validated", found.version) == (not failed, loaded["version"]), case


def test_the_record_says_where_a_filled_value_came_from(desk, loaded):
    record = desk.extract(bill(vat=VAT, iban=UNKNOWN_IBAN) + "Account: 777\n")
    account, iban = record.fields["account"], record.fields["iban"]
    assert (record.values["days"], account.reason) == (30, "from row 0041 of 'suppliers'")
    assert ([piece.text for piece in account.evidence], record.lookups["supplier"].matched_by) == ([VAT], ["vat"])
    assert (iban.accepted, iban.reason_code, record.values["iban"]) == (False, "differs_from_table", UNKNOWN_IBAN)
    assert bills.SECOND_IBAN in iban.reason


@pytest.mark.parametrize(
    ("stated", "unsure"),
    [
        ({"tax_ref": VAT}, []),
        ({"sender": "Vellmoor Paper GmbH", "iban": IBAN}, []),
        ({"sender": "Vellmoor Paper GmbH"}, ["supplier", "account", "days"]),
        ({"sender": "Velmoor Paper GmbH", "iban": IBAN}, ["supplier"]),
        ({"tax_ref": VAT, "supplier": "Marowby Freight"}, ["vat", "account", "days"]),
        ({"tax_ref": bills.UNKNOWN_VAT}, ["vat", "account", "days"]),
    ],
    ids=["an id", "a name with an account", "a name alone", "a misread name", "against the name", "no row"],
)
def test_a_match_is_a_witness(desk, loaded, stated, unsure):
    record = desk.extract(bill(**stated))
    assert [name for name, result in record.fields.items() if not result.accepted] == unsure


def test_confirming_a_new_account_is_not_enough_and_it_is_never_minor(desk, load):
    desk.use(LOOKED_UP.replace("labels: [IBAN]", "labels: [IBAN], minor: true"))
    load()
    record = desk.extract(bill(vat=VAT, iban=UNKNOWN_IBAN))
    record = desk.correct(record, "replace", "iban", value=UNKNOWN_IBAN)
    assert blocking(record) == ["lookup:supplier:iban"]
    assert desk.correct(record, "waive", check="lookup:supplier:iban").status == "validated"


def test_under_verify_a_value_must_be_on_file_and_a_row_need_not_be_required(desk, load):
    desk.use(LOOKED_UP.replace(" iban: iban,", "") + "    verify: {iban: iban}\n    required: false\n")
    load()
    assert blocking(desk.extract(bill(supplier="Harbour Fund 12", iban=IBAN))) == ["lookup:supplier:iban"]
    assert desk.extract(bill(supplier="Nobody Known", iban=IBAN)).status == "validated"


def test_a_new_table_clears_what_waits_and_changes_nothing_else(either, load, fieldlore):
    either.use(LOOKED_UP)
    known, new = either.extract(bill(vat=VAT, iban=IBAN)), either.extract(bill(vat=bills.UNKNOWN_VAT))
    assert "is not loaded" in known.checks[0].message
    first = load().rows[0]
    assert (first["records"], either.head(known).record.status) == (2, "validated")
    second = load(f"{SUPPLIERS}0050,Newcomer,{bills.UNKNOWN_VAT},,7\n").rows[0]
    assert (second["changed"], either.head(new).record.values["account"]) == (1, "0050")
    assert (either.replay().changed, either.head(known).record.lookups["supplier"].version) == (0, first["version"])
    load(SUPPLIERS.replace("de89 3704 0044 0532 0130 00", UNKNOWN_IBAN), "--all")
    assert blocking(either.head(known).record) == ["lookup:supplier:iban"]
    fieldlore("lookup", "drop", "suppliers")
    assert fieldlore("lookup", "list").rows == []


def test_waiving_a_missing_row_validates_and_a_filled_field_teaches_nothing(desk, loaded):
    stranger = desk.correct(desk.extract(bill(supplier="Nobody Known")), "waive", check="lookup:supplier")
    assert (stranger.status, stranger.values["account"]) == ("validated", None)
    desk.correct(desk.extract(bill(vat=VAT)), "approve")
    [lesson] = gather(desk.services, desk.live.template, standing_on(desk.services, "bills"))
    assert list(lesson.truths) == ["number", "supplier", "vat", "iban", "total"]


def test_a_lookup_can_wait_for_its_table(desk):
    desk.use(LOOKED_UP + "    if_loaded: true\n")
    record = desk.extract(bill(vat=VAT) + "Account: 777\n")
    assert (record.status, record.values["account"], record.lookups) == ("validated", None, {})


def test_a_chosen_row_outlives_replays_and_reordering_and_is_checked_too(either, load, fieldlore):
    either.use(LOOKED_UP)
    load()
    record = either.extract(bill(supplier="Twinfold Catering", iban=UNKNOWN_IBAN), document_id="b")
    assert record.lookups["supplier"].candidates == ["0043", "0044"]
    [chosen] = fieldlore("correct", "-t", "bills", "b", "--choose", "supplier=0044", "--author", "kim").rows
    assert (chosen["status"], chosen["lookups"]["supplier"]["chosen_by"]) == ("validated", "kim")
    load("\n".join(map(",".join, [ROWS[0], *reversed(ROWS[1:])])))
    either.replay()
    record = either.head(record).record
    assert record.values["account"] == "0044"
    record = either.correct(either.correct(record, "approve"), "choose-row", lookup="supplier", value="0042")
    assert (record.values["account"], blocking(record)) == ("0042", ["lookup:supplier:iban"])
    load(SUPPLIERS.replace("0042", "0052"))
    assert "no longer in" in either.head(record).record.checks[0].message
    [none] = fieldlore("correct", "-t", "bills", "b", "--choose", "supplier=").rows
    assert (none["status"], none["values"]["account"]) == ("validated", None)


@pytest.mark.parametrize(("said", "error"), [(("supplier", "9"), "No row of"), (("suplier", "0041"), "Did you mean")])
def test_a_choice_that_is_not_there_is_refused(desk, loaded, said, error):
    with pytest.raises(CorrectionError, match=error):
        desk.correct(desk.extract(bill()), "choose-row", lookup=said[0], value=said[1])


def test_a_table_is_the_same_however_it_was_saved(desk, fieldlore, loaded, tmp_path):
    text = "Suppliers, as of May\r\n\r\n" + "".join(";".join(f'" {c}"' for c in row) + ";\r\n" for row in ROWS)
    (tmp_path / "excel.csv").write_bytes(text.encode("utf-16"))
    workbook = Workbook()
    workbook.active.append(["Notes"])
    sheet = workbook.create_sheet("Vendors")
    for row in [["Our suppliers"], [], *ROWS]:
        sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    for cell in sheet["A"]:
        cell.number_format = "0000"
    sheet.row_dimensions[4].hidden = True
    workbook.save(tmp_path / "book.xlsx")
    with closing(sqlite3.connect(tmp_path / "erp.db")) as erp, erp:
        erp.execute("CREATE TABLE vendor (id TEXT, Name, VAT, IBAN, Days INTEGER)")
        erp.executemany("INSERT INTO vendor VALUES (?, ?, ?, ?, ?)", [[c or None for c in row] for row in ROWS[1:]])
    query = ("--query", "SELECT * FROM vendor WHERE Name NOT LIKE '%:x%'", "--column", "No=ID")
    sources = [[tmp_path / "excel.csv"], [tmp_path / "book.xlsx", "--sheet", "Vendors"], [f"sqlite:///{tmp_path}/erp.db", *query]]  # fmt: skip
    assert [fieldlore("lookup", "load", "suppliers", *one).rows for one in sources] == [[loaded]] * 3


def test_rows_without_an_id_are_counted(desk, load):
    desk.use(LOOKED_UP)
    assert "no 'no' are never matched, and there are 1" in load(f"{SUPPLIERS},Nameless,,,\n").err


def test_a_query_on_postgresql_gives_a_table(fieldlore, postgres):
    query = "SELECT 7 AS no, 'Fifty% Ltd' AS name, 1.250::numeric AS rate, date '2031-05-02' AS since"
    run = fieldlore("lookup", "load", "rates", postgres.new_database("erp"), "--query", query)
    assert run.rows[0]["rows"] == 1, run.err


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ("", (), "is empty"),
        ("No,Name,VAT,IBAN,Days\n", (), "has no rows"),
        (SUPPLIERS.replace("IBAN", "Bank account"), (), "--column iban=HEADING"),
        (SUPPLIERS, ("--column", "iban=Bank"), "no column 'Bank'"),
        (SUPPLIERS.replace("Days", "Days,name"), (), "2 columns are headed 'name'"),
        (SUPPLIERS + "0046,Smith, Jones,,,30\n", (), "'0046' has more cells"),
        (SUPPLIERS + '0046,"Open,,,\n0047,Lost,,,\n', (), "not closed"),
        ("PK\x03\x04 cut off", (), "corrupt"),
        (SUPPLIERS, ("--query", "SELECT 1"), "The query gave no table"),
    ],
)
def test_a_bad_table_is_refused_and_the_loaded_one_stays(fieldlore, load, loaded, text, more, message):
    run = load(text, *more)
    assert (run.status, message in run.err) == (1, True), run.err
    assert [row["version"] for row in fieldlore("lookup", "list").rows] == [loaded["version"]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("{vat: vat", "{vta: vat"), "lookups.supplier.match.vta: there is no field"),
        (("fuzzy", "fuzy"), "mean 'fuzzy'"),
    ],
)
def test_a_mistake_in_a_lookup_is_named(desk, change, message):
    with pytest.raises(TemplateError, match=message):
        desk.use(LOOKED_UP.replace(*change))


def test_renaming_a_field_keeps_its_lookup_and_its_key(desk):
    template = desk.use(LOOKED_UP + "business_key: [number, vat or supplier]").version.template
    renamed = with_field(template, "vat", FieldForm.of("tax_id", template.fields["vat"]))
    assert (renamed.business_key[1], next(iter(renamed.lookups["supplier"].match))) == ("tax_id or supplier", "tax_id")
    with pytest.raises(TemplateError, match="The lookup 'supplier' compares 'iban'"):
        with_field(template, "iban", None)


def test_eval_scores_what_a_lookup_fills(fieldlore, desk, loaded):
    desk.write("a.txt", f"Bill number: B-1\nVAT number: {VAT}")
    labels = desk.write("labels.jsonl", '{"file": "a.txt", "fields": {"account": "0041"}}\n')
    assert fieldlore("eval", "-t", "bills", labels).rows[-1]["recall"] == 100
