"""The words by which names stand in prose."""

from functools import cache

from documents.folding import fold
from records.languages import package_data

LANGUAGE = package_data(__package__, "language.yaml")


@cache
def words(*lists: str) -> frozenset[str]:
    return frozenset(fold(word) for name in lists for word in LANGUAGE[name])
