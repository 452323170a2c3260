"""Numbers that are spelt out, as dates, durations and integers use them."""

import re
from decimal import Decimal
from functools import cache

from documents.folding import any_of, fold
from records import languages


def _numbered(key: str, first: int, codes: tuple[str, ...] | None = None) -> dict[str, int]:
    return {fold(word): n for listed in languages.entries(key, codes) for n, word in enumerate(listed, first)}


ORDINALS = _numbered("ordinals", 1)
TENS = {word: 10 * number for word, number in _numbered("tens", 2).items()}
SUM_LINK = re.compile(rf",? (?:{any_of(languages.words('sum_links'))} )?")  # between a unit and the next smaller

# A letter or digit of a script that puts spaces around its numbers. Thai, Chinese, Japanese and Korean do not.
SPACED = r"[^\W\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af]"

_NUMERALS: dict[str, int] = languages.mapping("numerals")
NUMERALS = "".join(_NUMERALS)
_DIGITS = "".join(sign for sign, value in _NUMERALS.items() if value < 10)
_POWERS = "".join(sign for sign, value in _NUMERALS.items() if value >= 10)
_MYRIAD = 10_000
_FIGURE = rf"(?:\d{{1,9}}(?:,\d{{3}}){{0,3}}(?:\.\d{{1,4}})?|[{_DIGITS}]{{1,2}})"
# A number counted in ten thousands, as 3万5,000. After a space only a power or a word may end it, or it is two numbers.
MYRIADS = (
    rf"(?=[\d,.{_DIGITS}]{{0,20}}[{_POWERS}]){_FIGURE}?[{_POWERS}](?:(?: ?{_FIGURE})?[{_POWERS}]){{0,15}}"
    rf"(?:{_FIGURE}| {_FIGURE}(?=[^\W\d]))?(?![\d{NUMERALS}])"
)


def from_numerals(written: str) -> Decimal | None:
    """Return the number that East Asian numerals and digits make, as 三万五千 or 二〇二四; None if they make none."""
    total, below, figure, last = Decimal(), Decimal(), "", None
    for sign in written.replace(",", "").replace(" ", ""):
        if (value := _NUMERALS.get(sign, 0)) < 10:
            figure += str(value) if sign in _NUMERALS else sign
            continue
        if figure.count(".") > 1 or (last is not None and value >= last):
            return None
        if value < _MYRIAD:
            below += Decimal(figure or 1) * value
        else:
            total, below, last = total + ((below + Decimal(figure or 0)) or 1) * value, Decimal(), value
        figure = ""
    return (total + below + Decimal(figure or 0)).normalize()


@cache
def counts(language: str) -> dict[str, int]:
    """Return the number that each folded word stands for in a document of this language."""
    return ORDINALS | _numbered("number_words", 1, languages.read_in(language))
