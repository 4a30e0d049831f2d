"""What a reader is given, and what it gives back."""

from dataclasses import dataclass
from typing import Literal, Protocol

from generator.catalog.constraints import Constraint
from generator.catalog.types import Item
from generator.records import Act, ItemMention, Preference, Role, Stance, Strategy

ReaderKind = Literal["local", "llm"]

UNKNOWN_ATTRIBUTE = "other"
"""The attribute of a wish that no column of the catalogue holds."""
CONFIDENT = 0.7
"""A reading with less confidence than this is a guess."""
MARKS = ("dodges", "cannot_tell", "bad_news", "asks_dislikes")
"""What a live reply does, where no English word list can tell."""


@dataclass(frozen=True)
class SpokenTurn:
    role: Role
    text: str


@dataclass(frozen=True)
class FactSheet:
    """All that may be claimed of an item: its attributes, its description and these passages."""

    item: Item
    passages: tuple[str, ...] = ()
    """Review sentences, and counts such as "5 of 7 reviews that mention fit found it roomy"."""

    @property
    def facts(self) -> list[str]:
        """One "name: values" for each attribute, and then the description."""
        listed = [f"{name}: {', '.join(values)}" for name, values in self.item.attributes.items()]
        return [*listed, self.item.description] if self.item.description else listed


@dataclass(frozen=True)
class Transcript:
    turns: tuple[SpokenTurn, ...]
    sheets: tuple[FactSheet, ...] = ()
    """The items known to be in play. A reader with a catalogue adds those that the turns name."""
    start: int = 0
    """How many turns at the beginning are only context, and get no reading."""


@dataclass(frozen=True)
class ItemReading:
    title: str
    item: Item | None
    """None for a title that neither the fact sheets nor the catalogue hold."""
    mention: str | None
    """The text's own name for the item, or None where it says "it"."""
    stance: Stance = "neutral"
    seen: bool | None = None
    suggested: bool = False

    def stored(self) -> ItemMention:
        """An unknown item's title stands in for its id."""
        return ItemMention(
            item_id=self.item.item_id if self.item else self.title,
            title=self.title,
            mention=self.mention,
            stance=self.stance,
            seen=self.seen,
            suggested=self.suggested,
        )


@dataclass(frozen=True)
class Claim:
    """Something said of an item that its fact sheet does not support."""

    text: str
    contradicted: bool
    """True where the sheet says otherwise, and False where it is silent."""


@dataclass(frozen=True)
class TurnReading:
    act: Act
    items: tuple[ItemReading, ...] = ()
    """Offered items come last."""
    preferences: tuple[Preference, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    asked: tuple[str, ...] = ()
    """The attributes that the turn asks about."""
    strategies: tuple[Strategy, ...] = ()
    """Empty for the person."""
    unsupported: tuple[Claim, ...] = ()
    """Claims about items with no fact sheet are not judged."""
    confidence: float = 1.0
    """In the act, from 0 to 1."""
    marks: frozenset[str] = frozenset()
    """Those of `MARKS`, for a reader that was asked for them."""
    fees: tuple[float, ...] = ()
    """Amounts that are no item's price, for the same reader."""


class Reader(Protocol):
    async def read(
        self, transcript: Transcript, unit: str, purpose: str = "read"
    ) -> list[TurnReading] | None:
        """One reading for each turn from `transcript.start` on.

        None means that the model's reply was unreadable, which must never count as a pass.
        `unit` and `purpose` name the call in the journal.
        """
