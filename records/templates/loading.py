"""A template file's text becomes a Template, or an error with the file, the line and a suggestion."""

import difflib
import re
from collections.abc import Collection, Iterator
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from documents.decoding import clean, decode
from records.duplicates import key_parts
from records.templates import spec
from records.templates.entities import Entities, Kind
from records.templates.expressions import ExpressionError, verify
from records.templates.keys import Strict
from records.templates.lookups import Comparison, Lookup, named_fields
from records.templates.spec import Template

Place = tuple[str | int, ...]
_KEYS_UNDER: dict[str, type[Strict]] = {
    "fields": spec.FieldSpec,
    "columns": spec.FieldSpec,
    "otherwise": spec.Rule,
    "sections": spec.SectionSpec,
    "specialists": spec.Specialist,
    "checks": spec.Check,
    "kinds": Kind,
    "lookups": Lookup,
    "match": Comparison,
    "verify": Comparison,
}
_KEYS_OF: dict[str, type[Strict]] = {
    "coalesce": spec.Coalesce,
    "range": spec.Range,
    "scope": spec.ScopeSpec,
    "learning": spec.Learning,
    "entities": Entities,
}
_USUAL_SLIPS = {"string": "text", "str": "text", "int": "integer", "float": "number", "decimal": "number"}
_USUAL_SLIPS |= {"bool": "boolean", "amount": "money", "enum": "choice", "table": "rows", "name": "person-name"}


class TemplateError(ValueError):
    """Holds one line for each mistake."""


class _RepeatedKey(yaml.MarkedYAMLError):
    pass


class _Loader(yaml.SafeLoader):
    """Only true, false and null are not text, so that `No`, `007` and `2016:10` stay as they were typed."""

    yaml_implicit_resolvers = {
        first: [(tag, shape) for tag, shape in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str) and key.value in seen:
                raise _RepeatedKey(problem=f"'{key.value}' stands twice; keep one", problem_mark=key.start_mark)
            seen.add(str(key.value))
        mapping = super().construct_mapping(node, deep)
        return {str(key).lower() if isinstance(key, bool) else key: value for key, value in mapping.items()}


_Loader.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile(r"^(?:true|false)$"), list("tf"))


def load_template(data: bytes, file: str) -> Template:
    text = re.sub(r"(?<![ \t])[ \t]+$|^```.*", "", clean(decode(data) or "").replace("\u00a0", " "), flags=re.MULTILINE)
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
        content = loader.construct_document(root) if root else None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        is_tab = error.problem_mark and text.startswith("\t", error.problem_mark.index)
        hint = "Check the indentation, and quote text that holds : [ { or #."
        hint = "" if isinstance(error, _RepeatedKey) else "Indent with spaces, not tabs." if is_tab else hint
        raise TemplateError(f"{file}:{line}: {error.problem}. {hint}".strip()) from None
    except (
        yaml.YAMLError,
        RecursionError,
        ValueError,
        AttributeError,
        LookupError,
        TypeError,
    ):  # as a wrong !!tag gives
        root = content = None
    if root is None or not isinstance(content, dict):
        raise TemplateError(f"{file}:1: this is no template. It needs 'schema:' (its name) and 'fields:'.")
    content = {key: value for key, value in content.items() if not str(key).startswith("x-")}
    try:
        template = Template.model_validate(content | ({"format": 1} if content.get("format") == "1" else {}))
        mistakes = list(_wrong_references(template))
    except ValidationError as error:
        details = error.errors()
        firsts = [d for d in details if d["type"] != "missing"] or details  # a misspelt key is also a missing one
        mistakes = [(detail["loc"], _explain(detail)) for detail in firsts]
    if mistakes:
        lines = (f"{file}:{_line(root, place)}: {'.'.join(map(str, place))}: {what}" for place, what in mistakes)
        raise TemplateError("\n".join(lines))
    return template


def suggest(word: str, choices: Collection[str]) -> str:
    close = [choice for choice in [_USUAL_SLIPS.get(word)] if choice in choices]
    close += difflib.get_close_matches(word.lower(), list(choices), 1, 0.6)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}." if choices else ""


