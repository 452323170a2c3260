"""What `watch` needs of a place where documents arrive."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple, Protocol


class SourceError(OSError):
    """The source is wrongly named, or refuses us. Waiting is unlikely to help."""


class Item(NamedTuple):
    place: str  # within the source: a path, a key or a message's number
    edition: str  # differs once the content at that place does


class Details(NamedTuple):
    name: str
    size: int
    arrived: datetime
    origin: str  # for the record's metadata
    alias: str  # with the content's hash, what makes it the same item under another place or edition


class Source(Protocol):
    """Each method raises OSError where the source is away. The next call connects again.

    A PermissionError about an item concerns that item alone.
    """

    address: str  # without any secret

    def look(self) -> Iterable[Item]:
        """Return all that is there, the oldest first."""

    def whole(self, items: list[Item]) -> list[Item]:
        """Return those that nothing is still writing."""

    def describe(self, item: Item) -> Details | None:
        """None where it has gone or changed, as for `read`."""

    def read(self, item: Item) -> bytes | None: ...

    def delete(self, item: Item) -> None:
        """Does nothing where it has changed."""

    def close(self) -> None: ...
