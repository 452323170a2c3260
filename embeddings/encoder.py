"""Short texts become unit vectors. They are cached on disk, so that familiar documents never load the model."""

import ctypes
import hashlib
import logging
import platform
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

KEPT_IN_MEMORY = 20_000
Vectors = NDArray[np.float32]
_LOCK = threading.Lock()
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)"


class EncoderUnavailable(OSError):
    pass


@cache
def _model(name: str) -> Any:
    model = _load(name)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)  # it would keep the 300 MB that reading the tokenizer took
    return model


def _load(name: str) -> Any:
    """On a GPU where torch finds one."""
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        return SentenceTransformer(name, local_files_only=True)
    except (OSError, ValueError):
        try:
            return SentenceTransformer(name)
        except Exception as error:
            hint = "Its first use needs huggingface.co, or set FIELDLORE_ENCODER to a folder that holds it."
            raise EncoderUnavailable(f"The embedding model '{name}' could not be loaded. {hint}") from error


class Encoder:
    """Safe to share between threads, and its cache between processes. The cache holds hashes, never text."""

    def __init__(self, folder: Path, model: str) -> None:
        self.model = model
        self._path = folder / f"vectors-{hashlib.sha256(model.encode()).hexdigest()[:12]}.sqlite"
        self._recent: dict[str, Vectors] = {}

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
        if self._path.exists():
            with _LOCK, closing(sqlite3.connect(self._path, timeout=60)) as store, store:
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
                vectors = _model(self.model).encode(
                    new, batch_size=64, normalize_embeddings=True, show_progress_bar=False
                )
                self._recent.update(zip(new, vectors.astype(np.float32), strict=True))
                with store:
                    rows = [(keys[text], self._recent[text].tobytes()) for text in new]
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
