"""Some of a catalogue's items, so that work on a huge catalogue need not touch them all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from generator.catalog.facets import Facet, Facets, Rows, Scores

# A catalogue of up to this many items is always weighed whole.
LARGEST_WHOLE = 20_000


def is_huge(facets: Facets) -> bool:
    return len(facets.items) > LARGEST_WHOLE


@dataclass(frozen=True, eq=False)
class Shelf:
    """An array over a shelf has one entry for each of its `rows`."""

    facets: Facets
    rows: Rows
    """Ascending."""

    @classmethod
    def whole(cls, facets: Facets) -> Self:
        return cls(facets, facets.all_rows)

    @classmethod
    def of(cls, facets: Facets, parts: Iterable[Rows | Sequence[int]]) -> Self:
        rows = np.sort(np.concatenate([np.asarray(part, np.intp) for part in parts]))
        return cls(facets, rows[np.diff(rows, prepend=-1) > 0])

    def __len__(self) -> int:
        return len(self.rows)

    def place(self, row: int) -> int | None:
        place = int(self.rows.searchsorted(row))
        return place if place < len(self.rows) and self.rows[place] == row else None

    def places(self, rows: Rows) -> Rows:
        """Where those of these ascending rows stand that are on the shelf."""
        if self._is_whole:
            return rows
        if len(rows) < len(self.rows):
            places = self.rows.searchsorted(rows)
            return np.compress(self.rows.take(places, mode="clip") == rows, places)
        return np.flatnonzero(rows.take(rows.searchsorted(self.rows), mode="clip") == self.rows)

    def mask(self, facet: Facet) -> Scores:
        """One for the items that have the facet, zero for the rest."""
        mask = np.zeros(len(self.rows))
        mask[self.places(self.facets.rows[facet])] = 1
        return mask

    def shares(self, weights: Scores) -> dict[Facet, float]:
        """For each broad facet, its items' share of the total weight."""
        return self.facets.shares(weights, None if self._is_whole else self.rows)

    @property
    def _is_whole(self) -> bool:
        return len(self.rows) == len(self.facets.items)


def thinned(rows: NDArray[np.intp], most: int) -> Rows:
    """At most so many of them, evenly spaced."""
    return rows[:: -(-len(rows) // most) or 1]
