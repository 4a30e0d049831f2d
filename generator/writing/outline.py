"""A plan as an outline for a strong model, and the turns that its reply makes."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby, pairwise
from typing import Literal

from pydantic import BaseModel, Field, field_validator

from generator.planning.kinds import ASKS_FOR_A_SUGGESTION, Kind
from generator.planning.moves import Move, Part
from generator.reading.types import FactSheet
from generator.records import Role
from generator.retrieval.types import Passage
from generator.seeds import Rng
from generator.text.rouge import rouge_l
from generator.text.scripts import join_sentences, missing_stop
from generator.writing.notes import Note
from generator.writing.planned_turns import PlannedTurn
from generator.writing.replies import spoken_words

Letter = Literal["P", "R"]
LETTERS: dict[Role, Letter] = {"user": "P", "recommender": "R"}
MOST_PASSAGES = 3
"""Offered for one goal, the planned one included."""
MOST_ADDED_TURNS = 4
# In the units of a context's `length`, where 1 is a talk of medium length.
SHORT_TALK, SMALL_TALK_A_LENGTH = 0.55, 2
ADDED_GOAL = (
    "Make a passing remark on what was just said. Decide nothing, and state no taste and no new fact."
)
_QUESTIONS = ("ask", "inquire", "compare")


class ScriptTurn(BaseModel):
    event: int
    by: Letter
    passages: list[int] = Field(default_factory=list)
    text: list[str]

    @field_validator("text", mode="before")
    @classmethod
    def _listed(cls, text: object) -> object:
        # Where no server holds it to the schema, a model leaves the brackets off a single string.
        return [text] if isinstance(text, str) else text


class Script(BaseModel):
    # First, so that a model decides whether to refuse the outline before it writes.
    flaw: str = ""
    turns: list[ScriptTurn]


@dataclass(frozen=True)
class ComposedTurn:
    planned: PlannedTurn
    pieces: tuple[str, ...]
    """One for each goal, unless the model merged some. Empty where it left the event out."""
    passages: dict[int, Passage]
    """Those that it chose over the planned ones, by the place of their part."""

    @property
    def text(self) -> str:
        return join_sentences(self.pieces)


class Outline:
    """Each planned turn is an event. The model words them all, and may put small talk between them."""

    def __init__(self, plan: Sequence[PlannedTurn], small_talk: Collection[int]) -> None:
        """`small_talk` holds the numbers of the events after which the outline asks for some."""
        self.plan, self._small_talk = plan, small_talk
        self._options = _passage_options(plan)

    def events(self) -> list[dict[str, object]]:
        return [
            {
                "number": turn.number,
                "by": LETTERS[turn.move.role],
                "goals": [self._goal(turn, place) for place in range(len(turn.note.goals))],
                "names": turn.names,
                "invites_small_talk": turn.number in self._small_talk,
            }
            for turn in self.plan
        ]

    def sheets(self) -> list[FactSheet]:
        """Of the suggested items, so that the model can tell how each fits."""
        offered = (each.item for turn in self.plan for each in turn.move.subjects if each.offered)
        return [FactSheet(item) for item in dict.fromkeys(offered)]

    def as_planned(self) -> Script:
        """The reply that only repeats the notes."""
        turns = [
            ScriptTurn(event=turn.number, by=LETTERS[turn.move.role], text=list(turn.note.parts))
            for turn in self.plan
        ]
        return Script(turns=turns)

    def arrange(self, script: Script) -> list[ComposedTurn]:
        """Alternating turns, with every event in its place. One out of order or misattributed is empty."""
        said, asides = self._sort(script)
        turns, opening, room = list[ComposedTurn](), "", MOST_ADDED_TURNS
        for event, following in zip(self.plan, [*self.plan[1:], None], strict=True):
            own, by = said[event.number], LETTERS[event.move.role]
            runs = [
                (speaker, " ".join(piece for each in run for piece in each.text))
                for speaker, run in groupby(asides[event.number], lambda each: each.by)
            ]
            # An aside next to its own speaker's event is part of that turn.
            closing = runs.pop(0)[1] if runs and runs[0][0] == by else ""
            pieces = _joined(opening, [piece for each in own for piece in each.text], closing, event)
            opening = runs.pop()[1] if len(runs) % 2 else ""
            numbers = {number for each in own for number in each.passages}
            turns.append(ComposedTurn(event, pieces, self._chosen(event, numbers, " ".join(pieces))))
            if following and pieces and event.move.act not in _QUESTIONS and len(runs) <= room:
                roles = (following.move.role, event.move.role)
                turns += [_added(roles[place % 2], text) for place, (_, text) in enumerate(runs)]
                room -= len(runs)
        return [replace(t, planned=replace(t.planned, number=n)) for n, t in enumerate(turns, 1)]

    def _sort(self, script: Script) -> tuple[dict[int, list[ScriptTurn]], dict[int, list[ScriptTurn]]]:
        """By the number of each event: its own entries, and the asides that follow it."""
        said, asides = defaultdict[int, list[ScriptTurn]](list), defaultdict[int, list[ScriptTurn]](list)
        speakers, last = {turn.number: LETTERS[turn.move.role] for turn in self.plan}, 0
        for entry in script.turns:
            if entry.event == 0 and "".join(entry.text).strip():
                asides[last].append(entry)
            elif entry.event >= last and speakers.get(entry.event) == entry.by:
                last = entry.event
                said[last].append(entry)
                # One turn carries all of an event's labels, so nothing may interrupt it.
                asides[last].clear()
        return said, asides

    def _goal(self, turn: PlannedTurn, place: int) -> str:
        goal, passage = turn.note.goals[place], turn.move.parts[place].passage
        if not (passage and (options := self._options.get((turn.number, place)))):
            return goal
        listed = " or ".join(f'[{number}] "{each.text}"' for number, each in options.items())
        return re.sub(f'"?{re.escape(passage.text)}"?', lambda _: listed, goal, count=1)

    def _chosen(self, turn: PlannedTurn, numbers: set[int], text: str) -> dict[int, Passage]:
        """Where the model gave no number, or several, its words tell."""
        chosen = {}
        for place, part in enumerate(turn.move.parts):
            if options := self._options.get((turn.number, place)):
                named = [each for number, each in options.items() if number in numbers]
                best = max(named or options.values(), key=lambda each: rouge_l(each.text, text))
                if best != part.passage:
                    chosen[place] = best
        return chosen


def draw_small_talk(plan: Sequence[PlannedTurn], length: float, rng: Rng) -> list[int]:
    """The events to follow with small talk, which a model adds only when told. A short talk has none."""
    lulls = [
        turn.number
        for turn, reply in pairwise(plan)
        if turn.move.act in ("answer", "share", "already_seen", "accept")
        and not turn.move.find(*ASKS_FOR_A_SUGGESTION)
        # A reply to what was just said cannot wait.
        and not {"similarity", "rephrase_preference"} & set(reply.move.strategies)
    ]
    wanted = int(max(0, SMALL_TALK_A_LENGTH * (length - SHORT_TALK)) + rng.random())
    return [lulls[at] for at in rng.permutation(len(lulls))[: min(wanted, MOST_ADDED_TURNS // 2)]]


def _passage_options(plan: Sequence[PlannedTurn]) -> dict[tuple[int, int], dict[int, Passage]]:
    """By turn and part, the numbered passages to choose from. None is offered twice."""
    parts = [part for turn in plan for part in turn.move.parts]
    taken = {part.passage.text for part in parts if part.passage}
    discussed = {part.aspect.name for part in parts if part.aspect}
    options, numbers = {}, count(1)
    for turn in plan:
        for place, part in enumerate(turn.move.parts):
            if not (planned := part.passage) or planned.text not in turn.note.goals[place]:
                continue
            others = [
                each
                for each in part.alternatives
                if each.text not in taken
                and each.is_particular >= planned.is_particular
                # Later turns ask about, or object to, an aspect because of what was quoted here.
                and (each.aspect == planned.aspect or discussed.isdisjoint((each.aspect, planned.aspect)))
            ][: MOST_PASSAGES - 1]
            if others:
                taken.update(each.text for each in others)
                options[turn.number, place] = {next(numbers): each for each in (planned, *others)}
    return options


def _joined(opening: str, pieces: list[str], closing: str, turn: PlannedTurn) -> tuple[str, ...]:
    if not (own := [text for piece in pieces if (text := spoken_words(piece, turn))]):
        return ()
    own[0] = f"{spoken_words(opening, turn)} {own[0]}".lstrip()
    own[-1] = f"{own[-1]} {spoken_words(closing, turn)}".rstrip()
    # A speaker who leaves out final stops would otherwise run two sentences together.
    ends = (missing_stop(text, following) for text, following in pairwise(own))
    return tuple(text + end for text, end in zip(own, [*ends, ""], strict=True))


def _added(role: Role, text: str) -> ComposedTurn:
    """Small talk, with no note and no label but its act."""
    move = Move(role, "chat", (Part(Kind.REACT),))
    turn = PlannedTurn(0, move, Note(("",), (ADDED_GOAL,)), 0, move)
    return ComposedTurn(turn, _joined("", [text], "", turn), {})
