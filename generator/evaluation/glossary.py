"""The plain name of each score, which way is better, and how its numbers are written."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from generator.evaluation.scores import Score

Better = Literal["higher", "lower", "baseline"]
DIRECTIONS = {"higher": "Higher is better", "lower": "Lower is better", "baseline": "Best near its baseline"}


@dataclass(frozen=True)
class Term:
    name: str
    better: Better | None = None
    is_share: bool = False

    @property
    def direction(self) -> str:
        return DIRECTIONS.get(self.better or "", "")

    def format(self, value: float) -> str:
        if not self.is_share:
            return format_number(value)
        return f"{value:.{0 if value in (0, 1) else 1}%}".replace("-", "−")


@cache
def describe(score: str) -> Term:
    """A score that the glossary lacks goes by its own name."""
    for pattern, (name, *flags) in _glossary()["scores"].items():
        if found := re.fullmatch(re.escape(pattern).replace(r"\*", "(.+?)"), score):
            better = next((flag for flag in flags if flag in DIRECTIONS), None)
            return Term(_capitalised(name.format(*map(part_name, found.groups()))), better, "share" in flags)
    group, _, part = score.rpartition(".")
    if not group:
        return Term(_capitalised(part_name(part)))
    if group == "minus_first_job" or group.startswith("ab."):
        return replace(describe(part), name=f"{describe(part).name}: {part_name(group.removeprefix('ab.'))}")
    return replace(describe(group), name=f"{describe(group).name}: {part_name(part)}")


def part_name(part: str) -> str:
    return str(_glossary()["parts"].get(part, part.replace("_", " ")))


def describe_score(score: Score, term: Term | None = None) -> str:
    write = term.format if term else format_number
    value, low, high = map(write, (score.value, score.low, score.high))
    floor = "" if score.baseline is None else f"; {score.baseline_is}: {write(score.baseline)}"
    return f"{value}{f' ({low} to {high})' * (low != high)}{floor}"


def format_number(value: float) -> str:
    if float(value).is_integer():
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.3f}"


@cache
def _glossary() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
