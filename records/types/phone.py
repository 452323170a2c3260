"""The type `phone`: a telephone number."""

import re
from collections.abc import Iterator

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ValueType


class Phone(ValueType):
    senses = ("phone",)
    stands_anywhere = True

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """In E.164, or as its digits where neither the number nor the locale gives a country."""
        import phonenumbers

        taken = set[int]()
        for found in phonenumbers.PhoneNumberMatcher(text, conventions.territory, phonenumbers.Leniency.POSSIBLE):
            if sum(map(str.isdigit, found.raw_string)) >= 7 and not re.fullmatch(r"[\d,]+\.\d\d", found.raw_string):
                taken.update(range(found.start, found.end))
                yield Reading(found.start, found.end, phonenumbers.format_number(found.number, 0))
        for local in re.finditer(r"(?<![\w+])\(?\d[\d ()-]{6,16}\d\b", text) if conventions.territory is None else ():
            if local.start() not in taken and not re.fullmatch(r"\d{4}-\d\d-\d\d", local[0]):
                yield Reading(*local.span(), re.sub(r"\D", "", local[0]))
