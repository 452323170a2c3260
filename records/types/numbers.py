"""Finding numbers in text, with their signs, scales and currencies, for all the numeric types."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache

from documents.folding import any_of, fold
from records import languages
from records.conventions import Conventions
from records.types.base import Reading, ReadingDoubt, plain
from records.types.counting import MYRIADS, NUMERALS, SPACED, from_numerals
from records.types.currency import SIGNS, likeliest, named_in

SCALES = {fold(word): scale for scale, words in languages.groups("scales").items() for word in words}
_LETTERS: dict[str, int] = languages.mapping("scale_letters")
_PERCENT = re.compile(rf" ?(?:%|{any_of(languages.words('percent_words'))}\b)")
_LOCAL_MINUS = languages.words("minus_signs")
_GLUED = re.compile(r"[a-z]{3}|[a-z]{1,7}\d")
_LETTER = re.compile(rf"(?![\d_]){SPACED}")
_ARABIC_DECIMAL = "٫"
_LONGEST = 26  # characters of a figure; a longer one is a code, and would not fit Decimal's precision
_COUNTS = languages.words("hundreds") + languages.words("number_words", languages.read_in(Conventions().language))
_SPELT_OUT = re.compile(rf"{any_of([*SIGNS, *SCALES, *_COUNTS])}\s$")


@cache
def _number(groups_by_space: bool) -> re.Pattern[str]:
    currency, credit = any_of(SIGNS), any_of(languages.words("credit_marks"))
    spaced = r"\d{1,3}(?:[^\S\t\n]\d{3})+" + (r"(?:[.,٫]\d+)?" if groups_by_space else r",\d\d") + r"(?!\d)|"
    return re.compile(
        rf"(?=[^\d\n\t]{{0,14}}[\d{NUMERALS}])(?P<open>\()?"
        rf"(?P<sign>(?<!{SPACED})(?<![%)])[-−–]|(?<![^\t\n])[-−–] |(?P<local>{any_of(_LOCAL_MINUS)}) ?)?"
        rf"(?:(?<![a-z])(?P<before>{currency})\.?[ ]?(?P<inner>[-−–(])?|(?<!{SPACED}|/)(?<!\d[.,:'٫])(?<!{SPACED}-))"
        rf"(?:(?P<myriads>{MYRIADS})"
        rf"|(?P<body>{spaced}\d(?:[\d.,'٫]*\d)?|(?<![\w.])\.\d+)(?!\d|[/:]\d|-\d|[.,٫]\d))"
        rf"(?P<exponent>e[-+]\d\d(?!\d))?"
        rf"(?:[ ]?(?P<scale>{any_of([*SCALES, *_LETTERS])})(?![\w²]))?"
        rf"(?:[ ]?(?P<after>{currency})(?![a-z]| ?\d))?"
        rf"(?P<close>\))?(?P<trail>-(?![\w-]| \d)| ?{credit}\b)?"
    )


def scaled(value: str, scale: int | Decimal) -> str:
    """Return a record's number multiplied by a scale."""
    return plain((Decimal(value) * scale).normalize())


def find_numbers(text: str, conventions: Conventions, currency: str | None = None) -> tuple[Reading, ...]:
    """Every number, with its currency if it has one. `currency` is what an ambiguous sign most likely means."""
    return _numbers_in(text, conventions, currency)


@lru_cache(maxsize=4)  # each numeric type of a template asks for the same document's
def _numbers_in(text: str, conventions: Conventions, currency: str | None) -> tuple[Reading, ...]:
    return tuple(_read_numbers(text, conventions, currency))


