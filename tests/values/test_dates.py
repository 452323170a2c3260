import json
from datetime import date

import pytest
from babel import localedata
from babel.dates import format_date

from infra.make_months import TARGET, month_index
from tests.values.reading import found, read

LANGUAGES = sorted(name for name in localedata.locale_identifiers() if "_" not in name)
SOON, FAR = ((date.today().year + ahead) % 100 for ahead in (3, 15))


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("発行日2024年3月5日まで", "2024-03-05"),
        ("２０２４ 年 ０３ 月 ０５ 日", "2024-03-05"),
        ("令和6年3月5日", "2024-03-05"),
        ("令和元年5月1日", "2019-05-01"),
        ("民國113年3月5日", "2024-03-05"),
        ("二〇二四年十二月二十五日", "2024-12-25"),
        ("2024년 3월 5일", "2024-03-05"),
        ("ngày 05 tháng 03 năm 2024", "2024-03-05"),
        ("٥ مارس ٢٠٢٤", "2024-03-05"),
        ("٢٠٢٤/٠٣/٠٥", "2024-03-05"),
        ("5 במרץ 2024", "2024-03-05"),
        ("5 मार्च 2024", "2024-03-05"),
        ("5 มีนาคม 2567", "2024-03-05"),
        ("от 5 марта 2024 г.", "2024-03-05"),
        ("5 МАР. 2024", "2024-03-05"),
        ("5 Μαρτίου 2024", "2024-03-05"),
        ("dnia 5 marca 2024 r.", "2024-03-05"),
        ("2024. november 5.", "2024-11-05"),
        ("2024 m. kovo 5 d.", "2024-03-05"),
        ("5 Şubat 2024", "2024-02-05"),
    ],
)
@pytest.mark.parametrize("locale", [None, "en_GB"])
def test_a_date_is_read_in_a_language_that_the_template_does_not_name(written, value, locale):
    assert read("date", written, locale) == [value]


@pytest.mark.parametrize(
    "written",
    [
        "1 set 2024",
        "12 units 2024",
        "3 pro 2024",
        "5 Lip 2024",
        "2023 december 12,5 %",
        "3月5日",
        "2024年3月",
        "2024年2月30日",
    ],
)
def test_what_only_looks_like_a_date_of_some_language_is_none(written):
    assert read("date", written, None) == []


def test_a_month_name_that_two_languages_use_differently_needs_the_locale():
    assert [read("date", "5 listopada 2024", locale) for locale in ("pl", "hr")] == [["2024-11-05"], ["2024-10-05"]]
    [reading] = found("date", "5 listopada 2024", None)
    assert (reading.doubt_code, {reading.value, *reading.other_values}) == (
        "ambiguous_date",
        {"2024-10-05", "2024-11-05"},
    )


def test_other_calendars_are_converted_or_doubted():
    assert read("date", "15/03/2567", "th_TH") == ["2024-03-15"]
    assert read("date", "۱۴۰۳/۰۱/۱۵", "fa_IR") == [("1403-01-15", "other_calendar")]


@pytest.mark.parametrize("length", ["short", "medium", "long"])
@pytest.mark.slow
def test_every_language_of_babel_reads_back_its_own_dates(length):
    days = [date(2024, 2, 3), date(2019, 11, 28)]
    written = {(name, day): format_date(day, length, name) for name in LANGUAGES for day in days}
    assert [text for (name, day), text in written.items() if read("date", text, name) != [day.isoformat()]] == []


def test_the_index_of_months_is_that_of_the_installed_babel():
    assert json.loads(TARGET.read_text("utf-8")) == month_index(), "run: python -m infra.make_months"


@pytest.mark.parametrize(
    ("written", "values"),
    [
        (f"Date of birth: 19/08/{SOON}", [f"19{SOON}-08-19"]),
        (f"DOB\t19 Aug {FAR}", [f"19{FAR}-08-19"]),
        (f"Geburtsdatum: 19.08.{FAR}", [f"19{FAR}-08-19"]),
        ("Born 19/08/15", ["2015-08-19"]),
        (f"Name\tBorn\nKim\t19/08/{FAR}", [(f"19{FAR}-08-19", "ambiguous_century")]),
        (f"Name\tBorn\nKim\t19/08/{SOON}", [(f"20{SOON}-08-19", "ambiguous_century")]),
        (f"Expires 19/08/{SOON}", [f"20{SOON}-08-19"]),
        (f"Doğum tarihi 19/08/{FAR}", [(f"20{FAR}-08-19", "ambiguous_century")]),
        (f"Born in Leeds. Expires 19/08/20{FAR}", [f"20{FAR}-08-19"]),
    ],
)
def test_a_two_digit_year_of_birth_lies_in_the_past_or_is_doubted(written, values):
    assert read("date", written) == values


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("Invoice date\t45356", ["2024-03-05"]),
        ("Sum\tDate\n45000\t45356.75\n45001\t45357", ["2024-03-05", "2024-03-06"]),
        ("Order\t45356", []),
        ("Date\tOrder\nsoon\t45356", []),
        ("The date of order 45356\tis open", []),
    ],
)
def test_a_bare_day_number_is_a_doubted_date_only_where_a_date_is_announced(written, values):
    assert read("date", written) == [(value, "serial_date") for value in values]
