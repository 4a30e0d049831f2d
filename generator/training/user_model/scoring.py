"""Scores each model on held-out people: their real actions, the next page, and the taste test."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from generator.concurrency import gather_all
from generator.evaluation.scores import NotComputable, Score, Scorecard, grouped_mean, mean, places_of, ratio
from generator.llm.questions import Questioner
from generator.people.judges import Judge
from generator.people.llm_judge import Estimate, LlmJudge
from generator.progress import Progress
from generator.simulation.browsing.fidelity import measure_taste
from generator.simulation.browsing.records import Step
from generator.simulation.context import SimulationContext
from generator.text.rouge import rouge_l
from generator.training.user_model.logged_actions import LoggedAction
from generator.training.user_model.rollouts import next_page_question

Guesses = Sequence[str | None]
OUTCOMES = ("purchase", "exit")
TASTE_ITEMS = 10


async def guess_actions(
    name: str, logged_actions: Sequence[LoggedAction], judge: LlmJudge, progress: Progress
) -> Guesses:
    progress.stage(f"Testing {name} on real actions", len(logged_actions))

    async def guess(logged_action: LoggedAction) -> str | None:
        label = await judge.decide(logged_action.person, logged_action.question, logged_action.read)
        progress.advance()
        return label

    return await gather_all(map(guess, logged_actions))


def trivial_guesses(
    learnt: Sequence[LoggedAction], tested: Sequence[LoggedAction], has_logs: bool
) -> dict[str, Guesses]:
    [(commonest, _)] = Counter(logged_action.label for logged_action in learnt).most_common(1)
    guesses: dict[str, Guesses] = {"majority": [commonest] * len(tested)}
    if not has_logs:
        guesses["own_habit"] = [f"rate {each.person.usual_stars}" for each in tested]
    if all(estimates := [each.question.values.get("estimate") for each in tested]):
        guesses["fast"] = [f"rate {each.likeliest}" for each in estimates if isinstance(each, Estimate)]
    return guesses


def score_actions(
    guesses: Mapping[str, Guesses],
    learnt: Sequence[LoggedAction],
    tested: Sequence[LoggedAction],
    card: Scorecard,
) -> None:
    """An unreadable reply counts as wrong."""
    real, people = (
        np.array([logged_action.label for logged_action in tested]),
        [logged_action.who for logged_action in tested],
    )
    said = {name: np.array([each or "" for each in own]) for name, own in guesses.items()}
    for name, own in said.items():
        card[f"action_accuracy.{name}"] = grouped_mean(own == real, people, "real actions")
    for name in [name for name in said if name != "aligned"]:
        gain = (said["aligned"] == real).astype(float) - (said[name] == real)
        card[f"aligned_gain_over.{name}"] = grouped_mean(gain, people, "real actions")
    models = {name: said[name] for name in ("base", "sft", "aligned")}
    for name, own in models.items():
        card[f"readable_actions.{name}"] = grouped_mean(own != "", people, "replies")
    with card.attempt("outcome_accuracy"):
        ends = np.isin(real, OUTCOMES)
        if not ends.any():
            raise NotComputable("It needs logs with purchases or exits.")
        commoner = max(
            OUTCOMES, key=lambda outcome: sum(logged_action.label == outcome for logged_action in learnt)
        )
        for name, own in {"majority": np.full(len(real), commoner), **models}.items():
            right = (own == real)[ends]
            card[f"outcome_accuracy.{name}"] = grouped_mean(
                right, np.array(people)[ends], "purchases and exits"
            )
            for outcome in [each for each in OUTCOMES if each in real]:
                card[f"{outcome}_f1.{name}"] = _f1(own == outcome, real == outcome, people)


def _f1(said: Sequence[bool], real: Sequence[bool], people: Sequence[str]) -> Score:
    places = places_of(people)
    hits, chances = np.logical_and(said, real), np.add(said, real, dtype=float)
    return ratio(2 * np.bincount(places, hits), np.bincount(places, chances), "real and guessed")


async def guess_pages(steps: Sequence[Step], questioner: Questioner) -> Guesses:
    return await gather_all(questioner.put("pages", next_page_question(step), str.strip) for step in steps)


def score_pages(name: str, guesses: Guesses, steps: Sequence[Step], card: Scorecard) -> None:
    """No model can know what a new page lists, so accuracy goes by the line that says which page it is."""
    pairs = [(guess or "", step.next_page) for guess, step in zip(guesses, steps, strict=True)]
    with card.attempt("next_page_accuracy"):
        right = [guess.partition("\n")[0] == real.partition("\n")[0] for guess, real in pairs]
        card[f"next_page_accuracy.{name}"] = mean(right, "steps of held-out rollouts")
        card[f"next_page_overlap.{name}"] = mean(
            [rouge_l(*pair) for pair in pairs], "steps of held-out rollouts"
        )


async def score_taste(
    name: str, stage: SimulationContext, judge: Judge, people: int, card: Scorecard
) -> None:
    own, stage = Scorecard(), replace(stage, users=stage.users[:people], judge=judge)
    # An item's page shows how many rated it, so only the matched test is of taste alone.
    for test in ("taste", "matched"):
        await measure_taste(stage, own, test, TASTE_ITEMS, 1, matched=test == "matched")
        if score := own.scores.get(f"{test}_accuracy"):
            card[f"{test}_accuracy.{name}"] = score
        else:
            card.left_out[f"{test}_accuracy.{name}"] = "Nobody was tested, or no reply could be read."


def score_personas(stage: SimulationContext, card: Scorecard) -> None:
    profiles, test = stage.profiles, stage.histories.test

    def fit(personas: Sequence[int]) -> Score:
        pairs = zip(map(profiles.of, personas), stage.users, strict=True)
        fits = [profiles.fit(person.likes, person.dislikes, *test.of(user)) for person, user in pairs]
        return mean([each for each in fits if each is not None], "people with held-out likes")

    with card.attempt("persona_fit"):
        card["persona_fit"] = fit(stage.users).beside(
            fit([*stage.users[1:], stage.users[0]]), "somebody else's"
        )
