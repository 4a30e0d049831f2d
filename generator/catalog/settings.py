"""Where a catalogue comes from."""

import io
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from generator.settings import Settings

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Columns(Settings):
    """The user's header for each field. Unset, it is the field's own name."""

    item_id: Name | None = None
    title: Name | None = None
    description: Name | None = None
    review_item_id: Name | None = None
    """The item's id in the review file, where that file has another header for it."""
    text: Name | None = None
    rating: Name | None = None
    review_id: Name | None = None
    user_id: Name | None = None


class SampleCatalog(Settings):
    """The catalogue that ships with rectalk."""

    kind: Literal["sample"] = "sample"
    noun: Name = "film"


class TableCatalog(Settings):
    """The user's own CSV, TSV, JSONL or Parquet files."""

    kind: Literal["table"] = "table"
    items: Path | None = None
    """Not needed when the review file has a title column."""
    reviews: Path | None = None
    columns: Columns = Columns()
    noun: Name | None = None
    """What one item is called. Unset, it is inferred from the reviews."""
    encoding: Name = "utf-8"
    rating_scale: tuple[float, float] | None = None
    """The lowest and the highest rating. Unset, it is inferred from the ratings."""
    attributes: tuple[Name, ...] | None = None
    """The item columns that people may talk about. Unset, they are chosen by name and content."""

    @field_validator("encoding")
    @classmethod
    def _require_text_encoding(cls, encoding: str) -> str:
        try:
            io.TextIOWrapper(io.BytesIO(), encoding=encoding)
        except LookupError:
            raise ValueError(f"{encoding!r} is not a text encoding; try utf-8, cp1252 or utf-16") from None
        return encoding

    @field_validator("rating_scale")
    @classmethod
    def _require_low_then_high(cls, scale: tuple[float, float] | None) -> tuple[float, float] | None:
        if scale is not None and scale[0] >= scale[1]:
            raise ValueError("give the lowest rating and then the highest, as in [1,5]")
        return scale


CatalogSettings = Annotated[SampleCatalog | TableCatalog, Field(discriminator="kind")]
