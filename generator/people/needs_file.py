"""`needs=FILE`: the user's own needs, one JSON object a line."""

import json
from pathlib import Path

from pydantic import Field, PositiveFloat, ValidationError

from generator.catalog.facets import Facets
from generator.config.base import Settings, Text, describe_problems
from generator.errors import InputError
from generator.people.given_constraints import GivenConstraint
from generator.people.needs import Need
from generator.records import Reveal
from generator.seeds import Seed, pick_weighted

MOST_BYTES = 100 * 2**20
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
        self._needs: list[Need] = []
        self._weights: list[float | None] = []
        for number, text in enumerate(_lines(path), 1):
            if not text.strip():
                continue
            try:
                line = _NeedLine.model_validate(json.loads(text))
                self._needs.append(self._need(line, number))
            except ValueError as error:
                problem = describe_problems(error) if isinstance(error, ValidationError) else str(error)
                if isinstance(error, json.JSONDecodeError):
                    problem = f"it is not JSON ({error.msg.lower()}, at character {error.colno})"
                raise InputError(f"In line {number} of {path}: {problem}.", _REMEDY) from None
            self._weights.append(line.weight)
        if not self._needs:
            raise InputError(f"{path} holds no need.", _REMEDY)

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


def _lines(path: Path) -> list[str]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path} is over {MOST_BYTES >> 20} MB.", "Use a sample of its needs.")
        return path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}.", "needs is sampled, none or the path of a JSONL file."
        ) from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from error
