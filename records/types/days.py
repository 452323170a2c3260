"""From a date's written parts to its reading: which day, in which century and by which calendar."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from documents.folding import any_of, fold
from records import languages
from records.types.base import Reading, ReadingDoubt

Parts = tuple[str, int, int]  # the year as it is written, the month and the day

_PIVOT = 69  # as in POSIX: two digits below it mean 20xx
_HORIZON = 10  # years; two digits that lie further ahead are as likely to mean the last century
_EARLIEST, _LATEST = 1000, 2199
_OTHER_CALENDARS = range(1300, 1500)  # the years of today by the Hijri and the Persian calendar
_BIRTH = rf"(?<![a-z]){any_of(languages.words('birth_words'))}(?![a-z])"
_BIRTH_ANYWHERE, _BIRTH_BEFORE = re.compile(_BIRTH), re.compile(rf"{_BIRTH}[^\d\n\t]{{0,20}}\s?$")


def iso(year: str, month: int, day: int) -> str | None:
    """Return the day as ISO 8601, or None where there is no such day."""
    number = int(year) + (0 if len(year) == 4 else 2000 if int(year) < _PIVOT else 1900)
    try:
        return date(number, month, day).isoformat() if len(year) in (2, 4) and _EARLIEST <= number <= _LATEST else None
    except ValueError:
        return None


def read_day(text: str, span: tuple[int, int], options: Iterable[Parts]) -> Reading | None:
    """Return the reading of a date whose parts may be taken in these ways, likeliest first; None if none is a day."""
    days = {value: parts[0] for parts in options if (value := iso(*parts))}
    if not days:
        return None
    (first, year), others = next(iter(days.items())), list(days)[1:]
    reading = Reading(*span, first)
    if len(year) == 2 and first > date.today().isoformat():
        reading = _in_its_century(text, reading)
        others = [reading.value[:2] + other[2:] for other in others]
    if int(year) in _OTHER_CALENDARS:
        reading = reading.doubted(ReadingDoubt.OTHER_CALENDAR, "its year may be of another calendar")
    if others:
        reading = reading.doubted(ReadingDoubt.AMBIGUOUS_DATE, "nothing settles which day and month it means", *others)
    return reading


def _in_its_century(text: str, future: Reading) -> Reading:
    """A two-digit year that would lie ahead is in the past after a word for birth, and in doubt where it may be."""
    past = Reading(future.start, future.end, f"19{future.value[2:]}")
    if _BIRTH_BEFORE.search(fold(text[max(0, future.start - 40) : future.start])):
        return past
    doubt = "nothing settles the century of its two-digit year"
    is_far = int(future.value[:4]) > date.today().year + _HORIZON
    if is_far and _speaks_of_birth(text):
        return past.doubted(ReadingDoubt.AMBIGUOUS_CENTURY, doubt, future.value)
    return (
        future.doubted(ReadingDoubt.AMBIGUOUS_CENTURY, doubt, past.value)
        if is_far or _speaks_of_birth(text)
        else future
    )


@lru_cache(maxsize=2)
def _speaks_of_birth(text: str) -> bool:
    return bool(_BIRTH_ANYWHERE.search(fold(text)))
