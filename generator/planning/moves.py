"""A move is one turn as a plan: an act, and the sentence-sized parts that carry it out."""

from dataclasses import dataclass

from generator.catalog.domain import Fact
from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.records import Act, Preference, Role, Stance, Strategy
from generator.retrieval.types import Passage

FIRST_HAND: tuple[Strategy, ...] = ("personal_experience", "self_modeling")


@dataclass(frozen=True)
class Part:
    kind: str
    """Its entry in the phrase book."""
    strategy: Strategy | None = None
    item: Item | None = None
    stance: Stance = "neutral"
    """The speaker's, on the item."""
    seen: bool | None = None
    named: bool = False
    """The title must be said, because "it" would point elsewhere."""
    facet: Facet | None = None
    taste: Stance | None = None
    """The person's stance on the facet, when the part states one."""
    attribute: str | None = None
    """What a question is about."""
    fact: Fact | None = None
    grounded: bool = False
    """The part rests on a passage about its item, of its stance."""
    passage: Passage | None = None
    words: str = ""
    """Wording that comes from a context or subtopic file."""
    reply: str = ""
    """What a listener could answer to those words."""
    optional: bool = False
    """Dropped when the move is planned more simply."""


@dataclass(frozen=True)
class Subject:
    """One item of a move, summed over the parts that speak of it."""

    item: Item
    stance: Stance
    seen: bool | None
    named: bool


@dataclass(frozen=True)
class Move:
    role: Role
    act: Act
    parts: tuple[Part, ...]

    @property
    def strategies(self) -> tuple[Strategy, ...]:
        return tuple(part.strategy for part in self.parts if part.strategy)

    @property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(part.passage for part in self.parts if part.passage)

    @property
    def preferences(self) -> tuple[Preference, ...]:
        return tuple(
            Preference(attribute=part.facet.attribute, value=part.facet.value, stance=part.taste)
            for part in self.parts
            if part.facet and part.taste
        )

    @property
    def subjects(self) -> tuple[Subject, ...]:
        about: dict[Item, list[Part]] = {}
        for part in self.parts:
            if part.item:
                about.setdefault(part.item, []).append(part)
        return tuple(
            Subject(
                item,
                stance=next((part.stance for part in parts if part.stance != "neutral"), "neutral"),
                seen=next((part.seen for part in parts if part.seen is not None), None),
                named=any(part.named for part in parts),
            )
            for item, parts in about.items()
        )

    def find(self, *kinds: str) -> Part | None:
        """The last part of one of these kinds, or of a kind below one: `ask` finds `ask.why`."""
        below = tuple(f"{kind}." for kind in kinds)
        return next((part for part in reversed(self.parts) if f"{part.kind}.".startswith(below)), None)
