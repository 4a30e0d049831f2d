"""A simulated person: the three layers stacked, over a hidden taste."""

from dataclasses import dataclass

from generator.people.context import Contexts, Situation
from generator.people.subtopics import Errand, Subtopics
from generator.people.taste import Taste, Tastes
from generator.people.traits import Personalities, Personality
from generator.records import Persona
from generator.seeds import Seed


@dataclass(frozen=True)
class Person:
    personality: Personality
    errand: Errand
    situation: Situation
    taste: Taste

    def persona(self) -> Persona:
        return Persona(
            big_five=self.personality.scores,
            description=self.personality.description,
            likes=[facet.value for facet in self.taste.likes],
            dislikes=[facet.value for facet in self.taste.dislikes],
        )


@dataclass(frozen=True)
class Population:
    personalities: Personalities
    subtopics: Subtopics
    contexts: Contexts
    tastes: Tastes

    def draw(self, seed: Seed) -> Person:
        errand = self.subtopics.draw(seed.rng("subtopic"))
        context = self.contexts.draw(seed.rng("context"), errand.subtopic.topic)
        return Person(
            personality=self.personalities.draw(seed.rng("traits")),
            errand=errand,
            situation=self.contexts.situation(context),
            taste=self.tastes.draw(seed.rng("taste"), errand.facet, context.age),
        )
