"""Settings of the review index."""

from pydantic import Field, NonNegativeInt, PositiveInt

from generator.config.base import Settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SENTIMENT_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MULTILINGUAL_SENTIMENT_MODEL = "nlptown/bert-base-multilingual-uncased-sentiment"
DEFAULT_MODELS = (ENCODER, SENTIMENT_MODEL, MULTILINGUAL_ENCODER, MULTILINGUAL_SENTIMENT_MODEL)


class IndexSettings(Settings):
    encoder: str = Field(ENCODER, min_length=1)
    """A sentence-transformers model, by hub name or folder."""
    sentiment_model: str = Field(SENTIMENT_MODEL, min_length=1)
    """A text classifier with labels named positive and negative."""
    multilingual: bool | None = None
    """Whether the index reads every language. Unset, it does if a tenth of the reviews are not English."""
    multilingual_encoder: str = Field(MULTILINGUAL_ENCODER, min_length=1)
    """Takes the place of `encoder` in a multilingual index, and in the checks of another `language`."""
    multilingual_sentiment_model: str = Field(MULTILINGUAL_SENTIMENT_MODEL, min_length=1)
    """For reviews that are not in English. Its labels are positive and negative, or 1 star to 5 stars."""
    passages_per_item: int = Field(20, ge=2)
    """Most sentences of one item that the models read, and so the most passages that it can have."""
    allow_abuse: bool = False
    """Whether a sentence with swearing or a slur may be evidence."""
    upfront_items: NonNegativeInt = 1500
    """How many of the most reviewed items a long run indexes at once. The rest are indexed on first use."""
    searched_items: PositiveInt = 20_000
    """How many of the most reviewed items a search can find by their description. Filters find them all."""
