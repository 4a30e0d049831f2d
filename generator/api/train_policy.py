"""Assembles `train target=policy`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator.api.cast import Cast
from generator.api.config import compose_jobs
from generator.api.course import Course, training_keys
from generator.api.library import Library
from generator.api.train_settings import PolicyJob
from generator.catalog.settings import catalog_name
from generator.errors import InputError
from generator.evaluation.scores import Scorecard
from generator.llm.embedded_loading import choose_device
from generator.planning.unicorn.checkpoint import CHECKPOINT_VERSION, Description, content_of
from generator.runs.spending import Spending
from generator.training.policy.settings import PolicyTraining
from generator.training.policy.simulated import SimulatedArena
from generator.training.policy.training import Arena, train_policies
from generator.training.policy.yes_no import Pairs, YesNoArena

UNREAD = {
    "yes_no": (
        "strategies",
        "policy",
        "sociable",
        "personas",
        "subtopics",
        "context",
        "tastes",
        "voice",
        "templates",
    ),
    "simulated": ("rewards", "turns", "list_length"),
}


def prepare(job: PolicyJob, library: Library) -> Course:
    device = choose_device(job.device, "device")
    identity, build = open_arena(job, library)
    facets = library.facets(library.catalog(job.catalog))
    about = Description(
        catalog=catalog_name(job.catalog),
        items=len(facets.items),
        content=content_of(facets),
        people=job.people,
        sociable=job.sociable and job.people == "simulated",
        width=job.learner.width,
    )

    def run(folder: Path, card: Scorecard, spending: Spending) -> None:
        train_policies(build(), about, job, job.seed, device, folder, card, library.progress)

    return Course({**training_keys(job, PolicyTraining), "format": CHECKPOINT_VERSION, **identity}, run)


def open_arena(job: PolicyJob, library: Library) -> tuple[dict[str, Any], Callable[[], Arena]]:
    """What the people depend on, and the slow step that sets them up."""
    _refuse_unread_settings(job)
    catalog, progress = library.catalog(job.catalog), library.progress
    facets = library.facets(catalog)
    if not facets.broad:
        raise InputError(
            "A policy needs something to ask about, and no category or year is shared by some of the items.",
            "Add such a column to the items, or name it in catalog.attributes.",
        )
    if job.people == "yes_no":
        try:
            pairs = Pairs.of(library.histories(catalog, job.min_ratings))
        except InputError as error:
            raise InputError(error.cause, f"{error.remedy} people=simulated needs no ratings.") from error
        identity = {"catalog": {"content": catalog.fingerprint, "facets": content_of(facets)}}
        return identity | {"min_ratings": job.min_ratings}, lambda: YesNoArena(pairs, job, job.seed, progress)
    if job.subtopics.file == "llm" or job.context.by_llm or job.policy.kind != "entropy":
        raise InputError(
            "Training asks no LLM, and compares with policy=entropy.",
            "Leave out subtopics=llm, context=llm and policy=.",
        )
    cast = Cast(job, library)

    def build() -> Arena:
        library.prepare(job)
        return SimulatedArena(cast.population, cast.planner(), cast.prior, job, job.seed, progress)

    return cast.identity(), build


def _refuse_unread_settings(job: PolicyJob) -> None:
    [(_, default)] = compose_jobs("train", PolicyJob, (), {}, None)
    if changed := [key for key in UNREAD[job.people] if getattr(job, key) != getattr(default, key)]:
        raise InputError(
            f"people={job.people} does not read {', '.join(changed)}.", "Leave that out, or change people."
        )
