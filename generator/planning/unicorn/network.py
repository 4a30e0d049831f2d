"""The duelling Q-network: a graph convolution, then a Transformer layer over what the person accepted."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from generator.catalog.facets import Scores
from generator.errors import RunError
from generator.planning.unicorn.view import (
    ABSENT,
    ACTIONS,
    ATTRIBUTES,
    FEATURES,
    GRAPH_ITEMS,
    MOST_ACCEPTED,
    OPENINGS,
    SHORTLIST,
    SIGNALS,
    Observation,
)

HEADS, GRAPH_SCALE = 4, 0.05
# The graph's nodes, in order: the user, accepted attributes, open attributes and candidates.
_SAID = 1 + MOST_ACCEPTED
_FIRST_ITEM = _SAID + SHORTLIST
_NODES = _FIRST_ITEM + GRAPH_ITEMS


class QNetwork(nn.Module):
    def __init__(self, items: Tensor, facets: Tensor, anyone: Tensor, width: int) -> None:
        """The embeddings stay as they are. `anyone` is the mean user, for a person who is not known."""
        super().__init__()
        for name, table in {"items": items, "facets": facets, "anyone": anyone}.items():
            self.register_buffer(name, table)
        self.convolution = nn.Linear(items.shape[1], width)
        self.order = nn.Parameter(torch.zeros(_SAID, width))
        self.sequence = nn.TransformerEncoderLayer(width, HEADS, width, dropout=0, batch_first=True)
        self.signals = nn.Sequential(nn.Linear(SIGNALS, width), nn.ReLU(), nn.Linear(width, width))
        self.features = nn.Linear(FEATURES, width)
        self.kinds = nn.Parameter(0.3 * torch.randn(2 + len(OPENINGS), width))
        self.condition = nn.Linear(width, width)
        self.value = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1))
        self.advantage = nn.Sequential(
            nn.ReLU(), nn.Linear(width, width // 2), nn.ReLU(), nn.Linear(width // 2, 1)
        )
        kind_of_action = [0] * SHORTLIST + [1] * SHORTLIST + list(range(2, 2 + len(OPENINGS)))
        self.register_buffer("kind_of_action", torch.tensor(kind_of_action), persistent=False)

    def forward(self, seen: Mapping[str, Tensor]) -> Tensor:
        """Each action's value. Minus infinity for one that is not on offer."""
        nodes = self._convolve(seen)
        absent = nn.functional.pad(seen["accepted"] == ABSENT, (1, 0))
        said = self.sequence(nodes[:, :_SAID] + self.order, src_key_padding_mask=absent)
        pooled = said.masked_fill(absent[..., None], 0).sum(1) / (~absent).sum(1, keepdim=True)
        # The paper's state cannot tell how many turns or candidates are left. The signals can.
        state = GRAPH_SCALE * pooled + self.signals(seen["signals"])
        listed = torch.cat([nodes[:, _FIRST_ITEM:][:, :SHORTLIST], nodes[:, _SAID:_FIRST_ITEM]], 1)
        actions = nn.functional.pad(GRAPH_SCALE * listed, (0, 0, 0, ACTIONS - ATTRIBUTES.stop))
        actions = actions + self.features(seen["features"]) + self.kinds[self.kind_of_action]
        advantages = self.advantage(actions + self.condition(state)[:, None])[..., 0]
        offered = seen["action_mask"] > 0
        usual = (advantages * offered).sum(1, keepdim=True) / offered.sum(1, keepdim=True).clamp(min=1)
        return (self.value(state) + advantages - usual).masked_fill(~offered, -torch.inf)

    @torch.inference_mode()
    def values(self, observation: Observation) -> Scores:
        device = self.order.device
        batch = {name: torch.from_numpy(array)[None].to(device) for name, array in observation.items()}
        values = np.asarray(self(batch)[0].cpu(), float)
        if not np.isfinite(values[observation["action_mask"] > 0]).all():
            raise RunError(
                "The policy's network has diverged.", "Train it with a lower learner.learning_rate."
            )
        return values

    def _convolve(self, seen: Mapping[str, Tensor]) -> Tensor:
        attributes = torch.cat([seen["accepted"], seen["attributes"]], 1)
        vectors = torch.cat(
            [seen["user"][:, None], _rows(self.facets, attributes), _rows(self.items, seen["items"])], 1
        )
        # Every edge joins a candidate to the user or to an attribute.
        edges = torch.cat([seen["closeness"][..., None], seen["edges"].float()], 2)
        links = torch.eye(_NODES, device=edges.device).repeat(len(edges), 1, 1)
        links[:, _FIRST_ITEM:, :_FIRST_ITEM], links[:, :_FIRST_ITEM, _FIRST_ITEM:] = edges, edges.mT
        scale = links.sum(2, keepdim=True).rsqrt()
        return self.convolution(scale * (links @ (scale * vectors))).relu()


def _rows(table: Tensor, numbers: Tensor) -> Tensor:
    return table[numbers] * (numbers != ABSENT)[..., None]