def _explain(detail: ErrorDetails) -> str:
    place, kind = detail["loc"], detail["type"]
    if kind == "extra_forbidden":
        owner = _KEYS_UNDER.get(str(place[-3])) if len(place) > 2 else None
        owner = owner or (_KEYS_OF.get(str(place[-2])) if len(place) > 1 else None) or Template
        keys = [field.alias or name for name, field in owner.model_fields.items()]
        return f"unknown key. {suggest(str(place[-1]), keys)}"
    if kind == "literal_error":
        choices = re.findall(r"'([^']+)'", detail.get("ctx", {})["expected"]) or [str(spec.FORMAT)]
        return f"'{detail['input']}' is not allowed here. {suggest(str(detail['input']), choices)}"
    if kind == "missing":
        return f"this key is required. Add '{place[-1]}:'."
    if kind in ("model_type", "dict_type"):
        return "keys and values are needed here, as in 'total: {type: money}'."
    return detail["msg"].removeprefix("Value error, ") + "."


def _line(node: yaml.Node, place: Place) -> int:
    line = node.start_mark.line
    for step in place:
        if isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if _is_key(pair[0], step)]):
            line, node = pairs[0][0].start_mark.line, pairs[0][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        else:
            break
    return line + 1


def _is_key(node: yaml.Node, step: str | int) -> bool:
    return step in (node.value, str(node.value).lower())


def _wrong_references(template: Template) -> Iterator[tuple[Place, str]]:
    def unknown(place: Place, names: Collection[str], known: Collection[str], kind: str) -> Iterator[tuple[Place, str]]:
        yield from (
            (place, f"there is no {kind} '{name}'. {suggest(name, known)}") for name in names if name not in known
        )

    fields = template.fields
    if not fields:
        yield ("fields",), "a template needs a field, as in 'total: {type: money}'."
    holders: list[tuple[Place, spec.Rule | spec.Specialist]] = []
    cells = [f"{name}.{column}" for name, field in fields.items() for column in field.columns]
    expressions: list[tuple[Place, str, Collection[str]]] = []
    for name, field in fields.items():
        holders += [
            (("fields", name), field),
            *((("fields", name, "otherwise", n), r) for n, r in enumerate(field.otherwise)),
        ]
        expressions += [(("fields", name, "derive"), source, [*fields, *cells]) for source in field.derive]
        expressions += [(("fields", name, "keep"), field.keep, field.columns)] if field.keep else []
        expressions += [(("fields", name, "row_checks"), check, field.columns) for check in field.row_checks]
        yield from _wrong_formats(("fields", name), field)
    for name, specialist in template.specialists.items():
        holders.append((("specialists", name), specialist))
        yield from unknown(("specialists", name, "fields"), specialist.fields, fields, "field")
        if not 1 <= sum(not fields[owned].internal for owned in specialist.fields if owned in fields) <= 3:
            yield ("specialists", name, "fields"), "a specialist owns one to three fields. Split it in two."
    for place, holder in holders if template.sections else []:
        yield from unknown((*place, "sections"), holder.sections, [*template.sections, spec.ANYWHERE], "section")
        yield from unknown((*place, "not_sections"), holder.not_sections, template.sections, "section")
    for place, rule in ((place, one) for place, one in holders if isinstance(one, spec.Rule)):
        checks = [check.name for check in template.checks]
        yield from unknown((*place, "meets"), [rule.meets] if rule.meets else [], checks, "check")
        yield from unknown((*place, "party"), [rule.party] if rule.party else [], template.parties, "party")
        yield from unknown((*place, "not_parties"), rule.not_parties, template.parties, "party")
    for name, section in template.sections.items():
        yield from unknown(("sections", name, "within"), section.within, template.sections, "section")
    dates = [name for name, field in fields.items() if field.kind.is_date]
    yield from unknown(("period",), [template.period] if template.period else [], dates, "date field")
    plain = [name for name, field in fields.items() if not field.columns]
    keyed = [name for names in key_parts(template) for name in names]
    yield from unknown(("business_key",), keyed, template.public_fields, "field")
    yield from unknown(("duplicates",), template.duplicates, template.public_fields, "field")
    for named_at, name in named_fields(template):
        yield from unknown(named_at, [name], plain, "field without columns" if name in fields else "field")
    expressions += [(("checks", n, "holds"), check.holds, [*fields, *cells]) for n, check in enumerate(template.checks)]
    for place, source, known in expressions:
        try:
            verify(source, known)
        except ExpressionError as error:
            yield place, f"{error}. {suggest(error.word, error.choices)}".strip()


def _wrong_formats(place: Place, field: spec.FieldSpec) -> Iterator[tuple[Place, str]]:
    """Only files are held to this: a stored version with such a field must still open."""
    try:
        if field.pattern and field.format:
            re.sub(field.pattern, field.format, "")
    except (re.error, IndexError) as error:
        yield place, f"'format' does not suit the pattern: {error}."
    for name, column in field.columns.items():
        yield from _wrong_formats((*place, "columns", name), column)
