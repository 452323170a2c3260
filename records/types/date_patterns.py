"""Dates as Babel's locales write them, read by turning each locale's patterns into regular expressions.

The template's locale is tried first. Any other is tried only around a year with one of its months beside it, which
`months.json` tells: loading every locale to find that out would take seconds. `infra/make_months.py` writes that file.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.dates import tokenize_pattern

from documents.folding import any_of, fold
from records import languages
from records.types.counting import NUMERALS, SPACED, from_numerals
from records.types.days import Parts

Span = tuple[int, int]
Found = dict[Span, list[Parts]]  # each date's place, and the ways to take it
WORD = re.compile(r"[^\s\d!-/:-@\[-`{-~\u2000-\u206f،]+")  # unlike \w, it keeps the vowel signs of Indic scripts
_YEAR = re.compile(r"(?<![\d.,])(?:1[6-9]|2[0-6])\d\d(?!\d)|(?<=\D[.,])(?:19|20)\d\d(?!\d)")
_PLAIN = re.compile(r"(?!yy.M.d$)[dMy]+([/.-])[dMy]+\1[dMy]+")  # the common forms cover these
_REACH = 50  # characters from its year to a date's far end
_ERAS: dict[str, int] = languages.mapping("eras")
_FIRST_YEAR = languages.words("first_year")
_GAP = r"[^\w\t\n:%]{0,3}\n?"


def numbered_dates(folded: str, locale: str | None) -> Found:
    """Return the dates whose month is a number, by the locale's patterns and those of the language files."""
    found: Found = {}
    for pattern in dict.fromkeys([*(_patterns_of(locale) if locale else ()), *languages.words("date_patterns")]):
        if "MMM" not in pattern and not _PLAIN.fullmatch(pattern) and all(mark in folded for mark in _marks(pattern)):
            for match in _compile(pattern, "").finditer(folded):
                found.setdefault(match.span(), [_parts(match, _count(match["month"]), locale)])
    return found


def named_dates(folded: str, locale: str | None, taken: set[int]) -> Found:
    """Return the dates with a month's name in any language, and a full year at a position that is not taken."""
    found: Found = {}
    for year in (year for year in _YEAR.finditer(folded) if year.start() not in taken):
        start, end = max(0, year.start() - _REACH), year.end() + _REACH
        matches = list(_around(folded, year.start(), start, end, locale, True)) if locale else []
        if not matches:
            others = dict.fromkeys(name for word in WORD.findall(folded, start, end) for name in _locales_with(word))
            matches = [match for other in others for match in _around(folded, year.start(), start, end, other, False)]
        if matches:
            found[matches[0][0]] = [parts for _, parts in matches]
    return found


def _around(folded: str, year: int, start: int, end: int, locale: str, is_own: bool) -> Iterator[tuple[Span, Parts]]:
    for pattern in _named_patterns(locale, is_own):
        for match in pattern.finditer(folded, start, end):
            if match.start("year") == year and match.end() < end:
                yield match.span(), _parts(match, month_names(locale, is_own)[" ".join(match["name"].split())], locale)


def _locales_with(word: str) -> list[str]:
    return _index().get(word, "").split()


@cache
def _index() -> dict[str, str]:
    return dict(json.loads(files(languages).joinpath("months.json").read_bytes()))


@cache
def month_names(locale: str, abbreviated: bool) -> dict[str, int]:
    """Return a locale's folded month names. Abbreviations in Latin letters are other languages' words too often."""
    meanings = defaultdict[str, set[int]](set)
    for width in ("abbreviated", "wide"):
        for context in ("stand-alone", "format"):
            for number, written in Locale.parse(locale).months[context][width].items():
                name = " ".join(fold(written).rstrip(".").split())
                if WORD.search(name) and (abbreviated or width == "wide" or not re.search("[a-z]", name)):
                    meanings[name].add(number)
    return {name: numbers.pop() for name, numbers in meanings.items() if len(numbers) == 1}


@cache
def _patterns_of(locale: str) -> list[str]:
    formats = Locale.parse(locale).date_formats
    return list(dict.fromkeys(formats[length].pattern.replace("MMMM", "MMM") for length in ("long", "medium", "short")))


@cache
def _named_patterns(locale: str, is_own: bool) -> list[re.Pattern[str]]:
    names = any_of(month_names(locale, is_own)).replace("\\ ", r"\s")
    return [_compile(pattern, names) for pattern in _patterns_of(locale) if "MMM" in pattern]


@cache
def _marks(pattern: str) -> list[str]:
    """The words that a text must hold for the pattern to be worth trying."""
    return [
        word for kind, text in tokenize_pattern(pattern) if kind == "chars" for word in WORD.findall(fold(str(text)))
    ]


@cache
def _compile(pattern: str, names: str) -> re.Pattern[str]:
    """Beside a month's name the pattern's words and punctuation may be missing. Between numbers they are all there is."""
    tokens = tokenize_pattern(pattern)
    is_named = "MMM" in pattern
    is_worded = not is_named and isinstance(tokens[1][1], str) and WORD.search(tokens[1][1])
    small = rf"\d\d?(?!\d)|[{NUMERALS}]{{1,3}}" if is_worded else r"\d\d?(?!\d)"
    year = r"(?P<year>\d{4}|\d\d)" if "yy" in pattern else r"(?P<year>\d{4})"
    if is_worded:
        year = rf"(?:(?P<era>{any_of(_ERAS)}) ?)?(?P<year>\d{{1,4}}|[{NUMERALS}]{{1,4}}|{any_of(_FIRST_YEAR)})"
    fields = {"y": rf"{year}(?!\d)", "d": f"(?P<day>{small})", "G": r"[^\d\t\n]{0,8}?"}
    fields["M"] = rf"(?P<name>{names})" + r"(?:(?<!\d)|(?!\d))" if is_named else f"(?P<month>{small})"
    places = [index for index, (kind, token) in enumerate(tokens) if kind == "field" and token[0] != "G"]
    pieces = [
        fields[token[0]] if kind == "field" else _literal(str(token), is_named)
        for kind, token in tokens[places[0] : places[-1] + 1]
    ]
    body = rf"(?<!{SPACED})(?<!\d[.,:/-]){''.join(pieces)}(?![.,:/]\d| ?%)"
    kind, last = tokens[-1]  # the sign after the day, without which "3月5" may be a count of something
    return re.compile(body + (f" ?{re.escape(fold(str(last)))}" if is_worded and kind == "chars" else ""))


def _literal(text: str, is_named: bool) -> str:
    if is_named:
        return _GAP + "".join(f"(?:{re.escape(word)}{_GAP})?" for word in WORD.findall(fold(text)))
    marks = re.findall(r"[^\s\u200f]+", fold(text))
    return r"[^\S\t\n]?\u200f?" + "".join(rf"{re.escape(mark)}[^\S\t\n]?" for mark in marks)


def _parts(match: re.Match[str], month: int, locale: str | None) -> Parts:
    year = match["year"]
    if not year.isdecimal():
        year = "1" if year in _FIRST_YEAR else str(_count(year))
    if era := match.groupdict().get("era"):
        year = str(_ERAS[era] + int(year))
    return gregorian(year, (locale or "").partition("_")[0]), month, _count(match["day"])


def gregorian(year: str, language: str) -> str:
    """Return the common year for one that the language counts from an earlier era, as Thai does with 2567."""
    offset = sum(languages.entries("year_offset", [language]))
    return str(int(year) - offset) if offset and int(year) - offset > 1800 else year


def _count(written: str) -> int:
    return int(from_numerals(written) or 0)
