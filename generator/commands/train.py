"""`train` as a job and as a function."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pydantic import ModelWrapValidatorHandler, model_validator

from generator.commands.notebook import default_progress
from generator.config.compose import Invocation, compose_jobs
from generator.evaluation.publishing import Published, publish
from generator.evaluation.results import Result
from generator.pipeline.resources import ResourceCache
from generator.progress import Progress
from generator.runs.runner import PreparedJob, run_jobs
from generator.training.job_settings import JOBS, PolicyJob, TrainJob

if TYPE_CHECKING:
    from gymnasium import Env

PACKAGES = {"policy": "policy", "consistency": "writer", "world_model": "user_model"}
"""Where each target is assembled."""


class AnyTrainJob(TrainJob):
    """Validates as the job of its `target`."""

    @model_validator(mode="wrap")
    @classmethod
    def _as_its_target(cls, tree: Any, handler: ModelWrapValidatorHandler[Any]) -> Any:
        shape = JOBS.get(tree.get("target"))
        return shape.model_validate(tree) if shape else handler(tree)


def train(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Path:
    """Train a policy, a writer or a simulated user, or continue to. Returns the folder that holds it."""
    [done] = run_trainings(
        compose_jobs("train", AnyTrainJob, overrides, settings, config_dir), default_progress()
    )
    return done.path


def make_env(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> "Env[Any, Any]":
    """The Gymnasium environment that `train target=policy` would learn in, given the same settings."""
    from generator.training.policy.job import open_benchmark

    [(_, job)] = compose_jobs("train", PolicyJob, overrides, settings, config_dir)
    return open_benchmark(job, ResourceCache(default_progress()))().environment()


def run_trainings(jobs: list[tuple[Invocation, AnyTrainJob]], progress: Progress) -> Iterator[Published]:
    """One for each `run_dir`."""
    return publish("train", run_jobs(jobs, _prepare, ResourceCache(progress)))


def _prepare(job: TrainJob, resources: ResourceCache) -> PreparedJob[Result]:
    module = import_module(f"generator.training.{PACKAGES[job.target]}.job")
    return cast(PreparedJob[Result], module.prepare(job, resources))
