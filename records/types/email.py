"""The type `email`: an address, with its domain in lower case."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ValueType

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")


class Email(ValueType):
    senses = ("email",)
    stands_anywhere = True

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        for found in _EMAIL.finditer(text):
            local, _, domain = found[0].partition("@")
            yield Reading(*found.span(), f"{local}@{domain.lower()}")

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+$")]
