"""What a value type is: the protocol that each one subclasses, and the readings that it gives."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Any, Protocol

from documents.model import Span
from records.conventions import Conventions, settle
from records.templates.spec import FieldSpec

LONGEST_PREFIX = 4  # characters, such as "No. ", in front of a figure that still opens its region


class ReadingDoubt(StrEnum):
    """Why a text may not mean the value that was read from it."""

    NO_PERCENT_SIGN = "no_percent_sign"
    AMBIGUOUS_NUMBER = "ambiguous_number"
    AMBIGUOUS_DATE = "ambiguous_date"
    OTHER_CURRENCY = "other_currency"
    AMBIGUOUS_SIGN = "ambiguous_sign"
    AMBIGUOUS_CENTURY = "ambiguous_century"
    AMBIGUOUS_CURRENCY = "ambiguous_currency"
    OTHER_CALENDAR = "other_calendar"
    SERIAL_DATE = "serial_date"
    CHECK_DIGIT = "check_digit"
    WORDS_AND_DIGITS_DISAGREE = "words_and_digits_disagree"


@dataclass(frozen=True, slots=True)
class Reading:
    """A typed value at [start, end) of some text, in the record's own form."""

    start: int
    end: int
    value: Any
    currency: str | None = None
    doubt: str | None = None  # for people; code reads `doubt_code`
    other_values: tuple[Any, ...] = ()  # what else the text may mean
    scaled: bool = False  # it states its own scale, so no declaration applies
    parts: dict[str, tuple[int, int]] = field(default_factory=dict)  # where each component stands
    doubt_code: ReadingDoubt | None = None

    def doubted(self, code: ReadingDoubt, sentence: str, *other_values: Any) -> "Reading":
        """Return this reading with a doubt, and with any further values that the text may mean."""
        return replace(self, doubt_code=code, doubt=sentence, other_values=(*self.other_values, *other_values))

    def undoubted(self) -> "Reading":
        """Return this reading without its doubt, for when its surroundings settle it."""
        return replace(self, doubt_code=None, doubt=None, other_values=())


@dataclass(frozen=True, slots=True)
class Region:
    """The text that a label points at: a range for each of its lines, and the values found in it by their shape."""

    text: str  # the whole document's
    lines: Span
    found: list[Reading]
    at_start: bool  # nothing ties the region to the label but its place, so nothing may stand in front of the value

    @property
    def first_line(self) -> str:
        return self.text[slice(*self.lines[0])]


