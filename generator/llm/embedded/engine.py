"""Continuous batching: one thread runs the model, and requests join and leave between its steps."""

import atexit
import itertools
import threading
from collections.abc import Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from random import Random
from typing import Any

import torch
from torch import Tensor

from generator.errors import ModelError
from generator.llm.embedded.attention import PREFIX, Lane, Segment
from generator.llm.embedded.copying import continuation
from generator.llm.embedded.loading import ARCHITECTURES, context_length, end_tokens
from generator.llm.embedded.prompts import ChatFormat, Messages, count_shared
from generator.llm.embedded.sampling import sample_token
from generator.llm.embedded.steering import TokenBiases
from generator.llm.types import Completion, Steering

_PROMPT_TOKENS_A_STEP = 512
_IDLE_LANES = 16
# A pass of up to about this many tokens waits for the weights anyway, so guessed tokens cost it little.
_FREE_TOKENS = 24
# Each token in a lane is scored against all the others, so long requests are better off apart.
_LANE_TOKENS = 1536


@dataclass(eq=False)
class _Request:
    number: int
    prefix: list[int]
    tail: list[int]
    """The prompt after its prefix."""
    max_tokens: int
    temperature: float
    top_p: float
    stop: Sequence[str]
    rng: Random
    biases: Tensor | None
    source: list[int]
    """The text that it rewords, if any."""
    copy_bias: float
    future: Future[Completion] = field(default_factory=Future)
    reply: list[int] = field(default_factory=list)
    read: int = 0
    """How much of the tail and the reply the model has seen."""
    cached_tokens: int = 0

    def guess(self, most: int) -> list[int]:
        """The tokens that would follow if the reply went on as its source does. Long matches go on longer."""
        rest, matched = continuation(self.source, self.reply)
        return list(rest[: min(most, 2 * matched)])


@dataclass
class _Batch:
    """The input of one forward pass."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)
    ready: dict[_Request, list[int]] = field(default_factory=dict)
    """The requests that get a new token, each with the tokens that are guessed to come next."""
    scored: list[int] = field(default_factory=list)
    """The places of each such request's last token and of its guesses."""
    room: int = _PROMPT_TOKENS_A_STEP

    def add(self, owner: int, tokens: list[int], position: int) -> int:
        """Take as many tokens as there is room for, and return how many. A lone token always fits."""
        if len(tokens) > 1:
            tokens = tokens[: self.room]
            self.room -= len(tokens)
        self.tokens += tokens
        self.positions += range(position, position + len(tokens))
        self.owners += [owner] * len(tokens)
        return len(tokens)


