"""Scores the items for a search: all of them, or in a huge catalogue those that could come first."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

import numpy as np

from generator.catalog.facets import Facets, Rows, Scores
from generator.catalog.matching import Mask
from generator.catalog.shelf import Shelf, is_huge
from generator.retrieval.index import ReviewIndex
from generator.tools.meaning import Fit, Meanings
from generator.tools.query import NamedValue, QueryParser
from generator.tools.types import Search

STATED_LIKE, SHARED_WITH_LIKED, SHARED_FANS, TYPICAL = 1.4, 0.8, 0.45, 1.8
# Someone who names an actor or a title expects it to come first, however obscure the item.
NAMED = 6.0
MEANING = 1.0
# In a huge catalogue, a search with no more matches than this scores them all.
MOST_MATCHES = 4000
# Otherwise it takes this many by each thing that can raise a score.
CONTENDERS = 1000
_CACHED_SEARCHES = 16


@dataclass(frozen=True, eq=False)
class Ranking:
    """It is shared, and read-only."""

    shelf: Shelf
    scores: Scores
    """Minus infinity for an item that cannot be a result."""
    matches: int
    """How many items of the whole catalogue could be."""

    def of(self, rows: list[int]) -> Scores:
        """The rows must be on the shelf."""
        scores: Scores = self.scores[self.shelf.rows.searchsorted(rows)]
        return scores

    def best(self, most: int) -> list[int]:
        places = np.flatnonzero(np.isfinite(self.scores))
        # The items are in order of id, so a stable sort breaks ties by id.
        return list(self.shelf.rows[places[np.argsort(-self.scores[places], kind="stable")[:most]]].tolist())

    def of_all_items(self) -> Scores:
        """A new array in the order of `facets.items`."""
        scores = np.full(len(self.shelf.facets.items), -np.inf)
        scores[self.shelf.rows] = self.scores
        return scores


class SearchRanker:
    def __init__(self, facets: Facets, index: ReviewIndex, prior: Scores) -> None:
        self._facets = facets
        self._prior = prior
        self._has_a_chance = np.isfinite(prior)
        self.meanings = Meanings(facets, index)
        self.parse = lru_cache(4096)(lambda query: self._parser.parse(query))
        self.rank = lru_cache(_CACHED_SEARCHES)(self._rank)

    def meaning(self, query: str) -> Fit:
        parsed = self.parse(query)
        return self.meanings.of_wish(parsed.wanted_words, parsed.unwanted_words)

    def matching(self, search: Search) -> Mask:
        facets = self._facets
        matching = facets.matcher.meeting(search.filters)
        matching &= self._has_a_chance
        for item_id in (*search.like, *search.exclude):
            # A remake or another branch under the same title could not be told apart in speech.
            matching[facets.namesakes(facets.catalog.items[item_id])] = False
        return matching

    def _rank(self, search: Search) -> Ranking:
        facets, matching = self._facets, self.matching(search)
        matches = int(np.count_nonzero(matching))
        if not is_huge(facets):
            shelf = Shelf.whole(facets)
        elif matches <= MOST_MATCHES:
            shelf = Shelf(facets, np.flatnonzero(matching))
        else:
            shelf = Shelf.of(facets, self._contenders(search, matching, matches))
        scores = np.where(matching[shelf.rows], self._score(search, shelf), -np.inf).round(4)
        scores.flags.writeable = False
        return Ranking(shelf, scores, matches)

    def _score(self, search: Search, shelf: Shelf) -> Scores:
        facets, parsed = self._facets, self.parse(search.query)
        scores: Scores = self._prior[shelf.rows] + MEANING * self.meaning(search.query)[shelf.rows]
        scores += self._boost(parsed.wanted, shelf) - self._boost(parsed.unwanted, shelf)
        for item_id in dict.fromkeys(search.like):
            scores += SHARED_FANS * facets.liking.alike(facets.row[item_id])[shelf.rows]
            for facet in facets.of(facets.catalog.items[item_id]):
                # Sharing a rare value says more than sharing a common one.
                rarity = 1 - math.log(len(facets.rows[facet])) / math.log(len(facets.items))
                scores[shelf.places(facets.rows[facet])] += SHARED_WITH_LIKED * rarity
        if self._asks_for_a_kind(search):
            scores += TYPICAL * self._typicality[shelf.rows]
        return scores

    def _boost(self, values: tuple[NamedValue, ...], shelf: Shelf) -> Scores:
        squares = np.zeros(len(shelf))
        for value in values:
            is_name = value.attribute is None or self._facets.catalog.attributes[value.attribute] == "name"
            # Few items of a rare kind are famous, so it takes more to bring one up.
            rarity = max(math.log(len(self._prior) / len(value.rows)), 1)
            squares[shelf.places(value.rows)] += NAMED**2 if is_name else STATED_LIKE**2 * rarity
        # Each further like counts for less, or the items of many kinds would win every time.
        return np.sqrt(squares)

    def _contenders(self, search: Search, matching: Mask, matches: int) -> Iterator[Rows]:
        facets = self._facets
        order = self._by_prior_and_typicality if self._asks_for_a_kind(search) else self._by_prior
        most = max(CONTENDERS, search.limit)
        reach = 2 * most * len(order) // matches
        while len(leaders := order[:reach][matching[order[:reach]]]) < most and reach < len(order):
            reach *= 4
        yield leaders[: 2 * most]
        groups = [value.rows for value in self.parse(search.query).wanted]
        for item_id in search.like:
            groups += [facets.rows[facet] for facet in facets.of(facets.catalog.items[item_id])]
            groups.append(facets.liking.alike(facets.row[item_id]).rows)
        # A common value has enough of its items among the leaders.
        groups = [rows for rows in groups if len(rows) < len(order) // 50]
        for rows in (*groups, self.meanings.best_rows(self.meaning(search.query), MOST_MATCHES)):
            own = rows[matching[rows]]
            yield own[np.argsort(-self._prior[own], kind="stable")[:CONTENDERS]]

    def _asks_for_a_kind(self, search: Search) -> bool:
        main = self._facets.main_attribute
        return any(each.attribute == main and each.op == "has" for each in search.filters)

    @cached_property
    def _by_prior(self) -> Rows:
        return np.argsort(-self._prior, kind="stable")

    @cached_property
    def _by_prior_and_typicality(self) -> Rows:
        return np.argsort(-self._prior - TYPICAL * self._typicality, kind="stable")

    @cached_property
    def _typicality(self) -> Scores:
        """The same for whichever of its kinds an item was asked for."""
        facets = self._facets
        kinds = (facets.typicality(kind) for kind in facets.rows if kind.attribute == facets.main_attribute)
        return reduce(np.maximum, kinds, np.zeros(len(self._prior)))

    @cached_property
    def _parser(self) -> QueryParser:
        return QueryParser(self._facets)
