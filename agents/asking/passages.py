"""Splits a document into passages (sentences, list items and table rows), and searches them."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from documents.folding import words_of
from embeddings.patterns import PatternStore
from extraction.view import View
from records import languages

SMALL_WORDS = frozenset(languages.words("question.small_words"))
COMPARED_BY_MEANING = 60  # passages; encoding each costs far more than counting its words
MEANING_WEIGHT = 0.5  # beside 1 for holding all the query's words
LONGEST_STEM = 7  # letters, so that long derived words meet
_BREAK = re.compile(r"(?<=[a-z\d)\]”\"][.!?])(?:\[\d+\])* (?=[A-Z“\"(])|\n")


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    stems: frozenset[str]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    for rules in languages.entries("question.stemming"):
        for ending, replacement in rules:
            word = re.sub(ending, replacement, word)
    return word[:LONGEST_STEM]


def stems_of(text: str) -> list[str]:
    """Return the stems of a text's words, in order and without the small words."""
    return [stem(word) for word in words_of(text) if word not in SMALL_WORDS]


class Passages:
    def __init__(self, view: View, store: PatternStore) -> None:
        self.view, self._store = view, store
        edges = [0, *(edge for found in _BREAK.finditer(view.text) for edge in found.span()), len(view.text)]
        spans = zip(edges[::2], edges[1::2], strict=True)
        self.all = [
            Passage(start, end, frozenset(stems_of(view.text[start:end]))) for start, end in spans if start < end
        ]
        self._counts = Counter(word for passage in self.all for word in passage.stems)

    def text(self, passage: Passage) -> str:
        return self.view.text[passage.start : passage.end]

    def weight(self, word: str) -> float:
        """Return a stem's inverse frequency: a rare one says more, and one that the document lacks says nothing."""
        return math.log(1 + len(self.all) / self._counts[word]) if self._counts[word] else 0.0

    def coverage(self, passage: Passage, words: set[str]) -> float:
        """Return the weighted share of these stems that the passage holds."""
        return sum(map(self.weight, sorted(words & passage.stems))) / (sum(map(self.weight, sorted(words))) or 1)

    def search(self, query: str, limit: int) -> list[tuple[Passage, float]]:
        """Return the best passages with their scores: shortlisted by the query's words, and ordered by meaning too."""
        words = set(stems_of(query))
        shortlist = sorted(self.all, key=lambda passage: -self.coverage(passage, words))[:COMPARED_BY_MEANING]
        nearest = self._store.nearest([[query]], [self.text(passage)[:400] for passage in shortlist])
        scored = [
            (one, self.coverage(one, words) + MEANING_WEIGHT * found[0][1])
            for one, found in zip(shortlist, nearest, strict=True)
        ]
        return sorted(scored, key=lambda pair: (-round(pair[1], 3), pair[0].start))[:limit]
