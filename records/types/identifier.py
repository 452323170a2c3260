"""The type `identifier`: a reference, such as an order number, as it is written."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from documents.model import Span
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, Region, outside
from records.types.iban import find_ibans
from records.types.text import Text
from records.types.vat_id import find_vat_ids

_IDENTIFIER = re.compile(r"(?<![^\W_])[^\W_]+(?:[-/._][^\W_]+)*")
# Three or more groups of four with a digit in each, as card numbers and payment references are printed.
_GROUP = r"(?=[A-Z]{0,3}\d)[A-Z\d]"
_IN_FOURS = re.compile(rf"(?<![\w.,/-])(?:{_GROUP}{{4}} ){{2,8}}{_GROUP}{{4}}(?: {_GROUP}{{1,3}})?(?![\w/-]|[.,]\d)")
_YEARS = re.compile(r"(?:(?:19|20)\d\d ?)+")


class Identifier(Text):
    senses = ("number",)
    is_worded, has_shape = False, True

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        """A label's value may be a code with gaps in it, or one of letters alone."""
        is_code = not (spec.pattern or spec.is_list) and re.fullmatch(
            r"[A-Z\d]+(?:(?: / |[ /.-])[A-Z\d]+)*", region.first_line
        )
        return [region.lines[:1]] if is_code else super().select(spec, region, conventions)

    def signals(self, value: Any) -> list[str]:
        return [f"characters:{min(len(value), 14)}"]

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """Yield each word with a digit in it. A number that is printed in groups is one identifier."""
        fours = (Reading(*found.span(), "") for found in _IN_FOURS.finditer(text) if not _YEARS.fullmatch(found[0]))
        grouped = list(find_ibans(text))
        grouped += outside((one for one in find_vat_ids(text) if _is_surely_one(text, one)), grouped)
        grouped += outside(fours, grouped)
        grouped = [one for one in grouped if not _IDENTIFIER.fullmatch(text, one.start, one.end)]
        yield from (replace(one.undoubted(), value=" ".join(text[one.start : one.end].split())) for one in grouped)
        words = (found for found in _IDENTIFIER.finditer(text) if len(found[0]) > 1 and any(map(str.isdigit, found[0])))
        yield from outside((Reading(*found.span(), found[0]) for found in words), grouped)


def _is_surely_one(text: str, vat_id: Reading) -> bool:
    """A prefix that stands apart may be a label, as in "ID 123456789", so it needs groups of digits after it."""
    return not vat_id.doubt and not re.fullmatch(r"[A-Z]+\W+\S+", text[vat_id.start : vat_id.end])
