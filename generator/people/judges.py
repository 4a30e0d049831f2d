"""How a person decides: by a fitted model, or by an LLM that reads their profile and memory."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol, TypeVar

from generator.catalog.domain import DESCRIPTION, Domain, facts_of
from generator.catalog.types import Catalog, Item
from generator.llm.questions import Questioner
from generator.people.memory import EXPERIENCE, Memory, mood_in_words
from generator.people.profiles import MIDDLE, Profile, Profiles
from generator.people.ratings import DISLIKED, LIKED
from generator.seeds import Rng, Seed, pick

T = TypeVar("T")

HOW_IT_WENT = "How satisfied am I with these suggestions?"
RECALLED, RATINGS_RECALLED, RATINGS_REMEMBERED = 5, 3, 40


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
        said = f"I gave {item.title} {round(1 + 4 * value)} out of 5."
        memory.store("rating", said, 2 * value - 1, cue=describe_item(item, domain, catalog, 1))
    return memory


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


@dataclass(frozen=True)
class LlmJudge:
    questioner: Questioner
    domain: Domain
    catalog: Catalog
    summarises: bool = False
    """Have the model describe each item that has no description."""

    async def weigh(self, person: Profile, memory: Memory, item: Item) -> Verdict | None:
        about = await self._about(item)
        return await self._ask(
            person, "judge_item.j2", _read_verdict, item=about, recalled=self._like(memory, item)
        )

    async def accepts(
        self, person: Profile, memory: Memory, item: Item, transcript: Sequence[str], unit: str
    ) -> bool | None:
        values = {"title": item.title, "recalled": self._like(memory, item), "transcript": transcript}
        return await self._ask(person, "judge_suggestion.j2", read_yes_or_no, unit, **values)

    async def stays(self, person: Profile, memory: Memory, page: int) -> bool | None:
        return await self._ask(
            person, "judge_exit.j2", read_yes_or_no, page=page, recalled=_experience(memory)
        )

    async def interview(self, person: Profile, memory: Memory) -> Interview | None:
        return await self._ask(person, "judge_interview.j2", _read_interview, recalled=_experience(memory))

    async def _ask(
        self,
        person: Profile,
        template: str,
        read: Callable[[str], T | None],
        unit: str = "",
        **values: object,
    ) -> T | None:
        system = self.questioner.templates.render(
            "judge_system.j2", description=person.description(self.domain), **self.domain.words
        )
        unit = unit or f"user {person.user}"
        return await self.questioner.ask(unit, template, read, system, **self.domain.words, **values)

    def _like(self, memory: Memory, item: Item) -> list[str]:
        cue = describe_item(item, self.domain, self.catalog, 1)
        return [entry.text for entry in memory.recall(cue, RATINGS_RECALLED, ("rating",))]

    async def _about(self, item: Item) -> str:
        facts = describe_item(item, self.domain, self.catalog, 2)
        gist = [fact.values[0] for fact in facts_of(item, self.catalog) if fact.attribute == DESCRIPTION]
        if self.summarises and not item.description:
            summary = await self.questioner.ask(
                "items", "summary.j2", str.strip, item=facts, **self.domain.words
            )
            gist = [summary] if summary else []
        return " ".join([facts, *gist])


def _experience(memory: Memory) -> list[str]:
    return [entry.text for entry in memory.recall(HOW_IT_WENT, RECALLED, EXPERIENCE)]


def read_yes_or_no(reply: str) -> bool | None:
    found = re.match(
        r"\W*(?:\w+:\W*)?(yes|no)\b(?!\s*(?:(?:or|and|/)\s*no|doubt|idea|clue))", reply, re.IGNORECASE
    )
    return found[1].lower() == "yes" if found else None


def _read_mark(reply: str, top: int) -> tuple[float, str] | None:
    """A number that is marked as the answer, or is the only one, and the words after it."""
    text = re.sub(rf"\b1 ?(?:to|-) ?{top}\b", "", reply)
    number = r"(?<![\d.])(\d+(?:\.\d)?)"
    marked = re.search(rf"{number} ?(?:(?:stars? )?(?:out of |/ ?){top}\b(?: stars)?|stars?\b)", text)
    bare = list(re.finditer(rf"(?<!out of ){number}\b", text))
    found = marked or (bare[0] if len(bare) == 1 else None)
    if found is None or not 1 <= float(found[1]) <= top:
        return None
    return float(found[1]), text[found.end() :].lstrip(" .,:;!-")


def _read_verdict(reply: str) -> Verdict | None:
    wants, mark = read_yes_or_no(reply), _read_mark(reply, 5)
    if wants is None or mark is None:
        return None
    rating = (mark[0] - 1) / 4
    return Verdict(wants + rating / 2, wants, rating, rating, mark[1] or feeling_of(rating))


def _read_interview(reply: str) -> Interview | None:
    # A leading "1." is more likely a list than a verdict.
    mark = _read_mark(re.sub(r"^1[.)]\s", "", reply.strip()), 10)
    return Interview(round(mark[0]), mark[1]) if mark else None
