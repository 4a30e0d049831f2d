"""A sweep as an experiment: its factors, their levels, and short names for them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.runs.sweeps import Level, Swept

Cell = tuple[int, ...]
"""A job's place among the levels of each factor."""


@dataclass(frozen=True)
class Factor:
    key: str
    levels: tuple[Level, ...]
    """Numbers rise. Other values are in the order in which they were given."""

    @property
    def name(self) -> str:
        return re.sub(r"^personas\.(mean|fixed)\.|\.file$", "", self.key)

    @property
    def is_numeric(self) -> bool:
        return all(map(_is_number, self.levels))

    @property
    def labels(self) -> list[str]:
        """Without the folders, file endings or functions that all the levels share."""
        texts = [f"{level:.10g}" if _is_number(level) else str(level) for level in self.levels]
        parts = [re.split(r"(?<=[/\\])|(?=:\w|\.(?:ya?ml|jsonl|py)\b)", text) for text in texts]
        for end in (0, -1):
            while min(map(len, parts)) > 1 and len({each[end] for each in parts}) == 1:
                for each in parts:
                    each.pop(end)
        return ["".join(each).lstrip(":") for each in parts]


@dataclass(frozen=True)
class Design:
    factors: tuple[Factor, ...]
    cells: dict[str, Cell]
    """By the job's name."""

    @classmethod
    def of(cls, jobs: Mapping[str, Swept]) -> "Design":
        """Runs that are no one sweep, but share a folder, are the levels of a single factor."""
        distinct = {tuple(sorted(swept.items())) for swept in jobs.values()}
        if len(distinct) < len(jobs) or len({frozenset(swept) for swept in jobs.values()}) > 1:
            jobs = {name: {"job": name} for name in jobs}
        every = (_factor(key, [swept[key] for swept in jobs.values()]) for key in next(iter(jobs.values())))
        factors = tuple(factor for factor in every if len(factor.levels) > 1)
        return cls(
            factors,
            {name: tuple(f.levels.index(swept[f.key]) for f in factors) for name, swept in jobs.items()},
        )

    def levels_of(self, job: str) -> list[str]:
        return [factor.labels[at] for factor, at in zip(self.factors, self.cells[job], strict=True)]

    def label(self, job: str) -> str:
        """Empty for a single job."""
        return ", ".join(
            f"{f.name} {level}" for f, level in zip(self.factors, self.levels_of(job), strict=True)
        )


def _factor(key: str, values: Sequence[Level]) -> Factor:
    levels = list(dict.fromkeys(values))
    return Factor(key, tuple(sorted(levels, key=float) if all(map(_is_number, levels)) else levels))


def _is_number(level: Level) -> bool:
    return not isinstance(level, str | bool)
