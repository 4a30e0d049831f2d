"""One call to one model: its turn in the queue, its price, and what it teaches about that model."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.errors import ModelError
from generator.llm.batch.history import Setback
from generator.llm.failures import CallFailed
from generator.llm.ledger import Ledger
from generator.llm.limiter import RateLimiter
from generator.llm.priority_semaphore import PrioritySemaphore
from generator.llm.providers.kinds import Call, Provider
from generator.llm.quirks import ModelQuirks
from generator.llm.replies import read_reply, starved_by_reasoning
from generator.llm.settings import ModelSettings, OpenAiSettings, RemoteSettings
from generator.llm.types import Completion, Reply, Request, Usage

if TYPE_CHECKING:
    from generator.llm.batch.batcher import Batcher

# A token is at least a byte. A chat template adds a few to each message, and may add a preamble.
_TEMPLATE_TOKENS = 64
_MESSAGE_TOKENS = 8
_END_TOKENS = 2


@dataclass
class Shared:
    """What both speakers' models have in common."""

    slots: PrioritySemaphore
    limiter: RateLimiter
    ledger: Ledger
    announce: Callable[[str], None]
    stopped_by: ModelError | None = None


@dataclass(frozen=True)
class Answer:
    reply: Reply
    starved: bool
    """Reasoning used up the length cap."""
    completion_tokens: int
    room: int
    """What was added to the length cap."""


class Adapted(Exception):
    """The call was refused for something that has now been changed."""


