"""How much of a question a text holds: by its words' forms, and by their meaning."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from embeddings.encoder import Encoder, Vectors
from extraction.lists.passages import Passages
from extraction.lists.question import Question
from extraction.lists.wording import INFLECTED, kinship

UNRELATED, SYNONYMOUS = 0.5, 0.9  # similarities of two words, between which they count as one more and more
BY_MEANING = 0.8  # the most that a word counts for another that only means the same
LONGEST_TEXT = 240  # characters that are embedded


class Matcher:
    """Knows words by their forms at first, and by their meaning once `learn` has seen them."""

    def __init__(self, passages: Passages, question: Question, encoder: Encoder | None) -> None:
        self.question, self._encoder = question, encoder
        self.words = cache(lambda text: tuple(dict.fromkeys(passages.wording.content(text))))
        self.by_form = cache(lambda word: np.array([kinship(asked, word) for asked in question.words]))
        counts = np.zeros(len(question.words))
        for word, count in passages.counts.items():
            counts += count * (self.by_form(word) > 0)
        self.is_stated = counts > 0  # whether the document has each of the question's words
        rarities = np.array([passages.rarity(int(count)) * (1 if count else 0.6) for count in counts])
        self.weights = rarities / (rarities.sum() or 1)
        self._by_meaning: dict[str, Vectors] = {}
        self._vectors: dict[str, Vectors] = {}
        self.held = cache(self._held)

    def learn(self, texts: Iterable[str], worded: Iterable[str]) -> None:
        """Embed whole texts, and the single words of `worded`."""
        if not self._encoder or not self.question.words:
            return
        words = sorted({word for text in worded for word in self.words(text) if len(word) > 2 and word.isalpha()})
        every = list(dict.fromkeys([*self.question.words, *words, *filter(None, texts)]))
        self._vectors = dict(zip(every, self._encoder.encode([text[:LONGEST_TEXT] for text in every]), strict=True))
        asked = np.array([self._vectors[word] for word in self.question.words])
        for word in words:
            nearness = (asked @ self._vectors[word] - UNRELATED) / (SYNONYMOUS - UNRELATED)
            self._by_meaning[word] = np.asarray(BY_MEANING * np.clip(nearness, 0, 1), np.float32)
        self.held.cache_clear()

    def match(self, word: str) -> Vectors:
        """Return how far a word stands for each of the question's."""
        return np.asarray(np.maximum(self.by_form(word), self._by_meaning.get(word, 0)))

    def _held(self, text: str) -> Vectors:
        matches = [np.zeros(len(self.weights), np.float32), *map(self.match, self.words(text))]
        return np.asarray(np.array(matches).max(axis=0))

    def aptness(self, text: str) -> float:
        """Return the share of the question's words that a text holds. Rare words count more."""
        return float(self.held(text) @ self.weights)

    def plainly_in(self, text: str) -> frozenset[str]:
        """Return the question's words that a text has in some form."""
        return frozenset(
            word for word, held in zip(self.question.words, self.held(text), strict=True) if held >= INFLECTED
        )

    def exactness(self, text: str) -> float:
        """Return the share of a text's words that the question has."""
        words = self.words(text)
        return sum(float(self.match(word).max(initial=0)) for word in words) / max(1, len(words))

    def similarity(self, one: str, others: Iterable[str]) -> float:
        """Return the mean similarity of a text with others. It is 0 for those that `learn` has not seen."""
        known = [self._vectors[text] for text in others if text in self._vectors]
        return float(np.mean(known, axis=0) @ self._vectors[one]) if known and one in self._vectors else 0.0
