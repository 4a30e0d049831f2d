"""Training against rectalk's own people, through the planner that `generate` uses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import numpy as np

from generator.catalog.facets import Facets
from generator.evaluation import scores
from generator.evaluation.contrasts import name_the_winner
from generator.people.population import Population
from generator.planning.planner import Planner
from generator.planning.policies import Choice, Greedy, Policy, Relate, Step, Suggest
from generator.planning.state import DialogueState
from generator.planning.unicorn.checkpoint import Checkpoint
from generator.planning.unicorn.policy import TalkViewer
from generator.planning.unicorn.view import SHORTLIST, Observation, Viewer
from generator.progress import Progress
from generator.records import Outcome
from generator.seeds import Rng, Seed
from generator.training.policy.embeddings import Embeddings, embed_graph
from generator.training.policy.environment import PolicyEnvironment
from generator.training.policy.settings import PolicyTraining

ACCEPTED, FAILED, TURN = 1.0, -0.3, -0.01
# Acceptance alone is too noisy to teach which item to suggest, so each pays for the appeal it lacks.
MISSED_APPEAL, FULL_APPEAL = -0.3, 2.5
# Far past any attempt of a run, so that no corpus repeats an episode.
ATTEMPTS = {"training": 10**6, "validation": 2 * 10**6, "test": 3 * 10**6}


class _Undecided(Exception):
    """Takes the planner's question to the learner. The move is then planned again, with the answer."""

    def __init__(self, observation: Observation) -> None:
        self.observation = observation


@dataclass(frozen=True)
class _Learner:
    sight: TalkViewer
    decided: Step | None

    asks = True

    def choose(self, choice: Choice, rng: Rng) -> Step:
        if choice.must_ask:
            return Relate("open_question")
        observation = self.sight.observe(choice, rng)
        if self.decided is None:
            raise _Undecided(observation)
        return self.decided


@dataclass(frozen=True)
class _Firm:
    """A learned policy never pauses to chat unless it chooses to. This gives a baseline the same saving."""

    policy: Policy

    asks = True

    def choose(self, choice: Choice, rng: Rng) -> Step:
        step = self.policy.choose(choice, rng)
        return step if isinstance(step, Relate) else replace(step, firm=True)


@dataclass(frozen=True)
class _BestRated:
    """The strongest rule found: it asks as `policy` does, and suggests the best rated of the top results."""

    policy: Policy
    facets: Facets

    asks = True

    def choose(self, choice: Choice, rng: Rng) -> Step:
        if not isinstance(step := self.policy.choose(choice, rng), Suggest):
            return step
        order = np.argsort(-choice.ranking.of(list(choice.found)), kind="stable")
        rows = np.array(choice.found)[order[:SHORTLIST]]
        return Suggest(self.facets.items[rows[self.facets.quality[rows].argmax()]], firm=True)


class SimulatedEnvironment(PolicyEnvironment):
    discount = 1.0

    def __init__(
        self, population: Population, planner: Planner, sight: TalkViewer, embeddings: Embeddings, seed: int
    ) -> None:
        super().__init__(sight.viewer, embeddings)
        self._population, self._planner, self._sight, self._run = population, planner, sight, seed

    def _begin(self, split: str, episode: int) -> None:
        # Now and then a person leaves before the first decision.
        for attempt in count(ATTEMPTS[split]):
            self._seed = Seed(self._run, episode, attempt)
            self._person, self.talk = self._population.draw(self._seed), DialogueState()
            if self._play_on(None):
                return

    def _take(self, actions: list[int]) -> tuple[float, dict[str, Any]]:
        before, taste = len(self.talk.moves), self._person.taste
        goes_on = self._play_on(step := self.viewer.step_of(self.observation, actions[0]))
        cost = TURN * (len(self.talk.moves) - before)
        if isinstance(step, Suggest):
            appeal = 0 if taste.has_tried(step.item) else min(max(taste.appeal(step.item), 0), FULL_APPEAL)
            cost += MISSED_APPEAL * (FULL_APPEAL - appeal)
        if goes_on:
            return cost, {}
        success = self.talk.status == "accepted"
        return cost + (ACCEPTED if success else FAILED), {"success": success, "turns": len(self.talk.moves)}

    def _play_on(self, decided: Step | None) -> bool:
        """To the next decision. False when the talk ends first."""
        while self.talk.status is None:
            planner = self._planner.with_policy(_Learner(self._sight, decided))
            try:
                move = planner.next_move(self._person, self.talk, self._seed)
            except _Undecided as question:
                self.observation = question.observation
                return True
            assert move is not None
            self.talk, decided = self.talk.then(move), None
        return False


