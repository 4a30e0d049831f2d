"""All that the person has in hand while they plan one turn."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facet
from generator.people.person import Person
from generator.people.traits import Leanings
from generator.planning.move_builder import MoveBuilder, Sources
from generator.planning.person.rapport import Rapport
from generator.planning.settings import StrategySettings
from generator.planning.state import DialogueState
from generator.seeds import Rng, chance


@dataclass(frozen=True)
class PersonTurn:
    sources: Sources
    is_peer: bool
    strategies: StrategySettings
    """The recommender's, so that it is asked nothing that it may not answer."""
    person: Person
    talk: DialogueState
    rapport: Rapport
    draft: MoveBuilder
    rng: Rng

    @property
    def lean(self) -> Leanings:
        return self.person.personality.leanings

    @property
    def length(self) -> float:
        return self.person.situation.duration.length

    @cached_property
    def need(self) -> tuple[Constraint, ...]:
        """The constraints as they now stand, spoken or not."""
        held = dict.fromkeys((*self.person.need.constraints, *self.talk.constraints))
        return tuple(each for each in held if each not in self.talk.dropped)

    @property
    def unstated(self) -> list[Constraint]:
        said = (*self.talk.constraints, *(part.stated for part in self.draft.parts))
        return [each for each in self.need if each not in said]

    @cached_property
    def wanted(self) -> NDArray[np.bool_]:
        """The items that meet the need, or where none does, those of the right kind."""
        facets, topic = self.sources.facets, self.talk.want or self.person.wish.facet
        meeting = facets.matcher.meeting(self.need)
        return meeting if meeting.any() or not topic else facets.mask(topic) > 0

    def share_of_wanted(self, facet: Facet, fewest: int = 1) -> float:
        """How many of them have the facet. Zero if fewer than `fewest` do."""
        count = np.count_nonzero(self.wanted.take(self.sources.facets.rows[facet]))
        return count / np.count_nonzero(self.wanted) if count >= fewest else 0.0

    def happens(self, usual: float, pull: float) -> bool:
        return bool(self.rng.random() < chance(usual, pull))

    def talkative(self, usual: float) -> bool:
        return self.happens(usual, 4 * self.lean.extraversion)
