"""What a document shows of the countries that it comes from, for templates that name no locale."""

import re
from dataclasses import replace
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_territory_currencies

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions, of_locale
from records.types.currency import SIGNS
from records.types.iban import find_ibans
from records.types.vat_id import find_vat_ids

LOOKED_AT = 20_000  # characters from the start, where a sender and a recipient stand
_PATTERNS = {land: re.compile(pattern) for land, pattern in languages.mapping("country_patterns").items()}
_WORDS = {land: re.compile(rf"\b{any_of(words)}\b") for land, words in languages.groups("country_words").items()}
_SHARED_SIGNS = frozenset(code for codes in SIGNS.values() if len(codes) > 1 for code in codes)
_WITH_POINTS = re.compile(r"(?<![\d.])\d\d?\.\d\d?\.(?:19|20)\d\d(?![\d.]\d)")


def with_origin(settled: Conventions, text: str) -> Conventions:
    """Settle the order of dates, and what `$` or `kr` means, where all the countries that show in a text agree."""
    lands = countries_in(text := text[:LOOKED_AT])
    orders = {"mdy" if _usual_in(land).date_order == "mdy" else "dmy" for land in lands}
    if "CA" in lands:  # which writes both
        orders = {"mdy", "dmy"}
    if settled.decimal == "," or (_WITH_POINTS.search(text) and "mdy" not in orders):  # no country does that with mdy
        orders = {"dmy"}
    currencies = {code for land in lands for code in get_territory_currencies(land)} & _SHARED_SIGNS
    signed = {code for sign in re.findall(r"\$|\bkr\b|:-|£|¥", fold(text)) for code in SIGNS.get(sign, ())}
    spoken = {_usual_in(land).language for land in lands}.intersection(languages.codes()) - {settled.language}
    return replace(
        settled,
        language=max(sorted(spoken), key=lambda code: _words_of(code, text), default=settled.language),
        date_order=settled.date_order or _only(orders),
        currency=settled.currency or _only(currencies & signed),
        territory=settled.territory or _only(lands),
    )


def countries_in(text: str) -> set[str]:
    """Return the countries of a text's account and VAT numbers, of its postcodes, and of its telling words."""
    lands = {reading.value[:2] for find in (find_ibans, find_vat_ids) for reading in find(text)}
    lands |= {land for land, pattern in _PATTERNS.items() if pattern.search(text)}
    lands |= {land for land, pattern in _WORDS.items() if pattern.search(fold(text))}
    return lands & Locale("en").territories.keys()


@cache
def _usual_in(land: str) -> Conventions:
    try:
        return of_locale(str(Locale.parse(f"und_{land}")))
    except (UnknownLocaleError, ValueError):
        return Conventions()


def _words_of(language: str, text: str) -> int:
    own = (word for key in ("date_words", "page_words", "total_words") for word in languages.words(key, (language,)))
    return len(re.findall(rf"{any_of(own)}\b", fold(text)))


def _only(found: set[str]) -> str | None:
    return next(iter(found)) if len(found) == 1 else None
