from datetime import UTC, datetime

import pytest

from evaluation.audit import audit_of
from pipeline.correcting import correct
from pipeline.deciding import CorrectionError
from records.corrections import Author, Place
from tests.making import pdf

FIELDS = "rent: {type: money, labels: [Rent]}\ntenant: {type: person-name, labels: [Tenant]}"
LET = "Tenant: Jo Specimen\nRent: £800\nNew figure: £1,250.00"
ROWS = "lines: {type: rows, columns: {item: {type: text}, price: {type: money}}}"


@pytest.fixture
def record(desk):
    desk.fields(FIELDS)
    return desk.extract(LET, document_id="let")


def test_a_typed_value_is_located_republished_and_becomes_a_pending_example(desk, record):
    corrected = desk.correct(record, "replace", "rent", value="1250", reason="the old rent")
    result = corrected.fields["rent"]
    assert (corrected.revision, corrected.values["rent"], result.evidence[0].text) == (2, "1250.00", "£1,250.00")
    assert (result.origin, result.reviewer, result.reason) == ("reviewer", "kim", "the old rent")
    examples = desk.services.ledger.reviews.examples("test")
    assert [(one.positive, one.neighbourhood.label) for one in examples] == [(True, "New figure"), (False, "Rent")]
    assert desk.extract(LET.replace("Jo", "Al")).values["rent"] == "800", "live extraction changes only by adoption"


def test_pointing_at_a_box_takes_the_value_there(desk):
    desk.fields(FIELDS)
    record = desk.extract(pdf(LET))
    corrected = desk.correct(record, "replace", "rent", places=[Place(page=1, box=(0.22, 0.08, 0.23, 0.085))])
    assert corrected.values["rent"] == "1250.00"


def test_a_value_that_is_not_on_the_page_stands_on_the_reviewers_name(desk, record):
    result = desk.correct(record, "replace", "rent", value="999").fields["rent"]
    assert (result.accepted, result.evidence, result.reviewer) == (True, [], "kim")


def test_confirming_and_declaring_absent(desk):
    desk.fields(FIELDS)
    record = desk.correct(desk.extract("Tenant: Jo Specimen\nRent: 800\nRent: 900"), "confirm", "rent")
    assert (record.status, record.values["rent"]) == ("validated", "800")
    record = desk.correct(record, "absent", "tenant")
    assert (record.values["tenant"], record.fields["tenant"].status, record.status) == (None, "missing", "validated")


def test_rejecting_a_candidate_leaves_its_rival(desk):
    desk.fields(FIELDS)
    record = desk.correct(desk.extract("Rent: 800\nRent: 900"), "reject-candidate", "rent", value="800")
    assert record.values["rent"] == "900"
    assert record.fields["rent"].alternatives[0].reason == "rejected by kim"


def test_rows_are_fixed_added_and_deleted_by_their_cells(desk):
    desk.fields(ROWS)
    record = desk.extract("Item,Price,Agreed\nNails,4.50,4.25\nHammer,12.00,12.00\nSaw,9.00,9.00\n", "order.csv")
    record = desk.correct(record, "fix-row", "lines", row={"item": "nails"}, value={"price": "4.25"})
    record = desk.correct(record, "fix-row", "lines", row={"item": "Saw"})
    record = desk.correct(record, "fix-row", "lines", value={"item": "Glue", "price": "2"})
    assert [tuple(row.values()) for row in record.values["lines"]] == [
        ("Nails", "4.25"),
        ("Hammer", "12.00"),
        ("Glue", "2"),
    ]
    assert record.fields["lines"].items[0].cells["price"][0].text == "4.25"


def test_a_scope_a_merge_and_a_split_change_what_coalesces(desk):
    desk.fields("rent: {type: money, labels: [Rent], scope: {period: unknown}}")
    record = desk.extract("Rent: 800\nRent: 800")
    both = [one.id for one in record.fields["rent"].observations]
    assert record.fields["rent"].status == "conflict"
    record = desk.correct(record, "scope", "rent", observations=both, scope={"period": "2031"})
    assert record.fields["rent"].status == "resolved"
    record = desk.correct(record, "split", "rent", observations=both[:1])
    assert record.fields["rent"].status == "conflict"
    record = desk.correct(record, "merge", "rent", observations=both)
    assert (record.status, len(record.fields["rent"].merges)) == ("validated", 1)


@pytest.mark.parametrize("said", [{"action": "waive", "check": "cap"}, {"action": "approve"}])
def test_waiving_or_approving_lets_a_failed_check_pass_and_keeps_it_on_record(desk, said):
    desk.fields(FIELDS, "checks: [{name: cap, holds: rent < 500}]")
    record = desk.correct(desk.extract(LET), **said)
    assert (record.status, record.checks[0].passed, record.checks[0].waived_by) == ("validated", False, "kim")


