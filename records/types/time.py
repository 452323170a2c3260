"""The type `time`: a time of day on the 24-hour clock, as ISO 8601."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ValueType

_HALVES, _LETTERS = (
    {fold(word): hour for hour, words in languages.groups(key).items() for word in words}
    for key in ("day_halves", "day_half_letters")
)
_TIME = re.compile(
    r"(?<![\d:.])(?P<hour>\d\d?)(?:(?P<mark>[:.h])(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)?"
    rf" ?(?:(?P<half>{any_of(_HALVES)})\b\.?|(?<=\d)(?P<letter>{any_of(_LETTERS)})\b)?(?![\d:])"
)
_CLOCK, _UNTIL = any_of(languages.words("clock_words")), r" ?(?:[-–]|[a-z]{2,4}) ?"
_CLOCK_BEFORE = re.compile(rf"\b{_CLOCK}\.? ?(?:\d\d?\.\d\d{_UNTIL})?$")
_CLOCK_AFTER = re.compile(rf"(?:{_UNTIL}\d\d?\.\d\d)? ?{_CLOCK}\b")


class Time(ValueType):
    senses = ("time",)
    is_quantity = True

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for found in _TIME.finditer(folded := fold(text)):
            hour, half = int(found["hour"]), _HALVES.get(found["half"], _LETTERS.get(found["letter"]))
            is_marked = found["mark"] and (found["mark"] != "." or _has_clock_word(folded, *found.span()))
            if (half is None and not is_marked) or hour > (23 if half is None else 12):
                continue
            value = f"{hour if half is None else hour % 12 + half:02}:{found['minute'] or '00'}"
            value += f":{found['second']}" if found["second"] else ""
            yield Reading(found.start(), found.start() + len(found[0].rstrip()), value)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^\d\d:\d\d(:\d\d)?$")]


def _has_clock_word(folded: str, start: int, end: int) -> bool:
    """The word may stand at the other end of a range, as in "8.30 bis 14.00 Uhr"."""
    return bool(_CLOCK_BEFORE.search(folded, max(0, start - 24), start) or _CLOCK_AFTER.match(folded, end))
