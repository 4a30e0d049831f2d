"""What an export holds."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from generator.config.base import Settings, Share
from generator.exporting.filters import DialogueFilter
from generator.records import Role

Format = Literal["hf", "sft", "dpo", "rec", "redial", "tools", "table"]

SHIPPED_TEMPLATES = Path(__file__).parent / "templates"
NEAR_DUPLICATE = 0.8
FORMATS_OF_SETTING: dict[str, tuple[Format, ...]] = {
    "side": ("sft", "dpo"),
    "tags": ("sft", "dpo"),
    "candidates": ("sft", "dpo"),
    "rows": ("sft",),
    "negatives": ("rec",),
    "layout": ("tools",),
}


class SplitShares(Settings):
    validation: Share = 0.1
    test: Share = 0.1

    @model_validator(mode="after")
    def _leaves_some_to_train_on(self) -> Self:
        if self.validation + self.test >= 1:
            raise ValueError("validation and test must add up to less than 1, since train gets the rest")
        return self


class ExportSettings(Settings):
    format: Format = "hf"
    """Whole records, chat messages, preference pairs, ranking examples, ReDial's layout, tool use or CSV."""
    splits: SplitShares = SplitShares()
    """The share of dialogues in this split. Train gets the rest."""
    evidence: Literal["text", "ids"] = "text"
    """`ids` leaves out the reviews' own words."""
    near_duplicate: float | None = Field(NEAR_DUPLICATE, ge=0.7, le=1)
    """A dialogue this similar to an earlier one is dropped. Unset, all are kept."""
    side: Role = "recommender"
    """For `sft` and `dpo`: which speaker the model learns to be."""
    tags: bool = False
    """For `sft` and `dpo`: starts each of that speaker's turns with its strategies or act."""
    candidates: int = Field(0, ge=0, le=200)
    """For `sft` and `dpo`: how many items the system prompt lists."""
    rows: Literal["dialogues", "turns"] = "dialogues"
    """For `sft`: whether a row is a whole dialogue, or a prompt and one turn."""
    negatives: int = Field(20, ge=1, le=1000)
    """For `rec`: how many other items each suggestion is ranked against."""
    layout: Literal["trl", "openai", "text"] = "trl"
    """For `tools`: the rows that TRL trains on, those of OpenAI's fine-tuning, or calls as plain chat."""
    only: dict[str, Any] = Field(default_factory=dict)
    """Keeps the dialogues whose record has these values, as in `only.outcome.status=accepted`."""

    @field_validator("only")
    @classmethod
    def _names_fields(cls, only: dict[str, Any]) -> dict[str, Any]:
        DialogueFilter(only)
        return only

    @property
    def needs_catalog(self) -> bool:
        makes_wrong_suggestions = self.format == "dpo" and self.side == "recommender"
        return self.format == "rec" or self.candidates > 0 or makes_wrong_suggestions

    @model_validator(mode="after")
    def _fits_the_format(self) -> Self:
        for key, formats in FORMATS_OF_SETTING.items():
            if self.format not in formats and getattr(self, key) != ExportSettings.model_fields[key].default:
                raise ValueError(
                    f"{key} does nothing for format={self.format}: it needs {' or '.join(formats)}"
                )
        if self.format == "table" and self.near_duplicate not in (None, NEAR_DUPLICATE):
            raise ValueError("near_duplicate does nothing for format=table, which keeps every dialogue")
        if self.candidates and self.side == "user":
            raise ValueError("candidates are shown to the recommender, so they need side=recommender")
        return self
