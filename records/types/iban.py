"""The type `iban`: an international bank account number, in capitals and without spaces."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from documents.folding import fold, squash
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, ReadingDoubt, ValueType

_GAP = r"[^\S\t\n]{0,2}|[-.]"
_START = re.compile(r"(?:(?<![a-z\d])|(?<=iban))(?P<country>[a-z]{2}) ?\d\d")
_CHARACTERS = {"n": r"\d", "a": "[a-z]", "c": r"[a-z\d]"}  # as the IBAN registry writes a country's structure
_ANY_LENGTH = re.compile(r"[a-z]{2}\d\d(?: ?[a-z\d]{4}){2,7}(?: ?\d{1,3})?(?![a-z\d])")
_SLIP = 2  # characters that a misprint or the OCR may lose or add


class Iban(ValueType):
    senses = ("iban",)

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        return find_ibans(text)

    def read_typed(self, spec: FieldSpec, typed: Any, conventions: Conventions) -> list[Any]:
        """A person may confirm a number that is printed wrongly, so only its outline is asked for."""
        compact = squash(str(typed)).removeprefix("iban") if isinstance(typed, str) else ""
        return [compact.upper()] if re.fullmatch(r"[a-z]{2}\d\d[a-z\d]{8,32}", compact) else []

    def key(self, spec: FieldSpec, value: Any) -> str:
        return squash(str(value))


def find_ibans(text: str) -> Iterator[Reading]:
    """Yield each IBAN, however it is grouped, with a doubt where its check fails.

    The country's length says where it ends, so a bank code or a word after it stays out. One that fails must be in
    capitals and of about the right length, or it is taken for something else.
    """
    folded, reach = fold(text), 0
    for start in _START.finditer(folded):
        if start.start() < reach or not (structure := _structure(start["country"])):
            continue
        account, length = structure
        if not (found := account.match(folded, start.end()) or _ANY_LENGTH.match(folded, start.start())):
            continue
        reading = Reading(start.start(), found.end(), squash(folded[start.start() : found.end()]).upper())
        if not _is_valid(reading.value):
            if not text[reading.start : reading.end].isupper() or abs(len(reading.value) - length) > _SLIP:
                continue
            reading = reading.doubted(ReadingDoubt.CHECK_DIGIT, "its check digits do not fit")
        reach = reading.end
        yield reading


def _is_valid(number: str) -> bool:
    from stdnum import iban

    return iban.is_valid(number, check_country=False)  # national rules need lists of banks, which go out of date


@cache
def _structure(country: str) -> tuple[re.Pattern[str], int] | None:
    """What follows the check digits, on one line or wrapped, and the whole length. None for a country without IBANs."""
    from stdnum import numdb

    runs = re.findall(r"(\d+)!([nac])", numdb.get("iban").info(country.upper())[0][1].get("bban", ""))
    account = "".join(rf"(?:(?:{_GAP}|\n){_CHARACTERS[kind]}){{{count}}}" for count, kind in runs)
    return (re.compile(account + r"(?![a-z\d])"), 4 + sum(int(count) for count, _ in runs)) if runs else None
