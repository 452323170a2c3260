"""The type `rows`: a table, whose every row holds a value or null for each of the field's `columns`."""

from typing import Any

from records.templates.schema import model_of
from records.templates.spec import FieldSpec
from records.types import value_key
from records.types.base import ValueType


class Rows(ValueType):
    template_keys = ("columns", "keep", "row_checks", "roles", "entities")
    required_keys = ("columns",)

    def key(self, spec: FieldSpec, value: Any) -> str:
        if not isinstance(value, dict):
            return super().key(spec, value)
        return "|".join(value_key(column, value.get(name)) for name, column in spec.columns.items())

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return model_of(f"{name} row", spec.columns)
