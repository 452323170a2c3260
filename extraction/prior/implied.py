"""The types that the name of a text or an identifier implies, as `phone_number` does, and their values."""

from collections.abc import Set

from extraction.view import Candidate, View
from records.templates.spec import FieldSpec
from records.types import type_named, type_names


def implied_types(spec: FieldSpec, senses: Set[str], strict: bool = False) -> list[str]:
    """Return the types that these senses name. With `strict`, only those whose shape leaves no doubt."""
    kinds = {name: type_named(name) for name in type_names() if takes_any_words(spec)}
    return [
        name
        for name, kind in kinds.items()
        if kind.senses and not kind.is_verbatim and senses >= set(kind.senses) and not (strict and kind.is_quantity)
    ]


def as_written(view: View, spec: FieldSpec, implied: str, found: Candidate) -> Candidate:
    """Return a value of an implied type as the field's own. A currency's sign stands for its code."""
    return found if implied == "currency" else view.worded(spec, found.span)


def takes_any_words(spec: FieldSpec) -> bool:
    return spec.kind.is_verbatim and not spec.pattern and not (spec.kind.is_worded and spec.kind.senses)
