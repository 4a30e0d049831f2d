"""A move is one turn as a plan: an act, and the sentence-sized parts that carry it out."""

from dataclasses import dataclass

from generator.catalog.constraints import Constraint
from generator.catalog.domain import Fact
from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.planning.added_strategies import AddedStrategy
from generator.planning.kinds import Kind
from generator.records import Act, Preference, Role, Stance, Strategy, ToolCall
from generator.retrieval.types import Aspect, Passage
from generator.tools.types import Findings

FIRST_HAND: tuple[Strategy, ...] = ("personal_experience", "self_modeling")


@dataclass(frozen=True)
class Part:
    kind: Kind
    strategy: Strategy | None = None
    item: Item | None = None
    stance: Stance = "neutral"
    """The speaker's, on the item."""
    seen: bool | None = None
    named: bool = False
    """The title must be said, because "it" would point elsewhere."""
    offered: bool = False
    """The part puts its item forward."""
    other: Item | None = None
    """An item that the person liked, to which this one is likened."""
    facet: Facet | None = None
    taste: Stance | None = None
    """The person's stance on the facet, when the part states one."""
    attribute: str | None = None
    """What a question is about."""
    facts: tuple[Fact, ...] = ()
    stated: Constraint | None = None
    """A constraint that the person lays down."""
    dropped: Constraint | None = None
    """One that they give up."""
    limits: tuple[Constraint, ...] = ()
    """Constraints that the part only speaks of."""
    unmet: tuple[Constraint, ...] = ()
    """Those that the recommender owns up to."""
    aspect: Aspect | None = None
    findings: Findings | None = None
    grounded: bool = False
    """The part rests on a passage about its item, of its stance."""
    passage: Passage | None = None
    alternatives: tuple[Passage, ...] = ()
    """Other passages that it could rest on, the best first. A writer may take one of them."""
    calls: tuple[ToolCall, ...] = ()
    """How the recommender came to know this."""
    words: str = ""
    """Wording that comes from a context, subtopic or needs file."""
    reply: str = ""
    """What a listener could answer to those words."""
    added: AddedStrategy | None = None
    optional: bool = False
    """Dropped when the move is planned more simply."""


@dataclass(frozen=True)
class Subject:
    """One item of a move, summed over the parts that speak of it."""

    item: Item
    stance: Stance
    seen: bool | None
    named: bool
    offered: bool


@dataclass(frozen=True)
class Move:
    role: Role
    act: Act
    parts: tuple[Part, ...]
    calls: tuple[ToolCall, ...] = ()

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
    def constraints(self) -> tuple[Constraint, ...]:
        return tuple(part.stated for part in self.parts if part.stated)

    @property
    def dropped(self) -> tuple[Constraint, ...]:
        return tuple(part.dropped for part in self.parts if part.dropped)

    @property
    def unmet(self) -> tuple[Constraint, ...]:
        return tuple(constraint for part in self.parts for constraint in part.unmet)

    @property
    def offers(self) -> tuple[Item, ...]:
        return tuple(part.item for part in self.parts if part.item and part.offered)

    @property
    def subjects(self) -> tuple[Subject, ...]:
        """Offered items come last."""
        about: dict[Item, list[Part]] = {}
        for part in self.parts:
            if part.other:
                about.setdefault(part.other, []).append(Part(part.kind, named=True))
            if part.item:
                about.setdefault(part.item, []).append(part)
        subjects = (
            Subject(
                item,
                stance=next((part.stance for part in parts if part.stance != "neutral"), "neutral"),
                seen=next((part.seen for part in parts if part.seen is not None), None),
                named=any(part.named for part in parts),
                offered=any(part.offered for part in parts),
            )
            for item, parts in about.items()
        )
        return tuple(sorted(subjects, key=lambda subject: subject.offered))

    @property
    def judged(self) -> Item | None:
        """The item that the move takes or refuses as a matter of taste, which no constraint settles."""
        part = self.find(Kind.ACCEPT, Kind.CHOOSE, Kind.REJECT, Kind.REJECT_GIST)
        return part.item if part else None

    def find(self, *kinds: Kind) -> Part | None:
        """The last part of one of these kinds."""
        return next((part for part in reversed(self.parts) if part.kind in kinds), None)
