"""Drives the gateway as a run does."""

import asyncio

from pydantic import TypeAdapter

from generator.llm.gateway import open_gateway
from generator.llm.settings import LlmSettings
from generator.llm.types import Message, Request
from generator.progress import Progress


class Listener(Progress):
    def __init__(self):
        self.said = []

    def say(self, message):
        self.said.append(message)


def llm(server=None, **keys):
    """Settings for `server`. Backing off takes at most an eighth of `patience`, so retries are quick."""
    base = {**server.settings, "patience": 1.0} if server else {}
    return TypeAdapter(LlmSettings).validate_python({**base, **keys})


def request(unit="0", purpose="turn", **fields):
    return Request(str(unit), purpose, **{"messages": (Message("user", "Hi"),), "max_tokens": 40, **fields})


def requests(count, **fields):
    return [request(unit, **fields) for unit in range(count)]


def ask_all(settings, batch, *, seed=0, concurrency=8, progress=None, one_by_one=False, **parts):
    """Return the replies and the closed gateway. The first error is raised once every request has ended."""

    async def run():
        async with open_gateway(
            settings, seed=seed, concurrency=concurrency, progress=progress or Progress(), **parts
        ) as gateway:
            if one_by_one:
                return [await gateway.ask(each) for each in batch], gateway
            return await asyncio.gather(*map(gateway.ask, batch), return_exceptions=True), gateway

    replies, gateway = asyncio.run(asyncio.wait_for(run(), 60))
    for reply in replies:
        if isinstance(reply, BaseException):
            raise reply
    return replies, gateway


def ask(settings, one=None, **options):
    [reply], _ = ask_all(settings, [one or request()], **options)
    return reply
