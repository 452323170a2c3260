"""The words by which names stand in prose."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from records.values.text import fold

LANGUAGE: dict[str, Any] = yaml.load(files(__package__).joinpath("language.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def words(*lists: str) -> frozenset[str]:
    return frozenset(fold(word) for name in lists for word in LANGUAGE[name])
