"""Makes a template of a JSON Schema or a pydantic model, which is what users of other extractors bring."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel
from pydantic.errors import PydanticUserError

from records.templates.loading import TemplateError, load_template
from records.templates.spec import Template
from records.types import type_names

Schema = dict[str, Any]
OWN_KEY = "x-fieldlore"  # holds template keys, which overrule what the rest of a property gives
MOST_FIELDS, DEEPEST = 2_000, 20  # references can make a small schema stand for a vast one
_FORMATS = {
    "date-time": "date",
    "idn-email": "email",
    "name-email": "email",
    "uuid": "identifier",
    "uuid4": "identifier",
}
_TYPES = {"string": "text", "integer": "integer", "number": "number", "boolean": "boolean"}


@dataclass
class Converted:
    name: str
    description: str
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)  # as a template file writes them
    left_out: list[str] = field(default_factory=list)  # a sentence for each property that no field can stand for

    def as_data(self) -> dict[str, Any]:
        return (
            {"schema": self.name}
            | ({"description": self.description} if self.description else {})
            | {"fields": self.fields}
        )


def template_of(model: type[BaseModel]) -> Template:
    """Return the template of a model. Raises TemplateError, also where a field of the model would be left out."""
    if (converted := from_model(model)).left_out:
        raise TemplateError(" ".join([f"Not all of {model.__name__} can be extracted.", *converted.left_out]))
    return load_template(json.dumps(converted.as_data(), ensure_ascii=False).encode(), model.__name__)


def from_model(model: type[BaseModel]) -> Converted:
    """Raises TemplateError."""
    try:
        return from_schema(model.model_json_schema())
    except PydanticUserError as error:
        raise TemplateError(f"The model {model.__name__} has no JSON Schema: {error.message}") from None


def from_schema(schema: Any) -> Converted:
    """Nested objects give dotted names, lists of objects rows, and other lists fields of many values. Raises TemplateError."""
    wrapped = schema.get("json_schema", schema) if isinstance(schema, dict) else None
    if not isinstance(wrapped, dict):
        raise TemplateError("A JSON Schema is an object with `properties`.")
    root = wrapped["schema"] if isinstance(wrapped.get("schema"), dict) else wrapped  # as in OpenAI's `response_format`
    converter = _Converter(root)
    top, _, _ = converter.plain(root, ())
    name = re.sub(
        r"\W+", "-", re.sub(r"(?<=[a-z\d])(?=[A-Z])", "-", str(top.get("title") or wrapped.get("name") or ""))
    )
    converted = Converted(name.strip("-").lower()[:80] or "draft", " ".join(str(top.get("description", "")).split()))
    whole = {"properties": {"items": root}} if top.get("type") == "array" else root
    converted.fields, converted.left_out = converter.fields(whole, "", True, ()), converter.left_out
    if not converted.fields:
        raise TemplateError(" ".join(["The schema has no properties that a field can stand for.", *converted.left_out]))
    return converted


class _Converter:
    def __init__(self, root: Schema) -> None:
        self.root, self.left_out, self.count = root, list[str](), 0

    def plain(self, schema: Any, within: tuple[str, ...]) -> tuple[Schema, bool, tuple[str, ...]]:
        """Return a schema without references and alternatives, whether it allows null, and the references followed."""
        self.count += 1
        if self.count > 10 * MOST_FIELDS or len(within) > DEEPEST:
            raise TemplateError(f"The schema has over {MOST_FIELDS:,} properties, or is nested over {DEEPEST} deep.")
        own = dict(schema) if isinstance(schema, dict) else {}
        kinds = own["type"] if isinstance(own.get("type"), list) else [own.get("type")]
        own["type"], is_nullable = (
            next((kind for kind in kinds if kind != "null"), None),
            "null" in kinds or own.get("nullable") is True,
        )
        if reference := own.pop("$ref", None):
            if reference in within:
                return {"type": "recursive"}, True, within
            own["allOf"], within = [self._target(str(reference)), *_listed(own.get("allOf"))], (*within, reference)
        options = [one for key in ("anyOf", "oneOf") for one in _listed(own.pop(key, None))]
        stated = [one for one in options if isinstance(one, dict) and one.get("type") != "null"]
        if stated and all("const" in one for one in stated):
            own["enum"], options = [one["const"] for one in stated], options[len(stated) :]
        is_nullable |= any(isinstance(one, dict) and one.get("type") == "null" for one in options)
        inner = within
        for part in (*_listed(own.pop("allOf", None)), *stated[: "enum" not in own]):
            merged, nullable, inner = self.plain(part, (*within, ""))
            joined = {"properties": _named(merged.get("properties")) | _named(own.get("properties"))}
            joined |= {"required": [*_listed(merged.get("required")), *_listed(own.get("required"))]}  # type: ignore[dict-item]
            own, is_nullable = (
                merged | {k: v for k, v in own.items() if v is not None} | joined,
                is_nullable or nullable,
            )
        return own, is_nullable, tuple(filter(None, inner))

    def _target(self, reference: str) -> Any:
        found: Any = self.root if reference.startswith("#") else None
        for step in reference.split("/")[1:]:
            found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
        if found is None:
            raise TemplateError(
                f"The reference '{reference}' leads to nothing within the schema. Other files are not read."
            )
        return found

    def fields(
        self, schema: Any, prefix: str, is_required: bool, within: tuple[str, ...], in_rows: bool = False
    ) -> dict[str, Any]:
        owner, _, within = self.plain(schema, within)
        found: dict[str, Any] = {}
        for key, inner in _named(owner.get("properties")).items():
            (own, is_nullable, path), name = self.plain(inner, within), f"{prefix}{key}"
            required = is_required and key in _listed(owner.get("required")) and not is_nullable
            item, _, item_path = (
                self.plain(own.get("items"), path) if own.get("type") == "array" else (own, False, path)
            )
            is_list = item is not own
            if own.get("properties"):
                found |= self.fields(own, f"{name}.", required, (*path, "."), in_rows)
            elif is_list and in_rows:
                self.left_out.append(f"'{name}' is left out: a column cannot hold a list.")
            elif item.get("properties") and (columns := self.fields(item, "", False, (*item_path, "."), True)):
                found[name] = _described({"type": "rows"}, key, own, required and bool(own.get("minItems"))) | {
                    "columns": columns
                }
            elif typed := _typed(item):
                typed |= {"cardinality": "many"} if is_list else {}
                found[name] = _described(typed, key, own, required and (not is_list or bool(own.get("minItems"))))
            else:
                why = (
                    "it holds itself"
                    if item.get("type") == "recursive"
                    else "it is no value, and no list of values or objects"
                )
                self.left_out.append(f"'{name}' is left out: {why}.")
        return found


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _named(value: Any) -> Schema:
    return value if isinstance(value, dict) else {}


def _typed(schema: Schema) -> dict[str, Any]:
    """Return the keys that say which values a field takes, or none where no type suits."""
    choices = [one for one in _listed(schema.get("enum")) or [schema.get("const")] if one is not None]
    if choices and all(isinstance(one, str) for one in choices):
        return {"type": "choice", "choices": choices}
    said = str(schema.get("format", ""))
    by_choice = {bool: "boolean", int: "integer"}.get(type(choices[0]), "number") if choices else None
    kind = _FORMATS.get(said) or (said if said in type_names() else _TYPES.get(str(schema.get("type") or "string")))
    if not (kind := by_choice or kind):
        return {}
    typed: dict[str, Any] = {"type": kind}
    limits = {end: schema.get(f"{end}imum", schema.get(f"exclusive{end.title()}imum")) for end in ("min", "max")}
    if kind in ("integer", "number", "money") and (
        limits := {k: v for k, v in limits.items() if type(v) in (int, float)}
    ):
        typed["range"] = limits
    # A pattern without both anchors says only what a value holds, and a template's says what it is.
    if kind in ("text", "identifier") and (whole := re.fullmatch(r"\^(.+)\$", str(schema.get("pattern", "")))):
        typed["pattern"] = whole[1]
    return typed


def _described(typed: dict[str, Any], key: str, schema: Schema, is_required: bool) -> dict[str, Any]:
    title = str(schema.get("title", ""))
    is_own_title = re.sub(r"[\W_]", "", title).lower() != re.sub(r"[\W_]", "", key).lower() and "choices" not in typed
    description = " ".join(str(schema.get("description") or title * is_own_title).split())
    said = {"description": description, "required": is_required}
    return typed | {name: value for name, value in said.items() if value} | _named(schema.get(OWN_KEY))
