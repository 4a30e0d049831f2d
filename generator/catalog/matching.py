"""Which items meet a constraint."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from generator.catalog.clean.values import amount_in, singular, speakable, spelling_key
from generator.catalog.column_names import core_name
from generator.catalog.constraints import Constraint, Value
from generator.catalog.io.delimited import column_key
from generator.catalog.types import NO, YES, Catalog, Item

Mask = NDArray[np.bool_]

_CACHED_CELLS = 50_000_000
_DECADE = re.compile(r"\d{3}0s")
_ORDERED = ("number", "year")


class Matcher:
    """Every array has one entry for each of `items`, is shared, and is read-only."""

    def __init__(self, catalog: Catalog, items: Sequence[Item]) -> None:
        self._items = items
        self._row = {item.item_id: row for row, item in enumerate(items)}
        self.kinds = {**catalog.attributes, **catalog.unspoken}
        """Every attribute that a constraint may name."""
        self.available: Mask = _frozen(np.array([item.available for item in items], bool))
        # Typed, because True and 1 are equal keys.
        self._mask = lru_cache(1 + _CACHED_CELLS // max(len(items), 1), typed=True)(self._find)
        self._rows = lru_cache(None)(self._group_rows)
        self._spellings = lru_cache(None)(self._group_spellings)
        self._numbers = lru_cache(None)(self._read_numbers)

    def mask(self, constraint: Constraint) -> Mask:
        """Whether or not they are available. Raises `ValueError` for a constraint with a `problem`."""
        return self._mask(constraint.attribute, constraint.op, constraint.value)

    def meets(self, item: Item, constraint: Constraint) -> bool:
        return bool(self.mask(constraint)[self._row[item.item_id]])

    def meeting(self, constraints: Iterable[Constraint]) -> Mask:
        """The available items that meet them all, in a new array."""
        mask = self.available.copy()
        for constraint in constraints:
            mask &= self.mask(constraint)
        return mask

    def numbers(self, attribute: str) -> NDArray[np.float64]:
        """Each item's number or year, and nan where it has none. Of a range of prices, the highest."""
        return self._numbers(attribute)

    def values(self, attribute: str) -> dict[str, int]:
        """How many items have each value, commonest first."""
        counts = {value: len(rows) for value, rows in self._rows(attribute).items()}
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    def name_of(self, header: str) -> str:
        """The attribute that a user means. `sizes` finds `size`, and `price` finds `variant_price`."""
        key = column_key(header)
        alike = [name for name in self.kinds if _stem(name) == _stem(key)]
        return alike[0] if key not in self.kinds and len(alike) == 1 else key

    def problem(self, constraint: Constraint) -> str | None:
        """Why the constraint cannot be checked. A value that no item has is no problem."""
        name, op, value = constraint.attribute, constraint.op, constraint.value
        kind = self.kinds.get(name)
        if kind is None:
            return f"the items have no attribute {name!r}; they have {', '.join(self.kinds) or 'none'}"
        if op not in ("<=", ">=", "has", "lacks"):
            return f"{op!r} is not an operator; use <=, >=, has or lacks"
        if kind == "flag":
            is_fine = op in ("has", "lacks") and isinstance(value, bool)
            return None if is_fine else f"{name} is a yes or a no, so it takes has with true or false"
        if isinstance(value, bool):
            return f"{name} is not a yes or a no, so it cannot be {str(value).lower()}"
        if op in ("<=", ">="):
            if kind not in _ORDERED:
                return f"{name} holds words, so it takes has or lacks, and not {op}"
            if _is_number(value) or (kind == "year" and _is_date(value)):
                return None
            wanted = "a year, or a date such as 2020-12-31" if kind == "year" else "a number"
            return f"{name} {op} takes {wanted}, and not {value!r}"
        if not (listed := _listed(value)) or not all(listed):
            return f"{name} {op} needs a value"
        if kind in _ORDERED and (words := [each for each in listed if amount_in(each) is None]):
            return f"{name} holds numbers, and {words[0]!r} is none"
        return None

    def _find(self, attribute: str, op: str, value: Value) -> Mask:
        if problem := self.problem(Constraint(attribute, op, value)):  # type: ignore[arg-type]
            raise ValueError(problem)
        if op in ("has", "lacks"):
            return _frozen(self._having(attribute, value) == (op == "has"))
        if isinstance(value, str):
            # An item with only a year meets the limit if that whole year does.
            edge = "-12-31" if op == "<=" else "-01-01"
            days = [self._date(item, attribute, edge) for item in self._items]
            own, limit = np.array(days, "datetime64[D]"), np.array(value, "datetime64[D]")
        else:
            own, limit = self.numbers(attribute), np.array(value)
        return _frozen(own <= limit if op == "<=" else own >= limit)

    def _having(self, attribute: str, value: Value) -> Mask:
        mask = np.zeros(len(self._items), bool)
        if self.kinds[attribute] in _ORDERED:
            numbers = self.numbers(attribute)
            for each in _listed(value):
                mask |= (numbers // 10 * 10 if _DECADE.fullmatch(each) else numbers) == amount_in(each)
            return mask
        for each in _listed(value):
            for own in self._spellings(attribute).get(spelling_key(speakable(each)), ()):
                mask[self._rows(attribute)[own]] = True
        return mask

    def _group_rows(self, attribute: str) -> dict[str, NDArray[np.intp]]:
        rows = defaultdict(list)
        for row, item in enumerate(self._items):
            for value in item.values(attribute):
                rows[value].append(row)
        return {value: np.array(own, np.intp) for value, own in rows.items()}

    def _group_spellings(self, attribute: str) -> dict[str, list[str]]:
        spellings = defaultdict(list)
        for value in self._rows(attribute):
            spellings[spelling_key(speakable(value))].append(value)
        return spellings

    def _read_numbers(self, attribute: str) -> NDArray[np.float64]:
        lasts = ("".join(item.values(attribute)[-1:]) for item in self._items)
        numbers = np.array([amount_in(value) for value in lasts], float)
        numbers.flags.writeable = False
        return numbers

    @staticmethod
    def _date(item: Item, attribute: str, edge: str) -> str:
        years = item.values(attribute)
        return item.dates.get(attribute) or (years[0] + edge if years else "NaT")


def _stem(name: str) -> str:
    return singular(core_name(name)[0].removeprefix("regular ")).replace("colour", "color")


def _listed(value: Value) -> list[str]:
    if isinstance(value, bool):
        return [YES if value else NO]
    values = value if isinstance(value, tuple) else (value,)
    return [f"{each:.15g}" if isinstance(each, int | float) else str(each).strip() for each in values]


def _is_number(value: Value) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _is_date(value: Value) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _frozen(mask: Mask) -> Mask:
    mask.flags.writeable = False
    return mask
