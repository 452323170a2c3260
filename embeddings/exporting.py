"""Exports a model that has no ONNX file. This is the only module that imports torch."""

from functools import reduce
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import StaticEmbedding
from tokenizers import Tokenizer

_TRACED = ["the first of two texts", "the second"]
_CHECKED = ["one", "a text that is longer than those that were traced, and padded no more", "and a third"]
_TOLERANCE = 1e-3
_LONGEST_STATIC = 100_000  # tokens; such a model has no limit of its own


class _Outputs(torch.nn.Module):
    """Takes the inputs by position, as the exporter needs them."""

    def __init__(self, model: Any, names: list[str]) -> None:
        super().__init__()
        self.model, self.names = model, names

    def forward(self, inputs: list[torch.Tensor]) -> tuple[torch.Tensor, ...]:
        features = dict(zip(self.names, inputs, strict=True))
        if not isinstance(self.model, SentenceTransformer):
            return tuple(self.model(**features).values())
        first, *others = self.model
        if not isinstance(first, StaticEmbedding):
            return (self.model(features)["sentence_embedding"],)
        # A static model averages its tokens' rows. Its own way of doing so takes no padded batch.
        mask = features["attention_mask"].unsqueeze(-1).float()
        rows = torch.nn.functional.embedding(features["input_ids"], first.embedding.weight.float())
        mean = {"sentence_embedding": (rows * mask).sum(1) / mask.sum(1).clamp(min=1)}
        return (reduce(lambda found, module: module(found), others, mean)["sentence_embedding"],)


def export(name: str, revision: str | None, task: str) -> tuple[onnx.ModelProto, Tokenizer, str]:
    """Return a model's graph, its tokenizer, and the prompt that its texts begin with.

    Raises ValueError if the graph does not give the model's own outputs.
    """
    plain = {"attn_implementation": "eager", "dtype": torch.float32}
    model: Any
    if task == "sentences":
        model = SentenceTransformer(name, revision=revision, device="cpu", model_kwargs=plain)
        tokenizer, longest = model.tokenizer, model.max_seq_length
        if isinstance(model[0], StaticEmbedding):
            tokenizer, longest = _padding(tokenizer), (tokenizer.truncation or {}).get("max_length", _LONGEST_STATIC)
        prompt = model.prompts.get(model.default_prompt_name) or ""
    else:
        config = transformers.AutoConfig.from_pretrained(name, revision=revision)
        model = getattr(transformers, config.architectures[0]).from_pretrained(name, revision=revision, **plain)
        tokenizer, prompt = transformers.AutoTokenizer.from_pretrained(name, revision=revision), ""
        longest = min(tokenizer.model_max_length, config.max_position_embeddings)
    traced, checked = (dict(tokenizer(texts, padding=True, return_tensors="pt")) for texts in (_TRACED, _CHECKED))
    names = list(traced)
    outputs = _Outputs(model, names).eval()
    shapes = [[{0: "batch", 1: "tokens"}] * len(names)]
    program = torch.onnx.export(outputs, ([*traced.values()],), input_names=names, dynamic_shapes=shapes, verbose=False)
    assert program
    graph = program.model_proto
    session = onnxruntime.InferenceSession(graph.SerializeToString(), providers=["CPUExecutionProvider"])
    got = session.run(None, {one.name: checked[one.name].numpy() for one in session.get_inputs()})
    with torch.no_grad():
        if not np.allclose(got[0], outputs([*checked.values()])[0].numpy(), atol=_TOLERANCE):
            raise ValueError("its export to ONNX gives other numbers than the model does")
    own = tokenizer.backend_tokenizer
    own.enable_truncation(longest)
    own.enable_padding(direction=tokenizer.padding_side, pad_id=tokenizer.pad_token_id, pad_token=tokenizer.pad_token)
    return graph, own, prompt


def _padding(static: Tokenizer) -> Any:
    """Return a static model's tokenizer as one that pads, and that adds no token of its own to a text."""
    static.post_processor = None
    padding = transformers.PreTrainedTokenizerFast(tokenizer_object=static)  # type: ignore[no-untyped-call]
    padding.pad_token = static.id_to_token(0)  # any will do, since it is masked
    return padding
