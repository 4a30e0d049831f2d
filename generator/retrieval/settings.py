"""Settings of the review index."""

from pydantic import Field, NonNegativeInt, PositiveInt

from generator.config.base import Settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SENTIMENT_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


class IndexSettings(Settings):
    encoder: str = Field(ENCODER, min_length=1)
    """A sentence-transformers model, by hub name or folder."""
    sentiment_model: str = Field(SENTIMENT_MODEL, min_length=1)
    """A text classifier with labels named positive and negative."""
    passages_per_item: int = Field(20, ge=2)
    """Most sentences of one item that the models read, and so the most passages that it can have."""
    allow_abuse: bool = False
    """Whether a sentence with swearing or a slur may be evidence."""
    upfront_items: NonNegativeInt = 1500
    """How many of the most reviewed items a long run indexes at once. The rest are indexed on first use."""
    searched_items: PositiveInt = 20_000
    """How many of the most reviewed items a search can find by their description. Filters find them all."""
