"""How well each of a document's short texts says what a field wants, word by word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from rapidfuzz.distance import Indel, LCSseq, Prefix
from rapidfuzz.process import cdist

from extraction.prior.wanted import Floats, Wanted, initials_of
from extraction.prior.words import Lexicon, Word

Encode = Callable[[Sequence[str]], Floats]
WIDTH = 14  # words of a text that count
MOST_ENCODED = 600  # words of a document, those of labels first
# How alike two words are that have one stem, differ by a slip, share a sense, or of which one shortens the other
STEM, SLIP, SENSE, SHORTENED = 0.92, 0.85, 0.8, 0.7
UNRELATED, BEST_GUESS = 0.45, 0.85  # the encoder's cosine for unrelated words, and the likeness that its best gives
QUALIFYING = {
    "previous",
    "next",
    "cumulative",
    "estimate",
    "average",
    "minimum",
    "maximum",
}  # they make it another value
OPPOSITES = (
    ("start", "end"),
    ("previous", "current"),
    ("previous", "next"),
    ("net", "gross"),
    ("net", "tax"),
    ("sender", "recipient"),
    ("employer", "employee"),
    ("owner", "tenant"),
    ("debit", "credit"),
    ("minimum", "maximum"),
    ("arrival", "departure"),
    ("issue", "due"),
    ("issue", "end"),
    ("phone", "fax"),
    ("month", "year"),
    ("current", "cumulative"),
    ("iban", "bic"),
)


class Fading(Enum):
    """Which words of a text count less, being further from the value."""

    NONE, EARLIER, LATER = range(3)


@dataclass
class Match:
    """One field against every text. `covered` has a row for each of the field's words, and the rest one number a text."""

    covered: Floats
    explained: Floats  # how much of the text the field's words account for
    fit: Floats  # the harmonic mean of that, and of how much of the field's best phrase the text has
    literal: Floats  # the same by spelling and senses alone
    nearness: Floats  # the cosine of its words' mean vector and the field's, which also ties "Norway" to "country"
    opposed: Floats  # it has the opposite of one of the field's senses, a qualifier that it lacks, or what it denies


