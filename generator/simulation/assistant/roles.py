"""Perceive, Learn, Act, Critic and Reflect, played by counting phrases or by the LLM."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from generator.catalog.domain import Domain
from generator.catalog.types import Catalog, Item
from generator.llm.questions import Questioner
from generator.people.judges import describe_item
from generator.people.ratings import LIKED
from generator.people.readings import read_yes_or_no
from generator.simulation.assistant.perception import Perception
from generator.text.words import lower_words

Phrases = Sequence[str]
# A phrase's lean counts for half after this many items. One item alone seldom gives the least lean.
PRIOR_ITEMS, LEAST_LEAN = 6, 0.09
MOST_PHRASE_WORDS = 8
RANK_DECAY = 0.85
# Dislikes are about half as common as likes, so missing one costs double.
FALSE_LIKE, LEAST_GAIN = 2, 2


@dataclass(frozen=True)
class Lists:
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()

    def plus(self, phrases: Phrases, liked: bool) -> "Lists":
        """A liked item may add only likes, and a disliked one only dislikes."""
        grown = tuple(dict.fromkeys([*(self.likes if liked else self.dislikes), *phrases]))
        return Lists(grown, self.dislikes) if liked else Lists(self.likes, grown)

    def minus(self, phrase: str, liked: bool) -> "Lists":
        left = tuple(each for each in (self.likes if liked else self.dislikes) if each != phrase)
        return Lists(left, self.dislikes) if liked else Lists(self.likes, left)

    def settled(self, answers: Mapping[str, bool]) -> "Lists":
        """What the person said themselves stands."""
        lists = self
        for phrase, liked in answers.items():
            lists = lists.minus(phrase, not liked).plus([phrase], liked)
        return lists

    def against(self, phrases: Phrases, liked: bool) -> list[str]:
        """Those that are on the other list."""
        return [phrase for phrase in (self.dislikes if liked else self.likes) if phrase in phrases]


@dataclass
class PhraseEvidence:
    """How the items learnt from so far went, by trait."""

    tried: Counter[str] = field(default_factory=Counter)
    liked: Counter[str] = field(default_factory=Counter)
    items: int = 0
    likes: int = 0

    def add(self, traits: Phrases, liked: bool) -> None:
        self.tried.update(set(traits))
        self.liked.update(set(traits) if liked else ())
        self.items, self.likes = self.items + 1, self.likes + liked

    def lean(self, phrase: str) -> float:
        """Above zero if items with the trait were liked more often than not, and than the others."""
        usual = (0.5 + self.likes / max(self.items, 1)) / 2
        return (self.liked[phrase] - usual * self.tried[phrase]) / (self.tried[phrase] + PRIOR_ITEMS)


class Roles(Protocol):
    """None is a reply that could not be read."""

    async def perceive(self, item: Item) -> Phrases | None: ...

    async def learn(
        self, item: Item, traits: Phrases, liked: bool, evidence: PhraseEvidence, advice: str
    ) -> Phrases | None: ...

    async def act(self, item: Item, traits: Phrases, lists: Lists) -> bool | None: ...

    async def criticise(self, item: Item, traits: Phrases, liked: bool, phrases: Phrases) -> str | None: ...

    async def reflect(self, lists: Lists, evidence: PhraseEvidence) -> Lists | None: ...


@dataclass(frozen=True)
class PhraseRoles:
    perception: Perception

    def unknown(self, phrases: Iterable[str], items: Iterable[Item]) -> list[str]:
        """Those that no item has, so that Act cannot use them."""
        known = {
            _key(t) for item in items for t in (*self.perception.traits(item), *self.perception.values(item))
        }
        return [phrase for phrase in dict.fromkeys(phrases) if _key(phrase) not in known]

    async def perceive(self, item: Item) -> Phrases:
        return self.perception.traits(item)

    async def learn(
        self, item: Item, traits: Phrases, liked: bool, evidence: PhraseEvidence, advice: str
    ) -> Phrases:
        """The two traits that best fit the evidence so far."""
        return sorted(traits, key=evidence.lean, reverse=liked)[:2]

    async def act(self, item: Item, traits: Phrases, lists: Lists) -> bool:
        return bool(self._predict(lists, [self._keys(item)])[0])

    async def criticise(self, item: Item, traits: Phrases, liked: bool, phrases: Phrases) -> None:
        """One item cannot show which phrase is at fault, so this Critic waits for `review`."""

    def review(self, lists: Lists, history: Sequence[tuple[Item, float]]) -> Lists:
        """Replays the history, and drops each phrase without which fewer items are misjudged."""
        items = [self._keys(item) for item, _ in history]
        liked = np.array([value >= LIKED for _, value in history], bool)

        def cost(tried: Lists) -> int:
            return int((self._predict(tried, items) != liked) @ np.where(liked, 1, FALSE_LIKE))

        least = cost(lists)
        for side, phrases in ((True, lists.likes), (False, lists.dislikes)):
            for phrase in phrases:
                if (left := cost(without := lists.minus(phrase, side))) <= least - LEAST_GAIN:
                    lists, least = without, left
        return lists

    def _keys(self, item: Item) -> set[str]:
        return set(map(_key, [*self.perception.traits(item), *self.perception.values(item)]))

    def _predict(self, lists: Lists, items: Sequence[set[str]]) -> NDArray[np.bool_]:
        """The earlier a phrase is in its list, the more it counts."""
        votes: dict[str, float] = defaultdict(float)
        for sign, phrases in ((1, lists.likes), (-1, lists.dislikes)):
            for rank, phrase in enumerate(phrases):
                votes[_key(phrase)] += sign * RANK_DECAY**rank
        return np.array([math.fsum(votes[key] for key in own) > 0 for own in items], bool)

    async def reflect(self, lists: Lists, evidence: PhraseEvidence) -> Lists:
        """Strongest first. A phrase goes where the evidence puts it, or goes."""
        leans = {phrase: evidence.lean(phrase) for phrase in (*lists.likes, *lists.dislikes)}
        ranked = sorted(leans, key=lambda p: -abs(leans[p]))
        return Lists(
            tuple(phrase for phrase in ranked if leans[phrase] > LEAST_LEAN),
            tuple(phrase for phrase in ranked if leans[phrase] < -LEAST_LEAN),
        )


@dataclass(frozen=True)
class LlmRoles:
    questioner: Questioner
    domain: Domain
    catalog: Catalog

    async def perceive(self, item: Item) -> Phrases | None:
        about = (
            f"{describe_item(item, self.domain, self.catalog, 3)} {(item.description or '')[:300]}".strip()
        )
        return await self.questioner.ask(
            "items", "assist_perceive.j2", _read_phrases, item=about, **self.domain.words
        )

    async def learn(
        self, item: Item, traits: Phrases, liked: bool, evidence: PhraseEvidence, advice: str
    ) -> Phrases | None:
        values = {
            "title": item.title,
            "traits": traits,
            "liked": liked,
            "advice": advice,
            **self.domain.words,
        }
        return await self.questioner.ask("lists", "assist_learn.j2", _read_phrases, **values)

    async def act(self, item: Item, traits: Phrases, lists: Lists) -> bool | None:
        return await self.questioner.ask(
            "lists", "assist_act.j2", read_yes_or_no, title=item.title, traits=traits, **vars(lists)
        )

    async def criticise(self, item: Item, traits: Phrases, liked: bool, phrases: Phrases) -> str | None:
        values = {"title": item.title, "traits": traits, "liked": liked, "phrases": phrases}
        return await self.questioner.ask(
            "lists", "assist_critic.j2", lambda reply: reply.strip() or None, **values
        )

    async def reflect(self, lists: Lists, evidence: PhraseEvidence) -> Lists | None:
        return await self.questioner.ask("lists", "assist_reflect.j2", _read_lists, **vars(lists))


@lru_cache(maxsize=65536)
def _key(phrase: str) -> str:
    """A person who edits their lists may change the case, the spaces or the quotation marks."""
    return " ".join(lower_words(phrase))


def _split(text: str) -> tuple[str, ...]:
    pieces = (
        re.sub(r"^\W*(?:\d\W+)?(?:and )?|\W+$", "", piece).lower() for piece in re.split(r"[,;\n]", text)
    )
    return tuple(dict.fromkeys(p for p in pieces if 0 < len(p.split()) <= MOST_PHRASE_WORDS and p != "none"))


def _read_phrases(reply: str) -> Phrases | None:
    """A list, and not a sentence that happens to have commas."""
    listed = re.sub(r"^[^\n:]*:", "", reply.strip()).strip().partition("\n\n")[0]
    is_prose = any(len(piece.split()) > MOST_PHRASE_WORDS for piece in re.split(r"[,;\n]", listed))
    return None if is_prose else _split(listed)[:6] or None


def _read_lists(reply: str) -> Lists | None:
    found = re.search(r"\blikes\W*?:(.*?)\bdislikes\W*?:(.*)", reply, re.IGNORECASE | re.DOTALL)
    return Lists(_split(found[1]), _split(found[2].strip().partition("\n\n")[0])) if found else None
