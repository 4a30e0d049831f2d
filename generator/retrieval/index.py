"""The review index: each item's passages, the catalogue's aspects, and the search by meaning."""

import hashlib
import json
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray
from pydantic import BaseModel, TypeAdapter, ValidationError

from generator.catalog.types import Catalog
from generator.files import unwritable, write_whole
from generator.fingerprints import digest
from generator.progress import Progress
from generator.records import Polarity
from generator.retrieval.aspects import ASPECTS_FILE, AspectFinder, count_mentions
from generator.retrieval.languages import (
    MULTILINGUAL_KEYS,
    describe_languages,
    review_languages,
    settings_for,
)
from generator.retrieval.lexicon import LEXICON_FILE
from generator.retrieval.models import Floats, each_alone, embed, positive_probability
from generator.retrieval.multilingual_passages import ANCHORS_FILE, MultilingualPassages
from generator.retrieval.passages import PassageSource
from generator.retrieval.reviews import ReviewTexts
from generator.retrieval.search_index import SearchIndex
from generator.retrieval.search_texts import descriptions, review_sample
from generator.retrieval.settings import DEFAULT_MODELS, IndexSettings
from generator.retrieval.store import IndexStore
from generator.retrieval.text_cache import TextCache
from generator.retrieval.types import Aspect, Mentions, Passage
from generator.retrieval.vectors import Vectors, serialize
from generator.retrieval.vocabulary import words_of
from generator.text.sentiment import SENTIMENT_FILE

INDEX_VERSION = 5
"""Raise it when the stored format or the code that chooses passages changes."""

# A general verdict comes before a particular one only if its cosine with the query is higher by this much.
_PARTICULAR_FIRST = 0.2
# A run that would use fewer items than are indexed up front indexes them as it goes, unless they are few.
_ITEMS_A_DIALOGUE, _FEW_ITEMS = 3, 100
_PASSAGES, _ASPECTS = TypeAdapter(tuple[Passage, ...]), TypeAdapter(tuple[Aspect, ...])


def open_index(
    catalog: Catalog, settings: IndexSettings, index_dir: Path, progress: Progress
) -> "ReviewIndex":
    """Reuse the index of this very content, or build it. A stopped build carries on where it was."""
    index = ReviewIndex(catalog, settings, index_dir)
    index.prepare(progress)
    return index


class _Manifest(BaseModel):
    """Written last, so it marks a finished build. Its counts are of the items indexed up front."""

    version: int = INDEX_VERSION
    settings: IndexSettings
    catalog: str = ""
    """The fingerprint of the catalogue last indexed here. Those with the same reviews share a folder."""
    reviews: str = ""
    """The fingerprint of that catalogue's reviews, which takes long to compute."""
    items: int = 0
    positive: int = 0
    negative: int = 0
    items_with_positive: int = 0
    items_with_negative: int = 0
    items_with_both: int = 0
    items_with_none: int = 0
    is_whole: bool


