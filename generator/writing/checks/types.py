"""What a turn is meant to say, and how it can fall short."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from generator.catalog.constraints import Constraint
from generator.catalog.types import Item
from generator.reading.types import FactSheet
from generator.records import Act, Preference, Role, Stance


@dataclass(frozen=True)
class PlannedItem:
    item: Item
    stance: Stance = "neutral"
    """The speaker's."""
    must_name: bool = False
    """False when the item is already in focus, so that "it" will do."""
    seen: bool | None = None
    """Whether the speaker says that they have, or have not, tried it."""
    offered: bool = False
    evidence: tuple[str, ...] = ()
    """What the turn may say of it beyond its attributes: passages, and counts of reviews."""


@dataclass(frozen=True)
class Point:
    """One sentence of a note."""

    text: str
    kind: Literal["formula", "plain", "fact", "passage", "wish"] = "plain"
    """Any short remark can stand for a `formula`. A `wish` is in words that no label holds."""
    asks: bool | None = False
    """Whether it is a question. None where a question and a statement would both do."""
    values: tuple[str, ...] = ()
    """The catalogue's values that it names."""


@dataclass(frozen=True)
class Labels:
    role: Role
    act: Act
    points: tuple[Point, ...]
    items: tuple[PlannedItem, ...] = ()
    preferences: tuple[Preference, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    may_claim_experience: bool = True
    """False for a recommender with `voice=attributed`."""
    shared_flaw: str | None = None
    """The aspect on which it owns that reviewers fault other items, which go unnamed and have no sheet."""
    is_last_resort: bool = False
    """The turn has been simplified as far as it can be, so a loose wording beats losing the dialogue."""

    @property
    def note(self) -> str:
        return " ".join(point.text for point in self.points)


Earlier = Sequence[tuple[Labels, str]]
"""The turns so far with their texts, oldest first."""


@dataclass(frozen=True)
class Fault:
    check: str
    """A short fixed name, stored with the refused wording."""
    detail: str
    """One sentence that tells the writer what to put right."""


def sheets_of(turns: Sequence[Labels]) -> tuple[FactSheet, ...]:
    """One for each item of these turns, with all their evidence on it."""
    evidence: dict[Item, list[str]] = {}
    for planned in (planned for labels in turns for planned in labels.items):
        evidence.setdefault(planned.item, []).extend(planned.evidence)
    return tuple(FactSheet(item, tuple(dict.fromkeys(own))) for item, own in evidence.items())
