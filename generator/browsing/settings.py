from typing import Literal

from pydantic import Field

from generator.settings import Settings

Study = Literal["none", "taste", "ratings", "traits", "retraining", "bubble", "causes", "ab"]


class BrowseSettings(Settings):
    ranker: str = Field(min_length=1)
    pages: int = Field(ge=1, le=100)
    page_size: int = Field(ge=1, le=100)
    test_items: int = Field(ge=0, le=200)
    summaries: bool
    study: Study
    rounds: int = Field(ge=1, le=50)
