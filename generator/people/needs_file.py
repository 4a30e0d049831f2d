"""`needs=FILE`: the user's own needs, one JSON object a line."""

from pathlib import Path

from pydantic import Field, PositiveFloat

from generator.catalog.facets import Facets
from generator.config.base import Settings, Text
from generator.people.files import read_jsonl
from generator.people.given_constraints import GivenConstraint
from generator.people.needs import Need
from generator.records import Reveal
from generator.seeds import Seed, pick_weighted

_REMEDY = (
    'A line is such as {"wish": "...", "constraints": [{"attribute": "price", "op": "<=", "value": 50}]}.'
)


class _ConstraintLine(GivenConstraint):
    reveal: Reveal = "volunteer"


class _NeedLine(Settings):
    id: Text | None = None
    wish: Text | None = Field(default=None, max_length=500)
    constraints: tuple[_ConstraintLine, ...] = Field(default=(), max_length=20)
    weight: PositiveFloat | None = None


class NeedsFile:
    def __init__(self, path: Path, facets: Facets) -> None:
        self._facets = facets
        lines = read_jsonl(
            path, "need", _NeedLine, lambda line, n: (self._need(line, n), line.weight), _REMEDY
        )
        self._needs = [need for need, _ in lines]
        self._weights = [weight for _, weight in lines]

    def draw(self, seed: Seed) -> Need:
        """In turn, or by weight where any is given. Another attempt at a dialogue has the same need."""
        if not any(self._weights):
            return self._needs[seed.index % len(self._needs)]
        weights = {at: weight or 1 for at, weight in enumerate(self._weights)}
        return self._needs[pick_weighted(Seed(seed.run, seed.index, 0).rng("need"), weights)]

    def _need(self, line: _NeedLine, number: int) -> Need:
        matcher = self._facets.matcher
        distinct = tuple(dict.fromkeys(each.resolve(matcher, each.reveal) for each in line.constraints))
        return Need(
            line.id or f"line-{number}", line.wish, distinct, bool(matcher.meeting(distinct).any()), False
        )
