"""One job of `train target=policy`: learn, keep the best on the validation episodes, and test."""

from pathlib import Path
from typing import Protocol

import numpy as np
import torch

from generator.evaluation.scores import Scorecard
from generator.planning.unicorn.checkpoint import Checkpoint, Description
from generator.progress import Progress
from generator.training.policy.environment import PolicyEnvironment
from generator.training.policy.learner import Learner
from generator.training.policy.settings import PolicyTraining

STATE, PLAIN = "training.safetensors", "plain"
POINTS = 8


class Benchmark(Protocol):
    baseline: float
    """What `validate` would give the better baseline."""
    shortlist: int

    def environment(self, sociable: bool = ...) -> PolicyEnvironment: ...

    def validate(self, checkpoint: Checkpoint) -> float: ...

    def test(self, checkpoints: dict[str, Checkpoint], card: Scorecard) -> None: ...


def train_policies(
    benchmark: Benchmark,
    about: Description,
    settings: PolicyTraining,
    seed: int,
    device: torch.device,
    folder: Path,
    card: Scorecard,
    progress: Progress,
) -> None:
    about = about.model_copy(update={"shortlist": benchmark.shortlist})
    wanted = {"unicorn": (about, folder)}
    if about.sociable:
        wanted["unicorn_plain"] = about.model_copy(update={"sociable": False}), folder / PLAIN
    checkpoints = {}
    for name, (own, place) in wanted.items():
        learner = Learner(benchmark.environment(own.sociable), settings.learner, seed, device)
        if (place / STATE).exists():
            learner.read(place / STATE)
        start, total = max(learner.curve, default=0), settings.episodes
        marks = set(np.linspace(0, total, POINTS + 1).round().astype(int).tolist())
        progress.stage(f"Training {name}", total, start)
        for episode in range(start, total):
            learner.play(episode, episode / total)
            progress.advance()
            if episode + 1 in marks:
                learner.mark(episode + 1, score := benchmark.validate(Checkpoint(own, learner.target)))
                learner.write(place / STATE, goes_on=episode + 1 < total)
                progress.say(
                    f"After {episode + 1:,} episodes: {score:.3f} (baseline {benchmark.baseline:.3f})"
                )
        checkpoints[name] = Checkpoint(own, learner.best)
        checkpoints[name].write(place)
        measure = "success rate" if own.people == "yes_no" else "return"
        card.plot(
            f"{name}: {measure} in validation",
            learner.curve,
            "episodes",
            benchmark.baseline,
        )
    benchmark.test(checkpoints, card)
