import random

import numpy as np
import pytest

from extraction.prior.likeness import literal_likeness
from extraction.prior.runs import Runs
from extraction.prior.trees import Trees
from extraction.prior.weighing import compete, shipped
from extraction.prior.words import Lexicon, languages_of
from extraction.view import View
from records.languages import senses
from tests.making import drawn, read

ENGLISH, GERMAN = Lexicon(["en"]), Lexicon(["de", "en"])


def alike(name, label, lexicon=GERMAN):
    return float(literal_likeness(lexicon.words(name), lexicon.words(label)).max(axis=1).min())


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("invoice_number", "Inv. No."),
        ("invoiceNumber", "Rechn.-Nr."),
        ("invoice_date", "Rechnungsdatum"),
        ("date_of_birth", "D.O.B."),
        ("account", "Acct"),
        ("supplier", "Vendor"),
        ("container", "Containers"),
    ],
)
def test_a_label_has_every_word_of_a_name(name, label):
    assert alike(name, label) >= 0.7


@pytest.mark.parametrize(
    ("name", "label", "lexicon"),
    [("invoice_number", "Rechnungsdatum", GERMAN), ("state", "Statement of fees", ENGLISH)],
)
def test_a_label_lacks_a_word_of_a_name(name, label, lexicon):
    assert alike(name, label, lexicon) <= 0.7


def test_a_script_without_spaces_is_taken_apart():
    assert alike("invoice_number", "請求番号", Lexicon(["en", "ja"])) >= 0.7


def test_a_text_shows_its_language():
    assert languages_of("Bitte zahlen Sie den Betrag der Rechnung bis zum Datum auf das Konto") == {"de"}


@pytest.mark.parametrize("language", senses.codes())
def test_every_language_uses_the_english_senses(language):
    known = {sense for _, joint in senses.senses("en") for sense in joint.split("+")}
    assert {sense for _, joint in senses.senses(language) for sense in joint.split("+")} <= known


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("Ref: A-17 Due date: 1 May 2031", ["Ref:", "A-17", "Due date:", "1 May 2031"]),
        ("USER=KIM CLASS=P", ["USER:", "KIM", "CLASS:", "P"]),
        ("Doors open at 18:45, see https://hall.example", ["Doors open at 18:45, see https://hall.example"]),
    ],
)
def test_a_line_is_cut_at_its_labels(line, runs):
    found = Runs(View(read(line.encode(), "line.txt"), None), [0]).by_line[0]
    assert [run.text + ":" * run.is_marked for run in found] == runs


def test_trees_add_up_as_if_each_were_walked_alone():
    stored, rng = shipped(), random.Random(5)
    rows = [{name: rng.choice([0, 0, 1, rng.uniform(-1, 9)]) for name in stored["signals"]} for _ in range(8)]

    def walked(tree, row):
        node = 0 if tree["splits"] else -1
        while node >= 0:
            signal, threshold, low, high = tree["splits"][node]
            node = high if row[list(stored["signals"])[signal]] > threshold else low
        return tree["leaves"][-node - 1]

    signals = {name: np.array([row[name] for row in rows], np.float32) for name in stored["signals"]}
    expected = [
        sum(walked(tree, row) for tree in stored["trees"])
        + sum(row[name] * weight for name, weight in stored["signals"].items())
        for row in rows
    ]
    assert Trees.of(stored).score(signals, len(rows)) == pytest.approx(expected, abs=1e-3)


def test_a_span_goes_to_the_field_that_wants_it_most():
    spans = [((0, 4),), ((9, 12),)]
    joint = compete({"sure": np.array([6.0, 0.0]), "torn": np.array([2.0, 1.5])}, {"sure": spans, "torn": spans}, [])
    assert (joint["sure"].argmax(), joint["torn"].argmax()) == (0, 1)


