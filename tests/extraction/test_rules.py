import pytest

from extraction.constraints import periods_back
from extraction.proposers.rules import RuleProposer
from fieldlore.wiring import SAMPLES
from tests.making import pdf

RENT = "rent: {type: money, currency: GBP, labels: [Monthly rent]}"


@pytest.mark.parametrize(
    ("name", "status", "address", "amount"),
    [
        ("application-form.pdf", "validated", "18 Sample Rd, Dundee, DD1 4HN", "250000.00"),
        ("valuation-report.docx", "validated", "18 Sample Road, Dundee, DD1 4HN", "250000"),
        ("letter.txt", "validated", "7 Example Street, Perth, PH1 5AB", "185000"),
        ("enquiry.html", "validated", "3 Mock Terrace, Inverness, IV1 1AA", "217500"),
        ("conflict.md", "needs_review", "Flat 2, 9 Pattern Place, Glasgow, G1 1AA", "142000"),
    ],
)
def test_the_clean_samples_validate_and_every_value_has_evidence(desk, name, status, address, amount):
    record = desk.extract((SAMPLES / "applications" / name).read_bytes(), name)
    assert (record.status, record.values["property.address"], record.values["loan.requested_amount"]) == (
        status,
        address,
        amount,
    )
    assert record.values["applicant.name"] in ("Alex Sample", "Robin Example", "Sam Placeholder", "Jo Specimen")
    assert all(record.fields[field].evidence for field, value in record.values.items() if value is not None)
    assert "fictitious" in desk.services.document(record.document.sha256).text


@pytest.mark.parametrize(
    "text",
    [
        "Deposit: £1,400\nMonthly rent: £950",
        "Monthly rent ........ £950\nDeposit ........ £1,400",
        "Monthly rent\n£950\n\nDeposit\n£1,400",
        "Deposit    Monthly rent    Term\n£1,400     £950            12",
        "Deposit: £1,400 Monthly rent: £950",
        "The deposit is £1,400. The monthly rent is £950, payable in advance.",
        "MONTH1Y RENT: £950",
    ],
)
def test_a_clear_label_match_with_no_rival_is_accepted(desk, text):
    desk.fields(RENT)
    record = desk.extract(text)
    assert (record.values["rent"], record.status, record.fields["rent"].confidence) == ("950", "validated", None)


def test_a_value_is_found_across_lines(desk):
    desk.fields("start: {type: date, phrases: 'begins on {}'}")
    record = desk.extract(
        pdf("The tenancy that is agreed between the two parties begins on 3rd\nMarch 2031 and runs for a year.")
    )
    assert record.values["start"] == "2031-03-03"
    assert [piece.text for piece in record.fields["start"].evidence] == ["3rd", "March 2031"]


def test_a_description_finds_a_label_that_means_the_same_but_is_not_accepted(desk):
    desk.fields("pay: {type: money, labels: [Salary], description: What the employee earns}")
    record = desk.extract("Parking: £40\nWages: £2,100")
    assert (record.values["pay"], record.fields["pay"].accepted) == ("2100", False)
    assert "not like the field's" in record.fields["pay"].alternatives[0].reason


def test_not_stated_and_could_not_tell_are_never_the_same(desk):
    desk.fields(RENT)
    absent, unclear = (
        desk.extract(text).fields["rent"] for text in ("Tenant: Jo Specimen", "Monthly rent: to be agreed")
    )
    assert (absent.status, absent.accepted, unclear.status, unclear.accepted) == ("missing", True, "withheld", False)
    assert unclear.alternatives[0].evidence[0].text == "to be agreed"


def test_a_missing_required_field_or_a_conflict_needs_review(desk):
    desk.fields(RENT.replace("}", ", required: true}"))
    missing, conflicting = desk.extract("Tenant: Jo Specimen"), desk.extract("Monthly rent: £950\nMonthly rent: £975")
    assert (missing.status, missing.checks[0].name) == ("needs_review", "required:rent")
    assert (
        conflicting.status,
        conflicting.fields["rent"].status,
        conflicting.fields["rent"].alternatives[0].value,
    ) == ("needs_review", "conflict", "975")


def test_an_unsure_minor_field_is_withheld_and_blocks_nothing(desk):
    desk.fields(RENT.replace("}", ", minor: true}"))
    record = desk.extract("Monthly rent: €950")
    assert (record.status, record.values["rent"], record.fields["rent"].status) == ("validated", None, "withheld")
    assert record.fields["rent"].alternatives[0].value == "950"


