"""`rectalk generate`, for one job or a sweep."""

from pathlib import Path
from typing import Any

from generator.commands.notebook import default_progress
from generator.config.compose import compose_jobs
from generator.pipeline.generate_run import Run, run_generations
from generator.pipeline.settings import GenerateJob


def generate(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Run:
    """Write a corpus, or continue one.

    Settings are overrides as on the command line, or keywords: `generate("llm=notes", num_dialogues=20)`.
    A keyword may hold a group's keys: `catalog={"kind": "table", "reviews": path}`.
    """
    [run] = run_generations(
        compose_jobs("generate", GenerateJob, overrides, settings, config_dir), default_progress()
    )
    return run


def sweep(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> list[Run]:
    """`generate -m`: one job for each combination of the overrides' values, as in `sweep("seed=1,2")`."""
    jobs = compose_jobs("generate", GenerateJob, overrides, settings, config_dir, multirun=True)
    return list(run_generations(jobs, default_progress()))
