"""A person's hidden taste: what they like, what they have tried, and what they make of any item."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from generator.catalog.facets import CITY, Facet, Facets, Scores
from generator.catalog.types import Item
from generator.people.given import GivenTaste
from generator.records import Polarity, Stance
from generator.seeds import Rng, pick_weighted

LIKE, DISLIKE, QUALITY, KINDRED, WHIM = 0.45, -1.6, 0.25, 0.15, 0.45
EXPOSURE, FAME, MOST_EXPOSURE = 0.1, 0.45, 0.3
# People have often seen a film, and seldom own the dress.
EXPOSURE_TO_GOODS = 0.015
# Items above this appeal were enjoyed, if they were tried.
ENJOYED = 0.15
# People know best what came out in the years around their youth.
FORMATIVE_AGE, FORMATIVE_YEARS = 22, 25
# The appeal of an item that a persona names, and the least for one by somebody that it names.
NAMED, BY_A_FAVOURITE = 3.0, 1.2
# A fan knows more of their favourite's work than anybody knows of the rest.
FAN_EXPOSURE = 1.5


@dataclass(frozen=True, eq=False)
class Taste:
    facets: Facets
    likes: tuple[Facet, ...]
    dislikes: tuple[Facet, ...]
    appeals: Scores
    tried: NDArray[np.bool_]
    city: Facet | None
    volunteered: NDArray[np.bool_] | None = None
    """The tried items that they may bring up themselves. None is all."""
    decided: Mapping[Item, bool] = field(default_factory=dict)
    """What `judge=llm` made of each suggestion so far."""
    avoided: tuple[Facet, ...] = ()
    """What they say no to when asked, though it rules no item out until then."""

    def appeal(self, item: Item) -> float:
        return float(self.appeals[self.facets.row[item.item_id]])

    def has_tried(self, item: Item) -> bool:
        return bool(self.tried[self.facets.row[item.item_id]])

    def verdict(self, item: Item) -> Stance:
        """Neutral only where a real user gave a middling rating."""
        appeal = self.appeal(item)
        return "positive" if appeal > ENJOYED else "negative" if appeal < ENJOYED else "neutral"

    def stance(self, facet: Facet) -> Stance:
        if facet in self.likes:
            return "positive"
        return "negative" if facet in self.dislikes or facet in self.avoided else "neutral"

    def memorable(self, polarity: Polarity, within: Facet | None, most: int) -> list[Item]:
        """Tried items with that verdict, the most strongly felt first."""
        sign = 1 if polarity == "positive" else -1
        strength = (
            sign * (self.appeals - ENJOYED) * (self.tried if self.volunteered is None else self.volunteered)
        )
        if within is not None:
            strength *= self.facets.mask(within)
        rows = np.flatnonzero(strength > 0)
        return [self.facets.items[row] for row in rows[np.argsort(-strength[rows], kind="stable")[:most]]]


class Tastes:
    """Samples tastes that hang together, from how the catalogue's values occur together."""

    def __init__(self, facets: Facets, is_pastime: bool) -> None:
        self._facets = facets
        self._exposure = EXPOSURE if is_pastime else EXPOSURE_TO_GOODS

    def draw(
        self, rng: Rng, topic: Facet | None, age: int | None, wanted: Scores | None, given: GivenTaste
    ) -> Taste:
        """`wanted` marks the items that a given need is after. It settles the city, so none is drawn."""
        facets = self._facets
        everything = np.ones(len(facets.items))
        on_topic = facets.mask(topic) if topic else everything
        on_topic = on_topic if wanted is None else wanted
        shares = {city: size for city in facets.cities if (size := on_topic[facets.rows[city]].sum() ** 2)}
        shares = {city: 1.0 for city in given.liked if city.attribute == CITY} or shares
        city = pick_weighted(rng, shares) if shares and wanted is None else None
        in_reach = facets.mask(city) if city else everything
        on_topic = on_topic * in_reach if (on_topic * in_reach).any() else in_reach
        near, overall = facets.shares(on_topic), facets.shares(everything)
        main = {
            facet: near[facet] + overall[facet] / 3
            for facet in near
            if facet.attribute == facets.main_attribute
        }
        # People put a limit on the year, and have no taste for a decade.
        kinds = facets.catalog.attributes
        other = {
            f: near[f] for f in near if f.attribute != facets.main_attribute and kinds[f.attribute] != "year"
        }

        likes = [topic] if topic else []
        likes += [facet for facet in given.liked if facet != topic and facet.attribute != CITY]
        shunned = [*given.disliked, *given.avoided]
        if given.likes is None:
            likes += _draw_some(rng, main, int(rng.integers(2, 5)), likes + shunned)
            likes += _draw_some(rng, other, int(rng.random() < 0.6), likes + shunned)
            names = self._names_near(rng, on_topic)
            likes += _draw_some(rng, names, int(rng.random() < 0.7 and not given.is_new), likes + shunned)
        dislikes, favourites = given.disliked, given.favourites(facets)
        if given.dislikes is None:
            spared = likes + [f for f in near if favourites[facets.rows[f]].any()] if given.likes else likes
            # A dislike that covered much of the topic or the catalogue would rule out items for a mere tag.
            avoidable = {f: share for f, share in main.items() if near[f] < 0.25 and overall[f] < 0.35}
            dislikes = _draw_some(rng, avoidable, int(rng.integers(1, 3)), spared)
            avoidable = {facet: share for facet, share in other.items() if share < 0.3}
            dislikes += _draw_some(rng, avoidable, int(rng.random() < 0.3), spared)

        liked = sum((facets.mask(facet) for facet in likes), 0 * everything)
        disliked = sum((facets.mask(facet) for facet in dislikes), 0 * everything)
        # A favourite on the topic, and with it whatever that item's real fans liked.
        fame = on_topic * np.exp(facets.renown)
        kindred = facets.liking.alike(int(rng.choice(len(fame), p=fame / fame.sum())))
        appeals = LIKE * np.minimum(liked, 2.5) + QUALITY * facets.quality + KINDRED * kindred
        appeals += WHIM * rng.standard_normal(len(liked))
        for facet in given.avoided:
            appeals[facets.rows[facet]] = appeals[facets.rows[facet]].clip(max=DISLIKE)
        appeals = np.where(favourites > 0, np.maximum(appeals, BY_A_FAVOURITE), appeals)
        # Nobody praises an item of a kind that they say they cannot stand.
        appeals = np.where(disliked > 0, np.minimum(appeals + DISLIKE * disliked, -0.2), appeals)
        exposure = (
            in_reach
            * self._exposure
            * np.exp(FAME * facets.renown)
            * (1 + 0.3 * np.minimum(liked, 2))
            * self._era(age)
        )
        tried = rng.random(len(liked)) < exposure.clip(max=MOST_EXPOSURE) * (1 + FAN_EXPOSURE * favourites)
        if given != GivenTaste():
            tried &= self._within_their_experience(given)
        for are_liked, appeal in ((True, NAMED), (False, -NAMED)):
            rows = given.rows(facets, are_liked)
            tried[rows], appeals[rows] = True, appeal
        likes += [city] if city else []
        others = main if given.is_exclusive and topic in given.liked else ()
        avoided = tuple(facet for facet in dict.fromkeys((*given.avoided, *others)) if facet not in likes)
        return Taste(facets, tuple(likes), tuple(dislikes), appeals, tried, city, avoided=avoided)

    def _within_their_experience(self, given: GivenTaste) -> NDArray[np.bool_]:
        """Somebody who never touches a kind has no story to tell of one."""
        facets = self._facets
        within = (given.acceptable(facets) > 0) & (not given.is_new)
        for facet in given.avoided:
            within[facets.rows[facet]] = False
        if given.is_exclusive and given.liked:
            within &= np.any([facets.mask(facet) for facet in given.liked], axis=0)
        return within

    def _names_near(self, rng: Rng, on_topic: Scores) -> dict[Facet, float]:
        facets = self._facets
        return {
            facet: float(len(facets.rows[facet]))
            for row in rng.choice(np.flatnonzero(on_topic), 6)
            for facet in facets.of(facets.items[row])
            if facets.catalog.attributes[facet.attribute] == "name" and facet.attribute != CITY
        }

    def _era(self, age: int | None) -> Scores:
        years = self._facets.years
        if age is None or np.isnan(years).all():
            return np.ones(len(years))
        # The newest item stands for today, so that a seed gives the same person in any year.
        youth = np.nanmax(years) - age + FORMATIVE_AGE
        era: Scores = 0.5 + 0.7 * np.exp(-np.square((years - youth) / FORMATIVE_YEARS))
        return np.nan_to_num(era, nan=1.0)


def _draw_some(rng: Rng, weights: dict[Facet, float], count: int, taken: list[Facet]) -> list[Facet]:
    left = {facet: weight for facet, weight in weights.items() if weight > 0 and facet not in taken}
    drawn = []
    # At most half are taken, so that a small catalogue keeps some values to be indifferent to.
    for _ in range(min(count, (len(left) + 1) // 2)):
        drawn.append(pick_weighted(rng, left))
        del left[drawn[-1]]
    return drawn
