"""`added_strategies=FILE`: strategies that a user defines in YAML, and the checks of that file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.catalog.constraints import Constraint
from generator.catalog.domain import Domain
from generator.catalog.matching import Matcher
from generator.config.base import SLOT, Settings, Text, read_yaml, yaml_fault
from generator.errors import InputError
from generator.llm.templates import SHIPPED
from generator.people.files import find_file
from generator.people.given_constraints import GivenConstraint
from generator.records import STRATEGIES, Act

Place = Literal["opening", "question", "suggestion", "answer", "doubt", "refusal", "acceptance", "farewell"]
Support = Literal["passage", "count", "fact", "like", "need", "fans"]
"""What the catalogue or the talk has to supply before a strategy can be used."""

MOST_STRATEGIES = 100
PLACES_WITH_AN_ITEM: tuple[Place, ...] = ("suggestion", "answer", "doubt", "acceptance")
ITEM_SLOTS = ("it", "title", "of_it")
SUPPORT_OF_SLOT: dict[str, Support] = {
    "quote": "passage",
    "passage": "passage",
    "tally": "count",
    "aspect": "count",
    "for": "count",
    "against": "count",
    "fact": "fact",
    "group": "like",
    "a_one": "like",
    "wanted": "need",
    "other": "fans",
}
# The reader's reply puts these words where it puts a strategy's name.
_TAGS = (
    "uses",
    "like",
    "dislike",
    "neutral",
    "need",
    "wrong",
    "unbacked",
    "unsure",
    "offer",
    "seen",
    "about",
)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _is_a_new_name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,39}", name):
        raise ValueError("a name is 2 to 40 small letters, digits or underscores, such as social_proof")
    if name in (*STRATEGIES, *get_args(Act), *_TAGS):
        raise ValueError("this is already the name of a label")
    return name


Sentence = Annotated[Text, Field(max_length=500)]


class StrategyEntry(Settings):
    goal: Sentence
    notes: Annotated[tuple[Sentence, ...], BeforeValidator(_as_list), Field(min_length=1)]
    where: Annotated[tuple[Place, ...], BeforeValidator(_as_list), Field(min_length=1)]
    weight: float = Field(default=1, ge=0, le=1e6)
    """Against a weight of 1 for adding nothing."""
    meaning: Sentence | None = None
    """How a reader knows it. Unset, the reader is shown the goal."""
    attribute: Text | None = None
    """The column that `{fact}` states. Unset, it is any that has not been told."""
    only_if: Annotated[tuple[GivenConstraint, ...], BeforeValidator(_as_list)] = ()
    first_hand: bool = False
    """It claims to have tried the item."""
    sociable: bool = False
    """It raises the person's trust and patience, as INSPIRED's sociable strategies do."""

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(slot for text in (self.goal, *self.notes) for slot in SLOT.findall(text))

    @cached_property
    def supports(self) -> frozenset[Support]:
        return _supports(self.goal)

    @property
    def is_about_an_item(self) -> bool:
        return bool(self.supports or self.only_if or self.first_hand or self.slots.intersection(ITEM_SLOTS))

    @model_validator(mode="after")
    def _can_be_said(self) -> Self:
        if odd := [note for note in self.notes if _supports(note) != self.supports]:
            raise ValueError(
                f"the goal and every note must rest on the same evidence, and {odd[0]!r} does not"
            )
        if {"like", "need"} <= self.supports:
            raise ValueError("{wanted} already names the kind, so it cannot go with {group} or {a_one}")
        if self.attribute and "fact" not in self.supports:
            raise ValueError("attribute says what {fact} states, and no {fact} is used")
        if self.is_about_an_item:
            if elsewhere := [place for place in self.where if place not in PLACES_WITH_AN_ITEM]:
                raise ValueError(
                    f"it speaks of an item, and there is none at {elsewhere[0]}; "
                    f"where may hold {', '.join(PLACES_WITH_AN_ITEM)}"
                )
            if not any(slot in ITEM_SLOTS for note in self.notes for slot in SLOT.findall(note)):
                raise ValueError("it speaks of an item, so one of its notes needs {it} or {title}")
        return self


def _supports(text: str) -> frozenset[Support]:
    return frozenset(SUPPORT_OF_SLOT[slot] for slot in SLOT.findall(text) if slot in SUPPORT_OF_SLOT)


_File = Annotated[
    dict[Annotated[str, AfterValidator(_is_a_new_name)], StrategyEntry],
    Field(min_length=1, max_length=MOST_STRATEGIES),
]


@dataclass(frozen=True, eq=False)
class AddedStrategy:
    """An entry, tied to a catalogue."""

    name: str
    entry: StrategyEntry
    weight: float
    attribute: str | None
    only_if: tuple[Constraint, ...]


class StrategyFile:
    def __init__(self, name: str | None) -> None:
        """`name` is a shipped name or a path. None adds no strategy."""
        self._entries: dict[str, StrategyEntry] = {}
        if name is not None:
            self._path = find_file("added_strategies", name, SHIPPED / "strategies")
            self._entries = read_yaml(self._path, _File)

    @property
    def meanings(self) -> dict[str, str]:
        return {name: " ".join((each.meaning or each.goal).split()) for name, each in self._entries.items()}

    def strategies(
        self, weights: Mapping[str, float], matcher: Matcher, domain: Domain
    ) -> tuple[AddedStrategy, ...]:
        """`weights` multiply the entries' own."""
        if unknown := weights.keys() - {*STRATEGIES, *self._entries}:
            raise InputError(
                f"strategies.weight.{min(unknown)} names no strategy.",
                f"Choose from {', '.join((*STRATEGIES, *self._entries))}, or define it in added_strategies.",
            )
        return tuple(self._tied(weights, matcher, domain))

    def _tied(
        self, weights: Mapping[str, float], matcher: Matcher, domain: Domain
    ) -> Iterator[AddedStrategy]:
        slots = (*ITEM_SLOTS, *SUPPORT_OF_SLOT, *domain.words)
        for name, entry in self._entries.items():
            if unknown := entry.slots.difference(slots):
                slot = f"{{{min(unknown)}}}"
                notes = (("notes", at) for at, note in enumerate(entry.notes) if slot in note)
                problem = f"the slot {slot} is unknown; the slots are {', '.join(slots)}"
                raise yaml_fault(self._path, [((name, *next(notes, ("goal",))), problem)])
            attribute = entry.attribute and matcher.name_of(entry.attribute)
            if attribute and attribute not in matcher.kinds:
                problem = f"the items have no attribute {attribute!r}; they have {', '.join(matcher.kinds)}"
                raise yaml_fault(self._path, [((name, "attribute"), problem)])
            try:
                only_if = tuple(each.resolve(matcher) for each in entry.only_if)
            except ValueError as error:
                raise yaml_fault(self._path, [((name, "only_if"), str(error))]) from None
            yield AddedStrategy(name, entry, entry.weight * weights.get(name, 1), attribute, only_if)
