"""The encoder on onnxruntime, against the libraries that its model was made with."""

import json
import math
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from embeddings import runtime
from embeddings.encoder import DEFAULT, Encoder, EncoderUnavailable
from embeddings.hub import source_of
from embeddings.tokenizing import Tokenizing, save_tokenizer
from pipeline.deadline import OutOfTime, within_limit

TEXTS = ["monthly rent", "årsavgift per kvm", "請求書番号", " total due: ", "a long label " * 80, ""]
ORIGINAL = """
import json, sys, torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, StaticEmbedding
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer
(name, revision), texts, folder = sys.argv[1].split("@"), json.loads(sys.argv[2]), sys.argv[3]
vectors = SentenceTransformer(name, revision=revision).encode(texts, normalize_embeddings=True)
words = "[PAD] [UNK] [CLS] [SEP] [MASK] rent due monthly".split()
tokenizer = BertTokenizer(vocab={word: number for number, word in enumerate(words)})
torch.manual_seed(0)
size = dict(hidden_size=8, num_hidden_layers=1, num_attention_heads=2, intermediate_size=8, initializer_range=1.0)
model = BertForSequenceClassification(BertConfig(vocab_size=len(words), **size)).eval()
model.save_pretrained(folder), tokenizer.save_pretrained(folder)
logits = model(**tokenizer(["rent", "due"], ["monthly rent due", "rent"], padding=True, return_tensors="pt")).logits
static = SentenceTransformer(modules=[StaticEmbedding(tokenizer, embedding_dim=8), Dense(8, 4)])
static.save(folder + "-static")
averaged = static.encode(texts, normalize_embeddings=True)
print(json.dumps({"vectors": vectors.tolist(), "logits": logits.tolist(), "static": averaged.tolist()}))
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """What torch makes of the texts, and a tiny classifier and a static model that have no ONNX file."""
    folder = tmp_path_factory.mktemp("classifier")
    command = [sys.executable, "-c", ORIGINAL, DEFAULT, json.dumps(TEXTS), folder]
    return SimpleNamespace(folder=folder, **json.loads(subprocess.check_output(command)))


@pytest.fixture(scope="module")
def tokenizers(tmp_path_factory):
    source, folder = source_of(DEFAULT), tmp_path_factory.mktemp("tokenizer")
    whole = Tokenizer.from_file(hf_hub_download(source.place, "tokenizer.json", revision=source.revision))
    save_tokenizer(whole, folder)
    return whole, Tokenizing(folder)


@pytest.mark.slow
def test_vectors_are_those_that_torch_gives(original, tmp_path):
    assert (Encoder(tmp_path, DEFAULT).encode(TEXTS) * original.vectors).sum(axis=1).min() > 0.9995


@pytest.mark.slow
def test_a_model_with_a_head_is_exported_and_reads_pairs(original, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path))
    model = runtime.load(source_of(str(original.folder)), "head")
    [logits], _ = model.run([("rent", "monthly rent due"), ("due", "rent")])
    assert np.allclose(logits, original.logits, atol=1e-4)


@pytest.mark.slow
def test_a_static_model_gives_its_own_vectors(original, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path))
    encoder = Encoder(tmp_path, f"{original.folder}-static")
    assert np.allclose(encoder.encode(TEXTS[-1:]), original.static[-1:], atol=1e-4)  # a batch without a token
    assert np.allclose(encoder.encode(TEXTS), original.static, atol=1e-4)


def test_a_vector_does_not_depend_on_its_batch():
    model = runtime.load(source_of(DEFAULT))
    assert np.allclose(model.embed(TEXTS), [model.embed([text])[0] for text in TEXTS], atol=1e-5)


@pytest.mark.slow
@given(st.lists(st.lists(st.text() | st.sampled_from([*TEXTS, "<s>", "<mask>", "\0", "▁"])).map("".join), min_size=2))
def test_the_vocabulary_on_disk_gives_the_whole_ones_tokens(tokenizers, texts):
    whole, own = tokenizers
    for batch in (texts, [(texts[0], texts[1])]):
        assert own.encode(batch)[0].tolist() == [one.ids for one in whole.encode_batch(batch)]


def test_encoding_imports_no_torch(tmp_path):
    program = "import sys, pathlib; from embeddings.encoder import *; Encoder(pathlib.Path(sys.argv[1]), DEFAULT)"
    program += ".encode(['rent']); print({'torch', 'onnx', 'onnxruntime'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True) == "{'onnxruntime'}\n"


def test_a_folder_that_holds_no_model_is_refused_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "assets"))
    (tmp_path / "modules.json").write_text("not JSON")
    with pytest.raises(EncoderUnavailable, match=r"could not be made ready: JSONDecodeError.*FIELDLORE_ENCODER"):
        Encoder(tmp_path, str(tmp_path)).encode(["rent"])
    assert [path.suffix for path in (tmp_path / "assets" / "fieldlore").iterdir()] in ([], [".lock"])


def test_a_folders_revision_changes_with_weights_deep_in_a_file(tmp_path):
    revisions = set()
    for ending in (b"a", b"b"):
        (tmp_path / "model.safetensors").write_bytes(bytes(2**22) + ending * 2**20)
        revisions.add(source_of(str(tmp_path)).revision)
    assert len(revisions) == 2


def test_a_first_download_does_not_count_against_a_stages_time(monkeypatch):
    services = SimpleNamespace(reading=SimpleNamespace(limits=SimpleNamespace(stage_seconds=0.02)))
    stage = within_limit(lambda _: time.sleep(0.5) or "done")
    with pytest.raises(OutOfTime):
        stage(services)
    monkeypatch.setattr(runtime, "_converting_until", math.inf)
    assert stage(services) == "done"
