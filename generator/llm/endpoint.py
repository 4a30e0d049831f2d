"""The one retry layer: when to ask again, when to give up a request, and when to stop the run."""

import asyncio
import hashlib
import math
import random
import time
from typing import TYPE_CHECKING

from generator.errors import ModelError
from generator.llm.batch.history import Lessons, Setback
from generator.llm.caller import Adapted, Answer, Caller, Shared
from generator.llm.failures import CallFailed
from generator.llm.providers.kinds import Provider
from generator.llm.quirks import ModelQuirks
from generator.llm.replies import opens_like_a_thought
from generator.llm.settings import ModelSettings, RemoteSettings
from generator.llm.types import Message, Reply, Request

if TYPE_CHECKING:
    from generator.llm.batch.batcher import Batcher

_MOST_ROOM = 16_384
_CUT_OFFS_IN_A_ROW = 3
_BATCH_TRIES = 4
_LONE_FAILURES = 6
"""A request that has failed so often while others were served gets one more try."""
_GIVEN_UP_IN_A_ROW = 20
_PATIENCE_AT_FIRST = 15.0
_TRIAL = Request("trial", "open", (Message("user", "Say OK."),), max_tokens=16, priority=math.inf)
_RESUME = "The same command continues the run."
_FIT_REASONING = (
    "Give the model a longer context on the server, set llm.reasoning_tokens to what the server allows, "
    "or turn the model's reasoning down."
)
_FIT_ACCOUNT = (
    "Waiting cannot help: one request alone is over the account's limit on tokens. "
    "Have it raised, lower llm.reasoning_tokens, or choose a model with a higher limit."
)


