"""A small template with a business key and a lookup, and fictitious bills for it."""

FIELDS = """
schema: bills
locale: en_GB
fields:
  number: {type: identifier, labels: [Bill number], required: true}
  supplier: {type: organization, labels: [Supplier], otherwise: [{labels: [From], sure: false}]}
  vat: {type: vat-id, labels: [VAT number], otherwise: [{labels: [Tax ref], sure: false}]}
  iban: {type: iban, labels: [IBAN]}
  total: {type: money, labels: [Total]}
"""
KEYED = FIELDS + "business_key: [number, vat or supplier]\n"
LOOKED_UP = (
    FIELDS
    + """  account: {type: identifier}
  days: {type: integer}
lookups:
  supplier:
    table: suppliers
    id: no
    match: {vat: vat, iban: iban, supplier: {column: name, fuzzy: true}}
    fill: {account: no, days: days}
"""
)
VAT, OTHER_VAT, UNKNOWN_VAT = "DE999999995", "NL999999990B01", "ATU99999993"
IBAN, SECOND_IBAN, OTHER_IBAN = "DE89370400440532013000", "GB82WEST12345698765432", "NL91ABNA0417164300"
UNKNOWN_IBAN = "AT611904300234573201"
SUPPLIERS = f"""\
No,Name,VAT,IBAN,Days
0041,Vellmoor Paper GmbH,DE 999 999 995,de89 3704 0044 0532 0130 00,30
0041,Vellmoor Paper GmbH,,{SECOND_IBAN},30
0042,Marrowby Freight B.V.,{OTHER_VAT},{OTHER_IBAN},14
0043,Twinfold Catering Ltd,,,
0044,Twinfold Catering Limited,,,
0045,Harbour Fund 12,,,
"""
_LABELS = {"supplier": "Supplier", "vat": "VAT number", "iban": "IBAN", "sender": "From", "tax_ref": "Tax ref"}


def bill(number="A-1", total="£10.00", **stated):
    lines = [
        f"Bill number: {number}" if number else "A bill",
        *(f"{_LABELS[key]}: {text}" for key, text in stated.items()),
    ]
    return "\n".join([*lines, f"Total: {total}"]) + "\n"
