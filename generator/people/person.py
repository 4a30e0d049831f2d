"""A simulated person: traits, a wish and a context, over a need and a hidden taste."""

from dataclasses import dataclass, replace

from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.people.context import Situation
from generator.people.given import GivenPerson, GivenTaste
from generator.people.needs import Need
from generator.people.profiles import Profile
from generator.people.subtopics import Wish
from generator.people.taste import Taste
from generator.people.traits import Personality
from generator.records import Persona


@dataclass(frozen=True)
class History:
    """The real user behind a person."""

    profile: Profile
    user_id: str
    pseudonym: str
    habits: str


@dataclass(frozen=True)
class Person:
    personality: Personality
    wish: Wish
    need: Need
    situation: Situation
    taste: Taste
    history: History | None = None
    given: GivenPerson | None = None

    def profile(self) -> Profile:
        """As a judge sees them."""
        real = self.history.profile if self.history else Profile(None, (), (), {})
        return replace(real, likes=self.taste.likes, dislikes=self.taste.dislikes)

    def persona(self) -> Persona:
        habits = self.history.habits if self.history else ""
        given = self.given
        own = given.taste if given else GivenTaste()
        return Persona(
            id=given.id if given else None,
            big_five=self.personality.scores,
            description=(given and given.description) or f"{self.personality.description} {habits}".strip(),
            source_user=self.history.pseudonym if self.history else None,
            likes=[facet.value for facet in self.taste.likes] + _titles(own.likes),
            dislikes=[facet.value for facet in self.taste.dislikes] + _titles(own.dislikes),
        )


def _titles(named: tuple[Facet | Item, ...] | None) -> list[str]:
    return list(dict.fromkeys(each.title for each in named or () if isinstance(each, Item)))