class Engine:
    def __init__(self, model: Any, tokenizer: Any, batch_size: int) -> None:
        self._model = model
        self._format = ChatFormat(tokenizer)
        self._biases = TokenBiases(tokenizer)
        self._end_tokens = end_tokens(model, tokenizer)
        self._context = context_length(model.config.get_text_config())
        self._batch_size = batch_size
        self._numbers = itertools.count(PREFIX + 1)
        self._arrivals: SimpleQueue[_Request | None] = SimpleQueue()
        self._waiting: list[_Request] = []
        self._lanes: dict[Lane, list[_Request]] = {}
        """The lane that was last joined comes last."""
        self._exiting = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="embedded-model", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def submit(
        self,
        messages: Messages,
        max_tokens: int = 256,
        temperature: float = 1.0,
        top_p: float = 1.0,
        seed: int | None = None,
        stop: Sequence[str] = (),
        steering: Steering | None = None,
    ) -> Future[Completion]:
        """Queue a request. Cancelling the future takes it out of the batch."""
        prefix, tail = self._format.encode(messages)
        length = len(prefix) + len(tail)
        if length >= self._context:
            raise ModelError(
                cause=f"A prompt has {length:,} tokens, and the context of {self._model.name_or_path} "
                f"holds {self._context:,}.",
                remedy="Shorten the prompt, or set llm.model to a model with a longer context.",
            )
        max_tokens = min(max_tokens, self._context - length)
        biases = self._biases.of(steering, messages[-1]["content"]) if steering else None
        source = steering.source if steering else None
        copied = (self._format.encode_reply(source.text), source.copy_bias) if source else ([], 0.0)
        sampling = (temperature, top_p, stop, Random(seed), biases)
        request = _Request(next(self._numbers), prefix, tail, max_tokens, *sampling, *copied)
        self._arrivals.put(request)
        return request.future

    def close(self) -> None:
        atexit.unregister(self.close)
        # Python aborts if it exits while a thread is inside torch.
        self._exiting.set()
        self._arrivals.put(None)
        self._thread.join()

    @torch.inference_mode()
    def _serve(self) -> None:
        while not self._exiting.is_set():
            while not self._arrivals.empty() or not (self._waiting or self._running()):
                if (request := self._arrivals.get()) is None:
                    return
                self._waiting.append(request)
            try:
                self._drop_finished()
                if self._model.config.model_type in ARCHITECTURES:
                    self._admit_waiting()
                    if self._running():
                        self._step()
                elif self._waiting:
                    self._generate_alone(self._waiting[0])
            except Exception as error:
                self._fail_all(error)

    def _running(self) -> list[_Request]:
        return [request for requests in self._lanes.values() for request in requests]

    def _drop_finished(self) -> None:
        self._waiting = [request for request in self._waiting if not request.future.done()]
        for lane, requests in self._lanes.items():
            for request in [request for request in requests if request.future.done()]:
                requests.remove(request)
                lane.release(request.number)
        for lane in [lane for lane, requests in self._lanes.items() if not requests][:-_IDLE_LANES]:
            del self._lanes[lane]

    def _admit_waiting(self) -> None:
        for request in self._waiting[: self._batch_size - len(self._running())]:
            if lane := self._find_lane(request) or self._open_lane(request.prefix):
                request.cached_tokens = lane.prefix_read
                self._lanes[lane] = [*self._lanes.pop(lane, []), request]
                self._waiting.remove(request)

    def _find_lane(self, request: _Request) -> Lane | None:
        for lane, others in reversed(self._lanes.items()):
            size = sum(len(each.tail) + each.max_tokens for each in [*others, request])
            if lane.prefix == request.prefix and (not others or size <= _LANE_TOKENS):
                return lane
        return None

    def _open_lane(self, prefix: list[int]) -> Lane | None:
        """Start from the lane that shares the most. Return None while that lane is still reading it."""
        lane = Lane(prefix)
        shared = {other: count_shared(other.prefix, prefix) for other in self._lanes}
        copyable = {other: min(count, other.prefix_read) for other, count in shared.items()}
        most = max(copyable.values(), default=0)
        if any(count > most and self._lanes[other] for other, count in shared.items()):
            return None
        if most:
            lane.copy_start(max(copyable, key=copyable.__getitem__), most)
        return lane

    def _step(self) -> None:
        batch, device = _Batch(), self._model.device
        segments = []
        guesses = max(1, _FREE_TOKENS // len(self._running()) - 1)
        for lane, requests in self._lanes.items():
            start = len(batch.tokens)
            if requests:
                _add_unread(batch, lane, requests, guesses)
            if len(batch.tokens) > start:
                cells, distances = lane.place(
                    torch.tensor(batch.owners[start:]), torch.tensor(batch.positions[start:])
                )
                segments.append(Segment(lane, cells.to(device), distances.to(device)))
        # A pass that only reads prompts needs no logits, but not every kernel takes an empty input.
        last_tokens = batch.scored or [0]
        output = self._model(
            input_ids=torch.tensor([batch.tokens], device=device),
            position_ids=torch.tensor([batch.positions], device=device),
            logits_to_keep=torch.tensor(last_tokens, device=device),
            use_cache=False,
            segments=segments,
            exiting=self._exiting,
        )
        rows = iter(output.logits[0].float().cpu())
        for lane, requests in self._lanes.items():
            for request in filter(batch.ready.__contains__, requests):
                guessed = batch.ready[request]
                self._take(request, guessed, [next(rows) for _ in range(1 + len(guessed))])
                if guessed:
                    lane.release(request.number, len(lane.prefix) + request.read)

    def _take(self, request: _Request, guessed: list[int], logits: list[Tensor]) -> None:
        """Each token is sampled as usual. After a right guess, the next one's logits are at hand."""
        self._extend(request, logits[0])
        for token, following in zip(guessed, logits[1:], strict=True):
            if request.future.done() or request.reply[-1] != token:
                return
            request.read += 1
            self._extend(request, following)

    def _generate_alone(self, request: _Request) -> None:
        """For any other architecture: transformers runs the model, and the tokens are still chosen here."""

        def choose(_: Tensor, logits: Tensor) -> Tensor:
            self._extend(request, logits[0].float().cpu())
            return torch.zeros_like(logits).index_fill_(1, prompt.new_tensor(request.reply[-1:]), 1)

        prompt = torch.tensor([request.prefix + request.tail], device=self._model.device)
        self._model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            do_sample=False,
            num_beams=1,
            max_new_tokens=request.max_tokens,
            pad_token_id=0,
            logits_processor=[choose],
            stopping_criteria=[lambda *_, **__: request.future.done() or self._exiting.is_set()],
        )

    def _extend(self, request: _Request, logits: Tensor) -> None:
        if not logits.max().isfinite():
            raise ArithmeticError("its output is not a number")
        if request.biases is not None:
            # A model may have more outputs than its tokenizer has tokens, or fewer.
            logits[: len(request.biases)] += request.biases[: len(logits)]
        if rest := continuation(request.source, request.reply)[0]:
            logits[rest[0]] += request.copy_bias
        token = sample_token(logits, request.temperature, request.top_p, request.rng)
        request.reply.append(token)
        ended = token in self._end_tokens
        # A line break before the first word is not the end of the first line.
        text = self._format.decode(request.reply[:-1] if ended else request.reply).lstrip()
        stops = [text.index(stop) for stop in request.stop if stop in text]
        if ended or stops or len(request.reply) >= request.max_tokens:
            completion = Completion(
                text=text[: min(stops, default=None)],
                finish_reason="stop" if ended or stops else "length",
                prompt_tokens=len(request.prefix) + len(request.tail),
                cached_tokens=request.cached_tokens,
                reply_tokens=len(request.reply),
            )
            with suppress(InvalidStateError):  # It was cancelled during this step.
                request.future.set_result(completion)

    def _fail_all(self, error: Exception) -> None:
        for request in [*self._waiting, *self._running()]:
            failure = ModelError(
                cause=f"The embedded model {self._model.name_or_path} failed: {error}",
                remedy="If memory ran out, lower llm.batch_size. Otherwise try llm.precision=float32.",
            )
            failure.__cause__ = error
            with suppress(InvalidStateError):
                request.future.set_exception(failure)
        self._waiting.clear()
        self._lanes.clear()


def _add_unread(batch: _Batch, lane: Lane, requests: list[_Request], guesses: int) -> None:
    lane.prefix_read += batch.add(PREFIX, lane.prefix[lane.prefix_read :], lane.prefix_read)
    if lane.prefix_read < len(lane.prefix):
        return
    for request in requests:
        own = request.tail + request.reply
        request.read += batch.add(request.number, own[request.read :], len(lane.prefix) + request.read)
        if request.read == len(own):
            last, guessed = len(batch.tokens) - 1, request.guess(guesses)
            taken = batch.add(request.number, guessed, len(lane.prefix) + request.read)
            batch.ready[request] = guessed[:taken]
            batch.scored += range(last, len(batch.tokens))
