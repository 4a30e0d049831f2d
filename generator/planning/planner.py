"""Gives each turn to one of the two speakers, and says how the talk ended."""

from dataclasses import dataclass, replace

from generator.people.person import Person
from generator.planning.kinds import Kind
from generator.planning.move_builder import Sources
from generator.planning.moves import Move
from generator.planning.person.rapport import rapport
from generator.planning.person.speaker import PersonSpeaker
from generator.planning.policies import Policy
from generator.planning.recommender.speaker import Recommender
from generator.planning.recommender.turn import Manner
from generator.planning.state import DialogueState
from generator.records import Outcome, Role
from generator.seeds import Seed, chance

# Raise this when a seed would give another plan.
PLANNER_VERSION = 3


@dataclass(frozen=True)
class Planner:
    person_speaker: PersonSpeaker
    recommender: Recommender

    @property
    def sources(self) -> Sources:
        return self.recommender.sources

    def with_policy(self, policy: Policy) -> "Planner":
        return replace(self, recommender=replace(self.recommender, policy=policy))

    def next_move(self, person: Person, talk: DialogueState, seed: Seed, simplicity: int = 0) -> Move | None:
        """None when the talk is over.

        Above a `simplicity` of 0 it keeps its decision, loses its optional parts and draws new evidence.
        """
        role = self._speaker(person, talk, seed)
        if role == "recommender":
            manner = Manner(person.situation.duration.length, person.situation.agreement.odds)
            return self.recommender.move(talk, manner, seed, simplicity)
        return self.person_speaker.move(person, talk, seed, simplicity) if role else None

    def outcome(self, person: Person, talk: DialogueState) -> Outcome:
        if talk.status is None:
            raise ValueError("the talk has not ended")
        item = talk.accepted
        mood = 6.3 + 1.5 * person.taste.appeal(item) if item else 4.0
        mood += 2 * rapport(person, talk, self.recommender.strategies.effect).trust
        mood += 2 * person.personality.leanings.agreeableness - 0.7 * talk.count("reject", "decline", "relax")
        return Outcome(
            status=talk.status,
            item_id=item.item_id if item else None,
            satisfaction=min(10, max(1, round(mood))),
            reason=_reason(talk),
        )

    def _speaker(self, person: Person, talk: DialogueState, seed: Seed) -> Role | None:
        pull = 2 * person.personality.leanings.extraversion
        is_peer = self.recommender.style == "peer"
        if not talk.moves:
            return "recommender" if is_peer and seed.rng("opening").random() >= chance(0.25, pull) else "user"
        if talk.status:
            goodbyes = talk.count("close")
            # The odds of a first, second and third goodbye. Someone who has left says no more.
            odds = {"accepted": (1, chance(0.85, pull), 0.7), "declined": (1, 0.4), "left": (0.7,)}[
                talk.status
            ]
            brevity = min(1, person.situation.duration.length) * (1 if is_peer else 0.6) if goodbyes else 1
            if goodbyes >= len(odds) or seed.rng(f"goodbye/{goodbyes}").random() >= odds[goodbyes] * brevity:
                return None
        return "user" if talk.last.role == "recommender" else "recommender"


def _reason(talk: DialogueState) -> str:
    if talk.status == "accepted":
        return "need_relaxed" if talk.count("relax") else "need_met"
    if talk.status == "left":
        return "out_of_patience" if talk.has(Kind.LEAVE_TIRED) else "out_of_time"
    gave_up_on_the_need = talk.has(Kind.HOLD) or any(
        m.find(Kind.NO_MATCH) and not m.offers for m in talk.moves
    )
    return "nothing_fits" if gave_up_on_the_need else "nothing_appealed"
