"""What a turn is meant to say, and how it can fall short."""

from dataclasses import dataclass

from generator.catalog.types import Item
from generator.records import Act, Preference, Role, Stance, Strategy


@dataclass(frozen=True)
class PlannedItem:
    item: Item
    stance: Stance
    """The speaker's."""
    must_name: bool
    """False when the item is already in focus, so that "it" will do."""
    seen: bool | None = None
    """Whether the speaker says that they have, or have not, tried it."""


@dataclass(frozen=True)
class Labels:
    """A turn's labels, without its plan, so that a human turn can be checked as a written one is."""

    role: Role
    act: Act | None = None
    strategies: tuple[Strategy, ...] = ()
    items: tuple[PlannedItem, ...] = ()
    preferences: tuple[Preference, ...] = ()
    """Tastes that the person states in this turn."""
    sources: tuple[str, ...] = ()
    """Text that the speaker was given and may draw names from: the note, facts and evidence."""
    earlier: tuple[str, ...] = ()
    """The turns so far, oldest first."""
    earlier_items: tuple[Item, ...] = ()
    """Items that the talk has already named."""
    may_claim_experience: bool = True
    """False for a recommender with `voice=attributed`."""


@dataclass(frozen=True)
class Fault:
    check: str
    """A short fixed name, stored with the refused wording."""
    detail: str
    """One sentence that tells the writer what to put right."""
