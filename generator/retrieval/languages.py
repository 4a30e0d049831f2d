"""Tells whether a catalogue's reviews call for the multilingual models."""

from collections import Counter

from generator.retrieval.reviews import ReviewTexts
from generator.retrieval.settings import ENCODER, MULTILINGUAL_ENCODER, IndexSettings
from generator.text.detection import is_foreign, likeliest_language, looks_english
from generator.text.language import name_of

MULTILINGUAL_KEYS = ("multilingual", "multilingual_encoder", "multilingual_sentiment_model")

_SAMPLED_REVIEWS, _SAMPLED_CHARACTERS = 400, 300
_LEAST_SHARE = 0.1
_MOST_NAMED, _LEAST_NAMED_SHARE = 3, 0.08


def review_languages(reviews: ReviewTexts, multilingual: bool | None) -> dict[str, float]:
    """The share of each language, the commonest first, or nothing where the English models will do."""
    if multilingual is False:
        return {}
    texts = [text for _, text in reviews.sample(_SAMPLED_REVIEWS, _SAMPLED_CHARACTERS)]
    least = 0 if multilingual else max(_LEAST_SHARE * len(texts), 1)
    # So that an English catalogue never loads the detector.
    if sum(not looks_english(text) for text in texts) < least:
        return {}
    found = Counter(likeliest_language(text) if is_foreign(text) else "en" for text in texts)
    if found.total() - found["en"] < least:
        return {}
    return {code: count / len(texts) for code, count in found.most_common()} or {"en": 1.0}


def settings_for(languages: dict[str, float], settings: IndexSettings) -> IndexSettings:
    # An encoder that the user chose does not give way to a default.
    is_own = settings.encoder != ENCODER and settings.multilingual_encoder == MULTILINGUAL_ENCODER
    chosen = {"multilingual": True, "encoder": settings.encoder if is_own else settings.multilingual_encoder}
    return settings.model_copy(update=chosen) if languages else settings


def describe_languages(languages: dict[str, float], settings: IndexSettings) -> str:
    shares = list(languages.items())[:_MOST_NAMED]
    named = [f"{name_of(code)} ({share:.0%})" for code, share in shares if share >= _LEAST_NAMED_SHARE]
    return (
        f"The reviews read as {', '.join(named) or 'many languages'}, and the index is multilingual: it uses "
        f"{settings.encoder}, and {settings.multilingual_sentiment_model} for what is not English."
    )
