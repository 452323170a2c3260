"""Short texts become unit vectors. They are cached on disk, so that familiar documents never load the model."""

import ctypes
import hashlib
import logging
import platform
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

KEPT_IN_MEMORY = 20_000
Vectors = NDArray[np.float32]
_LOCK = threading.Lock()
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)"


class EncoderUnavailable(OSError):
    """The embedding model cannot be loaded, or is not the one that a version learned with."""


class EncoderId(NamedTuple):
    name: str
    revision: str  # the hub's commit, or a hash of a folder's files


@cache
def _model(name: str) -> Any:
    model = _load(name)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)  # it would keep the 300 MB that reading the tokenizer took
    return model


def _load(name: str) -> Any:
    """Load `name` or `name@revision`, on a GPU where torch finds one."""
    name, revision = _split(name)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        return SentenceTransformer(name, revision=revision, local_files_only=True)
    except (OSError, ValueError):
        try:
            return SentenceTransformer(name, revision=revision)
        except Exception as error:
            hint = "Its first use needs huggingface.co, or set FIELDLORE_ENCODER to a folder that holds it."
            raise EncoderUnavailable(f"The embedding model '{name}' could not be loaded. {hint}") from error


def _split(model: str) -> tuple[str, str | None]:
    name, _, revision = (model, "", "") if Path(model).is_dir() else model.partition("@")
    return name, revision or None


def _revision(model: str) -> str:
    """Read from the hub's cache, so that no model is loaded unless it has yet to be downloaded."""
    name, revision = _split(model)
    if (folder := Path(name)).is_dir():
        digest = hashlib.sha256()
        for path in sorted(path for path in folder.rglob("*") if path.suffix in (".json", ".safetensors", ".bin")):
            with path.open("rb") as file:
                digest.update(file.read(2**20))
        return digest.hexdigest()[:40]
    if not (cached := _cached_revision(name, revision)):
        _model(model)
    return cached or _cached_revision(name, revision) or revision or ""


def _cached_revision(name: str, revision: str | None) -> str | None:
    from huggingface_hub import try_to_load_from_cache

    repositories = [name] if "/" in name else [name, f"sentence-transformers/{name}"]
    found = (try_to_load_from_cache(repository, "config.json", revision=revision) for repository in repositories)
    return next((Path(path).parent.name for path in found if isinstance(path, str)), None)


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
        return EncoderId(_split(self.model)[0], _revision(self.model))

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
                vectors = _model(self.model).encode(
                    new, batch_size=64, normalize_embeddings=True, show_progress_bar=False
                )
                self._recent.update(zip(new, vectors.astype(np.float32), strict=True))
                with store:
                    rows = [(keys[text], self._recent[text].tobytes()) for text in new]
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
