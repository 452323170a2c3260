"""The words that a version may hold. Names and amounts never become constants of a template."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from documents.folding import fold
from extraction.neighbourhoods import neighbourhood
from learning.lessons import Lesson

_WORD = re.compile(r"[^\W\d_]+")
MOST_TERMS = 150


def build(lessons: Sequence[Lesson]) -> frozenset[str]:
    """Return the words that may be kept: those that label something or recur as ordinary words, and are seldom in values."""
    seen, in_values, ordinary, labelling, chosen = Counter[str](), Counter[str](), set[str](), set[str](), set[str]()
    others = Counter[str]()
    for lesson in lessons:
        view, document = lesson.view, lesson.view.document
        values = set(_words(str([truth.decision.value for truth in lesson.truths.values() if truth.decision])))
        own = set(_words(view.text))
        labels = {word for group in document.groups for word in _words(document.read((group.label,)))}
        marked = {
            w
            for g in document.groups
            if view.text[g.label[1] :][:2].strip()[:1] == ":"
            for w in _words(document.read((g.label,)))
        }
        seen.update(own)
        in_values.update((own & values) - marked)
        ordinary |= {
            fold(word) for word in re.findall(r"(?<![\w@./])[^\W\d_]+(?![\w@]|\.\w)", view.text) if word.islower()
        }
        labelling |= labels | {
            w for table in document.tables for column in table.columns for w in _words(column.header)
        }
        held = {word for group in document.groups for word in _words(document.read(group.value[:1]))} - labels
        stated = (document.read(g.value) for g in document.groups if view.text[g.label[1] :][:2].strip()[:1] == ":")
        others.update({word for text in stated for word in _words(text)} - labels)  # values that nobody asked for
        chosen |= set(_labels_of_values(lesson)) - held
    common = max(3, len(lessons) / 4)
    return frozenset(
        word
        for word, count in seen.items()
        if (in_values[word] <= count / 3 or (word in ordinary and len(word) <= 3))
        and (word in ordinary or others[word] <= count / 2)
        and (
            word in chosen
            or (count >= 2 and (word in ordinary or word in labelling))
            or (count >= common and not in_values[word])
        )
    )


def mask(text: str, vocabulary: frozenset[str]) -> str:
    """Return a text with "_" in place of the words that may not be kept."""
    kept = _WORD.sub(lambda word: word[0].lower() if fold(word[0]) in vocabulary else "_", text)
    return re.sub(r"_(?:\W*_)+", "_", kept)


def marking_terms(lessons: Sequence[Lesson], vocabulary: frozenset[str]) -> dict[str, float]:
    """Return the words that mark this kind of document, each with the share of the lessons that hold it."""
    counts = Counter(word for lesson in lessons for word in set(_words(lesson.view.text)) & vocabulary if len(word) > 3)
    commonest = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:MOST_TERMS]
    return {word: round(count / len(lessons), 2) for word, count in commonest if count >= len(lessons) / 3}


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _labels_of_values(lesson: Lesson) -> Iterable[str]:
    for candidate in (one for values in lesson.located.values() for _, found in values for one in found[:5]):
        around = neighbourhood(lesson.view, candidate.start, candidate.end)
        words = _WORD.findall(f"{around.label} {around.column} {around.after}")
        yield from (fold(word) for word in words if around.relation != "prose" or word.islower())
