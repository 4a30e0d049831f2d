"""The loop that turns a history into two lists."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from generator.catalog.types import Item
from generator.people.profiles import Profile
from generator.people.ratings import LIKED
from generator.simulation.assistant.roles import Lists, PhraseEvidence, PhraseRoles, Phrases, Roles
from generator.simulation.assistant.settings import AssistSettings
from generator.simulation.context import SimulationContext

TRIES = 3
# A Reflect that leaves less of the lists than this has lost them, not merged them.
LEAST_KEPT = 0.2
# With less lean than this either way, only the person can settle a conflict.
UNDECIDED, FEWEST_ITEMS, ITEMS_ASKED_ABOUT = 0.06, 4, 3


@dataclass(frozen=True)
class Assistant:
    stage: SimulationContext
    settings: AssistSettings
    roles: Roles

    async def learn(
        self, person: Profile, history: Sequence[tuple[Item, float]]
    ) -> tuple[Lists, dict[str, bool]]:
        """The lists, and the person's answer about each phrase that they were asked to settle."""
        lists, evidence, answers = Lists(), PhraseEvidence(), dict[str, bool]()
        examples: dict[str, list[Item]] = defaultdict(list)
        for item, value in history[: self.settings.learn_items]:
            if (traits := await self.roles.perceive(item)) is None:
                continue
            liked = value >= LIKED
            evidence.add(traits, liked)
            phrases = await self._propose(item, traits, liked, evidence, lists)
            for phrase in {*traits, *phrases}:
                examples[phrase].append(item)
            lists = lists.plus(phrases, liked)
            if not self.settings.reflect:
                continue
            for phrase in lists.against([*traits, *phrases], liked):
                is_open = abs(evidence.lean(phrase)) < UNDECIDED and len(examples[phrase]) >= FEWEST_ITEMS
                if is_open and phrase not in answers and len(answers) < self.settings.questions:
                    answers |= await self._ask(person, phrase, examples[phrase])
            merged = await self.roles.reflect(lists, evidence)
            if merged and len(merged.likes + merged.dislikes) >= LEAST_KEPT * len(
                lists.likes + lists.dislikes
            ):
                lists = merged
            lists = lists.settled(answers)
        if self.settings.critic and isinstance(self.roles, PhraseRoles):
            lists = self.roles.review(lists, history[: self.settings.learn_items]).settled(answers)
        return lists, answers

    async def predict(self, item: Item, lists: Lists) -> bool | None:
        """From the item and the lists alone."""
        traits = await self.roles.perceive(item)
        return None if traits is None else await self.roles.act(item, traits, lists)

    async def _propose(
        self, item: Item, traits: Phrases, liked: bool, evidence: PhraseEvidence, lists: Lists
    ) -> Phrases:
        """The last try is kept even if it is wrong."""
        phrases: Phrases = ()
        advice = ""
        for attempt in range(1, TRIES + 1):
            phrases = await self.roles.learn(item, traits, liked, evidence, advice) or phrases
            if not (self.settings.critic and phrases) or attempt == TRIES:
                break
            if await self.roles.act(item, traits, lists.plus(phrases, liked)) in (liked, None):
                break
            if not (advice := await self.roles.criticise(item, traits, liked, phrases) or ""):
                break
        return phrases

    async def _ask(self, person: Profile, phrase: str, examples: list[Item]) -> dict[str, bool]:
        """The simulated person answers by weighing a few items that have the trait."""
        memory = self.stage.memory(person)
        verdicts = [
            await self.stage.judge.weigh(person, memory, item) for item in examples[-ITEMS_ASKED_ABOUT:]
        ]
        ratings = [verdict.expected for verdict in verdicts if verdict]
        return {phrase: fmean(ratings) >= LIKED} if ratings else {}
