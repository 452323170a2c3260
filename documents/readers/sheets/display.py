"""What a cell shows under its number format, written so that no locale is needed to read it.

Dates become ISO dates, and figures have a point and no thousands separators. Signs, currencies, units and the
number of decimals are the format's own.
"""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from babel.numbers import list_currencies
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from documents.typography import plain_number, raised

# The built-in currencies are the viewer's own, and so name none. Those from 27 on are East Asian dates and times.
BUILT_IN = {number: re.sub(r'"\$"', "", code) for number, code in BUILTIN_FORMATS.items()}
BUILT_IN |= dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy-mm-dd") | {32: "h:mm", 33: "h:mm:ss"}
_TOKEN = re.compile(r'"[^"]*"?|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[([<>]?=?|<>)(-?\d+\.?\d*)\]")
_DIGIT_PLACES = ("0", "#", "?")
_CURRENCIES = list_currencies()
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """One of a format's parts between semicolons."""

    codes: str  # without what is quoted, bracketed or padding
    texts: list[str]  # the literal text before each place for a digit, and after the last
    conditions: list[tuple[str, str]]


def shown(value: float, code: str, from_1904: bool = False) -> str:
    """Return what a number shows under a format code."""
    section = _section_for(value, _sections(code or "General"))
    codes, texts = section.codes, section.texts
    before, *between, after = texts if len(texts) > 1 else ["", *texts]
    if value == 0 and "0" not in codes and re.search(r"[-–—]", "".join(texts)):  # a dash stands for nought
        return "0"
    if not re.search(r"[0#?@ymdhs]", codes):
        return after.strip()
    if re.search(r"[ymdhs]", codes):
        return _moment(value, codes, from_1904)
    number = Decimal(f"{abs(value):.15g}").scaleb(2 * codes.count("%"))
    power = 3 * len(found[0]) if (found := re.search(r"(?<=[0#?]),+(?![,0#?])", codes)) else 0
    if power:  # the cell holds the full amount, which "amounts in thousands" must not scale again
        figure, after = f"{plain_number(number.scaleb(-power).normalize())}×10{raised(str(power))}", _unscaled(after)
    elif re.search(r"[@^]|\?/|#/", codes):
        figure = plain_number(number.normalize())
    else:
        figure = _figure(number, codes, between)
    if value < 0:  # however the format shows that: by a sign, in brackets or in red
        before, after = (re.sub(r"[-−()]", "", text) for text in (before, after))
        before = "-" * bool(re.search(r"[1-9]", figure)) + before.lstrip()
    return " ".join(f"{before}{figure}{after}".split())


def shown_text(text: str, code: str) -> str:
    """Return what a text shows: nothing under a format such as `;;;`, which is used to hide cells."""
    sections = _sections(code or "General")
    return "" if len(sections) == 4 and "@" not in sections[3].codes else text


def iso(moment: datetime.datetime) -> str:
    return moment.date().isoformat() if moment.time() == datetime.time() else moment.isoformat(" ", "minutes")


@lru_cache(maxsize=1_000)
def _sections(code: str) -> list[_Section]:
    sections = []
    codes, texts, conditions = "", [""], list[tuple[str, str]]()
    for token in [*_TOKEN.findall(code[:255]), ";"]:
        lower = token.lower()
        if token == ";":
            sections.append(_Section(codes, texts, conditions))
            codes, texts, conditions = "", [""], []
        elif token in (*_DIGIT_PLACES, "@") or lower == "general":
            codes, texts = codes + (token if len(token) == 1 else "@"), [*texts, ""]
        elif token.startswith("[$"):
            texts[-1] += f" {name} " if (name := token[2:-1].split("-")[0]).isalpha() else name
        elif token.startswith("["):
            codes += "[h" if re.fullmatch(r"\[(h+|m+|s+)\]", lower) else ""
            conditions += _CONDITION.findall(token)
        elif token[0] in '"\\':
            texts[-1] += token[1:].removesuffix('"')
        elif lower in ("e+", "e-") or lower in tuple("ymdhs.,"):
            codes += "^" if len(token) == 2 else lower
        elif len(token) == 1:
            codes, texts[-1] = codes + token * (token in "%/"), texts[-1] + token
    return sections


def _section_for(value: float, sections: list[_Section]) -> _Section:
    if not sections[0].conditions:
        return sections[1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0]
    for section in sections:
        signs = [
            (test, "<" if value < float(x) else ">" if value > float(x) else "=") for test, x in section.conditions
        ]
        if all(sign in test for test, sign in signs):
            return section
    return sections[-1]


def _figure(number: Decimal, codes: str, between: list[str]) -> str:
    whole, _, fraction = (re.sub(r"[^0#?]", "", part) for part in codes.partition("."))
    rounded = number.quantize(Decimal(1).scaleb(-len(fraction)), context=_ROUNDING)
    text = plain_number(rounded if "0" in fraction else rounded.normalize())
    digits, point, decimals = text.partition(".")
    digits = digits.zfill(whole.count("0"))
    if len(whole) > 1 and not fraction and any(map(str.strip, between)):  # a pattern, such as 000-00-0000
        first = max(0, len(digits) - len(whole) + 1)
        places = [digits[:first], *digits[first:].rjust(len(whole) - 1)]
        return "".join(place + literal for place, literal in zip(places, [*between, ""], strict=False)).strip()
    return digits + point + decimals


def _unscaled(text: str) -> str:
    """Drop the word by which a format names its own scale, as in `0,"k"`, and keep a currency."""
    return re.sub(r"[^\W\d]+\.?", lambda word: f" {word[0][-3:]}" if word[0][-3:] in _CURRENCIES else "", text)


def _moment(value: float, codes: str, from_1904: bool) -> str:
    if not 0 <= value < 2_950_000:
        return "#NUM!"
    has_time = bool(re.search(r"[hs]", codes))
    if has_time and not re.search(r"[yd]", codes):
        minutes, seconds = divmod(round((value if "[" in codes else value % 1) * 86_400), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in codes else "")
    epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH + datetime.timedelta(value < 60)  # Excel has a 29 February 1900
    return iso(epoch + datetime.timedelta(seconds=round(value * 86_400) if has_time else int(value) * 86_400))
