"""`browse` as a job and as a function."""

from functools import partial
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from generator.catalog.domain import Domain
from generator.commands.notebook import default_progress
from generator.config.base import File
from generator.config.compose import compose_jobs
from generator.evaluation.scores import Scorecard
from generator.people.ratings import Histories
from generator.people.settings import MindSettings
from generator.simulation.browsing import browse as browsing
from generator.simulation.browsing.ab import read_results
from generator.simulation.browsing.rankers import find_trainer
from generator.simulation.browsing.settings import BrowseSettings
from generator.simulation.context import SimulationContext
from generator.simulation.job import Files, SimulationJob, SimulationSetup, run_simulations


class BrowseJob(SimulationJob, BrowseSettings, MindSettings):
    ab_results: File | None
    """For `study=ab`: a table of `ranker` and `result` from your own A/B test."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if (self.study == "ab") != (self.ab_results is not None):
            raise ValueError("study=ab and ab_results=FILE go together")
        if self.study in ("taste", "ratings") and not self.test_items:
            raise ValueError(f"study={self.study} needs test_items above 0")
        if self.summaries and self.site == "shop":
            raise ValueError("the pages of site=shop show no summaries")
        for key in ("summaries", "graph_memory", "self_questions"):
            if getattr(self, key) and self.judge != "llm":
                raise ValueError(f"only judge=llm reads {key}")
        return self


def browse(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> dict[str, Any]:
    """Have people from real histories browse a ranker, and return what `metrics.json` holds."""
    jobs = compose_jobs("browse", BrowseJob, overrides, settings, config_dir)
    [done] = run_simulations(jobs, prepare_browsing, default_progress())
    return done.metrics


def prepare_browsing(job: BrowseJob, histories: Histories, domain: Domain) -> SimulationSetup:
    find_trainer(job.ranker)
    real = read_results(job.ab_results) if job.ab_results else {}
    return SimulationSetup(
        partial(_work, job, real),
        ("visits.jsonl",),
        "training",
        summarises=job.summaries,
        mind=job,
    )


async def _work(job: BrowseJob, real: dict[str, float], context: SimulationContext, card: Scorecard) -> Files:
    return [await browsing.browse(context, job, card, real)]
