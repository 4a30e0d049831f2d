"""Assembles `train target=world_model`."""

from dataclasses import replace
from pathlib import Path

from generator.catalog.domain import Domain
from generator.catalog.settings import CatalogSettings
from generator.errors import InputError
from generator.evaluation.results import Result
from generator.evaluation.scores import Scorecard
from generator.fingerprints import CONTENT, digest
from generator.llm.templates import Templates
from generator.pipeline.resources import ResourceCache
from generator.runs.catalogs import validate_catalog
from generator.runs.manifest import read_manifest
from generator.runs.runner import OpenRun, PreparedJob
from generator.training.job import check_model_job, open_stages, training_job
from generator.training.job_settings import WorldModelJob
from generator.training.user_model.logs import read_logs, with_implied_ratings
from generator.training.user_model.people import People
from generator.training.user_model.rollouts import VISITS, read_rollouts
from generator.training.user_model.training import train_simulator


def prepare(job: WorldModelJob, resources: ResourceCache) -> PreparedJob[Result]:
    check_model_job(job)
    folders = [folder for path in job.corpus for folder in _browse_runs(path)]
    settings, templates = _catalog_settings(job, folders, resources), Templates(job.templates)
    catalog, rollouts = resources.catalog(settings), read_rollouts(folders, settings, resources)
    sessions = read_logs(job.logs, catalog, resources.progress) if job.logs else None
    if sessions:
        catalog = replace(catalog, reviews=with_implied_ratings(catalog.reviews, sessions))
    histories = resources.histories(catalog, job.min_ratings)
    people = People(
        histories, sessions, Domain(catalog, templates.path("vocabulary.yaml")), templates, job, job.seed
    )

    def train(run: OpenRun, card: Scorecard) -> None:
        train_simulator(people, rollouts, job, open_stages(job, job.rank, run), card)

    rows = [
        (each.user_id, e.kind, e.item_id, e.shown, e.query, e.rating)
        for each in sessions or ()
        for e in each.events
    ]
    return training_job(job, train, settings, logs=CONTENT + digest(rows) if rows else None)


def _browse_runs(path: Path) -> list[Path]:
    if not (folders := sorted(each.parent for each in path.rglob(VISITS))):
        raise InputError(
            f"There is no {VISITS} under {path}.", "Give corpus the run_dir of `rectalk browse`."
        )
    return folders


def _catalog_settings(job: WorldModelJob, folders: list[Path], resources: ResourceCache) -> CatalogSettings:
    """That of the first rollouts, where the command names no file."""
    settings = job.catalog
    stored = read_manifest(folders[0]) if folders else None
    if stored and settings.kind == "table" and not any(isinstance(value, Path) for _, value in settings):
        return resources.as_stored(validate_catalog(stored.settings["catalog"]), stored.catalog)
    return settings
