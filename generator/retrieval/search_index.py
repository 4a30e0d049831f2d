"""One FAISS index over the whole catalogue: its descriptions and a sample of its review sentences."""

import json
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from generator.fingerprints import digest
from generator.retrieval.models import Floats
from generator.retrieval.store import IndexStore
from generator.retrieval.text_cache import TextCache
from generator.retrieval.vectors import Vectors, serialize

Texts = list[tuple[str, str]]
"""Pairs of an item id and a text."""

# An item's closest sentences count most, yet having more sentences is no advantage.
_SHARPNESS = 12.0


class SearchIndex:
    def __init__(
        self,
        store: IndexStore,
        embed: TextCache,
        rows: Mapping[str, int],
        descriptions: Texts,
        review_sample: Callable[[], Texts],
    ) -> None:
        """The two kinds of text are stored apart, so that a changed description embeds no review again."""

        def load(name: str, texts: Callable[[], Texts]) -> tuple[NDArray[np.intp], bytes]:
            def make() -> tuple[bytes, bytes]:
                pairs = texts()
                item_ids = json.dumps([item_id for item_id, _ in pairs]).encode()
                return item_ids, serialize(embed([text for _, text in pairs]))

            item_ids, vectors = store.part(f"search/{name}", ("items.json", "vectors.faiss"), make)
            return np.array([rows[item_id] for item_id in json.loads(item_ids)], np.intp), vectors

        described, description_vectors = load(f"descriptions-{digest(descriptions)}", lambda: descriptions)
        reviewed, review_vectors = load("reviews", review_sample)
        self.rows = np.union1d(described, reviewed)
        """Of the items that have a text here, ascending."""
        self._described, self._reviewed = map(self.rows.searchsorted, (described, reviewed))
        self._vectors = Vectors(description_vectors, review_vectors)

    def closeness(self, query: Floats) -> NDArray[np.float64]:
        """Two rows of cosines: of the description and the reviews of each of `rows`. NaN for no text."""
        weights = np.exp(_SHARPNESS * self._vectors.cosines(query).astype(np.float64))
        parts = zip((self._described, self._reviewed), np.split(weights, [len(self._described)]), strict=True)
        with np.errstate(invalid="ignore"):
            means = [
                np.bincount(places, part, len(self.rows)) / np.bincount(places, minlength=len(self.rows))
                for places, part in parts
            ]
        return np.log(means) / _SHARPNESS
