"""The traits of items, in plain phrases: from their attributes, their ratings and their reviews' words."""

from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np
import polars as pl

from generator.catalog.domain import Domain
from generator.catalog.types import Item
from generator.people.profiles import Profiles
from generator.text.sentiment import sentiment_words

# In standard deviations of the mean rating. An item that most people love is also one that they like.
RECEPTIONS = {"love": 0.9, "like": 0.25, "are cool about": -0.25, "dislike": -0.9}
WORDS_AN_ITEM, FEWEST_REVIEWS = 3, 3


class Perception:
    def __init__(self, profiles: Profiles, domain: Domain) -> None:
        self._profiles, self._domain = profiles, domain
        self._facets = profiles.histories.facets
        self.everything = f"most {domain.words['nouns']}"
        """Every item has this trait. It says which way a person leans when nothing else does."""
        means = profiles.ratings.item_means
        self._standing = (means - means[profiles.ratings.rows].mean()) / max(means.std(), 1e-6)
        self.traits = lru_cache(maxsize=65536)(self._traits)

    def values(self, item: Item) -> list[str]:
        """A person may write "Comedy" for "comedies"."""
        return [facet.value for facet in self._facets.of(item)]

    def _traits(self, item: Item) -> tuple[str, ...]:
        nouns, standing = self._domain.words["nouns"], self._standing[self._facets.row[item.item_id]]
        return (
            *map(self._domain.group, self._facets.of(item)),
            *(f"{nouns} that most people {verb}" for verb, cut in RECEPTIONS.items() if standing / cut > 1),
            *(f'{nouns} whose reviews say "{word}"' for word in self._words.get(item.item_id, ())),
            self.everything,
        )

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        """The words of opinion that each item's reviews use unusually often. No held-out review is read."""
        histories, lexicon = self._profiles.histories, sentiment_words()
        held_out = [
            (histories.user_ids[user], self._facets.items[row].item_id)
            for part in (histories.feedback, histories.test)
            for user, row in zip(part.users, part.rows, strict=True)
        ]
        pairs = pl.DataFrame(held_out, {"user_id": pl.String, "item_id": pl.String}, orient="row")
        reviews = self._facets.catalog.reviews.drop_nulls("text").join(pairs, on=pairs.columns, how="anti")
        opinions = [f" {phrase} " for phrase in lexicon.praise | lexicon.complaints if phrase.isalpha()]
        spaced = " " + pl.col("text").str.to_lowercase().str.replace_all(r"\W+", "  ") + " "
        uses = (
            reviews.select(
                "item_id",
                reviews=pl.len().over("item_id"),
                word=spaced.str.extract_many(opinions).list.unique(),
            )
            .explode("word")
            .drop_nulls()
            .group_by("item_id", "reviews", "word")
            .len()
            .with_columns(
                usual=pl.col("len").sum().over("word") * pl.col("reviews").cast(float) / reviews.height
            )
            .with_columns(excess=((pl.col("len") - pl.col("usual")) / np.sqrt(pl.col("usual") + 2)).round(6))
            .filter(pl.col("len") >= FEWEST_REVIEWS, pl.col("excess") > 0)
            .sort("item_id", "excess", "word", descending=[False, True, False])
        )
        words = defaultdict(list)
        for item_id, word in uses.select("item_id", "word").iter_rows():
            words[item_id].append(word.strip())
        return {item_id: each[:WORDS_AN_ITEM] for item_id, each in words.items()}
