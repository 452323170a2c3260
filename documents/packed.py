"""A large document in little memory: its words in arrays, and its long lists stored in batches.

As an object for each, words would take thirty times the size of their text. A JSON parser takes as much again for
whatever it is given at once.
"""

import base64
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, overload

from pydantic import TypeAdapter

from documents.raw import Word

BATCH = 2_000
T = TypeVar("T")


def in_batches(items: list[T], adapter: TypeAdapter[list[T]]) -> list[str]:
    batches = (items[start : start + BATCH] for start in range(0, len(items), BATCH))
    return [_deflated(adapter.dump_json(batch, exclude_defaults=True)) for batch in batches]


def from_batches(batches: list[str], adapter: TypeAdapter[list[T]]) -> Iterator[T]:
    return (item for batch in batches for item in adapter.validate_json(_inflated(batch)))


class Words(Sequence[Word]):
    """Gives a Word for each index, with its characters cut from `text`."""

    __slots__ = ("_bold", "_boxes", "_ends", "_sureness", "starts", "text")

    def __init__(self, text: str = "", placed: Iterable[tuple[Word, int]] = ()) -> None:
        self.text = text
        self.starts, self._ends, self._bold, self._boxes = array("I"), array("I"), array("B"), array("d")
        self._sureness = array("B")
        for word, start in placed:
            self.append(word, start)

    def append(self, word: Word, start: int) -> None:
        self.starts.append(start)
        self._ends.append(start + len(word[0]))
        self._boxes.extend(word[1:5])
        self._bold.append(word[5])
        self._sureness.append(word[6])

    def pack(self) -> list[str]:
        """Return the arrays as text for JSON: each one's little-endian bytes, deflated, in Base64."""
        return [_deflated(values) for values in self._arrays]

    @classmethod
    def unpack(cls, text: str, packed: list[str]) -> "Words":
        words = cls(text)
        for values, encoded in zip(words._arrays, packed, strict=True):
            values.frombytes(_inflated(encoded))
        return words

    @property
    def _arrays(self) -> tuple["array[int] | array[float]", ...]:
        return self.starts, self._ends, self._bold, self._boxes, self._sureness

    def __len__(self) -> int:
        return len(self.starts)

    @overload
    def __getitem__(self, index: int) -> Word: ...

    @overload
    def __getitem__(self, index: slice) -> list[Word]: ...

    def __getitem__(self, index: int | slice) -> Word | list[Word]:
        if isinstance(index, slice):
            return [self[one] for one in range(*index.indices(len(self.starts)))]
        text, boxes, at = self.text[self.starts[index] : self._ends[index]], self._boxes, 4 * index
        return tuple.__new__(Word, (text, *boxes[at : at + 4], self._bold[index] == 1, self._sureness[index]))

    def __iter__(self) -> Iterator[Word]:
        return map(self.__getitem__, range(len(self.starts)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


def _deflated(data: "bytes | array[int] | array[float]") -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _inflated(text: str) -> bytes:
    return zlib.decompress(base64.b64decode(text))
