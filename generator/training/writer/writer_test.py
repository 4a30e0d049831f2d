"""Plans new dialogues, and has a writer word each line once. Every writer gets the same lines."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from generator.catalog.facets import Scores
from generator.concurrency import gather_all
from generator.llm.gateway import Gateway
from generator.llm.types import Reply, Request
from generator.people.person import Person
from generator.people.population import Population
from generator.progress import Progress
from generator.records import Turn
from generator.seeds import Seed
from generator.tools.catalog_tools import Tools
from generator.training.writer.attempts import Attempt
from generator.writing.planned_turns import PlannedTurn, TurnPlanner
from generator.writing.prompts import Prompts
from generator.writing.replies import spoken_words
from generator.writing.validator import TurnValidator

Plan = tuple[Person, list[PlannedTurn]]
# Far past any attempt of a run, so these people are in no corpus.
ATTEMPTS = {"rollouts": 4 * 10**6, "test": 5 * 10**6}


@dataclass(frozen=True, eq=False)
class WriterTest:
    population: Population
    prior: Scores
    lines: TurnPlanner
    prompts: Prompts
    validator: TurnValidator
    seed: int

    def plan(self, purpose: str, count: int, may_name: Callable[[str], bool]) -> list[Plan]:
        sources = self.lines.planner.sources
        allowed = np.array([may_name(item.title) for item in sources.facets.items])
        tools = Tools(sources.facets, sources.index, np.where(allowed, self.prior, -np.inf))
        recommender = replace(self.lines.planner.recommender, sources=replace(sources, tools=tools))
        lines = replace(self.lines, planner=replace(self.lines.planner, recommender=recommender))
        plans = []
        for index in range(count):
            person = self.population.draw(seed := Seed(self.seed, index, ATTEMPTS[purpose]))
            tried = person.taste.tried & allowed[person.taste.shelf.rows]
            person = replace(person, taste=replace(person.taste, tried=tried))
            plans.append((person, lines.play_out(person, seed, [])))
        return plans

    async def word(
        self, plans: Sequence[Plan], writer: str, gateway: Gateway, progress: Progress
    ) -> tuple[list[Reply], float | None]:
        """The replies, and how many came in a second. None if all were replayed from the journal."""

        async def ask(number: int, person: Person, line: PlannedTurn) -> Reply:
            messages = self.prompts.for_turn(line, person, (), None)
            request = Request(writer, f"{number}/{line.number}", messages, line.max_tokens, one_line=True)
            reply = await gateway.ask(
                replace(request, speaker=line.move.role, steering=self.prompts.steering)
            )
            progress.advance()
            return reply

        wanted = [(number, person, line) for number, (person, lines) in enumerate(plans) for line in lines]
        progress.stage(f"Wording {writer}", len(wanted))
        before, began = gateway.usage.calls, time.perf_counter()
        replies = await gather_all(ask(*each) for each in wanted)
        return replies, (gateway.usage.calls - before) / (time.perf_counter() - began) or None

    def check(self, plans: Sequence[Plan], replies: Sequence[Reply]) -> list[Attempt]:
        """As in `generate`, a line follows turns that passed. The note stands in for one that did not."""
        attempts, unread = [], iter(replies)
        for number, (person, lines) in enumerate(plans):
            said: list[Turn] = []
            for line, reply in zip(lines, unread, strict=False):
                text, role = spoken_words(reply.text, line), line.move.role
                passed = (
                    not reply.fault
                    and bool(text)
                    and not self.validator.fault(text, line, lines[: len(said)], said)
                )
                attempts.append(
                    Attempt(
                        dialogue=number,
                        role=role,
                        note=line.note.text,
                        formality=person.situation.context.formality,
                        text=text or reply.text,
                        passed=passed,
                        titles=tuple(subject.item.title for subject in line.move.subjects),
                        persona=person.persona(),
                        earlier=tuple(turn.text for turn in said if turn.role == role),
                    )
                )
                said.append(self.validator.turn(text if passed else line.note.text, line, []))
        return attempts
