"""The baseline that rectalk is measured against: two models chat, and nothing is planned or checked."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.catalog.domain import Domain
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.llm.types import Message, Request
from generator.people.person import Person
from generator.records import Role, Turn
from generator.seeds import Seed
from generator.text.language import Language
from generator.writing.checks.types import Fault

TURNS, TRIES, MAX_TOKENS = 10, 3, 200
# Only the estimate of cost sees it, since llm=notes is refused.
TYPICAL_TURN = "word " * 35


@dataclass(frozen=True)
class UnplannedChat:
    domain: Domain
    templates: Templates
    gateway: Gateway
    language: Language

    async def write(
        self, person: Person, seed: Seed, pace: Callable[[int, int], float]
    ) -> list[Turn] | Fault:
        turns: list[Turn] = []
        for number in range(TURNS):
            role: Role = "recommender" if number % 2 else "user"
            messages = self._messages(role, person, turns)
            for attempt in range(TRIES):
                request = Request(
                    seed.unit,
                    f"chat/{number}/{attempt}",
                    messages,
                    MAX_TOKENS,
                    note=TYPICAL_TURN,
                    speaker=role,
                    one_line=True,
                    priority=pace(number, TURNS),
                )
                if not (reply := await self.gateway.ask(request)).fault:
                    break
            if reply.fault:
                return Fault(reply.fault, "The model's reply was unusable.")
            unlabelled = ("strategies", "spans", "items", "preferences", "evidence", "failed")
            said = {"role": role, "act": "chat", "text": " ".join(reply.text.split()), "note": ""}
            turns.append(Turn.model_validate(said | {key: [] for key in unlabelled}))
        return turns

    def _messages(self, role: Role, person: Person, turns: list[Turn]) -> tuple[Message, ...]:
        about = {"persona": person.persona(), "wish": person.wish.subtopic.name} if role == "user" else None
        system = self.templates.render("unplanned.j2", person=about, **self.domain.words)
        system += "" if self.language.is_english else f"\nWrite only in {self.language.name}."
        # Chat templates want the other side to speak first.
        opening = [Message("user", "Hello! How can I help?")] if role == "user" else []
        said = (Message("assistant" if turn.role == role else "user", turn.text) for turn in turns)
        return Message("system", system), *opening, *said