class ValueType(Protocol):
    """All that depends on a field's type: how its values are found, typed, compared, checked and exported.

    Every member has a default, so most types subclass this and write only `scan`. A value is plain JSON, in the one
    form that records give it. One instance serves every field of the type, so it holds no state.
    """

    is_numeric: bool = False  # a value is a decimal string or an int, and can be summed
    is_worded: bool = False  # any words can be such a value
    is_quantity: bool = False  # a number, a date, a time or a duration
    is_verbatim: bool = False  # a value is the document's own text: the worded types, and identifiers
    is_date: bool = False
    has_currency: bool = False
    has_shape: bool = True  # `scan` finds values well enough to look for one in a sentence
    stands_anywhere: bool = False  # a label's value may stand among other things, in any of its lines and cells
    components: tuple[str, ...] = ()  # the named parts of a value, as an address has them
    box_labels: Mapping[str, tuple[str, ...]] = {}  # by component, for values that forms spread over boxes
    main_component: str = ""  # its box may hold other components too
    closing_component: str = ""  # a value that has it is whole
    template_keys: tuple[str, ...] = ()  # which of the keys that suit only some types a field may have
    required_keys: tuple[str, ...] = ()
    senses: tuple[str, ...] = ()  # those of `records/languages/senses` that together name the type
    cell_format: str | None = None  # a spreadsheet's number format; None exports the value as it is

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterable[Reading]:
        """Yield the values that show by their shape, in any order. The text may be a whole document."""
        return ()

    def find(self, spec: FieldSpec, text: str, conventions: Conventions) -> list[Reading]:
        """Return a field's possible values in the order of the text: the matches of its `pattern`, or else `scan`'s."""
        readings = _matches(spec.pattern, spec.format, text) if spec.pattern else self.scan(spec, text, conventions)
        return sorted(readings, key=lambda reading: (reading.start, -reading.end))

    def from_words(self, spec: FieldSpec, text: str, conventions: Conventions) -> Reading:
        """Take the whole text as the value. Line ends in it may separate the value's components."""
        return Reading(0, len(text), " ".join(text.split()))

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        """Return where a label's value stands in its region, or all of them for a list.

        A span that is none of the region's readings is read by `from_words`.
        """
        start, end = region.lines[0]
        found = [one for one in region.found if one.start < end or spec.is_list or self.stands_anywhere]
        is_figure = spec.pattern or self.is_numeric or (self.is_verbatim and not self.is_worded)
        if found and region.at_start and is_figure and found[0].start > start + LONGEST_PREFIX:
            return []
        return [((one.start, one.end),) for one in (found if spec.is_list or spec.choices else found[:1])]

    def stands_alone(self, value: Any) -> bool:
        """Say whether a value is plainly of this type even with no label."""
        return True

    def resembles(self, value: Any, other: Any) -> bool:
        """Say whether two different values may still name one thing, as a name with and without a middle name do."""
        return False

    def signals(self, value: Any) -> list[str]:
        """Return classes of a value that may help a ranker, each written `name:class`."""
        return []

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        """Return what a person may have meant by a typed value, likeliest first; nothing if it is not of this type."""
        if isinstance(typed, bool | dict | list) or not (text := " ".join(str(typed).split())):
            return []
        if self.is_verbatim:
            value = self.from_words(spec, str(typed), conventions).value
            return [value] if value else []
        own_order = settle(text, None).date_order
        habits = replace(conventions, date_order=own_order or conventions.date_order, groups_by_space=True)
        values = []
        for usage in (habits, replace(habits, decimal=None, date_order=None)):
            for reading in self.find(spec, text, usage)[:1]:
                if not any(map(str.isdigit, text[: reading.start] + text[reading.end :])):
                    values += self.meanings(reading)
        return list(dict.fromkeys(values))

    def meanings(self, reading: Reading) -> list[Any]:
        """Return the values that a reading of typed text may stand for, likeliest first."""
        return [reading.value, *reading.other_values]

    def key(self, spec: FieldSpec, value: Any) -> str:
        """Return a text that is equal for two ways of writing one value."""
        return str(value).lower()

    def magnitude(self, value: Any) -> Decimal | None:
        """Return a number by which values are ordered, or None where they have no order."""
        return None

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        """Return the pydantic type of one value, from which the record's JSON Schema is made."""
        return str

    def to_operand(self, value: Any) -> Any:
        """Return a value as checks and spreadsheets compute with it, such as a Decimal or a date."""
        return value

    def from_number(self, number: Decimal) -> Any:
        """Return a computed number, such as a sum, in the record's form."""
        return plain(number)

    def component_key(self, component: str, text: str) -> str:
        """Return a text that is equal for two spellings of one component."""
        return text.lower()

    def compose(self, components: Mapping[str, str]) -> Any:
        """Return the value that components from separate boxes make together."""
        return " ".join(components[name] for name in self.components if name in components)

    def covers(self, whole: Mapping[str, str], part: Mapping[str, str]) -> bool:
        """Say whether the second value, given by its components' keys, is a shorter mention of the first."""
        return False

    def difference(self, ours: Mapping[str, str], theirs: Mapping[str, str]) -> str | None:
        """Say, for people, which component tells two values apart."""
        return next((f"its {name} differs" for name in ours if theirs.get(name, ours[name]) != ours[name]), None)


def outside(readings: Iterable[Reading], taken: Iterable[Reading]) -> Iterator[Reading]:
    """Yield the readings that overlap none of those taken."""
    covered = {position for reading in taken for position in range(reading.start, reading.end)}
    return (reading for reading in readings if not covered or covered.isdisjoint(range(reading.start, reading.end)))


def plain(number: Decimal) -> str:
    """Write a number as records do: with no exponent, and no sign on zero."""
    return f"{number + 0:f}" if number else f"{abs(number):f}"


def _matches(pattern: str, written_as: str | None, text: str) -> Iterator[Reading]:
    for found in re.finditer(pattern, text):
        if found[0].strip():
            yield Reading(*found.span(), " ".join((found.expand(written_as) if written_as else found[0]).split()))
