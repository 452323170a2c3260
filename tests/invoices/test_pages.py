from decimal import Decimal

import pytest

from bench.invoices.drawing import invoice
from records.templates.terms import is_term, phrase_patterns
from tests.invoices.data import IBAN, OTHER_IBAN, PAGE, VAT_ID
from tests.making import pdf
from tests.values.reading import read

PAIRS = """
number: {type: identifier, labels: ["Order (no|number)", "Order #"], whole_label: true, widen: false}
day: {type: date, labels: [Date], whole_label: true, widen: false}
due: {type: date, labels: [Due date], whole_label: true, widen: false}
tax: {type: money, labels: [Tax], whole_label: true, figure: last, widen: false}
"""
PARTIES = """
parties:
  seller: {role: sender, headings: [Seller]}
  buyer: {role: recipient, headings: [Buyer]}
"""
NAMES = """
seller: {type: organization, party: seller, widen: false}
buyer: {type: organization, party: buyer, widen: false}
vat: {type: vat-id, any_value: true, not_parties: buyer, widen: false}
"""


def plain(value):
    if isinstance(value, list):
        return [{key: plain(row[key]) for key in ("description", "quantity", "unit_price", "amount")} for row in value]
    is_number = isinstance(value, int | float) or (value and value.replace(".", "", 1).isdigit())
    return Decimal(str(value)) if is_number else value


@pytest.mark.parametrize("seed", range(7, 21))
def test_generated_invoices_in_seven_languages_are_read_whole_and_accepted(desk, seed):
    data, labels = invoice(seed)
    record = desk.extract(data, "invoice.pdf", template="invoice")
    assert {name: plain(record.values[name]) for name in labels} == {name: plain(one) for name, one in labels.items()}
    assert record.status == "validated"


@pytest.mark.parametrize(
    ("printed", "instead", "check", "doubted"),
    [
        ("1.785,00", "1.875,00", "adds-up", "total_amount"),
        ("MwSt. 19 % | 285,00 €", "", "adds-up-without-tax", "tax_amount"),
        ("750,00 | 1.500,00", "700,00 | 1.400,00", "lines-add-up", "lines"),
        ("IBAN", "Fällig am: 01.04.2031\nIBAN", "dates-in-order", "due_date"),
    ],
)
def test_a_check_that_fails_holds_the_invoice(desk, printed, instead, check, doubted):
    record = desk.extract(pdf(PAGE.replace(printed, instead)), "invoice.pdf", template="invoice")
    assert check in [one.name for one in record.checks if one.blocks]
    assert not record.fields[doubted].accepted


@pytest.mark.parametrize(
    ("printed", "instead", "field", "value", "accepted"),
    [
        ("| 2 |", "| 3 |", "lines", None, False),  # the line does not multiply out
        ("Nettobetrag", "Zwischensumme | 1.600,00 €\nSkonto | -100,00 €\nUnser Preis", "net_amount", "1500.00", True),
        ("IBAN:", f"Ihre IBAN: {OTHER_IBAN}\nIBAN:", "iban", IBAN, True),
        ("IBAN:", "Der Betrag wird per SEPA-Lastschrift eingezogen.\nIBAN:", "iban", IBAN, False),
        ("IBAN:", f"Mandatsreferenz: M-7\nIBAN {OTHER_IBAN}\nDanke\nBis bald\nUnsere Bank\nIBAN:", "iban", IBAN, True),
        (IBAN, IBAN[:-1] + "1", "iban", IBAN[:-1] + "1", False),
        ("IBAN:", "USt-IdNr.: DE136695977\nIBAN:", "supplier_vat_id", "DE136695977", False),
        ("IBAN:", f"Ihre USt-IdNr.: {VAT_ID}\nIBAN:", "supplier_vat_id", "", True),
        ("IBAN:", "2% Skonto bei Zahlung bis 17.05.2031\nIBAN:", "due_date", "", True),
        ("IBAN:", "Bitte spätestens bis 02.06.2031\nIBAN:", "due_date", "2031-06-02", False),
        ("Nettobetrag", "Summe in EUR exkl. MwSt.", "net_amount", "1500.00", True),
        ("# Linde Werkstatt GmbH", "Verkäufer: Linde GmbH, am alten Hof", "supplier_name", "Linde GmbH", True),
        ("Rechnungsdatum:", "Altstadt, den", "invoice_date", "2031-05-03", True),
        ("Rechnungsnummer:", "## Gutschrift Nr.", "kind", "credit-note", True),
    ],
)
def test_one_change_to_an_invoice(desk, printed, instead, field, value, accepted):
    record = desk.extract(pdf(PAGE.replace(printed, instead)), "invoice.pdf", template="invoice")
    assert record.fields[field].accepted is accepted
    assert value is None or (record.values[field] or "") == value


