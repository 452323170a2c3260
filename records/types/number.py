"""The type `number`: a decimal string. The other numeric types build on it."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ValueType, plain
from records.types.numbers import find_numbers


class Number(ValueType):
    senses: tuple[str, ...] = ("quantity",)
    is_numeric = is_quantity = True
    template_keys: tuple[str, ...] = ("range", "sign")
    cell_format = "General"

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        yield from find_numbers(text, conventions)

    def find(self, spec: FieldSpec, text: str, conventions: Conventions) -> list[Reading]:
        readings = super().find(spec, text, conventions)
        return [self._with_sign(reading, spec.sign) for reading in readings] if spec.sign else readings

    def _with_sign(self, reading: Reading, sign: str) -> Reading:
        size = abs(Decimal(reading.value))
        return replace(reading, value=self.from_number(size if sign == "positive" else -size))

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        if isinstance(typed, int | float | Decimal) and not isinstance(typed, bool):
            number = Decimal(str(typed))
            return self.read_number(number) if number.is_finite() else []
        return super().read_typed(spec, typed, conventions)

    def read_number(self, number: Decimal) -> list[Any]:
        """Return what a number that was given as a number, not as text, may mean."""
        return [plain(number)]

    def key(self, spec: FieldSpec, value: Any) -> str:
        return plain(Decimal(str(value)).normalize())

    def magnitude(self, value: Any) -> Decimal | None:
        return Decimal(value)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^-?\d+(\.\d+)?$")]

    def to_operand(self, value: Any) -> Any:
        return Decimal(value)
