"""`open_tools`: the recommender's tools, for use from Python."""

from pathlib import Path
from typing import Any

from generator.commands.notebook import default_progress
from generator.config.compose import compose_jobs
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.planning.policies import prior_scores
from generator.tools.catalog_tools import Tools


def open_tools(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Tools:
    """The tools that `generate` uses with these settings. Builds the review index unless it is there."""
    [(_, job)] = compose_jobs("generate", GenerateJob, overrides, settings, config_dir)
    resources = ResourceCache(default_progress())
    facets = resources.facets(resources.catalog(job.catalog))
    return Tools(facets, resources.prepare(job), prior_scores(job.policy, facets))
