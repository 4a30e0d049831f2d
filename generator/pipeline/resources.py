"""What is slow to open, and so is opened once for all the jobs of a command."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from generator.catalog.facets import Facets
from generator.catalog.types import Catalog
from generator.people.profiles import Profiles
from generator.people.ratings import Histories, Ratings
from generator.pipeline.settings import IndexJob
from generator.reading.mentions import MentionFinder
from generator.retrieval.index import INDEX_VERSION, ReviewIndex
from generator.runs.catalogs import CatalogCache


@dataclass
class ResourceCache(CatalogCache):
    """Catalogues and indexes, each opened once however many jobs of a sweep use it."""

    _indexes: dict[str, ReviewIndex] = field(default_factory=dict)
    _prepared: set[Path] = field(default_factory=set)
    _facets: dict[Catalog, Facets] = field(default_factory=dict)
    _mentions: dict[Catalog, MentionFinder] = field(default_factory=dict)
    _histories: dict[tuple[Catalog, int], Histories] = field(default_factory=dict)
    _profiles: dict[tuple[Ratings, int], Profiles] = field(default_factory=dict)

    def facets(self, catalog: Catalog) -> Facets:
        if catalog not in self._facets:
            self._facets[catalog] = Facets(catalog)
        return self._facets[catalog]

    def histories(self, catalog: Catalog, min_ratings: int) -> Histories:
        if (key := (catalog, min_ratings)) not in self._histories:
            self._histories[key] = Histories(self.facets(catalog), min_ratings)
        return self._histories[key]

    def profiles(self, histories: Histories, ratings: Ratings, candidates: int = 1) -> Profiles:
        if (key := (ratings, candidates)) not in self._profiles:
            self._profiles[key] = Profiles(histories, *key)
        return self._profiles[key]

    def mentions(self, catalog: Catalog) -> MentionFinder:
        if catalog not in self._mentions:
            self._mentions[catalog] = MentionFinder(catalog)
        return self._mentions[catalog]

    def index(self, job: IndexJob) -> ReviewIndex:
        """Named by its content, but not built until `prepare`."""
        key = repr((job.catalog, job.index, job.index_dir))
        if key not in self._indexes:
            self._indexes[key] = ReviewIndex(self.catalog(job.catalog), job.index, job.index_dir)
        return self._indexes[key]

    def prepare(self, job: IndexJob, dialogues: int | None = None) -> ReviewIndex:
        """`dialogues` is how many the index is wanted for, if that is known."""
        index = self.index(job)
        if index.path not in self._prepared:
            if not index.path.exists() and _holds_outdated_index(job.index_dir):
                self.progress.say(
                    f"{job.index_dir} holds an index that an earlier rectalk built. "
                    "This version cannot use it, and builds a new one."
                )
            index.prepare(self.progress, dialogues)
            self._prepared.add(index.path)
            for line in index.summary():
                self.progress.say(line)
        return index


def _holds_outdated_index(index_dir: Path) -> bool:
    for path in index_dir.glob("*/manifest.json"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if json.loads(path.read_bytes())["version"] < INDEX_VERSION:
                return True
    return False
