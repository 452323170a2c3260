"""Comparing text without regard to case, diacritics or punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PLAIN = {"ø": "o", "ß": "s", "æ": "a", "ł": "l", "đ": "d", "ı": "i", "’": "'", "‘": "'"}
_PLAIN |= {"ς": "σ", "٪": "%", "٬": "'"}
_FULL_WIDTH = (0x3000, *range(0xFF01, 0xFF5F), 0xFFE0, 0xFFE1, 0xFFE5, 0xFFE6)
_PLAIN |= {chr(code): unicodedata.normalize("NFKC", chr(code)).lower() for code in _FULL_WIDTH}


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFD", chr(code).lower()[0])
        letter = plain[0] if plain[0] < "\u0530" else chr(code)
        self[code] = str(int(letter)) if letter.isdecimal() else _PLAIN.get(letter, letter)
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case without diacritics and with ASCII digits, character for character, so that positions carry over."""
    if text.isascii():
        return text.lower()
    return text.translate(_FOLDING) if len(text) < 1_000 else _folded_document(text)


@lru_cache(maxsize=2)
def _folded_document(text: str) -> str:
    return text.translate(_FOLDING)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


@lru_cache(maxsize=100_000)
def squash(text: str) -> str:
    return "".join(words_of(text))


def any_of(words: Iterable[str]) -> str:
    """A regular expression for folded text that prefers the longest word."""
    ordered = sorted(set(map(fold, words)), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, ordered))})" if ordered else "(?!)"
