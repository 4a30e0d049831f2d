"""Short questions to the LLM whose replies have a form. An unreadable one is counted, and never guessed."""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from generator.concurrency import gather_all
from generator.config.base import Settings, read_yaml
from generator.fingerprints import digest
from generator.llm.access import Access
from generator.llm.gateway import Gateway
from generator.llm.replies import opens_like_a_thought
from generator.llm.settings import LlmSettings
from generator.llm.templates import Templates
from generator.llm.types import Message, Reply, Request

T = TypeVar("T")
TRIES, MAX_TOKENS, TEMPERATURE = 2, 60, 0.2
_REFUSAL = re.compile(r"\W*(?:(?:I'm |I am )?sorry|I can(?:'t|not)|I apologi|As an AI)", re.IGNORECASE)
_FIRST_STEP = re.compile(r"\W*1[.)]\**[ \t]+\S")


class AnsweredQuestion(Settings):
    values: dict[str, object]
    answer: str


@dataclass(frozen=True)
class Question:
    template: str
    values: Mapping[str, object]
    system: str = ""
    max_tokens: int = MAX_TOKENS

    def messages(self, templates: Templates) -> tuple[Message, ...]:
        said = [Message("system", self.system)] if self.system else []
        for example in _examples(templates).get(self.template, ()):
            said.append(Message("user", templates.render(self.template, **{**self.values, **example.values})))
            said.append(Message("assistant", example.answer))
        return (*said, Message("user", templates.render(self.template, **self.values)))


@lru_cache(maxsize=8)
def _examples(templates: Templates) -> dict[str, list[AnsweredQuestion]]:
    return read_yaml(templates.path("answers.yaml"), dict[str, list[AnsweredQuestion]])


@dataclass
class Questioner:
    gateway: Gateway
    templates: Templates
    readable: int = 0
    unreadable: int = 0
    _asked: dict[Request, "asyncio.Future[Reply]"] = field(default_factory=dict)
    """So that a question that many people ask is paid for once."""

    async def ask(
        self, unit: str, template: str, read: Callable[[str], T | None], /, **values: object
    ) -> T | None:
        return await self.put(unit, Question(template, values), read)

    async def put(self, unit: str, question: Question, read: Callable[[str], T | None]) -> T | None:
        messages = question.messages(self.templates)
        for attempt in range(TRIES):
            # A second try at the same low temperature would give the same reply.
            request = Request(
                unit,
                f"{question.template}/{attempt}",
                messages,
                question.max_tokens,
                temperature=None if attempt else TEMPERATURE,
                speaker="judge",
            )
            is_new = request not in self._asked
            text = _answer_text(await self._ask_once(request))
            answer = read(text) if text else None
            self.readable += is_new and answer is not None
            self.unreadable += is_new and answer is None
            if answer is not None:
                return answer
        return None

    async def _ask_once(self, request: Request) -> Reply:
        if request not in self._asked:
            self._asked[request] = asyncio.ensure_future(self.gateway.ask(request))
        return await self._asked[request]


def ask_all(access: Access, llm: LlmSettings, prompts: Sequence[str]) -> list[str]:
    """Put each prompt once, from plain code. An unusable reply is empty."""
    unit = digest(llm.identity())
    requests = [
        Request(unit, "judge", (Message("user", each),), MAX_TOKENS, temperature=0) for each in prompts
    ]
    replies = access.use(llm, lambda gateway: gather_all(map(gateway.ask, requests)))
    return [_first_word(each) if each.fault else _answer_text(each) for each in replies]


def _first_word(reply: Reply) -> str:
    """Where one word was asked for and the reply ran on, a later word may be part of a thought."""
    # Nothing tells a mark of 1 from the number of a first step.
    return "" if _FIRST_STEP.match(reply.text) else " ".join(_answer_text(reply).split()[:1])


def _answer_text(reply: Reply) -> str:
    # The answer comes first, so a reply may lose the end of its reasons.
    is_usable = not reply.fault or (reply.fault == "cut_off" and not opens_like_a_thought(reply.text))
    return reply.text if is_usable and not _REFUSAL.match(reply.text) else ""
