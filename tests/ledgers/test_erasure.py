import json

from learning import forgetting, versions
from tests.making import ORDER_TEMPLATE, order, pdf

SECRET = "Applicant: Quillon Vex\nProperty address: 18 Sample Road, Dundee\nLoan amount: £90,000"


def test_nothing_of_an_erased_document_stays_in_any_file(desk, fieldlore):
    record = desk.extract(pdf(SECRET), "a.pdf", document_id="one", case="7")
    desk.extract(pdf(SECRET), "copy.pdf", document_id="copy")
    desk.extract(SECRET + "\nAn earlier edition", document_id="copy")
    kept = desk.extract("Applicant: Jo Specimen", document_id="other", case="7")
    desk.correct(record, "approve")
    assert len(desk.holders_of("Quillon")) > 3
    assert fieldlore("forget", "one", "--dry-run").rows[0]["records"] == [
        "property-application/copy",
        "property-application/one",
    ]
    assert desk.head(record) is not None
    assert fieldlore("forget", "one").status == 0
    assert desk.holders_of("Quillon") == []
    assert [row["document"]["id"] for row in fieldlore("records").rows] == ["7", "other"]
    assert desk.head("property-application#7").record.values["applicant.name"] == "Jo Specimen"
    assert (desk.head(kept).record, fieldlore("forget", "one").status) == (kept, 2)


def test_versions_that_learned_from_it_are_rebuilt_and_still_work(desk):
    desk.use(ORDER_TEMPLATE)
    records = [desk.teach(*order(seed)) for seed in range(6)]
    desk.learn()
    desk.learn()
    done = forgetting.forget(desk.services, [records[0].key])
    assert done.rebuilt == ["orders v2", "orders v3"]
    assert desk.holders_of(order(0)[1]["buyer"].split()[0]) == []
    for number in (2, 3):
        learned = desk.services.catalogue.version("orders", number).learned
        assert (len(learned.taught), learned.fields["total"].examples) == (5, 5)
        assert records[0].document.sha256 not in json.dumps(
            versions.report_of(desk.services, "orders", number).model_dump()
        )
    assert desk.extract(order(7)[0]).values["total"] == order(7)[1]["total"]


def test_what_other_templates_took_through_like_is_rebuilt_too(desk):
    desk.use(ORDER_TEMPLATE)
    records = [desk.teach(*order(seed)) for seed in range(5)]
    desk.learn()
    said = {entry.correction.event_id for entry in desk.services.ledger.reviews.on_record(records[0].key)}
    desk.use("schema: second\nfields: {client: {type: organization, like: orders/buyer}}")
    desk.use("schema: third\nfields: {party: {type: organization, like: second/client}}")
    desk.teach(order(8)[0], {"party": order(8)[1]["buyer"]})
    desk.learn()
    places = [("second", 1), ("third", 1), ("third", 2)]

    def quoting():
        return [any(one in str(desk.services.catalogue.version(*place).learned) for one in said) for place in places]

    assert quoting() == [True] * 3
    assert forgetting.forget(desk.services, [records[0].key]).rebuilt == [
        "orders v2",
        "second v1",
        "third v1",
        "third v2",
    ]
    assert quoting() == [False] * 3
    assert desk.extract(order(101)[0], template="second").values == {"client": order(101)[1]["buyer"]}
    assert (desk.live.learned.fields["party"].is_borrowed, desk.live.learned.fields["party"].examples) == (False, 1)


def test_an_erasure_that_was_cut_off_is_finished_by_the_next(desk, monkeypatch):
    first, second = (desk.extract(SECRET + " " * n) for n in range(2))
    with monkeypatch.context() as cut:
        cut.setattr(forgetting, "finish_erasures", lambda _: [])
        forgetting.forget(desk.services, [first.key])
    forgetting.forget(desk.services, [second.key])
    assert desk.holders_of("Quillon") == []


def test_a_name_finds_its_record_and_an_unknown_id_is_no_success(fieldlore, desk):
    record = desk.extract("Applicant: Jo Specimen", "note.txt")
    forget = ("forget", "-t", "property-application")
    assert (fieldlore(*forget, "nothing.txt").status, fieldlore(*forget, "coming", "--ahead").status) == (2, 0)
    assert fieldlore(*forget, "note.txt").rows[0]["records"] == [record.key]
    assert desk.head(record) is None