def _read_numbers(text: str, conventions: Conventions, currency: str | None) -> Iterator[Reading]:
    folded = fold(text)
    for found in _number(conventions.groups_by_space).finditer(folded):
        sign, values = found["before"] or found["after"], _values(found, conventions.decimal)
        scale = SCALES.get(found["scale"]) or (_LETTERS.get(found["scale"]) if sign else None)
        if not values or (not sign and not scale and found["body"] and _GLUED.match(folded, found.end("body"))):
            continue
        bracketed = bool(found["close"] and (found["open"] or found["inner"] == "("))
        if bracketed and _SPELT_OUT.search(folded[max(0, found.start() - 12) : found.start()]):
            bracketed = False  # "five thousand dollars ($5,000)"
        foreign_minus = found["local"] and found["local"] not in languages.words("minus_signs", (conventions.language,))
        minus = found["sign"] and not foreign_minus
        negative = bracketed or minus or found["trail"] or (found["inner"] or "(") != "("
        texts = [plain(-value if negative else value) for value in values]
        first, *others = [scaled(value, scale) for value in texts] if scale else texts
        parts = ["body", "myriads", "exponent", "after", "trail", *["scale"] * bool(scale), *["close"] * bracketed]
        reading = Reading(
            found.start() + bool(found["open"] and not bracketed),
            max(map(found.end, parts)),
            first,
            likeliest(SIGNS[sign], currency, named_in(text), conventions) if sign else None,
            scaled=bool(scale or found["myriads"]),
        )
        if others:
            doubt = "nothing settles whether its separator marks thousands or decimals"
            reading = reading.doubted(ReadingDoubt.AMBIGUOUS_NUMBER, doubt, *others)
        elif foreign_minus:
            doubt = f"'{found['local']}' is a minus sign in some languages"
            reading = reading.doubted(ReadingDoubt.AMBIGUOUS_SIGN, doubt, plain(-Decimal(first)))
        yield reading


def _values(found: re.Match[str], decimal: str | None) -> list[Decimal]:
    if written := found["myriads"]:  # with no digit and no currency it is likelier a word or a name
        is_figure = found["before"] or found["after"] or any(map(str.isdecimal, written))
        return [value] if is_figure and (value := from_numerals(written)) is not None else []
    if found["exponent"]:  # as a spreadsheet saves it, with no thousands marked
        return [value.scaleb(int(found["exponent"][1:])) for value in _magnitudes(found["body"], None)[-1:]]
    if _ARABIC_DECIMAL in found["body"]:
        return _magnitudes(found["body"].replace(_ARABIC_DECIMAL, "."), ".")
    return _magnitudes(found["body"], decimal)


def find_amounts(text: str, conventions: Conventions, currency: str | None = None) -> Iterator[Reading]:
    """Yield the numbers that are neither percentages nor the start of a word."""
    for reading in find_numbers(text, conventions, currency):
        glued = _LETTER.match(text, reading.end) and reading.value.isdigit() and not reading.currency
        if not glued and not percent_sign(text, reading.end):  # "1AA" and "3rd" are no amounts
            yield reading


def percent_sign(text: str, position: int) -> int:
    """Return the length of the percent sign or word at a position, or 0."""
    found = _PERCENT.match(fold(text[position : position + 10]))
    return found.end() if found else 0


def _magnitudes(body: str, decimal: str | None) -> list[Decimal]:
    """One reading, two where the separator is ambiguous, or none where this is no number."""
    marks = re.findall(r"[^\d]", body)
    groups = re.split(r"[^\d]", body)
    if len(body) > _LONGEST:
        return []
    if not marks:
        return [Decimal(body)]
    whole, fractional = Decimal("".join(groups)), Decimal("".join(groups[:-1]) + "." + groups[-1])
    ends_in_decimal = marks[-1] in ".," and marks.count(marks[-1]) == 1
    if len(marks) == 1 and ends_in_decimal:
        if len(groups[1]) != 3 or len(groups[0]) > 3 or not groups[0].strip("0"):
            return [fractional]
        return [whole, fractional] if decimal is None else [fractional if marks[0] == decimal else whole]
    grouped = groups[:-1] if ends_in_decimal else groups
    if len(grouped[0]) > 3 or len(grouped[-1]) != 3 or any(len(group) not in (2, 3) for group in grouped[1:]):
        return []
    return [fractional if ends_in_decimal else whole]
