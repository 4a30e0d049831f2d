"""Assembles `train target=policy`."""

from collections.abc import Callable

from generator.catalog.settings import catalog_name
from generator.config.compose import compose_jobs
from generator.errors import InputError, RunError
from generator.evaluation.results import Result
from generator.evaluation.scores import Scorecard
from generator.llm.embedded.loading import choose_device
from generator.pipeline.planning import PlanningSetup
from generator.pipeline.resources import ResourceCache
from generator.planning.unicorn.checkpoint import Description, content_of
from generator.runs.runner import OpenRun, PreparedJob
from generator.training.job import training_job
from generator.training.job_settings import PolicyJob
from generator.training.policy.simulated import SimulatedBenchmark
from generator.training.policy.training import Benchmark, train_policies
from generator.training.policy.yes_no import Pairs, YesNoBenchmark

UNREAD = {
    "yes_no": (
        "strategies",
        "added_strategies",
        "policy",
        "sociable",
        "personas",
        "subtopics",
        "context",
        "tastes",
        "voice",
        "needs",
        "style",
        "rules",
        "templates",
    ),
    "simulated": ("rewards", "turns", "list_length"),
}


def prepare(job: PolicyJob, resources: ResourceCache) -> PreparedJob[Result]:
    device = choose_device(job.device, "device")
    build = open_benchmark(job, resources)
    facets = resources.facets(resources.catalog(job.catalog))
    about = Description(
        catalog=catalog_name(job.catalog),
        items=len(facets.items),
        content=content_of(facets),
        people=job.people,
        sociable=job.sociable and job.people == "simulated",
        width=job.learner.width,
    )

    def train(run: OpenRun, card: Scorecard) -> None:
        if getattr(run.manifest, "facets", about.content) != about.content:
            raise RunError(
                f"This rectalk reads the items' attributes otherwise than the one that began {run.path}.",
                "A network cannot learn on from other inputs. Choose another run_dir.",
            )
        run.save(facets=about.content)
        train_policies(build(), about, job, job.seed, device, run.path, card, resources.progress)

    return training_job(job, train, job.catalog)


def open_benchmark(job: PolicyJob, resources: ResourceCache) -> Callable[[], Benchmark]:
    """Checks the input, and returns the slow step that sets the people up."""
    _refuse_unread_settings(job)
    catalog, progress = resources.catalog(job.catalog), resources.progress
    facets = resources.facets(catalog)
    if not facets.broad:
        raise InputError(
            "A policy needs something to ask about, and no category or year is shared by some of the items.",
            "Add such a column to the items, or name it in catalog.attributes.",
        )
    if job.people == "yes_no":
        try:
            pairs = Pairs.of(resources.histories(catalog, job.min_ratings))
        except InputError as error:
            raise InputError(error.cause, f"{error.remedy} people=simulated needs no ratings.") from error
        return lambda: YesNoBenchmark(pairs, job, job.seed, progress)
    if job.subtopics.file == "llm" or job.context.by_llm or job.policy.kind != "entropy":
        raise InputError(
            "Training asks no LLM, and compares with policy=entropy.",
            "Leave out subtopics=llm, context=llm and policy=.",
        )
    planning = PlanningSetup(job, resources)

    def build() -> Benchmark:
        resources.prepare(job)
        return SimulatedBenchmark(planning.population, planning.planner(), job, job.seed, progress)

    return build


def _refuse_unread_settings(job: PolicyJob) -> None:
    [(_, default)] = compose_jobs("train", PolicyJob, (), {}, None)
    if changed := [key for key in UNREAD[job.people] if getattr(job, key) != getattr(default, key)]:
        raise InputError(
            f"people={job.people} does not read {', '.join(changed)}.", "Leave that out, or change people."
        )
