"""Keeps the journal, the budget and the count of tokens in step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.llm.batch.history import Lessons, Setback
from generator.llm.budget import Budget
from generator.llm.journal import BatchedCall, Brought, Journal, OpenBatch, request_key
from generator.llm.types import Reply, Request, Usage


@dataclass(frozen=True)
class LedgerEntry:
    """A call that has been allowed to start."""

    worst: Usage
    number: int


class Ledger:
    def __init__(self, budget: Budget | None, journal: Journal | None) -> None:
        self.usage = Usage()
        self._budget = budget
        self._journal = journal
        self._answering = set(journal.answering if journal else ())

    def recall(self, request: Request) -> Reply | None:
        return self._journal.recall(request) if self._journal else None

    def has_answered(self, model: str) -> bool:
        """Whether it has given a whole reply, in this process or an earlier one."""
        return model in self._answering

    async def reserve(self, worst: Usage) -> None:
        if self._budget:
            await self._budget.reserve(worst)

    def release(self, worst: Usage) -> None:
        """The call was never made."""
        self._settle(worst, Usage())

    async def begin(self, worst: Usage) -> LedgerEntry:
        await self.reserve(worst)
        try:
            return LedgerEntry(worst, self._journal.begin(worst) if self._journal else 0)
        except BaseException:
            self.release(worst)
            raise

    def end(
        self, entry: LedgerEntry, cost: Usage, request: Request, reply: Reply | None = None, model: str = ""
    ) -> None:
        self.usage += cost
        self._note_answer(model, reply)
        try:
            if self._journal:
                self._journal.end(entry.number, cost, request, reply, model)
        finally:
            self._settle(entry.worst, cost)

    def lose(self, entry: LedgerEntry) -> None:
        """Nobody knows what the call cost, so it counts at its worst. In the journal it never ends."""
        self._settle(entry.worst, entry.worst)

    def give_up(self, request: Request, reply: Reply) -> Reply:
        """Keep a verdict other than a whole reply, so that a resumed dialogue takes the same course."""
        if self._journal:
            self._journal.end(self._journal.begin(Usage()), Usage(), request, reply)
        return reply

    def open_batches(self, owner: str) -> list[OpenBatch]:
        return (
            [each for each in self._journal.batches.values() if each.owner == owner] if self._journal else []
        )

    def lessons(self, owner: str) -> Lessons | None:
        return self._journal.history.lessons.get(owner) if self._journal else None

    def take_setback(self, request: Request, with_failures: bool) -> Setback | None:
        """What the batches of an earlier process last brought for it. Each is given out once."""
        if not (self._journal and self._journal.history.lessons):
            return None
        return self._journal.history.take(request_key(request), with_failures)

    def forget_setbacks(self, everything: bool) -> None:
        if self._journal:
            self._journal.forget_setbacks(everything)

    def begin_batch(
        self, owner: str, file_id: str, quirks: dict[str, Any], calls: Sequence[BatchedCall]
    ) -> OpenBatch:
        """Its calls are already reserved."""
        if self._journal:
            return self._journal.begin_batch(owner, file_id, quirks, calls)
        return OpenBatch(owner, file_id, quirks, dict(enumerate(calls)))

    def name_batch(self, batch: OpenBatch, batch_id: str) -> None:
        if self._journal:
            self._journal.name_batch(batch, batch_id)

    def end_batched(
        self, number: int, call: BatchedCall, cost: Usage | None, brought: Brought, model: str
    ) -> None:
        """A call with no `cost` was never run, and stays reserved for the next round."""
        if self._journal:
            self._journal.end_batched(number, cost or Usage(), brought, model)
        self._note_answer(model, brought)
        if cost:
            self.usage += cost
            self._settle(call.worst, cost)

    def end_collected(
        self, number: int, call: BatchedCall, cost: Usage | None, brought: Brought, model: str
    ) -> None:
        """The same for a batch that was left open, whose calls the budget has counted at their worst."""
        cost = cost or Usage()
        if self._journal:
            self._journal.end_batched(number, cost, brought, model, remember=True)
        self._note_answer(model, brought)
        self.usage += cost
        self._settle(Usage(), cost + -call.worst)

    def leave(self, batch: OpenBatch) -> None:
        """Its calls count at their worst until it is collected."""
        for call in batch.calls.values():
            self._settle(call.worst, call.worst)

    def _note_answer(self, model: str, brought: Brought) -> None:
        if isinstance(brought, Reply) and not brought.fault:
            self._answering.add(model)

    def _settle(self, worst: Usage, cost: Usage) -> None:
        if self._budget:
            self._budget.settle(worst, cost)
