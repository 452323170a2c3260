"""Each type of field: how its values are found in text, read as a person typed them, and compared."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from records.templates.spec import FieldSpec
from records.templates.terms import term_pattern
from records.values import addresses, contacts, dates, numbers
from records.values.conventions import LOCALE_DATA, Conventions, Reading, settle
from records.values.text import any_of, fold, squash, words_of

NUMERIC = ("integer", "number", "money", "percent")
WORDED = ("text", "organization", "person-name", "postal-address")  # any words can be such a value
_TRUTH = {fold(word): answer for answer, key in ((True, "yes"), (False, "no")) for word in LOCALE_DATA[key]}
_BOOLEAN = re.compile(rf"(?<!\w){any_of(_TRUTH)}(?!\w|/a\b)")


def find_values(field: FieldSpec, text: str, conventions: Conventions) -> list[Reading]:
    """The values of this type that show by their shape, in the order of the text."""
    readings = list(_find(field, text, conventions))
    if field.sign:
        readings = [_with_sign(reading, field.sign) for reading in readings]
    return sorted(readings, key=lambda reading: (reading.start, -reading.end))


def _find(field: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
    if field.choices:
        yield from _choices(field, text)
    elif field.pattern:
        for found in re.finditer(field.pattern, text):
            if found[0].strip():
                yield Reading(
                    *found.span(), " ".join((found.expand(field.format) if field.format else found[0]).split())
                )
    elif field.type == "money":
        yield from numbers.find_amounts(text, conventions, field.currency)
    elif field.type == "number":
        yield from numbers.find_numbers(text, conventions)
    elif field.type == "integer":
        for reading in numbers.find_amounts(text, conventions, None):
            if (number := Decimal(reading.value)) == number.to_integral_value():
                yield replace(reading, value=int(number), doubt=None, other_values=())
        yield from dates.find_spelt_numbers(text, conventions)
    elif field.type == "percent":
        yield from numbers.find_percentages(text, conventions)
    elif field.type == "date":
        yield from dates.find_dates(text, conventions)
    elif field.type == "time":
        yield from dates.find_times(text)
    elif field.type == "duration":
        yield from dates.find_durations(text, conventions)
    elif field.type == "boolean":
        yield from _booleans(text)
    elif field.type == "email":
        yield from contacts.find_emails(text)
    elif field.type == "phone":
        yield from contacts.find_phones(text, conventions)
    elif field.type == "identifier":
        yield from contacts.find_identifiers(text)
    elif field.type == "person-name":
        yield from contacts.find_people(text, field.not_words)
    elif field.type == "postal-address":
        yield from addresses.find_addresses(text, conventions)


def _with_sign(reading: Reading, sign: str) -> Reading:
    size = abs(Decimal(reading.value))
    number = size if sign == "positive" else -size
    return replace(reading, value=int(number) if isinstance(reading.value, int) else numbers.plain(number))


def _unticked(text: str, position: int) -> bool:
    return text[max(0, position - 2) : position].strip() == "☐"


def _choices(field: FieldSpec, text: str) -> Iterator[Reading]:
    folded = fold(text)
    found = [
        (match.span(), choice)
        for choice, terms in field.choices.items()
        for match in term_pattern(tuple(terms or [choice])).finditer(folded)
    ]
    reach = 0
    for (start, end), choice in sorted(found, key=lambda item: (item[0][0], -item[0][1])):
        if start >= reach and not _unticked(text, start):
            yield Reading(start, end, choice == "true" if field.type == "boolean" else choice)
        reach = max(reach, end)


def _booleans(text: str) -> Iterator[Reading]:
    """In "☐ Yes ☒ No" the ticked word is the answer, and the boxes are not."""
    folded = fold(text)
    for found in _BOOLEAN.finditer(folded):
        is_box = not found[0].isalpha()
        if not _unticked(text, found.start()) and not (
            is_box and _BOOLEAN.match(folded, found.end() + 1) and folded[found.end()] == " "
        ):
            yield Reading(*found.span(), _TRUTH[found[0]])


def read_typed(field: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
    """What a person may have meant by a typed value, likeliest first. Empty where it is not of the field's type."""
    if isinstance(typed, bool):
        return [typed] if field.type == "boolean" else []
    if isinstance(typed, int | float | Decimal) and field.type in NUMERIC:
        number = Decimal(str(typed))
        if field.type == "integer":
            return [int(number)] if number == int(number) else []
        return [numbers.plain(number), *([numbers.plain(number / 100)] if field.type == "percent" else [])]
    if isinstance(typed, dict | list) or not (text := " ".join(str(typed).split())):
        return []
    if field.type == "choice" and (named := [choice for choice in field.choices if squash(choice) == squash(text)]):
        return named
    if field.type in (*WORDED, "identifier"):
        return [addresses.written_address(str(typed), conventions) if field.type == "postal-address" else text]
    own = settle(text, None)
    habits = replace(conventions, date_order=own.date_order or conventions.date_order, groups_by_space=True)
    shapes = field.model_copy(update={"choices": {}}) if field.type == "boolean" else field
    values = []
    for usage in (habits, replace(habits, decimal=None, date_order=None)):
        for reading in find_values(shapes, text, usage)[:1]:
            if not any(map(str.isdigit, text[: reading.start] + text[reading.end :])):
                if reading.doubt == numbers.NO_PERCENT_SIGN and abs(Decimal(reading.value)) < Decimal("0.01"):
                    values.append(numbers.scaled(reading.value, 100))  # typed as the record gives it
                values += [reading.value, *reading.other_values]
    return list(dict.fromkeys(values))


def value_key(field: FieldSpec, value: Any) -> str:
    """Equal for two ways of writing one value."""
    if isinstance(value, dict):
        return "|".join(value_key(column, value.get(name)) for name, column in field.columns.items())
    if value is None:
        return ""
    if field.type in NUMERIC:
        return numbers.plain(Decimal(str(value)).normalize())
    if field.type == "duration" and (years := re.fullmatch(r"P(\d+)Y", value)):
        return f"P{int(years[1]) * 12}M"
    if field.type in (*WORDED, "identifier"):
        if not field.ignore:
            return squash(value) or value
        ignored = set(map(squash, field.ignore))
        return "".join(word for word in words_of(value) if word not in ignored) or value
    return str(value).lower()
