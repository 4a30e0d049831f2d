"""The judge that is an LLM: it reads the person's profile and memory, and answers as they would."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple, TypeVar

from generator.catalog.domain import DESCRIPTION, Domain, facts_of
from generator.catalog.types import Catalog, Item
from generator.llm.questions import MAX_TOKENS, Question, Questioner
from generator.llm.templates import Templates
from generator.people.judges import HOW_IT_WENT, RECALLED, Interview, Verdict, describe_item, rating_in_words
from generator.people.memory import EXPERIENCE, Memory
from generator.people.profiles import Profile, Profiles
from generator.people.ratings import LIKED, stars_of
from generator.people.readings import ANSWER, read_interview, read_verdict, read_yes_or_no

T = TypeVar("T")
RATINGS_RECALLED, NEAREST_SHOWN, GRAPH_QUERIES = 3, 5, 3
TILT = 5


class Estimate(NamedTuple):
    """The fitted judge's, as the LLM is told it."""

    percent: int
    stars: float
    likeliest: int


@dataclass(frozen=True)
class JudgeQuestions:
    """Training teaches the answers to these same questions."""

    templates: Templates
    domain: Domain
    catalog: Catalog
    profiles: Profiles | None = None
    """None in a dialogue, which shows no item page."""
    graph_memory: bool = False
    hints: bool = False

    def item(self, person: Profile, memory: Memory, item: Item, summary: str | None = None) -> Question:
        assert self.profiles
        gist = [fact.values[0] for fact in facts_of(item, self.catalog) if fact.attribute == DESCRIPTION]
        row = self.profiles.histories.facets.row[item.item_id]
        about = [describe_item(item, self.domain, self.catalog, 2), *([summary] if summary else gist)]
        return self._question(
            person,
            "judge_item.j2",
            item=" ".join([*about, self.profiles.ratings.standing(row)]),
            recalled=self._recall(person, memory, item),
            usual=person.usual_stars if memory.retains else None,
            estimate=self.estimate(person, row),
        )

    def estimate(self, person: Profile, row: int) -> Estimate | None:
        if not (self.hints and self.profiles) or person.user is None:
            return None
        interest, rating = (float(scores[row]) for scores in self.profiles.model.of(person.user))
        # Their own spread of ratings, tilted towards the estimate. Rounding it does no better than habit.
        given = Counter(stars_of(value) for _, value in person.rated)
        tilt = TILT * (rating - fmean(value for _, value in person.rated))
        likeliest = max(range(1, 6), key=lambda stars: math.log(given[stars] + 0.5) + tilt * stars)
        return Estimate(round(50 + 50 * math.tanh(interest / 2)), round(1 + 4 * rating, 1), likeliest)

    def suggestion(self, person: Profile, memory: Memory, item: Item, transcript: Sequence[str]) -> Question:
        values = {"title": item.title, "recalled": self._like(memory, item), "transcript": transcript}
        return self._question(person, "judge_suggestion.j2", **values)

    def exit(self, person: Profile, memory: Memory, page: int) -> Question:
        return self._question(person, "judge_exit.j2", page=page, recalled=_experience(memory))

    def interview(self, person: Profile, memory: Memory) -> Question:
        return self._question(person, "judge_interview.j2", recalled=_experience(memory))

    def action(
        self,
        person: Profile,
        memory: Memory,
        page: str,
        offered: Sequence[str],
        taken: Sequence[str],
        item: Item | None,
    ) -> Question:
        recalled = self._recall(person, memory, item) if item else []
        return self._question(
            person, "judge_action.j2", page=page, offered=offered, taken=taken, recalled=recalled
        )

    def reconsidered(self, question: Question, first: str) -> Question:
        asked = self.templates.render(question.template, **question.values)
        values = {"question": asked, "first": first, "marker": ANSWER}
        return replace(question, template="judge_reconsider.j2", values=values, max_tokens=2 * MAX_TOKENS)

    def _question(self, person: Profile, template: str, **values: object) -> Question:
        words = self.domain.words
        system = self.templates.render(
            "judge_system.j2", description=person.description(self.domain), **words
        )
        return Question(template, {**words, **values}, system)

    def _recall(self, person: Profile, memory: Memory, item: Item) -> list[str]:
        if not memory.retains:
            return []
        recalled = self._like(memory, item) + self._nearest(person, item) + self._paths(person, item)
        return list(dict.fromkeys(recalled))

    def _nearest(self, person: Profile, item: Item) -> list[str]:
        if not (self.hints and self.profiles) or person.user is None:
            return []
        row = self.profiles.histories.facets.row[item.item_id]
        places = self.profiles.model.nearest(person.user, row, NEAREST_SHOWN)
        return [rating_in_words(*person.rated[place]) for place in places]

    def _like(self, memory: Memory, item: Item) -> list[str]:
        cue = describe_item(item, self.domain, self.catalog, 1)
        return [entry.text for entry in memory.recall(cue, RATINGS_RECALLED, ("rating",))]

    def _paths(self, person: Profile, item: Item) -> list[str]:
        """From the item, through each of its rarest attributes, to what the person rated."""
        if not (self.graph_memory and self.profiles):
            return []
        facets, found = self.profiles.histories.facets, []
        for facet in sorted(facets.of(item), key=lambda each: len(facets.rows[each])):
            if liked := [value >= LIKED for rated, value in person.rated if facet in facets.of(rated)]:
                found.append(f"Among {self.domain.group(facet)} I rated {len(liked)} and liked {sum(liked)}.")
        return found[:GRAPH_QUERIES]


@dataclass(frozen=True)
class LlmJudge:
    questioner: Questioner
    questions: JudgeQuestions
    summarises: bool = False
    """Have the model describe each item that has no description."""
    self_questions: bool = False

    async def weigh(self, person: Profile, memory: Memory, item: Item) -> Verdict | None:
        summary, questions = None, self.questions
        if self.summarises and not item.description:
            facts = describe_item(item, questions.domain, questions.catalog, 2)
            summary = await self.questioner.ask(
                "items", "summary.j2", str.strip, item=facts, **questions.domain.words
            )
        return await self.decide(person, questions.item(person, memory, item, summary), read_verdict)

    async def accepts(
        self, person: Profile, memory: Memory, item: Item, transcript: Sequence[str], unit: str
    ) -> bool | None:
        return await self._put(
            unit, self.questions.suggestion(person, memory, item, transcript), read_yes_or_no
        )

    async def stays(self, person: Profile, memory: Memory, page: int) -> bool | None:
        return await self._put(_unit(person), self.questions.exit(person, memory, page), read_yes_or_no)

    async def interview(self, person: Profile, memory: Memory) -> Interview | None:
        return await self._put(_unit(person), self.questions.interview(person, memory), read_interview)

    async def decide(self, person: Profile, question: Question, read: Callable[[str], T | None]) -> T | None:
        if self.self_questions:
            first = await self._put(_unit(person), question, lambda reply: read(reply) and reply)
            if first is None:
                return None
            question = self.questions.reconsidered(question, str(first))
        return await self._put(_unit(person), question, read)

    async def _put(self, unit: str, question: Question, read: Callable[[str], T | None]) -> T | None:
        return await self.questioner.put(
            unit, question, lambda reply: read(reply.rpartition(ANSWER)[2].strip())
        )


def _unit(person: Profile) -> str:
    return f"user {person.user}"


def _experience(memory: Memory) -> list[str]:
    return [entry.text for entry in memory.recall(HOW_IT_WENT, RECALLED, EXPERIENCE)]
