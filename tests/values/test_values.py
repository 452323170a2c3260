from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from records.conventions import of_locale
from records.types.postal_address import read_address
from tests.values.reading import found

LOCALES = ["en_GB", "en_US", "sv_SE", "de_DE", "fr_FR", "nl_NL", "en_IN"]


@pytest.mark.parametrize("locale", ["en_GB", "sv_SE", None])
@pytest.mark.parametrize(
    ("kind", "written", "value"),
    [
        ("money", "27,80", "27.80"),
        ("money", "1.234,56", "1234.56"),
        *(("money", f"1{space}234,56", "1234.56") for space in " \u00a0\u202f\u2009"),
        ("money", "1'234.50", "1234.50"),
        ("money", "1’234.50", "1234.50"),
        ("money", "1,23,456.00", "123456.00"),
        ("money", "−353 810", "-353810"),
        ("money", "(1,200.00)", "-1200.00"),
        ("money", "1.200,00-", "-1200.00"),
        ("money", "$108.43 CR", "-108.43"),
        ("money", "£1.2m", "1200000"),
        ("money", "1.25050E+03", "1250.50"),
        ("number", "2.500E-03", "0.002500"),
        ("money", "１２５０．５０", "1250.50"),
        ("money", "70 tkr", "70000"),
        ("money", "950:-", "950"),
        ("money", "five thousand dollars ($5,000.00)", "5000.00"),
        ("percent", "0,57 %", "0.0057"),
        ("percent", "4.125%", "0.04125"),
        ("integer", "12", 12),
        ("date", "the 3rd day of March, 2017", "2017-03-03"),
        ("date", "31 december 2023", "2023-12-31"),
        ("date", "Sept. 2, 2004", "2004-09-02"),
        ("date", "2023-12-31", "2023-12-31"),
        ("duration", "two (2) years", "P2Y"),
        ("duration", "eighteen months", "P18M"),
        ("duration", "a twenty-four (24) month period", "P24M"),
        ("time", "7:30 pm", "19:30"),
        ("boolean", "☐ Yes ☒ No", False),
        ("email", "write to Jo@Example.COM.", "Jo@example.com"),
        ("phone", "+44 1632 960123", "+441632960123"),
    ],
)
def test_a_value_is_read_whatever_the_locale(kind, written, value, locale):
    assert [(reading.value, reading.doubt) for reading in found(kind, written, locale)] == [(value, None)]


@pytest.mark.parametrize("locale", ["en_US", "en_GB", None])
def test_one_unambiguous_date_settles_the_others(locale):
    assert found("date", "From 2/5/2019, agreed on 15/4/2019", locale)[0].value == "2019-05-02"


def test_a_documents_own_decimals_outweigh_the_locale():
    assert [reading.value for reading in found("money", "Net 1.234 and tax 27,80", "en_GB")] == ["1234", "27.80"]
    assert found("money", "Net 1.234", "en_GB")[0].value == "1.234"


def test_the_start_of_a_range_takes_its_year_from_the_end():
    assert [reading.value for reading in found("date", "1 juli - 30 juni 2023", "sv_SE")] == [
        "2022-07-01",
        "2023-06-30",
    ]


@pytest.mark.parametrize(
    ("kind", "written", "readings"),
    [("date", "2/5/2019", {"2019-05-02", "2019-02-05"}), ("money", "1,234", {"1234", "1.234"})],
)
def test_an_ambiguous_value_is_not_accepted_and_shows_both_readings(desk, kind, written, readings):
    desk.use(f"schema: test\nfields:\n  it: {{type: {kind}, labels: [Stated]}}")
    record = desk.extract(f"Stated: {written}")
    assert not record.fields["it"].accepted
    assert {record.values["it"], *(other.value for other in record.fields["it"].alternatives)} == readings


def test_another_currency_is_not_accepted_and_is_named(desk):
    desk.fields("rent: {type: money, currency: GBP, labels: [Rent]}")
    result = desk.extract("Rent: €500").fields["rent"]
    assert (result.accepted, result.currency) == (False, "EUR")
    assert "EUR" in result.reason


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        (
            "Flat 2, 18 Sample Rd, Dundee, DD14HN",
            {"unit": "Flat 2", "building": "18", "street": "Sample Rd", "locality": "Dundee", "postcode": "DD14HN"},
        ),
        (
            "18 Sample Road Dundee DD1 4HN",
            {"building": "18", "street": "Sample Road", "locality": "Dundee", "postcode": "DD1 4HN"},
        ),
        (
            "Rose Cottage\nMill Lane\nPerth\nScotland",
            {"building": "Rose Cottage", "street": "Mill Lane", "locality": "Perth", "country": "Scotland"},
        ),
        (
            "Exempelgatan 12 B, 11122 Stockholm",
            {"building": "12 B", "street": "Exempelgatan", "locality": "Stockholm", "postcode": "11122"},
        ),
    ],
)
def test_an_address_is_taken_apart(written, parts):
    assert {
        name: written[slice(*place)] for name, place in read_address(written, of_locale("en_GB")).parts.items()
    } == parts


@given(st.decimals(-(10**9), 10**9, places=2), st.sampled_from(LOCALES))
def test_any_amount_that_a_locale_writes_is_read_back(amount, locale):
    written = format_decimal(amount, "#,##0.00", locale=locale)
    assert [Decimal(reading.value) for reading in found("money", f"Total: {written}", locale)] == [amount]


@given(
    st.dates(date(1970, 1, 1), date(2060, 1, 1)), st.sampled_from(LOCALES), st.sampled_from(["short", "medium", "long"])
)
def test_any_date_that_a_locale_writes_is_read_back(day, locale, length):
    assert [reading.value for reading in found("date", format_date(day, length, locale), locale)] == [day.isoformat()]
