from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, model_validator

from generator.config.base import Effect, Folder, Settings
from generator.records import STRATEGIES, Strategy

Voice = Literal["first_person", "attributed"]
Style = Literal["peer", "assistant"]
Retrieval = Literal["matched", "random", "opposite", "none"]
Fifths = tuple[NonNegativeFloat, NonNegativeFloat, NonNegativeFloat, NonNegativeFloat, NonNegativeFloat]


def _is_measured(label: Strategy) -> Strategy:
    if label not in STRATEGIES:
        raise ValueError(f"must be one of {', '.join(STRATEGIES)}; a new one goes in added_strategies=FILE")
    return label


Measured = Annotated[Strategy, AfterValidator(_is_measured)]


class StrategySettings(Settings):
    by_position: dict[Measured, Fifths]
    """Each label's percentage of the recommender's sentences, in each fifth of a dialogue."""
    after: dict[Measured, dict[Measured, PositiveFloat]]
    """How many times likelier than usual a label is straight after another."""
    weight: dict[Strategy, NonNegativeFloat]
    """Multiplies a label's chance. Zero rules it out."""
    effect: Effect
    """How much sociable moves change the person's trust and patience. An assumption, not a measurement."""

    @model_validator(mode="after")
    def _can_greet_and_ask(self) -> Self:
        for label in ("no_strategy", "opinion_inquiry"):
            if not self.allows(label):
                raise ValueError(f"{label} cannot be ruled out: a recommender has to greet and to ask")
        return self

    def allows(self, label: Strategy) -> bool:
        return self.weight.get(label, 1) > 0 and any(self.by_position.get(label, ()))

    def chance(self, label: Strategy, previous: Strategy | None, fifth: int) -> float:
        """The label's relative chance here. A label that is allowed at all is possible everywhere."""
        if not self.allows(label):
            return 0.0
        lift = self.after.get(previous, {}).get(label, 1.0) if previous else 1.0
        return max(self.by_position[label][fifth], 0.1) * lift * self.weight.get(label, 1.0)


class PolicySettings(Settings):
    kind: Literal["entropy", "greedy", "unicorn"]
    checkpoint: Folder | None = None
    """With `unicorn`: the folder that `rectalk train target=policy` wrote."""
    questions: float = Field(default=0, ge=0, le=10)
    """With `entropy`: about how many questions come before the first suggestion of a medium talk."""
    popularity: float = Field(default=0.45, ge=-5, le=5)
    """How strongly suggestions lean to items with many ratings. Below zero they lean to the long tail."""
    recency: float = Field(default=0.85, ge=-5, le=5)
    """The same for new items, where the catalogue has a year."""

    @model_validator(mode="after")
    def _has_its_checkpoint(self) -> Self:
        if (self.kind == "unicorn") != (self.checkpoint is not None):
            raise ValueError("policy=unicorn and policy.checkpoint=DIR go together")
        return self


class HouseRules(Settings):
    always_give: tuple[str, ...] = ()
    """Attributes that every suggestion states, such as `[price]`."""
    most_offers: int = Field(default=3, ge=1, le=3)
    """How many items one turn may offer."""
