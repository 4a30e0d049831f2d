"""Ratings as people write them become numbers on 0..1."""

import re
import unicodedata
from collections import Counter

import polars as pl

from generator.catalog.tally import Tally
from generator.errors import InputError

_RATING = re.compile(
    r"([-+]?\d{1,9}(?:[.,]\d+)?(?:e[-+]\d\d?)?)\s*(?:(%)|(?:/|out of|of)\s*([1-9]\d{0,2}))?\s*(?:stars?|★)?"
)
_TOPS = (5, 10, 20, 100)


def scale_ratings(written: pl.Series, scale: tuple[float, float] | None, tally: Tally) -> pl.Series:
    """A rating that is off the scale, or is not a number, is missing."""
    counts: dict[str, int] = dict(written.drop_nulls().value_counts(name="rows").sort(written.name).rows())
    parsed = {text: rating for text in counts if (rating := _parse(text))}
    # "4/5" states its own scale.
    tops = Counter(top for text, (_, top) in parsed.items() if top for _ in range(counts[text]))
    stated = scale[1] if scale else max(tops, key=tops.__getitem__, default=None)
    values = {text: n * stated / top if top and stated else n for text, (n, top) in parsed.items()}
    scaled = {}
    if values:
        seen: Counter[float] = Counter()
        for text, value in values.items():
            seen[value] += counts[text]
        low, high = scale or _infer_scale(seen, stated)
        scaled = {text: round((n - low) / (high - low), 6) for text, n in values.items() if low <= n <= high}
        hint = "" if scale else f" If that is wrong, change catalog.rating_scale=[{low:g},{high:g}]."
        tally.remarks.append(f"Ratings are read on a scale from {low:g} to {high:g}.{hint}")
    else:
        tally.remarks.append("No review has a rating. If they are there, set catalog.columns.rating=COLUMN.")
    if unusable := [text for text in counts if text not in scaled]:
        tally.remarks.append(
            "Ratings that are off the scale or not numbers count as missing: "
            f"{sum(counts[text] for text in unusable):,}, such as {unusable[0][:40]!r}."
        )
    return pl.Series(written.name, [scaled.get(text) for text in written], pl.Float64)


def _parse(text: str) -> tuple[float, float | None] | None:
    """The number, and the top of its scale where that is written too."""
    if re.fullmatch("[★⭐]+☆*", stars := text.replace("\ufe0f", "")):
        return len(stars.rstrip("☆")), None
    if match := _RATING.fullmatch(unicodedata.normalize("NFKC", text).lower()):
        return float(match[1].replace(",", ".")), 100 if match[2] else float(match[3]) if match[3] else None
    return None


def _infer_scale(seen: Counter[float], high: float | None) -> tuple[float, float]:
    total = seen.total()
    strays = max(total // 100, total >= 4)

    def holds(top: float) -> bool:
        above = [value for value in seen if value > top]
        rows = sum(seen[value] for value in above)
        # A lone value far above the rest, such as 99, is a code for "none" however often it is used.
        return rows <= strays or (len(above) == 1 and above[0] > 2 * top and rows < total / 4)

    if high is None:
        high = 1 if holds(1) and any(0 <= value < 1 for value in seen) else next(filter(holds, _TOPS), None)
    negative = [value for value in seen if value < 0]
    below = sum(seen[value] for value in negative)
    if high is None or (below > strays and (len(negative) > 1 or high == 1 or max(seen) <= 1)):
        raise InputError(
            f"The ratings run from {min(seen):g} to {max(seen):g}, which is not a usual scale.",
            f"State it, as in catalog.rating_scale=[{min(seen):g},{max(seen):g}], "
            "or name another column with catalog.columns.rating=COLUMN",
        )
    if high not in (5, 10) or seen[0] > max(strays, total // 20):
        return 0, high
    return (0.5 if seen[0.5] else 1), high
