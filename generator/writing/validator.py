"""Holds wordings against their planned turns, and makes the stored turn of one that passes."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from generator.reading.llm_reader import LlmReader
from generator.records import Evidence, FailedWording, ItemMention, Turn
from generator.writing.checks.agreement import read_disagreements
from generator.writing.checks.checker import Checker
from generator.writing.checks.local_checks import local_fault
from generator.writing.checks.types import Fault
from generator.writing.checks.wording import TurnWording
from generator.writing.examples import Examples
from generator.writing.labels import labels_of
from generator.writing.planned_turns import PlannedTurn
from generator.writing.spans import place_strategies


@dataclass(frozen=True)
class TurnValidator:
    checker: Checker
    llm_reader: LlmReader | None
    """None under `reader=local`."""
    first_person: bool
    examples: Examples | None

    def is_trusted(self, text: str, line: PlannedTurn) -> bool:
        """In English, a text that equals its note passes, and costs no model."""
        return text == line.note.text and self.checker.language.is_english

    def fault(
        self, text: str, line: PlannedTurn, before: Sequence[PlannedTurn], transcript: Sequence[Turn]
    ) -> Fault | None:
        """All that can be told of one turn at once. An LLM reader has its say later, in `read_faults`."""
        if self.is_trusted(text, line):
            return None
        [wording] = self._wordings(
            [*before, line], [*(turn.text for turn in transcript), text], [len(before)]
        )
        return self._fault(wording, line)

    async def read_faults(
        self,
        unit: str,
        purpose: str,
        plan: Sequence[PlannedTurn],
        texts: Sequence[str],
        only: Collection[int] | None = None,
    ) -> dict[int, Fault]:
        """Every check on a whole dialogue: the refused turns by their place in `plan`, from 0.

        With `only`, the other turns are taken as having passed, which makes a second reading cheaper.
        If the LLM's reading is unreadable, every turn that it should have confirmed is refused.
        """
        places = [
            n
            for n in sorted(range(len(plan)) if only is None else only)
            if not self.is_trusted(texts[n], plan[n])
        ]
        if not places:
            return {}
        wordings = dict(zip(places, self._wordings(plan, texts, places), strict=True))
        found = await asyncio.to_thread(lambda: {n: self._fault(wordings[n], plan[n]) for n in places})
        faults = {place: fault for place, fault in found.items() if fault}
        if self.llm_reader:
            in_english = self.checker.language.is_english
            faults = await read_disagreements(self.llm_reader, wordings, unit, purpose, in_english) | faults
        return dict(sorted(faults.items()))

    def _wordings(
        self, plan: Sequence[PlannedTurn], texts: Sequence[str], places: Sequence[int]
    ) -> list[TurnWording]:
        said = [(labels_of(line, self.first_person), text) for line, text in zip(plan, texts, strict=True)]
        return [TurnWording(texts[n], said[n][0], said[:n], self.checker.finder) for n in places]

    def _fault(self, wording: TurnWording, line: PlannedTurn) -> Fault | None:
        fault = self.checker.fault(wording) or (self.examples and self.examples.fault(wording.text, line))
        return fault or (None if self.llm_reader else local_fault(wording, self.checker))

    def turn(
        self, text: str, line: PlannedTurn, failed: list[FailedWording], pieces: Sequence[str] = ()
    ) -> Turn:
        """`pieces` is the text as its writer cut it. With one for each part, they are the spans."""
        move = line.move
        parts = pieces if len(pieces) == len(move.parts) else line.note.parts
        return Turn(
            role=move.role,
            act=move.act,
            text=text,
            strategies=list(move.strategies),
            spans=place_strategies(text, parts) if move.strategies else [],
            items=[
                ItemMention(
                    item_id=subject.item.item_id,
                    title=subject.item.title,
                    mention=self.checker.finder.titles.mention(text, subject.item),
                    stance=subject.stance,
                    seen=subject.seen,
                    suggested=subject.offered,
                )
                for subject in move.subjects
            ],
            preferences=list(move.preferences),
            evidence=[
                Evidence(review_id=p.review_id, item_id=p.item_id, polarity=p.polarity, text=p.text)
                for p in move.passages
            ],
            note=line.note.text,
            failed=failed,
            constraints=[each.stored() for each in move.constraints],
            dropped=[each.stored() for each in move.dropped],
            unmet=[each.stored() for each in move.unmet],
            tool_calls=list(move.calls),
        )
