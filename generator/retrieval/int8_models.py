"""The default encoders and sentiment models on ONNX Runtime, which starts in a fraction of torch's time.

Each text is read alone, so its result is the same whatever is read with it.
"""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from safetensors import safe_open
from tokenizers import Tokenizer
from tokenizers.implementations import BertWordPieceTokenizer

from generator.errors import RunError
from generator.files import write_whole
from generator.retrieval.bert_graph import GRAPH_VERSION, INPUT, LAYOUTS, Floats, build_graph
from generator.retrieval.settings import MULTILINGUAL_ENCODER
from generator.user_cache import cache_folder

# A classifier's layer before the last, and its activation.
_HEADS: dict[str, tuple[str, Callable[[Floats], Floats]]] = {
    "distilbert": ("pre_classifier", lambda row: np.maximum(row, 0)),
    "bert": ("bert.pooler.dense", np.tanh),
}


class _Bert:
    """A model of one of the `LAYOUTS`, from the hub."""

    def __init__(self, name: str, max_tokens: int, has_head: bool = False) -> None:
        self._config = json.loads(Path(_fetch(name, "config.json")).read_bytes())
        self._tokenizer = _tokenizer(name)
        prefix = f"{self._config['model_type']}." * has_head
        self._tokenizer.enable_truncation(max_tokens)
        self._weights: Any = safe_open(file := _fetch(name, "model.safetensors"), "numpy")

        def weight(key: str) -> Floats:
            found: Floats = self._weights.get_tensor(prefix + key)
            return found

        self._words = weight("embeddings.word_embeddings.weight")
        self._places = weight("embeddings.position_embeddings.weight")
        layout = LAYOUTS[self._config["model_type"]]
        if layout.segments:
            self._places += weight(layout.segments)[0]
        # The hub names the folder of the weights after their commit.
        version = f"{name.replace('/', '--')}-{Path(file).parent.name}"
        self._session = _open_session(version, lambda: build_graph(weight, layout, self._config))

    def _pooled(self, texts: Sequence[str], pool: Callable[[Floats], Floats]) -> Floats:
        def read(text: str) -> Floats:
            ids = self._tokenizer.encode(text).ids
            embeddings = self._words[ids] + self._places[: len(ids)]
            return pool(self._session.run(None, {INPUT: embeddings[np.newaxis]})[0][0])

        if (threads := min(_threads(), len(texts))) <= 1:
            return np.array([read(text) for text in texts], np.float32)
        with ThreadPoolExecutor(threads) as workers:
            return np.array(list(workers.map(read, texts)), np.float32)


class Int8Encoder(_Bert):
    def embed(self, texts: Sequence[str]) -> Floats:
        """The mean of each text's token vectors."""
        return self._pooled(texts, lambda tokens: tokens.mean(axis=0)).reshape(-1, self._words.shape[1])


class Int8Classifier(_Bert):
    def __init__(self, name: str, max_tokens: int) -> None:
        super().__init__(name, max_tokens, has_head=True)
        self.labels = [label for _, label in sorted(self._config["id2label"].items())]
        inner, self._activate = _HEADS[self._config["model_type"]]
        self._head = [
            (self._weights.get_tensor(f"{layer}.weight"), self._weights.get_tensor(f"{layer}.bias"))
            for layer in (inner, "classifier")
        ]

    def probabilities(self, texts: Sequence[str]) -> Floats:
        """A row for each text, and a column for each of the `labels`."""
        return self._pooled(texts, self._classify).reshape(-1, len(self.labels))

    def _classify(self, tokens: Floats) -> Floats:
        (inner, inner_bias), (outer, outer_bias) = self._head
        logits = outer @ self._activate(inner @ tokens[0] + inner_bias) + outer_bias
        odds: Floats = np.exp(logits - logits.max())
        odds /= odds.sum()
        return odds


def _tokenizer(name: str) -> Any:
    if name != MULTILINGUAL_ENCODER:
        return BertWordPieceTokenizer(_fetch(name, "vocab.txt"), lowercase=True)
    tokenizer = Tokenizer.from_file(_fetch(name, "tokenizer.json"))
    tokenizer.no_padding()
    return tokenizer


def _fetch(name: str, file: str) -> str:
    """Asking the hub about a file that is already here takes seconds, or minutes when offline."""
    cached = try_to_load_from_cache(name, file)
    return cached if isinstance(cached, str) else hf_hub_download(name, file)


def _open_session(version: str, build: Callable[[], bytes]) -> Any:
    # Unless told otherwise, ONNX Runtime reports its use to Microsoft.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # A sentence is too little work to share between threads, so each thread takes its own.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    start = partial(onnxruntime.InferenceSession, sess_options=options, providers=["CPUExecutionProvider"])
    folder = cache_folder(f"graphs-v{GRAPH_VERSION}")
    if kept := folder and folder / f"{version}.onnx":
        # Its errors, for a file that is missing or damaged, have no base class of their own.
        with suppress(Exception):
            return start(kept)
    graph = build()
    if kept:
        with suppress(RunError):
            write_whole(kept, graph)
    return start(graph)


def _threads() -> int:
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return int(limit) if limit.isdecimal() else os.cpu_count() or 1
