"""Which items the same people liked."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

LIKED = 0.7
"""On the scale of 0 to 1: four stars of five, or eight of ten."""
# With this many fans, what they have in common counts for half.
FANS_PRIOR = 5
CACHED_NUMBERS = 4_000_000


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
        self.alike = lru_cache(maxsize=1 + CACHED_NUMBERS // len(rows))(self._alike)

    def _alike(self, row: int) -> NDArray[np.float64]:
        """Each item's cosine with this one, in standard deviations. All zero where no fans are shared."""
        cosines = (self._by_item[[row]] @ self._by_user).toarray()[0] / self._norms
        cosines[row] = 0
        trust = self._fans[row] / (self._fans[row] + FANS_PRIOR)
        scores = (cosines - cosines.mean()) / max(cosines.std(), 1e-9)
        alike: NDArray[np.float64] = np.round(trust * scores.clip(-4, 4), 6)
        return alike
