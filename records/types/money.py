"""The type `money`: a decimal string, with the currency that is written beside it."""

from collections.abc import Iterator

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt
from records.types.number import Number
from records.types.numbers import find_amounts


class Money(Number):
    has_currency = True
    template_keys = (*Number.template_keys, "currency")
    cell_format = "#,##0.00"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for reading in find_amounts(text, conventions, spec.currency):
            if spec.currency and reading.currency not in (None, spec.currency):
                doubt = f"the amount is in {reading.currency}, and the field is in {spec.currency}"
                reading = reading.doubted(ReadingDoubt.OTHER_CURRENCY, doubt)
            yield reading
