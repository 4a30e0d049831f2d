"""Gathers one model's waiting calls into rounds of batches, and accounts for each call."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from generator.concurrency import gather_all
from generator.errors import ModelError
from generator.llm.batch.history import Lessons, Unfinished
from generator.llm.batch.service import BatchResult, BatchService, Outcome, request_line
from generator.llm.failures import CallFailed
from generator.llm.journal import BatchedCall, Brought, OpenBatch, request_key
from generator.llm.ledger import Ledger
from generator.llm.providers.kinds import Call, OpenAiProvider
from generator.llm.quirks import ModelQuirks
from generator.llm.replies import read_reply, starved_by_reasoning
from generator.llm.settings import MOST_BATCHED, OpenAiSettings
from generator.llm.types import Completion, Request, Usage
from generator.progress import Progress

_EndCall = Callable[[int, BatchedCall, Usage | None, Brought, str], None]
MOST_BYTES = 200_000_000
_FRUITLESS_ROUNDS = 3
_SHORTEST_LULL, _LONGEST_LULL = 0.05, 30.0


@dataclass(eq=False)
class _Waiting:
    call: BatchedCall
    line: bytes
    quirks: ModelQuirks
    outcome: asyncio.Future[Outcome] = field(default_factory=asyncio.Future)


class Batcher:
    """A round starts when no more calls come, and the next only after it, so that batches stay large."""

    def __init__(
        self,
        role: str,
        settings: OpenAiSettings,
        provider: OpenAiProvider,
        ledger: Ledger,
        progress: Progress,
    ) -> None:
        self._owner = f"{role}: {settings.model}"
        """Tells this model's batches from others in the same journal."""
        self._provider = provider
        # A batch costs half, even if it is collected by a run that no longer uses batches.
        self._settings = settings.model_copy(update={"batch": True})
        self._ledger, self._progress = ledger, progress
        self._service = BatchService(settings, provider)
        self._waiting: list[_Waiting] = []
        self._rounds: asyncio.Task[None] | None = None
        self._stopped_by: Exception | None = None
        self._count = self._fruitless = 0
        self._queue_limit: int | None = None
        """The most requests for a round, once the account's queue has been too short for more."""

    async def collect(self) -> Lessons | None:
        """Finish the batches that an earlier process left. Return what all of them have shown."""
        for batch in self._ledger.open_batches(self._owner):
            result = BatchResult("unsent", {})
            if batch_id := batch.id or await self._service.find(batch.file_id):
                self._progress.say(f"Collecting the batch {batch_id}, of {len(batch.calls):,} requests.")
                result = await self._service.wait_for(batch_id)
            self._account(batch, result, self._ledger.end_collected)
        return self._ledger.lessons(self._owner)

    async def send(self, request: Request, call: Call, quirks: ModelQuirks, worst: Usage) -> Outcome:
        """A request that its batch never ran waits for the next round."""
        await self._ledger.reserve(worst)
        if self._stopped_by:
            self._ledger.release(worst)
            raise self._stopped_by
        key, self._count = request_key(request), self._count + 1
        batched = BatchedCall(
            f"{key}-{self._count}", request.unit, key, worst, call.max_tokens - request.max_tokens
        )
        waiting = _Waiting(batched, request_line(batched.custom_id, self._provider.body(call)), quirks)
        self._waiting.append(waiting)
        self._rounds = self._rounds or asyncio.create_task(self._run_rounds())
        return await waiting.outcome

    async def close(self) -> None:
        """Submitted batches run on, and stay open in the journal."""
        if self._rounds:
            self._rounds.cancel()
            await asyncio.wait([self._rounds])

    async def _run_rounds(self) -> None:
        lull, sent = _SHORTEST_LULL, list[_Waiting]()
        try:
            while True:
                await self._wait_for_lull(lull)
                began, sent = time.monotonic(), self._take_round()
                if sent:
                    results = await gather_all(map(self._run_batch, _split(sent)))
                    self._require_progress(results)
                    if len(sent) == self._queue_limit and not any(each.failure for each in results):
                        # Other work may have left the queue. A batch that is too large fails soon, for free.
                        self._queue_limit = 2 * len(sent)
                    # After a long round, a few more seconds for stragglers cost nothing.
                    lull = min(max(_SHORTEST_LULL, (time.monotonic() - began) / 100), _LONGEST_LULL)
        except Exception as error:
            self._stopped_by = error
            for waiting in (*sent, *self._waiting):
                if not waiting.outcome.done():
                    waiting.outcome.set_exception(error)
        finally:
            for waiting in self._waiting:
                self._ledger.release(waiting.call.worst)

    async def _wait_for_lull(self, seconds: float) -> None:
        """Until no call has come for a while and the process is idle, since checks run in other threads."""
        last_arrival = time.monotonic()
        while True:
            count, worked = self._count, time.process_time()
            await asyncio.sleep(seconds)
            is_idle = time.process_time() - worked < seconds / 20
            if count != self._count:
                last_arrival = time.monotonic()
            elif is_idle or time.monotonic() - last_arrival > _LONGEST_LULL:
                return

    def _take_round(self) -> list[_Waiting]:
        wanted = []
        for waiting in self._waiting:
            if waiting.outcome.cancelled():
                self._ledger.release(waiting.call.worst)
            else:
                wanted.append(waiting)
        size = self._queue_limit or len(wanted)
        self._waiting = wanted[size:]
        return wanted[:size]

    async def _run_batch(self, sent: list[_Waiting]) -> BatchResult:
        calls = [waiting.call for waiting in sent]
        try:
            file_id = await self._service.upload(b"".join(waiting.line for waiting in sent))
            # Journalled before the batch exists, so that no kill can leave one that nobody knows of.
            batch = self._ledger.begin_batch(self._owner, file_id, sent[-1].quirks.to_json(), calls)
        except BaseException:
            self._waiting += sent
            raise
        try:
            batch_id = await self._service.create(file_id)
            self._ledger.name_batch(batch, batch_id)
            self._progress.say(
                f"Submitted the batch {batch_id}, of {len(sent):,} requests. "
                "You may stop this run: the same command collects the batch and goes on."
            )
            result = await self._service.wait_for(batch_id)
            self._account(batch, result, self._ledger.end_batched)
        except BaseException:
            self._ledger.leave(batch)
            raise
        for waiting in sent:
            if (outcome := result.outcomes.get(waiting.call.custom_id)) is None:
                self._waiting.append(waiting)
            elif not waiting.outcome.done():
                waiting.outcome.set_result(outcome)
        return result

    def _account(self, batch: OpenBatch, result: BatchResult, end: _EndCall) -> None:
        """Journal every outcome."""
        if result.failure and "token_limit_exceeded" in result.failure.codes:
            self._queue_limit = max(1, len(batch.calls) // 2)
        failed = sum(isinstance(each, CallFailed) for each in result.outcomes.values())
        for number, call in list(batch.calls.items()):
            outcome = result.outcomes.get(call.custom_id)
            cost: Usage | None = None
            brought: Brought = None
            if isinstance(outcome, Completion):
                cost, brought = self._settings.cost(outcome) or call.worst, _read(outcome)
            elif outcome:
                outcome.is_lone = 2 * failed < len(result.outcomes)
                cost, brought = call.worst if outcome.maybe_billed else Usage(), outcome
            end(number, call, cost, brought, self._settings.model)

    def _require_progress(self, results: list[BatchResult]) -> None:
        remedy = "The same command submits the unanswered requests again."
        if any(result.status == "cancelled" for result in results):
            raise ModelError(f"A batch for {self._provider.name} was cancelled.", remedy)
        failure = results[-1].failure
        is_shrinking = failure and "token_limit_exceeded" in failure.codes and (self._queue_limit or 0) > 1
        if any(result.outcomes for result in results):
            self._fruitless = 0
        elif not is_shrinking:
            self._fruitless += 1
        if self._fruitless >= _FRUITLESS_ROUNDS:
            raise ModelError(
                f"{self._fruitless} batches in a row for {self._provider.name} ran no request. "
                f"The last {results[-1].status}{f': {failure.message}' if failure else '.'}",
                remedy,
            )


def _read(completion: Completion) -> Brought:
    reply = read_reply(completion)
    starved = starved_by_reasoning(completion, reply)
    return Unfinished(reply, starved) if starved or reply.fault == "cut_off" else reply


def _split(calls: list[_Waiting]) -> Iterator[list[_Waiting]]:
    part: list[_Waiting] = []
    size = 0
    for waiting in calls:
        if part and (len(part) == MOST_BATCHED or size + len(waiting.line) > MOST_BYTES):
            yield part
            part, size = [], 0
        part.append(waiting)
        size += len(waiting.line)
    yield part
