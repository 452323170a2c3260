"""What the words of labels and of fields' names mean: a YAML file for each language. `en.yaml` explains the keys."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from records.languages import package_data


@cache
def _files() -> dict[str, dict[str, Any]]:
    names = sorted(file.name for file in files(__name__).iterdir() if file.name.endswith(".yaml"))
    return {name.removesuffix(".yaml"): package_data(__name__, name) for name in names}


def codes() -> tuple[str, ...]:
    """Return the code of each language that has a file."""
    return tuple(_files())


def words(key: str, language: str) -> list[str]:
    """Return the words that a language lists under a key."""
    return list(_files()[language].get(key, ()))


def senses(language: str) -> Iterator[tuple[str, str]]:
    """Yield each of a language's words and phrases, with one of its senses."""
    return ((word, sense) for sense, listed in _files()[language]["senses"].items() for word in listed)


@cache
def values() -> dict[str, frozenset[str]]:
    """Return, for each kind of value such as `person` or `code`, the senses of the fields that have it."""
    return {kind: frozenset(listed) for kind, listed in _files()["en"]["values"].items()}
