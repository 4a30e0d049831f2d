from typing import Literal

from pydantic import Field

from generator.config.base import Settings

Study = Literal["none", "taste", "ratings", "traits", "retraining", "bubble", "causes", "ab"]


class VisitSettings(Settings):
    site: Literal["pages", "shop"]
    """Whether people consider each item of a page, or choose each click and search."""
    pages: int = Field(ge=1, le=100)
    """The most pages that a person sees."""
    page_size: int = Field(ge=1, le=100)
    """How many items a page has."""


class BrowseSettings(VisitSettings):
    ranker: str = Field(min_length=1)
    """`random`, `popular`, `mf`, `lightgcn`, `multvae`, or your own as `MODULE:FUNCTION`."""
    test_items: int = Field(ge=0, le=200)
    """How many items each person judges in each test on held-out ratings."""
    summaries: bool
    """With `judge=llm`: the model describes each item that has no description."""
    study: Study
    """A study that adds scores to the report. `retraining`, `bubble` and `ab` are experimental."""
    rounds: int = Field(ge=1, le=50)
    """How many times `study=bubble` retrains the ranker."""
