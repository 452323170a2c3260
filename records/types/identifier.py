"""The type `identifier`: a reference, such as an order number, as it is written."""

import re
from collections.abc import Iterator

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading
from records.types.text import Text

_IDENTIFIER = re.compile(r"(?<![^\W_])[^\W_]+(?:[-/._][^\W_]+)*")


class Identifier(Text):
    is_worded = False

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for found in _IDENTIFIER.finditer(text):
            if any(map(str.isdigit, found[0])) and len(found[0]) > 1:
                yield Reading(*found.span(), found[0])
