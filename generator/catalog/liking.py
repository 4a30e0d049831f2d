"""Which items the same people liked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

LIKED = 0.7
"""On the scale of 0 to 1: four stars of five, or eight of ten."""
# With this many fans, what they have in common counts for half.
FANS_PRIOR = 5
CACHED_NUMBERS, FEWEST_CACHED = 2_000_000, 64


@dataclass(frozen=True, eq=False)
class Likeness:
    """Each item's cosine with one item, in standard deviations. Index it by a row, or by an array of rows."""

    rows: NDArray[np.intp]
    """Of the items that share a fan with it, and its own, ascending."""
    scores: NDArray[np.float64]
    others: float

    def __getitem__(self, rows: int | NDArray[np.intp]) -> NDArray[np.float64]:
        places = np.minimum(self.rows.searchsorted(rows), len(self.rows) - 1)
        return np.where(self.rows[places] == rows, self.scores[places], self.others)


class CoLiking:
    def __init__(self, reviews: pl.DataFrame, rows: Mapping[str, int]) -> None:
        likes = (
            reviews.filter(pl.col("rating") >= LIKED, pl.col("user_id").is_not_null())
            .select("user_id", "item_id")
            .unique()
            .filter(pl.len().over("user_id") > 1)
            .sort("user_id", "item_id")
        )
        users = likes["user_id"].rle_id().to_numpy().astype(np.intp)
        items = np.array([rows[item_id] for item_id in likes["item_id"]], np.intp)
        # Someone who likes everything says little about any pair.
        weights = np.bincount(users)[users] ** -0.5
        self._by_user = csr_array((weights, (users, items)), shape=(users.max(initial=0) + 1, len(rows)))
        self._by_item = self._by_user.T.tocsr()
        self._fans = np.bincount(items, minlength=len(rows))
        self._norms = np.sqrt(np.bincount(items, weights**2, len(rows)) + 0.1)
        self.alike = lru_cache(maxsize=FEWEST_CACHED + CACHED_NUMBERS // len(rows))(self._alike)

    def _alike(self, row: int) -> Likeness:
        """All zero where no fans are shared."""
        own = slice(*self._by_item.indptr[row : row + 2])
        theirs = self._by_user[self._by_item.indices[own]]
        products = theirs.data * np.repeat(self._by_item.data[own], np.diff(theirs.indptr))
        rows, places = np.unique(np.append(theirs.indices, row), return_inverse=True)
        cosines = np.bincount(places, np.append(products, 0)) / self._norms[rows]
        cosines[places[-1]] = 0
        size, trust = len(self._fans), self._fans[row] / (self._fans[row] + FANS_PRIOR)
        mean = cosines.sum() / size
        spread = np.sqrt(max(cosines @ cosines / size - mean**2, 0))
        scores = np.round(trust * ((np.append(cosines, 0) - mean) / max(spread, 1e-9)).clip(-4, 4), 6)
        return Likeness(rows, scores[:-1], float(scores[-1]))
