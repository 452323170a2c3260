"""Runs a small transformer on onnxruntime. Its first use converts it in a process of its own, so torch stays out of this one."""

import hashlib
import json
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np
import structlog
from numpy.typing import NDArray

from embeddings.hub import ModelUnavailable, Source

if TYPE_CHECKING:
    from tokenizers import Encoding

    from embeddings.tokenizing import Text

Task = Literal["sentences", "head"]  # a vector for each text, or the outputs of the model's own architecture
FORMAT = 1  # of a converted model's folder
GRAPH, MANIFEST = "model.onnx", "manifest.json"
BATCH = 16
_LOADING = threading.Lock()
_converting_until = -math.inf


class Model:
    """A converted model, with its tokenizer. It is safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime

        from embeddings.tokenizing import Tokenizing

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", "").partition(",")[0] or 0)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the parsers need the cores
        options.enable_cpu_mem_arena = False  # it would keep what the longest batch took
        offered = onnxruntime.get_available_providers()
        providers = [name for name in ("CUDAExecutionProvider", "CPUExecutionProvider") if name in offered]
        self.session = onnxruntime.InferenceSession(folder / GRAPH, options, providers)
        self._asked = [one.name for one in self.session.get_inputs()]
        self.tokenizing = Tokenizing(folder)
        self.manifest = json.loads((folder / MANIFEST).read_text())

    def run(self, texts: "Sequence[Text]") -> "tuple[list[NDArray[np.float32]], list[Encoding]]":
        """Return the model's outputs for one batch, and each text's encoding, which has its tokens' offsets."""
        inputs, encodings = self._inputs(texts)
        return self.session.run(None, {name: inputs[name] for name in self._asked}), encodings

    def _inputs(self, texts: "Sequence[Text]") -> "tuple[dict[str, NDArray[np.int64]], list[Encoding]]":
        ids, encodings = self.tokenizing.encode(texts)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.array([one.attention_mask for one in encodings], np.int64),
            "token_type_ids": np.array([one.type_ids for one in encodings], np.int64),
        }
        return inputs, encodings

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a unit vector for each text. It does not depend on the other texts."""
        inputs, _ = self._inputs([self.manifest["prompt"] + text.strip() for text in texts])
        mask, found = inputs["attention_mask"], []
        order = np.argsort(mask.sum(axis=1), kind="stable")  # so that little is padding
        for batch in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
            cells = batch[:, None], np.flatnonzero(mask[batch].any(axis=0))
            vectors = self.session.run(None, {name: inputs[name][cells] for name in self._asked})[0]
            if self.manifest["pooling"] == "mean":
                vectors = np.einsum("btd,bt->bd", vectors, mask[cells].astype("f"))
            found.append(vectors[:, 0] if self.manifest["pooling"] == "cls" else vectors)
        vectors = np.concatenate(found)[np.argsort(order)]
        return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12), np.float32)


def load(source: Source, task: Task = "sentences") -> Model:
    """Return a model, once for each process. Raises ModelUnavailable if it cannot be fetched or converted."""
    with _LOADING:
        return _loaded(_converted(source, task))


_loaded = cache(Model)


def converted_since(moment: float) -> bool:
    """Return whether this process has waited for a download or a conversion since a `time.monotonic()`."""
    return _converting_until > moment


def _converted(source: Source, task: Task) -> Path:
    """Return the folder of a model's converted copy, making it if this machine has none."""
    global _converting_until
    from huggingface_hub.constants import HF_ASSETS_CACHE

    key = hashlib.sha256(f"{source.revision} {task} {FORMAT}".encode()).hexdigest()[:16]
    folder = Path(HF_ASSETS_CACHE) / "fieldlore" / key
    if not folder.is_dir():
        from filelock import FileLock

        _converting_until = math.inf
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):  # workers that start together convert it once
                if not folder.is_dir():
                    _convert(source, task, folder)
        except ModelUnavailable:
            raise
        except OSError as error:
            hint = "Set HF_ASSETS_CACHE to a folder that can be written."
            raise ModelUnavailable(f"The model '{source.name}' cannot be stored: {error}. {hint}") from None
        finally:
            _converting_until = time.monotonic()
    return folder


def _convert(source: Source, task: Task, folder: Path) -> None:
    log = structlog.wrap_logger(structlog.WriteLogger(sys.stderr))  # a program's own output stays clean
    log.info("fetching and converting a model, once; this takes a minute or two", model=source.name)
    shown = sys.stderr.isatty()  # a log has no use for progress bars
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (made := Path(scratch, "model")).mkdir()
        command = [sys.executable, "-P", "-m", "embeddings.converting", source.place, source.revision, task, str(made)]
        run = subprocess.run(command, stdout=subprocess.PIPE, stderr=None if shown else subprocess.DEVNULL, text=True)
        if run.returncode:
            reason = run.stdout.strip().rpartition("\n")[2] if run.returncode == 1 else "its process was killed"
            raise ModelUnavailable(f"The model '{source.name}' could not be made ready: {reason.rstrip('.')}.")
        made.rename(folder)
