"""The language of a corpus, which decides the scores that hold for it."""

from collections import Counter
from collections.abc import Sequence

from generator.corpora.types import Conversation
from generator.text.detection import is_foreign, likeliest_language, looks_english

_SAMPLED = 50


def main_language(talks: Sequence[Conversation]) -> str:
    """The code of the commonest, without its region. A run records it, and any other corpus is read."""
    found = Counter(map(_language, talks[:_SAMPLED]))
    return max(found, key=found.__getitem__, default="en")


def _language(talk: Conversation) -> str:
    if talk.record and not talk.record.source:
        return talk.record.text_language.partition("-")[0]
    texts = [turn.text for turn in talk.turns]
    # One English word may be a title's.
    if 2 * sum(map(looks_english, texts)) >= len(texts) or not is_foreign(" ".join(texts)):
        return "en"
    return likeliest_language(" ".join(texts))
