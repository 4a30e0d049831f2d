"""Short questions to the LLM whose replies have a form. An unreadable one is counted, and never guessed."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.llm.types import Message, Reply, Request

T = TypeVar("T")
TRIES, MAX_TOKENS, TEMPERATURE = 2, 60, 0.2


@dataclass
class Questioner:
    gateway: Gateway
    templates: Templates
    readable: int = 0
    unreadable: int = 0
    _asked: dict[Request, "asyncio.Future[Reply]"] = field(default_factory=dict)
    """So that a question that many people ask is paid for once."""

    async def ask(
        self, unit: str, template: str, read: Callable[[str], T | None], system: str = "", /, **values: object
    ) -> T | None:
        question = Message("user", self.templates.render(template, **values))
        messages = (Message("system", system), question) if system else (question,)
        for attempt in range(TRIES):
            # A second try at the same low temperature would give the same reply.
            request = Request(
                unit,
                f"{template}/{attempt}",
                messages,
                MAX_TOKENS,
                temperature=None if attempt else TEMPERATURE,
            )
            if is_new := request not in self._asked:
                self._asked[request] = asyncio.ensure_future(self.gateway.ask(request))
            reply = await self._asked[request]
            # The answer comes first, so a reply may lose the end of its reasons.
            answer = read(reply.text) if reply.fault in (None, "cut_off") else None
            self.readable += is_new and answer is not None
            self.unreadable += is_new and answer is None
            if answer is not None:
                return answer
        return None
