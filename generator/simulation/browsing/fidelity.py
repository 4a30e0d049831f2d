"""Whether the people choose and rate as the real users did, on ratings that nothing was fitted on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.concurrency import gather_all
from generator.evaluation.scores import (
    NotComputable,
    Numbers,
    Scorecard,
    bootstrap,
    bootstrap_distance,
    mean,
    ratio,
    total_variation,
)
from generator.people.judges import TasteJudge, Verdict
from generator.people.taste_model import as_popular
from generator.simulation.context import SimulationContext

# A matched item may have this much more or fewer ratings, as a share.
SAME_POPULARITY = 0.1


class Rated(NamedTuple):
    real: Numbers
    expected: Numbers
    sampled: Numbers
    from_means: Numbers


async def measure_taste(
    stage: SimulationContext, card: Scorecard, name: str, size: int, others: int, matched: bool
) -> None:
    """Among `size` items, one in `1 + others` is held out. The person and the floor each pick that many."""
    counts = stage.profiles.ratings.counts
    median = np.median(counts[stage.histories.test.rows])

    async def test(user: int) -> list[float] | None:
        rng = stage.rng(user, f"test/{name}")
        real = stage.histories.test.of(user)[0][: max(1, size // (1 + others))]
        unrated = np.setdiff1d(np.arange(len(counts)), stage.histories.everything.of(user)[0])
        if len(unrated) < others * len(real):
            return None
        if matched:
            decoys = np.array(as_popular(real, unrated, counts, rng), np.intp)
            close = np.abs(counts[decoys] - counts[real]) <= SAME_POPULARITY * counts[real]
            real, decoys = real[close], decoys[close]
        else:
            decoys = rng.choice(unrated, others * len(real), replace=False)
        verdicts = await _weigh(stage, user, list(rng.permutation([*real, *decoys])))
        rows = np.array(list(verdicts), np.intp)
        is_real = np.isin(rows, real)
        if is_real.all() or not is_real.any():
            return None
        interests = np.array([verdict.interest for verdict in verdicts.values()])
        fitted = stage.profiles.model.of(user)[0][rows]
        # Both items of a matched pair fall on the same side.
        pairs = np.isin(rows, np.r_[real, decoys][np.tile(counts[real] <= median, 1 + others)])
        rare = [_picking(each[pairs], is_real[pairs])[0] for each in (interests, fitted)]
        popular = _picking(counts[rows].astype(float), is_real)
        return [*_picking(interests, is_real), *popular, _picking(fitted, is_real)[0], *rare]

    results = np.array([each for each in await stage.for_everyone(f"Testing {name}", test) if each])
    with card.attempt(f"{name}_accuracy"):
        if not len(results):
            raise NotComputable("Nobody has both held-out items and unrated ones to tell them from.")
        accuracy, f1, popular_accuracy, popular_f1 = (mean(column, "people") for column in results.T[:4])
        card[f"{name}_accuracy"] = accuracy.beside(popular_accuracy, "picking the most rated")
        card[f"{name}_f1"] = f1.beside(popular_f1, "picking the most rated")
        if matched and not isinstance(stage.judge, TasteJudge):
            # A model may remember who likes a famous item, so the others are scored apart.
            for part, (ours, fitted) in {"all": results.T[[0, 4]], "less_rated": results.T[5:]}.items():
                gains = (ours - fitted)[~np.isnan(ours)]
                with card.attempt(key := f"matched_gain_over_fitted.{part}"):
                    card[key] = mean(gains, "people").beside(0, "judge=taste")


def _picking(scores: Numbers, is_real: NDArray[np.bool_]) -> tuple[float, float]:
    """Accuracy and F1 when the highest are picked, as many as are real. A tie shares the places left."""
    if not 0 < (wanted := is_real.sum()) < len(scores):
        return np.nan, np.nan
    above, tied = (scores > scores[:, None]).sum(axis=1), (scores == scores[:, None]).sum(axis=1)
    hits = ((wanted - above) / tied).clip(0, 1) @ is_real
    return 1 - 2 * (wanted - hits) / len(scores), hits / wanted


async def rate_held_out(stage: SimulationContext, most: int) -> list[Rated]:
    async def rate(user: int) -> Rated:
        rows, values = stage.histories.test.of(user)
        verdicts = await _weigh(stage, user, list(rows[:most]))
        readable = np.isin(rows, list(verdicts))
        return Rated(
            values[readable],
            np.array([verdict.expected for verdict in verdicts.values()]),
            np.array([stage.histories.on_a_step(verdict.rating) for verdict in verdicts.values()]),
            stage.profiles.model.from_means(user)[rows[readable]],
        )

    return [each for each in await stage.for_everyone("Rating held-out items", rate) if len(each.real)]


def measure_ratings(stage: SimulationContext, card: Scorecard, rated: list[Rated]) -> None:
    with card.attempt("rating_rmse"):
        if not rated:
            raise NotComputable("No held-out item got a rating.")
        low, high = stage.histories.facets.catalog.rating_scale
        sizes = np.array([len(each.real) for each in rated])
        ours = np.array([np.square(each.expected - each.real).sum() for each in rated])
        trivial = sum(np.square(each.from_means - each.real).sum() for each in rated)
        card["rating_rmse"] = bootstrap(
            lambda weights: (high - low) * np.sqrt(weights @ ours / (weights @ sizes)),
            len(rated),
            int(sizes.sum()),
            "ratings",
        ).beside((high - low) * np.sqrt(trivial / sizes.sum()), "user and item means")


def measure_spread(card: Scorecard, rated: list[Rated]) -> None:
    """Ratings in five bands, like stars."""
    with card.attempt("ratings"):
        if not rated:
            raise NotComputable("No held-out item got a rating.")
        real, expected, sampled = (
            np.array([np.bincount((5 * each[column]).astype(int).clip(0, 4), minlength=5) for each in rated])
            for column in range(3)
        )
        for band in range(5):
            card[f"ratings.share_in_band.{band + 1}"] = ratio(
                sampled[:, band], sampled.sum(axis=1), "ratings"
            ).beside(real[:, band].sum() / real.sum(), "the real ratings")
        card["ratings.distance"] = bootstrap_distance(
            lambda weights: total_variation(weights @ sampled, weights @ real),
            len(rated),
            int(real.sum()),
            "ratings",
        ).beside(total_variation(expected.sum(axis=0), real.sum(axis=0)), "best guesses, with no scatter")


async def _weigh(stage: SimulationContext, user: int, rows: list[int]) -> dict[int, Verdict]:
    """The verdicts that could be read."""
    person = stage.profiles.of(user)
    memory = stage.memory(person)
    verdicts = await gather_all(stage.judge.weigh(person, memory, stage.items[row]) for row in rows)
    return {int(row): verdict for row, verdict in zip(rows, verdicts, strict=True) if verdict}
