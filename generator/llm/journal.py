"""The record of what was paid for, so that a run never pays twice."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from io import FileIO
from pathlib import Path
from typing import Any, Self

from generator.errors import RunError
from generator.llm.batch.history import BatchHistory, Setback, Unfinished, outcome_from_json
from generator.llm.failures import CallFailed
from generator.llm.structured import schema_text
from generator.llm.types import Reply, Request, Usage

_HEADER = b'{"journal": 1}\n'
Brought = Reply | Unfinished | CallFailed | None
"""By a batch for one call. Only a `Reply` settles the request."""


@dataclass(frozen=True)
class BatchedCall:
    custom_id: str
    unit: str
    key: str
    worst: Usage
    room: int
    """What was added to the request's length cap."""


@dataclass
class OpenBatch:
    owner: str
    file_id: str
    quirks: dict[str, Any]
    """What was known by then of the model's ways."""
    calls: dict[int, BatchedCall]
    """Those that have not ended, by number."""
    id: str | None = None


class Journal:
    """An append-only file with a line as each call begins and another as it ends.

    A call that began and never ended was lost in flight, and may have been billed.
    One line begins all the calls of a batch, which stays open until each of them has ended.
    Opening only reads. Replies are held in memory only if they were in the file then,
    for a unit that is not `finished`. One process writes a file at a time.
    """

    def __init__(self, path: Path, finished: Callable[[str], bool] = lambda unit: False) -> None:
        self.path = path
        self.usage = Usage()
        """What the answered calls cost, over all resumes."""
        self.batches: dict[str, OpenBatch] = {}
        """The open ones, by the id of their file."""
        self.history = BatchHistory()
        self.answering: set[str] = set()
        """The models that have given a whole reply."""
        self.begun = 0
        """How many calls ever began. Unlike `spent`, it does not fall when one turns out to be free."""
        self._batch_of: dict[int, OpenBatch] = {}
        self._replies: dict[str, Reply] = {}
        self._unanswered: dict[int, Usage] = {}
        self._size = 0
        self._file: FileIO | None = None
        self._write_error: RunError | None = None
        self._load(finished)

    @property
    def lost(self) -> Usage:
        """The most that the calls with no answer can have cost."""
        return sum(self._unanswered.values(), Usage())

    @property
    def spent(self) -> Usage:
        """What a budget must count."""
        return self.usage + self.lost

    def recall(self, request: Request) -> Reply | None:
        return self._replies.get(request_key(request)) if self._replies else None

    def begin(self, worst: Usage) -> int:
        """Note a call before it is made, and return its number."""
        self._require_writable()
        call = self._size
        self._append({"begin": call, "worst": _numbers(worst)})
        self._count_begin(call, worst)
        return call

    def end(self, call: int, cost: Usage, request: Request, reply: Reply | None, model: str = "") -> None:
        """Note what a call cost, and its reply unless the request is to be made again."""
        entry: dict[str, Any] = {"end": call, "cost": _numbers(cost)}
        if reply:
            entry |= self._reply_fields(request.unit, request_key(request), reply, model)
        self._append(entry)
        self._count_end(call, cost)

    def begin_batch(
        self, owner: str, file_id: str, quirks: dict[str, Any], calls: Sequence[BatchedCall]
    ) -> OpenBatch:
        self._require_writable()
        rows = [(call.custom_id, call.unit, call.key, _numbers(call.worst), call.room) for call in calls]
        # Numbers are places in the file, and this line has more bytes than calls.
        entry = {"batch": file_id, "owner": owner, "quirks": quirks, "first": self._size, "calls": rows}
        self._append(entry, sync=True)
        return self._open_batch(entry)

    def name_batch(self, batch: OpenBatch, batch_id: str) -> None:
        self._append({"batch": batch.file_id, "id": batch_id})
        batch.id = batch_id

    def end_batched(
        self, number: int, cost: Usage, brought: Brought, model: str, remember: bool = False
    ) -> None:
        """`remember` is for an outcome that nobody is waiting for yet."""
        call = self._batch_of[number].calls[number]
        entry: dict[str, Any] = {"end": number, "cost": _numbers(cost)}
        if isinstance(brought, Reply):
            entry |= self._reply_fields(call.unit, call.key, brought, model)
        elif brought:
            entry["setback"] = asdict(brought)
        self._append(entry)
        self._note_brought(number, brought, remember)
        self._count_end(number, cost)
        if isinstance(brought, Reply) and remember:
            self._remember(call.key, brought)

    def forget_setbacks(self, everything: bool) -> None:
        if self.history.lessons:
            self._append({"forget": "everything" if everything else "failures"})
            self.history.forget(everything)

    def restore(self, answered: Usage, unanswered: Usage) -> None:
        """Count calls that were in a journal that has been deleted."""
        if answered.calls:
            self._append({"end": -1, "cost": _numbers(answered)})
            self._count_end(-1, answered)
        if unanswered.calls:
            self.begin(unanswered)

    def close(self) -> None:
        """Release the file. A later write opens it again."""
        if self._file is not None:
            file, self._file = self._file, None
            file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _require_writable(self) -> None:
        if self._write_error:
            # A short line might still fit, but its reply would be paid for and not saved.
            raise RunError(*self._write_error.args)

    def _reply_fields(self, unit: str, key: str, reply: Reply, model: str) -> dict[str, Any]:
        fields = {"unit": unit, "key": key, "text": reply.text, "fault": reply.fault}
        if model and not reply.fault and model not in self.answering:
            self.answering.add(model)
            fields["model"] = model
        return fields

    def _remember(self, key: str, reply: Reply) -> None:
        self._replies[key] = reply
        self.history.take(key)

    def _note_brought(self, number: int, brought: Brought, remember: bool) -> None:
        batch = self._batch_of[number]
        call = batch.calls[number]
        self.history.learn(batch.owner, call.room, brought)
        if remember and isinstance(brought, Unfinished | CallFailed):
            self.history.hold(call.key, Setback(brought, batch.quirks, call.room))

    def _count_begin(self, call: int, worst: Usage) -> None:
        self._unanswered[call] = worst
        self.begun += worst.calls

    def _count_end(self, call: int, cost: Usage) -> None:
        if self._unanswered.pop(call, None) is None:
            self.begun += cost.calls
        self.usage += cost
        if batch := self._batch_of.pop(call, None):
            del batch.calls[call]
            if not batch.calls:
                del self.batches[batch.file_id]

    def _open_batch(self, entry: dict[str, Any]) -> OpenBatch:
        batch = self.batches[entry["batch"]] = OpenBatch(entry["owner"], entry["batch"], entry["quirks"], {})
        self.history.note_batch(batch.owner, batch.quirks)
        for number, (custom_id, unit, key, worst, room) in enumerate(entry["calls"], entry["first"]):
            batch.calls[number] = BatchedCall(custom_id, unit, key, Usage(*worst), room)
            self._batch_of[number] = batch
            self._count_begin(number, Usage(*worst))
        return batch

    def _load(self, finished: Callable[[str], bool]) -> None:
        try:
            with self.path.open("rb") as file:
                for number, line in enumerate(file, 1):
                    if not line.endswith(b"\n"):
                        break
                    if number > 1:
                        self._replay(number, line, finished)
                    elif line != _HEADER:
                        raise RunError(
                            f"{self.path} is not a journal that this version of rectalk can read.",
                            "Resume with the version that began the run, or choose another run_dir.",
                        )
                    self._size += len(line)
        except FileNotFoundError:
            return
        except OSError as error:
            raise RunError(f"Cannot read {self.path}: {error.strerror}.", "Check run_dir.") from error

    def _replay(self, number: int, line: bytes, finished: Callable[[str], bool]) -> None:
        try:
            entry = json.loads(line)
            if "begin" in entry:
                self._count_begin(entry["begin"], Usage(*entry["worst"]))
            elif "calls" in entry:
                self._open_batch(entry)
            elif "batch" in entry:
                self.batches[entry["batch"]].id = entry["id"]
            elif "forget" in entry:
                self.history.forget(entry["forget"] == "everything")
            else:
                self._replay_end(entry, finished)
        except (ValueError, KeyError, TypeError) as error:
            raise RunError(
                f"Line {number} of {self.path} is damaged.",
                "Delete that line and run the same command. At most one call is paid for again.",
            ) from error

    def _replay_end(self, entry: dict[str, Any], finished: Callable[[str], bool]) -> None:
        number, reply = entry["end"], Reply(entry["text"], entry["fault"]) if "key" in entry else None
        if batch := self._batch_of.get(number):
            brought = outcome_from_json(entry["setback"]) if "setback" in entry else reply
            self._note_brought(number, brought, remember=not finished(batch.calls[number].unit))
        self._count_end(number, Usage(*entry["cost"]))
        if reply and not finished(entry["unit"]):
            self._remember(entry["key"], reply)
        if "model" in entry:
            self.answering.add(entry["model"])

    def _append(self, entry: dict[str, Any], sync: bool = False) -> None:
        data = (b"" if self._size else _HEADER) + json.dumps(entry, separators=(",", ":")).encode() + b"\n"
        try:
            if self._file is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._file = FileIO(self.path, "a")
                self._file.truncate(self._size)  # Drops a torn last line.
            written = 0
            while written < len(data):
                written += os.write(self._file.fileno(), data[written:])
            if sync:
                os.fsync(self._file.fileno())
        except OSError as error:
            self.close()
            self._write_error = RunError(
                f"Cannot write {self.path}: {error.strerror}.",
                "Make room, then run the same command. It continues from the last saved reply.",
            )
            raise self._write_error from error
        self._size += len(data)


def request_key(request: Request) -> str:
    messages = [(message.role, message.content) for message in request.messages]
    limits = (request.max_tokens, request.temperature, request.speaker, request.one_line)
    schema = [schema_text(request.shape)] if request.shape else []
    content = json.dumps([request.unit, request.purpose, messages, limits, *schema])
    return hashlib.blake2b(content.encode(), digest_size=12).hexdigest()


def _numbers(usage: Usage) -> tuple[int, int, int, float]:
    return usage.calls, usage.prompt_tokens, usage.completion_tokens, usage.usd
