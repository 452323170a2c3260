"""What must not be accepted, and what must not be missed, around a label."""

import pytest

from learning import versions
from tests.making import drawn

FIELDS = """
rent: {type: money, currency: GBP, labels: [Monthly rent, Rent]}
rate: {type: percent, labels: [Interest]}
vat: {type: money, labels: [VAT]}
term: {type: duration, labels: [Term]}
pets: {type: boolean, labels: [Pets]}
tenant.name: {type: person-name}
"""
UNSURE = {
    "The rent will increase by £50 to £1,000.": "rent",
    "The deposit, five weeks of the monthly rent, is £1,096.": "rent",
    "Rent: 75% of £3,000": "rent",
    "Rent: £1,500 - £1,750": "rent",
    "Monthly rent (previous): £900": "rent",
    "> Rent: £900": "rent",
    "Interest: base rate + 2%": "rate",
    "Pets: Yes / No": "pets",
    "Tenant,Term,Rent\nJo Specimen,47982,950\n": "term",
    "Tenant: Mr Jo Specimen and Mrs Kim Specimen": "tenant.name",
    "LANDLORD\n\nName: Kim Dummy": "tenant.name",
}
READ = {
    "The monthly rent is £950.": ("rent", "950"),
    "Rent: (1,200.00)": ("rent", "-1200.00"),
    "Rent: £950 per month": ("rent", "950"),
    "VAT no: 123456789\n\nVAT @ 20%      18.00": ("vat", "18.00"),
    "Term: 2 years and 6 months": ("term", "P2Y6M"),
    "Tenant: SPECIMEN, Jo Paul": ("tenant.name", "SPECIMEN, Jo Paul"),
    "<html><p>Rent: <del>£900</del> £950</p></html>": ("rent", "950"),
}


@pytest.mark.parametrize(("text", "field"), UNSURE.items())
def test_a_value_whose_words_may_mean_something_else_goes_to_review(desk, text, field):
    desk.fields(FIELDS)
    assert not desk.extract(text).fields[field].accepted


@pytest.mark.parametrize(("text", "expected"), READ.items())
def test_a_value_that_is_plainly_stated_is_accepted(desk, text, expected):
    desk.fields(FIELDS)
    record = desk.extract(text)
    assert (record.values[expected[0]], record.fields[expected[0]].accepted) == (expected[1], True)


def test_a_placeholder_is_no_name_and_a_denial_is_no_request(desk):
    values = desk.extract("Applicant: To Be Confirmed\n\nI no longer wish to borrow £200,000.").values
    assert (values["applicant.name"], values["loan.requested_amount"]) == (None, None)


@pytest.mark.parametrize("flats", [("Top Floor Flat", "Ground Floor Flat"), ("2F1", "3F2")])
def test_flats_that_are_named_otherwise_than_by_a_number_still_conflict(desk, flats):
    record = desk.extract("\n\n".join(f"Property address: {flat}, 18 Sample Road, Dundee" for flat in flats))
    assert record.fields["property.address"].status == "conflict"


def test_separate_boxes_join_a_labelled_address_in_one_document(desk):
    text = "Property address: 18 Sample Rd, Dundee, DD14HN\n\nSECURITY DETAILS\n\nStreet: 18 Sample Road\nTown: Dundee\nPostcode: DD1 4HN"
    result = desk.extract(text).fields["property.address"]
    assert (result.status, len(result.observations), result.confirmations) == ("resolved", 4, 2)


def test_addresses_side_by_side_borrow_nothing_and_go_to_review(desk):
    def draw(canvas):
        columns = [
            ["Subject property", "Street: 18 Sample Road", "Town: Dundee", "Postcode: DD1 4HN"],
            [
                "Correspondence address",
                "Street: 7 Example Street",
                "Town: Perth",
                "Postcode: PH1 5AB",
            ],
        ]
        for x, lines in zip((60, 320), columns, strict=True):
            for number, line in enumerate(lines):
                canvas.setFont("Helvetica" if number else "Helvetica-Bold", 11)
                canvas.drawString(x, 760 - 18 * number, line)

    record = desk.extract(drawn(draw), "form.pdf")
    assert record.status == "needs_review"
    assert {record.values[name] for name in record.values if "address" in name} <= {
        None,
        "18 Sample Road, Dundee, DD1 4HN",
        "7 Example Street, Perth, PH1 5AB",
    }


LINES = "lines: {type: rows, columns: {item: {type: text, labels: [Item]}, amount: {type: money, labels: [Amount]}}}"
TABLES = {
    "a.csv": "Invoice,17\nDate,2031-05-02\n\nItem,Quantity,Unit,Amount\nNails,2,2.25,4.50\nGlue,1,2.00,2.00\n",
    "a.html": "<table><tr><th>Item<th>Quantity<th>Unit<th>Amount<tr><td>Nails<td>2<td>2.25<td>4.50<tr><td>Glue<td>1<td>2.00<td>2.00"
    "<tr><td colspan=3>Subtotal<td>6.50<tr><td colspan=3>VAT 20%<td>1.30</table>",
}


@pytest.mark.parametrize("name", TABLES)
def test_rows_are_the_items_and_nothing_above_or_below_them(desk, name):
    desk.fields(LINES)
    assert desk.extract(TABLES[name], name).values["lines"] == [
        {"item": "Nails", "amount": "4.50"},
        {"item": "Glue", "amount": "2.00"},
    ]


def test_a_correction_in_another_currency_is_refused(desk):
    with pytest.raises(ValueError, match="in EUR"):
        desk.correct(desk.extract("Loan amount: £90,000"), "replace", "loan.requested_amount", value="€950")


def test_an_export_holds_no_name_that_recurs_in_a_field_that_nobody_taught(desk):
    desk.fields("total: {type: money}")
    for number in range(5):
        desk.teach(
            f"Handled by: Quillon Vex\nSettle with: {number}1.50\nCredit: {number}9.00", {"total": f"{number}1.50"}
        )
    desk.learn()
    assert "quillon" not in versions.export(desk.live).lower()
