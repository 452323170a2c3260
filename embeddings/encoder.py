"""Short texts become unit vectors. They are cached on disk, so that familiar documents never load the model."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embeddings import runtime
from embeddings.hub import ModelUnavailable, Source, source_of

DEFAULT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
KEPT_IN_MEMORY = 20_000
Vectors = NDArray[np.float32]
_LOCK = threading.Lock()
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)"


class EncoderUnavailable(OSError):
    """The embedding model cannot be loaded, or is not the one that a version learned with."""


class EncoderId(NamedTuple):
    name: str
    revision: str  # the hub's commit, or a hash of a folder's files


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ModelUnavailable as error:
        hint = (
            "The embedding model's first use needs huggingface.co, or set FIELDLORE_ENCODER to a folder that holds it."
        )
        raise EncoderUnavailable(f"{error} {hint}") from error


class Encoder:
    """Embeds texts. It is safe to share between threads, and its cache between processes. The cache holds hashes, never text."""

    def __init__(self, folder: Path, model: str) -> None:
        self.model = model
        self._folder = folder
        self._recent: dict[str, Vectors] = {}

    @cached_property
    def _path(self) -> Path:
        return self._folder / f"vectors-{hashlib.sha256(repr(self.id).encode()).hexdigest()[:12]}.sqlite"

    @cached_property
    def id(self) -> EncoderId:
        return EncoderId(self._source.name, self._source.revision)

    @cached_property
    def _source(self) -> Source:
        with _explained():
            return source_of(self.model)

    def check(self, learned_with: EncoderId | None, template: str) -> None:
        """Raise EncoderUnavailable if a version learned with another model, whose similarities mean something else."""
        if learned_with and learned_with.revision != self.id.revision:
            (name, revision), own = learned_with, self.id
            raise EncoderUnavailable(
                f"'{template}' learned with the embedding model {name} at revision {revision}, but FIELDLORE_ENCODER gives "
                f"{own.name} at {own.revision}. Set FIELDLORE_ENCODER={name}@{revision} (or to a folder that holds it), or learn "
                f"again with this model: `fieldlore template propose {template}`, then `fieldlore template adopt {template}`."
            )

    def encode(self, texts: Sequence[str]) -> Vectors:
        texts = [text.lower() for text in texts]
        with _LOCK:
            if len(self._recent) > KEPT_IN_MEMORY:
                self._recent.clear()
            if missing := sorted(set(texts) - self._recent.keys()):
                try:
                    self._fetch(missing)
                except sqlite3.OperationalError as error:  # a full disk, which says nothing about the document
                    raise OSError(f"The vector cache cannot be used: {error}.") from None
            return np.array([self._recent[text] for text in texts], np.float32)

    def forget_in_memory(self) -> None:
        with _LOCK:
            self._recent.clear()

    def forget_stored(self) -> None:
        for path in self._folder.glob("vectors-*.sqlite"):
            with _LOCK, closing(sqlite3.connect(path, timeout=60)) as store, store:
                store.execute("PRAGMA secure_delete = ON")
                store.execute("DROP TABLE IF EXISTS vectors")
                store.execute(_TABLE)

    def _fetch(self, texts: list[str]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        keys = {text: hashlib.sha256(text.encode()).digest()[:16] for text in texts}
        with closing(sqlite3.connect(self._path, timeout=60)) as store:
            store.execute("PRAGMA synchronous = OFF")
            store.execute(_TABLE)
            for text, key in keys.items():
                for (stored,) in store.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchall():
                    self._recent[text] = np.frombuffer(stored, np.float32)
            if new := [text for text in texts if text not in self._recent]:
                with _explained():
                    vectors = runtime.load(self._source).embed(new)
                self._recent.update(zip(new, vectors, strict=True))
                with store:
                    rows = [(keys[text], self._recent[text].tobytes()) for text in new]
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
