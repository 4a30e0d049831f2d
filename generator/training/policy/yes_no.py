"""Training against the paper's person: the pairs, the baselines and the test."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import NDArray

from generator.errors import InputError
from generator.evaluation.contrasts import name_the_winner
from generator.evaluation.scores import Numbers, Scorecard, grouped_mean
from generator.people.ratings import LIKED, Histories, Ratings
from generator.planning.policies import FEW_BITS
from generator.planning.unicorn.checkpoint import Checkpoint
from generator.planning.unicorn.network import QNetwork
from generator.planning.unicorn.view import ATTRIBUTES, BITS, SHORTLIST, Observation, Viewer
from generator.progress import Progress
from generator.seeds import Rng, Seed
from generator.training.policy.embeddings import embed_graph
from generator.training.policy.settings import PolicyTraining
from generator.training.policy.yes_no_environment import YesNoEnvironment

Chooser = Callable[[Observation, Rng], Sequence[int]]
"""Gives the actions, the best first."""

MEASURES = {"success_rate": "success", "mean_turns": "turns", "hdcg": "hdcg"}
MOST_BASELINE_SUCCESS, FEWEST_PAIRS, VALIDATION_SHARE = 0.8, 20, 0.15
LIST_LENGTHS, SCHEDULES = (10, 5, 3, 2, 1), (0.35, 0.55, 0.75)
_LIST = range(SHORTLIST)


@dataclass(frozen=True, eq=False)
class Pairs:
    """The embeddings see none of the splits. Or the policy would learn to trust them too much."""

    histories: Histories
    embedded: NDArray[np.intp]
    splits: dict[str, NDArray[np.intp]]

    @classmethod
    def of(cls, histories: Histories) -> Self:
        facets, rng = histories.facets, np.random.default_rng(0)
        askable = np.unique(np.concatenate([facets.rows[facet] for facet in facets.broad]))

        def likes(ratings: Ratings) -> NDArray[np.intp]:
            liked = ratings.where((ratings.values >= LIKED) & (ratings.users < ratings.people))
            return rng.permutation(np.column_stack([liked.users, liked.rows]))

        practice, test = (
            p[np.isin(p[:, 1], askable)] for p in map(likes, (histories.feedback, histories.test))
        )
        if min(len(practice), len(test)) < FEWEST_PAIRS:
            raise InputError(
                f"A policy needs {FEWEST_PAIRS} liked items to practise on, and as many for its test. "
                f"These ratings give {len(practice)} and {len(test)}.",
                "Add catalog.ratings=FILE.",
            )
        cut = math.ceil(VALIDATION_SHARE * len(practice))
        splits = {"validation": practice[:cut], "training": practice[cut:], "test": test}
        return cls(histories, likes(histories.learning), splits)


class YesNoBenchmark:
    def __init__(self, pairs: Pairs, settings: PolicyTraining, seed: int, progress: Progress) -> None:
        self._pairs, self._settings, self._progress = pairs, settings, progress
        self._viewer = Viewer(pairs.histories.facets, knows_ratings=False)
        users = len(pairs.histories.user_ids)
        self.embeddings = embed_graph(
            self._viewer.facets, pairs.embedded, users, settings.embeddings, seed, progress
        )
        progress.stage("Trying the baselines")
        for self.shortlist in [settings.list_length] if settings.list_length else LIST_LENGTHS:
            schedules = {round(share * settings.turns) for share in SCHEDULES}
            tuned = {count: self._validate(partial(self._scheduled, count)) for count in sorted(schedules)}
            self._questions = max(tuned, key=tuned.__getitem__)
            self.baseline = max(tuned[self._questions], *map(self._validate, (greedy, self._max_entropy)))
            if self.baseline <= MOST_BASELINE_SUCCESS:
                break
        progress.say(
            f"Lists hold {self.shortlist}. The best baseline succeeds {self.baseline:.0%} of the time."
        )

    def environment(self, sociable: bool = False) -> YesNoEnvironment:
        pairs, turns = self._pairs, self._settings.turns
        known = pairs.histories.learning
        return YesNoEnvironment(
            self._viewer,
            self.embeddings,
            pairs.splits,
            known,
            turns,
            self.shortlist,
            self._settings.rewards,
        )

    def validate(self, checkpoint: Checkpoint) -> float:
        return self._validate(partial(_by_value, checkpoint.network))

    def test(self, checkpoints: dict[str, Checkpoint], card: Scorecard) -> None:
        choosers: dict[str, Chooser] = {
            **{name: partial(_by_value, each.network) for name, each in checkpoints.items()},
            "entropy": self._max_entropy,
            "greedy": greedy,
            "entropy_tuned": partial(self._scheduled, self._questions),
        }
        users = self._pairs.splits["test"][: self._settings.test_episodes, 0]
        self._progress.stage("Testing", len(choosers))
        successes = {}
        for name, choose in choosers.items():
            played = self._play(choose, "test", len(users))
            successes[name] = played["success_rate"]
            for measure, values in played.items():
                card[f"{measure}.{name}"] = grouped_mean(values, users, "held-out pairs")
            self._progress.advance()
        card.conclusions += name_the_winner("success_rate", "unicorn", successes, users)
        card.tables |= {"list_length": self.shortlist, "questions_of_entropy_tuned": self._questions}
        if self.baseline > MOST_BASELINE_SUCCESS:
            card.cautions.append(
                (
                    "A baseline nearly always succeeds, so there is little to learn.",
                    "Lower list_length or turns.",
                )
            )

    def _validate(self, choose: Chooser) -> float:
        return float(
            self._play(choose, "validation", self._settings.validation_episodes)["success_rate"].mean()
        )

    def _play(self, choose: Chooser, split: str, most: int) -> dict[str, Numbers]:
        environment, endings = self.environment(), []
        for episode in range(min(most, len(self._pairs.splits[split]))):
            observation, ending = environment.reset(options={"split": split, "episode": episode})
            rng = Seed(0, episode, 0).rng("baseline")
            while not ending:
                observation, *_, ending = environment.step_ranked(choose(observation, rng))
            endings.append(ending)
        return {name: np.array([each[key] for each in endings], float) for name, key in MEASURES.items()}

    def _max_entropy(self, observation: Observation, rng: Rng) -> Sequence[int]:
        """The paper's MaxEnt: it asks, but the fewer candidates are left, the likelier it recommends."""
        candidates = math.expm1(observation["signals"][1] * math.log(len(self.embeddings.items) + 1))
        return _LIST if rng.random() < self.shortlist / candidates else _ask(observation, 0)

    def _scheduled(self, questions: int, observation: Observation, rng: Rng) -> Sequence[int]:
        """A stronger baseline than the paper's: it skips weak questions, and stops asking in time."""
        turn = round(float(observation["signals"][0]) * self._settings.turns)
        return _ask(observation, FEW_BITS) if turn <= questions else _LIST


def greedy(observation: Observation, rng: Rng) -> Sequence[int]:
    return _LIST


def _ask(observation: Observation, least_bits: float) -> Sequence[int]:
    best = ATTRIBUTES.start
    return (
        [best]
        if observation["action_mask"][best] and observation["features"][best, BITS] >= least_bits
        else _LIST
    )


def _by_value(network: QNetwork, observation: Observation, rng: Rng) -> Sequence[int]:
    return list(np.argsort(-network.values(observation), kind="stable").tolist())
