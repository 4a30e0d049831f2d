"""Models as plain code sees them: each is opened for a piece of work, under one journal and budget."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from generator.concurrency import run_async
from generator.llm.budget import Budget
from generator.llm.gateway import Gateway, open_gateway
from generator.llm.journal import Journal
from generator.llm.settings import LlmSettings
from generator.progress import Progress

T = TypeVar("T")


@dataclass(frozen=True)
class Access:
    journal: Journal
    budget: Budget | None
    seed: int
    concurrency: int
    progress: Progress

    def use(self, llm: LlmSettings, work: Callable[[Gateway], Awaitable[T]]) -> T:
        async def opened() -> T:
            async with open_gateway(
                llm,
                seed=self.seed,
                concurrency=self.concurrency,
                budget=self.budget,
                journal=self.journal,
                progress=self.progress,
            ) as gateway:
                return await work(gateway)

        return run_async(opened())
