"""The pattern store: Qdrant collections of prototypes, built on demand from a version's plain data."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from embeddings.encoder import Encoder, Vectors

Pattern = Sequence[str]  # the texts of the neighbourhoods that one prototype stands for
KEPT_IN_MEMORY = 600  # collections


class PatternStore:
    """A collection is named by its content, so no query needs a filter and two workers never disagree."""

    def __init__(self, encoder: Encoder, url: str | None = None) -> None:
        self.encoder = encoder
        self._url = url
        self._lock = threading.Lock()  # the client's local mode is not thread-safe
        self._ready: OrderedDict[str, None] = OrderedDict()

    @cached_property
    def _client(self) -> Any:
        from qdrant_client import QdrantClient

        return QdrantClient(url=self._url) if self._url else QdrantClient(":memory:")

    def nearest(
        self, patterns: Sequence[Pattern], texts: Sequence[str], limit: int = 1
    ) -> list[list[tuple[int, float]]]:
        """For each text, the indexes of its nearest patterns, with their similarities."""
        from qdrant_client import models
        from qdrant_client.http.exceptions import ApiException

        distinct = list(dict.fromkeys(texts))
        if not patterns or not distinct:
            return [[] for _ in texts]
        requests = [models.QueryRequest(query=vector.tolist(), limit=limit) for vector in self.encoder.encode(distinct)]
        with self._lock:
            try:
                replies = self._client.query_batch_points(self._collection(patterns), requests)
            except ApiException as error:
                self._ready.clear()
                raise ConnectionError(f"Qdrant did not answer ({type(error).__name__}).") from None
        # Embeddings differ in the seventh digit from batch to batch.
        found = [
            sorted(((int(p.id), round(p.score, 3)) for p in r.points), key=lambda x: (-x[1], x[0])) for r in replies
        ]
        by_text = dict(zip(distinct, found, strict=True))
        return [by_text[text] for text in texts]

    def prototypes(self, patterns: Sequence[Pattern]) -> Vectors:
        self.encoder.encode([text for pattern in patterns for text in pattern])  # in one batch
        return np.array([self.encoder.encode(pattern).mean(axis=0) for pattern in patterns])

    def _collection(self, patterns: Sequence[Pattern]) -> str:
        from qdrant_client import models

        content = repr((self.encoder.model, [list(pattern) for pattern in patterns]))
        name = "fieldlore-" + hashlib.sha256(content.encode()).hexdigest()[:24]
        if name not in self._ready:
            vectors = self.prototypes(patterns)
            if not self._client.collection_exists(name):
                self._client.create_collection(
                    name, models.VectorParams(size=vectors.shape[1], distance=models.Distance.COSINE)
                )
            self._client.upsert(name, models.Batch(ids=list(range(len(vectors))), vectors=vectors.tolist()))
            self._ready[name] = None
            if len(self._ready) > KEPT_IN_MEMORY:
                oldest, _ = self._ready.popitem(last=False)
                if not self._url:
                    self._client.delete_collection(oldest)
        self._ready.move_to_end(name)
        return name