def test_a_rejected_or_moved_document_is_retracted_until_that_is_withdrawn(desk, record):
    desk.correct(record, "reject-document")
    assert desk.head(record).state == "retracted"
    record = desk.correct(record, "withdraw", withdraws=desk.last_correction)
    moved = desk.correct(record, "move", to_template="property-application")
    assert (desk.head(record).state, desk.head(moved).state) == ("retracted", "present")
    desk.correct(record, "withdraw", withdraws=desk.last_correction)
    assert (desk.head(record).state, desk.head(moved).state) == ("present", "retracted")


def test_the_later_of_two_people_stands_and_withdrawing_it_restores_the_earlier(desk, record):
    record = desk.correct(
        desk.correct(record, "replace", "rent", value="1250"), "replace", "rent", value="800", by="lee"
    )
    assert (record.values["rent"], record.fields["rent"].alternatives[0].reason) == ("800", "said earlier by kim")
    assert desk.correct(record, "withdraw", withdraws=desk.last_correction).values["rent"] == "1250.00"


def test_later_means_by_the_time_of_the_correction_not_of_its_arrival(desk, record):
    record = desk.correct(record, "replace", "rent", value="1250")
    assert desk.correct(record, "absent", "rent", at=datetime(2001, 1, 1, tzinfo=UTC)).values["rent"] == "1250.00"


def test_a_correction_on_a_stale_revision_of_its_field_goes_back_to_review(desk, record):
    desk.correct(record, "replace", "rent", value="1250")
    assert desk.correct(record, "confirm", "tenant", by="lee").status == "validated", "that field had not changed"
    stale = desk.correct(record, "replace", "rent", value="800", by="lee")
    assert (stale.status, stale.values["rent"]) == ("needs_review", "800")
    assert desk.correct(stale, "confirm", "rent").status == "validated"


def test_a_models_correction_is_kept_but_not_accepted(desk, record):
    result = desk.correct(record, "replace", "rent", value="1250", by=Author(name="m", kind="model")).fields["rent"]
    assert (result.origin, result.accepted) == ("model", False)


def test_a_repeated_event_changes_nothing_and_adds_no_example(desk, record):
    correction = desk.correction(record, "replace", "rent", value="1250")
    assert [correct(desk.services, correction).record.revision for _ in range(3)] == [2, 2, 2]
    assert len(desk.services.ledger.reviews.examples("test")) == 2


def test_after_new_bytes_or_a_new_type_a_correction_stays_on_record_and_the_field_goes_to_review(desk, record):
    desk.correct(record, "replace", "rent", value="1250")
    retyped = desk.fields(FIELDS.replace("money", "integer"))
    for changed in (
        desk.extract(LET, document_id="let", **retyped.as_details()),
        desk.extract(f"{LET}\nSigned", document_id="let"),
    ):
        assert (changed.status, changed.fields["rent"].alternatives[0].value) == ("needs_review", "1250.00")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ({"action": "confirm", "field": "rnet"}, "Did you mean 'rent'"),
        ({"action": "replace", "field": "rent", "value": "a lot"}, "cannot be read as money"),
        ({"action": "replace", "field": "rent", "places": [{"chars": (900, 905)}]}, "no words at that place"),
        ({"action": "fix-row", "field": "rent", "value": {}}, "has no rows"),
        ({"action": "waive", "check": "cap"}, "No check 'cap'"),
        ({"action": "move", "to_template": "bfr"}, "Did you mean 'brf'"),
        ({"action": "withdraw", "withdraws": "x"}, "no correction 'x'"),
    ],
)
def test_a_correction_that_does_not_fit_names_the_cause_and_stores_nothing(desk, record, said, cause):
    with pytest.raises(CorrectionError, match=cause):
        desk.correct(record, **said)
    assert desk.services.ledger.reviews.on_record(record.key) == []


def test_an_audit_draws_a_share_of_validated_records_and_measures_their_precision(desk):
    desk.fields(FIELDS, "audit: 0.3")
    drawn = [record for n in range(30) if (record := desk.extract(LET, document_id=str(n))).audit]
    assert 4 <= len(drawn) <= 15
    assert {record.status for record in drawn} == {"validated"}
    assert not desk.correct(drawn[0], "approve").audit
    desk.correct(desk.correct(drawn[1], "replace", "rent", value="1250"), "approve")
    audit = audit_of(desk.services, "test")
    assert (audit.waiting, audit.tally.documents, audit.tally.documents_right) == (len(drawn) - 2, 2, 1)
    assert (audit.tally.accepted_right, audit.tally.accepted_wrong) == (3, 1)