BOOKING = """
first_night: {type: date, description: The day on which the stay starts}
last_night: {type: date, description: The day on which the stay ends}
booking_number: {type: identifier, description: The number of the booking}
guest_name: {type: person-name, description: The name of the guest}
total: {type: money, description: The total price of the stay}
"""
BOOKED = {
    "first_night": "2031-04-14",
    "last_night": "2031-04-19",
    "booking_number": "QX-4471",
    "guest_name": "Odo Pellerin",
    "total": "415.00",
}
STAYS = {
    "other words": """
        Fictitious Inn
        Reservation ref: QX-4471      Room no: 212
        Guest: Odo Pellerin           Clerk: Una Sarkis
        Stay: 14 April 2031 to 19 April 2031
        Deposit: £80.00
        Total cost: £415.00
        """,
    "labels in a row": """
        Fictitious Inn

        Booking No.    Guest           Start date       End date         Deposit    Total
        QX-4471        Odo Pellerin    14 April 2031    19 April 2031    £80.00     £415.00
        """,
    "another language": """
        Erfundener Gasthof
        Buchungs-Nr.: QX-4471
        Kunden-Nr.: K-20913
        Name des Gastes: Odo Pellerin
        Aufenthalt vom 14.04.2031 bis 19.04.2031
        Anzahlung: £80.00
        Gesamtpreis: £415.00
        """,
}


@pytest.mark.parametrize("stay", STAYS)
def test_a_bare_template_reads_a_document_that_never_uses_its_names(desk, stay):
    desk.fields(BOOKING)
    assert desk.extract(STAYS[stay]).values == BOOKED


