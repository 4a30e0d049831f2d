"""Scores, each with its sample size, interval and baseline, and the reasons for those that are missing."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

METRICS_VERSION = 1
RESAMPLES = 200
Numbers = NDArray[np.float64]


class NotComputable(Exception):
    """Says why, in one sentence for the user."""


@dataclass(frozen=True)
class Score:
    value: float
    n: int
    unit: str
    """What `n` counts."""
    low: float
    high: float
    """The ends of a 95% interval."""
    baseline: float | None = None
    baseline_is: str | None = None

    def beside(self, baseline: "float | Score", what: str) -> "Score":
        value = baseline.value if isinstance(baseline, Score) else float(baseline)
        return replace(self, baseline=value, baseline_is=what)


@dataclass
class Scorecard:
    scores: dict[str, Score] = field(default_factory=dict)
    """By dotted name."""
    left_out: dict[str, str] = field(default_factory=dict)
    without_limits: set[str] = field(default_factory=set)
    """The scores whose usual limits do not hold for this corpus."""
    tables: dict[str, Any] = field(default_factory=dict)
    cautions: list[tuple[str, str]] = field(default_factory=list)
    """What is wrong with the comparison itself, each with its remedy."""
    conclusions: list[str] = field(default_factory=list)
    """Sentences that say who won. The first is the main one."""

    def __setitem__(self, name: str, score: Score) -> None:
        self.scores[name] = score

    def plot(
        self, caption: str, points: Mapping[int, float], unit: str, baseline: float | None = None
    ) -> None:
        curve = {"x": list(points), "y": list(map(_rounded, points.values())), "unit": unit}
        self.tables.setdefault("curves", {})[caption] = curve | {"baseline": _rounded(baseline)}

    @contextmanager
    def attempt(self, name: str) -> Iterator[None]:
        try:
            yield
        except NotComputable as error:
            self.left_out[name] = str(error)

    def as_metrics(self) -> dict[str, Any]:
        metrics: dict[str, Any] = {"version": METRICS_VERSION}
        for name, score in self.scores.items():
            *groups, leaf = name.split(".")
            place = metrics
            for group in groups:
                place = place.setdefault(group, {})
            place[leaf] = _rounded(score.value)
        details = {
            name: {key: _rounded(value) for key, value in asdict(score).items() if key != "value"}
            for name, score in self.scores.items()
        }
        return metrics | {
            "details": {
                "scores": details,
                "left_out": self.left_out,
                "cautions": [" ".join(c) for c in self.cautions],
                **({"conclusions": self.conclusions} if self.conclusions else {}),
                **self.tables,
            }
        }


def count(number: int, unit: str) -> Score:
    return Score(number, number, unit, number, number)


def ratio(tops: ArrayLike, bottoms: ArrayLike, unit: str) -> Score:
    """Sum over sum. Each pair is one dialogue or person, since the turns of one are not independent."""
    top, bottom = np.asarray(tops, float), np.asarray(bottoms, float)
    if not bottom.sum():
        raise NotComputable(f"There are no {unit} to measure.")
    top, bottom = top[bottom > 0], bottom[bottom > 0]
    return bootstrap(lambda weights: weights @ top / (weights @ bottom), len(top), int(bottom.sum()), unit)


def mean(values: ArrayLike, unit: str) -> Score:
    return ratio(values, np.ones(np.shape(values)), unit)


def grouped_mean(values: ArrayLike, groups: ArrayLike, unit: str) -> Score:
    places = places_of(groups)
    return ratio(np.bincount(places, np.asarray(values, float)), np.bincount(places), unit)


def bootstrap(statistic: Callable[[Numbers], Any], groups: int, n: int, unit: str) -> Score:
    """`statistic` is given how many times each group is drawn. It may answer NaN for an unlucky draw."""
    rng = np.random.default_rng(0)
    with np.errstate(all="ignore"):
        value = float(statistic(np.ones(groups)))
        if not math.isfinite(value):
            raise NotComputable(f"The {unit} do not vary enough.")
        draws = [
            statistic(np.bincount(rng.integers(groups, size=groups), minlength=groups).astype(float))
            for _ in range(RESAMPLES)
        ]
    return replace(spread([value, *draws], n, unit), value=value)


def bootstrap_distance(statistic: Callable[[Numbers], Any], groups: int, n: int, unit: str) -> Score:
    """Resampling inflates a distance, so only the width of the interval is taken from it."""
    score = bootstrap(statistic, groups, n, unit)
    half = (score.high - score.low) / 2
    return replace(score, low=max(0, score.value - half), high=min(1, score.value + half))


def spread(values: Sequence[float], n: int, unit: str) -> Score:
    """The mean of repeated draws, and the range of their middle 95%."""
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return Score(float(np.nanmean(values)), n, unit, float(low), float(high))


def places_of(groups: ArrayLike) -> NDArray[np.intp]:
    """The groups, numbered from 0."""
    return np.unique(np.asarray(groups), return_inverse=True)[1]


def correlation(first: ArrayLike, second: ArrayLike, unit: str) -> Score:
    pair = np.array([first, second], float)

    def pearson(weights: Numbers) -> float:
        centred = pair - (pair @ weights / weights.sum())[:, None]
        (xx, xy), (_, yy) = (centred * weights) @ centred.T
        return float(xy / np.sqrt(xx * yy)) if min(xx, yy) > 1e-12 else math.nan

    return bootstrap(pearson, pair.shape[1], pair.shape[1], unit).beside(0, "no relation")


def total_variation(first: Numbers, second: Numbers) -> float:
    """Between two sets of counts: the share of one that would have to move to give the other."""
    return float(np.abs(first / first.sum() - second / second.sum()).sum() / 2)


def _rounded(value: Any) -> Any:
    return round(value, 4) if isinstance(value, float) else value
