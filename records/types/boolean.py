"""The type `boolean`: a word for yes or no, a box, or the terms that a template gives under `choices`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import StrictBool

from documents.folding import any_of, fold
from documents.model import Span
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, Region, ValueType
from records.types.choice import find_choices, is_unticked

_TRUTH = {fold(word): answer for answer, key in ((True, "yes"), (False, "no")) for word in languages.words(key)}
_NO_ANSWER = any_of(word for word in languages.words("not_stated") if "/" in word)  # the "n" of "n/a"
_BOTH_OFFERED = re.compile(rf"\w+ ?(?:/|{any_of(languages.words('alternative_links'))}) ?\w+")  # and neither chosen
_BOOLEAN = re.compile(rf"(?<!\w)(?!{_NO_ANSWER}\b){any_of(_TRUTH)}(?!\w)")


class Boolean(ValueType):
    template_keys = ("choices",)
    has_shape, stands_anywhere = False, True

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        is_open = len({one.value for one in region.found}) > 1 and _BOTH_OFFERED.fullmatch(region.first_line)
        return [] if is_open else super().select(spec, region, conventions)

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        if not spec.choices:
            return _answers(text)
        return (replace(reading, value=reading.value == "true") for reading in find_choices(spec, text))

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        if isinstance(typed, bool):
            return [typed]
        return super().read_typed(spec.model_copy(update={"choices": {}}), typed, conventions)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return StrictBool


def _answers(text: str) -> Iterator[Reading]:
    """In "☐ Yes ☒ No" the ticked word is the answer, and the boxes are not."""
    folded = fold(text)
    for found in _BOOLEAN.finditer(folded):
        is_box = not found[0].isalpha()
        if not is_unticked(text, found.start()) and not (
            is_box and _BOOLEAN.match(folded, found.end() + 1) and folded[found.end()] == " "
        ):
            yield Reading(*found.span(), _TRUTH[found[0]])
