"""Progress bars for the public functions, when a notebook calls them."""

import sys
import warnings
from functools import cache
from typing import Any

from generator.progress import Progress


def default_progress() -> Progress:
    """Bars in a notebook. Anywhere else the functions print nothing."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return _NotebookProgress.of(shell) if hasattr(shell, "kernel") else Progress()


class _NotebookProgress(Progress):
    def __init__(self) -> None:
        self._bar: Any = None

    @classmethod
    @cache
    def of(cls, shell: Any) -> Progress:
        progress = cls()
        shell.events.register("post_run_cell", progress._close)
        return progress

    def stage(self, name: str, total: int | None = None, done: int = 0) -> None:
        with warnings.catch_warnings():
            # It asks for ipywidgets, and draws the bar in text without them.
            warnings.simplefilter("ignore")
            from tqdm.auto import tqdm

        self._close()
        layout = (
            "{desc}: {percentage:.0f}% {bar} {n:,.0f} of {total:,}, {remaining} left"
            if total
            else "{desc}..."
        )
        self._bar = tqdm(
            desc=name, total=total, initial=done, leave=False, file=sys.stdout, bar_format=layout
        )

    def advance(self, steps: float = 1) -> None:
        if self._bar is not None:
            self._bar.update(steps)

    def say(self, message: str) -> None:
        (print if self._bar is None else self._bar.write)(message)

    def _close(self, _result: object = None) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None
