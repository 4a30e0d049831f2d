"""Assembles `train target=consistency`."""

import hashlib
from itertools import islice
from pathlib import Path

from generator.api.config import compose_jobs
from generator.api.course import Course, check_model_job, open_school, training_keys
from generator.api.library import Library
from generator.api.settings import GenerateJob
from generator.api.train_settings import ConsistencyJob
from generator.api.workshop import Workshop
from generator.corpora.readers import read_corpus
from generator.corpora.types import Conversation
from generator.errors import InputError
from generator.evaluation.scores import Scorecard
from generator.fingerprints import model_fingerprint
from generator.retrieval.settings import IndexSettings
from generator.runs.catalogs import catalog_settings
from generator.runs.directory import read_dialogues
from generator.runs.jobs import Job, find_jobs
from generator.runs.spending import Spending
from generator.training.consistency.material import Material
from generator.training.consistency.settings import WriterTraining
from generator.training.consistency.training import STYLE_SLOWDOWN, train_writer
from generator.training.consistency.trials import Trials

MOST_HUMAN_DIALOGUES = 2000


def prepare(job: ConsistencyJob, library: Library) -> Course:
    check_model_job(job)
    if not job.corpus:
        raise InputError("There is nothing to learn from.", "Add corpus=FOLDER, a run of `rectalk generate`.")
    runs = [run for path in job.corpus for run in find_jobs(path)]
    if unchecked := [run for run in runs if run.manifest.settings.get("checks") == "none"]:
        raise InputError(
            f"{unchecked[0].folders[0]} was written with checks=none, so its turns may be false.",
            "Give runs that were written with checks=strict.",
        )
    workshop = _workshop_of(runs[0], job, library)
    humans, reference = _read(job.humans, "humans"), _read(job.reference, "reference")
    if not reference:
        humans, reference = humans[::2], humans[1::2]
    dialogues = (each for run in runs for folder in run.folders for each in read_dialogues(folder))
    material = Material.of(dialogues, humans, reference, workshop.cast.catalog, job)

    def run(folder: Path, card: Scorecard, spending: Spending) -> None:
        library.prepare(workshop.job)
        cast = workshop.cast
        trials = Trials(
            cast.population, cast.prior, workshop.lines(), workshop.briefs, workshop.inspector(), job.seed
        )
        school = open_school(job, job.rank, folder, spending, library.progress)
        train_writer(material, trials, job, cast.templates, workshop.job.index.encoder, school, card)

    identity = {
        **training_keys(job, WriterTraining),
        "model": model_fingerprint(job.model),
        "llm": job.llm.identity(),
        "corpus": hashlib.sha256(repr((material.stored, material.human_turns)).encode()).hexdigest()[:12],
        "humans": bool(material.human_turns),
        "style_slowdown": STYLE_SLOWDOWN,
        "plans": workshop.cast.identity(),
    }
    return Course(identity, run)


def _workshop_of(run: Job, job: ConsistencyJob, library: Library) -> Workshop:
    """`generate` with its defaults, on the run's catalogue. It plans the rollouts and the test."""
    [(_, default)] = compose_jobs("generate", GenerateJob, (), {}, None)
    stored = run.manifest.settings
    own = {
        "catalog": catalog_settings(run, job.catalog),
        "index": IndexSettings.model_validate(stored.get("index", {})),
        "index_dir": job.index_dir or Path(stored.get("index_dir", default.index_dir)),
        "voice": stored.get("voice", default.voice),
        "templates": job.templates,
    }
    settings = default.model_copy(update=own)
    try:
        library.catalog(settings.catalog)
    except InputError as error:
        raise InputError(
            f"This needs the catalogue that {run.folders[0]} was written from. {error.cause}",
            "If it has moved, say where it is now, as in catalog.items=PATH.",
        ) from error
    return Workshop(settings, library)


def _read(path: Path | None, key: str) -> list[Conversation]:
    return list(islice(read_corpus(path, key), MOST_HUMAN_DIALOGUES)) if path else []
