"""Each template's pydantic model, and from it the JSON Schema of its records."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from records.record import Record
from records.templates.spec import FieldSpec, Template

_MODELS: dict[str, type[BaseModel]] = {}


def model_of(title: str, fields: dict[str, FieldSpec]) -> type[BaseModel]:
    """Every key is there, and null where there is no value. Field names are aliases, since they may hold dots."""
    definitions: dict[str, Any] = {
        f"field_{index}": (_annotation(name, field) | None, Field(alias=name, description=field.description or None))
        for index, (name, field) in enumerate(fields.items())
    }
    return create_model(title, __config__=ConfigDict(extra="forbid"), **definitions)


def values_model(template: Template) -> type[BaseModel]:
    if template.digest not in _MODELS:
        _MODELS[template.digest] = model_of("Values", template.public_fields)
    return _MODELS[template.digest]


def specialist_model(template: Template, specialist: str) -> type[BaseModel]:
    owned = template.team[specialist].fields
    return model_of(specialist, {name: field for name, field in template.public_fields.items() if name in owned})


def record_model(template: Template) -> type[Record]:
    return create_model(template.name, __base__=Record, values=(values_model(template), ...))


def record_schema(template: Template) -> dict[str, Any]:
    return record_model(template).model_json_schema()


def _annotation(name: str, field: FieldSpec) -> Any:
    one: Any = field.kind.annotation(name, field)
    return list[one] if field.is_list else one
