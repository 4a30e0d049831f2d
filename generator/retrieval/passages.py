"""From an item's reviews to its passages."""

from functools import cached_property

from generator.catalog.types import Catalog
from generator.retrieval.aspects import AspectFinder, find_aspects
from generator.retrieval.candidates import Candidate, CandidateFinder
from generator.retrieval.reviews import ReviewTexts
from generator.retrieval.settings import IndexSettings
from generator.retrieval.text_cache import TextCache
from generator.retrieval.types import Aspect, Passage
from generator.retrieval.vocabulary import ReviewVocabulary, learn_vocabulary, words_of

_SAMPLED_REVIEWS = 3000
_SAMPLED_CHARACTERS = 3000


class PassageSource:
    """Works on one item at a time, so that no item's passages depend on which others were asked for."""

    def __init__(
        self, catalog: Catalog, reviews: ReviewTexts, settings: IndexSettings, sentiment: TextCache
    ) -> None:
        self._catalog = catalog
        self._reviews = reviews
        self._settings = settings
        self._sentiment = sentiment

    def load(self) -> None:
        self._sentiment([])

    def passages(self, item_id: str, aspects: AspectFinder, author: str | None = None) -> list[Passage]:
        """The best first, on each side."""
        candidates = self.candidates(item_id, aspects, author)
        if not candidates:
            return []
        texts = [candidate.passage.text for candidate in candidates]
        chances = self._sentiment(texts)[:, 0]
        return [c.passage for c, chance in zip(candidates, chances, strict=True) if _is_confirmed(c, chance)]

    def candidates(self, item_id: str, aspects: AspectFinder, author: str | None = None) -> list[Candidate]:
        reviews = self._reviews.of(item_id)
        if not any(author in (None, review.user_id) for review in reviews):
            return []
        own = words_of(self._catalog.items[item_id], self._catalog)
        finder = CandidateFinder(item_id, own, reviews, self._vocabulary, aspects)
        return finder.choose(self._settings.passages_per_item, author)

    def aspects(self) -> tuple[Aspect, ...]:
        return find_aspects(self._sample, self._vocabulary.item_words | self._vocabulary.names)

    @cached_property
    def _sample(self) -> list[tuple[str, str]]:
        return self._reviews.sample(_SAMPLED_REVIEWS, _SAMPLED_CHARACTERS)

    @cached_property
    def _vocabulary(self) -> ReviewVocabulary:
        return learn_vocabulary(self._catalog, self._sample, self._settings.allow_abuse)


def _is_confirmed(candidate: Candidate, positive_chance: float) -> bool:
    chance = positive_chance if candidate.passage.polarity == "positive" else 1 - positive_chance
    return chance >= candidate.needed_confidence
