"""The geometry of the report's charts, in percent, so that they stretch while their text keeps its size."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.evaluation.scores import Score

Points = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: list[float]

    @classmethod
    def around(cls, values: Sequence[float]) -> "Axis":
        """It ends on round numbers."""
        low, high = min(values), max(values)
        rough = ((high - low) or abs(high) or 1) / 4
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        first = math.floor(low / step + 1e-9)
        last = max(first + 1, math.ceil(high / step - 1e-9))
        return cls(first * step, last * step, [round(step * n, 10) for n in range(first, last + 1)])

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 1)


class Line(NamedTuple):
    name: str
    points: Points
    is_reference: bool = False


@dataclass(frozen=True)
class LineChart:
    lines: Sequence[Line]
    x: Axis
    y: Axis
    x_labels: Mapping[float, str]
    y_label: Callable[[float], str]
    whiskers: Sequence[tuple[float, Score]] = ()


def line_chart(lines: Sequence[Line], is_share: bool = False, also: Sequence[float] = ()) -> LineChart:
    """`also` are heights that must be in view."""
    points = [point for line in lines for point in line.points]
    x, y = Axis.around([0, *(x for x, _ in points)]), Axis.around([*also, *(y for _, y in points)])
    return LineChart(lines, x, y, {tick: _tick(tick) for tick in x.ticks}, _percent if is_share else _tick)


def level_chart(levels: Mapping[str, Score], is_share: bool, in_view: Sequence[Score]) -> LineChart:
    """The levels are evenly spaced. Of many, only some are labelled."""
    whiskers = [(float(at), score) for at, score in enumerate(levels.values())]
    labels = {float(at): label for at, label in enumerate(levels) if at % math.ceil(len(levels) / 5) == 0}
    return LineChart(
        [Line("", [(at, score.value) for at, score in whiskers])],
        Axis(-0.4, len(levels) - 0.6, []),
        Axis.around([end for score in in_view for end in (score.low, score.high)]),
        labels,
        _percent if is_share else _tick,
        whiskers,
    )


def bar_axis(scores: Sequence[Score]) -> Axis:
    return Axis.around([0, *(end for s in scores for end in (s.low, s.high, s.value, s.baseline or 0))])


def _tick(value: float) -> str:
    return f"{value:,.10g}".replace("-", "−")


def _percent(value: float) -> str:
    return f"{100 * value:.6g}%"
