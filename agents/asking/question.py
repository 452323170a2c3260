"""What a question asks for, and the values of that kind in a passage."""

import re
from dataclasses import dataclass
from functools import cache

from agents.asking.passages import SMALL_WORDS, stem, stems_of
from documents.model import Range
from embeddings.view import View
from records.templates.spec import FieldSpec
from records.values.conventions import LOCALE_DATA
from records.values.text import any_of, words_of

_DATA = LOCALE_DATA["question"]
_TYPES = {"date": "date", "money": "money", "percent": "percent", "email": "email"}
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


def understand(text: str) -> Question:
    words = words_of(text)
    opening = next((index for index, word in enumerate(words) if word in ("which", "what", "list", "name")), -1)
    after = words[opening + 1 :]
    while after and after[0] in SMALL_WORDS and after[0] not in ("who", "when", "how"):
        after = after[1:]
    stop = next(
        (n for n, word in enumerate(after) if word in _DATA["ends_of_focus"] or word.endswith("ed")), len(after)
    )
    focus = after[: min(stop, 3)] if opening >= 0 else words[:2]
    asking = set(focus) | {word for word in words if word in _DATA["kinds"]["surname"]}
    kind = next((kind for kind, signs in _DATA["kinds"].items() if not asking.isdisjoint(signs)), "term")
    unit = re.search(r"\bin ([a-z]+)\b[,?]|how many ([a-z]+)", text.lower()) if kind == "quantity" else None
    stems = frozenset(stems_of(" ".join(focus)))
    signs = {stem(word) for word in _DATA["kinds"].get(kind, [])}
    return Question(
        text, kind, stems, frozenset(stems_of(text)) - stems - signs, stem(unit[1] or unit[2]) if unit else None
    )


def values_in(view: View, question: Question, start: int, end: int) -> list[Range]:
    if question.kind in _TYPES:
        typed = view.typed_within(FieldSpec.model_validate({"type": _TYPES[question.kind]}), start, end)
        marked = [
            one
            for one in typed
            if one.reading and not one.reading.doubt and (question.kind != "money" or one.reading.currency)
        ]
        return [one.span[0] for one in marked]
    if question.kind in _SHAPES:
        found = re.compile(_SHAPES[question.kind]).finditer(view.text, start, end)
        return [
            one.span()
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
        for one in view.typed_within(FieldSpec(type="person-name"), start, end)
        if " " in one.value and not one.value.isupper()
    ]
    names = [one for one in names if ordinary.isdisjoint(words_of(one.value)) and one.value.split()[-1].istitle()]
    return [
        (one.end - len(one.value.split()[-1]), one.end) if question.kind == "surname" else one.span[0] for one in names
    ]


@cache
def _countries() -> re.Pattern[str]:
    from babel import Locale

    return re.compile(rf"\b{any_of(name for code, name in Locale('en').territories.items() if code.isalpha())}\b")
