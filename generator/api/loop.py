"""Runs a coroutine from plain code."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from generator.concurrency import is_loop_running

T = TypeVar("T")


def run_async(coroutine: Coroutine[Any, Any, T]) -> T:
    if is_loop_running():
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, coroutine).result()
    # Unlike asyncio.run, this lets Ctrl-C through while a ranker trains.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(coroutine)
