import pytest

from tests.making import pdf, picture, saved, zipped
from tests.splitting.bills import ITEMS, TEMPLATE, TERMS, bill, mail, split

BARE = "schema: bare\nfields:\n  reference: {type: identifier}\n  sum: {type: money}"
LOGO = saved(picture("Tarnwick").crop((0, 0, 600, 300)), "PNG")


@pytest.mark.parametrize(
    ("template", "pages", "expected"),
    [
        (TEMPLATE, [bill("B-101"), bill("B-102"), bill("B-103")], [(1, 1), (2, 2), (3, 3)]),
        (BARE, [bill("B-101"), bill("B-102"), ITEMS], [(1, 1), (2, 3)]),
        (TEMPLATE, [bill("B-101"), bill("B-101", "20.00"), bill("B-102")], [(1, 2), (3, 3)]),
        (TEMPLATE, [bill("B-101"), TERMS + "Page 1 of 1", "", bill("B-102"), TERMS], [(1, 3), (4, 5)]),
        (TEMPLATE, [bill("B-101"), bill("B-101")], [(1, 1), (2, 2)]),
        (BARE, [f"{ITEMS}\nSeite {n} von 2" for n in (1, 2)] + [f"Nuts | 1.00\n{ITEMS}\nSida 1 (1)"], [(1, 2), (3, 3)]),
        (TEMPLATE, ["Dear Sirs,\nplease find our bills enclosed.", bill("B-101"), bill("B-102")], [(1, 2), (3, 3)]),
        (TEMPLATE, ["", bill("B-101"), ITEMS], [(1, 3)]),
    ],
    ids=["one layout", "bare", "running head", "terms and a blank", "a copy", "numbering", "cover", "blank first"],
)
def test_documents_are_cut_surely(desk, template, pages, expected):
    desk.use(template)
    found = [record.document for record in split(desk, pdf(*pages), split=True)]
    assert [(one.pages, one.unsure_pages, one.name) for one in found] == [(own, [], "scans.pdf") for own in expected]


def test_each_piece_has_its_own_values_at_the_files_page_numbers_and_an_id_that_stays(desk):
    desk.use(TEMPLATE)
    data = pdf(bill("B-101"), ITEMS, bill("B-102", "22.00"))
    records = split(desk, data)
    assert [(r.document.id, r.status, *r.values.values()) for r in records] == [
        ("f:p1", "validated", "B-101", "10.00"),
        ("f:p3", "validated", "B-102", "22.00"),
    ]
    assert (records[1].fields["total"].evidence[0].page, records[1].document.file.id) == (3, "f")
    assert split(desk, data) == records


def test_a_file_that_is_one_document_keeps_its_id_and_hash(desk):
    desk.use(TEMPLATE)
    submission = desk.submission(pdf(bill("B-101"), ITEMS), "one.pdf")
    document = desk.run(submission).document
    assert (document.id, document.sha256, document.pages, document.file) == (*[submission.sha256] * 2, (1, 2), None)


def test_submitting_again_without_splitting_retracts_the_pieces_and_the_other_way_round(desk):
    desk.use(TEMPLATE)
    data, states = pdf(bill("B-101"), bill("B-102")), []
    for wanted in (True, False, True):
        split(desk, data, split=wanted)
        states.append([one.document.id for one in desk.services.ledger.revisions.current()])
    assert states == [["f:p1", "f:p2"], ["f"], ["f:p1", "f:p2"]]


def test_a_message_gives_a_record_for_each_bill_and_none_for_logo_note_or_terms(desk):
    desk.use(TEMPLATE)
    inner = zipped({"may/c.pdf": pdf(bill("B-103"), bill("B-104")), "readme.txt": "These are the bills for May."})
    files = {"a.pdf": pdf(bill("B-101")), "logo.png": LOGO, "terms.pdf": pdf(TERMS), "more.zip": inner}
    records = split(desk, mail(files, "Bill number: B-101\nTotal: £10.00\nKind regards"), "mail.eml")
    assert [(r.document.id, r.document.attachment, r.document.pages, r.values["number"]) for r in records] == [
        ("f:a1", "a.pdf", (1, 1), "B-101"),
        ("f:a4p1", "more.zip/may/c.pdf", (1, 1), "B-103"),
        ("f:a4p2", "more.zip/may/c.pdf", (2, 2), "B-104"),
    ]
    assert records[0].document.file.left_out == ["logo.png", "terms.pdf", "more.zip/readme.txt"]
    assert {r.document.name for r in records} == {"mail.eml"}


def test_an_attachment_that_cannot_be_read_fails_alone(desk):
    desk.use(TEMPLATE)
    records = split(desk, zipped({"a.pdf": pdf(bill("B-101")), "b.pdf": pdf(bill("B-102"))[:900]}), "both.zip")
    assert [(r.status, r.error and r.error.code) for r in records] == [("validated", None), ("failed", "corrupt")]


def test_a_message_that_is_itself_the_bill_is_one_document_also_inside_an_archive(desk):
    desk.use(TEMPLATE)
    messages = {f"{n}.eml": mail({"logo.png": LOGO}, f"Bill number: B-{n}\nTotal: £5.00") for n in (101, 102)}
    [alone] = split(desk, messages["101.eml"], "mail.eml")
    assert (alone.document.id, alone.values["number"]) == ("f", "B-101")
    assert [r.values["number"] for r in split(desk, zipped(messages), "box.zip", document_id="g")] == ["B-101", "B-102"]


def test_the_commands_split_and_move_a_boundary(desk, fieldlore):
    template = desk.write("bills.yaml", TEMPLATE.replace("split: true", ""))
    (path := desk.folder / "scans.pdf").write_bytes(pdf(bill("B-101"), ITEMS, bill("B-102")))
    assert "pages" not in fieldlore("extract", "-t", template, path).rows[0]["document"]
    assert [r["document"]["pages"] for r in fieldlore("extract", "-t", template, "--split", path).rows] == [
        [1, 2],
        [3, 3],
    ]
    moved = fieldlore("correct", "-t", "bills", "scans.pdf:p3", "--pages", "2-3")
    assert [r["document"]["pages"] for r in moved.rows] == [[2, 3], [1, 1]]
    assert "no page 9" in fieldlore("correct", "-t", "bills", "scans.pdf:p2", "--pages", "2-9").err
    assert "3-5" in fieldlore("correct", "-t", "bills", "scans.pdf:p2", "--pages", "two").err
