"""The outcomes that a study compares, and what in rectalk can move each of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.fingerprints import CONTENT
from generator.pipeline.settings import PlanJob
from generator.runs.identity import Identity, group_of

Source = Literal["planner", "planner_and_model", "wording", "planner_and_recommender", "recommender"]
SOURCES: dict[Source, str] = {
    "planner": "follows from rules built into the planner: it is an assumption, not evidence about people",
    "planner_and_model": "comes partly from rules built into the planner, and partly from the language model",
    "wording": "could only come from the wording and its checks, since the setting changes no plan",
    "planner_and_recommender": "comes partly from the people's built-in rules, partly from the recommender",
    "recommender": "could only come from the recommender under test",
}
_DECIDE_A_PLAN = {*PlanJob.model_fields, "retrieval", "judge"}


@dataclass(frozen=True)
class Outcome:
    key: str
    name: str
    is_share: bool = False
    kind: Literal["decision", "words", "live decision", "live fault"] = "decision"
    only_with: str = ""
    """It is studied only where a swept key holds this word."""


# The first of each is the main one. These keys are columns of `export format=table`.
WRITTEN = (
    Outcome("accepted", "acceptance", is_share=True),
    Outcome("satisfaction", "10-point satisfaction"),
    Outcome("turns", "turns a dialogue"),
    Outcome("user_words_per_turn", "person's words a turn", kind="words"),
    Outcome("recommender_words_per_turn", "recommender's words a turn", kind="words"),
    Outcome("inquiries", "person's questions", only_with="conscientiousness"),
    Outcome("hedges", "hesitations", only_with="neuroticism"),
    Outcome("detours", "drifts and changes of mind", only_with="openness"),
)
LIVE = (
    Outcome("success", "success", True, "live decision"),
    Outcome("faultless", "success with no fault", True, "live decision"),
    Outcome("turns", "turns a dialogue", False, "live decision"),
    Outcome("violations", "broken constraints", True, "live fault"),
    Outcome("invented_items", "invented items", True, "live fault"),
    Outcome("wrong_facts", "wrong facts", True, "live fault"),
)


def differing_keys(identities: Sequence[Identity]) -> set[str]:
    keys = {key for identity in identities for key in identity}
    return {key for key in keys if any(each.get(key) != identities[0].get(key) for each in identities)}


def _plans_with_a_model(job: Mapping[str, object]) -> bool:
    has_own_file = str(job.get("personas.file", "")).startswith(CONTENT)
    reads_personas = has_own_file and job.get("personas.read") and job.get("llm.kind") != "notes"
    asks = "llm" in (job.get("judge"), job.get("subtopics.file")) or job.get("context.reasoned")
    return bool(reads_personas or asks)


def source_of(outcome: Outcome, pairs: Iterable[tuple[Identity, Identity]]) -> Source:
    """Where a difference between the two jobs of each pair can come from, going by their settings."""
    pairs = list(pairs)
    jobs: list[Mapping[str, object]] = [job for pair in pairs for job in pair]
    changes_plans = any(
        (group_of(key) in _DECIDE_A_PLAN and not key.endswith(".j2"))
        or (group_of(key) == "llm" and any(map(_plans_with_a_model, pair)))
        for pair in pairs
        for key in differing_keys(pair)
    )
    if outcome.kind.startswith("live"):
        return (
            "planner_and_recommender" if changes_plans and outcome.kind == "live decision" else "recommender"
        )
    unplanned = [job.get("writer") == "unplanned" for job in jobs]
    if all(unplanned) or not (changes_plans or any(unplanned)):
        return "wording"
    if outcome.kind == "words":
        has_model = any(job.get("llm.kind") != "notes" for job in jobs)
    else:
        has_model = any(unplanned) or any(map(_plans_with_a_model, jobs))
    return "planner_and_model" if has_model else "planner"
