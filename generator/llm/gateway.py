"""The door that every model call passes."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.errors import InputError
from generator.llm.budget import Budget, require_prices
from generator.llm.journal import Journal
from generator.llm.ledger import Ledger
from generator.llm.limiter import RateLimiter
from generator.llm.open_files import allow_connections
from generator.llm.priority_semaphore import PrioritySemaphore
from generator.llm.replies import read_reply
from generator.llm.settings import (
    SIDES,
    LlmSettings,
    LocalSettings,
    ModelSettings,
    NotesSettings,
    OpenAiSettings,
    RemoteSettings,
)
from generator.llm.types import Completion, Reply, Request, Usage
from generator.progress import Progress

if TYPE_CHECKING:
    from generator.llm.providers.kinds import Provider

Ask = Callable[[Request], Awaitable[Reply]]


@dataclass(frozen=True)
class Gateway:
    _ask: Ask
    _ledger: Ledger
    adaptations: list[str]
    """What had to change for this model, in sentences for the manifest."""

    @classmethod
    def through(cls, ask: Ask) -> "Gateway":
        """One that only passes each request on, with no queue, journal or budget of its own."""
        return cls(ask, Ledger(None, None), [])

    @property
    def usage(self) -> Usage:
        """What the calls answered since opening cost. `Journal.usage` has the total over resumes."""
        return self._ledger.usage

    async def ask(self, request: Request) -> Reply:
        """Raises `ModelError` or `RunError` when the run must stop. A bad reply comes back with its fault."""
        if reply := self._ledger.recall(request):
            return reply
        return await self._ask(request)


@asynccontextmanager
async def open_gateway(
    settings: LlmSettings,
    *,
    seed: int,
    concurrency: int,
    budget: Budget | None = None,
    journal: Journal | None = None,
    progress: Progress,
    embed: "Callable[[LocalSettings], Provider] | None" = None,
) -> AsyncIterator[Gateway]:
    """Load or reach the models, or raise `ModelError`. `embed` runs `llm=local` in other processes."""
    if budget:
        require_prices(budget.settings, settings)
    if isinstance(settings, NotesSettings):
        yield Gateway.through(say_note)
        return

    from generator.llm.caller import Shared
    from generator.llm.endpoint import Endpoint
    from generator.llm.providers.kinds import LangChainProvider, LocalProvider, OpenAiProvider

    adaptations: list[str] = []

    def announce(adaptation: str) -> None:
        if adaptation not in adaptations:
            adaptations.append(adaptation)
            progress.say(adaptation)

    async def connect(roles: Sequence[str], side: ModelSettings) -> Ask:
        provider: Provider
        if isinstance(side, LocalSettings):
            progress.stage(f"Loading {side.model}")
            provider = (embed or LocalProvider)(side)
        else:
            provider = OpenAiProvider(side) if isinstance(side, OpenAiSettings) else LangChainProvider(side)
        stack.push_async_callback(provider.close)
        batchers = []
        if isinstance(side, OpenAiSettings) and isinstance(provider, OpenAiProvider):
            from generator.llm.batch.batcher import Batcher

            # The first submits. Any role may have had settings and batches of its own in an earlier process.
            batchers = [Batcher(role, side, provider, shared.ledger, progress) for role in roles]
            stack.push_async_callback(batchers[0].close)
        is_batched = isinstance(side, OpenAiSettings) and side.batch
        endpoint = Endpoint(side, provider, shared, seed, batchers[0] if is_batched else None)
        await endpoint.check()
        # Even if this run no longer uses batches, those that it submitted are paid for.
        for batcher in reversed(batchers):
            if lessons := await batcher.collect():
                endpoint.restore(lessons)
        return endpoint.ask

    usual = settings.for_speaker(None)
    others = {side: each for side in SIDES if (each := settings.for_speaker(side)) != usual}
    # Each server's pool keeps its connections open between calls.
    servers = sum(isinstance(each, RemoteSettings) for each in (usual, *others.values()))
    if servers and (allowed := allow_connections(servers * concurrency) // servers) < concurrency:
        concurrency = max(1, allowed)
        announce(f"The limit on open files (ulimit -n) allows only {concurrency} calls in flight.")
    shared = Shared(PrioritySemaphore(concurrency), RateLimiter(), Ledger(budget, journal), announce)
    async with AsyncExitStack() as stack:
        if journal:
            stack.callback(journal.close)
        ask = await connect(["recommender", *(side for side in SIDES if side not in others)], usual)
        own = {side: await connect([side], each) for side, each in others.items()}
        yield Gateway(
            lambda request: own.get(request.speaker or "recommender", ask)(request),
            shared.ledger,
            adaptations,
        )


async def say_note(request: Request) -> Reply:
    """Answers for `llm=notes`. Notes are free and instant, so they skip the journal, budget and queue."""
    if request.note is None:
        raise InputError(
            "These settings need a model to answer a question, and llm=notes has no model.",
            "Choose llm=local or llm=openai, or turn off the setting that asks a model (such as judge=llm).",
        )
    return read_reply(Completion(request.note))