def test_boxes_with_their_labels_in_the_corner(desk):
    def draw(canvas):
        boxes = [("Berth", "North 4"), ("Vessel name", ""), ("Cargo type", "Sawn timber"), ("Flag", "Malta")]
        for number, (label, value) in enumerate(boxes):
            x, y = 50 + 240 * (number % 2), 740 - 40 * (number // 2)
            canvas.rect(x, y, 240, 40)
            canvas.setFont("Helvetica", 7)
            canvas.drawString(x + 3, y + 30, label.upper())
            canvas.setFont("Courier", 11)
            canvas.drawString(x + 5, y + 14, value)

    desk.fields("berth: {type: text}\nvessel_name: {type: text}\ncargo: {type: text, description: The type of cargo}")
    record = desk.extract(drawn(draw), "form.pdf")
    assert (record.values["berth"], record.values["cargo"]) == ("North 4", "Sawn timber")
    assert not record.fields["vessel_name"].accepted


def test_a_letterhead_is_the_senders_and_the_block_below_the_recipients(desk):
    desk.fields(
        "supplier: {type: organization, description: Who sold it}\ncustomer: {type: organization, description: Who is billed}"
    )
    record = desk.extract("""
        Fictitious Ropes Ltd
        8 Sample Road
        Exbury ZZ2 5LN
        Tel 01632 960000

        Bill to:
        Imaginary Sails Ltd
        41 Example Street
        Dunwold ZZ1 9AP

        Total: £20.00
        """)
    assert record.values == {"supplier": "Fictitious Ropes Ltd", "customer": "Imaginary Sails Ltd"}


@pytest.mark.parametrize(
    "line", ["Sex: F", "Gender: ☐ male ☒ female", "Gender: [ ] male [x] female", "Geschlecht: weiblich"]
)
def test_a_choice_in_other_words_or_by_a_box(desk, line):
    desk.fields("sex: {type: choice, choices: [male, female], description: The patient's sex}")
    assert desk.extract(f"Name: Una Sarkis\n{line}\nDatum der Geburt: 3 May 1990").values["sex"] == "female"


def test_a_plain_label_is_accepted_with_its_confidence_and_a_guess_is_not(desk):
    desk.fields("due_date: {type: date}\nshipping_date: {type: date, description: When the goods left}")
    fields = desk.extract("Due date: 14 April 2031\nPrinted: 20 March 2031\nReviewed: 21 March 2031").fields
    assert fields["due_date"].accepted and fields["due_date"].confidence >= 0.97
    assert not fields["shipping_date"].accepted


def test_an_absence_is_not_accepted_in_a_document_that_has_none_of_the_templates_labels(desk):
    desk.fields(
        "rent: {type: money, labels: [Rent]}\nkeys: {type: integer, labels: [Keys]}\npet: {type: text, labels: [Pet]}"
    )
    assert desk.extract("Kiracı sözleşmeyi okudu.").fields["pet"].reason_code == "other_wording"
    assert desk.extract("Rent: £950\nKeys: 2").fields["pet"].accepted


def test_the_suppliers_number_is_not_accepted_from_the_buyers_block(desk):
    desk.fields("supplier_vat: {type: identifier, labels: [VAT number]}")
    text = (
        "Fictitious Ropes Ltd\n\n{}\nImaginary Sails Ltd\n41 Example Street\nDunwold ZZ1 9AP\nVAT number: GB482915307"
    )
    assert desk.extract(text.format("Bill to")).fields["supplier_vat"].reason_code == "other_party"
    assert desk.extract(text.format("Supplier")).fields["supplier_vat"].accepted


@pytest.mark.parametrize(
    ("labels", "name"),
    [("[Name, First name, Surname]", "Una Mae Sarkis"), ("[Member]", "Una Mae Sarkis"), ("[Surname]", "Sarkis")],
)
def test_a_name_in_several_boxes(desk, labels, name):
    desk.fields(f"name: {{type: person-name, labels: {labels}}}")
    assert desk.extract("Member\nSurname: Sarkis\nFirst name: Una\nMiddle name: Mae").values["name"] == name


def test_an_address_in_numbered_lines(desk):
    desk.fields("home: {type: postal-address, labels: [Home address]}")
    text = "Home address\nAddress line 1: Flat 2\nAddress line 2: 9 Sample Road\nTown: Exbury\nPostcode: ZZ2 5LN"
    assert desk.extract(text).values["home"] == "Flat 2, 9 Sample Road, Exbury, ZZ2 5LN"


def test_a_numbered_list_has_one_item_for_each_number(desk):
    desk.fields("faults: {type: text, cardinality: many}")
    text = "Faults:\n1. Worn and cracked tyres\n2.    Loose mirror, left side\n3. No horn"
    assert desk.extract(text).values["faults"] == ["Worn and cracked tyres", "Loose mirror, left side", "No horn"]


@pytest.mark.parametrize(
    ("kind", "written", "value"),
    [
        ("duration", "45 minutes", "PT45M"),
        ("duration", "2 hours and 10 min", "PT2H10M"),
        ("time", "9.30 Uhr", "09:30"),
        ("time", "kl. 08.40", "08:40"),
        ("time", "9.30", None),
    ],
)
def test_minutes_and_times_with_a_full_stop(desk, kind, written, value):
    desk.fields(f"slot: {{type: {kind}, labels: [Slot]}}")
    assert desk.extract(f"Slot: {written}").values["slot"] == value


@pytest.mark.parametrize(
    ("printed", "reason"), [("#######", "unreadable"), ("???", "unreadable"), ("—", None), ("n/a", None)]
)
def test_marks_that_hide_a_value_are_no_absence(desk, printed, reason):
    desk.fields("deposit: {type: money, labels: [Deposit]}")
    assert desk.extract(f"Deposit: {printed}\nKeys: 2").fields["deposit"].reason_code == reason


def test_an_empty_box_in_two_pairs_to_a_line_takes_nothing_from_below(desk):
    def draw(canvas):
        rows = [
            ("Vessel", "Petrel", "Flag", "Malta"),
            ("Berth", "", "Master", "Una Sarkis"),
            ("Crew", "12", "Built", "1998"),
        ]
        for number, row in enumerate(rows):
            for x, text in zip((50, 170, 300, 420), row, strict=True):
                canvas.drawString(x, 740 - 22 * number, text)

    desk.fields(
        "\n".join(f"{name}: {{type: text, labels: [{name}]}}" for name in ("vessel", "flag", "berth", "master"))
    )
    values = desk.extract(drawn(draw), "form.pdf").values
    assert (values["berth"], values["master"]) == (None, "Una Sarkis")
