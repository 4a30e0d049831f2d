"""How a person decides, and the judge that does so by a fitted model."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol

from generator.catalog.domain import DESCRIPTION, Domain, facts_of
from generator.catalog.types import Catalog, Item
from generator.people.memory import EXPERIENCE, Memory, mood_in_words
from generator.people.profiles import MIDDLE, Profile, Profiles
from generator.people.ratings import DISLIKED, LIKED, stars_of
from generator.seeds import Rng, Seed, pick

HOW_IT_WENT = "How satisfied am I with these suggestions?"
RECALLED, RATINGS_REMEMBERED = 5, 40


@dataclass(frozen=True)
class Verdict:
    interest: float
    """Higher for an item that they would sooner pick."""
    wants: bool
    rating: float
    """On 0..1, with the scatter of real ratings."""
    expected: float
    """The best guess at it."""
    feeling: str


@dataclass(frozen=True)
class Interview:
    satisfaction: int
    reason: str


class Judge(Protocol):
    """None is a reply that could not be read."""

    async def weigh(self, person: Profile, memory: Memory, item: Item) -> Verdict | None: ...

    async def stays(self, person: Profile, memory: Memory, page: int) -> bool | None: ...

    async def interview(self, person: Profile, memory: Memory) -> Interview | None: ...


def memory_of(
    person: Profile, domain: Domain, catalog: Catalog, encoder: str, retains: bool = True
) -> Memory:
    memory = Memory(encoder, retains=retains)
    for item, value in person.rated[:RATINGS_REMEMBERED]:
        cue = describe_item(item, domain, catalog, 1)
        memory.store("rating", rating_in_words(item, value), 2 * value - 1, cue)
    return memory


def rating_in_words(item: Item, value: float) -> str:
    return f"I gave {item.title} {stars_of(value)} out of 5."


def describe_item(item: Item, domain: Domain, catalog: Catalog, most: int) -> str:
    facts = [domain.predicate(fact) for fact in facts_of(item, catalog) if fact.attribute != DESCRIPTION]
    return f"{item.title} {' and '.join(facts[:most])}".strip() + "."


def feeling_of(rating: float) -> str:
    return (
        "I enjoyed it."
        if rating >= LIKED
        else "It let me down."
        if rating < DISLIKED
        else "It was all right."
    )


@dataclass(frozen=True)
class TasteJudge:
    """Interest and ratings are fitted. How habits, mood and tiredness act on them is a design choice."""

    profiles: Profiles
    seed: int

    async def weigh(self, person: Profile, memory: Memory, item: Item) -> Verdict:
        assert person.user is not None
        row, model = self.profiles.histories.facets.row[item.item_id], self.profiles.model
        interest, expected = (float(scores[row]) for scores in model.of(person.user))
        above = {habit: tier - MIDDLE for habit, tier in person.tiers.items()}
        rng = self._rng(person, f"weigh/{item.item_id}")
        # The varied care less whether an item is their kind, and the picky more whether it is good.
        odds = (1 - 0.3 * above["diversity"]) * (interest - 1) + 0.5 * above["activity"]
        odds += (3 + 2 * above["pickiness"]) * (expected - LIKED) - 0.3 * above["pickiness"]
        scatter = (1 - 0.25 * above["conformity"]) * float(rng.choice(model.errors))
        rating = self.profiles.histories.on_a_step(expected + scatter)
        return Verdict(interest, rng.logistic() < odds, rating, expected, feeling_of(rating))

    async def stays(self, person: Profile, memory: Memory, page: int) -> bool:
        tiredness = 0.9 * page - 3 - 0.9 * (person.tiers["activity"] - MIDDLE)
        return bool(self._rng(person, f"stay/{page}").logistic() > tiredness - 2 * _mood(memory))

    async def interview(self, person: Profile, memory: Memory) -> Interview:
        mood = _mood(memory)
        mark = math.floor(6 + 4.5 * mood - 0.5 * (person.tiers["pickiness"] - MIDDLE))
        facts = [entry.text for entry in memory.recall(HOW_IT_WENT, RECALLED, ("fact",))]
        example = f" {pick(self._rng(person, 'interview'), facts)}" if facts else ""
        return Interview(min(10, max(1, mark)), f"I am {mood_in_words(mood)}.{example}")

    def _rng(self, person: Profile, purpose: str) -> Rng:
        """The same under every ranker, so that two rankers differ only in what they show."""
        return Seed(self.seed, person.user or 0, 0).rng(purpose)


def _mood(memory: Memory) -> float:
    return fmean([entry.valence for entry in memory.recall(HOW_IT_WENT, RECALLED, EXPERIENCE)] or [0])
