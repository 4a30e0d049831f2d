"""Scores every item for a search."""

import math
from functools import cached_property, lru_cache, reduce

import numpy as np

from generator.catalog.facets import Facets, Scores
from generator.retrieval.index import ReviewIndex
from generator.tools.query import NamedValue, QueryParser
from generator.tools.types import Search

STATED_LIKE, SHARED_WITH_LIKED, SHARED_FANS, TYPICAL = 1.4, 0.8, 0.15, 1.8
# Someone who names an actor or a title expects it to come first, however obscure the item.
NAMED = 6.0
MEANING = 1.0
# How much the average fit of an item's kinds counts, beside its own texts. One description says little.
KIND_MEANING = 3.0
# With this many items, the average of a kind counts for half.
_KIND_PRIOR = 15
# An average over sentences varies less than one description, and would otherwise count for less.
_REVIEWS = 1.4
_UNWANTED_WORDS = 0.7
_MOST_DEVIATIONS = 4.0
_CACHED_NUMBERS = 8_000_000


class SearchRanker:
    """Every array has one score for each of `facets.items`, is shared, and is read-only."""

    def __init__(self, facets: Facets, index: ReviewIndex, prior: Scores) -> None:
        self._facets = facets
        self._index = index
        self._prior = prior
        cached = lru_cache(1 + _CACHED_NUMBERS // 4 // len(facets.items))
        self.parse = lru_cache(4096)(lambda query: self._parser.parse(query))
        self.meaning = cached(self._meaning)
        self.resemblance = cached(self._fit_of_words)
        self._fit_of_query = cached(self._score_query)
        self._likeness = cached(self._score_likeness)
        self._kinds = [facet for facet in facets.rows if facet.attribute == facets.main_attribute]

    def scores(self, search: Search) -> Scores:
        facets = self._facets
        scores = self._prior + self._fit_of_query(search.query)
        for item_id in dict.fromkeys(search.like):
            scores += self._likeness(facets.row[item_id])
        for wanted in search.filters:
            if wanted.attribute == facets.main_attribute and wanted.op == "has":
                scores += TYPICAL * self._typicality
                break
        scores[~facets.matcher.meeting(search.filters)] = -np.inf
        for item_id in (*search.like, *search.exclude):
            # A remake or another branch under the same title could not be told apart in speech.
            scores[facets.namesakes(facets.catalog.items[item_id])] = -np.inf
        return scores.round(4)

    def _score_query(self, query: str) -> Scores:
        parsed = self.parse(query)
        return MEANING * self.meaning(query) + self._boost(parsed.wanted) - self._boost(parsed.unwanted)

    def _boost(self, values: tuple[NamedValue, ...]) -> Scores:
        squares = np.zeros(len(self._prior))
        for value in values:
            is_name = value.attribute is None or self._facets.catalog.attributes[value.attribute] == "name"
            # Few items of a rare kind are famous, so it takes more to bring one up.
            rarity = max(math.log(len(squares) / len(value.rows)), 1)
            squares[value.rows] += NAMED**2 if is_name else STATED_LIKE**2 * rarity
        # Each further like counts for less, or the items of many kinds would win every time.
        return np.sqrt(squares)

    def _score_likeness(self, row: int) -> Scores:
        facets = self._facets
        scores = SHARED_FANS * facets.liking.alike(row)
        for facet in facets.of(facets.items[row]):
            # Sharing a rare value says more than sharing a common one.
            rarity = 1 - math.log(len(facets.rows[facet])) / math.log(len(facets.items))
            scores[facets.rows[facet]] += SHARED_WITH_LIKED * rarity
        return scores

    def _meaning(self, query: str) -> Scores:
        parsed = self.parse(query)
        fit = self._fit_of_words(parsed.wanted_words) - _UNWANTED_WORDS * self._fit_of_words(
            parsed.unwanted_words
        )
        fit = fit.round(2)
        fit.flags.writeable = False
        return fit

    def _fit_of_words(self, words: str) -> Scores:
        if not words:
            return np.zeros(len(self._prior))
        description, reviews = map(_centred, self._index.closeness(words))
        own = _standard(description + _REVIEWS * reviews)
        total, count = np.zeros((2, len(own)))
        for kind in self._kinds:
            rows = self._facets.rows[kind]
            total[rows] += own[rows].sum() / (len(rows) + _KIND_PRIOR)
            count[rows] += 1
        return _standard(own + KIND_MEANING * total / count.clip(min=1))

    @cached_property
    def _typicality(self) -> Scores:
        """The same for whichever of its kinds an item was asked for."""
        kinds = (self._facets.typicality(kind) for kind in self._kinds)
        return reduce(np.maximum, kinds, np.zeros(len(self._prior)))

    @cached_property
    def _parser(self) -> QueryParser:
        return QueryParser(self._facets)


def _centred(values: Scores) -> Scores:
    """What is unknown is average."""
    known = values[~np.isnan(values)]
    centred: Scores = np.nan_to_num(values - (known.mean() if len(known) else 0))
    return centred


def _standard(values: Scores) -> Scores:
    """In standard deviations."""
    scores: Scores = _centred(values) / max(values.std(), 1e-6)
    return scores.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)
