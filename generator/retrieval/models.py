"""The small models that read text. Each loads once a process, on first use.

The defaults run on ONNX Runtime, and any other on torch.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from generator.errors import ModelError
from generator.llm.quiet import loading
from generator.retrieval.settings import (
    DEFAULT_MODELS,
    ENCODER,
    MULTILINGUAL_ENCODER,
    MULTILINGUAL_SENTIMENT_MODEL,
    SENTIMENT_MODEL,
)

if TYPE_CHECKING:
    from generator.retrieval.int8_models import Int8Classifier, Int8Encoder

T = TypeVar("T")
Floats = NDArray[np.float32]

# On a CPU, padding costs more than a large batch saves.
_BATCH_SIZES = {"cpu": 4, "cuda": 32}
# Among this many texts, each batch has texts of nearly one length.
_MANY_TEXTS = 500
_MAX_TOKENS = 256
_FEWEST_TOKENS = 200
# Fast tokenizers refuse to be used by two threads at once.
_one_at_a_time = threading.RLock()


def embed(model_name: str, texts: Sequence[str]) -> Floats:
    """One row of unit length for each text."""
    is_default = model_name in (ENCODER, MULTILINGUAL_ENCODER)
    vectors = _int8_encoder(model_name).embed(texts) if is_default else _embed_with_torch(model_name, texts)
    lengths: Floats = np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors /= lengths.clip(min=1e-12)
    return vectors


def each_alone(read: Callable[[str, Sequence[str]], Floats], model_name: str, texts: Sequence[str]) -> Floats:
    """`embed` or `positive_probability`, with no row's last digits depending on the other texts."""
    if model_name in DEFAULT_MODELS or not texts:
        return read(model_name, texts)
    return np.concatenate([read(model_name, [text]) for text in texts])


def _embed_with_torch(model_name: str, texts: Sequence[str]) -> Floats:
    with _one_at_a_time:
        encoder = _encoder(model_name)
        if not texts:
            return np.zeros((0, encoder.get_embedding_dimension()), np.float32)
        size = _BATCH_SIZES["cuda" if len(texts) >= _MANY_TEXTS else encoder.device.type]
        rows = encoder.encode(list(texts), batch_size=size, show_progress_bar=False, convert_to_tensor=True)
    vectors: Floats = rows.float().cpu().numpy()
    return vectors


def positive_probability(model_name: str, texts: Sequence[str]) -> Floats:
    """From 0, surely negative, to 1. A model's neutral label counts half to each side."""
    if model_name in (SENTIMENT_MODEL, MULTILINGUAL_SENTIMENT_MODEL):
        model = _int8_classifier(model_name)
        chances: dict[str, Floats] = dict(
            zip(map(str.lower, model.labels), model.probabilities(texts).T, strict=True)
        )
    else:
        chances = label_probabilities(model_name, texts)
    if {"1 star", "2 stars", "4 stars", "5 stars"} <= chances.keys():
        chances["positive"] = chances["4 stars"] + chances["5 stars"]
        chances["negative"] = chances["1 star"] + chances["2 stars"]
    if not {"positive", "negative"} <= chances.keys():
        raise ModelError(
            f"{model_name} is not a sentiment model: its labels are {', '.join(chances)}.",
            "Choose a text classifier with labels named positive and negative.",
        )
    return (1 + chances["positive"] - chances["negative"]) / 2


def label_probabilities(
    model_name: str, texts: Sequence[str] | Sequence[tuple[str, str]]
) -> dict[str, Floats]:
    """A classifier's probabilities for texts or pairs of texts, by label in lower case."""
    with _one_at_a_time:
        config = _classifier(model_name)[1].config
        chances = np.zeros((len(texts), config.num_labels), np.float32)
        for rows, _, output in _run_classifier(model_name, texts):
            chances[rows] = output.logits.float().softmax(-1).cpu().numpy()
    return {label.lower(): chances[:, column] for column, label in config.id2label.items()}


