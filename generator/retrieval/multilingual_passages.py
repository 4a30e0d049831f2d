"""Passages from reviews in any language, chosen by models and not by lists of words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby, zip_longest
from pathlib import Path
from typing import NamedTuple, TypeVar

from generator.catalog.types import Catalog
from generator.config.base import Settings, Text, read_yaml
from generator.records import POLARITIES, Polarity
from generator.retrieval.aspects import AspectFinder
from generator.retrieval.models import Floats
from generator.retrieval.passages import PassageSource
from generator.retrieval.reviews import Review, ReviewTexts
from generator.retrieval.settings import IndexSettings
from generator.retrieval.text_cache import TextCache
from generator.retrieval.types import Passage
from generator.text.detection import is_foreign
from generator.text.scripts import count_words, needs_segmenting, split_sentences

T = TypeVar("T")

ANCHORS_FILE = Path(__file__).with_name("anchors.yaml")

_WORD_COUNTS, _SEGMENTED_WORD_COUNTS = range(3, 23), range(5, 41)
"""A dictionary counts particles and endings as words."""
_MOST_CHARACTERS = 160
_SENTENCES_A_PLACE = 2
_CLAUSE = re.compile(r"[^,;，、،]+")
# Digits may contradict the catalogue. The rest are links, quotations, asides, questions and keys held down.
_UNSAYABLE = re.compile(r"[\d@#/\\<>{}\[\]()（）\"“”«»「」『』=_*|?？¿؟]|www|\w\.\w|([^\W\d])\1\1")
_ENDING = re.compile(r"(?:\s*[^\w\s]){2,}\s*$|(?<=\w)\s*[\u2600-\u27bf\U0001f000-\U0001faff]$")
_OFF_THE_ITEM, _CLEARLY_ON = 0.45, 0.04
_GENERAL = 0.6
_FEWEST_PARTICULAR_WORDS = 5
# The encoder's lean is a difference of cosines, and this brings it to the classifier's range of -1 to 1.
_LEAN_WEIGHT = 4.0
_LEAST_LEAN = 0.1
# The least sum of the two models, with a rating on the same side and with none.
_WITH_A_RATING, _ALONE = 0.6, 1.15
# Raters are generous, so the middle of a scale is a complaint.
_FAVOURABLE = 0.6


class _Anchors(Settings):
    praise: tuple[Text, ...]
    complaint: tuple[Text, ...]
    off_the_item: tuple[Text, ...]
    abuse: tuple[Text, ...]
    on_the_item: tuple[Text, ...]


class _Excerpt(NamedTuple):
    review: Review
    text: str
    lean: float
    """Above zero for praise."""
    is_particular: bool

    @property
    def polarity(self) -> Polarity:
        return "positive" if self.lean > 0 else "negative"


class MultilingualPassages(PassageSource):
    """The English reviews of a mixed catalogue still go by the English rules, which know more."""

    def __init__(
        self,
        catalog: Catalog,
        reviews: ReviewTexts,
        settings: IndexSettings,
        english_sentiment: TextCache,
        sentiment: TextCache,
        vectors: TextCache,
    ) -> None:
        super().__init__(catalog, reviews, settings, english_sentiment)
        self._foreign_sentiment, self._vectors = sentiment, vectors

    def load(self) -> None:
        self._foreign_sentiment([])

    def passages(self, item_id: str, aspects: AspectFinder, author: str | None = None) -> list[Passage]:
        reviews = [each for each in self._reviews.of(item_id) if author in (None, each.user_id)]
        foreign = [each for each in reviews if is_foreign(each.text)]
        english = {each.review_id for each in reviews} - {each.review_id for each in foreign}
        by_rules = super().passages(item_id, aspects, author) if english else []
        found = _in_turn([each for each in by_rules if each.review_id in english], self._of(item_id, foreign))
        return found[: self._settings.passages_per_item]

    def _of(self, item_id: str, reviews: list[Review]) -> list[Passage]:
        cap = self._settings.passages_per_item
        # From both ends of the ratings inwards, and each review's first sentence before any second.
        ordered = _in_turn(reviews, reviews[::-1])[: len(reviews)]
        sentences = _in_turn(*([(each, text) for text in _sentences(each.text)] for each in ordered))
        excerpts = [
            each for each in self._excerpts(sentences[: _SENTENCES_A_PLACE * cap]) if _may_count(each)
        ]
        excerpts.sort(key=lambda each: (not each.is_particular, -abs(each.lean)))
        excerpts = _in_turn(*([each for each in excerpts if each.polarity == side] for side in POLARITIES))[
            :cap
        ]
        chances = self._foreign_sentiment([each.text for each in excerpts])[:, 0].tolist() if excerpts else []
        kept = [each for each, chance in zip(excerpts, chances, strict=True) if _is_confirmed(each, chance)]
        uses: Counter[str] = Counter()
        places = {}
        for each in kept:
            places[each] = (not each.is_particular, uses[each.review.review_id])
            uses[each.review.review_id] += 1
        return [
            Passage(e.review.review_id, item_id, e.review.user_id, e.polarity, e.text, None, e.is_particular)
            for e in sorted(kept, key=places.__getitem__)
        ]

    def _excerpts(self, sentences: list[tuple[Review, str]]) -> Iterator[_Excerpt]:
        """Each sentence, or the runs of its clauses that are left without those on shipping and the like."""
        vectors = self._embed([clause.strip() for _, text in sentences for clause in _CLAUSE.findall(text)])
        runs: dict[str, tuple[Review, str]] = {}
        for review, sentence in sentences:
            clauses = _CLAUSE.finditer(sentence)
            for is_on, group in groupby(clauses, lambda each: self._is_on_the_item(vectors[each[0].strip()])):
                own = list(group)
                if is_on and _is_sayable(text := sentence[own[0].start() : own[-1].end()].strip()):
                    runs.setdefault(text.casefold().rstrip(".!。"), (review, text))
        vectors |= self._embed([text for _, text in runs.values() if text not in vectors])
        praise, complaint = self._anchors["praise"], self._anchors["complaint"]
        for review, text in runs.values():
            if self._is_on_the_item(vector := vectors[text]):
                lean = float((praise @ vector).mean() - (complaint @ vector).mean())
                is_general = max((praise @ vector).max(), (complaint @ vector).max()) > _GENERAL
                is_particular = not is_general and count_words(text) >= _FEWEST_PARTICULAR_WORDS
                yield _Excerpt(review, text, round(lean, 3), is_particular)

    def _is_on_the_item(self, vector: Floats) -> bool:
        nearest = {name: float((rows @ vector).max()) for name, rows in self._anchors.items()}
        off = max(nearest["off_the_item"], 0 if self._settings.allow_abuse else nearest["abuse"])
        on = max(nearest["praise"], nearest["complaint"], nearest["on_the_item"])
        return off < max(_OFF_THE_ITEM, on - _CLEARLY_ON)

    def _embed(self, texts: list[str]) -> dict[str, Floats]:
        distinct = list(dict.fromkeys(texts))
        return dict(zip(distinct, self._vectors(distinct), strict=True)) if texts else {}

    @cached_property
    def _anchors(self) -> dict[str, Floats]:
        return {name: self._vectors(texts) for name, texts in read_yaml(ANCHORS_FILE, _Anchors)}


def _sentences(text: str) -> list[str]:
    """Less any bullet, and any row of marks or emoji at the end."""
    short = (each for each in split_sentences(text) if len(each) <= 2 * _MOST_CHARACTERS)
    return list(filter(None, (re.sub(r"^[^\w¡¿]+", "", _ENDING.sub("", each)) for each in short)))


def _is_sayable(text: str) -> bool:
    counts = _SEGMENTED_WORD_COUNTS if needs_segmenting(text) else _WORD_COUNTS
    is_plain = not (_UNSAYABLE.search(text) or (text.isupper() and not needs_segmenting(text)))
    return is_plain and len(text) <= _MOST_CHARACTERS and count_words(text) in counts


def _may_count(excerpt: _Excerpt) -> bool:
    rating = excerpt.review.rating
    return abs(excerpt.lean) >= _LEAST_LEAN and (
        rating is None or (rating >= _FAVOURABLE) == (excerpt.lean > 0)
    )


def _is_confirmed(excerpt: _Excerpt, positive_chance: float) -> bool:
    agreement = (2 * positive_chance - 1) * (1 if excerpt.lean > 0 else -1)
    needed = _ALONE if excerpt.review.rating is None else _WITH_A_RATING
    return agreement + _LEAN_WEIGHT * abs(excerpt.lean) >= needed


def _in_turn(*lists: Sequence[T]) -> list[T]:
    return [each for each in chain.from_iterable(zip_longest(*lists)) if each is not None]