class ReviewIndex:
    """Get one from `open_index`."""

    def __init__(self, catalog: Catalog, settings: IndexSettings, index_dir: Path) -> None:
        self._catalog = catalog
        self._reviews = ReviewTexts(catalog)
        self.languages = review_languages(self._reviews, settings.multilingual)
        """Empty unless the index is multilingual."""
        self._settings = settings = settings_for(self.languages, settings)
        self.encoder = settings.encoder
        encoder, sentiment_model = map(_model_identity, (settings.encoder, settings.sentiment_model))
        self._reviews_fingerprint = _known_reviews(catalog, index_dir) or self._reviews.fingerprint()
        self.fingerprint = _fingerprint(
            catalog, self._reviews_fingerprint, settings, [encoder, sentiment_model]
        )
        """Covers the reviews and titles, and no attribute or description."""
        self.path = index_dir / self.fingerprint
        self._store = IndexStore(self.path)
        self._embed = TextCache(index_dir, f"vector {encoder}", partial(each_alone, embed, settings.encoder))
        sentiment = TextCache(
            index_dir,
            f"sentiment {sentiment_model}",
            partial(each_alone, positive_probability, settings.sentiment_model),
        )
        self._source = PassageSource(catalog, self._reviews, settings, sentiment)
        if self.languages:
            model = settings.multilingual_sentiment_model
            read = partial(each_alone, positive_probability, model)
            foreign = TextCache(index_dir, f"sentiment {_model_identity(model)}", read)
            self._source = MultilingualPassages(
                catalog, self._reviews, settings, sentiment, foreign, self._embed
            )
        self._item = lru_cache(maxsize=4096)(self._read_or_make_item)
        self._query_vector = lru_cache(maxsize=16384)(self._embed_query)
        self.mentions = lru_cache(maxsize=16384)(self._count_mentions)
        """How many of all an item's review texts mention an aspect, and how many take each side on it."""
        self.written_by = lru_cache(maxsize=4096)(
            lambda user, item: self._source.passages(item, self._aspect_finder, user)
        )
        """The passages of one user's reviews of an item, which the cap on each item may have left out."""
        self._manifest: _Manifest
        self.was_reused = True

    @cached_property
    def aspects(self) -> tuple[Aspect, ...]:
        """What this catalogue's reviewers often judge, commonest first."""
        [stored] = self._store.part(
            "aspects", ("aspects.json",), lambda: (_ASPECTS.dump_json(self._source.aspects()),)
        )
        return _ASPECTS.validate_json(stored)

    def aspect_of(self, question: str) -> Aspect | None:
        return self._aspect_finder.asked_about(question)

    def search(self, item_id: str, polarity: Polarity, query: str, k: int) -> list[Passage]:
        """Up to `k` of this item's passages of this polarity, the closest to the query first."""
        if k < 1 or not self.count(item_id, polarity):
            return []
        passages, vectors = self._item(item_id)
        cosines = vectors.cosines(self._query_vector(query)).round(4)
        fits = {
            passage: cosine + _PARTICULAR_FIRST * passage.is_particular
            for passage, cosine in zip(passages, cosines.tolist(), strict=True)
            if passage.polarity == polarity
        }
        return sorted(fits, key=lambda passage: -fits[passage])[:k]

    def count(self, item_id: str, polarity: Polarity) -> int:
        """Like `search`, this indexes the item if that is still to do."""
        return len(self.passages(item_id, polarity))

    def passages(self, item_id: str, polarity: Polarity) -> list[Passage]:
        """The best first."""
        return [passage for passage in self._item(item_id)[0] if passage.polarity == polarity]

    def is_about_a_detail(self, passage: Passage) -> bool:
        """True if the passage says something particular to its item, and false if it would fit any."""
        return passage.is_particular

    @property
    def is_whole(self) -> bool:
        """False if some items are still indexed when first used, which takes far longer than a plan."""
        return self._manifest.is_whole

    @property
    def searched_rows(self) -> NDArray[np.intp]:
        """Where the items that a search can find by their texts stand among all items, in order of id."""
        return self._search_index.rows

    def closeness(self, query: str) -> NDArray[np.float64]:
        """The query's cosine with the description and with the reviews of each of `searched_rows`: two rows.

        NaN where the search index has no such text for an item.
        """
        return self._search_index.closeness(self._query_vector(query))

    def summary(self) -> list[str]:
        built = self._manifest
        lines = [f"{'Reused' if self.was_reused else 'Built'} the review index in {self.path}"]
        lines += [describe_languages(self.languages, self._settings)] if self.languages else []
        if built.items:
            lines += [
                f"{built.positive + built.negative:,} passages ({built.positive:,} positive, "
                f"{built.negative:,} negative) for {built.items:,} items.",
                f"Items with positive evidence: {built.items_with_positive:,}; with negative: "
                f"{built.items_with_negative:,}; with both: {built.items_with_both:,}; "
                f"with none: {built.items_with_none:,}.",
            ]
        if others := len(self._catalog.items) - built.items:
            fate = "have no review text" if built.is_whole else "are indexed when first used"
            lines.append(f"{'The other' if built.items else 'All'} {others:,} items {fate}.")
        return lines

    def prepare(self, progress: Progress, dialogues: int | None = None) -> None:
        """Index the most reviewed items, unless that has been done, or so few `dialogues` would use few."""
        self._store.progress = progress
        limit = self._settings.upfront_items
        if dialogues is not None:
            worthwhile = max(_FEW_ITEMS, _ITEMS_A_DIALOGUE * dialogues)
            limit = 0 if len(self._reviews.most_reviewed(limit)) > worthwhile else limit
        if self._adopt_manifest(limit):
            return
        lock = FileLock(self.path / "build.lock")
        try:
            (self.path / "items").mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except Timeout:
            progress.stage("Waiting for another process to build the review index")
            lock.acquire()
        except OSError as error:
            raise unwritable(self.path.parent, error, "index_dir") from error
        try:
            if not self._adopt_manifest(limit):
                self._build(progress, limit)
        finally:
            lock.release()

    def _adopt_manifest(self, limit: int) -> bool:
        try:
            self._manifest = _Manifest.model_validate_json((self.path / "manifest.json").read_bytes())
        except (OSError, ValidationError):
            return False
        has_enough = self._manifest.is_whole or self._manifest.items >= limit
        return has_enough and self._manifest.catalog == self._catalog.fingerprint

    def _explain_rebuild(self, progress: Progress) -> None:
        for path in sorted(self.path.parent.glob("*/manifest.json")):
            try:
                version = _Manifest.model_validate_json(path.read_bytes()).version
            except (OSError, ValidationError):
                if path.parent == self.path:
                    progress.say(f"{path} is damaged, so it is made again.")
                continue
            if version < INDEX_VERSION:
                progress.say(
                    f"The review index in {path.parent} has an older format, so a new one is built. "
                    "You may delete that folder."
                )

    def _build(self, progress: Progress, limit: int) -> None:
        item_ids = self._reviews.most_reviewed(limit + 1)
        manifest = _Manifest(
            settings=self._settings,
            catalog=self._catalog.fingerprint,
            reviews=self._reviews_fingerprint,
            is_whole=len(item_ids) <= limit,
        )
        self._explain_rebuild(progress)
        if item_ids:
            # A model that will not load must fail now, and not in the middle of a run.
            progress.stage("Loading the models of the review index")
            self._source.load()
            embed(self._settings.encoder, [])
        progress.stage("Indexing reviews", total=len(item_ids[:limit]))
        for item_id in item_ids[:limit]:
            positive, negative = self.count(item_id, "positive"), self.count(item_id, "negative")
            manifest.items += 1
            manifest.positive += positive
            manifest.negative += negative
            manifest.items_with_positive += bool(positive)
            manifest.items_with_negative += bool(negative)
            manifest.items_with_both += bool(positive and negative)
            manifest.items_with_none += not (positive or negative)
            progress.advance()
        if manifest.is_whole and item_ids and not manifest.positive + manifest.negative:
            progress.say("No review holds a short sentence with a clear opinion: there is no evidence.")
        if item_ids and self._settings.upfront_items:
            progress.stage("Indexing the catalogue for search")
            _ = self._search_index
        write_whole(self.path / "manifest.json", manifest.model_dump_json(indent=2), "index_dir")
        self._manifest, self.was_reused = manifest, False

    def _read_or_make_item(self, item_id: str) -> tuple[tuple[Passage, ...], Vectors]:
        if item_id not in self._catalog.items:
            return (), Vectors()

        def make() -> tuple[bytes, bytes]:
            passages = tuple(self._source.passages(item_id, self._aspect_finder))
            texts = [passage.text for passage in passages]
            return _PASSAGES.dump_json(passages), serialize(self._embed(texts)) if texts else b""

        # An id may hold any character, and some file systems ignore case.
        content = json.dumps([item_id, words_of(self._catalog.items[item_id], self._catalog)])
        name = f"items/{hashlib.sha256(content.encode()).hexdigest()[:32]}"
        passages, vectors = self._store.part(name, ("passages.json", "vectors.faiss"), make)
        return _PASSAGES.validate_json(passages), Vectors(vectors)

    def _count_mentions(self, item_id: str, aspect: Aspect) -> Mentions:
        texts = {review.review_id: review.text for review in self._reviews.of(item_id)}
        quoted = [(p.review_id, p.polarity) for p in self._item(item_id)[0] if p.aspect == aspect.name]
        return count_mentions(aspect, texts, quoted)

    def _embed_query(self, query: str) -> Floats:
        vector: Floats = embed(self._settings.encoder, [query])[0]
        return vector

    @cached_property
    def _aspect_finder(self) -> AspectFinder:
        return AspectFinder(self.aspects)

    @cached_property
    def _search_index(self) -> SearchIndex:
        return SearchIndex(
            self._store,
            self._embed,
            {item_id: row for row, item_id in enumerate(sorted(self._catalog.items))},
            descriptions(self._catalog, self._reviews, self._settings.searched_items),
            lambda: review_sample(self._reviews),
        )


