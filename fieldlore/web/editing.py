"""Edits of a template's fields, columns and checks. Each returns a new template, with every reference kept right."""

import json
import re
from collections.abc import Callable
from typing import Any, Literal

from pydantic import BaseModel, Field

from learning.survey import as_term
from records.templates.expressions import names_in
from records.templates.loading import TemplateError, load_template
from records.templates.spec import Check, FieldSpec, FieldType, Template
from records.types import type_named, type_names

Data = dict[str, Any]  # a template, or a part of one, as a file writes it
NO_FIELDS = Check(
    name="has-fields", holds="false", message="This template has no field yet. Point at a value to make one."
)
_NAME_OR_TEXT = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])[^\W\d][\w.]*(?![\w.]|\s*\()""")


class FieldForm(BaseModel):
    """What the workbench edits of a field or a column. Its other keys stay as they are."""

    name: str = Field(min_length=1)
    type: FieldType
    description: str = ""
    required: bool = False
    many: bool = False
    labels: list[str] = []
    choices: list[str] = []

    @classmethod
    def of(cls, name: str, spec: FieldSpec) -> "FieldForm":
        same = {key: getattr(spec, key) for key in ("type", "description", "required", "labels")}
        return cls(name=name, many=spec.cardinality == "many", choices=list(spec.choices), **same)


class CheckForm(BaseModel):
    name: str = Field(min_length=1, max_length=200)
    holds: str
    level: Literal["error", "warning"] = "error"
    message: str = ""


def with_field(
    template: Template, name: str | None, form: FieldForm | None, table: str | None = None, **keys: Any
) -> Template:
    """Return the template with a field changed, added (no `name`) or deleted (no `form`); with `table`, a column.

    `keys` are further ones for a new field. Raises TemplateError where the name is unknown or taken, or where
    something else needs what would be deleted.
    """
    data, specs = template.as_data(), _existing(template.fields, table).columns if table else template.fields
    holder, key = (data["fields"][table], "columns") if table else (data, "fields")
    if form and form.name != name:
        _check_name(form.name)
        _check_free(form.name, {other: spec for other, spec in specs.items() if other != name})
    if name is None:
        assert form
        holder[key] = holder[key] | {form.name: _formed(keys, form)}
        return _checked(data)
    spec = _existing(specs, name)
    changed = {form.name: _formed(holder[key][name], form)} if form else {}
    holder[key] = {
        k: v for old, one in holder[key].items() for k, v in (changed if old == name else {old: one}).items()
    }
    if form is None:
        _forget(data, name, spec, table)
    elif form.name != name:
        own = changed[form.name]
        own["renamed_from"] = [former for former in (name, *spec.renamed_from) if former != form.name]
        if spec.rules(name)[0] is not spec and not form.labels:  # it went by its name, which documents still print
            own["labels"] = [label for known in (name, form.name) for label in spec.rules(known)[0].labels]
        _rename(data, name, form.name, spec, table)
    return _checked(data)


def with_table(template: Template, name: str, columns: list[FieldForm]) -> Template:
    """Return the template with a new field of rows. Raises TemplateError."""
    for number, column in enumerate(columns):
        _check_name(column.name)
        if any(column.name == earlier.name for earlier in columns[:number]):
            raise TemplateError(f"Two columns are called '{column.name}'.")
    formed = {column.name: _formed({}, column) for column in columns}
    return with_field(template, None, FieldForm(name=name, type="rows"), columns=formed, expected=True)


def with_check(template: Template, name: str | None, form: CheckForm | None) -> Template:
    """Return the template with a check changed, added (no `name`) or deleted (no `form`). Raises TemplateError."""
    checks, data = {check.name: check for check in template.checks}, template.as_data()
    old = _existing(checks, name) if name else None
    new = (old.model_dump() if old else {}) | form.model_dump() if form else None
    if form and new and form.name != name:
        _check_free(form.name, {other: check for other, check in checks.items() if other != name})
        new["renamed_from"] = [former for former in (name, *old.renamed_from) if former != form.name] if old else []
    listed = [new if check is old else check.model_dump() for check in template.checks]
    data["checks"] = list(filter(None, listed if old else [*listed, new]))
    return _checked(data)


def pointed_field(name: str, kind: str, label: str, required: bool, many: bool) -> FieldForm:
    """Return the form of a field whose label is a document's own words, which are no pattern."""
    labels = [term] if re.search(r"\w", term := as_term(label)) else []
    return FieldForm(name=name, type=kind, labels=labels, required=required, many=many)


def _existing(known: dict[str, Any], name: str) -> Any:
    if name not in known:
        raise TemplateError(f"The template has no '{name}'.")
    return known[name]


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[^\W\d][\w.]{0,199}", name):  # so that a check can speak of it
        raise TemplateError("A name has up to 200 letters, digits, dots and underscores, and starts with a letter.")


def _check_free(name: str, others: dict[str, FieldSpec] | dict[str, Check]) -> None:
    if name in others:
        raise TemplateError(f"There is a '{name}' already.")
    for other in (other for other, spec in others.items() if name in spec.renamed_from):
        raise TemplateError(f"'{other}' was called '{name}', and its corrections go by that. Choose another name.")


def _formed(old: Data, form: FieldForm) -> Data:
    suited = type_named(form.type).template_keys
    unsuited = {key for name in type_names() for key in type_named(name).template_keys} - set(suited)
    field = old | form.model_dump(include={"type", "description", "required", "labels"})
    field["cardinality"] = "many" if form.many else "one"
    field["choices"] = {choice: old.get("choices", {}).get(choice, []) for choice in form.choices}
    return {key: value for key, value in field.items() if key not in unsuited}


def _qualified(name: str, spec: FieldSpec, table: str | None) -> list[str]:
    """Return the names by which expressions speak of a field and its columns, or of a column."""
    return [f"{table}.{name}"] if table else [name, *(f"{name}.{column}" for column in spec.columns)]


def _rename(data: Data, old: str, new: str, spec: FieldSpec, table: str | None) -> None:
    def rewritten(source: str, names: dict[str, str]) -> str:
        return _NAME_OR_TEXT.sub(lambda found: names.get(found[0], found[0]), source)

    names = dict(zip(_qualified(old, spec, table), _qualified(new, spec, table), strict=True))
    for check in data.get("checks", []):
        check["holds"] = rewritten(check["holds"], names)
    for field in data["fields"].values():
        field["derive"] = [rewritten(source, names) for source in field.get("derive", [])]
    if table and (keep := data["fields"][table].get("keep")):
        data["fields"][table]["keep"] = rewritten(keep, {old: new})
    if not table:
        _relist(data, lambda listed: [new if one == old else one for one in listed])


def _forget(data: Data, name: str, spec: FieldSpec, table: str | None) -> None:
    users = [(f"The check '{check['name']}'", check["holds"]) for check in data.get("checks", [])]
    users += [(f"The field '{n}'", source) for n, field in data["fields"].items() for source in field.get("derive", [])]
    for user, source in users:
        if not set(names_in(source)).isdisjoint(_qualified(name, spec, table)):
            raise TemplateError(f"{user} uses '{name}'. Change or delete it first.")
    for lookup, keys in () if table else data.get("lookups", {}).items():
        if name in keys["match"] | keys.get("verify", {}):
            raise TemplateError(f"The lookup '{lookup}' compares '{name}'. Change it in the template's file first.")
    if not table:
        _relist(data, lambda listed: [one for one in listed if one != name])


def _relist(data: Data, change: Callable[[list[str]], list[str]]) -> None:
    """Apply a change to each place where the template lists fields by name."""
    parts = (change(part.split(" or ")) for part in data.get("business_key", []))
    data["business_key"] = [" or ".join(names) for names in parts if names]
    data["duplicates"] = change(data.get("duplicates", []))
    for lookup in data.get("lookups", {}).values():
        for key in lookup.keys() & {"match", "verify", "fill"}:
            lookup[key] = {new: column for old, column in lookup[key].items() for new in change([old])}
    data["period"] = next(iter(change([data["period"]] if "period" in data else [])), None)
    team = {name: one | {"fields": change(one["fields"])} for name, one in data.get("specialists", {}).items()}
    data["specialists"] = {name: one for name, one in team.items() if one["fields"]}


def _checked(data: Data) -> Template:
    """Check it as a file would be. Unlike a file it may have no field, and then sends every document to review."""
    checks = [check for check in data.get("checks", []) if check["name"] != NO_FIELDS.name]
    if not data["fields"]:
        return Template.model_validate(data | {"checks": [*checks, NO_FIELDS]})
    try:
        return load_template(json.dumps(data | {"checks": checks}, ensure_ascii=False).encode(), "")
    except TemplateError as error:  # there is no file, so no line to name
        raise TemplateError(re.sub(r"(?m)^:\d+: ", "", str(error))) from None
