"""The type `date`: a day, as ISO 8601."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType, outside
from records.types.counting import ORDINALS, SPACED
from records.types.date_patterns import Found, gregorian, month_names, named_dates, numbered_dates
from records.types.days import Parts, iso, read_day

_NUMERIC = re.compile(
    r"(?<![\d/.])(\d{4}|\d\d?) ?([/.–-]) ?(\d\d?) ?\2 ?(\d{4}(?!:\d)|\d{4}(?=\d\d:)|\d\d?)(?![/.]\d\b)"
)
_COMPACT = re.compile(r"(?<![\w.,/])((?:19|20)\d\d)([01]\d)([0-3]\d)(?![\w/]|[.,]\d)")
_SERIAL = re.compile(r"(?<!\d)[2-5]\d{4}(?:[.,]\d+)?(?!\d)")  # 1954 to 2064, perhaps with a time of day
_EPOCHS = (date(1899, 12, 30), date(1904, 1, 1))
_DATE_WORD = re.compile(rf"(?<![a-z]){any_of(languages.words('date_words'))}(?![a-z])")


class Date(ValueType):
    senses = ("date",)
    is_quantity = is_date = True
    cell_format = "yyyy-mm-dd"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        yield from find_dates(text, conventions)
        yield from _serials(text)

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        if _SERIAL.fullmatch(written := str(typed).strip()):
            return self.meanings(_from_serial(0, written))
        return super().read_typed(spec, typed, conventions)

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
        is_read = source in languages.read_in(language)
        names = month_names(source, is_read).items()
        months |= {name: n for name, n in names if not re.search(r"\d", name) and (is_read or name.isascii())}
    return months


@cache
def _named(language: str) -> list[re.Pattern[str]]:
    month = rf"(?P<month>{any_of(_months(language))})(?![a-z])\.?"
    day = rf"(?P<day>\d\d?(?!\d)|{any_of(ORDINALS)})(?: ?{any_of(languages.words('ordinal_endings'))}\b)?\.?"
    words = any_of(languages.words("date_fillers")).replace("\\ ", r"\s")
    filler = rf"[\s/,_-]{{0,3}}(?:{words}\s)?"
    year = r"(?P<year>(?:1[6-9]|2[01])\d\d|(?<![^\w][^\w])\d\d(?![:.,]\d))(?!\d)"
    return [
        re.compile(rf"(?<!{SPACED}|[.,]){day}{filler}{month}{filler}{year}"),
        re.compile(rf"(?<![a-z]){month}[\s/_-]{{0,2}}{day}{filler}{year}"),
        # The start of a range, which takes its year from the end.
        re.compile(
            rf"(?<!{SPACED}|[.,]){day}{filler}{month}(?=\s?(?:[-–—]|[a-z]{{2,7}})\s?(?P<until>\d\d?\s?[a-z]+\s?\d{{4}}))"
        ),
    ]


def find_dates(text: str, conventions: Conventions) -> Iterator[Reading]:
    """Yield the dates in their common forms, then those that only a locale's own patterns explain."""
    folded = fold(text)
    readings = [*_with_named_month(text, folded, conventions), *_in_figures(text, folded, conventions)]
    readings += _apart(text, numbered_dates(folded, conventions.locale), readings)
    taken = {position for reading in readings for position in range(reading.start, reading.end)}
    yield from readings
    yield from _apart(text, named_dates(folded, conventions.locale, taken), readings)


def _apart(text: str, found: Found, earlier: list[Reading]) -> list[Reading]:
    """Read the dates that overlap neither an earlier one nor each other."""
    days = (read_day(text, span, found[span]) for span in sorted(found, key=lambda span: (span[0], -span[1])))
    readings: list[Reading] = []
    for reading in outside(filter(None, days), earlier):
        if not readings or reading.start >= readings[-1].end:
            readings.append(reading)
    return readings


def _with_named_month(text: str, folded: str, conventions: Conventions) -> Iterator[Reading]:
    taken = set[int]()
    for pattern in _named(conventions.language):
        for found in pattern.finditer(folded):
            month, day = _months(conventions.language)[found["month"]], ORDINALS.get(found["day"]) or int(found["day"])
            year = found.groupdict().get("year") or _start_year(found["until"], month, day, conventions)
            if found.start("month") not in taken and (reading := read_day(text, found.span(), [(year, month, day)])):
                taken.add(found.start("month"))
                yield reading


def _start_year(until: str, month: int, day: int, conventions: Conventions) -> str:
    """The year in which a range starts, or "0" where its end is no date."""
    if not (end := next(_with_named_month(until, until, conventions), None)):
        return "0"
    return str(int(end.value[:4]) - (f"{month:02}-{day:02}" > end.value[5:]))


def _in_figures(text: str, folded: str, conventions: Conventions) -> Iterator[Reading]:
    for found in _NUMERIC.finditer(folded):
        following = folded[found.end() : found.end() + 3]
        if following[:1].isdigit() and not re.match(r"\d\d?:", following):  # OCR glues a time on
            continue
        first, third = (gregorian(part, conventions.language) for part in (found[1], found[4]))
        if reading := read_day(text, found.span(), _orders(first, found[3], third, conventions.date_order)):
            yield reading
    for found in _COMPACT.finditer(folded):
        if reading := read_day(text, found.span(), [(found[1], int(found[2]), int(found[3]))]):
            yield reading


def _orders(first: str, second: str, third: str, order: str | None) -> list[Parts]:
    """The ways to take three numbers: in the settled order if that gives a day, and otherwise in any usual one."""
    a, b, c = int(first), int(second), int(third)
    if len(first) == 4:
        return [(first, c, b) if order == "ydm" and not iso(first, b, c) else (first, b, c)] if len(third) <= 2 else []
    ways = {"dmy": (third, b, a), "mdy": (third, a, b)}
    if order == "ymd" and len(first) == len(third) == 2:
        ways["ymd"] = (first, b, c)
    return [ways[order]] if order in ways and iso(*ways[order]) else list(ways.values())


def _serials(text: str) -> Iterator[Reading]:
    """Yield a spreadsheet's bare day numbers, from cells that have a word for a date beside them or above them."""
    start, dated_columns = 0, set[int]()
    for line in fold(text).split("\n") if "\t" in text and _SERIAL.search(text) else ():
        cells = line.split("\t")
        for column, cell in enumerate(cells):
            if _SERIAL.fullmatch(cell):
                if column in dated_columns or (column and _DATE_WORD.search(cells[column - 1])):
                    yield _from_serial(start, cell)
            elif _DATE_WORD.search(cell) and len(cells) > 1:
                dated_columns.add(column)
            elif any(map(str.isalpha, cell)):
                dated_columns.discard(column)
            start += len(cell) + 1


def _from_serial(start: int, written: str) -> Reading:
    usual, other = ((epoch + timedelta(int(written[:5]))).isoformat() for epoch in _EPOCHS)
    doubt = "it is a bare number, read as a spreadsheet counts days"
    return Reading(start, start + len(written), usual).doubted(ReadingDoubt.SERIAL_DATE, doubt, other)
