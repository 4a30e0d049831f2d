"""`rectalk index`."""

from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from generator.catalog.preview import config_text
from generator.catalog.settings import OwnCatalog
from generator.commands.notebook import default_progress
from generator.config.base import File
from generator.config.compose import SHIPPED, compose_jobs
from generator.errors import InputError
from generator.files import write_whole
from generator.llm.settings import LlmSettings, RemoteSettings
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import IndexJob
from generator.pipeline.wording_proposal import propose_wording


class IndexCommandJob(IndexJob):
    save_config: File | None
    """Writes how the catalogue was read to this file, such as my_conf/catalog/shop.yaml, for you to edit."""
    llm: LlmSettings | None = None
    """With `save_config`, a server model that proposes the noun and the words for unknown columns."""

    @model_validator(mode="after")
    def _require_usable_options(self) -> Self:
        if (path := self.save_config) and (path.parent.name, path.suffix) != ("catalog", ".yaml"):
            raise ValueError(
                "save_config must be a .yaml file in a folder named catalog, as in my_conf/catalog/shop.yaml"
            )
        if self.llm and not (
            path and isinstance(self.llm, RemoteSettings) and isinstance(self.catalog, OwnCatalog)
        ):
            raise ValueError(
                "here llm takes a server model, with save_config=FILE and a catalogue of your own"
            )
        return self


def index(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Path:
    """Build the review index unless it is there, and return its folder."""
    [(_, job)] = compose_jobs("index", IndexCommandJob, overrides, settings, config_dir)
    resources = ResourceCache(default_progress())
    return resources.prepare(save_config(job, resources)).path


def save_config(job: IndexCommandJob, resources: ResourceCache) -> IndexCommandJob:
    """Writes the file if one is asked for, and returns the job with the catalogue that it describes."""
    if not (path := job.save_config):
        return job
    if path.exists():
        raise InputError(
            f"{path} exists, and may hold your edits.", "Remove it, or give save_config another name."
        )
    if (SHIPPED / "catalog" / path.name).exists():
        raise InputError(f"catalog={path.stem} is one of rectalk's own.", "Give save_config another name.")
    if job.llm and isinstance(job.catalog, OwnCatalog):
        proposed = propose_wording(job.catalog, resources.catalog(job.catalog), job.llm, resources.progress)
        job = job.model_copy(update={"catalog": proposed})
    write_whole(path, config_text(job.catalog, resources.catalog(job.catalog)))
    return job
