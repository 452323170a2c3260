import json

import pytest

from records.templates.loading import TemplateError
from tests.invoices.data import CII, IBAN, OTHER_IBAN, PAGE, UBL, VALUES, VAT_ID, ZUGFERD_1, hybrid

ORDER = """
number: {type: identifier, labels: [Number], paths: [/Order/ID, /order/order_no]}
total: {type: money, paths: ["/x:Order/Total[@currency='GBP']", /order/total]}
state: {type: choice, choices: [open, closed], codes: {closed: 9}, paths: [/Order/@state, /order/state]}
lines: {type: rows, paths: [/Order/Line, /order/lines], columns: {item: {type: text, paths: Item}, price: {type: money, paths: Price}}}
"""
XML = """<?xml version="1.0"?><Order state="9"><Number>X-1</Number><ID>PO-7</ID><Total currency="EUR">9.99</Total>
<Total currency="GBP">1.500</Total><Line><Item>Nails</Item><Price>0.75</Price></Line><Line><Item>Nails</Item><Price>0.75</Price></Line></Order>"""
JSON = json.dumps(
    {"order": {"order no": "PO-7", "total": 1.5, "state": 9, "lines": [{"Item": "Nails", "Price": 0.75}] * 2}}
)


def invoice(desk, content, name):
    return desk.extract(content, name, template="invoice")


@pytest.mark.parametrize(
    ("content", "name", "path"), [(XML, "o.xml", "/Order/ID"), (JSON, "o.json", "/order/order no")]
)
def test_paths_read_exactly_overrule_labels_and_are_the_evidence(desk, content, name, path):
    desk.fields(ORDER)
    record = desk.extract(content, name)
    assert (record.status, record.fields["number"].evidence[0].path) == ("validated", path)
    assert (record.values["number"], float(record.values["total"]), record.values["state"]) == ("PO-7", 1.5, "closed")
    assert record.values["lines"] == [{"item": "Nails", "price": "0.75"}] * 2


def test_data_that_no_path_knows_goes_by_labels_and_a_value_of_another_type_goes_to_review(desk):
    desk.fields(ORDER)
    assert desk.extract("<?xml version='1.0'?><Note><Number>X-1</Number></Note>", "n.xml").values["number"] == "X-1"
    record = desk.extract(XML.replace("1.500", "free").replace("0.75", "ask", 1), "o.xml")
    assert [record.fields[name].reason_code for name in ("total", "lines")] == ["unreadable", "unread_cell"]


def test_a_path_is_still_accepted_once_its_field_has_been_taught(desk):
    desk.fields(ORDER)
    for number in ("A-101", "A-202"):
        desk.teach(f"Number: {number}\nThank you", {"number": number})
    desk.learn()
    record = desk.extract(XML, "o.xml")
    assert (record.values["number"], record.fields["number"].accepted) == ("PO-7", True)


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("/Order/[", "is no path"),
        ("count(/Order)", "must point at"),
        ("/Order[@a and lower(@b)]", "Unregistered function"),
    ],
)
def test_a_wrong_path_is_told_with_its_line(desk, path, said):
    with pytest.raises(TemplateError, match=rf":\d+: fields.a.paths.*{said}"):
        desk.fields(f"a: {{type: text, paths: '{path}'}}")


def test_an_entity_is_never_expanded(desk):
    desk.fields(ORDER)
    secret = desk.write("other.txt", "PO-999")
    declared = f'<!DOCTYPE Order [<!ENTITY a SYSTEM "{secret.as_uri()}"><!ENTITY b "PO-888">]><Order '
    record = desk.extract(XML.replace("<Order ", declared).replace("PO-7", "&a;&b;"), "o.xml")
    assert not {"999", "888"} & {str(record.values["number"])[-3:]}
    assert "PO-999" not in record.model_dump_json()


@pytest.mark.parametrize("content", [UBL, CII, ZUGFERD_1, hybrid()], ids=["UBL", "CII", "ZUGFeRD 1", "Factur-X"])
def test_every_syntax_gives_the_same_invoice(desk, content):
    record = invoice(desk, content, "invoice")
    assert (record.status, {name: record.values[name] for name in VALUES}) == ("validated", VALUES)


def test_a_credit_note_in_ubl(desk):
    content = (
        UBL.replace("InvoicedQ", "CreditedQ")
        .replace("<Invoice ", "<CreditNote ")
        .replace("</Invoice>", "</CreditNote>")
    )
    record = invoice(
        desk,
        content.replace("InvoiceLine", "CreditNoteLine")
        .replace("InvoiceType", "CreditNoteType")
        .replace(">380<", ">381<"),
        "c.xml",
    )
    assert (record.status, record.values["kind"], record.values["lines"]) == (
        "validated",
        "credit-note",
        VALUES["lines"],
    )


@pytest.mark.parametrize(
    ("field", "printed", "instead", "read"),
    [
        ("iban", IBAN, OTHER_IBAN, OTHER_IBAN),
        ("total_amount", "1.785,00", "1.875,00", "1875.00"),  # the data's own sums must not lift the doubt
        ("invoice_number", "R-2031-17", "R-2031-71", "R-2031-71"),
        ("supplier_name", "Linde Werkstatt", "Esche Handel", "Esche Handel GmbH"),
    ],
)
def test_where_page_and_data_disagree_the_field_goes_to_review_with_both(desk, field, printed, instead, read):
    record = invoice(desk, hybrid(PAGE.replace(printed, instead)), "invoice.pdf")
    result = record.fields[field]
    assert (record.status, result.reason_code, record.values[field]) == (
        "needs_review",
        "page_disagrees",
        VALUES[field],
    )
    assert (result.evidence[0].part, result.alternatives[0].value, result.alternatives[0].evidence[0].page) == (
        "factur-x.xml",
        read,
        1,
    )


def test_a_line_that_the_page_prints_otherwise_goes_to_review(desk):
    record = invoice(desk, hybrid(PAGE.replace("1.500,00", "1.400,00")), "invoice.pdf")
    assert (record.values["lines"], record.fields["lines"].reason_code) == (VALUES["lines"], "page_disagrees")


def test_the_page_fills_what_the_data_leaves_out_and_broken_data_is_not_passed_over(desk):
    record = invoice(desk, hybrid(data=CII.replace(f"<IBANID>{IBAN}</IBANID>", "")), "invoice.pdf")
    assert (record.status, record.values["iban"], record.fields["iban"].evidence[0].page) == ("validated", IBAN, 1)
    assert "read-whole" in [
        check.name for check in invoice(desk, hybrid(data=CII[:400]), "b.pdf").checks if check.blocks
    ]


def test_in_data_a_failed_check_digit_holds_an_iban_and_only_warns_of_a_vat_number(desk):
    record = invoice(desk, UBL.replace(VAT_ID, "DE136695977").replace(IBAN, IBAN[:-1] + "1"), "invoice.xml")
    assert [name for name, result in record.fields.items() if not result.accepted and not result.minor] == ["iban"]
    assert [check.name for check in record.checks if not check.passed] == ["supplier-vat-id"]
