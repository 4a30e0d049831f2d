"""A BERT or DistilBERT encoder as an ONNX graph of ONNX Runtime's fused operators, with 8-bit weights.

Exporting the model would take torch and transformers, whose imports alone last longer than a dry run.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

GRAPH_VERSION = 1
"""Raise it when the graph changes, since built ones are kept."""
INPUT = "embeddings"
# Weights and inputs have a scale for each block of this many numbers, so that one huge value spoils few.
_BLOCK = 128
_ZERO = 128
_INT8_INPUTS = 4
_RUNTIME = "com.microsoft"
_OPSETS, _IR_VERSION = {"": 18, _RUNTIME: 1}, 9


class Layout(NamedTuple):
    """One architecture's names for the counts in its config, and for its weights."""

    layers: str
    heads: str
    segments: str | None
    layer: str
    attention: tuple[str, str, str]
    attention_output: str
    attention_norm: str
    widening: str
    narrowing: str
    output_norm: str


LAYOUTS = {
    "bert": Layout(
        "num_hidden_layers",
        "num_attention_heads",
        "embeddings.token_type_embeddings.weight",
        "encoder.layer",
        ("attention.self.query", "attention.self.key", "attention.self.value"),
        "attention.output.dense",
        "attention.output.LayerNorm",
        "intermediate.dense",
        "output.dense",
        "output.LayerNorm",
    ),
    "distilbert": Layout(
        "n_layers",
        "n_heads",
        None,
        "transformer.layer",
        ("attention.q_lin", "attention.k_lin", "attention.v_lin"),
        "attention.out_lin",
        "sa_layer_norm",
        "ffn.lin1",
        "ffn.lin2",
        "output_layer_norm",
    ),
}


def build_graph(weight: Callable[[str], Floats], layout: Layout, config: Mapping[str, Any]) -> bytes:
    """From the summed embeddings of one text's tokens to their vectors in the last layer."""
    graph, heads = _Graph(weight), config[layout.heads]
    hidden = graph.normalised(INPUT, "embeddings.LayerNorm")
    for layer in range(config[layout.layers]):
        at = f"{layout.layer}.{layer}."
        projections = (graph.linear(hidden, at + name) for name in layout.attention)
        attended = graph.node("MultiHeadAttention", *projections, domain=_RUNTIME, num_heads=heads)
        added = graph.node("Add", graph.linear(attended, at + layout.attention_output), hidden)
        hidden = graph.normalised(added, at + layout.attention_norm)
        wide = graph.node("Gelu", graph.linear(hidden, at + layout.widening), domain=_RUNTIME)
        added = graph.node("Add", graph.linear(wide, at + layout.narrowing), hidden)
        hidden = graph.normalised(added, at + layout.output_norm)
    return graph.serialize(hidden)


class _Graph:
    def __init__(self, weight: Callable[[str], Floats]) -> None:
        # Only a graph that is not in the cache pays for this import.
        import onnx

        self._onnx, self._weight = onnx, weight
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """Returns the name of its output. An input is such a name, or a constant."""
        output, names = f"node{len(self._nodes)}", []
        for place, each in enumerate(inputs):
            names.append(each if isinstance(each, str) else f"{output}.{place}")
            if not isinstance(each, str):
                self._constants.append(self._onnx.numpy_helper.from_array(each, names[-1]))
        self._nodes.append(self._onnx.helper.make_node(operator, names, [output], **attributes))
        return output

    def normalised(self, rows: str, name: str) -> str:
        scale, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self.node("LayerNormalization", rows, scale, bias, epsilon=1e-12)

    def linear(self, rows: str, name: str) -> str:
        matrix = self._weight(f"{name}.weight")
        blocks = matrix.reshape(len(matrix), -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2).clip(min=1e-12) / (_ZERO - 1)
        integers = (blocks / scales[..., np.newaxis] + (_ZERO + 0.5)).astype(np.uint8)
        return self.node(
            "MatMulNBits",
            *(rows, integers, scales, "", "", self._weight(f"{name}.bias")),
            domain=_RUNTIME,
            N=matrix.shape[0],
            K=matrix.shape[1],
            bits=8,
            block_size=_BLOCK,
            accuracy_level=_INT8_INPUTS,
        )

    def serialize(self, output: str) -> bytes:
        helper, floats = self._onnx.helper, self._onnx.TensorProto.FLOAT
        start, end = (helper.make_tensor_value_info(name, floats, None) for name in (INPUT, output))
        graph = helper.make_graph(self._nodes, "graph", [start], [end], self._constants)
        opsets = [helper.make_opsetid(*each) for each in _OPSETS.items()]
        content: bytes = helper.make_model(
            graph, ir_version=_IR_VERSION, opset_imports=opsets
        ).SerializeToString()
        return content
