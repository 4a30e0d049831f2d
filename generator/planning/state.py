"""What has been said so far. It is all that the recommender knows of the person."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from generator.catalog.constraints import Constraint
from generator.catalog.domain import Fact
from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.planning.kinds import WANTS, Kind
from generator.planning.moves import Move, Part
from generator.planning.story_subjects import subjects_of
from generator.records import Act, Stance, Status, Strategy

ENDINGS: dict[Act, Status] = {"accept": "accepted", "decline": "declined", "leave": "left"}


def having(facet: Facet) -> Constraint:
    return Constraint(facet.attribute, "has", facet.value)


def lacking(facet: Facet) -> Constraint:
    return Constraint(facet.attribute, "lacks", facet.value)


@dataclass(frozen=True)
class DialogueState:
    moves: tuple[Move, ...] = ()

    def then(self, move: Move) -> "DialogueState":
        return DialogueState((*self.moves, move))

    def count(self, *acts: Act) -> int:
        return sum(move.act in acts for move in self.moves)

    def has(self, *kinds: Kind) -> bool:
        return any(part.kind in kinds for part in self.parts)

    def about(self, item: Item) -> list[Part]:
        return [part for part in self.parts if part.item == item]

    def told(self, item: Item) -> list[Fact]:
        return [fact for part in self.about(item) for fact in part.facts]

    @property
    def refused_subjects(self) -> list[str]:
        return [part.words for part in self.parts if part.kind == Kind.OFF_SUBJECT and part.words]

    def has_ruled_out(self, description: str) -> bool:
        """Whether the person has turned down a story for a subject that this one has too."""
        refused = self.refused_subjects
        return bool(refused) and any(subject.name in refused for subject in subjects_of(description))

    @property
    def last(self) -> Move:
        return self.moves[-1]

    @property
    def has_request(self) -> bool:
        return self.has(*WANTS)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(part for move in self.moves for part in move.parts)

    @cached_property
    def strategies(self) -> tuple[Strategy, ...]:
        return tuple(part.strategy for part in self.parts if part.strategy)

    @cached_property
    def tastes(self) -> dict[Facet, Stance]:
        """The person's latest word on each facet."""
        return {part.facet: part.taste for part in self.parts if part.facet and part.taste}

    @cached_property
    def dropped(self) -> tuple[Constraint, ...]:
        return tuple(part.dropped for part in self.parts if part.dropped)

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        """Those that the person has stated and still holds to."""
        stated = dict.fromkeys(part.stated for part in self.parts if part.stated)
        return tuple(constraint for constraint in stated if constraint not in self.dropped)

    @cached_property
    def filters(self) -> tuple[Constraint, ...]:
        """The constraints, and the stated dislikes."""
        dislikes = (lacking(facet) for facet, stance in self.tastes.items() if stance == "negative")
        return tuple(dict.fromkeys((*self.constraints, *dislikes)))

    @cached_property
    def want(self) -> Facet | None:
        """The kind of item that the person is looking for, if they have named one."""
        named = (part for part in reversed(self.parts) if part.kind in WANTS and part.facet)
        return next((part.facet for part in named if part.stated in self.constraints), None)

    @cached_property
    def wish(self) -> str:
        """What the person last said that they are looking for, in their words."""
        said = (part for part in reversed(self.parts) if part.kind in (*WANTS, Kind.NARROW))
        return next((part.words for part in said if part.words), "")

    @cached_property
    def verdicts(self) -> dict[Item, Stance]:
        """The person's stance on each item that they have tried."""
        said = (part for move in self.moves if move.role == "user" for part in move.parts)
        return {
            part.item: part.stance for part in said if part.item and part.seen and part.stance != "neutral"
        }

    @cached_property
    def items(self) -> tuple[Item, ...]:
        return tuple(dict.fromkeys(part.item for part in self.parts if part.item))

    @cached_property
    def offered(self) -> tuple[Item, ...]:
        return tuple(item for move in self.moves for item in move.offers)

    @cached_property
    def set_aside(self) -> tuple[Item, ...]:
        """Items that were offered beside another, and that the person never spoke of."""
        spoken = {part.item for move in self.moves if move.role == "user" for part in move.parts}
        among_others = (
            item
            for number, move in enumerate(self.moves)
            if len(move.offers) > 1 and not any(each.find(Kind.REJECT_ALL) for each in self.moves[number:])
            for item in move.offers
        )
        return tuple(item for item in among_others if item not in spoken and self.offered.count(item) == 1)

    @cached_property
    def since_suggestion(self) -> tuple[Move, ...]:
        """The latest turn that offered something, and all that followed it. Empty before the first."""
        starts = [n for n, move in enumerate(self.moves) if move.offers]
        return self.moves[starts[-1] :] if starts else ()

    @cached_property
    def new_likes(self) -> tuple[Facet, ...]:
        """Likes that no suggestion has answered yet, oldest first."""
        start = 0
        for number, (move, reply) in enumerate(pairwise(self.moves)):
            # A suggestion that fell to a late constraint has not answered them, unless it owned up to them.
            if move.offers and (move.unmet or not reply.constraints or reply.act == "change_mind"):
                start = number
        parts = (part for move in self.moves[start:] for part in move.parts)
        said = (part.facet for part in parts if part.facet and part.taste == "positive" and not part.stated)
        return tuple(facet for facet in said if self.tastes[facet] == "positive")

    @cached_property
    def preferred(self) -> tuple[Facet, ...]:
        """Likes that were given as the cause of a refusal."""
        return tuple(part.facet for part in self.parts if part.kind == Kind.PREFER and part.facet)

    @cached_property
    def pending(self) -> tuple[Item, ...]:
        """The suggestions that the person has yet to settle. Asking about one sets the others aside."""
        items = self.since_suggestion[0].offers if self.since_suggestion and not self.status else ()
        for move in self.since_suggestion[1::2]:
            if move.act in ("reject", "change_mind"):
                return ()
            said = {subject.item: subject.seen for subject in move.subjects}
            singled_out = move.act in ("inquire", "hedge")
            items = tuple(item for item in items if not said.get(item) and (item in said or not singled_out))
        return items

    @property
    def misses(self) -> int:
        """How many suggestions have come to nothing."""
        return sum(bool(move.offers) for move in self.moves) - bool(self.pending or self.accepted)

    @property
    def accepted(self) -> Item | None:
        return next((move.judged for move in self.moves if move.act == "accept"), None)

    @cached_property
    def status(self) -> Status | None:
        return next((ENDINGS[move.act] for move in self.moves if move.act in ENDINGS), None)
