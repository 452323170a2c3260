"""The type `integer`: a whole number, in digits or as a word."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from pydantic import StrictInt

from documents.folding import fold
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading
from records.types.counting import ORDINALS, counts
from records.types.number import Number
from records.types.numbers import find_amounts


class Integer(Number):
    cell_format = "0"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for reading in find_amounts(text, conventions):
            if (number := Decimal(reading.value)) == number.to_integral_value():
                yield replace(reading.undoubted(), value=int(number))
        spelt = counts(conventions.language)
        for found in re.finditer(r"[^\W\d]+(?!\w| ?\(\d)", fold(text)):
            if found[0] in spelt and found[0] not in ORDINALS:
                yield Reading(*found.span(), spelt[found[0]])

    def read_number(self, number: Decimal) -> list[Any]:
        return [int(number)] if number == int(number) else []

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return StrictInt

    def from_number(self, number: Decimal) -> Any:
        return int(number)
