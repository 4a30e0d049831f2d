"""The simulated people as a text environment for reinforcement learning."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.errors import InputError
from generator.people.need_split import NeedSplit, draw_in_split
from generator.people.population import Population
from generator.records import Dialogue, Outcome, ToolCall, Writer
from generator.seeds import Seed
from generator.simulation.live.calls import MOST_TOOL_ROUNDS, STILL_CALLING, run_text_call
from generator.simulation.live.dialogue import LiveDialogue, LiveSetup
from generator.simulation.live.scores import reward
from generator.simulation.live.types import RecommenderFailed, as_reply
from generator.tools.catalog_tools import Json
from generator.tools.text_calls import is_call

_WRITER = Writer(mode="turns", model="live", user_model="notes", brief="note")


class ChatStep(NamedTuple):
    text: str
    """The person's answer, or the result of a call that was given as text."""
    reward: float
    """Zero until the talk is over."""
    done: bool
    info: dict[str, Any]
    """Once the talk is over, `dialogue` holds its record, with the need and the faults."""

    def __str__(self) -> str:
        """All that a model sees when `step` is one of its tools."""
        return f"{self.text}\n(The person has left the chat.)" if self.done else self.text


@dataclass(frozen=True)
class ChatWorld:
    """What all the copies of an environment share."""

    setup: LiveSetup
    population: Population
    seed: int
    split: NeedSplit


class ChatEnv:
    """TRL makes a tool of every public method but `reset` and `get_reward`, and reads their docstrings."""

    def __init__(self, world: ChatWorld) -> None:
        self._world, self._tools = world, world.setup.lines.planner.sources.tools
        self._dialogue: LiveDialogue | None = None
        self._record: Dialogue | None = None
        self._calls: list[ToolCall] = []
        self.schemas = self._tools.schemas
        """The OpenAI definitions of `search`, `lookup` and `reviews`."""

    def __call__(self) -> "ChatEnv":
        """Another environment on the same catalogue, which makes this one TRL's `environment_factory`."""
        return ChatEnv(self._world)

    def reset(self, seed: int, **_: object) -> str:
        """Start a talk, and return the person's first words. A seed always gives the same person."""
        if isinstance(seed, bool) or not hasattr(seed, "__index__") or seed < 0:
            raise InputError(f"The seed {seed!r} is not a whole number from 0 up.", "Give one, such as 7.")
        world, self._record, self._calls = self._world, None, []
        person = draw_in_split(world.population, world.seed, int(seed), world.split)
        self._dialogue = LiveDialogue(world.setup, person, Seed(world.seed, int(seed), 0))
        return self._answer(self._dialogue)

    def step(self, text: str) -> ChatStep:
        """Say something to the person, and hear their answer.

        Args:
            text: Your message. Name an item by its title to suggest it.
        """
        dialogue = self._dialogue
        if dialogue is None:
            raise InputError("No talk has started.", "Call reset(seed) first.")
        if self._record:
            return ChatStep("", 0.0, True, {"dialogue": self._record})
        try:
            reply = as_reply(text, tuple(self._calls))
            if is_call(reply.text):
                return ChatStep(self._call(reply.text), 0.0, False, {})
        except RecommenderFailed as failure:
            return self._end(dialogue, "", dialogue.fail(str(failure)))
        self._calls = []
        dialogue.hear(reply, dialogue.setup.reader.read(reply, dialogue.talk, dialogue.said))
        answer = self._answer(dialogue)
        if dialogue.talk.status:
            return self._end(dialogue, answer, dialogue.outcome())
        return ChatStep(answer, 0.0, False, {})

    def get_reward(self) -> float:
        """From -1 to 1. A talk that was left unfinished gets -1, so that walking away never pays."""
        return reward(self._record) if self._record else -1.0

    def search(
        self,
        query: str = "",
        filters: list[dict[str, Any]] | None = None,
        like: list[str] | None = None,
        exclude: list[str] | None = None,
        limit: int = 10,
    ) -> Json:
        """Find the best available items.

        Args:
            query: What the person wishes for, in words.
            filters: What every result must meet. Each has attribute, op (<=, >=, has, lacks) and value.
            like: The ids of items that the person liked.
            exclude: The ids of items to leave out.
            limit: The most items to give.
        """
        return _result(lambda: self._tools.search(query, filters or (), like or (), exclude or (), limit))

    def lookup(self, item_id: str) -> Json:
        """Get the facts of one item.

        Args:
            item_id: An item_id from a search.
        """
        return _result(lambda: self._tools.lookup(item_id))

    def reviews(self, item_id: str, question: str = "") -> Json:
        """Learn what reviewers say of one item, for and against.

        Args:
            item_id: An item_id from a search.
            question: What the person wants to know.
        """
        return _result(lambda: self._tools.reviews(item_id, question))

    def _call(self, text: str) -> str:
        if len(self._calls) >= MOST_TOOL_ROUNDS:
            raise RecommenderFailed(STILL_CALLING)
        call, result = run_text_call(self._tools, text)
        self._calls.append(call)
        return result

    def _answer(self, dialogue: LiveDialogue) -> str:
        line = dialogue.plan()
        dialogue.say(line, line.note.text, [])
        return line.note.text

    def _end(self, dialogue: LiveDialogue, answer: str, outcome: Outcome) -> ChatStep:
        self._record = dialogue.record(f"{self._world.split}-{dialogue.seed.index}", _WRITER, outcome)
        return ChatStep(answer, self.get_reward(), True, {"dialogue": self._record})


class _JsonResult(dict[str, Any]):
    """TRL shows a model `str()` of a result, which should read as it does in `export format=tools`."""

    def __str__(self) -> str:
        return json.dumps(self, ensure_ascii=False)


def _result(call: Callable[[], Json]) -> Json:
    """A bad call gets its error as the result, so that a policy can correct it."""
    try:
        return _JsonResult(call())
    except InputError as error:
        return _JsonResult(error=f"{error.cause} {error.remedy}")