class Caller:
    def __init__(
        self, settings: ModelSettings, provider: Provider, shared: Shared, batcher: "Batcher | None"
    ) -> None:
        self.provider = provider
        self.batcher = batcher
        self.in_flight = 0
        self.quirks = ModelQuirks()
        if isinstance(settings, OpenAiSettings):
            self.quirks = ModelQuirks(settings.max_tokens_key, json_mode="json_schema")
        self._settings = settings
        self._shared = shared
        self._timeout = settings.timeout if isinstance(settings, RemoteSettings) else None
        self._prompt_excess = self._completion_excess = self._answered = self._slots_taken = 0

    async def call(self, request: Request, seed: int, room: int, is_trial: bool = False) -> Answer:
        """Raises `CallFailed` or `Adapted`. `room` is added to the length cap."""
        if self.batcher:
            return await self._call_in_batch(self.batcher, request, seed, room)
        await self._shared.slots.acquire(request.priority)
        self.in_flight += 1
        try:
            self._raise_if_stopped()
            ticket = await self._shared.limiter.acquire() if self._timeout else 0
            self._raise_if_stopped()
            quirks = self.quirks
            try:
                return await self._pay_for(request, self._shape(request, seed, room), is_trial)
            except CallFailed as failure:
                diagnosis = failure.diagnose()
                if diagnosis == "rate_limit" or (failure.retry_after and diagnosis != "too_large"):
                    self._shared.limiter.refused(ticket, failure.retry_after)
                else:
                    self._adapt(quirks, failure, request)
                raise
        finally:
            self.in_flight -= 1
            self._shared.slots.release()

    def replay(self, request: Request, setback: Setback) -> Answer:
        """As `call`, for one that a batch of an earlier process has made."""
        self._raise_if_stopped()
        if isinstance(setback.outcome, CallFailed):
            self._adapt(ModelQuirks.from_json(setback.quirks), setback.outcome, request)
            raise setback.outcome
        reply, starved = setback.outcome.reply, setback.outcome.starved
        return Answer(reply, starved, request.max_tokens + setback.room, setback.room)

    def announce(self, change: str) -> None:
        self._shared.announce(f"{self.provider.name} {change}.")

    def _raise_if_stopped(self) -> None:
        if error := self._shared.stopped_by:
            raise ModelError(error.cause, error.remedy)

    def _shape(self, request: Request, seed: int, room: int) -> Call:
        quirks = self.quirks
        temperature = self._settings.temperature if request.temperature is None else request.temperature
        return Call(
            messages=quirks.arrange(quirks.prompt(request)),
            length_key=quirks.length_key,
            max_tokens=request.max_tokens + room,
            temperature=None if "temperature" in quirks.dropped else temperature,
            seed=None if "seed" in quirks.dropped else seed,
            one_line=request.one_line,
            steering=request.steering,
            response_format=quirks.response_format(request),
        )

    async def _call_in_batch(self, batcher: "Batcher", request: Request, seed: int, room: int) -> Answer:
        self._raise_if_stopped()
        quirks, call = self.quirks, self._shape(request, seed, room)
        self.in_flight += 1
        try:
            outcome = await batcher.send(request, call, quirks, self._worst(call))
        finally:
            self.in_flight -= 1
        if isinstance(outcome, CallFailed):
            self._adapt(quirks, outcome, request)
            raise outcome
        return self._learn_from(outcome, read_reply(outcome), request, call)

    async def _pay_for(self, request: Request, call: Call, is_trial: bool) -> Answer:
        ledger = self._shared.ledger
        entry = await ledger.begin(self._worst(call))
        try:
            completion = await self._send(call)
        except BaseException as error:
            if isinstance(error, CallFailed) and not error.maybe_billed:
                ledger.end(entry, Usage(), request)
            else:
                ledger.lose(entry)
            raise
        reply = read_reply(completion)
        kept = reply if is_trial or not starved_by_reasoning(completion, reply) else None
        # A trial does not show that the model can answer the run's requests.
        model = "" if is_trial else self._settings.model
        ledger.end(entry, self._settings.cost(completion) or entry.worst, request, kept, model)
        return self._learn_from(completion, reply, request, call)

    def _learn_from(self, completion: Completion, reply: Reply, request: Request, call: Call) -> Answer:
        most_prompt, most_reply = _most_tokens(call)
        if not completion.prompt_tokens:
            self.announce("did not report a call's usage, so such calls are counted at their worst case")
        elif completion.prompt_tokens > most_prompt or completion.reply_tokens > most_reply:
            self._note_excess(
                call, completion.prompt_tokens - most_prompt, completion.reply_tokens - most_reply
            )
        is_prose = request.shape and not reply.fault and not reply.text.startswith("{")
        if is_prose and (change := self.quirks.after_prose()):
            self._adopt(*change)
        used = completion.reply_tokens if completion.prompt_tokens else most_reply
        return Answer(
            reply, starved_by_reasoning(completion, reply), used, call.max_tokens - request.max_tokens
        )

    def _adapt(self, quirks: ModelQuirks, failure: CallFailed, request: Request) -> None:
        if change := quirks.after_refusal(failure, request):
            # Calls already in flight meet the same refusal. Only the first changes anything.
            if quirks == self.quirks:
                self._adopt(*change)
            raise Adapted from None

    async def _send(self, call: Call) -> Completion:
        began, answered_before = time.monotonic(), self._answered
        try:
            async with asyncio.timeout(self._timeout):
                completion = await self.provider.send(call)
        except TimeoutError:
            self._shorten_queue(self._answered - answered_before)
            raise CallFailed(f"no answer in {self._timeout:g} s (llm.timeout)", maybe_billed=True) from None
        self._answered += 1
        if self._slots_taken and self._timeout and time.monotonic() - began < self._timeout / 4:
            self._slots_taken -= 1
            self._shared.slots.resize(self._shared.slots.size + 1)
        return completion

    def _shorten_queue(self, answered_meanwhile: int) -> None:
        """Ollama takes every call and answers one at a time. Keep to what it answers in half a time-out."""
        slots, size = self._shared.slots, max(1, answered_meanwhile // 2)
        if answered_meanwhile and size < min(slots.size, self.in_flight):
            self._slots_taken += slots.size - size
            slots.resize(size)
            self.announce("queues calls until they time out, so fewer are kept in flight")

    def _note_excess(self, call: Call, prompt: int, completion: int) -> None:
        if completion > 0 and isinstance(self._settings, OpenAiSettings):
            if call.length_key != self.quirks.length_key:
                return
            if change := self.quirks.after_overrun():
                self._adopt(*change)
                return
        self._prompt_excess = max(self._prompt_excess, 2 * prompt)
        self._completion_excess = max(self._completion_excess, 2 * completion)
        self.announce("bills more tokens than a call allows for, so a budget can be passed by that excess")

    def _adopt(self, quirks: ModelQuirks, change: str) -> None:
        self.quirks = quirks
        self.announce(change)

    def _worst(self, call: Call) -> Usage:
        prompt, reply = _most_tokens(call)
        prompt, reply = prompt + self._prompt_excess, reply + self._completion_excess
        return Usage(1, prompt, reply, self._settings.usd(prompt, reply))


def _most_tokens(call: Call) -> tuple[int, int]:
    """Of the prompt, and of the reply."""
    prompt = _TEMPLATE_TOKENS + sum(_bytes(each.content) + _MESSAGE_TOKENS for each in call.messages)
    return prompt + _bytes(str(call.response_format or "")), call.max_tokens + _END_TOKENS


def _bytes(text: str) -> int:
    return len(text.encode(errors="replace"))
