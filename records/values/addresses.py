"""Postal addresses and their components."""

import re
from collections.abc import Iterator
from functools import cache

from records.values.conventions import LOCALE_DATA, Conventions, Reading
from records.values.text import any_of, fold, squash, words_of

COMPONENTS = ("unit", "building", "street", "locality", "postcode", "country")
_DATA = LOCALE_DATA["address"]
BOX_LABELS: dict[str, tuple[str, ...]] = {component: tuple(labels) for component, labels in _DATA["box_labels"].items()}
STREET_WORDS = frozenset([*_DATA["street_words"], *_DATA["street_words"].values(), *_DATA["other_street_words"]])
_ENDINGS = tuple(map(fold, _DATA["street_endings"]))
_UNIT = re.compile(rf"\b{any_of(_DATA['units'])}\.? ?(?:no\.? ?)?(?:\d+[a-z]?(?:/\d+)?|[a-z]\d*)\b")
_NUMBER = r"\d{1,5}[a-z]?(?:[-/]\d{1,4}[a-z]?)?"
_LEADING_NUMBER = re.compile(rf"(?:{any_of(_DATA['numbers'])}[.:,]? ?)?({_NUMBER})(?: |$)")
_TRAILING_NUMBER = re.compile(rf" ({_NUMBER}(?: [a-z])?)$")
_CAPITALISED = r"[^\W\da-z][\w'’-]*"
_TOWN = rf"{_CAPITALISED}(?:[ ](?:upon |on |am |aan )?{_CAPITALISED}){{0,2}}"


@cache
def postcode_pattern(territory: str | None) -> re.Pattern[str]:
    shapes = _DATA["postcodes"]
    known = [shapes["GB"], shapes["CA"], shapes.get(territory, shapes["other"]), shapes["US"]]
    return re.compile(rf"(?<![\w-])(?:{'|'.join(known)})(?![\w-])", re.IGNORECASE if territory == "GB" else 0)


@cache
def _countries() -> frozenset[str]:
    from babel import Locale

    names = [name for code, name in Locale("en").territories.items() if code.isalpha()]
    return frozenset(map(squash, [*names, *_DATA["country_names"]]))


@cache
def _in_prose(territory: str | None) -> re.Pattern[str]:
    postcode, gap = postcode_pattern(territory).pattern, r"(?:,\s?|\s)"
    street = f"(?i:{'|'.join(sorted(STREET_WORDS, key=len, reverse=True))})"
    numbered = rf"\d{{1,5}}[A-Za-z]?(?:[-/]\d+)?,?\s(?:{_CAPITALISED}\.?\s){{1,4}}(?=[A-Z]){street}\b"
    named = rf"(?:{_CAPITALISED} )?[^\W\da-z]\w*(?i:{'|'.join(_DATA['street_endings'])}) \d{{1,4}}(?: ?[A-Z]\b)?"
    towns = rf"(?:\.?(?:,\s?|\n){_TOWN}){{0,2}}"
    tail = rf"(?:{towns}\.?{gap}{postcode}(?:(?<=\d)[ ]{_TOWN})?|\.?{gap}{_TOWN}{gap}{postcode}|\.?,\s?{_TOWN})?"
    return re.compile(rf"(?<![\w/-])(?:(?i:{_UNIT.pattern}){gap})?(?:{numbered}|{named}){tail}")


def find_addresses(text: str, conventions: Conventions) -> Iterator[Reading]:
    """Addresses that show by their shape alone, inside a sentence or over several lines."""
    for found in _in_prose(conventions.territory).finditer(text):
        yield read_address(found[0], conventions, found.start())


def read_address(text: str, conventions: Conventions, offset: int = 0) -> Reading:
    """Take text that is known to be an address apart. Commas and line ends separate its parts."""
    parts: dict[str, tuple[int, int]] = {}
    rest = fold(text)

    def take(component: str, start: int, end: int) -> None:
        nonlocal rest
        parts.setdefault(component, (offset + start, offset + end))
        rest = rest[:start] + "," * (end - start) + rest[end:]

    if unit := _UNIT.search(rest):
        take("unit", *unit.span())
    postcodes = [
        found for found in postcode_pattern(conventions.territory).finditer(text) if rest[found.start()] != ","
    ]
    if postcodes and (postcodes[-1].start() or postcodes[-1].end() == len(text)):
        take("postcode", *postcodes[-1].span())
    pieces = [found.span() for found in re.finditer(r"[^\W_](?:[^,;\n\t]*[^\s,;.])?", rest)]
    if pieces and squash(rest[slice(*pieces[-1])]) in _countries():
        take("country", *pieces.pop())
    streets = [index for index, piece in enumerate(pieces) if _is_street(rest[slice(*piece)])]
    numbered = [index for index, piece in enumerate(pieces) if re.match(r"\d\S* \D", rest[slice(*piece)])]
    at = (streets or numbered or [-1])[0]
    if at >= 0:
        start, end = pieces[at]
        if (number := _LEADING_NUMBER.match(rest, start, end)) and number.end() < end:
            parts["building"], start = (offset + number.start(1), offset + number.end(1)), number.end()
        elif number := _TRAILING_NUMBER.search(rest, start, end):
            parts["building"], end = (offset + number.start(1), offset + number.end(1)), number.start()
        elif at:
            take("building", *pieces[at - 1])
        if (
            at and "unit" not in parts and rest[pieces[0][0]] != ","
        ):  # whatever stands before the door tells it from its neighbours
            take("unit", *pieces[0])
        words = list(re.finditer(r"\S+", rest[start:end]))
        last = max((n for n, word in enumerate(words) if word[0].rstrip(".") in STREET_WORDS), default=0)
        if 0 < last < len(words) - 1 and at == len(pieces) - 1:  # the town follows with no comma
            pieces.append((start + words[last + 1].start(), end))
            end = start + words[last].end()
        take("street", start, end)
    if towns := pieces[at + 1 :]:
        take("locality", towns[0][0], towns[-1][1])
    return Reading(offset, offset + len(text), written_address(text, conventions), parts=parts)


def written_address(text: str, conventions: Conventions) -> str:
    """On one line, in the document's own words, with a British postcode spaced as it should be."""
    line = ", ".join(piece for part in re.split(r"[\n\t]", text) if (piece := " ".join(part.split()).strip(" ,")))
    flags = re.IGNORECASE if conventions.territory == "GB" else 0
    shape = rf"\b{_DATA['postcodes']['GB']}\b"
    return re.sub(shape, lambda code: f"{code[0][:-3].strip()} {code[0][-3:]}".upper(), line, flags=flags)


def component_key(component: str, text: str) -> str:
    """Equal for two spellings of one component."""
    words = words_of(text)
    if component == "unit":
        words = [word for word in words if word not in _DATA["units"] and word not in _DATA["numbers"]]
    if component == "street":
        words = [_DATA["street_words"].get(word, word) for word in words]
    return "".join(words)


def compose(components: dict[str, str]) -> str:
    street = " ".join(components[name] for name in ("building", "street") if name in components)
    unit = components.get("unit")
    return ", ".join(filter(None, [unit, street, *(components.get(name) for name in COMPONENTS[3:])]))


def _is_street(text: str) -> bool:
    words = words_of(text)
    return any(word.endswith(_ENDINGS) for word in words) or (len(words) > 1 and not STREET_WORDS.isdisjoint(words))
