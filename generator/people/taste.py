"""A person's hidden taste: what they like, what they have tried, and what they make of any item."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

import numpy as np
from numpy.typing import NDArray

from generator.catalog.facets import CITY, Facet, Facets, Rows, Scores
from generator.catalog.shelf import Shelf, is_huge, thinned
from generator.catalog.types import Item
from generator.people.given import GivenTaste
from generator.records import Polarity, Stance
from generator.seeds import Rng, pick_weighted
from generator.tools.meaning import Fit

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
WISH_APPEAL = 0.25
# In a huge catalogue, a person has this many items on their topic in mind, and as many others.
IN_MIND = 600


@dataclass(frozen=True, eq=False)
class Taste:
    shelf: Shelf
    """The items that they have in mind, and that the arrays are over. Few catalogues have any others."""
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
    off_shelf: Callable[[int], tuple[float, bool]] | None = None
    """The appeal of any other row, and whether they have tried it."""
    out_of_character: NDArray[np.bool_] | None = None
    """Over the whole catalogue: what their description would not let them take, whatever is said for it."""

    def appeal(self, item: Item) -> float:
        return self._impression(item)[0]

    def has_tried(self, item: Item) -> bool:
        return self._impression(item)[1]

    def _impression(self, item: Item) -> tuple[float, bool]:
        row = self.shelf.facets.row[item.item_id]
        if (place := self.shelf.place(row)) is not None:
            return float(self.appeals[place]), bool(self.tried[place])
        assert self.off_shelf
        return self.off_shelf(row)

    def drawn_to(self, wish: Fit) -> "Taste":
        """What is new to them appeals more the better it fits the wish."""

        def off_shelf(row: int) -> tuple[float, bool]:
            appeal, tried = self._impression(self.shelf.facets.items[row])
            return appeal + (0 if tried else WISH_APPEAL * float(wish[row].clip(-2, 2))), tried

        appeals = self.appeals + WISH_APPEAL * wish[self.shelf.rows].clip(-2, 2) * ~self.tried
        return replace(self, appeals=appeals, off_shelf=off_shelf)

    def takes(self, item: Item) -> bool | None:
        """None unless it is settled, whatever the talk."""
        if self.out_of_character is not None and self.out_of_character[self.shelf.facets.row[item.item_id]]:
            return False
        return self.decided.get(item)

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
            strength *= self.shelf.mask(within)
        places = np.flatnonzero(strength > 0)
        rows = self.shelf.rows[places[np.argsort(-strength[places], kind="stable")[:most]]]
        return [self.shelf.facets.items[row] for row in rows]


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
        rows = facets.rows[topic] if topic else facets.all_rows
        rows = rows if wanted is None else np.flatnonzero(wanted)
        about = Shelf(facets, rows)
        shares = {
            city: size for city in facets.cities if (size := len(about.places(facets.rows[city])) ** 2.0)
        }
        shares = {city: 1.0 for city in given.liked if city.attribute == CITY} or shares
        city = pick_weighted(rng, shares) if shares and wanted is None else None
        if city:
            local = rows[about.places(facets.rows[city])]
            rows = local if len(local) else facets.rows[city]
        shelf, on_topic = self._in_mind(rng, rows, city, given)
        near, overall = shelf.shares(on_topic), self._overall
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
            names = self._names_near(rng, rows)
            likes += _draw_some(rng, names, int(rng.random() < 0.7 and not given.is_new), likes + shunned)
        dislikes = given.disliked
        if given.dislikes is None:
            favourites = given.favourites(facets)
            spared = likes + [f for f in near if favourites[facets.rows[f]].any()] if given.likes else likes
            # A dislike that covered much of the topic or the catalogue would rule out items for a mere tag.
            avoidable = {f: share for f, share in main.items() if near[f] < 0.25 and overall[f] < 0.35}
            dislikes = _draw_some(rng, avoidable, int(rng.integers(1, 3)), spared)
            avoidable = {facet: share for facet, share in other.items() if share < 0.3}
            dislikes += _draw_some(rng, avoidable, int(rng.random() < 0.3), spared)

        # A favourite on the topic, and with it whatever that item's real fans liked.
        fame = on_topic * np.exp(facets.renown[shelf.rows])
        favourite = int(rng.choice(shelf.rows, p=fame / fame.sum()))
        feel = partial(self._feel, tuple(likes), tuple(dislikes), favourite, city, age, given)
        appeals, tried = feel(shelf, rng)
        key = int(rng.integers(2**63))

        @cache
        def off_shelf(row: int) -> tuple[float, bool]:
            [appeal], [has_tried] = feel(Shelf.of(facets, [[row]]), np.random.default_rng([key, row]))
            return float(appeal), bool(has_tried)

        likes += [city] if city else []
        others = main if given.is_exclusive and topic in given.liked else ()
        avoided = tuple(facet for facet in dict.fromkeys((*given.avoided, *others)) if facet not in likes)
        return Taste(
            shelf, tuple(likes), tuple(dislikes), appeals, tried, city, avoided=avoided, off_shelf=off_shelf
        )

    def _in_mind(
        self, rng: Rng, on_topic: Rows, city: Facet | None, given: GivenTaste
    ) -> tuple[Shelf, Scores]:
        """With a one for each of its items that is on the topic."""
        facets = self._facets
        shelf = Shelf.whole(facets)
        if is_huge(facets):
            in_reach = facets.rows[city] if city else facets.all_rows
            drawn = [rng.choice(rows, IN_MIND) for rows in (on_topic, in_reach)]
            own = [thinned(facets.rows[facet], IN_MIND // 10) for facet in given.liked]
            named = [*given.rows(facets, True), *given.rows(facets, False), *given.suited_rows(facets)]
            shelf = Shelf.of(facets, [*drawn, *own, named])
        mask = np.zeros(len(shelf))
        mask[shelf.places(on_topic)] = 1
        return shelf, mask

    def _feel(
        self,
        likes: tuple[Facet, ...],
        dislikes: tuple[Facet, ...],
        favourite: int,
        city: Facet | None,
        age: int | None,
        given: GivenTaste,
        shelf: Shelf,
        rng: Rng,
    ) -> tuple[Scores, NDArray[np.bool_]]:
        """Each item's appeal, and whether they have tried it."""
        facets, rows = self._facets, shelf.rows
        liked, disliked = (sum(map(shelf.mask, own), np.zeros(len(shelf))) for own in (likes, dislikes))
        kindred, favourites = facets.liking.alike(favourite)[rows], given.favourites(facets)[rows]
        appeals = LIKE * np.minimum(liked, 2.5) + QUALITY * facets.quality[rows] + KINDRED * kindred
        appeals += WHIM * rng.standard_normal(len(shelf))
        for facet in given.avoided:
            appeals = np.where(shelf.mask(facet), appeals.clip(max=DISLIKE), appeals)
        appeals = np.where(favourites, np.maximum(appeals, BY_A_FAVOURITE), appeals)
        # Nobody praises an item of a kind that they say they cannot stand.
        appeals = np.where(disliked > 0, np.minimum(appeals + DISLIKE * disliked, -0.2), appeals)
        exposure = (
            (shelf.mask(city) if city else 1)
            * self._exposure
            * np.exp(FAME * facets.renown[rows])
            * (1 + 0.3 * np.minimum(liked, 2))
            * self._era(age, facets.years[rows])
        )
        tried = rng.random(len(shelf)) < exposure.clip(max=MOST_EXPOSURE) * (1 + FAN_EXPOSURE * favourites)
        if given != GivenTaste():
            tried &= self._within_their_experience(given)[rows]
        for are_liked, appeal in ((True, NAMED), (False, -NAMED)):
            named = np.isin(rows, given.rows(facets, are_liked))
            tried[named], appeals[named] = True, appeal
        return appeals, tried

    def _within_their_experience(self, given: GivenTaste) -> NDArray[np.bool_]:
        """Somebody who never touches a kind has no story to tell of one."""
        facets = self._facets
        within = (given.acceptable(facets) > 0) & (not given.is_new)
        for facet in given.avoided:
            within[facets.rows[facet]] = False
        if given.is_exclusive and given.liked:
            within &= np.any([facets.mask(facet) for facet in given.liked], axis=0)
        return within

    def _names_near(self, rng: Rng, on_topic: Rows) -> dict[Facet, float]:
        facets = self._facets
        return {
            facet: float(len(facets.rows[facet]))
            for row in rng.choice(on_topic, 6)
            for facet in facets.of(facets.items[row])
            if facets.catalog.attributes[facet.attribute] == "name" and facet.attribute != CITY
        }

    @cached_property
    def _overall(self) -> dict[Facet, float]:
        return self._facets.shares(np.ones(len(self._facets.items)))

    @cached_property
    def _today(self) -> float:
        """The newest item stands for today, so that a seed gives the same person in any year."""
        return float(np.fmax.reduce(self._facets.years))

    def _era(self, age: int | None, years: Scores) -> Scores:
        if age is None:
            return np.ones(len(years))
        youth = self._today - age + FORMATIVE_AGE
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
