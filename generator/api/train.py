"""`train` as a job and as a function."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pydantic import ModelWrapValidatorHandler, model_validator

from generator.api.config import compose_jobs
from generator.api.course import Course
from generator.api.generation import job_name
from generator.api.library import Library
from generator.api.overrides import Override
from generator.api.publishing import Published, check_folder, publish
from generator.api.train_settings import JOBS, PolicyJob, TrainJob
from generator.errors import RunError
from generator.evaluation.report import Result
from generator.evaluation.scores import Scorecard
from generator.files import METRICS, write_json, write_whole
from generator.fingerprints import digest
from generator.progress import Progress
from generator.runs.directory import MANIFEST, MANIFEST_VERSION, RunDirectory
from generator.runs.spending import Spending
from generator.training.card import CARD, render_card

if TYPE_CHECKING:
    from gymnasium import Env


class AnyTrainJob(TrainJob):
    """Validates as the job of its `target`."""

    @model_validator(mode="wrap")
    @classmethod
    def _as_its_target(cls, tree: Any, handler: ModelWrapValidatorHandler[Any]) -> Any:
        shape = JOBS.get(tree.get("target"))
        return shape.model_validate(tree) if shape else handler(tree)


def train(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Path:
    """Train a policy, a writer or a simulated user, or continue to. Returns the folder that holds it."""
    [done] = run_trainings(compose_jobs("train", AnyTrainJob, overrides, settings, config_dir), Progress())
    return done.path


def make_env(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> "Env[Any, Any]":
    """The Gymnasium environment that `train target=policy` would learn in, given the same settings."""
    from generator.api.train_policy import open_arena

    [(_, job)] = compose_jobs("train", PolicyJob, overrides, settings, config_dir)
    return open_arena(job, Library(Progress()))[1]().environment()


def run_trainings(jobs: list[tuple[list[Override], AnyTrainJob]], progress: Progress) -> Iterator[Published]:
    """One for each `run_dir`. Every job's input is checked before the first one starts."""
    library = Library(progress)
    names = [job_name(overrides) for overrides, _ in jobs]
    courses = [
        cast(Course, import_module(f"generator.api.train_{job.target}").prepare(job, library))
        for _, job in jobs
    ]
    default = Path("outputs") / f"train-{digest([course.identity for course in courses])}"
    roots = [job.run_dir or default for _, job in jobs]
    for course, root, name in zip(courses, roots, names, strict=True):
        check_folder(root, name, course.identity)
        if not (root / name / MANIFEST).exists() and any((root / name).glob("[!.]*")):
            raise RunError(
                f"{root / name} holds files that training might replace.", "Choose another run_dir."
            )
    spending = Spending(roots)
    for root in dict.fromkeys(roots):
        results = [
            _run(course, job, root / name, name, spending, progress)
            for course, (_, job), own, name in zip(courses, jobs, roots, names, strict=True)
            if own == root
        ]
        yield publish("train", root, results)


def _run(
    course: Course, job: TrainJob, folder: Path, name: str, spending: Spending, progress: Progress
) -> Result:
    card, settings = Scorecard(), job.model_dump(mode="json")
    if name:
        progress.say(f"Job {name}")
    with RunDirectory(folder).writing(course.identity):
        manifest = {"version": MANIFEST_VERSION, "command": "train", "fingerprint": digest(course.identity)}
        write_json(folder / MANIFEST, manifest | {"identity": course.identity, "settings": settings})
        try:
            course.run(folder, card, spending)
        finally:
            # A job that made nothing must not hold the folder to a mistyped setting.
            if [path.name for path in folder.glob("[!.]*")] == [MANIFEST]:
                (folder / MANIFEST).unlink()
        write_json(folder / METRICS, card.as_metrics())
        write_whole(folder / CARD, render_card(course.identity, card))
    return Result(name, card, [])
