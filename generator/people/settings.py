from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from generator.config.base import Effect, Settings, Share
from generator.records import Trait

OLDEST = 80
AgeBands = dict[Annotated[int, Field(ge=1, lt=OLDEST)], NonNegativeFloat]


class PersonaSettings(Settings):
    """A persona file, and changes to its numbers."""

    file: str
    """A shipped name, a YAML file of traits, or a JSONL file of people. `personas=VALUE` sets it."""
    read: bool = True
    """With a JSONL file: whether the model reads age, gender, traits and tastes from each description."""
    mean: dict[Trait, Share] = Field(default_factory=dict)
    """Replaces a trait's mean, as in `personas.mean.openness=0.8`."""
    sd: dict[Trait, Share] = Field(default_factory=dict)
    """Replaces a trait's standard deviation."""
    fixed: dict[Trait, Share] = Field(default_factory=dict)
    """Gives everyone this score, as in `personas.fixed.openness=0.8`. The other traits stay as drawn."""
    effect: Effect | None = None
    """Multiplies how much traits change decisions. Unset, it is the file's."""

    @model_validator(mode="after")
    def _fixes_or_draws(self) -> Self:
        if both := [trait for trait in self.fixed if trait in self.mean or trait in self.sd]:
            raise ValueError(f"{both[0]} is fixed, so it takes no mean or sd")
        if Path(self.file).suffix.lower() in (".csv", ".tsv", ".xlsx"):
            raise ValueError("your own people go in a .jsonl file, one JSON object a line")
        return self

    @property
    def people_file(self) -> Path | None:
        path = Path(self.file).expanduser()
        return path if path.suffix.lower() in (".jsonl", ".ndjson") else None


class SubtopicSettings(Settings):
    file: str
    """`catalog`, `llm`, or the path of the user's own."""
    topics: int = Field(default=16, ge=1, le=200)
    """With `llm`: how many of the commonest topics get subtopics."""
    per_topic: int = Field(default=6, ge=1, le=30)
    """With `llm`: how many wishes are written for each topic."""


class NeedSettings(Settings):
    file: str
    """`sampled`, `none`, or the path of the user's own JSONL file. `needs=VALUE` sets this."""
    unsolvable: Share = 0.12
    """With `sampled`: the share of people who are given a limit that nothing meets, where one exists."""


class ContextSettings(Settings):
    file: str
    """`sampled`, `llm` (the same options, reasoned), or the path of the user's own."""
    reasoned: bool = False
    """The LLM chooses among the file's options, where they would be drawn."""
    ages: AgeBands = Field(default_factory=dict)
    """Replaces the file's mix. Each band runs to the next: `{18:3,30:1,50:0}` is 18 to 49, mostly young."""
    genders: dict[str, PositiveFloat] = Field(default_factory=dict)
    """Replaces the file's mix, as in `{woman:3,man:1}`."""

    @property
    def by_llm(self) -> bool:
        return self.reasoned or self.file == "llm"


class MindSettings(Settings):
    """What a person who is played by an LLM goes by."""

    hints: bool = True
    """With `judge=llm`: the model is told the fitted judge's estimates, and the nearest rated items."""
    persona_candidates: int = Field(default=1, ge=1, le=100)
    """How many tastes are inferred for a person. The one that fits best is kept."""
    graph_memory: bool = False
    """With `judge=llm`: the person also recalls their ratings of items with the same attributes."""
    self_questions: bool = False
    """With `judge=llm`: a second call questions each choice, and keeps or changes it."""
