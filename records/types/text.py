"""The type `text`: any words. The other types whose values are the document's own text build on it."""

from typing import Any

from documents.folding import squash, words_of
from records.templates.spec import FieldSpec
from records.types.base import ValueType


class Text(ValueType):
    is_worded = is_verbatim = True
    template_keys: tuple[str, ...] = ("pattern",)

    def key(self, spec: FieldSpec, value: Any) -> str:
        if not spec.ignore:
            return squash(value) or str(value)
        ignored = set(map(squash, spec.ignore))
        return "".join(word for word in words_of(value) if word not in ignored) or str(value)
