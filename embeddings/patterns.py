"""Searches by likeness: for the labels that mean the same as a text, and for the pages that look like a page."""

import hashlib
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from embeddings.encoder import Encoder, Vectors
from embeddings.fingerprints import Mark, vectors_of
from embeddings.store import VectorStore

Pattern = Sequence[str]  # the texts that one vector stands for
Nearest = list[tuple[int, float]]
MOST_PATTERNS, MOST_PAGES = 3, 24  # found for one query
ANSWERS_KEPT = 20_000
LABELS, LAYOUTS = "labels", "layouts"


class PatternStore:
    def __init__(self, encoder: Encoder, url: str | None = None, key: str | None = None) -> None:
        self.encoder, self.vectors = encoder, VectorStore(url, key)
        self._answers: dict[tuple[str, str], Nearest] = {}

    def nearest(self, patterns: Sequence[Pattern], texts: Sequence[str]) -> list[Nearest]:
        """Return, for each text, the indexes of its nearest patterns with their similarities."""
        if not patterns or not texts:
            return [[] for _ in texts]
        shelf = hashlib.sha256(repr((self.encoder.id, list(map(list, patterns)))).encode()).hexdigest()[:24]
        known = self._answers = self._answers if len(self._answers) < ANSWERS_KEPT else {}

        def prototypes(keys: list[str]) -> Vectors:
            self.encoder.encode([text for key in keys for text in patterns[int(key)]])  # in one batch
            means = np.array([self.encoder.encode(patterns[int(key)]).mean(axis=0) for key in keys])
            return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True))

        if new := [text for text in dict.fromkeys(texts) if (shelf, text) not in known]:
            keys = dict.fromkeys(map(str, range(len(patterns))))
            found = self.vectors.nearest(LABELS, shelf, keys, prototypes, self.encoder.encode(new), MOST_PATTERNS)
            known |= {(shelf, text): [(int(k), s) for k, s in one] for text, one in zip(new, found, strict=True)}
        return [known[shelf, text] for text in texts]

    def similar_pages(
        self, template: str, remembered: Mapping[str, Collection[Mark]], pages: Sequence[Collection[Mark]]
    ) -> set[str]:
        """Return the keys of the remembered fingerprints that are nearest to any of the pages."""
        if not remembered or not pages:
            return set()

        def own(keys: list[str]) -> Vectors:
            return vectors_of([remembered[key] for key in keys])

        found = self.vectors.nearest(LAYOUTS, template, remembered, own, vectors_of(pages), MOST_PAGES)
        return {key for nearest in found for key, _ in nearest}

    def forget_documents(self, hashes: Collection[str]) -> None:
        """Remove erased documents' fingerprints from Qdrant, and whatever this process holds of any document."""
        self._answers = {}
        self.encoder.forget_in_memory()
        self.vectors.forget(LAYOUTS, hashes)

    def empty_index(self) -> None:
        """Remove all vectors from Qdrant, and with them those of dead versions. Live ones are put back when missed."""
        for kind in (LABELS, LAYOUTS):
            self.vectors.forget(kind)

    def forget_stored(self) -> None:
        """Remove the embedded labels. None says which document it came from, so all go, to be made again as needed."""
        self.encoder.forget_stored()
        self.vectors.forget(LABELS)
