"""Recommenders that are language models: behind a URL, or on this machine."""

import asyncio
import json
from abc import ABC, abstractmethod
from typing import Any

from generator.errors import InputError
from generator.llm.failures import CallFailed
from generator.llm.gateway import Gateway
from generator.llm.ledger import Ledger
from generator.llm.providers.kinds import OpenAiProvider
from generator.llm.providers.openai_chat import read_completion
from generator.llm.replies import read_reply
from generator.llm.types import Completion, Message, Reply, Request, Usage
from generator.records import ToolCall
from generator.simulation.live.calls import MOST_TOOL_ROUNDS, STILL_CALLING, run_call, run_text_call
from generator.simulation.live.settings import RecommenderSettings
from generator.simulation.live.types import LiveReply, Messages, RecommenderFailed, as_reply, storable
from generator.tools.catalog_tools import Json, Tools
from generator.tools.text_calls import is_call

RETRY_SECONDS = (0.5, 2, 8)


class ModelRecommender(ABC):
    """It sees its own tool calls of earlier turns."""

    def __init__(self, settings: RecommenderSettings, system: str, tools: Tools) -> None:
        self._settings, self._tools = settings, tools
        self._opening: list[Json] = [{"role": "system", "content": system}] if system else []
        self._sessions: dict[str, list[Json]] = {}

    def forget(self, session_id: str) -> None:
        self._sessions.pop(session_id, None)

    async def respond(self, messages: Messages, session_id: str) -> LiveReply:
        chat, calls = self._sessions.setdefault(session_id, list(self._opening)), list[ToolCall]()
        chat.append(messages[-1])
        for _ in range(MOST_TOOL_ROUNDS + 1):
            chat.append(message := await self._complete(chat, session_id))
            if "tool_calls" in message:
                if self._settings.tools is not True:
                    raise RecommenderFailed("It called a tool, and recommender.tools is not true.")
                for each in message["tool_calls"]:
                    calls.append(call := await asyncio.to_thread(run_call, self._tools, **each["function"]))
                    chat.append({"role": "tool", "tool_call_id": each["id"], "content": call.result})
            elif self._settings.tools == "text" and is_call(message["content"]):
                call, result = await asyncio.to_thread(run_text_call, self._tools, message["content"])
                calls.append(call)
                chat.append({"role": "user", "content": result})
            else:
                return as_reply(message["content"], tuple(calls))
        raise RecommenderFailed(STILL_CALLING)

    @abstractmethod
    async def _complete(self, chat: list[Json], session_id: str) -> Json:
        """The model's next message."""


class LocalRecommender(ModelRecommender):
    def __init__(self, settings: RecommenderSettings, system: str, tools: Tools, gateway: Gateway) -> None:
        super().__init__(settings, system, tools)
        self._gateway = gateway

    async def _complete(self, chat: list[Json], session_id: str) -> Json:
        own, prompt = self._settings, tuple(Message(each["role"], each["content"]) for each in chat)
        purpose = f"recommender/{len(chat) - len(self._opening)}"
        request = Request(_unit(session_id), purpose, prompt, own.max_tokens, temperature=own.temperature)
        return {"role": "assistant", "content": (await self._gateway.ask(request)).text}


class ServedRecommender(ModelRecommender):
    """Its calls count in the run's journal and budget."""

    def __init__(self, settings: RecommenderSettings, system: str, tools: Tools, ledger: Ledger) -> None:
        super().__init__(settings, system, tools)
        self._server, self._ledger = settings.server, ledger
        self._connection = OpenAiProvider(self._server).connection
        self._fixed: Json = {"tools": tools.schemas} if settings.tools is True else {}
        self._fixed |= {} if settings.temperature is None else {"temperature": settings.temperature}
        self._length_key = "max_tokens"

    async def open(self) -> None:
        """With no name given, a server that lists one model is asked for that one."""
        names: list[str] | None = [self._settings.model] if self._settings.model else None
        try:
            names = names or await self._connection.list_models()
        except CallFailed:
            names = None  # The first call will say what is wrong, if anything is.
        if names and len(names) > 1:
            raise InputError(
                f"The recommender's server offers {len(names)} models, such as {names[0]}.",
                "Name one with recommender.model.",
            )
        self._fixed |= {"model": names[0]} if names else {}

    async def close(self) -> None:
        await self._connection.close()

    async def _complete(self, chat: list[Json], session_id: str) -> Json:
        most = self._settings.max_tokens
        body = {**self._fixed, "messages": chat, "user": session_id}
        content = json.dumps(body)
        request = Request(_unit(session_id), f"recommender/{len(chat)}", (Message("user", content),), most)
        if stored := self._ledger.recall(request):
            return dict(json.loads(stored.text))
        worst = Usage(1, size := len(content) // 2, most, self._server.usd(size, most))
        waits = list(RETRY_SECONDS)
        while True:
            key = self._length_key
            try:
                return await self._send(body | {key: most}, request, worst)
            except CallFailed as failure:
                if key == "max_tokens" and "max_completion_tokens" in failure.message:
                    self._length_key = "max_completion_tokens"
                elif waits and (failure.diagnose() == "rate_limit" or failure.status in (502, 503, 529)):
                    await asyncio.sleep(min(max(waits.pop(0), failure.retry_after or 0), 60))
                else:
                    raise RecommenderFailed(f"Its server failed: {failure}") from None

    async def _send(self, body: Json, request: Request, worst: Usage) -> Json:
        entry = await self._ledger.begin(worst)
        try:
            async with asyncio.timeout(self._settings.timeout):
                payload = await self._connection.send("/chat/completions", body)
            completion = read_completion(payload)
            message = _message(completion, payload["choices"][0]["message"].get("tool_calls"))
        except BaseException as error:
            if isinstance(error, CallFailed) and not error.maybe_billed:
                self._ledger.end(entry, Usage(), request)
            else:
                self._ledger.lose(entry)
            if isinstance(error, TimeoutError):
                raise CallFailed(f"no answer in {self._settings.timeout:g} seconds") from None
            raise
        self._ledger.end(entry, self._server.cost(completion) or worst, request, Reply(json.dumps(message)))
        return message


def _message(completion: Completion, tool_calls: Any) -> Json:
    """Without the model's reasoning, and with its calls in the one form that every server takes back."""
    reply = read_reply(completion)
    message: Json = {"role": "assistant", "content": "" if reply.fault == "reasoning" else reply.text}
    try:
        for number, call in enumerate(tool_calls or ()):
            given = call["function"].get("arguments") or {}
            arguments = given if isinstance(given, str) else json.dumps(given)
            function = {"name": storable(call["function"]["name"]), "arguments": storable(arguments)}
            own = {"id": call.get("id") or f"call_{number}", "type": "function", "function": function}
            message.setdefault("tool_calls", []).append(own)
    except (LookupError, TypeError, AttributeError):
        raise CallFailed("its tool calls are not in OpenAI's form", maybe_billed=True) from None
    return message


def _unit(session_id: str) -> str:
    """The dialogue's name in the journal. A session id ends on the dialogue's index."""
    return f"{session_id.rpartition('-')[2]}.0"
