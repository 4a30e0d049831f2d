"""Big Five scores: where they are drawn from, and how far each pulls a person from the average."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from generator.config.base import Effect, Settings, Share, read_yaml
from generator.errors import InputError
from generator.people.files import SHIPPED, find_file
from generator.people.settings import PersonaSettings
from generator.records import TRAITS, BigFive, Trait
from generator.seeds import Rng

# A lean smaller than this is not worth telling the writer about.
NOTICEABLE = 0.12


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
        path = find_file("personas", settings.file, SHIPPED)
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
        self._human_mean = human.mean
        self._mean = human.mean | own.mean | settings.mean | settings.fixed
        self._sd = human.sd | own.sd | settings.sd | dict.fromkeys(settings.fixed, 0.0)
        self._effect = next(e for e in (settings.effect, own.effect, human.effect) if e is not None)
        self._wording = human.wording | own.wording
        self._description = own.description.strip()

    def draw(self, rng: Rng) -> Personality:
        deviations = dict(
            zip(TRAITS, (self._mixing @ rng.standard_normal(len(TRAITS))).tolist(), strict=True)
        )
        scores = {
            trait: round(min(1.0, max(0.0, self._mean[trait] + self._sd[trait] * deviations[trait])), 3)
            for trait in TRAITS
        }
        leanings = {trait: self._effect * (scores[trait] - self._human_mean[trait]) for trait in TRAITS}
        sentences = [
            self._wording[trait].high if lean > 0 else self._wording[trait].low
            for trait, lean in leanings.items()
            if abs(lean) >= NOTICEABLE
        ]
        description = " ".join([self._description, *sentences]).strip() or "No trait stands out."
        return Personality(BigFive.model_validate(scores), Leanings(*leanings.values()), description)
