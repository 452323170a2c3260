"""The type `currency`: an ISO 4217 code, from a code, a sign or a word. Amounts take theirs from here too."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any

from babel.numbers import is_currency
from pydantic import Field

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType, outside

_CODES = languages.words("currency_codes")
# Each folded sign, word or code, with the currencies that it may mean, the commonest first.
SIGNS = {fold(sign): codes for sign, codes in languages.groups("currency_signs").items()}
SIGNS |= {code.lower(): (code,) for code in _CODES}
_SIGN = re.compile(rf"(?<![a-z]){any_of(SIGNS)}(?:(?<![a-z])|(?![a-z]))")
_CAPITALS = re.compile(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])")
_FIGURE_BEFORE, _FIGURE_AFTER = re.compile(r"\d ?$"), re.compile(r"\.? ?[-−(]?\d")
_OPENS_CELL, _ENDS_CELL = re.compile(r"(?:^|[\t\n:(]) ?$"), re.compile(r" ?(?:[\t\n)]|$)")


class Currency(ValueType):
    senses = ("currency",)

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        folded, signs = fold(text), []
        for found in _SIGN.finditer(folded):
            codes, is_word = SIGNS[found[0]], not re.search(r"[^\w:-]", found[0])
            if is_word and text[slice(*found.span())] not in _CODES and not _stands_as_currency(folded, *found.span()):
                continue
            reading = Reading(*found.span(), likeliest(codes, None, named_in(text), conventions))
            if len(rivals := _possible(codes, named_in(text), conventions)) > 1:
                doubt = f"nothing settles which currency '{text[slice(*found.span())]}' means"
                reading = reading.doubted(ReadingDoubt.AMBIGUOUS_CURRENCY, doubt, *rivals[1:])
            signs.append(reading)
        yield from signs
        capitals = (found for found in _CAPITALS.finditer(text) if _stands_as_currency(text, *found.span()))
        yield from outside((Reading(*found.span(), found[0]) for found in capitals if found[0] in _in_use()), signs)

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        code = str(typed).strip().upper()
        return [code] if is_currency(code) else super().read_typed(spec, typed, conventions)

    def annotation(self, name: str, spec: FieldSpec) -> Any:
        return Annotated[str, Field(pattern=r"^[A-Z]{3}$")]


@lru_cache(maxsize=2)
def named_in(text: str) -> frozenset[str]:
    """Return the currencies whose codes a text spells out."""
    return frozenset(_CAPITALS.findall(text)).intersection(code for codes in SIGNS.values() for code in codes)


def likeliest(codes: Sequence[str], expected: str | None, named: frozenset[str], conventions: Conventions) -> str:
    """Return which of a sign's currencies is meant: the field's, else one that the text names, else the locale's."""
    return expected if expected and expected in codes else _possible(codes, named, conventions)[0]


def _possible(codes: Sequence[str], named: frozenset[str], conventions: Conventions) -> list[str]:
    local = [code for code in codes if code == conventions.currency]
    return sorted((code for code in codes if code in named), key=lambda code: code not in local) or local or list(codes)


def _stands_as_currency(text: str, start: int, end: int) -> bool:
    """Words such as "pounds" and "ALL" are currencies only beside a figure or alone in a cell."""
    before = text[max(0, start - 3) : start]
    alone = _OPENS_CELL.search(before) and _ENDS_CELL.match(text, end)
    return bool(alone or _FIGURE_BEFORE.search(before) or _FIGURE_AFTER.match(text, end))


@cache
def _in_use() -> frozenset[str]:
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    return frozenset(code for land in get_global("territory_currencies") for code in get_territory_currencies(land))
