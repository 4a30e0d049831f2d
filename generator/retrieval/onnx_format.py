"""The few messages of onnx.proto that a graph needs. The onnx package takes a second to import."""

import struct
from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

_IR_VERSION = 9
_VARINT, _BYTES, _FIXED32 = 0, 2, 5
_FLOAT, _INT = 1, 2
_TENSOR_TYPES = {"float32": 1, "uint8": 2}


def tensor(name: str, array: NDArray[Any]) -> bytes:
    content = array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes()
    return _message({1: array.shape, 2: _TENSOR_TYPES[array.dtype.name], 8: name, 9: content})


def node(operator: str, inputs: Sequence[str], output: str, domain: str = "", **attributes: float) -> bytes:
    typed = [
        _message({1: name, 3: value, 20: _INT} if isinstance(value, int) else {1: name, 2: value, 20: _FLOAT})
        for name, value in attributes.items()
    ]
    return _message({1: inputs, 2: output, 4: operator, 5: typed, 7: domain})


def model(
    nodes: Sequence[bytes], constants: Sequence[bytes], start: str, end: str, opsets: Mapping[str, int]
) -> bytes:
    """A graph from one array of floats to another."""
    floats = _message({1: _message({1: _TENSOR_TYPES["float32"]})})
    ends = {11: _message({1: start, 2: floats}), 12: _message({1: end, 2: floats})}
    imports = [_message({1: domain, 2: version}) for domain, version in opsets.items()]
    return _message({1: _IR_VERSION, 7: _message({1: nodes, 2: "graph", 5: constants} | ends), 8: imports})


def _message(fields: Mapping[int, Any]) -> bytes:
    """In Protocol Buffers' encoding, from the fields by their numbers. A list is a repeated field."""
    parts = []
    for number, values in fields.items():
        for value in values if isinstance(values, list | tuple) else [values]:
            if isinstance(value, int):
                parts += [_varint(number << 3 | _VARINT), _varint(value)]
            elif isinstance(value, float):
                parts += [_varint(number << 3 | _FIXED32), struct.pack("<f", value)]
            else:
                content = value.encode() if isinstance(value, str) else value
                parts += [_varint(number << 3 | _BYTES), _varint(len(content)), content]
    return b"".join(parts)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([128 | number & 127]) + _varint(number >> 7)
