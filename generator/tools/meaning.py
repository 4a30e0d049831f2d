"""How well each item fits some words, by its own texts and by those of its kinds."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from generator.catalog.facets import Facets, Rows, Scores
from generator.retrieval.index import ReviewIndex

# How much the average fit of an item's kinds counts, beside its own texts. One description says little.
KIND_MEANING = 3.0
# With this many items, the average of a kind counts for half.
_KIND_PRIOR = 15
# An average over sentences varies less than one description, and would otherwise count for less.
_REVIEWS = 1.4
_UNWANTED_WORDS = 0.7
_MOST_DEVIATIONS = 4.0
_CACHED_FITS = 256


@dataclass(frozen=True, eq=False)
class Fit:
    """A score for each item, in standard deviations. Index it as an array over `facets.items`."""

    scores: Scores
    """Those of the searched items, and then one for each mix of kinds among the rest."""
    places: Rows

    def __getitem__(self, rows: int | slice | Rows) -> Any:
        return self.scores[self.places[rows]]

    def any(self) -> bool:
        return bool(self.scores.any())


class Meanings:
    def __init__(self, facets: Facets, index: ReviewIndex) -> None:
        self._facets, self._index = facets, index
        self._nothing = Fit(np.zeros(1), np.broadcast_to(np.intp(0), len(facets.items)))
        self.of_words = lru_cache(_CACHED_FITS)(self._fit_words)
        self.of_wish = lru_cache(_CACHED_FITS)(self._fit_wish)

    def best_rows(self, fit: Fit, most: int) -> Rows:
        """Of the searched items that fit best."""
        if not fit.any():
            return np.empty(0, np.intp)
        rows = self._index.searched_rows
        scores = fit.scores[: len(rows)]
        return np.compress(scores >= np.quantile(scores, max(1 - most / len(rows), 0)), rows)

    def _fit_wish(self, wanted: str, unwanted: str) -> Fit:
        if not wanted and not unwanted:
            return self._nothing
        scores = self.of_words(wanted).scores - _UNWANTED_WORDS * self.of_words(unwanted).scores
        return Fit(scores.round(2), self._layout[0])

    def _fit_words(self, words: str) -> Fit:
        if not words:
            return self._nothing
        places, kinds = self._layout
        description, reviews = map(_centred, self._index.closeness(words))
        searched, own = len(description), np.zeros(kinds.shape[0])
        own[:searched] = _standard(description + _REVIEWS * reviews, searched)
        sizes = (np.arange(len(own)) < searched) @ kinds
        of_kinds = kinds @ (own @ kinds / (sizes + _KIND_PRIOR)) / np.diff(kinds.indptr).clip(min=1)
        return Fit(_standard(own + KIND_MEANING * of_kinds, searched), places)

    @cached_property
    def _layout(self) -> tuple[Rows, csr_array]:
        """Each item's place among the scores of a fit, and the kinds of each place."""
        facets, searched = self._facets, self._index.searched_rows
        kinds = facets.by_item([facet for facet in facets.rows if facet.attribute == facets.main_attribute])
        places, examples = np.full(len(facets.items), -1, np.intp), searched.tolist()
        places[searched] = np.arange(len(searched))
        mixes: dict[bytes, int] = {}
        for row in np.flatnonzero(places < 0).tolist():
            mix = kinds.indices[kinds.indptr[row] : kinds.indptr[row + 1]].tobytes()
            if mix not in mixes:
                mixes[mix] = len(examples)
                examples.append(row)
            places[row] = mixes[mix]
        return places, kinds[examples]


def _centred(values: Scores) -> Scores:
    """What is unknown is average."""
    known = values[~np.isnan(values)]
    centred: Scores = np.nan_to_num(values - (known.mean() if len(known) else 0))
    return centred


def _standard(values: Scores, first: int) -> Scores:
    """In standard deviations of the first so many."""
    scores: Scores = (values - values[:first].mean()) / max(values[:first].std(), 1e-6)
    return scores.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)
