"""A text's language, its words that carry meaning, and how far two words are forms of one."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from documents.folding import any_of, fold, words_of
from records import languages

SAMPLED = 20_000  # characters that say which language a text is in
SHORTEST_STEM, LONGEST_ENDING = 4, 3  # letters
INFLECTED, IN_COMPOUND = 0.9, 0.7  # how far such a word counts as the word itself


@dataclass(frozen=True)
class Wording:
    """One language's entries under `question`."""

    code: str

    def words(self, key: str) -> frozenset[str]:
        return _listed(self.code, key)

    @cached_property
    def small(self) -> frozenset[str]:
        """The words that say nothing of a subject."""
        return frozenset().union(
            *map(self.words, ("articles", "prepositions", "conjunctions", "small_words", "negations"))
        )

    @cached_property
    def separator(self) -> re.Pattern[str]:
        """Finds what stands between the items of an enumeration. Its group is the conjunction, if there is one."""
        joining = any_of(self.words("conjunctions"))
        return re.compile(rf"(?:[,;،、，](?:(?<![,;])|\s)|\s(?={joining}\s))(?:({joining})\s)?")

    def is_past(self, word: str) -> bool:
        """Say whether a word, as it is written, looks like a verb in the past."""
        return word.islower() and len(word) > SHORTEST_STEM and word.endswith(tuple(self.words("past_endings")))

    def content(self, text: str) -> list[str]:
        """Return a text's folded words without the small ones. `AuthError` is two."""
        return [
            word for word in words_of(re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})", " ", text)) if word not in self.small
        ]


@cache
def _listed(code: str, key: str) -> frozenset[str]:
    return frozenset(map(fold, languages.words(f"question.{key}", (code,))))


@cache
def _wordings() -> list[Wording]:
    known = [code for code in languages.codes() if _listed(code, "small_words")]
    return [Wording(code) for code in sorted(known, key=lambda code: code not in languages.read_in(""))]


def wording_of(text: str, otherwise: Wording | None = None) -> Wording:
    """Return the language whose small words the text has most of. `otherwise` wins a tie."""
    first, *rest = text[:SAMPLED].split() or [""]
    counts = Counter(words_of(" ".join([first, *filter(str.islower, rest)])))  # a name may look like a small word
    return max(_wordings(), key=lambda one: (sum(counts[word] for word in one.small), one == otherwise))


@lru_cache(maxsize=200_000)
def kinship(asked: str, word: str) -> float:
    """Return 1 for the same word, less for another form of it or a compound with it, and else 0."""
    if asked == word:
        return 1.0
    shorter, longer = sorted((asked, word), key=len)
    shared = next((n for n, letter in enumerate(shorter) if letter != longer[n]), len(shorter))
    if shared == len(shorter) == SHORTEST_STEM - 1 and len(longer) == SHORTEST_STEM:
        return IN_COMPOUND
    if shared >= max(SHORTEST_STEM, len(shorter) - LONGEST_ENDING + (len(shorter) < 7)):
        return INFLECTED if len(longer) - shared <= LONGEST_ENDING + 1 else IN_COMPOUND
    is_unspaced = not shorter.isascii() and len(shorter) > 1 and shorter[0] > "\u2e80"
    return IN_COMPOUND if (len(shorter) > SHORTEST_STEM or is_unspaced) and shorter in longer else 0.0
