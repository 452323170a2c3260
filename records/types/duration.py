"""The type `duration`: a length of time, as ISO 8601."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType
from records.types.counting import SUM_LINK, TENS, counts

_UNITS = {fold(word): unit for unit, words in languages.groups("duration_units").items() for word in words}
_SUMS = (("Y", "M"), ("M", "D"), ("TH", "TM"))  # a unit, and the smaller one that may follow it
_ISO_DURATION = re.compile(r"\bP(?=T?\d)(?:\d+(?:\.\d+)?[YMWD])*(?:T(?:\d+[HMS])+)?\b", re.ASCII)


class Duration(ValueType):
    senses = ("period",)
    is_quantity = True

    def signals(self, value: Any) -> list[str]:
        return [f"unit:{value[-1]}"]

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        yield from _in_words(text, conventions.language)
        for found in _ISO_DURATION.finditer(text):
            yield Reading(*found.span(), found[0])

    def key(self, spec: FieldSpec, value: Any) -> str:
        years = re.fullmatch(r"P(\d{1,9})Y", value)
        if clock := re.fullmatch(r"PT(\d{1,9})H(?:(\d{1,9})M)?", value):
            value = f"PT{int(clock[1]) * 60 + int(clock[2] or 0)}M"
        return f"P{int(years[1]) * 12}M" if years else super().key(spec, value)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^P[\dT][\d.YMWDTHS]+$")]


@cache
def _pattern(language: str) -> re.Pattern[str]:
    spelt = rf"(?:(?P<tens>{any_of(TENS)})[\s-]?)?(?P<ones>{any_of(counts(language))})?"
    ending = any_of(languages.words("ordinal_endings", languages.read_in(language)))
    digits = rf"[\s-]?\(?(?P<digits>\d{{1,9}}(?:[.,]\d{{1,9}})?){ending}?\)?"
    filler = rf"(?:{any_of(languages.words('duration_fillers'))}\s)?"
    of_month = rf"\s{any_of(languages.words('day_of_month_links'))}\s[a-z]+,?\s\d{{4}}"
    return re.compile(
        rf"(?<![\w.,])(?=\w){spelt}(?:{digits})?[\s-]{{0,2}}{filler}(?P<unit>{any_of(_UNITS)})\b(?!{of_month})"
    )


def _in_words(text: str, language: str) -> list[Reading]:
    readings: list[Reading] = []
    for found in _pattern(language).finditer(fold(text)):
        spelt = TENS.get(found["tens"], 0) + counts(language).get(found["ones"], 0)
        if not (count := (found["digits"] or "").replace(",", ".") or (str(spelt) if spelt else "")):
            continue
        unit, last = _UNITS[found["unit"]], readings[-1] if readings else None
        previous = "T" * ("T" in last.value) + last.value[-1] if last else ""
        if last and (previous, unit) in _SUMS and SUM_LINK.fullmatch(text, last.end, found.start()):
            reading = replace(readings.pop(), end=found.end(), value=f"{last.value}{count}{unit[-1]}")
        else:
            reading = Reading(*found.span(), f"P{'T' * (unit in ('H', 'TM'))}{count}{unit[-1]}")
        if spelt and str(spelt) != count:
            reading = reading.doubted(ReadingDoubt.WORDS_AND_DIGITS_DISAGREE, "its words and its digits disagree")
        readings.append(reading)
    return readings
