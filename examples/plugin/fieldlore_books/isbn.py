"""The type `isbn`: a book's number of thirteen digits, which records hold without hyphens."""

import re
from collections.abc import Iterator

from fieldlore import Conventions, FieldSpec, Reading, ReadingDoubt, ValueType


class Isbn(ValueType):
    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for found in re.finditer(r"\b97[89](?:[ -]?[0-9]){10}\b", text):
            digits = re.sub(r"\D", "", found[0])
            reading = Reading(found.start(), found.end(), digits)
            if sum(map(int, digits + 2 * digits[1::2])) % 10:  # every second digit counts three times
                reading = reading.doubted(ReadingDoubt.CHECK_DIGIT, "its check digit does not fit")
            yield reading
