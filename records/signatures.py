"""A page's signature: a short text from which its likeness to another page can be estimated, and no word recovered.

It is a MinHash of the page's fingerprint, of which only one byte is kept for each hash function.
"""

import base64
import hashlib
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

SIZE = 128  # bytes; an estimate's standard error is then about 0.04
# Shares of their fingerprints that two pages have in common. One sender's pages mostly share over 0.5, and two senders'
# pages seldom over 0.25. A needless replay costs less than a missed one, so that threshold is the lower.
ALIKE, MAY_BE_ALIKE = 0.38, 0.25


def signature_of(fingerprint: Collection[tuple[int, int]]) -> str:
    """Return a fingerprint's signature. An empty one has a signature too, which all empty ones share."""
    hashed = b"".join(hashlib.shake_128(repr(mark).encode()).digest(4 * SIZE) for mark in fingerprint or [(0, 0)])
    least = np.frombuffer(hashed, "<u4").reshape(-1, SIZE).min(axis=0)
    return base64.b64encode(least.astype(np.uint8).tobytes()).decode()


def resemblances(asked: Sequence[str], others: Sequence[str]) -> Iterator[NDArray[np.float64]]:
    """Yield, for each signature that is asked about, the share that it has in common with each of the others."""
    theirs = _unpacked(others)
    return ((theirs == own).mean(axis=1) for own in _unpacked(asked))


def _unpacked(signatures: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(map(base64.b64decode, signatures)), np.uint8).reshape(-1, SIZE)
