"""Attention for many requests packed, without padding, into one forward pass.

Requests that begin alike share a lane. A lane stores the keys and values of one copy of their prefix,
and then those of their own tokens, in whichever cells are free. A mask keeps the requests apart, so a
step reads the prefix once however many requests use it.
"""

import threading
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

ATTENTION = "rectalk_lanes"
PREFIX = 0
"""The owner of the cells that every request in a lane sees. Requests are numbered from 1."""
_FREE = -1
_GROWTH = 128


class Interrupted(Exception):
    """A forward pass was abandoned because the process is exiting."""


class Lane:
    def __init__(self, prefix: list[int]) -> None:
        self.prefix = prefix
        self.prefix_read = 0
        self._owners = torch.empty(0, dtype=torch.long)
        self._positions = torch.empty(0, dtype=torch.long)
        self._layers: dict[int, Tensor] = {}
        """For each layer: keys and values, by head, cell and dimension."""

    def copy_start(self, donor: "Lane", count: int) -> None:
        """Take the first tokens of the prefix from a lane that has read them."""
        self._layers = {layer: stored[:, :, :count].clone() for layer, stored in donor._layers.items()}
        self._owners = torch.full((count,), PREFIX)
        self._positions = torch.arange(count)
        self.prefix_read = count

    def release(self, owner: int, position: int = 0) -> None:
        """Free the owner's cells from this position on."""
        self._owners[(self._owners == owner) & (self._positions >= position)] = _FREE

    def place(self, owners: Tensor, positions: Tensor) -> tuple[Tensor, Tensor]:
        """Give cells to new tokens. Return those, and how far back each cell is for each token.

        The distance is negative where the token must not see the cell.
        """
        missing = len(owners) - int((self._owners == _FREE).sum())
        if missing > 0:
            self._owners = pad(self._owners, (0, missing + _GROWTH), value=_FREE)
            self._positions = pad(self._positions, (0, missing + _GROWTH))
        cells = (self._owners == _FREE).nonzero()[: len(owners), 0]
        self._owners[cells] = owners
        self._positions[cells] = positions
        used = int((self._owners != _FREE).nonzero()[-1]) + 1
        visible = (self._owners[:used] == PREFIX) | (self._owners[:used] == owners[:, None])
        return cells, torch.where(visible, positions[:, None] - self._positions[:used], -1)

    def store(self, layer: int, cells: Tensor, keys_and_values: Tensor) -> Tensor:
        """Write the new tokens' keys and values, and return all that the layer holds."""
        stored = self._layers.get(layer, keys_and_values[:, :, :0])
        if stored.shape[2] < len(self._owners):
            stored = self._layers[layer] = pad(stored, (0, 0, 0, len(self._owners) - stored.shape[2]))
        return stored.index_copy_(2, cells, keys_and_values)


@dataclass
class Segment:
    """One lane's run of tokens in a forward pass."""

    lane: Lane
    cells: Tensor
    distances: Tensor
    _masks: dict[int | None, Tensor] = field(default_factory=dict)

    def attend(
        self, layer: int, query: Tensor, keys_and_values: Tensor, scale: float, window: int | None
    ) -> Tensor:
        stored = self.lane.store(layer, self.cells, keys_and_values)[:, :, : self.distances.shape[1]]
        # Heads that share their keys are stacked as extra queries, so that the keys are read once.
        stacked = query.reshape(1, stored.shape[1], -1, query.shape[-1])
        if window not in self._masks:
            hidden = (self.distances < 0) | (self.distances >= (window or torch.inf))
            mask = torch.where(hidden, -torch.inf, 0.0).to(query.dtype)
            self._masks[window] = mask.repeat(stacked.shape[2] // len(mask), 1)
        output = scaled_dot_product_attention(
            stacked, stored[:1], stored[1:], self._masks[window], scale=scale
        )
        return output.reshape(query.shape).transpose(1, 2)


def _attend_by_lane(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    segments: list[Segment],
    exiting: threading.Event,
    scaling: float,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    if exiting.is_set():
        raise Interrupted
    sizes = [len(segment.cells) for segment in segments]
    parts = zip(
        segments, torch.split(query, sizes, 2), torch.split(torch.cat([key, value]), sizes, 2), strict=True
    )
    outputs = [
        segment.attend(module.layer_idx, queries, keys_and_values, scaling, sliding_window)
        for segment, queries, keys_and_values in parts
    ]
    return torch.cat(outputs, dim=1), None


AttentionInterface.register(ATTENTION, _attend_by_lane)
