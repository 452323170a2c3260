"""How a document writes numbers and dates: settled once, by its own evidence and else by the template's locale."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from babel import Locale
from babel.numbers import get_decimal_symbol, get_territory_currencies

from documents.folding import fold

_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d/]|[.-]\d\d?(?![\d/.]))")
_SIGNS_OF_DECIMAL = {
    ".": re.compile(r"(?<![\d.,])(?:\d{1,3}(?:[,']\d{2,3})+\.\d+|\d+\.\d\d|\d{1,3}(?:,\d{3}){2,})(?![.,]?\d)"),
    ",": re.compile(r"(?<![\d.,])(?:\d{1,3}(?:\.\d{3})+,\d+|\d+,\d\d|\d{1,3}(?:\.\d{3}){2,})(?![.,]?\d)"),
}
_GROUPED_BY_MARK = re.compile(r"(?<![\d.,])\d{1,3}(?:[,.]\d{3})+(?!\d)")
_GROUPED_BY_SPACE = re.compile(r"(?<![\d.,/-])\d{1,3}(?: \d{3})+(?![\d-])")
EITHER = "either"  # a habit that says only that the locale cannot be trusted in this


@dataclass(frozen=True, slots=True)
class Conventions:
    """None means that nothing settles it, and an ambiguous value is then left to a reviewer."""

    language: str = "en"
    territory: str | None = None
    currency: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    groups_by_space: bool = True
    locale: str | None = None  # the template's, whole


class Habits(NamedTuple):
    """How one sender writes, as reviewed documents have shown."""

    decimal: str | None = None
    date_order: str | None = None


@cache
def of_locale(name: str | None) -> Conventions:
    if name is None:
        return Conventions()
    locale = Locale.parse(name.replace("-", "_"))
    pattern = re.sub(r"'[^']*'", "", locale.date_formats["short"].pattern).lower()
    currencies = get_territory_currencies(locale.territory) if locale.territory else []
    order = "".join(sorted("dmy", key=pattern.find))
    decimal = get_decimal_symbol(locale)
    return Conventions(
        locale.language, locale.territory, next(iter(currencies), None), decimal, order, locale=str(locale)
    )


def settle(text: str, locale: str | None, habits: Habits | None = None) -> Conventions:
    """Return a text's conventions: by its own evidence, else by its sender's habits, else by the locale."""
    known: dict[str, Any] = {
        name: None if habit == EITHER else habit for name, habit in (habits or Habits())._asdict().items() if habit
    }
    default, text = replace(of_locale(locale), **known), fold(text)
    decimals = Counter({mark: len(signs.findall(text)) for mark, signs in _SIGNS_OF_DECIMAL.items()})
    orders = Counter[str]()
    for first, _, second, year in _NUMERIC_DATE.findall(text):
        could_lead_with_year = default.date_order == "ymd" and len(year) == 2
        if not could_lead_with_year and 0 < min(int(first), int(second)) <= 12 < max(int(first), int(second)) <= 31:
            orders["dmy" if int(first) > 12 else "mdy"] += 1
    spaced = len(_GROUPED_BY_SPACE.findall(text)) >= len(_GROUPED_BY_MARK.findall(text))
    return replace(
        default,
        decimal=_majority(decimals) or default.decimal,
        date_order=_majority(orders) or (None if orders else default.date_order),
        groups_by_space=spaced or default.decimal == ",",
    )


def _majority(votes: Counter[str]) -> str | None:
    return next((choice for choice, count in votes.items() if count > votes.total() / 2), None)
