"""Raised marks, spaced letters, letters that run leftwards and colours that hide text, which mean the same in every format.

A reader gives a raised number in superscript characters. Layout then drops those that are footnote marks.
"""

import re
from decimal import Decimal

Colour = tuple[int, int, int]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
FAINTEST = 6  # of 255, between text and what lies behind it

_RAISED = str.maketrans("0123456789()[]-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁽⁾⁻⁻⁻", ", ")
_NUMBER = re.compile(r"[-−]\d{1,2}|[(\[]?\d{1,3}[)\]]?[,.]?|[(\[]?\d{1,3}(?:[,–-] ?\d{1,3})+[)\]]?")
_SUPERSCRIPT = "⁰¹²³⁴-⁹⁽⁾⁻"
_MARK = re.compile(rf"(?<=[^\s{_SUPERSCRIPT}]) ?([{_SUPERSCRIPT}]++)(?![/⁄]|[^\W\d]{{2}})")
_ANY_RAISED = re.compile(f"[{_SUPERSCRIPT}]")
_UNIT = re.compile(r"(?<![^\W\d])[^\W\d]{1,2}$")
_POWER = re.compile(r"[×x*·] ?10$")
_SPACED = re.compile(r"(?<!\S)[^\W\d_](?: [^\W\d_]){3,}+(?: {2,4}[^\W\d_](?: [^\W\d_])++)*+(?: [.:])*+(?![^\s.:])")
# What a spreadsheet shows for a failed formula, in any language: #REF!, #¡VALOR!, #DIV/0!, #NAME?, #N/A, Err:502
FORMULA_ERROR = re.compile(r"#(?:[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/_.0]{2,12}[!?]|(?:[A-ZА-Я]/[A-ZА-Я]|NV)\b)|Err:5\d\d\b")
RIGHT_TO_LEFT = re.compile(r"(?=[^\W\d])[\u0590-\u08ff\ufb1d-\ufefc]")
_RIGHTWARDS_RUN = re.compile(r"[\dA-Za-z](?:[.,:/٫٬-]?[\dA-Za-z])+")


def turned_over(word: str) -> str:
    """Turn a word that runs leftwards from the order of print into that of reading, or back. Its figures stay."""
    return _RIGHTWARDS_RUN.sub(lambda run: run[0][::-1], word[::-1]) if RIGHT_TO_LEFT.search(word) else word


def is_mark(text: str) -> bool:
    """Return whether the text, if it were raised, would be a footnote mark or a power."""
    return bool(_NUMBER.fullmatch(text))


def raised(text: str) -> str:
    """Return text that is set as a superscript in superscript characters, if it is a number or a list of them."""
    number = text.strip()
    if not is_mark(number):
        return text
    return text.replace(
        number, (f"({number})" if re.search(r"\d[,–-]", number) else number.rstrip(".")).translate(_RAISED)
    )


def without_footnote_marks(text: str) -> str:
    """Drop the raised numbers that follow a word or a figure, but not those of m², 10⁶ or the cents of 12⁹⁹."""
    return text if text.isascii() or not _ANY_RAISED.search(text) else _MARK.sub(_kept, text)


def without_letter_spacing(text: str) -> str:
    """Close up words that were typed with a space after each letter."""
    return _SPACED.sub(lambda found: " ".join(word.replace(" ", "") for word in re.split(" {2,}", found[0])), text)


def colour_of(written: str) -> Colour | None:
    """Return the colour of six hexadecimal digits, after a hash sign or an opacity if there is one."""
    found = re.fullmatch(r"(?:#|\w\w)?([0-9a-fA-F]{6})", written)
    return (int(found[1][:2], 16), int(found[1][2:4], 16), int(found[1][4:], 16)) if found else None


def blends_in(ink: Colour | None, paper: Colour | None) -> bool:
    """Return whether text cannot be told from its background. Where either is not known, it can."""
    if not ink or not paper or abs(ink[0] - paper[0]) >= FAINTEST:
        return False
    return abs(ink[1] - paper[1]) < FAINTEST and abs(ink[2] - paper[2]) < FAINTEST


def plain_number(number: Decimal) -> str:
    """Write a number with a point. Three decimals get a fourth, so that they never pass for a group of thousands."""
    text = f"{number:f}"
    return text + "0" if text[-4:-3] == "." else text


def _kept(found: re.Match[str]) -> str:
    before, mark = found.string[max(0, found.start() - 12) : found.start()], found[1]
    is_unit = mark in ("²", "³", "⁻¹", "⁻²", "⁻³") and _UNIT.search(before)
    may_be_cents = len(mark) == 2 and mark.isdigit() and re.search(r"(?<![.,]\d)\d$|\d[.,]$", before)
    return found[0] if is_unit or may_be_cents or _POWER.search(before) else ""
