"""`assist` as a job and as a function."""

from pathlib import Path
from typing import Any

from generator.catalog.domain import Domain
from generator.commands.notebook import default_progress
from generator.config.base import File
from generator.config.compose import compose_jobs
from generator.errors import InputError
from generator.evaluation.scores import Scorecard
from generator.people.lists import read_lists
from generator.people.ratings import Histories
from generator.people.subtopics import facet_named
from generator.runs.migrations.pseudonyms import earlier_fingerprints
from generator.simulation.assistant import assist as assisting
from generator.simulation.assistant.settings import AssistSettings
from generator.simulation.browsing.rankers import find_trainer
from generator.simulation.context import SimulationContext
from generator.simulation.job import Files, SimulationJob, SimulationSetup, run_simulations


class AssistJob(SimulationJob, AssistSettings):
    profiles: File | None
    """A `profiles.jsonl` whose lists are used, so that none are learnt."""


def assist(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> dict[str, Any]:
    """Learn people's likes and dislikes, give feedback for them, and return what `metrics.json` holds."""
    jobs = compose_jobs("assist", AssistJob, overrides, settings, config_dir)
    [done] = run_simulations(jobs, prepare_assisting, default_progress())
    return done.metrics


def prepare_assisting(job: AssistJob, histories: Histories, domain: Domain) -> SimulationSetup:
    find_trainer(job.ranker)
    facets = histories.facets
    if job.domain and job.domain not in facets.catalog.attributes:
        raise InputError(
            f"domain={job.domain} is not an attribute of the items.",
            f"Choose among: {', '.join(facets.catalog.attributes)}.",
        )
    private = facet_named(job.mask, facets, "mask") if job.mask else None
    given = {}
    if job.profiles:
        given = read_lists(job.profiles, histories, earlier_fingerprints(job.profiles, job.catalog))

    async def work(context: SimulationContext, card: Scorecard) -> Files:
        return await assisting.assist(context, job, card, given, private)

    return SimulationSetup(work, ("profiles.jsonl", "feedback.jsonl"), "learning", list(given) or None)
