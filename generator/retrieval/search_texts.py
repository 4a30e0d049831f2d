"""The texts that a search by meaning reads. Their number is bounded, and only the catalogue decides them."""

import math
import re
from collections import Counter
from itertools import islice

from generator.catalog.types import Catalog, Item
from generator.retrieval.lexicon import load_lexicon
from generator.retrieval.reviews import ReviewTexts
from generator.retrieval.vocabulary import words_of
from generator.text.scripts import is_caseless
from generator.text.sentiment import sentiment_words
from generator.text.words import split_words

_SAMPLED_ITEMS = 1500
_SAMPLED_REVIEWS = 15_000
_SAMPLED_SENTENCES = 5000
_MOST_SENTENCES_AN_ITEM = 24
_REVIEW_CHARACTERS = 1200
_DESCRIPTION_CHARACTERS = 400
_SENTENCE = re.compile(r"[^.!?。！？।\n]+[.!?。！？।]*")
_SENTENCE_WORDS = range(4, 25)
_FAVOURABLE = 0.5
# A word is typical of an item only if several of its reviews use it.
_CHANCE_USES = 0.9


def descriptions(catalog: Catalog, reviews: ReviewTexts, limit: int) -> list[tuple[str, str]]:
    """An item id and a text for each item, or for the `limit` most reviewed. No number is among the words."""
    item_ids = dict.fromkeys([*reviews.most_reviewed(limit), *sorted(catalog.items)])
    return [(item_id, _describe(catalog.items[item_id], catalog)) for item_id in islice(item_ids, limit)]


def review_sample(reviews: ReviewTexts) -> list[tuple[str, str]]:
    """Item ids with the sentences of favourable reviews that are most typical of each item."""
    item_ids = reviews.most_reviewed(_SAMPLED_ITEMS)
    sentences: dict[str, dict[str, frozenset[str]]] = {item_id: {} for item_id in item_ids}
    uses: dict[str, Counter[str]] = {item_id: Counter() for item_id in item_ids}
    everywhere: Counter[str] = Counter()
    for item_id in item_ids:
        favourable = [
            each for each in reviews.of(item_id) if each.rating is None or each.rating >= _FAVOURABLE
        ]
        for review in favourable[-(_SAMPLED_REVIEWS // len(item_ids)) :]:
            found = _sentences(review.text[:_REVIEW_CHARACTERS])
            sentences[item_id] |= found
            uses[item_id].update(frozenset().union(*found.values()))
        everywhere.update(uses[item_id])
    total = everywhere.total()
    each = min(_SAMPLED_SENTENCES // max(len(item_ids), 1), _MOST_SENTENCES_AN_ITEM)
    sample = []
    for item_id in item_ids:
        share = uses[item_id].total() / max(total, 1)
        weights = {
            word: (count - _CHANCE_USES) * max(math.log(count / (share * everywhere[word])), 0)
            for word, count in uses[item_id].items()
        }
        sample += [(item_id, text) for text in _most_typical(sentences[item_id], weights, each)]
    return sample


def _describe(item: Item, catalog: Catalog) -> str:
    own = words_of(item, catalog)
    parts = [item.title, ", ".join(own.kinds), item.description or ", ".join(own.names)]
    return ". ".join(filter(None, parts))[:_DESCRIPTION_CHARACTERS]


def _sentences(text: str) -> dict[str, frozenset[str]]:
    """Each with its words, less names. Negated ones are left out: an encoder reads "not scary" as "scary"."""
    filler, negations = load_lexicon().filler, sentiment_words().negations
    found = {}
    for sentence in _SENTENCE.findall(text):
        words = split_words(sentence)
        if len(words) in _SENTENCE_WORDS and negations.isdisjoint(words):
            found[sentence.strip()] = frozenset(w for w in words if w.islower() or is_caseless(w)) - filler
    return found


def _most_typical(sentences: dict[str, frozenset[str]], weights: dict[str, float], count: int) -> list[str]:
    def typicality(text: str) -> float:
        # fsum does not depend on the order of a set, which differs between processes.
        return math.fsum(weights[word] for word in sentences[text]) / math.sqrt(len(sentences[text]) + 3)

    chosen: list[str] = []
    left = sorted(sentences, key=typicality, reverse=True)[: 4 * count]
    while left and len(chosen) < count:
        chosen.append(best := max(left, key=typicality))
        left.remove(best)
        for word in sentences[best]:
            weights[word] /= 2
    return chosen
