"""The type `postal-address`: an address on one line, and its components."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from documents.folding import any_of, fold, squash, words_of
from documents.model import Span
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Reading, Region
from records.types.text import Text

COMPONENTS = ("unit", "building", "street", "locality", "postcode", "country")
BOX_LABELS: dict[str, tuple[str, ...]] = {name: languages.groups("address.box_labels")[name] for name in COMPONENTS}
_SHORT_STREETS: dict[str, str] = languages.mapping("address.street_words")
STREET_WORDS = frozenset([*_SHORT_STREETS, *_SHORT_STREETS.values(), *languages.words("address.other_street_words")])
_ENDINGS = tuple(map(fold, languages.words("address.street_endings")))
_POSTCODES: dict[str | None, str] = dict(languages.mapping("address.postcodes").items())
_UNIT_WORDS, _NUMBER_WORDS = languages.words("address.units"), languages.words("address.numbers")
_UNIT_NUMBER = rf"(?:{any_of(languages.words('address.unit_numbers'))}\.? ?)?"
_UNIT = re.compile(rf"\b{any_of(_UNIT_WORDS)}\.? ?{_UNIT_NUMBER}(?:\d+[a-z]?(?:/\d+)?|[a-z]\d*)\b")
_NUMBER = r"\d{1,5}[a-z]?(?:[-/]\d{1,4}[a-z]?)?"
_LEADING_NUMBER = re.compile(rf"(?:{any_of(_NUMBER_WORDS)}[.:,]? ?)?({_NUMBER})(?: |$)")
_TRAILING_NUMBER = re.compile(rf" ({_NUMBER}(?: [a-z])?)$")
_CAPITALISED = r"[^\W\da-z][\w'’-]*"
_TOWN = rf"{_CAPITALISED}(?:[ ](?:{any_of(languages.words('address.town_links'))} )?{_CAPITALISED}){{0,2}}"


class PostalAddress(Text):
    senses = ("address",)
    components = COMPONENTS
    template_keys = ("components",)
    has_shape, box_labels, main_component, closing_component = True, BOX_LABELS, "street", "postcode"

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        """An address runs to its postcode, or to an e-mail address or phone number. In a sentence it needs its shape."""
        text, lines = region.text, list[tuple[int, int]]()
        for start, end in region.lines:
            contact = re.search(r",? ?(\S+@\S+|\+?\d[\d ]{9,})", text[start:end])
            lines += [(start, start + contact.start() if contact else end)] * (not contact or contact.start() > 0)
            may_end = len(lines) > 1 or "," in text[start:end]
            if contact or (may_end and postcode_pattern(conventions.territory).search(text, start, end)):
                break
        written = "\n".join(text[start:end] for start, end in lines)
        if len(re.findall(r"\b[a-z]{2,}\b", written)) > 2 and not written.islower():
            return [((one.start, one.end),) for one in region.found[:1] if one.start < lines[-1][1]]
        parts = read_address(written, conventions).parts
        return [tuple(lines)] if "street" in parts or len(parts) > 1 else []

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """Addresses that show by their shape alone, inside a sentence or over several lines."""
        for found in _in_prose(conventions.territory).finditer(text):
            yield read_address(found[0], conventions, found.start())

    def from_words(self, spec: FieldSpec, text: str, conventions: Conventions) -> Reading:
        return read_address(text, conventions)

    def component_key(self, component: str, text: str) -> str:
        words = words_of(text)
        if component == "unit":
            words = [word for word in words if word not in _UNIT_WORDS and word not in _NUMBER_WORDS]
        if component == "street":
            words = [_SHORT_STREETS.get(word, word) for word in words]
        return "".join(words)

    def compose(self, components: Mapping[str, str]) -> Any:
        street = " ".join(components[name] for name in ("building", "street") if name in components)
        unit = components.get("unit")
        return ", ".join(filter(None, [unit, street, *(components.get(name) for name in COMPONENTS[3:])]))

    def covers(self, whole: Mapping[str, str], part: Mapping[str, str]) -> bool:
        same_door = "street" in part and all(whole.get(name) == part.get(name) for name in ("unit", "building"))
        return same_door and part.items() <= whole.items()

    def difference(self, ours: Mapping[str, str], theirs: Mapping[str, str]) -> str | None:
        one_unit = "only one of them names a unit" if ("unit" in ours) != ("unit" in theirs) else None
        return super().difference(ours, theirs) or one_unit


@cache
def postcode_pattern(territory: str | None) -> re.Pattern[str]:
    known = [_POSTCODES["GB"], _POSTCODES["CA"], _POSTCODES.get(territory, _POSTCODES["other"]), _POSTCODES["US"]]
    return re.compile(rf"(?<![\w-])(?:{'|'.join(known)})(?![\w-])", re.IGNORECASE if territory == "GB" else 0)


@cache
def _countries() -> frozenset[str]:
    from babel import Locale

    locales = map(Locale, languages.read_in(Conventions().language))
    names = [name for locale in locales for code, name in locale.territories.items() if code.isalpha()]
    return frozenset(map(squash, [*names, *languages.words("address.country_names")]))


@cache
def _in_prose(territory: str | None) -> re.Pattern[str]:
    postcode, gap = postcode_pattern(territory).pattern, r"(?:,\s?|\s)"
    street = f"(?i:{'|'.join(sorted(STREET_WORDS, key=len, reverse=True))})"
    numbered = rf"\d{{1,5}}[A-Za-z]?(?:[-/]\d+)?,?\s(?:{_CAPITALISED}\.?\s){{1,4}}(?=[A-Z]){street}\b"
    named = rf"(?:{_CAPITALISED} )?[^\W\da-z]\w*(?i:{'|'.join(languages.words('address.street_endings'))}) \d{{1,4}}(?: ?[A-Z]\b)?"
    towns = rf"(?:\.?(?:,\s?|\n){_TOWN}){{0,2}}"
    tail = rf"(?:{towns}\.?{gap}{postcode}(?:(?<=\d)[ ]{_TOWN})?|\.?{gap}{_TOWN}{gap}{postcode}|\.?,\s?{_TOWN})?"
    return re.compile(rf"(?<![\w/-])(?:(?i:{_UNIT.pattern}){gap})?(?:{numbered}|{named}){tail}")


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
    shape = rf"\b{_POSTCODES['GB']}\b"
    return re.sub(shape, lambda code: f"{code[0][:-3].strip()} {code[0][-3:]}".upper(), line, flags=flags)


def _is_street(text: str) -> bool:
    words = words_of(text)
    return any(word.endswith(_ENDINGS) for word in words) or (len(words) > 1 and not STREET_WORDS.isdisjoint(words))
