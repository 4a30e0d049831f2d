"""A real user as a character: Agent4Rec's traits, a taste in words, and what they rated."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, get_args

import numpy as np

from generator.catalog.domain import Domain
from generator.catalog.facets import Facet, Scores
from generator.catalog.types import Item
from generator.people.ratings import LIKED, Histories, Ratings, Rows, stars_of

if TYPE_CHECKING:
    from generator.people.taste_model import TasteModel

Habit = Literal["activity", "conformity", "diversity", "pickiness"]
HABITS: tuple[Habit, ...] = get_args(Habit)
Tastes = tuple[Facet, ...]
MIDDLE = 1
# The percentiles between a habit's low, middle and high tier.
CUTS: dict[Habit, tuple[int, int]] = {
    "activity": (60, 90),
    "conformity": (20, 75),
    "diversity": (33, 66),
    "pickiness": (33, 66),
}
IN_WORDS: dict[Habit, tuple[str, str]] = {
    "activity": ("Picks few {nouns} and soon tires of looking.", "Goes through a great many {nouns}."),
    "conformity": ("Often disagrees with the crowd.", "Mostly agrees with the crowd."),
    "diversity": ("Keeps to a few kinds.", "Tries all kinds."),
    "pickiness": ("Rates generously.", "Is hard to please."),
}
MOST_LIKES, MOST_DISLIKES = 4, 2


@dataclass(frozen=True)
class Profile:
    user: int | None
    """None for a sampled person, who has no ratings."""
    likes: tuple[Facet, ...]
    dislikes: tuple[Facet, ...]
    tiers: dict[Habit, int]
    """0, 1 or 2."""
    rated: tuple[tuple[Item, float], ...] = ()

    @property
    def usual_stars(self) -> int | None:
        given = Counter(stars_of(value) for _, value in self.rated)
        return max(given, key=lambda stars: (given[stars], stars), default=None)

    def habits_in_words(self, domain: Domain) -> str:
        said = (IN_WORDS[habit][tier // 2] for habit, tier in self.tiers.items() if tier != MIDDLE)
        return " ".join(said).replace("{nouns}", domain.words["nouns"])

    def description(self, domain: Domain) -> str:
        tastes = (("Likes", self.likes), ("Dislikes", self.dislikes))
        lists = [f"{verb} {', '.join(map(domain.group, facets))}." for verb, facets in tastes if facets]
        return " ".join([*lists, self.habits_in_words(domain)]).strip()


class Profiles:
    """Everything here is worked out from `ratings` alone."""

    def __init__(self, histories: Histories, ratings: Ratings, candidates: int = 1) -> None:
        self._candidates = candidates
        self.histories, self.ratings = histories, ratings
        self._facets = histories.facets
        self._usual = self._facets.matrix @ (ratings.counts / ratings.counts.sum())
        measures = np.array([self._measure(user) for user in range(ratings.people)])
        self._tiers = {
            habit: (column[:, None] > np.percentile(column, CUTS[habit])).sum(axis=1)
            for habit, column in zip(HABITS, measures.T, strict=True)
        }
        self.of = lru_cache(maxsize=1024)(self._profile)

    @cached_property
    def model(self) -> "TasteModel":
        # scikit-learn takes a second to import, and sampled people never need it.
        from generator.people.taste_model import TasteModel

        return TasteModel(self.ratings, self._facets)

    def _measure(self, user: int) -> tuple[float, ...]:
        rows, values = self.ratings.of(user)
        gaps, facets = values - self.ratings.item_means[rows], self._facets
        kinds = Counter(
            facet
            for row in rows
            for facet in facets.of(facets.items[row])
            if facet.attribute == facets.main_attribute
        )
        covered = np.cumsum(sorted(kinds.values(), reverse=True))
        return len(rows), -float(np.mean(gaps**2)), int((covered < 0.8 * kinds.total()).sum()), -gaps.mean()

    def _profile(self, user: int) -> Profile:
        """Its tastes come from the whole history, unless those of some half of it fit better."""
        facets, rng = self._facets, np.random.default_rng(user)
        rows, values = self.ratings.of(user)
        likes, dislikes = self._tastes(rows, values)
        if self._candidates > 1:
            halves = rng.random((self._candidates - 1, len(rows))) < 0.5
            candidates = [(likes, dislikes), *(self._tastes(rows[half], values[half]) for half in halves)]
            likes, dislikes = max(candidates, key=lambda each: self.fit(each[0], each[1], rows, values) or 0)
        tiers = {habit: int(self._tiers[habit][user]) for habit in HABITS}
        rated = tuple((facets.items[row], float(value)) for row, value in zip(rows, values, strict=True))
        return Profile(user, likes, dislikes, tiers, rated)

    def fit(self, likes: Tastes, dislikes: Tastes, rows: Rows, values: Scores) -> float | None:
        """The chance that an item they liked suits these tastes better than one that anybody rated."""
        if not len(liked := rows[values >= LIKED]):
            return None
        suits = np.zeros(self.ratings.items)
        for facet in (*likes, *dislikes):
            suits[self._facets.rows[facet]] += 1 if facet in likes else -1
        levels = np.unique(suits, return_inverse=True)[1]
        shares = np.bincount(levels, self.ratings.counts) / self.ratings.counts.sum()
        return float((shares.cumsum() - shares / 2)[levels[liked]].mean())

    def _tastes(self, rows: Rows, values: Scores) -> tuple[Tastes, Tastes]:
        facets = self._facets
        own = facets.matrix[:, rows]
        tried, liked = own.sum(axis=1), own @ (values >= LIKED).astype(float)
        expected = self._usual * (values >= LIKED).sum()
        # A like is more frequent than usual among what they liked, and mostly liked when tried.
        keen = (liked - expected) / np.sqrt(expected + 1) * ((liked >= 2) & (2 * liked > tried))
        # Nobody is said to dislike a kind of which they liked even one.
        averse = (tried + expected / 3) * (liked == 0) * (tried >= 2)
        return self._strongest(keen, MOST_LIKES), self._strongest(averse, MOST_DISLIKES)

    def _strongest(self, strength: Scores, most: int) -> tuple[Facet, ...]:
        every = self._facets.every
        return tuple(
            every[at] for at in np.argsort(-strength.round(6), kind="stable")[:most] if strength[at] > 0
        )
