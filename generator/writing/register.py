"""Which words the embedded model is steered off, and which towards."""

import math
from collections import Counter

from generator.llm.types import Steering
from generator.settings import Settings, Text

# All in logits.
WORN, TIC, UNHEARD, MOST_FAVOUR = -4.0, -1.5, -2.5, 0.5


class Worn(Settings):
    phrases: tuple[Text, ...]
    words: str
    tics: str


def steering(worn: Worn, human_words: Counter[str] | None) -> Steering:
    """With human turns, a word is the likelier the more they use it, up to one use in a thousand words."""
    biases = dict.fromkeys(worn.words.lower().split(), WORN) | dict.fromkeys(worn.tics.lower().split(), TIC)
    if not human_words:
        return Steering(tuple(biases.items()))
    plenty = math.log1p(max(1, human_words.total() / 1000))
    for word, count in human_words.most_common(5000):
        heard = min(1, math.log1p(count) / plenty)
        biases[word] = max(biases.get(word, 0), WORN / 2) + round(
            UNHEARD + (MOST_FAVOUR - UNHEARD) * heard, 2
        )
    return Steering(tuple(biases.items()), UNHEARD)
