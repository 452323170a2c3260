"""The type `vat-id`: a VAT number, in capitals and without spaces or punctuation."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from documents.folding import squash
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType, outside
from records.types.iban import find_ibans

_GROUPS = r"(?:[ ./-]{0,2}[A-Z\d]{1,15}+){1,7}"
# A lookahead, so that capitals which open no number do not swallow one that follows them.
_PREFIXED = re.compile(rf"\b(?=(?P<country>[A-Z]{{2}})(?=[A-Z .-]{{0,7}}\d)(?P<number>{_GROUPS}))", re.ASCII)
_NATIONAL = re.compile(rf"(?<![\w.,/-])(?<!\d )(?=(?:[A-Z]{{0,4}}|[A-Z]-)\d){_GROUPS}", re.ASCII)
_GROUP = re.compile(r"[A-Z\d]+\b")
_PREFIXES = {"EL": "GR", "XI": "GB"}  # those that are not the country's code
_PRINT_A_PREFIX = languages.words("vat_prefixes")
_FEWEST_DIGITS = 6  # stdnum has schemes so short that a house number would pass


class VatId(ValueType):
    senses = ("tax", "number")

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """Yield numbers with a country's prefix, and valid ones without it from the locale's country."""
        accounts = list(find_ibans(text))
        prefixed = list(outside(find_vat_ids(text), accounts))
        yield from prefixed
        if conventions.territory:
            national = (_longest(text, found, conventions.territory, "") for found in _NATIONAL.finditer(text))
            yield from outside((one for one in national if one and not one.doubt), [*accounts, *prefixed])

    def stands_alone(self, value: Any) -> bool:
        """Without its prefix, any number of the right length may pass the check by chance."""
        return str(value)[:2].isalpha()

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        """A person may confirm a number that is printed wrongly, so only its outline is asked for."""
        compact = squash(str(typed)).upper() if isinstance(typed, str | int) else ""
        fits = re.fullmatch(r"[A-Z\d]{7,20}", compact) and sum(map(str.isdigit, compact)) >= _FEWEST_DIGITS
        return [compact] if fits else []

    def key(self, spec: FieldSpec, value: Any) -> str:
        return squash(str(value))


def find_vat_ids(text: str) -> Iterator[Reading]:
    """Yield the numbers that have a country's prefix and its format, with a doubt where the check digit fails."""
    reach = 0
    for found in _PREFIXED.finditer(text):
        country = _PREFIXES.get(found["country"], found["country"])
        is_prefix = found["number"][0].isalnum() or country in _PRINT_A_PREFIX  # "CA 90074-8604" ends an address
        if is_prefix and found.start() >= reach and (reading := _longest(text, found, country, found["country"])):
            reach = reading.end
            yield reading


def _longest(text: str, found: re.Match[str], country: str, prefix: str) -> Reading | None:
    """Take as many groups as make a valid number, or else as many as make one of the right format."""
    from stdnum.exceptions import InvalidChecksum, ValidationError

    start, failed = found.start(), None
    stop = found.end("number") if prefix else found.end()
    for end in reversed([group.end() for group in _GROUP.finditer(text, start, stop + 1) if group.end() <= stop]):
        value = squash(text[start:end]).upper()
        if sum(map(str.isdigit, value)) < _FEWEST_DIGITS or not (scheme := _scheme(country)):
            break
        for number in (value.removeprefix(prefix), value):  # some schemes hold their prefix, as CHE does
            try:
                scheme.validate(number)
            except InvalidChecksum:
                doubt = "its check digit does not fit"
                failed = failed or Reading(start, end, value).doubted(ReadingDoubt.CHECK_DIGIT, doubt)
            except ValidationError:
                continue
            else:
                return Reading(start, end, value)
    return failed


@cache
def _scheme(country: str) -> Any:
    from stdnum.util import get_cc_module

    return get_cc_module(country, "vat")
