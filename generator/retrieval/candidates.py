"""The cheap choice, made without a model, of the few sentences of an item that the models will read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from generator.records import POLARITIES
from generator.retrieval.aspects import AspectFinder
from generator.retrieval.particulars import PARTICULAR, Particulars
from generator.retrieval.reviews import Review
from generator.retrieval.sentences import OWN_NAME, Sentence, SentenceFinder
from generator.retrieval.types import Passage
from generator.retrieval.verdicts import (
    SURE,
    Verdict,
    is_plain,
    judges_the_item,
    needed_confidence,
    read_verdict,
)
from generator.retrieval.vocabulary import ItemWords, ReviewVocabulary
from generator.text.sentiment import sentiment_words
from generator.text.words import lower_words

_SHORT_REVIEW = 300
# Reviews of this mean length have room for plot and digression, which use words of opinion too.
_LONG_REVIEW = 600
# An item with this many reviews can do without doubtful sentences.
_MANY_REVIEWS = 12
_ENOUGH_FOR_A_SIDE = 3
_MOST_PARTICULAR = 5.0
_PERSONAL = re.compile(r"\b(?:i|im|me|mine|my|myself|us)\b")
_OWN_VERDICT = re.compile(
    r"\bi (?:\w+ly |also |just )?(?:adored?|disliked?|enjoyed|found|hated?|liked?|loved?)"
    r" (?=the|this|how|it|that|own)"
    r"|\b(?:made|had|kept) me (?=laugh|cry|smil)"
)
# Whoever types like this seldom writes a clean sentence.
_CARELESS = re.compile(r" i | [,.!] |[a-z],[a-z]|[a-z]{2}\. [a-z]")
_PRONOUNS = frozenset({"it", "it's", "its"})


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    """With the polarity that its words and its review's rating suggest."""
    needed_confidence: float
    """How sure of that polarity the sentiment model must be."""
    merit: float


class CandidateFinder:
    """Chooses among the sentences of one item's reviews."""

    def __init__(
        self,
        item_id: str,
        own: ItemWords,
        reviews: Sequence[Review],
        vocabulary: ReviewVocabulary,
        aspects: AspectFinder,
    ) -> None:
        texts = [review.text for review in reviews]
        self._item_id = item_id
        self._reviews = reviews
        self._are_long = sum(map(len, texts)) > _LONG_REVIEW * len(texts)
        self._aspects = aspects
        self._item_nouns = vocabulary.item_words | frozenset(lower_words(" ".join(own.kinds)))
        self._sentences = SentenceFinder(own, texts, vocabulary, aspects.words)
        self._particulars = Particulars(
            texts, vocabulary, self._item_nouns | aspects.words, not self._are_long
        )

    def choose(self, cap: int, author: str | None = None) -> list[Candidate]:
        """At most `cap` sentences, shared between the polarities and spread over the reviews."""
        found: dict[tuple[str, ...], Candidate] = {}
        for review in self._reviews:
            for sentence in self._sentences.find(review.text) if author in (None, review.user_id) else ():
                if sentence.words not in found and (candidate := self._candidate(sentence, review)):
                    found[sentence.words] = candidate
        sides = [
            _best_first([c for c in found.values() if c.passage.polarity == side], self._are_long)
            for side in POLARITIES
        ]
        return [candidate for candidate in chain.from_iterable(zip_longest(*sides)) if candidate][:cap]

    def _candidate(self, sentence: Sentence, review: Review) -> Candidate | None:
        words, has_many = sentence.words, len(self._reviews) >= _MANY_REVIEWS
        is_terse = len(review.text) <= _SHORT_REVIEW and not has_many
        has_tone = self._particulars.has_property(words) or (
            is_terse and sentiment_words().emphasis & set(words)
        )
        verdict = read_verdict(words, review.rating if has_tone else None)
        if verdict is None or (confidence := needed_confidence(verdict, review.rating)) is None:
            return None
        doubts = self._doubts(sentence, verdict, review)
        if doubts and (has_many or self._are_long):
            return None
        particular = self._particulars.score(words)
        aspect = next((aspect.name for aspect in self._aspects.mentioned(words)), None)
        # Anything particular about an ending gives it away.
        if aspect == "ending" and particular >= PARTICULAR:
            return None
        # In a long review, the "it" of "It was unnecessary" may be anything.
        is_adrift = (
            aspect is None and particular < PARTICULAR and self._sentences.item_words.isdisjoint(words)
        )
        if self._are_long and is_adrift and OWN_NAME not in words:
            return None
        merit = min(particular, _MOST_PARTICULAR) - 2 * doubts
        merit += 1.0 * (verdict.firmness == "firm") + 1.0 * (confidence <= SURE) + 0.5 * (aspect is not None)
        merit -= 0.3 * max(6 - len(words), 0) + 0.2 * max(len(words) - 13, 0)
        passage = Passage(
            review.review_id,
            self._item_id,
            review.user_id,
            verdict.polarity,
            sentence.text,
            aspect,
            particular >= PARTICULAR,
        )
        return Candidate(passage, confidence, merit)

    def _doubts(self, sentence: Sentence, verdict: Verdict, review: Review) -> int:
        """Signs of a sentence that is about the reviewer, the plot or something else, or that has a typo."""
        words = sentence.words
        doubts = int(bool(_PERSONAL.search(_OWN_VERDICT.sub("", " ".join(words)))))
        doubts += self._particulars.strange_words(words)
        if self._are_long:
            doubts += len(_CARELESS.findall(review.text)) > 1
            doubts += not judges_the_item(words, verdict, self._item_nouns | self._aspects.nouns)
            doubts += not is_plain(sentence, self._item_nouns, self._aspects.nouns)
            # A bare pronoun means the item only if what came before was about the item.
            if words[0] in _PRONOUNS and {"a", "an"}.isdisjoint(words[1:3]):
                doubts += self._sentences.item_words.isdisjoint([*words, *lower_words(sentence.before)])
        return doubts


def _best_first(candidates: list[Candidate], are_long: bool) -> list[Candidate]:
    """Particular sentences come first. A general one only fills a thin side, or speaks for an aspect."""
    taken: Counter[str] = Counter()
    merits = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.merit):
        # Each sentence taken from a review makes its next count for less.
        merits[candidate] = candidate.merit - taken[candidate.passage.review_id]
        taken[candidate.passage.review_id] += 1
    kept: list[Candidate] = []
    for candidate in sorted(merits, key=lambda each: (not each.passage.is_particular, -merits[each])):
        has_new_aspect = candidate.passage.aspect not in {None, *(each.passage.aspect for each in kept)}
        places = _ENOUGH_FOR_A_SIDE - len(kept)
        # Long reviews have a general verdict on every aspect, which would crowd out the rest.
        is_needed = places + has_new_aspect > 1 if are_long else places > 0 or has_new_aspect
        if candidate.passage.is_particular or is_needed:
            kept.append(candidate)
    return kept
