import pytest

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from tests.values.reading import read

# Fictitious numbers, with check digits that fit.
IBAN, GROUPED = "GB82WEST12345698765432", "GB82 WEST 1234 5698 7654 32"


@pytest.mark.parametrize(
    ("written", "values"),
    [
        (f"IBAN: {GROUPED} BIC WESTGB22", [IBAN]),
        (f"IBAN{IBAN}", [IBAN]),
        (GROUPED.lower(), [IBAN]),
        (GROUPED.replace(" ", "\u00a0"), [IBAN]),
        (GROUPED.replace(" 7654", "\n7654"), [IBAN]),
        ("BE68 5390 0754 7034 2024", ["BE68539007547034"]),
        (GROUPED.replace("82", "83"), [(IBAN.replace("82", "83"), "check_digit")]),
        (GROUPED[:-1], [(IBAN[:-1], "check_digit")]),
        ("VAT FR11999999998", []),
        ("en minskning om 342 000 kr mot föregående år", []),
    ],
)
def test_an_iban_is_found_whole_and_checked(written, values):
    assert read("iban", written) == values


@pytest.mark.parametrize(
    ("written", "locale", "values"),
    [
        ("USt-IdNr.: DE 136 695 976 HRB 12", None, ["DE136695976"]),
        ("VAT NO GB 980 7806 84", None, ["GB980780684"]),
        ("BTW NL004495445B01", None, ["NL004495445B01"]),
        ("TVA BE 0403.019.261", None, ["BE0403019261"]),
        ("UID ATU13585627", None, ["ATU13585627"]),
        ("CHE-107.787.577 MWST", None, ["CHE107787577MWST"]),
        ("EL094259216", None, ["EL094259216"]),
        ("DE136695977", None, [("DE136695977", "check_digit")]),
        ("VAT number 980 7806 84", "en_GB", ["980780684"]),
        ("Telephone 980 7806 85", "en_GB", []),
        ("Los Angeles, CA 90074-8604", None, []),
        (GROUPED, "en_GB", []),
    ],
)
def test_a_vat_number_is_found_whole_and_checked(written, locale, values):
    assert read("vat-id", written, locale) == values


@pytest.mark.parametrize(
    ("written", "values"),
    [
        (f"{GROUPED} (sterling) TU-7708", [GROUPED, "TU-7708"]),
        ("VAT GB 980 7806 84", ["GB 980 7806 84"]),
        ("Ref RF18 5390 0754 7034", ["RF18 5390 0754 7034"]),
        ("2021 2022 2023", ["2021", "2022", "2023"]),
        ("Order 1234 5678", ["1234", "5678"]),
    ],
)
def test_an_identifier_that_is_printed_in_groups_is_one(written, values):
    assert read("identifier", written) == values


@pytest.mark.parametrize(
    ("kind", "typed", "values"),
    [
        ("iban", GROUPED.lower(), [IBAN]),
        ("iban", "GB00 WEST 1234 5698 7654 32", ["GB00WEST12345698765432"]),
        ("iban", "by cheque", []),
        ("vat-id", "de 136 695 977", ["DE136695977"]),
        ("vat-id", "exempt", []),
        ("currency", "eur", ["EUR"]),
        ("currency", "£", ["GBP"]),
        ("currency", "gold", []),
        ("date", 45356, ["2024-03-05", "2028-03-06"]),
        ("integer", float("nan"), []),
    ],
)
def test_what_a_person_types_is_brought_into_the_records_form(kind, typed, values):
    spec = FieldSpec(type=kind)
    assert spec.kind.read_typed(spec, typed, Conventions()) == values


def test_a_failed_check_digit_keeps_the_value_and_needs_review(desk):
    desk.fields("iban: {type: iban, labels: [IBAN]}\nvat: {type: vat-id, labels: [VAT number]}")
    record = desk.extract(f"IBAN: {GROUPED}\nVAT number: DE 136 695 977")
    assert record.values == {"iban": IBAN, "vat": "DE136695977"}
    assert [record.fields[name].accepted for name in ("iban", "vat")] == [True, False]
