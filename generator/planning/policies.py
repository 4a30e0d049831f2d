"""Whether to ask or to suggest, and what. A policy sees the talk and the search, never the person."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np

from generator.catalog.facets import Facet, Facets, Scores
from generator.catalog.types import Item
from generator.planning.kinds import ASKS_FOR_A_SUGGESTION, EMPTY_ANSWERS, Kind
from generator.planning.settings import PolicySettings
from generator.planning.state import DialogueState
from generator.seeds import Rng
from generator.tools.ranking import Ranking

QUALITY = 0.05
# The spread of suggestions around the best one. Without it a few items would fill the corpus.
TEMPERATURE = 0.45
FEW_CANDIDATES, FEW_BITS = 3, 0.3

Opening = Literal["open_question", "similarity", "personal_opinion", "credibility", "personal_experience"]


@dataclass(frozen=True)
class Ask:
    facet: Facet | None
    """None for the open question of what the person is after."""
    firm: bool = False
    """No sociable turn or open question may take its place."""


@dataclass(frozen=True)
class Suggest:
    item: Item
    firm: bool = False


@dataclass(frozen=True)
class Relate:
    opening: Opening


Step = Ask | Suggest | Relate


@dataclass(frozen=True, eq=False)
class Choice:
    """What a policy goes by. The person has made their request, and the search has found something."""

    talk: DialogueState
    length: float
    """1 for a talk of medium duration."""
    ranking: Ranking
    found: tuple[int, ...]
    """The rows of the items that the search returns. Only these may be suggested."""
    askable: Callable[[Facet], bool]
    openings: Callable[[], Collection[Opening]]
    """What the last turn gives room for. Finding out searches the reviews, so it is put off."""
    must_ask: bool
    """A suggestion would be a guess without one more answer, such as the person's size."""


class Policy(Protocol):
    @property
    def asks(self) -> bool:
        """False for a policy that only suggests."""

    def choose(self, choice: Choice, rng: Rng) -> Step: ...


def prior_scores(settings: PolicySettings, facets: Facets) -> Scores:
    return QUALITY * facets.quality + settings.popularity * facets.renown + settings.recency * facets.newness


def answer_bits(share: float) -> float:
    """What a yes or a no tells, when that share of the candidates would give a yes."""
    return -share * math.log2(share) - (1 - share) * math.log2(1 - share) if 0 < share < 1 else 0.0


def scattered(scores: Scores, rng: Rng) -> Scores:
    return scores + TEMPERATURE * rng.gumbel(size=len(scores))


@dataclass(frozen=True)
class Greedy:
    facets: Facets
    asks = False

    def choose(self, choice: Choice, rng: Rng) -> Step:
        return _suggest(choice, self.facets, rng)


@dataclass(frozen=True)
class Entropy:
    facets: Facets
    questions: float
    asks = True

    def choose(self, choice: Choice, rng: Rng) -> Step:
        if choice.must_ask and self.questions:
            return Relate("open_question")
        weights = np.exp(choice.ranking.scores - choice.ranking.scores.max())
        if self._has_time(choice, rng) and (weights > 0.01).sum() > FEW_CANDIDATES:
            if facet := self._most_informative(choice, weights):
                return Ask(facet)
            if "open_question" in choice.openings():
                return Relate("open_question")
        return _suggest(choice, self.facets, rng)

    def _has_time(self, choice: Choice, rng: Rng) -> bool:
        talk = choice.talk
        if talk.last.find(*ASKS_FOR_A_SUGGESTION, *EMPTY_ANSWERS, Kind.PREFER, Kind.WHY) or talk.last.dropped:
            return False
        # A liked name leaves a few items at most, so there is nothing left to narrow down.
        if any(self.facets.catalog.attributes[each.attribute] == "name" for each in talk.new_likes):
            return False
        if not talk.since_suggestion:
            return talk.count("ask") + rng.uniform(-0.5, 1.5) < self.questions * choice.length
        # After a miss whose cause is not known, one more question at most.
        unexplained = not (talk.last.constraints or talk.last.preferences or talk.last.find(Kind.SEEN_LOVED))
        asked = any(move.act == "ask" for move in talk.since_suggestion)
        return unexplained and not asked and rng.random() < 0.15 * self.questions * choice.length

    def _most_informative(self, choice: Choice, weights: Scores) -> Facet | None:
        bits = {
            facet: answer_bits(share)
            for facet, share in choice.ranking.shelf.shares(weights).items()
            if 0 < share < 1 and choice.askable(facet)
        }
        # Most people have no view on a side attribute, so an answer about one is expected to tell less.
        worth = {f: b * (1 if f.attribute == self.facets.main_attribute else 0.7) for f, b in bits.items()}
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and bits[best] >= FEW_BITS else None


def _suggest(choice: Choice, facets: Facets, rng: Rng) -> Suggest:
    rows = list(choice.found)
    return Suggest(facets.items[rows[int(np.argmax(scattered(choice.ranking.of(rows), rng)))]])
