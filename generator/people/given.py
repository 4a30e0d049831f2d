"""What is settled about a person before anything is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facet, Facets, Scores
from generator.catalog.matching import Mask
from generator.catalog.types import Item
from generator.records import Trait

OLDEST_GIVEN = 120


@dataclass(frozen=True)
class GivenTaste:
    likes: tuple[Facet | Item, ...] | None = None
    """None leaves them to be drawn, as it does the dislikes."""
    dislikes: tuple[Facet | Item, ...] | None = None
    avoided: tuple[Facet, ...] = ()
    """What they would never ask for or take, though they do not bring it up."""
    shunned: tuple[str | Item, ...] = ()
    """The same for subjects, in words, and for single items."""
    wishes: tuple[tuple[str, Facet | None], ...] = ()
    """What they ask for where their taste is narrower than any value, each with its topic."""
    suited: tuple[Item, ...] = ()
    """Items that the reader knows to meet those wishes."""
    limits: tuple[Constraint, ...] = ()
    is_exclusive: bool = False
    """They take nothing but what they like."""
    is_new: bool = False
    """They have tried only what they name."""

    @property
    def liked(self) -> list[Facet]:
        return [each for each in self.likes or () if isinstance(each, Facet)]

    @property
    def disliked(self) -> list[Facet]:
        return [each for each in self.dislikes or () if isinstance(each, Facet)]

    def rows(self, facets: Facets, are_liked: bool) -> list[int]:
        """Of the items that they like, or dislike, by their title."""
        named = (self.likes if are_liked else self.dislikes) or ()
        return [facets.row[each.item_id] for each in named if isinstance(each, Item)]

    def suited_rows(self, facets: Facets) -> list[int]:
        return [facets.row[item.item_id] for item in self.suited]

    def favourites(self, facets: Facets) -> Mask:
        """The items that they like by title, or by a maker or person behind them."""
        mask = np.zeros(len(facets.items), bool)
        mask[self.rows(facets, True)] = 1
        for facet in self.liked:
            if facets.catalog.attributes[facet.attribute] == "name":
                mask[facets.rows[facet]] = 1
        return mask

    def acceptable(self, facets: Facets) -> Scores:
        """One for the items that keep to their limits, and have nothing that they dislike."""
        mask = facets.matcher.meeting(self.limits).astype(float)
        for facet in self.disliked:
            mask[facets.rows[facet]] = 0
        return mask

    def firm_limits(self, topic: Facet | None) -> tuple[Constraint, ...]:
        """What they never give up."""
        liked = self.liked if self.is_exclusive else []
        only = [topic] if topic and topic in liked else liked[:1]
        return (*(Constraint(each.attribute, "has", each.value, "volunteer") for each in only), *self.limits)


@dataclass(frozen=True)
class GivenPerson:
    """A line of a personas file, with what a model read in its description."""

    place: int
    """Among the file's people, from 0."""
    id: str
    description: str
    ages: range | None
    gender: str | None
    traits: Mapping[Trait, float]
    levels: Mapping[Trait, int] = field(default_factory=dict)
    """1 for a trait that the description shows to be high, and -1 for a low one."""
    taste: GivenTaste = GivenTaste()
    unlikely: frozenset[str] = frozenset()
    """The options of the context that do not suit them, in small letters."""
