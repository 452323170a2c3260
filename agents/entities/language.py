"""The words by which names stand in prose."""

from functools import cache

from records.values.conventions import package_data
from records.values.text import fold

LANGUAGE = package_data(__package__, "language.yaml")


@cache
def words(*lists: str) -> frozenset[str]:
    return frozenset(fold(word) for name in lists for word in LANGUAGE[name])