class SimulatedBenchmark:
    shortlist = SHORTLIST

    def __init__(
        self,
        population: Population,
        planner: Planner,
        settings: PolicyTraining,
        seed: int,
        progress: Progress,
    ) -> None:
        self._population, self._planner = population, planner
        self._settings, self._seed, self._progress = settings, seed, progress
        self._facets = planner.sources.facets
        # The recommender never learns who the person is, so the graph has no users.
        nobody = np.empty((0, 2), np.intp)
        self.embeddings = embed_graph(self._facets, nobody, 0, settings.embeddings, seed, progress)
        progress.stage("Trying the baseline")
        self.baseline = self._validate(planner.recommender.policy)

    def environment(self, sociable: bool | None = None) -> SimulatedEnvironment:
        vectors, sociable = self.embeddings, self._settings.sociable if sociable is None else sociable
        sight = TalkViewer(Viewer(self._facets), vectors.items, vectors.anyone, True, sociable)
        return SimulatedEnvironment(self._population, self._planner, sight, vectors, self._seed)

    def validate(self, checkpoint: Checkpoint) -> float:
        return self._validate(checkpoint.policy(self._facets))

    def test(self, checkpoints: dict[str, Checkpoint], card: scores.Scorecard) -> None:
        policies: dict[str, Policy] = {
            **{name: each.policy(self._facets) for name, each in checkpoints.items()},
            "entropy": self._planner.recommender.policy,
            "entropy_firm": _Firm(self._planner.recommender.policy),
            "entropy_best_rated": _BestRated(self._planner.recommender.policy, self._facets),
            "greedy": Greedy(self._facets),
        }
        self._progress.stage("Testing", len(policies))
        successes = {}
        for name, policy in policies.items():
            talks, outcomes = zip(*self._play(policy, "test", self._settings.test_episodes), strict=True)
            successes[name] = [outcome.status == "accepted" for outcome in outcomes]
            measures = {
                "success_rate": successes[name],
                "mean_turns": [len(talk.moves) for talk in talks],
                "satisfaction": [outcome.satisfaction for outcome in outcomes],
                "questions": [talk.count("ask") for talk in talks],
                "sociable_turns": [talk.count("chat") for talk in talks],
            }
            for measure, values in measures.items():
                card[f"{measure}.{name}"] = scores.mean(values, "new dialogues")
            taken = {outcome.item_id for outcome in outcomes} - {None}
            card[f"items_accepted.{name}"] = scores.count(len(taken), "different items")
            self._progress.advance()
        people = range(self._settings.test_episodes)
        card.conclusions += name_the_winner("success_rate", "unicorn", successes, people)
        effect = self._planner.recommender.strategies.effect
        card.cautions.append(
            (
                f"Any gain from sociable moves reflects the trust setting, strategies.effect={effect:g}.",
                "That is an assumption, so the gain is no evidence about real people.",
            )
        )

    def _validate(self, policy: Policy) -> float:
        """The mean return, so that fewer turns count too."""
        played = self._play(policy, "validation", self._settings.validation_episodes)
        returns = [TURN * len(t.moves) + (ACCEPTED if t.status == "accepted" else FAILED) for t, _ in played]
        return float(np.mean(returns))

    def _play(self, policy: Policy, split: str, episodes: int) -> Iterator[tuple[DialogueState, Outcome]]:
        planner = self._planner.with_policy(policy)
        for episode in range(episodes):
            seed, talk = Seed(self._seed, episode, ATTEMPTS[split]), DialogueState()
            person = self._population.draw(seed)
            while move := planner.next_move(person, talk, seed):
                talk = talk.then(move)
            yield talk, planner.outcome(person, talk)
