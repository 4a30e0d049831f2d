"""One talk between a simulated person and a live recommender, a turn at a time."""

from dataclasses import dataclass, field

from generator.people.person import Person
from generator.planning.kinds import Kind
from generator.planning.moves import Move
from generator.planning.state import DialogueState
from generator.records import Dialogue, FailedWording, ItemMention, Outcome, Turn, TurnFault, Writer
from generator.seeds import Seed
from generator.simulation.live.person import LivePerson
from generator.simulation.live.reading import ReplyReader, ReplyReading
from generator.simulation.live.review import ReplyReview
from generator.simulation.live.types import LiveReply, Messages
from generator.writing.notes import Note
from generator.writing.planned_turns import PlannedTurn, TurnPlanner, talk_of
from generator.writing.validator import TurnValidator

SUCCESSES = ("need_met", "need_relaxed", "nothing_fits")
"""The values of `outcome.reason` that count as a success."""
WRITER_FAILED = "writer_failed"
RECOMMENDER_FAILED, READER_FAILED = "recommender_failed", "reader_failed"
WORDINGS_DRAWN = 4


@dataclass(frozen=True)
class LiveSetup:
    """What all the dialogues of a job share."""

    lines: TurnPlanner
    validator: TurnValidator
    reader: ReplyReader


@dataclass
class LiveDialogue:
    """The caller alternates `plan` and `say` for the person with `hear` for the recommender."""

    setup: LiveSetup
    person: Person
    seed: Seed
    lines: list[PlannedTurn] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    _review: ReplyReview | None = None

    def __post_init__(self) -> None:
        self._speaker = LivePerson(self.setup.lines.planner.person_speaker, self.person, self.seed)

    @property
    def talk(self) -> DialogueState:
        return talk_of(self.lines)

    @property
    def messages(self) -> Messages:
        return [{"role": "user" if t.role == "user" else "assistant", "content": t.text} for t in self.turns]

    @property
    def said(self) -> str:
        """All the person's words."""
        return " ".join(turn.text for turn in self.turns if turn.role == "user")

    def plan(self) -> PlannedTurn:
        move = self._speaker.answer(self.talk, self._review) if self._review else self._speaker.open()
        rng = self.seed.rng(f"note/{len(self.lines)}")
        # Someone who has grown curt does not mind repeating their words.
        said = "" if self._speaker.wasted else " ".join(turn.note for turn in self.turns)
        draws = WORDINGS_DRAWN if self._speaker.is_brief else 1
        note = _shortest([self.setup.lines.phrases.note(move, self.person, said, rng) for _ in range(draws)])
        return PlannedTurn(len(self.lines) + 1, move, note, 0, move)

    def say(self, line: PlannedTurn, text: str, failed: list[FailedWording]) -> None:
        self.lines.append(line)
        self.turns.append(self.setup.validator.turn(text, line, failed))

    def hear(self, reply: LiveReply, reading: ReplyReading) -> None:
        earlier = tuple(turn.text for turn in self.turns if turn.role == "recommender")
        review = ReplyReview(self.setup.lines.planner.sources, self.talk, reply, reading, earlier)
        move, titles = self._speaker.glance(review), self.setup.reader.finder.titles
        others = dict.fromkeys([*reading.named, *(subject.item for subject in move.subjects)])
        items = [
            ItemMention(
                item_id=item.item_id,
                title=item.title,
                mention=titles.mention(reply.text, item),
                stance="positive" if item in review.offers else "neutral",
                seen=None,
                suggested=item in review.offers,
            )
            for item in (*(item for item in others if item not in review.offers), *review.offers)
        ]
        # With no offer among them, an older reader of the record would take the last item for one.
        act = "chat" if move.act == "recommend" and not review.offers else move.act
        self._review = review
        self.lines.append(_as_line(len(self.lines) + 1, move, reply.text))
        self.turns.append(
            _recommender_turn(reply.text, review.faults).model_copy(
                update={
                    "act": act,
                    "items": items,
                    "unmet": [each.stored() for each in dict.fromkeys(move.unmet)],
                    "tool_calls": list(reply.calls),
                }
            )
        )

    def outcome(self) -> Outcome:
        """Of a talk that the person has ended."""
        talk, planner = self.talk, self.setup.lines.planner
        outcome = planner.outcome(self.person, talk)
        if outcome.status == "accepted":
            return outcome
        reason = outcome.reason
        if talk.moves[-2].act == "no_match":
            reason = "nothing_appealed" if self._can_be_met() else "nothing_fits"
            if any(fault.name == "false_no_match" for fault in self.turns[-2].faults) and self._can_be_met():
                reason = "wrongly_turned_away"
        elif talk.has(Kind.LEAVE_ANNOYED):
            reason = "annoyed"
        return outcome.model_copy(update={"reason": reason})

    def fail(self, detail: str) -> Outcome:
        """End on an empty turn that says what went wrong with the recommender."""
        self.turns.append(_recommender_turn("", [TurnFault(name="errors", detail=detail)]))
        return Outcome(status="left", item_id=None, satisfaction=None, reason=RECOMMENDER_FAILED)

    def record(self, name: str, writer: Writer, outcome: Outcome, language: str = "en") -> Dialogue:
        person = self.person
        return Dialogue(
            id=name,
            index=self.seed.index,
            attempt=0,
            persona=person.persona(),
            subtopic=person.wish.subtopic,
            context=person.situation.context,
            need=person.need.stored(),
            turns=self.turns,
            outcome=outcome,
            writer=writer,
            language=language,
        )

    def _can_be_met(self) -> bool:
        talk = self.talk
        held = (*self.person.need.constraints, *talk.constraints)
        need = [each for each in held if each not in talk.dropped]
        return bool(self.setup.lines.planner.sources.facets.matcher.meeting(need).any())


def _shortest(notes: list[Note]) -> Note:
    wordings = zip(*(note.parts for note in notes), strict=True)
    return Note(tuple(min(each, key=lambda text: text.count(" ")) for each in wordings), notes[0].goals)


def _as_line(number: int, move: Move, text: str) -> PlannedTurn:
    rest = ("",) * (len(move.parts) - 1)
    return PlannedTurn(number, move, Note((text, *rest), ("", *rest)), 0, move)


def _recommender_turn(text: str, faults: list[TurnFault]) -> Turn:
    return Turn(
        role="recommender",
        act="chat",
        text=text,
        strategies=[],
        spans=[],
        items=[],
        preferences=[],
        evidence=[],
        note="",
        failed=[],
        faults=faults,
    )
