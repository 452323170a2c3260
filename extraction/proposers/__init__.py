"""Proposers offer candidates for a field. Each is registered under the entry-point group `fieldlore.proposers`."""

from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from extraction.proposers.base import Proposer

GROUP = "fieldlore.proposers"


@cache
def installed() -> tuple[type["Proposer"], ...]:
    """Return every installed proposer's class, in the order in which they are asked."""
    loaded = {point.name: point.load() for point in entry_points(group=GROUP)}
    return tuple(loaded[name] for name in sorted(loaded, key=lambda name: (loaded[name].turn, name)))
