"""Reads what a question asks for, and finds the values of that kind in a passage."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile

from agents.asking.passages import SMALL_WORDS, stem, stems_of
from documents.folding import any_of, words_of
from documents.model import Range
from extraction.view import View
from records import languages
from records.templates.spec import FieldSpec

LONGEST_FOCUS = 3  # words
_TYPES = {
    "date": "date",
    "money": "money",
    "percent": "percent",
    "email": "email",
    "phone": "phone",
    "address": "postal-address",
}
_SHAPES = {
    "year": r"(?<![\w.-])(?:1[5-9]|20)\d\d(?![\w-])",
    "code": r"(?<![\w#/.-])(?:v?\d+(?:\.\d+)+|\d{4,}|[A-Z]+-?\d+)(?![\w/-]|\.\d)",
    "quantity": r"(?<![\w.\[-])\d+(?:[.,]\d+)*(?: ?(?:%|°[CF]?|[a-z]+\b))?(?![\w\]])",
}


@dataclass(frozen=True)
class Question:
    text: str
    kind: str  # "term" where its words do not say
    focus: frozenset[str]  # the stems that name what is wanted
    topic: frozenset[str]  # the other stems
    unit: str | None
    signs: frozenset[str]  # the stems that only say which kind


def understand(text: str) -> Question:
    """Read from a question's words which kind of value it wants, of what, and in which unit."""
    for spelling, usual in languages.mapping("question.spellings").items():
        text = re.sub(rf"(?i)\b{re.escape(spelling)}", usual, text)
    words, kinds = words_of(text), languages.groups("question.kinds")
    focus = _focus(words)
    asking = {*focus, *(word for word in words if word in kinds["surname"])}
    named = [kind for kind, signs in kinds.items() if not asking.isdisjoint(signs)]
    kind = named[0] if named else "term"
    units = re.search("|".join(languages.words("question.unit_patterns")), text.lower()) if kind == "quantity" else None
    unit = stem(units[units.lastindex or 0]) if units else None
    stems, signs = frozenset(stems_of(" ".join(focus))), frozenset(stem(word) for one in named for word in kinds[one])
    return Question(text, kind, stems, frozenset(stems_of(text)) - stems - signs, unit, signs)


def _focus(words: list[str]) -> list[str]:
    """Return the words that name what is wanted: those after an opener and before the verb, or else the first two."""
    opening = next((n for n, word in enumerate(words) if word in languages.words("question.openers")), None)
    if opening is None:
        return words[:2]
    ends, endings = languages.words("question.ends_of_focus"), languages.words("question.past_endings")
    kept = languages.words("question.asking_words")
    after = list(dropwhile(lambda word: word in SMALL_WORDS and word not in kept, words[opening + 1 :]))
    stop = next((n for n, word in enumerate(after) if word in ends or (n and word.endswith(endings))), len(after))
    return after[: min(stop, LONGEST_FOCUS)]


def values_in(view: View, question: Question, start: int, end: int) -> list[Range]:
    """Return where values of the question's kind stand in this stretch. A "term" has no shape, so it has none."""
    if question.kind in _TYPES:
        return _clear_values(view, _TYPES[question.kind], start, end)
    if question.kind in _SHAPES:
        found = re.compile(_SHAPES[question.kind]).finditer(view.text, start, end)
        sums = _clear_values(view, "money", start, end) if question.kind == "quantity" else []
        return [
            next((place for place in sums if place[0] <= one.start() < place[1]), one.span())
            for one in found
            if not question.unit or question.unit in stems_of(re.sub(r"[\d.,]+", " ", one[0]))
        ]
    if question.kind == "country":
        return [
            one.span() for one in _countries().finditer(view.folded, start, end) if view.text[one.start()].isupper()
        ]
    if question.kind not in ("person", "surname"):
        return []
    ordinary = view.lower_case_words
    names = [
        one
        for one in view.typed_within(_field_of("person-name"), start, end)
        if " " in one.value and not one.value.isupper()
    ]
    places = view.typed_within(_field_of("postal-address"), max(0, start - 20), end)
    names = [one for one in names if not any(place.start <= one.start < place.end for place in places)]
    names = [one for one in names if ordinary.isdisjoint(words_of(one.value)) and one.value.split()[-1].istitle()]
    return [
        (one.end - len(one.value.split()[-1]), one.end) if question.kind == "surname" else one.span[0] for one in names
    ]


def _clear_values(view: View, kind: str, start: int, end: int) -> list[Range]:
    spec = _field_of(kind)
    readings = ((one, one.reading) for one in view.typed_within(spec, start, end))
    return [
        one.span[0] for one, read in readings if read and (read.currency if spec.kind.has_currency else not read.doubt)
    ]


@cache
def _field_of(kind: str) -> FieldSpec:
    return FieldSpec.model_validate({"type": kind})


@cache
def _countries() -> re.Pattern[str]:
    from babel import Locale

    territories = (item for locale in languages.words("question.locale") for item in Locale(locale).territories.items())
    return re.compile(rf"\b{any_of(name for code, name in territories if code.isalpha())}\b")
