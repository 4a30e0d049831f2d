"""Progress on a terminal, or as occasional lines in a log."""

import time
from datetime import timedelta
from typing import Self

from rich import progress as bars
from rich.console import Console

from generator.progress import Progress

SECONDS_BETWEEN_LOG_LINES = 30


class Terminal(Progress):
    def __init__(self) -> None:
        # Titles and reviews are printed as they are, never read as rich's markup.
        self.out = Console(markup=False, highlight=False, emoji=False)
        self._log = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._bar = bars.Progress(
            bars.SpinnerColumn(),
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(bar_width=24),
            bars.TextColumn("{task.fields[figures]}", markup=False),
            console=self._log,
            transient=True,
            redirect_stdout=self.out.is_terminal,
            disable=not self._log.is_terminal,
        )
        self._task = self._bar.add_task("Starting", total=None, figures="")
        self._name, self._total, self._first, self._done = "", 0, 0, 0.0
        self._began = self._shown = time.monotonic()

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def stage(self, name: str, total: int | None = None, done: int = 0) -> None:
        self._name, self._total, self._first, self._done = name, total or 0, done, done
        self._began = self._shown = time.monotonic()
        self._bar.remove_task(self._task)
        self._task = self._bar.add_task(name, total=total, completed=done, figures="")
        if self._bar.disable:
            self.say(f"{name}...")

    def advance(self, steps: float = 1) -> None:
        self._done += steps
        now = time.monotonic()
        if now - self._shown < (SECONDS_BETWEEN_LOG_LINES if self._bar.disable else 0.2):
            return
        self._shown = now
        figures = self._figures(now - self._began)
        self._bar.update(self._task, completed=self._done, figures=figures)
        if self._bar.disable:
            self.say(f"{self._name}: {figures}")

    def say(self, message: str) -> None:
        self._log.print(message)

    def _figures(self, seconds: float) -> str:
        rate = (self._done - self._first) / seconds
        if rate <= 0 or not self._total:
            return ""
        speed = f"{rate:,.1f} a second" if rate >= 1 else f"{60 * rate:.1f} a minute"
        left = timedelta(seconds=round(max(0, self._total - self._done) / rate))
        return f"{self._done / self._total:.0%} of {self._total:,}, {speed}, {left} left"
