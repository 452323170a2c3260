"""Makes the folder that `runtime.Model` runs: `python -m embeddings.converting PLACE REVISION TASK FOLDER`.

It takes the publisher's ONNX file where that will do, and otherwise has the model exported. On failure it prints one
line of reason, and exits with 1.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer

from embeddings.runtime import GRAPH, MANIFEST
from embeddings.tokenizing import save_tokenizer

PUBLISHED = "onnx/model.onnx"
LARGE_TABLE = 10_000  # rows; only a vocabulary has as many
_POOLINGS = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}


def convert(place: str, revision: str, task: str, folder: Path) -> None:
    files = _fetched(place, revision, "*.json")
    pooling = _plain_pooling(files) if task == "sentences" else None
    usable = (pooling or task == "head") and (files / "tokenizer.json").exists()
    if usable and (_fetched(place, revision, f"{PUBLISHED}*") / PUBLISHED).exists():
        graph, tokenizer, prompt = onnx.load(files / PUBLISHED), _published_tokenizer(files), ""
    else:
        from embeddings.exporting import export

        (graph, tokenizer, prompt), pooling = export(place, None if Path(place).is_dir() else revision, task), None
    quantise_vocabulary(graph.graph)
    # Weights in a file of their own are mapped, not read: processes share them, and unused words cost nothing.
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location="weights")
    for written in folder.iterdir():  # onnx keeps the weights from other users, such as a container's
        written.chmod(0o644)
    save_tokenizer(tokenizer, folder)
    labels = _settings(files / "config.json").get("id2label", {})
    manifest = {"model": place, "revision": revision, "pooling": pooling, "prompt": prompt, "labels": labels}
    (folder / MANIFEST).write_text(json.dumps(manifest))


def quantise_vocabulary(graph: onnx.GraphProto) -> None:
    """Store each word's embedding as bytes and one scale. The layers stay as they are: in bytes they lose too much."""
    tables = {one.name: one for one in graph.initializer if len(one.dims) == 2 and one.dims[0] >= LARGE_TABLE}
    uses = [name for node in graph.node for name in node.input]
    nodes = []
    for node in graph.node:
        table = tables.get(node.input[0]) if node.op_type == "Gather" else None
        if table is None or table.data_type != TensorProto.FLOAT or uses.count(table.name) > 1:
            nodes.append(node)
            continue
        name, rows = table.name, numpy_helper.to_array(table)
        scales = np.maximum(np.abs(rows).max(axis=1, keepdims=True), np.float32(1e-12)) / 127
        table.CopyFrom(numpy_helper.from_array(np.rint(rows / scales).astype(np.int8), f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
        nodes += [
            helper.make_node("Gather", [f"{name}.bytes", node.input[1]], [f"{name}.rows"]),
            helper.make_node("Gather", [f"{name}.scales", node.input[1]], [f"{name}.scale"]),
            helper.make_node("Cast", [f"{name}.rows"], [f"{name}.floats"], to=TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.floats", f"{name}.scale"], node.output),
        ]
    del graph.node[:]
    graph.node.extend(nodes)


def _fetched(place: str, revision: str, pattern: str) -> Path:
    if Path(place).is_dir():
        return Path(place)
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(place, revision=revision, allow_patterns=pattern))


def _settings(path: Path) -> Any:
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def _plain_pooling(files: Path) -> str | None:
    """Return how token vectors are pooled, or None if the model does more than a published graph and that pooling."""
    modules = {one["type"].rpartition(".")[2]: one["path"] for one in _settings(files / "modules.json")}
    if not modules:
        return "mean"
    prompted = _settings(files / "config_sentence_transformers.json").get("default_prompt_name")
    if prompted or modules.keys() - {"Normalize"} != {"Transformer", "Pooling"}:
        return None
    settings = _settings(files / modules["Pooling"] / "config.json")
    modes = [_POOLINGS.get(key, mode) for key, mode in settings.items() if key.startswith("pooling_mode") and mode]
    return str(modes[0]) if modes in (["mean"], ["cls"]) else None


def _published_tokenizer(files: Path) -> Tokenizer:
    tokenizer, settings = Tokenizer.from_file(str(files / "tokenizer.json")), _settings(files / "tokenizer_config.json")
    limits = (settings.get("model_max_length"), _settings(files / "config.json").get("max_position_embeddings"))
    own = _settings(files / "sentence_bert_config.json").get("max_seq_length")
    tokenizer.enable_truncation(own or min(limit for limit in limits if limit))
    pad = settings["pad_token"] if isinstance(settings["pad_token"], str) else settings["pad_token"]["content"]
    tokenizer.enable_padding(pad_id=tokenizer.token_to_id(pad), pad_token=pad)
    return tokenizer


if __name__ == "__main__":
    try:
        convert(sys.argv[1], sys.argv[2], sys.argv[3], Path(sys.argv[4]))
    except Exception as error:
        print(f"\n{type(error).__name__}: {' '.join(str(error).split())[:300]}")
        sys.exit(1)
