"""How each speaker writes. Left to itself, a model gives everybody the same voice."""

import math

from pydantic import Field, PositiveFloat, PositiveInt

from generator.config.base import Settings, Text
from generator.people.context import Formality
from generator.people.person import Person
from generator.people.settings import OLDEST
from generator.records import Role, Trait
from generator.seeds import Rng, pick_weighted


class MannerOption(Settings):
    says: Text
    weight: PositiveFloat = 1
    spoken: bool | None = None
    formality: tuple[Formality, ...] = ("casual", "neutral", "formal")
    oldest: int = OLDEST
    traits: dict[Trait, float] = Field(default_factory=dict)
    """How far each trait's lean raises the log of the weight."""

    def weight_for(self, role: Role, person: Person) -> float:
        """The recommender shares only the setting with the person."""
        situation, leanings = person.situation, person.personality.leanings
        if self.spoken not in (None, situation.medium.spoken):
            return 0
        if situation.context.formality not in self.formality:
            return 0
        if role == "recommender":
            return self.weight
        lean: float = sum(pull * getattr(leanings, trait) for trait, pull in self.traits.items())
        return (
            self.weight * math.exp(min(lean, 30)) * (min(situation.context.age or 0, OLDEST) <= self.oldest)
        )


class Manners(Settings):
    """A manners file."""

    choices: dict[str, tuple[MannerOption, ...]]
    """A speaker gets one option from each."""
    phrases: tuple[Text, ...]
    phrases_each: PositiveInt

    def for_any_language(self) -> "Manners":
        """Without the English phrases and contractions."""
        choices = {name: options for name, options in self.choices.items() if name != "spelling"}
        return self.model_copy(update={"choices": choices, "phrases": ()})

    def draw(self, role: Role, person: Person, rng: Rng) -> str:
        drawn = []
        for options in self.choices.values():
            weights = {each.says: each.weight_for(role, person) for each in options}
            if any(weights.values()):
                drawn.append(pick_weighted(rng, weights))
        if own := [self.phrases[at] for at in rng.permutation(len(self.phrases))[: self.phrases_each]]:
            drawn.append("Tends to say " + ", ".join(f'"{phrase}"' for phrase in own) + ".")
        return " ".join(drawn)
