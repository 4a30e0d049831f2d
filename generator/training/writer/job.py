"""Assembles `train target=consistency`."""

from itertools import islice
from pathlib import Path

from generator.config.compose import compose_jobs
from generator.corpora.readers import read_corpus
from generator.corpora.types import Conversation
from generator.errors import InputError
from generator.evaluation.results import Result
from generator.evaluation.scores import Scorecard
from generator.pipeline.generate import GeneratePipeline
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.retrieval.settings import IndexSettings
from generator.runs.catalogs import stored_catalog
from generator.runs.directory import read_dialogues
from generator.runs.jobs import Job, find_jobs
from generator.runs.runner import OpenRun, PreparedJob
from generator.training.job import check_model_job, open_stages, training_job
from generator.training.job_settings import ConsistencyJob
from generator.training.writer.data import TrainingData
from generator.training.writer.training import train_writer
from generator.training.writer.writer_test import WriterTest

MOST_HUMAN_DIALOGUES = 2000


def prepare(job: ConsistencyJob, resources: ResourceCache) -> PreparedJob[Result]:
    check_model_job(job)
    if not job.corpus:
        raise InputError("There is nothing to learn from.", "Add corpus=FOLDER, a run of `rectalk generate`.")
    runs = [run for path in job.corpus for run in find_jobs(path, resources.progress)]
    if logs := [run for run in runs if run.is_labelled]:
        raise InputError(
            f"{logs[0].folders[0]} holds labelled logs, which have no notes to learn from.",
            "Give runs of `rectalk generate` as corpus, and the logs themselves as humans.",
        )
    if unchecked := [run for run in runs if run.manifest.settings.get("checks") == "none"]:
        raise InputError(
            f"{unchecked[0].folders[0]} was written with checks=none, so its turns may be false.",
            "Give runs that were written with checks=strict.",
        )
    pipeline = _pipeline_of(runs[0], job, resources)
    humans, reference = _read(job.humans, "humans"), _read(job.reference, "reference")
    if not reference:
        humans, reference = humans[::2], humans[1::2]
    dialogues = (each for run in runs for folder in run.folders for each in read_dialogues(folder))
    data = TrainingData.of(dialogues, humans, reference, pipeline.planning.catalog, job)

    def train(run: OpenRun, card: Scorecard) -> None:
        resources.prepare(pipeline.job)
        planning = pipeline.planning
        writer_test = WriterTest(
            planning.population,
            planning.prior,
            pipeline.lines(),
            pipeline.prompts,
            pipeline.validator(),
            job.seed,
        )
        stages = open_stages(job, job.rank, run)
        train_writer(data, writer_test, job, planning.templates, pipeline.job.index.encoder, stages, card)

    # A reference decides which human dialogues are learnt from. Without those, it only serves the test.
    return training_job(job, train, None, reference=job.humans and job.reference)


def _pipeline_of(run: Job, job: ConsistencyJob, resources: ResourceCache) -> GeneratePipeline:
    """`generate` with its defaults, on the run's catalogue. It plans the rollouts and the test."""
    [(_, default)] = compose_jobs("generate", GenerateJob, (), {}, None)
    stored = run.manifest.settings
    own = {
        "catalog": stored_catalog(run, job.catalog, True, resources),
        "index": IndexSettings.model_validate(stored.get("index", {})),
        "index_dir": job.index_dir or Path(stored.get("index_dir", default.index_dir)),
        "voice": stored.get("voice", default.voice),
        "templates": job.templates,
    }
    return GeneratePipeline(default.model_copy(update=own), resources)


def _read(path: Path | None, key: str) -> list[Conversation]:
    return list(islice(read_corpus(path, key), MOST_HUMAN_DIALOGUES)) if path else []
