"""Dates, times of day and durations, as ISO 8601, and the spelt-out numbers that they use."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache

from babel.dates import get_month_names

from records.values.conventions import LOCALE_DATA, Conventions, Reading
from records.values.text import any_of, fold

_ORDINALS = {word: number for number, word in enumerate(LOCALE_DATA["ordinals"]["en"], 1)}
_TENS = {word: 10 * number for number, word in enumerate(LOCALE_DATA["tens"], 2)}
_UNITS = {fold(word): unit for unit, words in LOCALE_DATA["duration_units"].items() for word in words}
_NUMERIC = re.compile(r"(?<![\d/.])(\d{4}|\d\d?) ?([/.–-]) ?(\d\d?) ?\2 ?(\d{4}(?!:)|\d{4}(?=\d\d:)|\d\d?)(?![/.]\d\b)")
_COMPACT = re.compile(r"(?<![\w.,/])((?:19|20)\d\d)([01]\d)([0-3]\d)(?![\w/]|[.,]\d)")
_TIME = re.compile(r"(?<![\d:.])(\d\d?)(?:([:.h])([0-5]\d)(?::([0-5]\d))?)? ?([ap]\.?m\b\.?|(?<=\d)[ap]\b)?(?![\d:])")
_ISO_DURATION = re.compile(r"\bP(?=[\dT])(?:\d+(?:\.\d+)?[YMWD])*(?:T(?:\d+[HMS])+)?\b")


@cache
def _months(language: str) -> dict[str, int]:
    months = {"sept": 9}
    for source in [*LOCALE_DATA["month_languages"], language]:
        for width in ("wide", "abbreviated") if source in ("en", language) else ("wide",):
            names = get_month_names(width, locale=source)
            months |= {fold(name).rstrip("."): number for number, name in names.items()}
    return months


@cache
def _named(language: str) -> list[re.Pattern[str]]:
    month = rf"(?P<month>{any_of(_months(language))})(?![a-z])\.?"
    day = rf"(?P<day>\d\d?(?!\d)|{any_of(_ORDINALS)})(?: ?{any_of(LOCALE_DATA['ordinal_endings'])}\b)?\.?"
    words = any_of(LOCALE_DATA["date_fillers"]).replace("\\ ", r"\s")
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
            doubt = "nothing settles whether the day or the month comes first" if values[1:] else None
            yield Reading(*found.span(), values[0], doubt=doubt, other_values=tuple(values[1:]))
    for found in _COMPACT.finditer(text):
        if value := _iso(*found.groups()):
            yield Reading(*found.span(), value)


def _named_date(found: re.Match[str], conventions: Conventions) -> str | None:
    month, day = _months(conventions.language)[found["month"]], _ORDINALS.get(found["day"]) or found["day"]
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


def find_times(text: str) -> Iterator[Reading]:
    for found in _TIME.finditer(fold(text)):
        hour, half = int(found[1]), (found[5] or " ")[0]
        if (half == " " and found[2] in (None, ".")) or hour > (23 if half == " " else 12):
            continue
        hour = hour if half == " " else hour % 12 + 12 * (half == "p")
        value = f"{hour:02}:{found[3] or '00'}" + (f":{found[4]}" if found[4] else "")
        yield Reading(found.start(), found.start() + len(found[0].rstrip()), value)


@cache
def _counting(language: str) -> tuple[dict[str, int], re.Pattern[str]]:
    counts = dict(_ORDINALS)
    for source in ("en", language):
        counts |= {fold(word): number for number, word in enumerate(LOCALE_DATA["number_words"].get(source, []), 1)}
    spelt = rf"(?:(?P<tens>{any_of(_TENS)})[\s-]?)?(?P<ones>{any_of(counts)})?"
    digits = r"[\s-]?\(?(?P<digits>\d+(?:[.,]\d+)?)(?:st|nd|rd|th)?\)?"
    filler = rf"(?:{any_of(LOCALE_DATA['duration_fillers'])}\s)?"
    unit = rf"(?P<unit>{any_of(_UNITS)})\b"
    return counts, re.compile(
        rf"(?<![\w.,])(?=\w){spelt}(?:{digits})?[\s-]{{0,2}}{filler}{unit}(?!\sof\s[a-z]+,?\s\d{{4}})"
    )


def find_durations(text: str, conventions: Conventions) -> Iterator[Reading]:
    counts, pattern = _counting(conventions.language)
    readings: list[Reading] = []
    for found in pattern.finditer(fold(text)):
        spelt = _TENS.get(found["tens"], 0) + counts.get(found["ones"], 0)
        if count := (found["digits"] or "").replace(",", ".") or (str(spelt) if spelt else ""):
            unit = _UNITS[found["unit"]]
            doubt = "its words and its digits disagree" if spelt and str(spelt) != count else None
            last = readings[-1] if readings else None
            if (
                last
                and last.value[-1] + unit in ("YM", "MD")
                and re.fullmatch(r",? (and )?", text[last.end : found.start()])
            ):
                readings[-1] = Reading(last.start, found.end(), f"{last.value}{count}{unit}", doubt=last.doubt or doubt)
            else:
                readings.append(
                    Reading(*found.span(), f"PT{count}H" if unit == "H" else f"P{count}{unit}", doubt=doubt)
                )
    yield from readings
    for found in _ISO_DURATION.finditer(text):
        yield Reading(*found.span(), found[0])


def find_spelt_numbers(text: str, conventions: Conventions) -> Iterator[Reading]:
    counts, _ = _counting(conventions.language)
    for found in re.finditer(r"[^\W\d]+(?!\w| ?\(\d)", fold(text)):
        if found[0] in counts and found[0] not in _ORDINALS:
            yield Reading(*found.span(), counts[found[0]])
