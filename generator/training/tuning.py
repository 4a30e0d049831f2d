"""One stage of LoRA tuning with TRL. The adapter is merged, so the result is a plain model folder."""

import math
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import datasets
import torch
from peft import LoraConfig
from transformers import PrinterCallback, TrainerCallback

from generator.errors import InputError, RunError
from generator.files import unwritable
from generator.llm.embedded.loading import choose_device, read_model
from generator.llm.embedded.precision import has_bfloat16
from generator.llm.quiet import quiet
from generator.progress import Progress
from generator.training.examples import TrainingExample
from generator.training.settings import KtoTuning, Tuning

CHECKPOINTS = "checkpoints"
SAVES, POINTS, MOST_TOKENS = 10, 20, 2048


class _Steps(TrainerCallback):
    def __init__(self, name: str, progress: Progress) -> None:
        self._name, self._progress = name, progress

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._progress.stage(f"Tuning {self._name}", state.max_steps, state.global_step)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._progress.advance()


@dataclass(frozen=True)
class Tuner:
    rank: int
    device: str
    seed: int
    progress: Progress

    def tune(
        self,
        name: str,
        base: str,
        out: Path,
        settings: Tuning,
        examples: Sequence[TrainingExample],
        template_prefix: str,
    ) -> dict[int, float]:
        """Returns the loss by step."""
        self.progress.stage(f"Loading {base}")
        device = choose_device(self.device, "device")
        model, tokenizer = read_model(
            base,
            "model",
            dtype=torch.bfloat16 if has_bfloat16(device) else torch.float32,
            # A CPU's fused attention is slower backwards.
            attn_implementation="eager" if device.type == "cpu" else None,
        )
        tokenizer.chat_template = template_prefix + tokenizer.get_chat_template()
        # A control token in a review or a title would end the turn early.
        controls = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        plain = [each for each in examples if not any(control in repr(each) for control in controls)]
        try:
            with quiet():
                trainer = self._trainer(model, tokenizer, plain, settings, device, out / CHECKPOINTS)
                trainer.remove_callback(PrinterCallback)
                trainer.add_callback(_Steps(name, self.progress))
                trainer.train(resume_from_checkpoint=_last_whole_checkpoint(out / CHECKPOINTS))
                losses = {each["step"]: each["loss"] for each in trainer.state.log_history if "loss" in each}
                merged = trainer.model.merge_and_unload()
                if not all(weights.isfinite().all() for weights in merged.parameters()):
                    raise RunError(f"Tuning {name} diverged.", "Lower its learning_rate.")
                merged.config.use_cache = True
                merged.save_pretrained(out)
                tokenizer.save_pretrained(out)
            shutil.rmtree(out / CHECKPOINTS)
        except torch.OutOfMemoryError as error:
            raise InputError(
                f"Tuning {base} ran out of memory.", "Lower batch_size, or choose a smaller model."
            ) from error
        except OSError as error:
            raise unwritable(out, error) from error
        return losses

    def _trainer(
        self,
        model: Any,
        tokenizer: Any,
        examples: Sequence[TrainingExample],
        settings: Tuning,
        device: torch.device,
        work: Path,
    ) -> Any:
        from trl import KTOConfig, KTOTrainer, SFTConfig, SFTTrainer

        from generator.training.reply_trainer import ReplyTrainer

        rows = datasets.Dataset.from_list(
            [
                {
                    "prompt": list(map(asdict, each.prompt)),
                    "completion": [{"role": "assistant", "content": each.reply}],
                    "chat_template_kwargs": {"enable_thinking": False},
                    **({"label": each.good} if isinstance(settings, KtoTuning) else {}),
                }
                for each in examples
            ]
        )
        steps = math.ceil(settings.epochs * math.ceil(len(rows) / settings.batch_size))
        shared = {
            "output_dir": str(work),
            "learning_rate": settings.learning_rate,
            "max_steps": steps,
            "warmup_steps": steps // 20,
            "per_device_train_batch_size": settings.batch_size,
            "max_length": MOST_TOKENS,
            "save_steps": max(1, steps // SAVES),
            "save_total_limit": 2,
            "logging_steps": max(1, steps // POINTS),
            "seed": self.seed % 2**32,
            "use_cpu": device.type == "cpu",
            "bf16": has_bfloat16(device),
            "gradient_checkpointing": device.type != "cpu",
            "dataloader_pin_memory": device.type == "cuda",
            "disable_tqdm": True,
            "report_to": "none",
        }
        if isinstance(settings, KtoTuning):
            good = sum(each.good for each in examples)
            kind, config = (
                KTOTrainer,
                KTOConfig(beta=settings.beta, undesirable_weight=good / (len(examples) - good), **shared),
            )
        else:
            kind = ReplyTrainer if device.type == "cpu" else SFTTrainer
            config = SFTConfig(train_sampling_strategy="group_by_length", **shared)
        # The adapter's first weights are drawn before the trainer sets its seed.
        torch.manual_seed(self.seed)
        adapter = LoraConfig(
            r=self.rank,
            lora_alpha=self.rank,
            target_modules=_linear_layers(model, settings.layers),
            task_type="CAUSAL_LM",
        )
        return kind(model, args=config, train_dataset=rows, processing_class=tokenizer, peft_config=adapter)


def _linear_layers(model: Any, top: int | None) -> list[str]:
    """No gradient has to go below the lowest of them, which saves time."""
    tuned = {module for layer in model.base_model.layers[-(top or 0) :] for module in layer.modules()}
    return [
        name for name, each in model.named_modules() if each in tuned and isinstance(each, torch.nn.Linear)
    ]


def _last_whole_checkpoint(folder: Path) -> str | None:
    """The trainer writes its state last."""
    whole = [
        path.parent
        for path in folder.glob("checkpoint-*/trainer_state.json")
        if path.read_bytes().endswith(b"}\n")
    ]
    return str(max(whole, key=lambda path: int(path.name.rpartition("-")[2]))) if whole else None
