"""A planned turn is a move with its note: all that a writer needs to word one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.people.person import Person
from generator.planning.mismatch import with_retrieval
from generator.planning.moves import Move
from generator.planning.planner import Planner
from generator.planning.settings import Retrieval
from generator.planning.state import DialogueState
from generator.records import FirstPlan
from generator.retrieval.types import Passage
from generator.seeds import Seed
from generator.text.scripts import count_words, needs_segmenting
from generator.writing.notes import Note, PhraseBook

WORDS_OF_A_REMARK = 6


@dataclass(frozen=True)
class PlannedTurn:
    number: int
    """From 1."""
    move: Move
    note: Note
    simplicity: int
    planned: Move
    """`move` before an ablation changed its evidence. The talk is planned on from this."""

    @property
    def words(self) -> int:
        """A turn that the writer added has no note."""
        return count_words(self.note.text) or WORDS_OF_A_REMARK

    @property
    def names(self) -> list[str]:
        """The titles that must be said."""
        return [subject.item.title for subject in self.move.subjects if subject.named]

    @property
    def max_tokens(self) -> int:
        """Room for a wordier turn than planned, but not for a speech."""
        text = self.note.text
        return 40 + (len(text.encode()) if needs_segmenting(text) else len(text)) // 2


@dataclass(frozen=True)
class TurnPlanner:
    planner: Planner
    phrases: PhraseBook
    retrieval: Retrieval = "matched"

    def next_line(
        self, person: Person, seed: Seed, before: list[PlannedTurn], refused: PlannedTurn | None = None
    ) -> PlannedTurn | None:
        """After a line that could not be worded, a simpler one with another note."""
        simplicity = refused.simplicity + 1 if refused else 0
        planned = self.planner.next_move(person, talk_of(before), seed, simplicity)
        if planned is None:
            return None
        move = planned
        if self.retrieval != "matched":
            rng = seed.rng(f"retrieval/{len(before)}/{simplicity}")
            move = with_retrieval(move, self.retrieval, self.planner.sources.index, rng)
        said = " ".join(line.note.text for line in (*before, refused) if line)
        note = self.phrases.note(move, person, said, seed.rng(f"note/{len(before)}/{simplicity}"))
        return PlannedTurn(len(before) + 1, move, note, simplicity, planned)

    def play_out(self, person: Person, seed: Seed, before: list[PlannedTurn]) -> list[PlannedTurn]:
        """The whole dialogue, as it will run if no later move has to be simplified."""
        lines = list(before)
        while line := self.next_line(person, seed, lines):
            lines.append(line)
        return lines

    def with_passages(
        self, turn: PlannedTurn, passages: Mapping[int, Passage], person: Person, seed: Seed
    ) -> PlannedTurn:
        """The same turn resting on other passages, which are given by the place of their part."""
        if not passages:
            return turn
        parts = (replace(p, passage=passages.get(at, p.passage)) for at, p in enumerate(turn.move.parts))
        move = replace(turn.move, parts=tuple(parts))
        new = self.phrases.note(move, person, "", seed.rng(f"passages/{turn.number}"))
        notes = [new if at in passages else turn.note for at in range(len(move.parts))]
        note = Note(
            tuple(each.parts[at] for at, each in enumerate(notes)),
            tuple(each.goals[at] for at, each in enumerate(notes)),
        )
        return replace(turn, move=move, note=note)


def talk_of(lines: list[PlannedTurn]) -> DialogueState:
    return DialogueState(tuple(line.planned for line in lines))


def first_plan(lines: list[PlannedTurn]) -> FirstPlan:
    talk = talk_of(lines)
    stances = [subject.stance for move in talk.moves for subject in move.subjects]
    return FirstPlan(turns=len(lines), status=talk.status, strategies=list(talk.strategies), stances=stances)
