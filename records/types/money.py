"""The type `money`: a decimal string, with the currency that is written beside it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, outside, plain
from records.types.counting import SUM_LINK
from records.types.currency import likeliest, named_in
from records.types.number import Number
from records.types.numbers import find_amounts, find_numbers

_MINOR_UNITS = {fold(word): codes for word, codes in languages.groups("minor_units").items()}
_WORDS, _LETTERS = (
    [unit for unit in _MINOR_UNITS if bool(re.fullmatch("[a-z]", unit)) is kind] for kind in (False, True)
)
_MINOR = re.compile(
    r"(?<![\w.,:/-])(?P<minus>[-−])?(?P<count>\d{1,3}(?:[.,]\d{1,3})?)"
    rf"(?: ?(?P<word>{any_of(_WORDS)})|(?P<letter>{any_of(_LETTERS)}))(?![\w-]|\.\w)"
)


class Money(Number):
    senses = ("amount",)
    has_currency = True
    template_keys = (*Number.template_keys, "currency")
    cell_format = "#,##0.00"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        folded, length_of_time = fold(text), _time_unit(conventions.language)
        amounts = [
            reading
            for reading in find_amounts(text, conventions, spec.currency)
            if reading.currency or len(reading.value) > 3 or not length_of_time.match(folded, reading.end)
        ]
        priced = [reading for reading in amounts if reading.currency]
        minor = list(outside(_in_minor_units(text, conventions, spec.currency), priced))
        for reading in _added_up(folded, [*outside(amounts, minor), *minor], {one.start for one in minor}):
            if spec.currency and reading.currency not in (None, spec.currency):
                doubt = f"the amount is in {reading.currency}, and the field is in {spec.currency}"
                reading = reading.doubted(ReadingDoubt.OTHER_CURRENCY, doubt)
            yield reading


@cache
def _time_unit(language: str) -> re.Pattern[str]:
    """What makes "30 days" no amount. Another language's short units are ordinary words too often."""
    own = languages.groups("duration_units", languages.read_in(language))
    units = languages.groups("duration_units").items()
    words = [word for unit, listed in units for word in listed if len(word) > 3 or word in own.get(unit, ())]
    return re.compile(rf" {any_of(words)}\b")


def _in_minor_units(text: str, conventions: Conventions, expected: str | None) -> Iterator[Reading]:
    """Yield amounts such as 50p and 25 cents, in the main unit."""
    known = {expected or conventions.currency} - {None}
    for found in _MINOR.finditer(fold(text)):
        codes = _MINOR_UNITS[found["word"] or found["letter"]]
        if found["letter"]:  # "7p" is also a time, and "4C" a seat
            known = known or {None, *(reading.currency for reading in find_numbers(text, conventions, expected))}
            codes = tuple(code for code in codes if code in known and text[found.start("letter")].islower())
        if codes:
            value = Decimal(found["count"].replace(",", ".")).scaleb(-2) * (-1 if found["minus"] else 1)
            yield Reading(
                *found.span(), plain(value), likeliest(codes, expected, named_in(text), conventions), scaled=True
            )


def _added_up(folded: str, readings: list[Reading], minor_starts: set[int]) -> list[Reading]:
    """Make one amount of "5 dollars and 20 cents"."""
    joined: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: reading.start):
        whole = joined[-1] if joined and reading.start in minor_starts else None
        if whole and whole.currency and whole.value.isdigit() and folded[whole.end - 1].isalpha():
            if SUM_LINK.fullmatch(folded, whole.end, reading.start):
                reading = replace(
                    joined.pop(), end=reading.end, value=plain(Decimal(whole.value) + Decimal(reading.value))
                )
        joined.append(reading)
    return joined
