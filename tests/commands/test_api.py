"""What Python has beyond the commands, whose own tests run the rest of it."""

import datetime
from decimal import Decimal

import numpy as np
import pytest
from pydantic import BaseModel

import fieldlore
from fieldlore import Fieldlore, Reporter, UsageError
from tests.making import pdf
from tests.splitting import bills

FIELDS = """
total: {type: money, currency: GBP, labels: [Total]}
due: {type: date, labels: [Due]}
copies: {type: integer, labels: [Copies]}
note: {type: text, labels: [Note], required: true}
"""
LINES = ["Total: £1,250.50", "Due: 3 March 2025", "Copies: 2"]


@pytest.fixture
def lore(desk):
    desk.fields(FIELDS)
    with Fieldlore() as opened:
        opened._services = desk.services
        yield opened


def test_a_record_prints_as_a_few_lines_with_the_unsure_first(lore, desk):
    record = desk.extract("\n".join(LINES))
    lines = ["<Record 'document.txt' needs_review, test v1, revision 1", "note: None (unsure)", "total: '1250.50'"]
    assert repr(record) == str(record) == "\n  ".join([*lines, "due: '2025-03-03'", "copies: 2>"])
    assert repr(lore.model("test").model_validate(record.model_dump())) == repr(record)
    assert "empty" in repr(desk.extract(b""))


def test_a_notebooks_table_keeps_a_documents_text_as_text(lore, desk):
    shown = desk.extract("Total: £5\nNote: Smith & Sons <b>Ltd", name="<i>.txt")._repr_html_()
    assert ("Smith &amp; Sons &lt;b&gt;Ltd" in shown, "<i>" in shown, shown.count("<tr>")) == (True, False, 5)


def test_records_become_a_typed_data_frame(lore, desk):
    frame = lore.frame([desk.extract("Total: £3", "b.txt"), desk.extract("\n".join(LINES), "a.txt")])
    assert frame.loc[0, ["total", "due", "copies"]].tolist() == [Decimal("1250.50"), datetime.date(2025, 3, 3), 2]
    assert (frame["total"].sum(), frame["due"].isna().tolist()) == (Decimal("1253.50"), [False, True])
    assert lore.frame([]).empty
    with pytest.raises(UsageError, match="no field of rows 'total'"):
        lore.frame(lore.records("test"), rows="total")
    with pytest.raises(UsageError, match="one template's records"):
        lore.frame([desk.extract("Applicant: Jo", template="property-application"), *lore.records("test")])


def test_evidence_is_drawn_where_it_stands(lore, desk):
    record = desk.extract(data := pdf(bills.bill("B-101")), "bill.pdf")
    picture = np.array(lore.draw(record, ["total"])).astype(int)
    rows, columns = np.nonzero(picture[..., 1] - picture[..., 0] > 60)
    _, _, right, bottom = record.fields["total"].evidence[0].box
    assert abs(rows.max() - bottom * len(picture)) < 6 and abs(columns.max() - right * picture.shape[1]) < 3
    assert record.draw(data) == lore.draw(record)
    with pytest.raises(ValueError, match="not the file"):
        record.draw(data + b"\n")
    with pytest.raises(ValueError, match="None of this evidence is on a page"):
        lore.draw(desk.extract("Total: £3"))


def test_an_attachments_evidence_is_drawn_from_its_message(lore, desk):
    desk.use(bills.TEMPLATE)
    (path := desk.folder / "mail.eml").write_bytes(bills.mail({"a.pdf": pdf(bills.bill("B-101"), bills.bill("B-102"))}))
    first, second = lore.split("bills", path)
    assert (second.document.pages, second.draw(path)) == ((2, 2), lore.draw(second))
    assert first.draw(path) != second.draw(path)


def test_a_reporter_hears_remarks_and_progress_and_times_need_no_zone(lore, desk):
    class Listener(Reporter):
        def say(self, message):
            heard.append(message.split()[0])

        def progress(self, items, total, what):
            heard.append((total, what))
            yield from items

    heard, lore._reporter = [], Listener()
    desk.extract("\n".join(LINES))
    assert lore.replay("test", since=datetime.datetime(2000, 1, 1), documents="document.txt").unchanged == 1
    assert heard == ["Replay", (1, "documents")]


def test_a_model_names_its_template_in_every_method(lore, tmp_path):
    class Bill(BaseModel):
        total: Decimal

    record = lore.extract_bytes(Bill, b"Total: 40.80", "bill.txt")
    assert [record] == list(lore.records(Bill)) == [lore.record(Bill, "bill.txt")]
    assert (lore.export(Bill, tmp_path / "bills.csv").records, lore.replay(Bill).unchanged) == (1, 1)
    lore.forget("bill.txt", template=Bill)
    assert list(lore.records(Bill)) == []


def test_a_client_without_kafka_says_what_to_set():
    with pytest.raises(UsageError, match="FIELDLORE_KAFKA"):
        fieldlore.Client()


def test_every_export_can_be_imported():
    assert all(getattr(fieldlore, name).__name__ == name for name in fieldlore.__all__)


@pytest.mark.slow
def test_a_crew_of_processes_gives_the_records_that_one_process_gives(new_desk, desk, tmp_path, monkeypatch):
    (folder := tmp_path / "many").mkdir()
    for number, text in enumerate(["Total: £3", "", "\n".join(LINES), "Total: £4\nNote: paid"]):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    desk.fields(FIELDS)
    (alone := new_desk("alone")).fields(FIELDS)
    expected = [alone.extract(path.read_bytes(), path.name) for path in sorted(folder.iterdir())]
    monkeypatch.setattr("fieldlore.crew.FILES_FOR_A_PROCESS", 2)
    monkeypatch.setattr("pipeline.stages.retrieve", lambda *_: pytest.fail("this process extracted"))
    with Fieldlore() as lore:
        assert list(lore.extract("test", folder, jobs=2)) == expected
