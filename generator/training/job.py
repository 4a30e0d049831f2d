"""What each target of `train` hands to the runner, and the setup that two of them share."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from generator.catalog.settings import CatalogSettings
from generator.errors import InputError
from generator.evaluation.publishing import save_scores
from generator.evaluation.results import Result
from generator.evaluation.scores import Scorecard
from generator.files import write_whole
from generator.llm.embedded.loading import choose_device
from generator.runs.identity import identify
from generator.runs.runner import OpenRun, PreparedJob
from generator.training.card import CARD, render_card
from generator.training.job_settings import ModelJob, TrainJob
from generator.training.stages import TuningStages


def training_job(
    job: TrainJob,
    train: Callable[[OpenRun, Scorecard], None],
    catalog: CatalogSettings | None,
    **resolved: Any,
) -> PreparedJob[Result]:
    """The settings of the test may change, and it is then run again."""
    of_the_test = [key for key, _ in job if key.startswith("test_")]
    identity = identify(job, of_the_test if catalog else [*of_the_test, "catalog"], **resolved)

    def run(run: OpenRun) -> Result:
        card = Scorecard()
        train(run, card)
        write_whole(run.path / CARD, render_card(job, card))
        return save_scores(run, card)

    return PreparedJob(identity, run, catalog, outputs=("[!.]*",))


def check_model_job(job: ModelJob) -> None:
    if missing := [name for name in ("trl", "peft") if find_spec(name) is None]:
        raise InputError(
            f"target={job.target} needs {' and '.join(missing)}, which the train extra installs.",
            "Run pip install 'rectalk[train]'.",
        )
    if job.device.partition(":")[2] not in ("", "0"):
        raise InputError(
            f"TRL's trainers take the first GPU that they see, and not {job.device}.",
            "Choose it with CUDA_VISIBLE_DEVICES, and leave device out.",
        )
    choose_device(job.device, "device")


def open_stages(job: ModelJob, rank: int, run: OpenRun) -> TuningStages:
    access = run.access(job.seed, job.concurrency)
    return TuningStages(run.path, job.llm, access, rank, job.device, job.seed, run.progress)
