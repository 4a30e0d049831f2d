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
        self.added = 0
        self._arrays: Arrays = {"priority": np.zeros(capacity)}

    def add(self, turn: Arrays) -> None:
        priority = np.array(self._arrays["priority"].max() or 1.0)
        for name, array in (turn | {"priority": priority}).items():
            self._room_for(name, array)[self.added % self._capacity] = array
        self.added += 1

    def state(self) -> Arrays:
        return {name: array[: self.added] for name, array in self._arrays.items()} | {
            "added": np.array(self.added)
        }

    def restore(self, state: Arrays) -> None:
        self.added = int(state.pop("added"))
        for name, array in state.items():
            self._room_for(name, array[0])[: len(array)] = array

    def _room_for(self, name: str, one: NDArray[Any]) -> NDArray[Any]:
        if name not in self._arrays:
            self._arrays[name] = np.zeros((self._capacity, *one.shape), one.dtype)
        return self._arrays[name]

    def sample(self, size: int, rng: Rng) -> tuple[NDArray[np.intp], Arrays]:
        """Places and their turns. `weight` undoes all the bias of the draw, which would favour long shots."""
        priority = self._arrays["priority"][: self.added]
        bounds = priority.cumsum()
        places = np.searchsorted(bounds, rng.random(size) * bounds[-1])
        weights = priority.mean() / priority[places]
        turns = {name: a[places] for name, a in self._arrays.items()}
        return places, turns | {"weight": weights.astype(np.float32)}

    def reprioritise(self, places: NDArray[np.intp], errors: NDArray[Any]) -> None:
        self._arrays["priority"][places] = (np.abs(errors) + LEAST_ERROR) ** PRIORITY_EXPONENT
