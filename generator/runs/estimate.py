"""What a run will cost, worked out from a sample of its plans."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from generator.llm.budget import Budget
from generator.llm.gateway import Gateway
from generator.llm.settings import SIDES, LlmSettings, RemoteSettings
from generator.llm.structured import schema_text
from generator.llm.types import Reply, Request, Usage
from generator.progress import Progress
from generator.reading.types import SpokenTurn, Transcript
from generator.seeds import Seed
from generator.text.language import ENGLISH
from generator.writing.checks.types import Fault, sheets_of
from generator.writing.dialogue_writer import DialogueWriter
from generator.writing.labels import labels_of
from generator.writing.planned_turns import PlannedTurn
from generator.writing.validator import TurnValidator

SAMPLE = 64
# The usual rule for English, as no server tells its tokenizer.
BYTES_PER_TOKEN = 4
TOKENS_PER_MESSAGE = 4
# OpenAI caches the start of a prompt from this many tokens on, in these steps.
FEWEST_CACHED, CACHE_STEP = 1024, 128
# How often a reading refuses a turn by a strong model.
TURNS_A_REFUSAL = 75


async def estimate_usage(
    writer: DialogueWriter, llm: LlmSettings, seed: int, indexes: Sequence[int]
) -> Usage:
    """Rehearse some dialogues, with the real prompts and the notes for replies."""
    rehearsal, real = Rehearsal(llm), writer.validator
    gateway = Gateway.through(rehearsal.ask)
    reader = real.llm_reader and replace(real.llm_reader, gateway=gateway)
    checker = replace(real.checker, language=ENGLISH)  # The notes are in English.
    validator = _RehearsedValidator(checker, reader, real.first_person, real.examples)
    writer = replace(writer, gateway=gateway, validator=validator, judge_encoder=None)
    sample = indexes[:SAMPLE]
    for index in sample:
        if writer.reasons_context:
            with suppress(_NoNote):
                await writer.write(Seed(seed, index, 0), _no_hurry)
        await replace(writer, reasons_context=False).write(Seed(seed, index, 0), _no_hurry)
    return rehearsal.times(len(indexes) / max(len(sample), 1))


def describe_usage(usage: Usage) -> str:
    cost = f", ${usage.usd:,.{2 if usage.usd >= 0.1 else 4}f}" if usage.usd else ""
    return f"{usage.calls:,} calls, {usage.tokens:,} tokens{cost}"


def warn_of_cost(expected: Usage, llm: LlmSettings, budget: Budget | None, progress: Progress) -> None:
    if isinstance(llm, RemoteSettings) and llm.prices.prompt is None:
        progress.say("Set llm.prices.prompt and llm.prices.completion to see that in dollars.")
    if budget and (cap := budget.cap_passed_by(budget.spent + expected)):
        progress.say(f"That is more than budget.{cap} leaves, so the run will probably stop early.")


class _NoNote(Exception):
    """Only a model could answer this request."""


@dataclass(frozen=True)
class _RehearsedValidator(TurnValidator):
    """Asks for every reading, and refuses as many turns as a strong model has to write again."""

    turns_read: Iterator[int] = field(default_factory=lambda: count(TURNS_A_REFUSAL // 2))

    async def read_faults(
        self,
        unit: str,
        purpose: str,
        plan: Sequence[PlannedTurn],
        texts: Sequence[str],
        only: Collection[int] | None = None,
    ) -> dict[int, Fault]:
        places = range(len(plan)) if only is None else only
        if self.llm_reader and places:
            said = plan[: max(places) + 1]
            turns = tuple(SpokenTurn(each.move.role, each.note.text) for each in said)
            sheets = sheets_of([labels_of(each, self.first_person) for each in said])
            with suppress(_NoNote):
                await self.llm_reader.read(Transcript(turns, sheets, min(places)), unit)
        refused = (at for at in places if only is None and next(self.turns_read) % TURNS_A_REFUSAL == 0)
        return dict.fromkeys(refused, Fault("act", "Keep to your goals."))


class Rehearsal:
    def __init__(self, llm: LlmSettings) -> None:
        self.usage = Usage()
        self._sides = {role: llm.for_speaker(role) for role in ("recommender", *SIDES)}
        self._starts: set[int] = set()

    def times(self, scale: float) -> Usage:
        used = self.usage
        calls, prompt, completion = (
            round(scale * n) for n in (used.calls, used.prompt_tokens, used.completion_tokens)
        )
        return Usage(calls, prompt, completion, scale * used.usd)

    async def ask(self, request: Request) -> Reply:
        prompt = sum(_tokens(message.content) + TOKENS_PER_MESSAGE for message in request.messages)
        prompt += _tokens(schema_text(request.shape)) if request.shape else 0
        completion = request.max_tokens // 2 if request.note is None else _tokens(request.note)
        side = self._sides[request.speaker or "recommender"]
        usd = (
            side.usd(prompt, completion, self._cached(side.model, request))
            if isinstance(side, RemoteSettings)
            else 0.0
        )
        self.usage += Usage(1, prompt, completion, usd)
        if request.note is None:
            raise _NoNote
        return Reply(request.note)

    def _cached(self, model: str, request: Request) -> int:
        """The tokens at the start of this prompt that an earlier one began with too."""
        text = "\n".join(message.content for message in request.messages).encode()
        sizes = range(FEWEST_CACHED, len(text) // BYTES_PER_TOKEN + 1, CACHE_STEP)
        starts = {hash((model, text[: size * BYTES_PER_TOKEN])): size for size in sizes}
        cached = max((size for start, size in starts.items() if start in self._starts), default=0)
        self._starts.update(starts)
        return cached


def _tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / BYTES_PER_TOKEN)


def _no_hurry(done: int, total: int) -> float:
    return 0.0