def token_vectors(
    model_name: str, texts: Sequence[str], layers: Sequence[int]
) -> list[tuple[list[tuple[int, int]], Floats]]:
    """For each text, its tokens' places, and their vectors in a classifier's inner layers, end to end."""
    found = {}
    with _one_at_a_time:
        for rows, tokens, output in _run_classifier(model_name, texts, output_hidden_states=True):
            vectors = np.dstack([output.hidden_states[layer].float().cpu().numpy() for layer in layers])
            for row, own, encoding in zip(rows, vectors, tokens.encodings, strict=True):
                length = sum(encoding.attention_mask)
                found[row] = encoding.offsets[:length], own[:length]
    return [found[row] for row in range(len(texts))]


def _run_classifier(
    model_name: str, texts: Sequence[str] | Sequence[tuple[str, str]], **options: bool
) -> Iterator[tuple[list[int], Any, Any]]:
    """Each batch's rows, tokens and output."""
    tokenizer, model = _classifier(model_name)
    import torch

    # Like lengths together, since padding costs as much as text.
    order = sorted(range(len(texts)), key=lambda row: len("".join(texts[row])))
    size = _BATCH_SIZES["cuda" if len(texts) >= _MANY_TEXTS else model.device.type]
    for start in range(0, len(order), size):
        rows = order[start : start + size]
        tokens = tokenizer(
            [texts[row] for row in rows],
            padding=True,
            truncation=True,
            max_length=_MAX_TOKENS,
            return_tensors="pt",
        ).to(model.device)
        with torch.inference_mode():
            output = model(**tokens, **options)
        yield rows, tokens, output


@cache
def _int8_encoder(name: str) -> "Int8Encoder":
    with loading(name, with_transformers=False):
        from generator.retrieval.int8_models import Int8Encoder

        return Int8Encoder(name, _MAX_TOKENS)


@cache
def _int8_classifier(name: str) -> "Int8Classifier":
    with loading(name, with_transformers=False):
        from generator.retrieval.int8_models import Int8Classifier

        return Int8Classifier(name, _MAX_TOKENS)


@cache
def _encoder(name: str) -> Any:
    with loading(name):
        from sentence_transformers import SentenceTransformer

        def load(**options: Any) -> Any:
            encoder = SentenceTransformer(name, **options)
            _require_vocabulary(encoder.tokenizer)
            return encoder

        return _placed(_from_disk_first(load))


@cache
def _classifier(name: str) -> tuple[Any, Any]:
    with loading(name):
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        def load(**options: Any) -> tuple[Any, Any]:
            tokenizer = AutoTokenizer.from_pretrained(name, **options)
            _require_vocabulary(tokenizer)
            return tokenizer, AutoModelForSequenceClassification.from_pretrained(name, **options)

        tokenizer, model = _from_disk_first(load)
        if model.config.model_type == "deberta-v2" and getattr(model.config, "relative_attention", False):
            for layer in model.base_model.encoder.layer:
                layer.attention.self.register_forward_pre_hook(_near_distances_only, with_kwargs=True)
        return tokenizer, _placed(model)


def _near_distances_only(attention: Any, args: Any, options: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """DeBERTa projects all its 512 distances between tokens, which costs more than a short text does."""
    table = options["rel_embeddings"]
    middle = len(table) // 2
    attention.pos_ebd_size = reach = min(middle, int(options["relative_pos"].abs().max()) + 1)
    return args, options | {"rel_embeddings": table[middle - reach : middle + reach]}


def _require_vocabulary(tokenizer: Any) -> None:
    """Given only a model's config, transformers makes a tokenizer to which every word is unknown."""
    if len(tokenizer.get_vocab()) < _FEWEST_TOKENS:
        raise ValueError("its tokenizer's files are missing.")


def _from_disk_first(load: Callable[..., T]) -> T:
    """Asking the hub about a model that is already here takes seconds, or minutes when offline."""
    try:
        return load(local_files_only=True)
    except (OSError, ValueError):
        return load()


def _placed(model: Any) -> Any:
    import torch

    from generator.llm.embedded.precision import has_bfloat16, speed_up_linear_layers

    if torch.cuda.is_available():
        return model.to("cuda", torch.float32).eval()
    precision = "bfloat16" if has_bfloat16(torch.device("cpu")) else "float32"
    with torch.no_grad():
        speed_up_linear_layers(model.to("cpu", getattr(torch, precision)).eval(), precision)
    return model
