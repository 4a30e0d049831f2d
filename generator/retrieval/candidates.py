"""The cheap choice, made without a model, of the few sentences of an item that the models will read."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import NamedTuple

from generator.catalog.markup import strip_markup
from generator.catalog.types import Item
from generator.records import Polarity
from generator.retrieval.lexicon import load_lexicon, phrases, split_words
from generator.retrieval.sentences import Sentence, SentenceFinder
from generator.retrieval.types import Passage
from generator.retrieval.vocabulary import Vocabulary

AGREES = 0.6
"""The support from which a rating counts as agreeing with a sentence."""

_LEAST_SUPPORT = 0.2  # Praise in a scathing review is sarcasm, or is about something else.
_NEGATION_REACH = 4
_LINKING_VERBS = frozenset({"is", "are", "was", "were", "feels", "felt", "looks", "seems"})
_LONGEST_REVIEW = 20_000


class Review(NamedTuple):
    review_id: str
    user_id: str | None
    text: str
    rating: float | None


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    """With the polarity that its words suggest."""
    support: float | None
    """How far the review's rating sides with that polarity, on 0..1."""
    merit: float


class _Verdict(NamedTuple):
    polarity: Polarity
    is_firm: bool
    positions: frozenset[int]


def choose_candidates(
    item: Item, reviews: Sequence[Review], vocabulary: Vocabulary, cap: int
) -> list[Candidate]:
    """At most `cap` sentences, shared between the polarities and spread over the reviews."""
    texts = [strip_markup(review.text)[:_LONGEST_REVIEW] for review in reviews]
    finder = SentenceFinder(item, texts, vocabulary)
    sides: dict[Polarity, list[Candidate]] = {"positive": [], "negative": []}
    seen = set()
    for review, text in zip(reviews, texts, strict=True):
        for sentence in finder.find(text):
            verdict = _read_verdict(sentence.words)
            if verdict is None or sentence.words in seen:
                continue
            support = review.rating
            if support is not None and verdict.polarity == "negative":
                support = round(1 - support, 6)
            agrees = support is not None and support >= AGREES
            if not agrees and (not verdict.is_firm or (support is not None and support < _LEAST_SUPPORT)):
                continue
            seen.add(sentence.words)
            passage = Passage(review.review_id, item.item_id, review.user_id, verdict.polarity, sentence.text)
            merit = _merit(sentence, verdict, finder.item_words, vocabulary) + (1.5 if agrees else 0)
            sides[verdict.polarity].append(Candidate(passage, support, merit))
    in_turn = chain.from_iterable(zip_longest(*map(_best_first, sides.values())))
    return [candidate for candidate in in_turn if candidate][:cap]


def _read_verdict(words: Sequence[str]) -> _Verdict | None:
    """None if the words judge nothing, or judge both ways."""
    lexicon = load_lexicon()
    found: list[tuple[bool, bool, range]] = []
    for start, end, phrase in phrases(words):
        is_firm = phrase in lexicon.praise or phrase in lexicon.complaints or phrase == "too"
        is_praise = phrase in lexicon.praise or phrase in lexicon.mild_praise
        if not (is_firm or is_praise or phrase in lexicon.mild_complaints):
            continue
        before = words[max(0, start - _NEGATION_REACH) : start]
        if before and before[-1] == "too":
            is_praise = False
        if not lexicon.negations.isdisjoint(before):
            is_praise, is_firm = not is_praise, False
        found.append((is_praise, is_firm, range(start, end)))

    firm = {is_praise for is_praise, is_firm, _ in found if is_firm}
    sides = {is_praise for is_praise, _, _ in found}
    if len(sides) != 1:
        return None
    positions = frozenset(position for _, _, span in found for position in span)
    return _Verdict("positive" if sides.pop() else "negative", bool(firm), positions)


def _merit(
    sentence: Sentence, verdict: _Verdict, item_words: frozenset[str], vocabulary: Vocabulary
) -> float:
    """Highest for a firm verdict on a named aspect, in everyday words."""
    lexicon = load_lexicon()
    words = sentence.words
    subjects = [
        word
        for position, word in enumerate(words)
        if position not in verdict.positions
        and not (word in lexicon.filler or word in lexicon.negations or word in item_words)
    ]
    commonest = max(vocabulary.spread.get("the", 0), 1)
    rarities = [math.log10(commonest / (vocabulary.spread.get(word, 0) + 1)) for word in subjects]

    merit = 1.5 if verdict.is_firm else 0.0
    merit += 1.5 if subjects else 0
    merit += 0.4 * min(len(verdict.positions) - 1, 2)
    merit -= 0.25 * max(len(subjects) - 3, 0)
    merit -= 1.2 * sum(max(rarity - 1.6, 0) for rarity in rarities)
    merit -= 0.3 * max(7 - len(words), 0) + 0.1 * max(len(words) - 14, 0)
    if words[0] == "the" and not _LINKING_VERBS.isdisjoint(words[2:5]):
        merit += 0.8
    elif not item_words.isdisjoint(words):
        merit += 0.4
    if words[0] in ("it", "it's", "its", "this") and item_words.isdisjoint(words):
        # The pronoun means the item only if the sentence before was about the item.
        before = split_words(sentence.before.lower())
        merit -= 1.0 if before and item_words.isdisjoint(before) else 0.3
    return merit


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    """Each sentence taken from a review makes its next one count for less."""
    taken: Counter[str] = Counter()
    ranked = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.merit):
        ranked.append((candidate.merit - taken[candidate.passage.review_id], candidate))
        taken[candidate.passage.review_id] += 1
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: -pair[0])]
