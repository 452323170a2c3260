"""What a question asks for, and the values of that kind in a passage."""

import re
from dataclasses import dataclass
from functools import cache

from agents.asking.passages import SMALL_WORDS, stem, stems_of
from documents.folding import any_of, words_of
from documents.model import Range
from embeddings.view import View
from records import languages
from records.templates.spec import FieldSpec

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
    text = re.sub(r"(?i)\be-mail", "email", text)
    words = words_of(text)
    opening = next((index for index, word in enumerate(words) if word in ("which", "what", "list", "name")), -1)
    after = words[opening + 1 :]
    while after and after[0] in SMALL_WORDS and after[0] not in ("who", "when", "how"):
        after = after[1:]
    stop = next(
        (
            n
            for n, word in enumerate(after)
            if word in languages.words("question.ends_of_focus") or (n and word.endswith("ed"))
        ),
        len(after),
    )
    focus = after[: min(stop, 3)] if opening >= 0 else words[:2]
    asking = set(focus) | {word for word in words if word in languages.groups("question.kinds")["surname"]}
    kind = next(
        (kind for kind, signs in languages.groups("question.kinds").items() if not asking.isdisjoint(signs)), "term"
    )
    unit = re.search(r"\bin ([a-z]+)\b[,?]|how many ([a-z]+)", text.lower()) if kind == "quantity" else None
    stems = frozenset(stems_of(" ".join(focus)))
    named = (one for one in languages.groups("question.kinds").values() if not asking.isdisjoint(one))
    signs = frozenset(stem(word) for one in named for word in one)
    return Question(
        text, kind, stems, frozenset(stems_of(text)) - stems - signs, stem(unit[1] or unit[2]) if unit else None, signs
    )


def values_in(view: View, question: Question, start: int, end: int) -> list[Range]:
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
    ordinary = view.remember("lower", lambda: frozenset(re.findall(r"\b[a-z]{2,}\b", view.text)))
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
    readings = ((one, one.reading) for one in view.typed_within(_field_of(kind), start, end))
    return [one.span[0] for one, read in readings if read and (read.currency if kind == "money" else not read.doubt)]


@cache
def _field_of(kind: str) -> FieldSpec:
    return FieldSpec.model_validate({"type": kind})


@cache
def _countries() -> re.Pattern[str]:
    from babel import Locale

    return re.compile(rf"\b{any_of(name for code, name in Locale('en').territories.items() if code.isalpha())}\b")
