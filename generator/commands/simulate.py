"""`rectalk simulate` as a function, and its people as an environment."""

from pathlib import Path
from typing import Any

from generator.commands.notebook import default_progress
from generator.config.compose import compose_jobs
from generator.errors import InputError
from generator.people.need_split import NeedSplit
from generator.pipeline.generate import GeneratePipeline
from generator.pipeline.resources import ResourceCache
from generator.simulation.live.dialogue import LiveSetup
from generator.simulation.live.env import ChatEnv, ChatWorld
from generator.simulation.live.reading import ReplyReader
from generator.simulation.live.run import run_live
from generator.simulation.live.settings import SimulateJob


def simulate(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> dict[str, Any]:
    """Have simulated people talk to your recommender, and return what `metrics.json` holds.

    Settings are given as for `generate`: `simulate("recommender.function=bot.py:respond", num_dialogues=50)`.
    A score that misses `at_least` or `at_most` raises `RectalkError`, after the report is written.
    """
    [done] = run_live(
        compose_jobs("simulate", SimulateJob, overrides, settings, config_dir), default_progress()
    )
    return done.metrics


def make_chat_env(
    *overrides: str, split: NeedSplit = "train", config_dir: str | Path | None = None, **settings: Any
) -> ChatEnv:
    """The people of `simulate` with these settings, as an environment with `reset(seed)` and `step(text)`.

    No need is in both the `train` and the `test` split.
    """
    if split not in ("train", "test"):
        raise InputError(f"There is no split {split!r}.", "Choose train or test.")
    [(_, job)] = compose_jobs("simulate", SimulateJob, overrides, settings, config_dir)
    if job.llm.kind != "notes":
        raise InputError("In an environment the people speak their notes.", "Leave out llm.")
    if job.need_split not in (None, split):
        raise InputError(
            "An environment does not read need_split.", f"Pass split={job.need_split!r} instead."
        )
    resources = ResourceCache(default_progress())
    pipeline = GeneratePipeline(job, resources)
    resources.prepare(job)
    planning = pipeline.planning
    setup = LiveSetup(pipeline.lines(), pipeline.validator(), ReplyReader(planning.catalog, planning.domain))
    return ChatEnv(ChatWorld(setup, planning.population, job.seed, split))
