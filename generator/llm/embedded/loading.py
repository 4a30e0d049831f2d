"""Loads a chat model and its tokenizer, or says why it cannot."""

import sys
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from generator.errors import ModelError
from generator.llm.embedded.attention import ATTENTION
from generator.llm.embedded.precision import choose_precision, speed_up_linear_layers, stored_dtype
from generator.llm.quiet import announce_fallback, first_line, loading

ARCHITECTURES = ("gemma3_text", "granite", "llama", "mistral", "olmo2", "phi3", "qwen2", "qwen3", "smollm3")
"""In these, tokens meet only through plain causal or sliding attention, so requests can be packed."""


def choose_device(name: str, key: str = "llm.device") -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ModelError(
            cause=f"The device {name!r} cannot be used: {first_line(error)}",
            remedy=f"Set {key} to auto or cpu.",
        ) from error


def load_model(name: str, asked: str, device: torch.device) -> tuple[Any, Any]:
    precision = choose_precision(asked, device)
    with loading(name, "llm.model"):
        kind = AutoConfig.from_pretrained(_source(name), trust_remote_code=False).model_type
        packed = {"attn_implementation": ATTENTION} if kind in ARCHITECTURES else {}
        # Widened all at once, the weights would briefly take four times the memory that they need.
        widens_later = precision == "int8" and stored_dtype(precision) == torch.float32
        dtype = "auto" if widens_later else stored_dtype(precision)
        model, tokenizer = read_model(name, "llm.model", any_kind=True, dtype=dtype, **packed)
        model.to(device).requires_grad_(False)
        if packed:
            speed_up_linear_layers(model, precision)
            if device.type == "cuda":
                # cuDNN plans anew for each shape, and the lanes' shapes change at every step.
                torch.backends.cuda.enable_cudnn_sdp(False)
        else:
            announce_fallback(
                f"{name} is a {kind} model, so it writes one reply at a time, in {stored_dtype(precision)}. "
                "Served with vLLM or Ollama, through llm=openai, it would be faster."
            )
    return model.float() if widens_later else model, tokenizer


def read_tokenizer(name: str, key: str, any_kind: bool = False) -> Any:
    """Refuses all that can be refused before the weights download. `key` is the setting that named it."""
    with loading(name, key):
        kind = AutoConfig.from_pretrained(_source(name), trust_remote_code=False).model_type
        if not any_kind and kind not in ARCHITECTURES:
            raise ModelError(
                cause=f"{name} is a {kind} model. These kinds can be tuned: {', '.join(ARCHITECTURES)}.",
                remedy=f"Set {key} to one of those.",
            )
        tokenizer = AutoTokenizer.from_pretrained(_source(name), trust_remote_code=False)
        if not tokenizer.chat_template:
            raise ModelError(
                cause=f"{name} has no chat template, so it is probably not tuned to follow instructions.",
                remedy=f"Set {key} to its Instruct or Chat version.",
            )
    return tokenizer


def read_model(name: str, key: str, any_kind: bool = False, **options: Any) -> tuple[Any, Any]:
    tokenizer = read_tokenizer(name, key, any_kind)
    with loading(name, key):
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            tokenizer.name_or_path,
            trust_remote_code=False,
            output_loading_info=True,
            **options,
        )
        model, report = loaded
        if missing := report["missing_keys"]:
            # transformers would fill them with random numbers.
            raise ValueError(f"its files lack {len(missing)} weights, such as {min(missing)}.")
    return model, tokenizer


def context_length(config: Any) -> int:
    rope = getattr(config, "rope_parameters", None) or {}
    # Past its original length, LongRoPE encodes every position in the batch differently.
    if rope.get("rope_type") == "longrope":
        return int(rope["original_max_position_embeddings"])
    return int(getattr(config, "max_position_embeddings", None) or sys.maxsize)


def end_tokens(model: Any, tokenizer: Any) -> set[int]:
    stated = model.generation_config.eos_token_id
    return {tokenizer.eos_token_id, *(stated if isinstance(stated, list) else [stated])}


def _source(name: str) -> str:
    return str(Path(name).expanduser()) if name.startswith("~") else name
