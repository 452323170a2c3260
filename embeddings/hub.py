"""Says which files a model's name stands for: a commit on the Hugging Face hub, or a folder as it is now."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

_COMMIT = re.compile(r"[0-9a-f]{40}")
_SAMPLES, _SAMPLE_BYTES = 32, 2**15  # of each file in a folder: hashing all of it would delay every command


class ModelUnavailable(OSError):
    """A small model cannot be fetched, converted or run."""


class Source(NamedTuple):
    name: str  # as the user wrote it
    revision: str  # the hub's commit, or a hash of a folder's files
    place: str  # the repository or the folder


def source_of(model: str) -> Source:
    """Resolve `name`, `name@revision` or a folder. The hub is asked only for a branch or tag that it has not yet told."""
    if (folder := Path(model)).is_dir():
        return Source(model, _folder_hash(folder), str(folder.absolute()))
    name, _, revision = model.partition("@")
    if "/" in name and _COMMIT.fullmatch(revision):
        return Source(name, revision, name)
    from huggingface_hub import hf_hub_download

    repositories = [name] if "/" in name else [f"sentence-transformers/{name}", name]
    cause: Exception | None = None
    for cached in (True, False):
        for repository in repositories:
            try:
                path = hf_hub_download(repository, "config.json", revision=revision or None, local_files_only=cached)
                return Source(name, Path(path).parent.name, repository)
            except (OSError, ValueError) as error:
                cause = error
    raise ModelUnavailable(f"The model '{model}' is no folder, and huggingface.co did not give it.") from cause


def _folder_hash(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.suffix in (".json", ".safetensors", ".bin", ".onnx")):
        size = path.stat().st_size
        with path.open("rb") as file:
            for start in range(0, size, max(_SAMPLE_BYTES, size // _SAMPLES)):
                file.seek(start)
                digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:40]
