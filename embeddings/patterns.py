"""The pattern store: Qdrant collections of prototypes, built on demand from a version's plain data."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np

from embeddings.encoder import Encoder, Vectors

Pattern = Sequence[str]  # the texts of the neighbourhoods that one prototype stands for
KEPT_IN_MEMORY = 600  # collections
ANSWERS_KEPT = 2_000  # for each
MOST_NEAREST = 3
PREFIX = "fieldlore-"
Nearest = list[tuple[int, float]]


class PatternStore:
    """A collection is named by its content, so no query needs a filter and two workers never disagree."""

    def __init__(self, encoder: Encoder, url: str | None = None, key: str | None = None) -> None:
        self.encoder = encoder
        self._url, self._key = url, key
        self._lock = threading.Lock()  # the client's local mode is not thread-safe
        self._ready: OrderedDict[str, dict[str, Nearest]] = OrderedDict()

    @cached_property
    def _client(self) -> Any:
        from qdrant_client import QdrantClient

        return (
            QdrantClient(url=self._url, api_key=self._key, check_compatibility=False)
            if self._url
            else QdrantClient(":memory:")
        )

    def open(self) -> None:
        """Ahead of the first query, which would otherwise do it. No server is asked anything."""
        with self._lock:
            _ = self._client

    def nearest(self, patterns: Sequence[Pattern], texts: Sequence[str]) -> list[Nearest]:
        """For each text, the indexes of its nearest patterns, with their similarities."""
        if not patterns or not texts:
            return [[] for _ in texts]
        with self._lock, self._answering():
            name = self._collection(patterns)
            known = self._ready[name]
            if len(known) > ANSWERS_KEPT:
                known.clear()
            if new := [text for text in dict.fromkeys(texts) if text not in known]:
                known.update(zip(new, self._query(name, new), strict=True))
            return [known[text] for text in texts]

    def forget_in_memory(self) -> None:
        with self._lock:
            self._ready.clear()
            self.encoder.forget_in_memory()
            if not self._url:
                self.__dict__.pop("_client", None)

    def forget_stored(self) -> None:
        """No vector says which document it came from, so all go. They are made again as they are needed."""
        self.encoder.forget_stored()
        with self._lock, self._answering():
            for one in self._client.get_collections().collections if self._url else []:
                if one.name.startswith(PREFIX):
                    self._client.delete_collection(one.name)
            self._ready.clear()

    @contextmanager
    def _answering(self) -> Iterator[None]:
        from qdrant_client.http.exceptions import ApiException

        try:
            yield
        except ApiException as error:
            self._ready.clear()
            raise ConnectionError(f"Qdrant did not answer ({type(error).__name__}).") from None

    def _query(self, name: str, texts: list[str]) -> list[Nearest]:
        from qdrant_client import models

        vectors = self.encoder.encode(texts)
        if self._url:
            requests = [models.QueryRequest(query=vector.tolist(), limit=MOST_NEAREST) for vector in vectors]
            replies = self._client.query_batch_points(name, requests)
        else:  # local mode would copy a batch number by number
            replies = [self._client.query_points(name, vector, limit=MOST_NEAREST) for vector in vectors]
        # Embeddings differ in the seventh digit from batch to batch.
        return [
            sorted(((int(p.id), round(p.score, 3)) for p in r.points), key=lambda x: (-x[1], x[0])) for r in replies
        ]

    def prototypes(self, patterns: Sequence[Pattern]) -> Vectors:
        self.encoder.encode([text for pattern in patterns for text in pattern])  # in one batch
        return np.array([self.encoder.encode(pattern).mean(axis=0) for pattern in patterns])

    def _collection(self, patterns: Sequence[Pattern]) -> str:
        from qdrant_client import models

        content = repr((self.encoder.model, [list(pattern) for pattern in patterns]))
        name = PREFIX + hashlib.sha256(content.encode()).hexdigest()[:24]
        if name not in self._ready:
            vectors = self.prototypes(patterns)
            if not self._client.collection_exists(name):
                self._client.create_collection(
                    name, models.VectorParams(size=vectors.shape[1], distance=models.Distance.COSINE)
                )
            self._client.upsert(name, models.Batch(ids=list(range(len(vectors))), vectors=vectors.tolist()))
            self._ready[name] = {}
            if len(self._ready) > KEPT_IN_MEMORY:
                oldest, _ = self._ready.popitem(last=False)
                if not self._url:
                    self._client.delete_collection(oldest)
        self._ready.move_to_end(name)
        return name