def test_a_value_out_of_range_goes_to_review_and_a_check_blocks(desk):
    desk.fields(
        "rent: {type: money, labels: [Rent], range: [100, 5000]}\ndeposit: {type: money, labels: [Deposit]}",
        "checks: [{name: capped, holds: deposit <= 2 * rent}]",
    )
    unusual, wrong = desk.extract("Rent: £9,500\nDeposit: £100"), desk.extract("Rent: £500\nDeposit: £4,000")
    assert (unusual.status, unusual.fields["rent"].reason_code) == ("needs_review", "out_of_range")
    assert [(check.name, check.level) for check in unusual.checks if not check.passed] == [("range:rent", "warning")]
    assert (wrong.status, wrong.checks[0].values) == ("needs_review", {"deposit": "4000", "rent": "500"})


def test_a_rival_in_an_excluded_section_is_kept_with_its_reason(desk):
    desk.fields(RENT.replace("}", ", not_sections: [Previous tenancy]}"))
    record = desk.extract("Monthly rent: £950\n\nPrevious tenancy\nMonthly rent: £800")
    [rival] = record.fields["rent"].alternatives
    assert (record.values["rent"], record.status, rival.value) == ("950", "validated", "800")
    assert "'Previous tenancy', which excludes" in rival.reason


@pytest.mark.parametrize(
    ("heading", "layer", "accepted"),
    [
        ("Payment terms", "keyword", True),
        ("Paymant terms", "fuzzy", True),
        ("Terms of payment", "embedding", False),
        ("Pets", "widened", False),
    ],
)
def test_the_record_says_which_layer_routed_a_section(desk, heading, layer, accepted):
    desk.fields(RENT.replace("}", ", sections: [Payment terms]}"))
    record = desk.extract(pdf(f"# {heading}\nMonthly rent: £950\nThe rest of this agreement is as usual."))
    assert (record.values["rent"], record.fields["rent"].accepted) == ("950", accepted)
    assert [route.layer for route in record.specialists["rent"].routing] == [layer]


def test_a_specialist_that_fails_leaves_the_others_whole(desk, monkeypatch):
    real = RuleProposer.propose
    monkeypatch.setattr(
        RuleProposer, "propose", lambda self, asked: 1 / 0 if asked.name == "deposit" else real(self, asked)
    )
    desk.fields(f"{RENT}\ndeposit: {{type: money}}")
    record = desk.extract("Monthly rent: £950\nDeposit: £100")
    assert (record.values["rent"], record.fields["deposit"].status, record.status) == ("950", "failed", "needs_review")
    assert {name: one.outcome for name, one in record.specialists.items()} == {"rent": "found", "deposit": "failed"}


def test_lists_choices_and_booleans_are_read_from_a_form(desk):
    desk.fields("""
        tenants: {type: person-name, cardinality: many, labels: [Tenants]}
        use: {type: choice, choices: [home, office], labels: [Use]}
        pets: {type: boolean, labels: [Pets allowed]}
    """)
    record = desk.extract("Tenants: Mr Jo Specimen and Kim van Dummy\nUse: ☐ Home ☒ Office\nPets allowed: No")
    assert (record.values, record.status) == (
        {"tenants": ["Jo Specimen", "Kim van Dummy"], "use": "office", "pets": False},
        "validated",
    )


def test_rows_follow_their_column_headers_and_each_cell_has_evidence(desk):
    desk.fields(
        "lines: {type: rows, columns: {item: {type: text}, price: {type: money}, quantity: {type: integer, labels: [Qty]}}}"
    )
    record = desk.extract("Price,Item,Qty\n4.50,Nails,2\n4.50,Nails,2\n12.00,Hammer,1\n", "order.csv")
    nails = {"item": "Nails", "price": "4.50", "quantity": 2}
    assert record.values["lines"] == [nails, nails, {"item": "Hammer", "price": "12.00", "quantity": 1}]
    assert record.fields["lines"].items[2].cells["price"][0].text == "12.00"


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("a deposit of {}", "With a deposit of £1,400 paid, £950 is due."),
        ("a deposit of {}", "With a deposit of £1,400 and £50 paid, £950 is due."),
        ("{} ... is held", "Of this £1,400 in all is held. Then £950 is due."),
    ],
)
def test_a_value_in_an_excluded_phrase_is_passed_over(desk, phrase, text):
    desk.fields(f"rent: {{type: money, currency: GBP, any_value: true, pick: first, not_phrases: ['{phrase}']}}")
    assert desk.extract(text).values["rent"] == "950"


@pytest.mark.parametrize("year", range(2020, 2032))
def test_a_day_comes_before_the_bare_year_that_ends_on_it(year):
    periods = [f"{year}-12-31", f"{year}", f"{year - 1}-12-31", f"{year - 1}"]
    assert periods_back(reversed(periods), periods[0]) == periods