class Endpoint:
    """One model, asked until it answers."""

    def __init__(
        self,
        settings: ModelSettings,
        provider: Provider,
        shared: Shared,
        seed: int,
        batcher: "Batcher | None",
    ) -> None:
        self._provider, self._model = provider, settings.model
        self._caller = Caller(settings, provider, shared, batcher)
        self._shared = shared
        self._seed = seed
        self._room = settings.reasoning_tokens if isinstance(settings, RemoteSettings) else 0
        self._patience = settings.patience if isinstance(settings, RemoteSettings) else 0.0
        self._served = self._usable = self._given_up = self._failures = 0
        self._failing_since = 0.0
        self._passed_trial = False
        self._cut_offs = self._futile_room = 0
        self._room_refusal: CallFailed | None = None
        # The embedded model's thinking is switched off.
        self._may_think_unseen = isinstance(settings, RemoteSettings)
        self._trying_room = asyncio.Lock()

    def restore(self, lessons: Lessons) -> None:
        """In batches, learning these again would take a round."""
        self._caller.quirks = ModelQuirks.from_json(lessons.quirks)
        self._room = max(self._room, lessons.room)
        self._cut_offs, self._futile_room = lessons.cut_offs, lessons.futile_room
        self._room_refusal = lessons.room_refusal if self._caller.batcher else None
        if lessons.futile_room >= _MOST_ROOM or self._room_refusal:
            self._may_think_unseen = False

    async def check(self) -> None:
        """Fail now if the server, the key or the model is wrong."""
        try:
            if await self._provider.needs_trial() and not self._caller.batcher:
                await self._insist(_TRIAL, self._sampling_seed(_TRIAL, 0), self._room, trial=True)
        except CallFailed as failure:
            if failure.status is None:
                cause = f"Cannot reach {self._provider.name}: {failure}"
                raise self._stop(cause, self._provider.address_remedy) from None
            # The server knows the key and the model. What it made of this one request does not matter.

    async def ask(self, request: Request) -> Reply:
        # A failure in a batch says nothing of a direct call, which is quick to make.
        earlier = self._shared.ledger.take_setback(request, with_failures=bool(self._caller.batcher))
        room, starvations = max(self._room, earlier.room if earlier else 0), 0
        while True:
            seed = self._sampling_seed(request, starvations)
            try:
                answer = await self._insist(request, seed, room, earlier=earlier)
            except CallFailed as failure:
                return await self._give_up_refused(request, failure, starvations > 0 or room > self._room)
            room, earlier = answer.room, None
            if not answer.starved:
                break
            if room >= max(_MOST_ROOM, self._room):
                return await self._give_up(
                    request,
                    answer.reply,
                    f"{self._provider.name} used all {request.max_tokens + room:,} tokens on reasoning.",
                    "Raise llm.reasoning_tokens, turn the model's reasoning down, or choose another model.",
                )
            room, starvations = max(_more_room(room), self._room), starvations + 1
        self._given_up = 0
        self._usable += 1
        if answer.reply.fault == "cut_off":
            return await self._settle_cut_off(request, answer)
        self._cut_offs = 0
        self._keep_room(request, answer, "reasons before it answers")
        return answer.reply

    async def _settle_cut_off(self, request: Request, answer: Answer) -> Reply:
        self._cut_offs += 1
        is_suspect = self._cut_offs >= _CUT_OFFS_IN_A_ROW or answer.room < self._room
        if is_suspect and (reply := await self._try_more_room(request, answer.room)):
            return reply
        # A judge gives its verdict first, so one that merely runs on is still of use.
        is_lost = request.speaker != "judge" or opens_like_a_thought(answer.reply.text)
        is_hopeless = not self._has_answered or self._cut_offs >= _GIVEN_UP_IN_A_ROW
        if self._room_refusal and is_lost and is_hopeless:
            raise self._stop(
                f"{self._provider.name} is cut off in reply after reply, as if it reasons unseen, "
                f"and refused a higher length cap. {self._room_refusal}",
                _FIT_ACCOUNT if self._room_refusal.diagnose() == "too_large" else _FIT_REASONING,
                afresh=True,
            )
        return self._shared.ledger.give_up(request, answer.reply)

    @property
    def _has_answered(self) -> bool:
        return self._shared.ledger.has_answered(self._model)

    def _keep_room(self, request: Request, answer: Answer, cause: str, always: bool = False) -> None:
        # One blank reply may be chance. The room is kept only if an answer needed it.
        was_needed = answer.completion_tokens > request.max_tokens + self._room
        if answer.room > self._room and (was_needed or always):
            self._room = answer.room
            self._caller.announce(f"{cause}, so each length cap is raised by {answer.room:,}")

    async def _try_more_room(self, request: Request, room: int) -> Reply | None:
        """Where the chat template opens the thought, one that is cut off looks like any other text.

        One request finds out for all, since a model that merely rambles would fill every cap.
        """
        async with self._trying_room:
            while room >= self._room and self._may_think_unseen:
                room = _more_room(max(room, self._futile_room))
                try:
                    answer = await self._insist(request, self._sampling_seed(request, 0), room)
                except CallFailed as failure:
                    if failure.diagnose() in ("refused", "too_large"):
                        self._room_refusal = failure
                    self._stop_trying_room(f"fails with a higher length cap ({failure})")
                    break
                if not answer.starved and answer.reply.fault != "cut_off":
                    # In batches, each waiting request would take a round to find out again.
                    always = bool(self._caller.batcher)
                    self._keep_room(request, answer, "was cut off in reply after reply", always)
                    self._cut_offs = 0
                    return answer.reply
                if room >= _MOST_ROOM:
                    self._stop_trying_room("a higher length cap does not help")
        return await self.ask(request) if room < self._room else None

    def _stop_trying_room(self, finding: str) -> None:
        self._may_think_unseen = False
        self._caller.announce(f"is cut off in reply after reply, and {finding}")

    async def _insist(
        self, request: Request, seed: int, room: int, trial: bool = False, earlier: Setback | None = None
    ) -> Answer:
        """Raises `CallFailed` only for a fault that lies with this request. `earlier` is its first try."""
        tries, lone_failures = earlier.tries if earlier else 0, 0
        is_lone = had_trial = False
        usable_at_first_failure = None
        while True:
            served_before, setback, earlier = self._served, earlier, None
            try:
                if setback:
                    answer = self._caller.replay(request, setback)
                else:
                    answer = await self._caller.call(request, seed, room, trial)
            except Adapted:
                continue
            except CallFailed as failure:
                self._stop_if_hopeless(failure)
                is_lone = failure.is_lone = is_lone or failure.is_lone
                unreachable = trial and failure.status is None and not failure.maybe_billed
                if unreachable or failure.is_final:
                    raise
                tries += 1
                if self._caller.batcher:
                    if tries >= _BATCH_TRIES:
                        raise
                    continue
                self._stop_if_lasting(failure)
                suspect = not trial and failure.diagnose() != "rate_limit"
                if suspect and lone_failures >= _LONE_FAILURES:
                    raise
                if usable_at_first_failure is None:
                    usable_at_first_failure = self._usable
                await asyncio.sleep(self._backoff(seed, tries))
                is_lone = self._usable > usable_at_first_failure
                lone_failures += suspect and self._served > served_before
                # At the end of a run, no other call shows whether the fault is this request's own.
                if suspect and tries >= _LONE_FAILURES and self._failures and not had_trial:
                    had_trial = True
                    lone_failures = _LONE_FAILURES if await self._passes_trial() else lone_failures
            else:
                self._served += 1
                self._failures = 0
                return answer

    async def _passes_trial(self) -> bool:
        try:
            await self._caller.call(_TRIAL, self._sampling_seed(_TRIAL, 0), self._room, is_trial=True)
        except (CallFailed, Adapted):
            return False
        self._served, self._passed_trial, self._failures = self._served + 1, True, 0
        return True

    def _backoff(self, seed: int, tries: int) -> float:
        longest = min(0.25 * 2 ** min(tries - 1, 10), 8.0, self._patience / 8)
        return random.Random(seed + tries).uniform(longest / 2, longest)

    def _stop_if_hopeless(self, failure: CallFailed) -> None:
        name = self._provider.name
        match failure.diagnose():
            case "bad_key":
                raise self._stop(f"{name} refused the key. {failure}", self._provider.key_remedy) from None
            case "no_credit":
                remedy = f"Add credit in the provider's billing settings. {_RESUME}"
                raise self._stop(f"The account for {name} has no credit. {failure}", remedy) from None
            case "unknown_model":
                raise self._stop(
                    f"There is no model {name}. {failure}", self._provider.model_remedy
                ) from None
            # Later on, a 404 is more likely a proxy whose server is restarting.
            case "wrong_address" if not self._served:
                raise self._stop(f"Cannot find {name}. {failure}", self._provider.address_remedy) from None

    def _stop_if_lasting(self, failure: CallFailed) -> None:
        now = time.monotonic()
        if not self._failures:
            self._failing_since = now
        self._failures += 1
        limited = failure.diagnose() == "rate_limit"
        known_good = self._served or limited or self._caller.in_flight
        patience = self._patience if known_good else min(self._patience, _PATIENCE_AT_FIRST)
        if self._failures >= 3 and now - self._failing_since >= patience:
            remedy = "Wait for its rate limit to reset." if limited else "Check the server."
            raise self._stop(
                f"Every call to {self._provider.name} has failed for {now - self._failing_since:.0f} s. "
                f"The last: {failure}",
                f"{remedy} {_RESUME} llm.patience sets how long to keep trying.",
            ) from None

    async def _give_up_refused(self, request: Request, failure: CallFailed, after_reasoning: bool) -> Reply:
        if failure.diagnose() == "filtered":
            return self._shared.ledger.give_up(request, Reply("", "filtered"))
        cause = f"{self._provider.name} refuses the requests. {failure}"
        remedy = "Change the llm setting that it names, or give the model a longer context on the server."
        if failure.diagnose() == "too_large":
            remedy = _FIT_ACCOUNT
        elif not failure.is_final:
            cause = f"{self._provider.name} keeps failing the requests. {failure}"
            remedy = f"Check the server. {_RESUME}"
        elif after_reasoning:
            cause = (
                f"{self._provider.name} used its length cap on reasoning, and refused a higher one. {failure}"
            )
            remedy = _FIT_REASONING
        if after_reasoning and failure.is_final and self._caller.batcher and not self._has_answered:
            # Hearing the other calls out would take a round.
            raise self._stop(cause, remedy, afresh=True) from None
        reply = Reply("", "failed")
        if failure.is_lone:
            self._shared.ledger.give_up(request, reply)
        else:
            await self._give_up(request, reply, cause, remedy, afresh=failure.is_final)
        how = f"with HTTP {failure.status}" if failure.status else "without an answer"
        if failure.diagnose() == "too_large":
            how = "as too large for the account's limit, which waiting cannot help"
        self._caller.announce(f"keeps failing some requests {how}, so those are given up")
        return reply

    async def _give_up(
        self, request: Request, reply: Reply, cause: str, remedy: str, afresh: bool = True
    ) -> Reply:
        """Lose one request if the model answers others. If it answers none, stop."""
        self._given_up += 1
        # Refusals come back sooner than replies, so hear the other calls out.
        while not self._works and self._caller.in_flight and self._given_up < _GIVEN_UP_IN_A_ROW:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if not self._works or self._given_up >= _GIVEN_UP_IN_A_ROW:
            raise self._stop(cause, remedy, afresh) from None
        return self._shared.ledger.give_up(request, reply)

    @property
    def _works(self) -> bool:
        return bool(self._usable or self._passed_trial or self._has_answered)

    def _stop(self, cause: str, remedy: str, afresh: bool = False) -> ModelError:
        """`afresh`: the remedy changes the model's replies, so the unfinished ones no longer count."""
        # Left in the journal, what stopped this run would stop the next, whatever the user had put right.
        if not self._shared.stopped_by:
            self._shared.ledger.forget_setbacks(everything=afresh)
        self._shared.stopped_by = ModelError(cause, remedy)
        return self._shared.stopped_by

    def _sampling_seed(self, request: Request, starvations: int) -> int:
        key = repr((self._seed, request.unit, request.purpose, starvations)).encode()
        # 31 bits, since some servers keep it in a signed integer.
        return int.from_bytes(hashlib.blake2b(key, digest_size=4).digest()) >> 1


def _more_room(room: int) -> int:
    return min(max(1024, 4 * room), _MOST_ROOM)
