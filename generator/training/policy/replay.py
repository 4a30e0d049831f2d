"""Prioritised replay: turns that surprised the network are learnt from more often."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.seeds import Rng

Arrays = dict[str, NDArray[Any]]
PRIORITY_EXPONENT, LEAST_ERROR = 0.6, 0.05


class Replay:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self.arrays: Arrays = {"added": np.zeros(1, np.int64), "priority": np.zeros(capacity)}
        """All of its state."""

    @property
    def added(self) -> int:
        return int(self.arrays["added"][0])

    def add(self, turn: Arrays) -> None:
        place, priority = self.added % self._capacity, self.arrays["priority"]
        for name, array in turn.items():
            if name not in self.arrays:
                self.arrays[name] = np.zeros((self._capacity, *array.shape), array.dtype)
            self.arrays[name][place] = array
        priority[place] = priority.max() or 1
        self.arrays["added"] += 1

    def sample(self, size: int, rng: Rng) -> tuple[NDArray[np.intp], Arrays]:
        """Places and their turns. `weight` undoes all the bias of the draw, which would favour long shots."""
        priority = self.arrays["priority"][: self.added]
        bounds = priority.cumsum()
        places = np.searchsorted(bounds, rng.random(size) * bounds[-1])
        weights = priority.mean() / priority[places]
        turns = {name: a[places] for name, a in self.arrays.items() if name not in ("added", "priority")}
        return places, turns | {"weight": weights.astype(np.float32)}

    def reprioritise(self, places: NDArray[np.intp], errors: NDArray[Any]) -> None:
        self.arrays["priority"][places] = (np.abs(errors) + LEAST_ERROR) ** PRIORITY_EXPONENT
