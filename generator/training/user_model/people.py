"""The real people, split into those to learn from and those to be tested on, and their actions."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest
from typing import TypeVar

import numpy as np

from generator.catalog.domain import Domain
from generator.errors import InputError
from generator.llm.templates import Templates
from generator.people.judges import TasteJudge
from generator.people.llm_judge import JudgeQuestions
from generator.people.profiles import Profile, Profiles
from generator.people.ratings import Histories
from generator.people.taste_model import as_popular
from generator.progress import Progress
from generator.simulation.browsing.site import Site
from generator.simulation.context import SimulationContext
from generator.training.user_model.logged_actions import LoggedAction, LoggedActions
from generator.training.user_model.logs import Session
from generator.training.user_model.replay import Played, replay
from generator.training.user_model.settings import WorldModelTraining

T = TypeVar("T")
HELD_OUT_ONE_IN, SKIP_ONE_IN = 5, 2
FEWEST_LEARNT, FEWEST_TESTED = 40, 10


class People:
    """A persona never holds the action that it is asked about.

    Lessons take the feedback fifth of the ratings, so the fifth that `browse` tests on stays unseen.
    """

    def __init__(
        self,
        histories: Histories,
        sessions: Sequence[Session] | None,
        domain: Domain,
        templates: Templates,
        settings: WorldModelTraining,
        seed: int,
    ) -> None:
        self.histories, self.templates = histories, templates
        self._domain, self._settings, self._seed = domain, settings, seed
        self._played: dict[str, list[Played]] = defaultdict(list)
        site = Site(histories.facets, histories.training, domain)
        for session in [each for each in sessions or () if not each.is_history]:
            self._played[session.user_id] += replay(session, site, histories.facets.row)
        self.has_logs = sessions is not None
        sizes = [self._count(held_out) for held_out in (False, True)]
        if sizes[0] < FEWEST_LEARNT or sizes[1] < FEWEST_TESTED or not all(map(self._users, (False, True))):
            raise InputError(
                f"Tuning needs {FEWEST_LEARNT} real actions to learn and {FEWEST_TESTED} of other people "
                f"to test on, with a history for someone on each side. There are {sizes[0]} and {sizes[1]}.",
                "Give the ratings or logs of more users, or lower min_ratings.",
            )

    def is_held_out(self, user_id: str) -> bool:
        return zlib.crc32(f"{self._seed}/{user_id}".encode(errors="replace")) % HELD_OUT_ONE_IN == 0

    def logged_actions(self, held_out: bool, progress: Progress) -> LoggedActions:
        histories, settings = self.histories, self._settings
        ratings = histories.training if held_out else histories.learning
        profiles = Profiles(histories, ratings, settings.persona_candidates)
        judge = TasteJudge(profiles, self._seed)
        stage = SimulationContext(
            profiles, self._users(held_out), judge, None, self._domain, settings.encoder, self._seed, progress
        )
        catalog = histories.facets.catalog
        options = settings.graph_memory, settings.hints
        return LoggedActions(stage, JudgeQuestions(self.templates, self._domain, catalog, profiles, *options))

    def real_actions(self, logged_actions: LoggedActions, held_out: bool, most: int) -> list[LoggedAction]:
        """Everybody's first before anybody's second, so that no busy user fills the sample."""
        if not self.has_logs:
            return self.ratings(logged_actions, held_out, most)
        stage, number = logged_actions.stage, {user: at for at, user in enumerate(self.histories.user_ids)}
        steps = [
            [(who, *step) for step in own]
            for who, own in self._played.items()
            if self.is_held_out(who) == held_out
        ]
        rng, stranger = np.random.default_rng(self._seed), Profile(None, (), (), {})
        shuffled = [[own[at] for at in rng.permutation(len(own))] for own in steps]
        return [
            logged_actions.action(who, stage.profiles.of(number[who]) if who in number else stranger, *step)
            for who, *step in _in_turns(shuffled, most)
        ]

    def ratings(self, logged_actions: LoggedActions, held_out: bool, most: int) -> list[LoggedAction]:
        stage, fold = logged_actions.stage, self.histories.test if held_out else self.histories.feedback
        each_user = [[(user, *pair) for pair in zip(*fold.of(user), strict=True)] for user in stage.users]
        chosen = _in_turns(each_user, most)
        stage.progress.stage("Recalling what each person rated", len(chosen))
        made = []
        for user, row, value in chosen:
            made.append(logged_actions.rating(user, int(row), float(value)))
            stage.progress.advance()
        return made

    def skips(self, logged_actions: LoggedActions, most: int) -> list[LoggedAction]:
        """Ratings hold no refusals. These are as popular as the rated items, so only taste tells which."""
        stage, each_user = logged_actions.stage, []
        for user in stage.users[:most]:
            unrated = np.setdiff1d(np.arange(len(stage.items)), self.histories.everything.of(user)[0])
            rated, counts = self.histories.feedback.of(user)[0][:most], stage.profiles.ratings.counts
            each_user.append(
                [(user, row) for row in as_popular(rated, unrated, counts, stage.rng(user, "skip"))]
            )
        return [logged_actions.rating(user, row, None) for user, row in _in_turns(each_user, most)]

    def _users(self, held_out: bool) -> list[int]:
        ids = self.histories.user_ids
        return [user for user in self.histories.order(self._seed) if self.is_held_out(ids[user]) == held_out]

    def _count(self, held_out: bool) -> int:
        if self.has_logs:
            return sum(len(own) for who, own in self._played.items() if self.is_held_out(who) == held_out)
        fold = self.histories.test if held_out else self.histories.feedback
        return int(np.isin(fold.users, self._users(held_out)).sum())


def _in_turns(lists: Iterable[Sequence[T]], most: int) -> list[T]:
    return list(islice((each for each in chain(*zip_longest(*lists)) if each is not None), most))
