from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from tests.values.reading import found, read


@pytest.mark.parametrize(
    ("kind", "written", "values"),
    [
        ("money", "١٢٬٣٤٥٫٥٠", ["12345.50"]),
        ("money", "١٢٫٣٤٥", ["12.345"]),
        ("money", "١٢٬٣٤٥", ["12345"]),
        ("money", "۱۲۵۰ ر.س", ["1250"]),
        ("money", "१,२३,४५६.००", ["123456.00"]),
        ("percent", "١٥٪", ["0.15"]),
        ("percent", "１０％", ["0.1"]),
        ("integer", "数量24個", [24]),
        ("duration", "١٨ months", ["P18M"]),
        ("time", "１９：３０", ["19:30"]),
        ("money", "合計12,345円です 1.50", ["12345", "1.50"]),
        ("money", "3万5,000円", ["35000"]),
        ("money", "1億2,000万円", ["120000000"]),
        ("money", "1.5万元", ["15000"]),
        ("money", "1,234百万円", ["1234000000"]),
        ("money", "￥１２千", ["12000"]),
        ("money", "三万五千円", ["35000"]),
        ("money", "壹万零伍佰元", ["10500"]),
        ("money", "3만 5,000원", ["35000"]),
        ("money", "3万 500", ["30000", "500"]),
        ("money", "千葉県の万一", []),
        ("money", "Net 30 days", []),
        ("money", "£30 days later", ["30"]),
        ("money", "Bitte 500 an uns", ["500"]),
        ("integer", "30 days", [30]),
    ],
)
def test_figures_are_read_in_any_script_with_no_locale(kind, written, values):
    assert read(kind, written, None) == values


@pytest.mark.parametrize(
    ("written", "locale", "amounts"),
    [
        ("50p", "en_GB", [("0.50", "GBP")]),
        ("12.5p", "en_GB", [("0.125", "GBP")]),
        ("5 pence", None, [("0.05", "GBP")]),
        ("£2 or 50p", None, [("2", "GBP"), ("0.50", "GBP")]),
        ("£1.50p", "en_GB", [("1.50", "GBP")]),
        ("99¢", "en_CA", [("0.99", "CAD")]),
        ("75c", "en_IE", [("0.75", "EUR")]),
        ("5 dollars and 20 cents", "en_US", [("5.20", "USD")]),
        ("50 öre", "sv_SE", [("0.50", "SEK")]),
        ("news at 7p", "en_US", []),
        ("seat 4C", "en_US", []),
        ("7p.m.", "en_GB", []),
        ("5 per cent", "en_GB", []),
        ("kr 50, all in NOK", "sv_SE", [("50", "NOK")]),
    ],
)
def test_an_amount_is_in_the_main_unit_of_its_currency(written, locale, amounts):
    assert [(reading.value, reading.currency) for reading in found("money", written, locale)] == amounts


def test_pence_in_a_field_of_euros_are_not_taken_for_cents():
    assert read("money", "50 pence", currency="EUR") == [("0.50", "other_currency")]


def test_a_triangle_is_a_minus_sign_in_japanese_and_a_doubt_elsewhere():
    assert read("money", "△1200", "ja_JP") == ["-1200"]
    assert read("money", "▲1200", "en_GB") == [("1200", "ambiguous_sign")]


@given(st.decimals(0, 10**9, places=2), st.sampled_from("٠۰०๐０"))
def test_any_amount_is_read_back_in_other_digits(amount, zero):
    digits = {ord("0") + n: ord(zero) + n for n in range(10)}
    written = format_decimal(amount, "#,##0.00", locale="en_GB").translate(digits)
    assert [Decimal(value) for value in read("money", written, None)] == [amount]


@given(st.integers(10**4, 10**12 - 1))
def test_any_amount_is_read_back_in_ten_thousands(amount):
    parts = zip((amount // 10**8, amount // 10**4 % 10**4, amount % 10**4), ("億", "万", ""), strict=True)
    assert read("money", "".join(f"{n:,}{sign}" for n, sign in parts if n) + "円", "ja_JP") == [str(amount)]


@pytest.mark.parametrize(
    ("written", "locale", "values"),
    [
        ("Total €5", None, ["EUR"]),
        ("Total $5", None, [("USD", "ambiguous_currency")]),
        ("Total $5", "en_AU", ["AUD"]),
        ("Total $5", "en_GB", [("USD", "ambiguous_currency")]),
        ("All amounts in CAD. Total $5", "en_US", ["CAD", "CAD"]),
        ("Summa 50 kr", "nb_NO", ["NOK"]),
        ("Currency: MAD\n", None, ["MAD"]),
        ("TRY 50", None, ["TRY"]),
        ("TRY ALL OUR pounds of RM cakes", None, []),
    ],
)
def test_a_currency_is_its_code_by_the_documents_context(written, locale, values):
    assert read("currency", written, locale) == values
