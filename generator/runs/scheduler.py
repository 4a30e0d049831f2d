"""Works through numbered units, keeping the model's slots full to the end."""

import asyncio
import gc
import sys
import threading
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from generator.errors import RunError
from generator.progress import Progress
from generator.records import Dialogue, Rejection
from generator.runs.directory import RunDirectory
from generator.seeds import Seed
from generator.writing.dialogue_writer import Pace

Work = Callable[[Seed, Pace], Awaitable[Dialogue | Rejection]]

# More units are open than calls are allowed, so that a slot never waits for a check or a plan.
OPEN_PER_SLOT = 4
# About how many calls a unit makes, one after another. It weighs a unit's place against its length.
USUAL_STEPS = 16
# The last units of a run, this many for each slot, aim to end together.
LAST_PER_SLOT = 2
# The run stops when one index has failed this often while the recent keep rate is this low.
STUBBORN_ATTEMPTS, LOW_KEEP_RATE, RECENT = 6, 0.2, 200
MOST_ATTEMPTS = 60
# Enough turns of the event loop for a reply to be read and the next call to leave in its slot.
LULL = 12
# After each read or write, the event loop waits this long for a thread that plans or checks.
SWITCH_SECONDS = 0.0005


class Scheduler:
    def __init__(
        self,
        directory: RunDirectory,
        seed: int,
        concurrency: int,
        progress: Progress,
        on_kept: Callable[[Dialogue], None],
        interrupted: threading.Event,
        advise: Callable[[Sequence[Rejection]], str] = lambda rejections: "",
    ) -> None:
        """`interrupted` stands in for Ctrl-C, which reaches only the main thread."""
        self._interrupted = interrupted
        self._advise = advise
        self._directory = directory
        self._seed = seed
        self._concurrency = concurrency
        self._progress = progress
        self._on_kept = on_kept
        self._recent: deque[Rejection | None] = deque(maxlen=RECENT)
        self._shown: dict[int, float] = {}
        self._planning = asyncio.Lock()

    async def run(self, work: Work, indexes: Sequence[int]) -> None:
        last = len(indexes) / self._concurrency - LAST_PER_SLOT
        queue = (
            (index, USUAL_STEPS * min(place / self._concurrency, last)) for place, index in enumerate(indexes)
        )
        # Otherwise each full collection walks all that torch has imported, and every slot waits for it.
        gc.freeze()
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(min(len(indexes), OPEN_PER_SLOT * self._concurrency)):
                    group.create_task(self._work_through(work, queue))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from failures.exceptions[0].__cause__
        finally:
            sys.setswitchinterval(usual)
            gc.unfreeze()

    async def _work_through(self, work: Work, queue: Iterator[tuple[int, float]]) -> None:
        for index, due in queue:
            first = self._directory.next_attempt(index)
            while index not in self._directory.kept:
                await self._wait_for_lull()
                attempt = self._directory.next_attempt(index)
                record = await work(Seed(self._seed, index, attempt), partial(self._pace, index, due))
                self._directory.store(record)
                self._recent.append(record if isinstance(record, Rejection) else None)
                if isinstance(record, Dialogue):
                    self._progress.advance(1 - self._shown.pop(index, 0))
                    self._on_kept(record)
                else:
                    self._require_progress(attempt + 1 - first)

    async def _wait_for_lull(self) -> None:
        """Planning a unit holds the event loop, so between two plans the calls get to move on."""
        async with self._planning:
            for _ in range(LULL):
                await asyncio.sleep(0)

    def _pace(self, index: int, due: float, done: int, total: int) -> float:
        """The call that can least afford to wait goes first, given the round in which its unit is `due`.

        So units finish roughly in order, and a long one near the end of the run starts well before its place.
        """
        if self._interrupted.is_set():
            raise RunError("The run was interrupted.", "The same command continues it.")
        self._progress.advance(done / total - self._shown.get(index, 0))
        self._shown[index] = done / total
        return total - done - due

    def _require_progress(self, failures: int) -> None:
        rejections = [record for record in self._recent if record]
        kept = len(self._recent) - len(rejections)
        if failures >= MOST_ATTEMPTS or (
            failures >= STUBBORN_ATTEMPTS and kept < LOW_KEEP_RATE * len(self._recent)
        ):
            reasons = Counter(record.reason for record in rejections).most_common(3)
            refused = [each.text for each in rejections[-1].failed if each.text]
            quote = f" The last text refused: {refused[-1][:200]!r}" if refused else ""
            raise RunError(
                f"Only {kept} of the last {len(self._recent)} dialogues were kept. The commonest reasons: "
                f"{', '.join(f'{reason} ({count})' for reason, count in reasons)}. "
                f"The last: {rejections[-1].detail}{quote}",
                f"Read {self._directory.path / 'rejected.jsonl'}. {self._advise(rejections)}",
            )