class Texts:
    """The texts around a document's candidates. Number 0 is the empty one."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._numbers: dict[tuple[str, Fading], int] = {("", Fading.NONE): 0}
        self.texts, self.words = [""], [list[Word]()]
        self.fadings = [Fading.NONE]

    def add(self, text: str, fading: Fading = Fading.NONE) -> int:
        if (number := self._numbers.get((text, fading))) is None:
            words = self._lexicon.words(text)
            number = self._numbers[text, fading] = len(self.texts) if words else 0
            if words:
                self.texts.append(text)
                self.words.append(words[::-1][:WIDTH] if fading is Fading.EARLIER else words[:WIDTH])
                self.fadings.append(fading)
        return number

    def ends_in_small_word(self, text: str) -> bool:
        return self._lexicon.is_small(text.rpartition(" ")[2])

    def matches(self, fields: dict[str, Wanted], encode: Encode) -> dict[str, Match]:
        """Match every field with every text."""
        by_need = sorted(self.words, key=len)  # a label is short
        vocabulary = [Word(""), *dict.fromkeys(word for words in by_need for word in words)]
        own = list(dict.fromkeys(word for one in fields.values() for word in (*one.words, *one.denied)))
        row, column = ({word: n for n, word in enumerate(words)} for words in (own, vocabulary))
        literal = literal_likeness(own, vocabulary)
        ours, theirs = _vectors(own, encode), _vectors(vocabulary, encode)
        soft = np.maximum(literal, BEST_GUESS * np.clip((ours @ theirs.T - UNRELATED) / (1 - UNRELATED), 0, 1))
        at = np.array([[column[word] for word in words] + [0] * (WIDTH - len(words)) for words in self.words])
        fades = np.array([fading is not Fading.NONE for fading in self.fadings])[:, None]
        near = np.where(fades, 0.93 ** np.arange(WIDTH), 1).astype(np.float32)
        weights = np.array([word.weight * bool(word.text) for word in vocabulary], np.float32)[at]
        weights = weights * np.where(fades, 0.65 ** np.arange(WIDTH), 1).astype(np.float32)
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-6)
        shortened = [
            initials_of(text, self._lexicon) if 1 < len(words) < 6 else ()
            for text, words in zip(self.texts, self.words, strict=True)
        ]
        spelt_out: dict[str, list[int]] = {}
        for number, letters in ((n, one) for n, found in enumerate(shortened) for one in found):
            spelt_out.setdefault(letters, []).append(number)

        def measured(wanted: Wanted, likeness: Floats) -> tuple[Floats, Floats, Floats]:
            alike = likeness[[row[word] for word in wanted.words]]
            initials = [n for n, word in enumerate(vocabulary) if word.text in wanted.initials]
            alike[:, initials] = np.maximum(alike[:, initials], SENSE * (wanted.phrases[:2].max(axis=0) > 0)[:, None])
            covered = (alike[:, at] * near).max(axis=2)
            said = np.where(wanted.phrases.max(axis=0) > 0, 1, 0.8).astype(np.float32)[:, None]
            explained = ((alike * said).max(axis=0, initial=0)[at] * weights).sum(axis=1)
            for n, word in enumerate(wanted.words):
                if numbers := spelt_out.get(word.text):
                    covered[n, numbers] = explained[numbers] = SENSE
            recall = (wanted.phrases @ covered).max(axis=0)
            return covered, explained, 2 * explained * recall / np.maximum(explained + recall, 1e-6)

        def nearness(wanted: Wanted) -> Floats:
            means = wanted.phrases[:2] @ ours[[row[word] for word in wanted.words]]
            cosines = (means / np.maximum(np.linalg.norm(means, axis=1, keepdims=True), 1e-6) @ theirs.T).max(axis=0)
            return np.asarray(((cosines[at] * weights).sum(axis=1) + (cosines[at] * near).max(axis=1)) / 2)

        def opposed(wanted: Wanted) -> Floats:
            found = literal[[row[word] for word in wanted.denied]].max(axis=0, initial=0)[at].max(axis=1) / 2
            for ours, theirs in (pair for both in OPPOSITES for pair in (both, both[::-1])):
                if ours in wanted.senses and theirs not in wanted.senses:
                    has = [np.array([sense in word.senses for word in vocabulary])[at] for sense in (ours, theirs)]
                    found = np.maximum(found, (has[1] * np.sqrt(weights)).max(axis=1) * ~has[0].any(axis=1))
            unasked = QUALIFYING - wanted.hinted
            is_qualified = np.array([word.weight == 1 and not unasked.isdisjoint(word.senses) for word in vocabulary])
            is_own = literal[[row[word] for word in wanted.words]].max(axis=0, initial=0) >= SHORTENED
            return np.asarray(
                np.maximum(found, 0.7 * ((is_qualified & ~is_own)[at] * np.sqrt(weights)).max(axis=1)), np.float32
            )

        return {
            name: Match(*measured(wanted, soft), measured(wanted, literal)[2], nearness(wanted), opposed(wanted))
            for name, wanted in fields.items()
        }


def literal_likeness(ours: Sequence[Word], theirs: Sequence[Word]) -> Floats:
    """Return how alike each pair of words is, from 0 to 1, by their spelling and their senses."""
    texts = [word.text for word in ours], [word.text for word in theirs]
    prefix, shared = (cdist(*texts, scorer=scorer.similarity) for scorer in (Prefix, LCSseq))
    ours_long, theirs_long = (
        np.array([len(t) for t in texts[0]])[:, None],
        np.array([len(t) for t in texts[1]])[None, :],
    )
    shorter, longer = np.minimum(ours_long, theirs_long), np.maximum(ours_long, theirs_long)
    bare = [np.array([len(t) > 1 and not set(t[1:]) & set("aeiou") and t.isascii() for t in side]) for side in texts]
    is_skeleton = np.where(ours_long < theirs_long, bare[0][:, None], bare[1][None, :]) & (prefix > 0)
    dense = np.array([t[:1] >= "\u0590" for t in texts[0]])[:, None]  # scripts that say as much in fewer letters
    senses = sorted({sense for word in ours for sense in word.senses})
    has = [np.array([[s in word.senses for s in senses] for word in side], np.float32) for side in (ours, theirs)]
    common = has[0].reshape(len(ours), -1) @ has[1].reshape(len(theirs), -1).T
    either = np.add.outer([len(word.senses) for word in ours], [len(word.senses) for word in theirs]) - common
    kinds: tuple[tuple[Any, Any], ...] = (
        (1.0, (prefix == longer) & (shorter > 0)),
        (STEM, (prefix >= 3) & (prefix == shorter) & (longer == shorter + 1)),
        (STEM, (prefix >= 4) & (longer - prefix <= 3) & (shorter - prefix <= 1 + (prefix > 5))),
        (SLIP, (shorter >= 5) & (cdist(*texts, scorer=Indel.normalized_similarity) >= 0.84)),
        (SENSE - 0.1 + 0.2 * common / np.maximum(either, 1), common > 0),
        (SHORTENED, (prefix >= 6) | ((prefix == shorter) & (shorter >= 3))),
        (
            SHORTENED,
            (shared == shorter) & (is_skeleton & (shorter > 2) | dense & (shorter > 1) & (longer <= 2 * shorter)),
        ),
    )
    return np.asarray(np.max([likeness * holds for likeness, holds in kinds], axis=0), np.float32)


def _vectors(words: Sequence[Word], encode: Encode) -> Floats:
    """Each word's vector, or zeros for one that is too small or too far down the list to be worth encoding."""
    worth = [n for n, word in enumerate(words) if word.weight == 1 and (len(word.text) > 2 or word.text > "\u0590")]
    vectors = encode(["0", *(words[n].written for n in worth[:MOST_ENCODED])])
    found = np.zeros((len(words), vectors.shape[1]), np.float32)
    found[worth[:MOST_ENCODED]] = vectors[1:]
    return found
