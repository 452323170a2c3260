"""The words that the engine knows: a YAML file for each language, and `symbols.yaml` for what belongs to none.

A file is named by its language's code and may leave out any key. Documents mix languages, so most keys are read as the
union of all files. A dotted key, such as `address.units`, reaches into a mapping. `en.yaml` explains each key.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_SYMBOLS = "symbols"


def package_data(package: str, name: str) -> dict[str, Any]:
    """Return the content of a YAML file that ships inside a package."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(files(package).joinpath(name).read_bytes(), loader))


@cache
def _files() -> dict[str, dict[str, Any]]:
    names = sorted(file.name for file in files(__name__).iterdir() if file.name.endswith(".yaml"))
    return {name.removesuffix(".yaml"): package_data(__name__, name) for name in names}


def codes() -> tuple[str, ...]:
    """Return the code of each language that has a file."""
    return tuple(code for code in _files() if code != _SYMBOLS)


def read_in(language: str) -> tuple[str, ...]:
    """Return the languages whose short words count in a document of this language: those read everywhere, then its own."""
    return tuple(dict.fromkeys([*(code for code, data in _files().items() if data.get("everywhere")), language]))


@cache
def words(key: str, languages: tuple[str, ...] | None = None) -> tuple[str, ...]:
    """Return the words listed under a key, in all files or in those of some languages. Raises KeyError if no file has it."""
    return tuple(dict.fromkeys(word for listed in entries(key, languages) for word in listed))


@cache
def groups(key: str, languages: tuple[str, ...] | None = None) -> dict[Any, tuple[str, ...]]:
    """Return a mapping of lists, such as `scales`, with each list joined over the languages."""
    joined: dict[Any, tuple[str, ...]] = {}
    for entry in entries(key, languages):
        for name, listed in entry.items():
            joined[name] = tuple(dict.fromkeys([*joined.get(name, ()), *listed]))
    return joined


@cache
def mapping(key: str, languages: tuple[str, ...] | None = None) -> dict[str, Any]:
    """Return a mapping of single values, such as `scale_letters`, merged over the languages."""
    return {name: value for entry in entries(key, languages) for name, value in entry.items()}


def entries(key: str, languages: Iterable[str] | None = None) -> list[Any]:
    """Return what each file holds under a key, unmerged, for lists whose order has a meaning."""
    found = _files()
    for step in key.split("."):
        found = {code: data[step] for code, data in found.items() if step in data}
    if not found:
        raise KeyError(f"no language file has the key '{key}'")
    return [found[code] for code in (found if languages is None else languages) if code in found]
