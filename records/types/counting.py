"""Numbers that are spelt out, as dates, durations and integers use them."""

from functools import cache

from documents.folding import fold
from records import languages


def _numbered(key: str, first: int, codes: tuple[str, ...] | None = None) -> dict[str, int]:
    return {fold(word): n for listed in languages.entries(key, codes) for n, word in enumerate(listed, first)}


ORDINALS = _numbered("ordinals", 1)
TENS = {word: 10 * number for word, number in _numbered("tens", 2).items()}


@cache
def counts(language: str) -> dict[str, int]:
    """Return the number that each folded word stands for in a document of this language."""
    return ORDINALS | _numbered("number_words", 1, languages.read_in(language))
