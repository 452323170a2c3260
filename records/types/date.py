"""The type `date`: a day, as ISO 8601."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from babel.dates import get_month_names
from pydantic import Field

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType
from records.types.counting import ORDINALS

_NUMERIC = re.compile(r"(?<![\d/.])(\d{4}|\d\d?) ?([/.–-]) ?(\d\d?) ?\2 ?(\d{4}(?!:)|\d{4}(?=\d\d:)|\d\d?)(?![/.]\d\b)")
_COMPACT = re.compile(r"(?<![\w.,/])((?:19|20)\d\d)([01]\d)([0-3]\d)(?![\w/]|[.,]\d)")


class Date(ValueType):
    is_quantity = is_date = True
    cell_format = "yyyy-mm-dd"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        return find_dates(text, conventions)

    def magnitude(self, value: Any) -> Decimal | None:
        return Decimal(date.fromisoformat(value).toordinal())

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$", json_schema_extra={"format": "date"})]

    def to_operand(self, value: Any) -> Any:
        return date.fromisoformat(value)


@cache
def _months(language: str) -> dict[str, int]:
    months = dict(languages.mapping("months"))
    for source in [*languages.codes(), language]:
        for width in ("wide", "abbreviated") if source in languages.read_in(language) else ("wide",):
            names = get_month_names(width, locale=source)
            months |= {fold(name).rstrip("."): number for number, name in names.items()}
    return months


@cache
def _named(language: str) -> list[re.Pattern[str]]:
    month = rf"(?P<month>{any_of(_months(language))})(?![a-z])\.?"
    day = rf"(?P<day>\d\d?(?!\d)|{any_of(ORDINALS)})(?: ?{any_of(languages.words('ordinal_endings'))}\b)?\.?"
    words = any_of(languages.words("date_fillers")).replace("\\ ", r"\s")
    filler = rf"[\s/,_-]{{0,3}}(?:{words}\s)?"
    year = r"(?P<year>(?:1[6-9]|2[01])\d\d|(?<![^\w][^\w])\d\d(?![:.,]\d))(?!\d)"
    return [
        re.compile(rf"(?<![\w.,]){day}{filler}{month}{filler}{year}"),
        re.compile(rf"(?<![a-z]){month}[\s/_-]{{0,2}}{day}{filler}{year}"),
        # The start of a range, which takes its year from the end.
        re.compile(
            rf"(?<![\w.,]){day}{filler}{month}(?=\s?(?:[-–—]|[a-z]{{2,7}})\s?(?P<until>\d\d?\s?[a-z]+\s?\d{{4}}))"
        ),
    ]


def find_dates(text: str, conventions: Conventions) -> Iterator[Reading]:
    folded, taken = fold(text), set[int]()
    for pattern in _named(conventions.language):
        for found in pattern.finditer(folded):
            if found.start("month") not in taken and (value := _named_date(found, conventions)):
                taken.add(found.start("month"))
                yield Reading(*found.span(), value)
    for found in _NUMERIC.finditer(text):
        following = text[found.end() : found.end() + 3]
        if following[:1].isdigit() and not re.match(r"\d\d?:", following):  # OCR glues a time on
            continue
        if values := _numeric_dates(found[1], found[3], found[4], conventions.date_order):
            reading, doubt = (
                Reading(*found.span(), values[0]),
                "nothing settles whether the day or the month comes first",
            )
            yield reading.doubted(ReadingDoubt.AMBIGUOUS_DATE, doubt, *values[1:]) if values[1:] else reading
    for found in _COMPACT.finditer(text):
        if value := _iso(*found.groups()):
            yield Reading(*found.span(), value)


def _named_date(found: re.Match[str], conventions: Conventions) -> str | None:
    month, day = _months(conventions.language)[found["month"]], ORDINALS.get(found["day"]) or found["day"]
    if "until" not in found.groupdict():
        return _iso(found["year"], month, day)
    end = next(find_dates(found["until"], conventions), None)
    start = _iso(end.value[:4], month, day) if end else None
    return _iso(str(int(start[:4]) - 1), month, day) if end and start and start > end.value else start


def _numeric_dates(first: str, second: str, third: str, order: str | None) -> list[str]:
    if len(first) == 4:
        return [value] if len(third) <= 2 and (value := _iso(first, second, third)) else []
    readings = {"dmy": _iso(third, second, first), "mdy": _iso(third, first, second)}
    if order == "ymd":
        readings["ymd"] = _iso(first, second, third) if len(first) == len(third) == 2 else None
    if settled := readings.get(order or ""):
        return [settled]
    return list(dict.fromkeys(value for value in readings.values() if value))


def _iso(year: str, month: str | int, day: str | int) -> str | None:
    number = int(year) + (0 if len(year) == 4 else 2000 if int(year) < 69 else 1900)
    if len(year) in (2, 4) and 1000 <= number < 2200:
        with suppress(ValueError):
            return date(number, int(month), int(day)).isoformat()
    return None
