"""The type `percent`: a fraction as a decimal string, so 4.5 % is "0.045"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from documents.folding import fold
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, plain
from records.types.number import Number
from records.types.numbers import find_numbers, percent_sign, scaled


class Percent(Number):
    senses = ("rate",)
    cell_format = "0.00%"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """A number without a percent sign comes with a doubt, which a "%" in its label lifts."""
        for reading in find_numbers(text, conventions):
            if reading.currency or reading.scaled:
                continue
            number, written = Decimal(reading.value), fold(text[reading.start : reading.end])
            if re.fullmatch(r"\d\d?[.,]\d{3}", written):  # a rate is never in the thousands
                number = Decimal(written.replace(",", "."))
            value = plain((number / 100).normalize())
            if sign := percent_sign(text, reading.end):
                yield Reading(reading.start, reading.end + sign, value)
            elif abs(number) <= 100:
                yield Reading(reading.start, reading.end, value).doubted(
                    ReadingDoubt.NO_PERCENT_SIGN, "it has no percent sign"
                )

    def read_number(self, number: Decimal) -> list[Any]:
        return [plain(number), plain(number / 100)]

    def meanings(self, reading: Reading) -> list[Any]:
        if reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN and abs(Decimal(reading.value)) < Decimal("0.01"):
            return [scaled(reading.value, 100), reading.value]  # typed as the record gives it
        return [reading.value]
