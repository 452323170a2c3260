"""The type `choice`: one of a template's `choices`, known by its name or by its terms."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from documents.folding import fold, squash
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.templates.terms import term_pattern
from records.types.base import Reading, ValueType

_EMPTY_BOX = re.compile(r"(?:[☐□○◯]|\[[ _]?\]|\( \))\s?$")


class Choice(ValueType):
    stands_anywhere = True
    template_keys = required_keys = ("choices",)

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        return find_choices(spec, text)

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        is_single = not isinstance(typed, bool | dict | list) and str(typed).strip()
        named = [choice for choice in spec.choices if is_single and squash(choice) == squash(str(typed))]
        return named or super().read_typed(spec, typed, conventions)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Literal[tuple(spec.choices)]


def is_unticked(text: str, position: int) -> bool:
    return bool(_EMPTY_BOX.search(text, max(0, position - 4), position))


def find_choices(spec: FieldSpec, text: str) -> Iterator[Reading]:
    """Yield each mention of a choice, the longest where they overlap, except those beside an empty box."""
    folded = fold(text)
    found = [
        (match.span(), choice)
        for choice, terms in spec.choices.items()
        for match in term_pattern(tuple(terms or [choice])).finditer(folded)
    ]
    reach = 0
    for (start, end), choice in sorted(found, key=lambda item: (item[0][0], -item[0][1])):
        if start >= reach and not is_unticked(text, start):
            yield Reading(start, end, choice)
        reach = max(reach, end)
