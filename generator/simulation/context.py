"""What `browse` and `assist` share: the people, their judge, and rankers trained on their likes."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import numpy as np
from scipy.sparse import csr_array

from generator.catalog.domain import Domain
from generator.catalog.types import Item
from generator.concurrency import gather_all
from generator.evaluation.scores import Numbers, Score, mean
from generator.llm.questions import Questioner
from generator.people.judges import Judge, memory_of
from generator.people.memory import Memory
from generator.people.profiles import Profile, Profiles
from generator.people.ratings import LIKED, Histories
from generator.progress import Progress
from generator.seeds import Rng, Seed
from generator.simulation.browsing.rankers import Ranker, best_items, find_trainer
from generator.simulation.browsing.site import Site

T = TypeVar("T")
Pairs = Iterable[tuple[int, int]]
"""Users and the rows of items."""

TOP = 10


@dataclass(frozen=True)
class SimulationContext:
    profiles: Profiles
    users: Sequence[int]
    judge: Judge
    questioner: Questioner | None
    """None under `judge=taste`."""
    domain: Domain
    encoder: str
    seed: int
    progress: Progress
    _rankers: dict[str, Ranker] = field(default_factory=dict)

    @property
    def histories(self) -> Histories:
        return self.profiles.histories

    @property
    def items(self) -> list[Item]:
        return self.histories.facets.items

    @cached_property
    def site(self) -> Site:
        return Site(self.histories.facets, self.profiles.ratings, self.domain)

    def rng(self, user: int, purpose: str) -> Rng:
        return Seed(self.seed, user, 0).rng(purpose)

    def memory(self, person: Profile, retains: bool = True) -> Memory:
        return memory_of(person, self.domain, self.histories.facets.catalog, self.encoder, retains)

    async def for_everyone(self, doing: str, work: Callable[[int], Awaitable[T]]) -> list[T]:
        self.progress.stage(doing, len(self.users))

        async def one(user: int) -> T:
            result = await work(user)
            self.progress.advance()
            return result

        return await gather_all(map(one, self.users))

    def ranker(self, name: str, more: Pairs = ()) -> Ranker:
        """Trained on the likes that the people's profiles come from, and on `more`."""
        pairs = np.array(list(more), np.intp).reshape(-1, 2)
        if name in self._rankers and not len(pairs):
            return self._rankers[name]
        self.progress.stage(f"Training {name}")
        ratings = self.profiles.ratings
        likes = ratings.where(ratings.values >= LIKED).matrix()
        likes = (likes + csr_array((np.ones(len(pairs)), tuple(pairs.T)), shape=likes.shape)).sign()
        ranker = find_trainer(name)(
            likes, self.histories.user_ids, [item.item_id for item in self.items], self.seed
        )
        return ranker if len(pairs) else self._rankers.setdefault(name, ranker)

    def best(self, ranker: Ranker, user: int, most: int, also_known: Iterable[int] = ()) -> list[int]:
        known = np.r_[self.histories.training.of(user)[0], list(also_known)]
        return best_items(ranker, user, known, len(self.items), most)

    def ndcg(self, ranker: Ranker) -> Score:
        return mean(self.ndcgs(ranker), "people with held-out likes")

    def ndcgs(self, ranker: Ranker, unbiased: bool = False) -> Numbers:
        """At 10, for each person with held-out likes. `unbiased` divides a like by its item's popularity."""
        discounts, gains = 1 / np.log2(np.arange(TOP) + 2), []
        for user in self.users:
            rows, values = self.histories.test.of(user)
            if len(liked := rows[values >= LIKED]):
                worth = np.zeros(len(self.items))
                worth[liked] = 1 / (1 + unbiased * self.profiles.ratings.counts[liked])
                found, ideal = worth[self.best(ranker, user, TOP)], np.sort(worth[liked])[::-1][:TOP]
                gains.append(found @ discounts[: len(found)] / (ideal @ discounts[: len(ideal)]))
        return np.array(gains)
