"""A document as passages that can be searched: its sentences, list items and table rows."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from documents.folding import words_of
from embeddings.patterns import PatternStore
from embeddings.view import View
from records import languages

SMALL_WORDS = frozenset(languages.words("question.small_words"))
COMPARED_BY_MEANING = 60
_BREAK = re.compile(r"(?<=[a-z\d)\]”\"][.!?])(?:\[\d+\])* (?=[A-Z“\"(])|\n")


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    stems: frozenset[str]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = re.sub(r"(?<=...)(ies|ied)$", "y", word)
    word = re.sub(r"(?<=...)(ing|ed|es|(?<!s)s|al)$", "", word).removesuffix("e")
    return re.sub(r"([^aeiou\d])\1$", r"\1", word)[:7]


def stems_of(text: str) -> list[str]:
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
        """Rare words say more, and one that the document lacks says nothing."""
        return math.log(1 + len(self.all) / self._counts[word]) if self._counts[word] else 0.0

    def coverage(self, passage: Passage, words: set[str]) -> float:
        return sum(map(self.weight, sorted(words & passage.stems))) / (sum(map(self.weight, sorted(words))) or 1)

    def search(self, query: str, limit: int) -> list[tuple[Passage, float]]:
        """Shortlisted by the query's words, then ordered by those and by meaning."""
        words = set(stems_of(query))
        shortlist = sorted(self.all, key=lambda passage: -self.coverage(passage, words))[:COMPARED_BY_MEANING]
        nearest = self._store.nearest([[query]], [self.text(passage)[:400] for passage in shortlist])
        scored = [
            (one, self.coverage(one, words) + 0.5 * found[0][1]) for one, found in zip(shortlist, nearest, strict=True)
        ]
        return sorted(scored, key=lambda pair: (-round(pair[1], 3), pair[0].start))[:limit]
