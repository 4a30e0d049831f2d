"""`tastes=histories`: the hidden taste of a dialogue's person, from a real user's ratings."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from generator.catalog.domain import Domain
from generator.catalog.facets import CITY, Facet
from generator.catalog.shelf import Shelf
from generator.people.profiles import MIDDLE, Profile, Profiles
from generator.people.ratings import DISLIKED, LIKED
from generator.people.taste import ENJOYED, Taste
from generator.records import TasteLists
from generator.seeds import Rng, Seed


class RealTastes:
    def __init__(
        self, profiles: Profiles, domain: Domain, seed: int, lists: Mapping[int, TasteLists]
    ) -> None:
        """`lists`, if there are any, choose the people and replace their likes and dislikes."""
        self.profiles, self.domain = profiles, domain
        self._facets = profiles.histories.facets
        self._lists = lists
        self._order = [user for user in profiles.histories.order(seed) if user in lists or not lists]
        self._named = {
            name.casefold(): facet
            for facet in self._facets.rows
            for name in (facet.value, domain.group(facet))
        }

    @property
    def unused_phrases(self) -> list[str]:
        """A dialogue's tastes are values of attributes, so other phrases in the lists have no effect."""
        phrases = (phrase for lists in self._lists.values() for phrase in lists.likes + lists.dislikes)
        return [phrase for phrase in dict.fromkeys(phrases) if phrase.strip().casefold() not in self._named]

    def profile(self, seed: Seed) -> Profile:
        """Everyone gets a dialogue before anyone gets a second."""
        user = self._order[seed.index % len(self._order)]
        if lists := self._lists.get(user):
            likes, dislikes = (
                tuple(
                    dict.fromkeys(
                        f for phrase in phrases if (f := self._named.get(phrase.strip().casefold()))
                    )
                )
                for phrases in (lists.likes, lists.dislikes)
            )
            return replace(
                self.profiles.of(user), likes=likes, dislikes=tuple(f for f in dislikes if f not in likes)
            )
        return self.profiles.of(user)

    def draw(self, rng: Rng, profile: Profile, topic: Facet | None) -> Taste:
        assert profile.user is not None
        facets, histories = self._facets, self.profiles.histories
        interest, rating = self.profiles.model.of(profile.user)
        usual = self.profiles.ratings.of(profile.user)[1].mean()
        appeals = (
            0.9 + 4 * (rating - usual) + 0.15 * interest.clip(-3, 3) + 0.3 * rng.standard_normal(len(rating))
        )
        appeals -= 0.15 * (profile.tiers["pickiness"] - MIDDLE)
        # Held-out ratings count too, or the person might take what the real one hated.
        rows, values = histories.everything.of(profile.user)
        appeals[rows] = ENJOYED + np.where(
            values >= LIKED, values, np.where(values < DISLIKED, values - 1, 0)
        )
        known = self.profiles.ratings.of(profile.user)[0]
        tried, volunteered = (np.isin(np.arange(len(rating)), each) for each in (rows, known))
        city = max(facets.cities, key=lambda each: volunteered[facets.rows[each]].sum(), default=None)
        likes = [facet for facet in (topic, *profile.likes) if facet and facet.attribute != CITY]
        likes += [city] if city else []
        dislikes = tuple(facet for facet in profile.dislikes if facet not in likes)
        return Taste(
            Shelf.whole(facets), tuple(dict.fromkeys(likes)), dislikes, appeals, tried, city, volunteered
        )
