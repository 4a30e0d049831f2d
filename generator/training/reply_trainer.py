"""Supervised tuning on a CPU."""

from typing import Any

from torch import Tensor
from torch.nn.functional import cross_entropy
from trl import SFTTrainer

NOT_TAUGHT = -100


class ReplyTrainer(SFTTrainer):  # type: ignore[misc]
    """Off a GPU, TRL scores the whole vocabulary at every token of the prompt too, and then drops those."""

    def compute_loss(self, model: Any, inputs: dict[str, Tensor], *_: Any, **__: Any) -> Tensor:
        following = inputs["labels"][:, 1:]
        taught = following != NOT_TAUGHT
        head = model.get_output_embeddings()
        with head.register_forward_pre_hook(lambda _, states: states[0][:, :-1][taught][None]):
            [logits] = model(inputs["input_ids"], inputs["attention_mask"], use_cache=False).logits
        return cross_entropy(logits.float(), following[taught], reduction="sum") / taught.sum().clamp(min=1)
