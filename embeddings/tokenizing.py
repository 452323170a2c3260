"""Turns texts into a model's inputs, without holding a large vocabulary in memory.

`tokenizers` takes 300 MB and a second to load a multilingual Unigram vocabulary. A text can only be cut into pieces
that occur in it, so the vocabulary stays on disk, and each batch gets a small one that gives the same tokens.
"""

import json
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer
from tokenizers.models import Unigram

Text = str | tuple[str, str]  # one text, or a pair such as a question and a passage
_SETTINGS, _PIECES, _ENTRIES, _KEPT = "tokenizer.json", "pieces.npy", "entries.npy", "kept.json"


def save_tokenizer(tokenizer: Tokenizer, folder: Path) -> None:
    """Write what `Tokenizing` reads. The tokenizer's padding and truncation are kept as they are set."""
    settings = json.loads(tokenizer.to_str())
    model = settings["model"]
    if model["type"] == "Unigram" and not model.get("byte_fallback") and model["unk_id"] is not None:
        vocabulary = model["vocab"]
        pieces = np.array([piece.encode() for piece, _ in vocabulary])
        entries = np.array(list(enumerate(score for _, score in vocabulary)))
        order = np.argsort(pieces)
        np.save(folder / _PIECES, pieces[order])
        np.save(folder / _ENTRIES, entries[order])
        # An unknown character's score is reckoned from the rarest piece's.
        model["vocab"] = [vocabulary[model["unk_id"]], min(vocabulary, key=lambda entry: entry[1])]
        ids = {token["content"]: token["id"] for token in settings["added_tokens"]}
        kept = {"vocabulary": model["vocab"], "unknown": model["unk_id"], "added": ids}
        (folder / _KEPT).write_text(json.dumps(kept | {"longest": max(len(piece) for piece, _ in vocabulary)}))
        model["unk_id"] = 0
    (folder / _SETTINGS).write_text(json.dumps(settings))


class Tokenizing:
    """A saved tokenizer. It is safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / _SETTINGS))
        self._lock = threading.Lock()
        self._kept = json.loads((folder / _KEPT).read_text()) if (folder / _KEPT).exists() else None
        if self._kept:
            self._pieces, self._entries = (np.load(folder / name, mmap_mode="r") for name in (_PIECES, _ENTRIES))

    def encode(self, texts: Sequence[Text]) -> tuple[NDArray[np.int64], list[Encoding]]:
        """Return the padded token ids, and encodings for the masks and offsets. An encoding's own ids are not the model's."""
        if not self._kept:
            encodings = self._tokenizer.encode_batch(list(texts))
            return np.array([one.ids for one in encodings], np.int64), encodings
        found = self._pieces_in([part for text in texts for part in ((text,) if isinstance(text, str) else text)])
        vocabulary = dict(self._kept["vocabulary"]) | {piece: score for piece, (_, score) in found.items()}
        with self._lock:
            self._tokenizer.model = Unigram(list(vocabulary.items()), 0, False)
            encodings = self._tokenizer.encode_batch(list(texts))
        ids = {piece: int(number) for piece, (number, _) in found.items()} | self._kept["added"]
        unknown = self._kept["unknown"]
        rows = [[ids.get(token, ids.get(token.strip(), unknown)) for token in one.tokens] for one in encodings]
        return np.array(rows, np.int64), encodings

    def _pieces_in(self, texts: list[str]) -> dict[str, list[float]]:
        """Return the id and the score of each piece of the vocabulary that occurs in the texts."""
        assert self._kept
        normalizer, splitter = self._tokenizer.normalizer, self._tokenizer.pre_tokenizer
        for added in self._kept["added"]:  # the tokenizer takes these out first, and treats each rest as a text
            texts = [part for text in texts for part in text.split(added)]
        words = {normalizer.normalize_str(text) if normalizer else text for text in texts}
        if splitter:
            words = {word for text in words for word, _ in splitter.pre_tokenize_str(text)}
        sizes = range(1, self._kept["longest"] + 1)
        parts = {word[at : at + size] for word in words for at in range(len(word)) for size in sizes[: len(word) - at]}
        asked = np.array([part.encode() for part in parts], self._pieces.dtype)
        places = np.searchsorted(self._pieces, asked).clip(max=len(self._pieces) - 1)
        places = places[self._pieces[places] == asked]
        pieces = (piece.decode() for piece in self._pieces[places].tolist())
        return dict(zip(pieces, self._entries[places].tolist(), strict=True))
