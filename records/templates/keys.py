"""The kinds of value that a template file's keys take."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from records.templates.terms import phrase_patterns, term_pattern

_KEYWORDS = ("type", "cardinality", "sign", "combine", "pick", "level")


def _as_list(value: Any) -> Any:
    """One item may stand without brackets, and a list reused by a YAML anchor may stand inside another."""
    if isinstance(value, list | tuple):
        return [item for entry in value for item in (entry if isinstance(entry, list) else [entry])]
    return [] if value is None else [value]


def _term(term: str) -> str:
    try:
        term_pattern((term,))
        phrase_patterns(term)
    except re.error:
        raise ValueError(f"the brackets in '{term}' do not pair up") from None
    except RecursionError:
        raise ValueError("the brackets in this term are nested too deeply") from None
    return term


def _phrase(phrase: str) -> str:
    if phrase.count("{}") != 1 or phrase.strip() == "{}":
        raise ValueError("a phrase needs some words and one {} where the value stands, as in 'a rent of {}'")
    return _term(phrase)


Names = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
Terms = Annotated[tuple[Annotated[str, AfterValidator(_term)], ...], BeforeValidator(_as_list)]
Phrases = Annotated[tuple[Annotated[str, AfterValidator(_phrase)], ...], BeforeValidator(_as_list)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, populate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, given: Any) -> Any:
        """The case of a key or a keyword makes no difference, and a key with nothing after it is left out."""
        if not isinstance(given, dict):
            return given
        known, tidy = {field.alias or name for name, field in cls.model_fields.items()} - given.keys(), {}
        for key, value in given.items():
            key = key.lower() if isinstance(key, str) and key.lower() in known else key
            if value is not None or key not in cls.model_fields:
                tidy[key] = value.strip().lower() if key in _KEYWORDS and isinstance(value, str) else value
        return tidy


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"this is no regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]
