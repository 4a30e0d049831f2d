import datasets
import torch
from trl import SFTConfig, SFTTrainer

from generator.training.reply_trainer import ReplyTrainer


def test_scoring_only_the_replies_gives_trls_loss_and_gradients(tiny_model, tmp_path):
    said = [("Which tea?", "A smoky one, please."), ("Tell me what you would like to drink today.", "Tea.")]
    rows = datasets.Dataset.from_list(
        [
            {"prompt": [{"role": "user", "content": q}], "completion": [{"role": "assistant", "content": a}]}
            for q, a in said
        ]
    )
    config = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "report_to": "none"}

    def step(kind):
        trainer = kind(tiny_model, args=SFTConfig(str(tmp_path), **config), train_dataset=rows)
        loss = trainer.compute_loss(trainer.model, trainer.data_collator(list(trainer.train_dataset)))
        return loss, torch.autograd.grad(loss, list(trainer.model.parameters()))

    torch.testing.assert_close(step(ReplyTrainer), step(SFTTrainer), rtol=1e-3, atol=1e-4)
