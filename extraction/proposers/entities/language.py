"""The words by which names stand in prose, from the `prose` key of every language's file."""

from functools import cache

from documents.folding import any_of, fold, words_of
from records import languages


def terms(key: str) -> tuple[str, ...]:
    """Return the words under a key, as they are written."""
    return languages.words(f"prose.{key}")


@cache
def words(*keys: str) -> frozenset[str]:
    """Return the words under these keys, folded."""
    return frozenset(fold(word) for key in keys for word in terms(key))


def either(*keys: str) -> str:
    """Return a regular expression that matches any word under these keys in folded text."""
    return any_of(words(*keys))


def says_only(text: str, *keys: str) -> bool:
    """Say whether every word of a text, figures aside, is under one of these keys."""
    return all(word in words(*keys) or word.isdigit() for word in words_of(text))


def says(text: str, *keys: str) -> bool:
    """Say whether some word of a text is under one of these keys."""
    return not words(*keys).isdisjoint(words_of(text))