def _known_reviews(catalog: Catalog, index_dir: Path) -> str | None:
    for path in index_dir.glob("*/manifest.json"):
        with suppress(OSError, ValidationError):
            manifest = _Manifest.model_validate_json(path.read_bytes())
            if (manifest.version, manifest.catalog) == (INDEX_VERSION, catalog.fingerprint):
                return manifest.reviews
    return None


def _fingerprint(catalog: Catalog, reviews: str, settings: IndexSettings, models: list[str]) -> str:
    content = [
        INDEX_VERSION,
        [path.read_text(encoding="utf-8") for path in (LEXICON_FILE, SENTIMENT_FILE, ASPECTS_FILE)],
        reviews,
        sorted((item.item_id, item.title) for item in catalog.items.values()),
        catalog.noun,
        models,
        settings.model_dump(exclude={"encoder", "sentiment_model", "upfront_items", *MULTILINGUAL_KEYS}),
    ]
    if settings.multilingual:
        content += [
            ANCHORS_FILE.read_text(encoding="utf-8"),
            _model_identity(settings.multilingual_sentiment_model),
        ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def _model_identity(name: str) -> str:
    """A hub model is known by its name. A folder may be moved or retrained, so its files count."""
    if name in DEFAULT_MODELS:
        return f"{name} in int8"
    if not Path(name, "config.json").is_file() and not Path(name, "modules.json").is_file():
        return name
    digests = []
    for path in sorted(path for path in Path(name).rglob("*") if path.is_file()):
        with path.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return digest(digests)
