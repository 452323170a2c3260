"""Vectors in Qdrant: a collection for each kind, and in it a shelf for each set that is searched by itself."""

import threading
import uuid
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from embeddings.encoder import Vectors

PREFIX = "fieldlore-"
BATCH = 256  # points in one request, well under the server's limit of 32 MB
OPEN_SHELVES = 600
TIMEOUT = 30  # seconds
Nearest = list[tuple[str, float]]


@dataclass
class _Shelf:
    client: Any
    keys: dict[str, str] = field(default_factory=dict)  # of the points that this process has put there, by id
    stocked: Collection[str] = ()  # the set of keys that was last asked for


class VectorStore:
    """Everything in it can be made again from a version, and is when it is missed.

    On a server, shelves share their collection and are told apart by a payload filter. Local mode would filter point
    by point in Python, so there each shelf is a client of its own.
    """

    def __init__(self, url: str | None = None, key: str | None = None) -> None:
        self._url, self._key = url, key
        self._lock = threading.RLock()  # local mode is not thread-safe
        self._shelves: OrderedDict[tuple[str, str], _Shelf] = OrderedDict()
        self._server: Any = None

    def open(self) -> None:
        """Import the client ahead of the first query. No server is asked anything."""
        with self._lock:
            self._client()

    def nearest(
        self,
        kind: str,
        shelf: str,
        keys: Collection[str],
        vectors_of: Callable[[list[str]], Vectors],
        queries: Vectors,
        limit: int,
    ) -> list[Nearest]:
        """Return each query's nearest keys, with their dot products. Raises ConnectionError if Qdrant is down.

        `vectors_of` makes the vectors of keys that the shelf lacks. Points of other keys on it are passed over.
        """
        with self._lock, self._answering():
            name = f"{PREFIX}{kind}-{queries.shape[1]}"
            for _ in range(2):  # another process may have emptied the shelf since this one stocked it
                opened = self._stocked(name, shelf, keys, vectors_of, queries.shape[1])
                found = self._query(opened, name, shelf, keys, queries, limit)
                if all(len(one) == min(limit, len(keys)) for one in found):
                    break
                del self._shelves[name, shelf]
            return found

    def forget(self, kind: str, keys: Collection[str] | None = None) -> None:
        """Remove the points of some keys, or all of a kind, from the server and from this process."""
        from qdrant_client import models

        with self._lock, self._answering():
            self._shelves = OrderedDict(
                pair for pair in self._shelves.items() if not pair[0][0].startswith(PREFIX + kind)
            )
            chosen = [] if keys is None else [models.FieldCondition(key="key", match=models.MatchAny(any=list(keys)))]
            for name in self._collections():
                if name.startswith(PREFIX + kind):
                    self._client().delete(name, models.FilterSelector(filter=models.Filter(must=list(chosen))))
                elif name.count("-") == 1:  # the first release made a collection for each set of labels
                    self._client().delete_collection(name)

    def _collections(self) -> list[str]:
        named = (one.name for one in self._client().get_collections().collections) if self._url else ()
        return [name for name in named if name.startswith(PREFIX)]

    def _client(self) -> Any:
        from qdrant_client import QdrantClient

        if not self._url:
            return QdrantClient(":memory:")
        self._server = self._server or QdrantClient(
            self._url, api_key=self._key, timeout=TIMEOUT, check_compatibility=False
        )
        return self._server

    def _stocked(
        self, name: str, shelf: str, keys: Collection[str], vectors_of: Callable[[list[str]], Vectors], size: int
    ) -> _Shelf:
        from qdrant_client import models

        opened = self._shelves.pop((name, shelf), None) or _Shelf(self._with_collection(name, size))
        known = set() if opened.stocked is keys else set(opened.keys.values())
        lacking = iter(() if opened.stocked is keys else [key for key in keys if key not in known])
        while batch := list(islice(lacking, BATCH)):
            ids = [str(uuid.uuid5(uuid.NAMESPACE_OID, f"{shelf}\n{key}")) for key in batch]
            payloads = [{"shelf": shelf, "key": key} for key in batch]
            points = models.Batch(ids=list(ids), vectors=vectors_of(batch).tolist(), payloads=payloads)
            opened.client.upsert(name, points, wait=True)
            opened.keys |= dict(zip(ids, batch, strict=True))
        opened.stocked, self._shelves[name, shelf] = keys, opened
        if len(self._shelves) > OPEN_SHELVES:
            self._shelves.popitem(last=False)
        return opened

    def _with_collection(self, name: str, size: int) -> Any:
        from qdrant_client import models

        client = self._client()
        if not client.collection_exists(name):
            client.create_collection(name, models.VectorParams(size=size, distance=models.Distance.DOT))
            for key in ("shelf", "key") if self._url else ():  # a hosted cluster refuses filters without an index
                client.create_payload_index(name, key, models.PayloadSchemaType.KEYWORD, wait=True)
        return client

    def _query(
        self, opened: _Shelf, name: str, shelf: str, keys: Collection[str], queries: Vectors, limit: int
    ) -> list[Nearest]:
        from qdrant_client import models

        reach = limit + len(opened.keys) - len(keys)  # past those that other versions have put there
        if self._url:
            own = models.Filter(must=[models.FieldCondition(key="shelf", match=models.MatchValue(value=shelf))])
            asked = [models.QueryRequest(query=one.tolist(), filter=own, limit=reach + limit) for one in queries]
            batches = (asked[start : start + BATCH] for start in range(0, len(asked), BATCH))
            replies = [reply for batch in batches for reply in opened.client.query_batch_points(name, batch)]
        else:  # local mode would copy a batch number by number
            replies = [opened.client.query_points(name, one, limit=reach, with_payload=False) for one in queries]
        # Embeddings differ in the seventh digit from batch to batch, so scores are rounded.
        found = ([(opened.keys.get(str(point.id)), round(point.score, 3)) for point in one.points] for one in replies)
        return [
            sorted(((key, score) for key, score in one if key and key in keys), key=lambda x: (-x[1], x[0]))[:limit]
            for one in found
        ]

    @contextmanager
    def _answering(self) -> Iterator[None]:
        from qdrant_client.http.exceptions import ApiException

        try:
            yield
        except ApiException as error:
            self._shelves.clear()
            raise ConnectionError(f"Qdrant did not answer ({type(error).__name__}).") from None
