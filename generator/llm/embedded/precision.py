"""Chooses the embedded model's number format, and gives its linear layers the fastest CPU kernels."""

import math
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor, nn

from generator.errors import ModelError
from generator.llm.quiet import announce_fallback

PRECISIONS = ("auto", "float32", "bfloat16", "float16", "int8")
_TYPICAL_TOKENS = 64
_ROWS_IN_CACHE = 128
_ROTATED_TOGETHER = 64
# The fast kernels take only unsigned inputs.
_ZERO = 128
_PACKED_WITH = {"bfloat16": "avx512_bf16", "float32": "avx2"}


def choose_precision(precision: str, device: torch.device) -> str:
    if precision not in PRECISIONS:
        raise ModelError(
            cause=f"The embedded model has no precision {precision!r}.",
            remedy=f"Set llm.precision to one of {', '.join(PRECISIONS)}.",
        )
    if precision == "int8" and not _runs_int8(device):
        raise ModelError(
            cause="int8 runs only on x86 processors with AVX2.", remedy="Set llm.precision to auto."
        )
    if precision != "auto":
        return precision
    if device.type == "cuda":
        return "bfloat16" if has_bfloat16(device) else "float16"
    if device.type != "cpu":
        return "float16"
    return "int8" if _runs_int8(device) else "float32"


def stored_dtype(precision: str) -> torch.dtype:
    """The type of everything but int8 weights."""
    if precision == "int8":
        precision = "bfloat16" if _cpu_has("avx512_bf16") else "float32"
    dtype: torch.dtype = getattr(torch, precision)
    return dtype


def has_bfloat16(device: torch.device) -> bool:
    """Without its own instructions, bfloat16 is emulated, and far slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and _cpu_has("avx512_bf16")


def speed_up_linear_layers(model: Any, precision: str) -> None:
    is_packed = model.device.type == "cpu" and precision in _PACKED_WITH and _cpu_has(_PACKED_WITH[precision])
    if not (is_packed or precision == "int8"):
        return
    replace = partial(_Int8Linear, quantiser=_InputQuantiser()) if precision == "int8" else _PackedLinear
    try:
        # The kernels are private to torch, so any release may change them.
        trial = nn.utils.skip_init(nn.Linear, 8, 8, bias=False, dtype=stored_dtype(precision))
        inputs = trial.requires_grad_(False).weight.fill_(1)
        replace(trial)(inputs)
    except (AttributeError, RuntimeError, TypeError):
        announce_fallback(
            f"torch {torch.__version__} lacks the fast {precision} kernels, so plain layers run."
        )
        return
    # By name, so that each old layer is freed as soon as it is replaced.
    for name in [name for name, module in model.named_modules() if type(module) is nn.Linear]:
        model.set_submodule(name, replace(model.get_submodule(name)))


class _PackedLinear(nn.Module):
    """Lays the weights out for oneDNN once, which `nn.Linear` does on every call."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight, _TYPICAL_TOKENS)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(inputs, self.packed, self.bias, "none", [], "")


class _Int8Linear(nn.Module):
    """8-bit weights with a scale for each output, and 8-bit inputs with a scale for each token."""

    def __init__(self, linear: nn.Linear, quantiser: "_InputQuantiser") -> None:
        super().__init__()
        # Without VNNI, pairs of products are summed in 16 bits, which full-range weights overflow.
        limit = 127 if _cpu_has("avx512_vnni") or _cpu_has("avx_vnni") else 63
        integers = torch.empty(linear.weight.shape, dtype=torch.int8)
        self.scales = torch.empty(linear.out_features)
        for start in range(0, linear.out_features, _ROWS_IN_CACHE):
            rows = slice(start, start + _ROWS_IN_CACHE)
            scaled, scales = _rotate_and_scale(linear.weight[rows].to(stored_dtype("int8")), limit)
            integers[rows], self.scales[rows] = scaled.round_(), scales[:, 0]
        self.packed = torch.ops.onednn.qlinear_prepack(integers, [_TYPICAL_TOKENS, linear.in_features])
        self.zero_points = torch.zeros(linear.out_features, dtype=torch.long)
        self.bias = linear.bias
        self.quantiser = quantiser

    def forward(self, inputs: Tensor) -> Tensor:
        integers, scales = self.quantiser.quantise(inputs)
        outputs: Tensor = torch.ops.onednn.qlinear_pointwise(
            integers, 1.0, _ZERO, self.packed, self.scales, self.zero_points, None, 1.0, 0, inputs.dtype,
            "none", [], "",
        )  # fmt: skip
        outputs.mul_(scales)
        return outputs if self.bias is None else outputs.add_(self.bias)


class _InputQuantiser:
    """Remembers its last input, since the query, key and value layers get the same one."""

    def __init__(self) -> None:
        self._inputs: Tensor | None = None

    def quantise(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        if inputs is not self._inputs:
            scaled, scales = _rotate_and_scale(inputs, 127)
            self._result = scaled.add_(_ZERO + 0.5).to(torch.uint8), scales.to(inputs.dtype)
            self._inputs = inputs
        return self._result


def _rotate_and_scale(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Bring each row within the limit, and return it with its scale.

    A few huge values would leave the others no precision. A rotation spreads them out, and leaves the
    product unchanged when inputs and weights both get it.
    """
    rotation = _hadamard(math.gcd(rows.shape[-1], _ROTATED_TOGETHER), rows.dtype)
    rotated = (rows.reshape(-1, len(rotation)) @ rotation).view(rows.shape).float()
    scales = rotated.abs().amax(-1, keepdim=True).clamp_(min=1e-12).div_(limit)
    return rotated.div_(scales), scales


@cache
def _hadamard(size: int, dtype: torch.dtype) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    return (matrix / math.sqrt(size)).to(dtype)


def _runs_int8(device: torch.device) -> bool:
    return device.type == "cpu" and _cpu_has("avx2")


def _cpu_has(feature: str) -> bool:
    if not hasattr(torch.cpu, "get_capabilities"):
        raise ModelError(f"torch {torch.__version__} is too old.", "Run: pip install 'torch>=2.11'")
    return bool(torch.cpu.get_capabilities().get(feature))
