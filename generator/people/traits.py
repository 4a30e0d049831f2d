"""Big Five scores: where they are drawn from, and how far each pulls a person from the average."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from generator.config.base import Effect, Settings, Share, read_yaml
from generator.errors import InputError
from generator.people.files import SHIPPED, find_file
from generator.people.given import GivenPerson
from generator.people.settings import PersonaSettings
from generator.records import TRAITS, BigFive, Trait
from generator.seeds import Rng

# A lean smaller than this is not worth telling the writer about.
NOTICEABLE = 0.12
# In standard deviations: a trait that a description shows to be high or low.
PLAIN_TO_SEE = 1.5


@dataclass(frozen=True)
class Leanings:
    """Each trait's distance from the human mean, times `personas.effect`. Decisions read only these."""

    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


@dataclass(frozen=True)
class Personality:
    scores: BigFive
    leanings: Leanings
    description: str


class TraitWording(Settings):
    high: str
    low: str


class PersonaFile(Settings):
    mean: dict[Trait, Share] = Field(default_factory=dict)
    sd: dict[Trait, Share] = Field(default_factory=dict)
    correlation: dict[Trait, dict[Trait, Annotated[float, Field(gt=-1, lt=1)]]] = Field(default_factory=dict)
    effect: Effect | None = None
    wording: dict[Trait, TraitWording] = Field(default_factory=dict)
    description: str = ""
    """Prose that is true of everyone in the file."""


class Personalities:
    def __init__(self, settings: PersonaSettings) -> None:
        human = read_yaml(SHIPPED / "human.yaml", PersonaFile)
        path = find_file("personas", "human" if settings.people_file else settings.file, SHIPPED)
        own = read_yaml(path, PersonaFile)
        correlation = np.eye(len(TRAITS))
        for table in (human.correlation, own.correlation):
            for first, row in table.items():
                for second, value in row.items():
                    pair = TRAITS.index(first), TRAITS.index(second)
                    correlation[pair] = correlation[pair[::-1]] = value
        try:
            self._mixing = np.linalg.cholesky(correlation)
        except np.linalg.LinAlgError as error:
            raise InputError(
                f"The correlations in {path} cannot all hold at once.", "Move them closer to zero."
            ) from error
        self._correlation, self._fixed = correlation, settings.fixed
        self._human_mean, self._human_sd = human.mean, human.sd
        self._mean = human.mean | own.mean | settings.mean | settings.fixed
        self._sd = human.sd | own.sd | settings.sd | dict.fromkeys(settings.fixed, 0.0)
        self._effect = next(e for e in (settings.effect, own.effect, human.effect) if e is not None)
        self._wording = human.wording | own.wording
        self._description = own.description.strip()

    def draw(self, rng: Rng, person: GivenPerson | None = None) -> Personality:
        """Given scores stand, unless a trait is fixed for everyone. The others are drawn to fit."""
        given = self._given(person) if person else {}
        normal = self._mixing @ rng.standard_normal(len(TRAITS))
        if at := [TRAITS.index(trait) for trait in given]:
            # This turns the draw into one from the conditional distribution.
            own = [(score - self._human_mean[t]) / self._human_sd[t] for t, score in given.items()]
            pull = np.linalg.solve(self._correlation[np.ix_(at, at)], own - normal[at])
            normal += self._correlation[:, at] @ pull
        deviations = dict(zip(TRAITS, normal.tolist(), strict=True))
        scores = {
            trait: round(min(1.0, max(0.0, self._mean[trait] + self._sd[trait] * deviations[trait])), 3)
            for trait in TRAITS
        } | {trait: score for trait, score in given.items() if trait not in self._fixed}
        leanings = {trait: self._effect * (scores[trait] - self._human_mean[trait]) for trait in TRAITS}
        sentences = [
            self._wording[trait].high if lean > 0 else self._wording[trait].low
            for trait, lean in leanings.items()
            if abs(lean) >= NOTICEABLE
        ]
        description = (
            " ".join([_stopped(person.description) if person else self._description, *sentences]).strip()
            or "No trait stands out."
        )
        return Personality(BigFive.model_validate(scores), Leanings(*leanings.values()), description)

    def _given(self, person: GivenPerson) -> dict[Trait, float]:
        read = {
            trait: round(min(1.0, self._human_mean[trait] + level * PLAIN_TO_SEE * self._human_sd[trait]), 3)
            for trait, level in person.levels.items()
        }
        return read | dict(person.traits)


def _stopped(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