@pytest.mark.parametrize(
    "page",
    [
        "Order no: A-17 Date: 3 May 2031 Due date: 2 June 2031\nTax 20% 4.00",
        "Order number | Customer | Date | Due date\nA-17 | 5512 | 3 May 2031 | 2 June 2031\n\n\nTax | 20.00 | 4.00",
        "Delivery date: 1 May 2031\nDue date | : 2 June 2031\nDate 3 May 2031\nOrder # A-17\nTax number 991\nTax at 20% of 20.00 | 4.00",
    ],
    ids=["several to a line", "above", "longer labels"],
)
def test_whole_labels_find_their_values(desk, page):
    desk.fields(PAIRS)
    record = desk.extract(pdf(page), "order.pdf")
    assert (record.status, *record.values.values()) == ("validated", "A-17", "2031-05-03", "2031-06-02", "4.00")


@pytest.mark.parametrize(
    ("page", "accepted"),
    [
        (f"Buyer\nSeehaus AG\nUfer 1\n54321 Neustadt\nDE811907980\n\n\nSeller: Linde GmbH\n{VAT_ID}", True),
        (
            f"Linde GmbH · Hofweg 3 · 12345 Altstadt\n\nFirma\nSeehaus AG\nUfer 1\n54321 Neustadt\nDE811907980\n\n\n{VAT_ID}",
            True,
        ),
        (
            ".\n" * 9 + f"Linde GmbH\nHofweg 3\n12345 Altstadt\n{VAT_ID}\n\n\n\nSeehaus AG\nUfer 1\n54321 Neustadt",
            False,
        ),
    ],
    ids=["headings", "letter", "only their order"],
)
def test_blocks_go_to_their_parties(desk, page, accepted):
    desk.fields(NAMES, PARTIES)
    record = desk.extract(pdf(page), "letter.pdf")
    assert list(record.values.values()) == ["Linde GmbH", "Seehaus AG", VAT_ID]
    assert {record.fields[name].reason_code for name in ("seller", "buyer")} == {None if accepted else "unsure_party"}


@pytest.mark.parametrize(
    ("place", "sign", "currency", "day"),
    [
        ("Salem, OR 97301", "$", "USD", "2031-03-04"),
        ("Ferrow NSW 2000", "$", "AUD", "2031-04-03"),
        ("Bankgiro 5050-1055", "kr", "SEK", "2031-04-03"),
        ("Salem, OR 97301\nFerrow NSW 2000", "$", None, None),
        ("Ferrow", "kr", None, None),
    ],
)
def test_the_country_settles_a_shared_sign_and_a_dates_order_or_they_go_to_review(desk, place, sign, currency, day):
    desk.use("schema: t\nfields:\n  currency: {type: currency, any_value: true}\n  day: {type: date, labels: [Date]}")
    record = desk.extract(f"{place}\nDate: 03/04/2031\nTotal: {sign} 12")
    assert [record.values[name] if record.fields[name].accepted else None for name in record.values] == [currency, day]


def test_choices_nest_and_a_few_words_start_at_a_words_end():
    terms = ("((Total|Invoice) net|Netto) amount",)
    assert [is_term(terms, text) for text in ("total net amount", "netto amount", "total net")] == [True, True, False]
    assert not phrase_patterns("due ... {}")[0].match("duesseldorf")


def test_a_colon_after_a_year_is_no_time():
    assert read("date", "bis zum 09.06.2031:", "de_DE") == ["2031-06-09"]


def test_the_shipped_template_is_taught_like_any_other(desk):
    desk.template = "invoice"

    def page(number):
        return pdf(PAGE.replace("R-2031-17", number).replace("Rechnungsnummer", "Vorgang"))

    assert desk.extract(page("V-900"), "before.pdf").values["invoice_number"] is None
    for number in ("V-101", "V-202", "V-303"):
        desk.teach(page(number), {"invoice_number": number}, f"{number}.pdf")
    desk.learn()
    record = desk.extract(page("V-404"), "after.pdf")
    assert (record.values["invoice_number"], record.values["total_amount"]) == ("V-404", "1785.00")
