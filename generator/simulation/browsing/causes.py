"""Causal discovery over the items shown, by DirectLiNGAM (Shimizu et al., JMLR 2011)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from generator.evaluation.scores import NotComputable, Numbers, Score, Scorecard, bootstrap
from generator.seeds import Rng
from generator.simulation.browsing.records import Choice, Visit
from generator.simulation.context import SimulationContext

VARIABLES = ("quality", "popularity", "exposure", "views", "rating")
COUNTS = ("popularity", "exposure", "views")
# An item is shown before it is viewed, and viewed before it is rated. The visits change neither of the
# first two, and which of those comes first is not known.
STAGES = (0, 0, 1, 2, 3)
UNDIRECTED = "quality_with_popularity,_in_an_unknown_direction"
FEWEST_ITEMS = 20
# A link is named if it is this many standard errors from nothing, which allows for the ten that are tested.
SURE = 2.81
RESAMPLES, SETTLED = 100, 0.95


def measure_causes(stage: SimulationContext, card: Scorecard, visits: list[Visit]) -> None:
    with card.attempt("causes"):
        table = on_log_scale(_by_item(stage, visits))
        if len(table) < FEWEST_ITEMS or np.linalg.matrix_rank(table - table.mean(axis=0)) < len(VARIABLES):
            raise NotComputable(f"It needs {FEWEST_ITEMS} picked items that differ in all five variables.")
        links = weigh_links(table, rng := stage.rng(0, "causes"))
        card.scores |= {f"causes.{name}": score for name, score in links.items()}
        named = [name.replace("_", " ") for name in sure_links(links, table, rng)]
        card.conclusions.append(f"The sure links are: {'; '.join(named) or 'none'}.")


def on_log_scale(table: Numbers) -> Numbers:
    """Views are exposure times a rate, and the method assumes sums."""
    return np.where([name in COUNTS for name in VARIABLES], np.log1p(np.abs(table)), table)


def weigh_links(table: Numbers, rng: Rng, stages: Sequence[int] = STAGES) -> dict[str, Score]:
    """The weight of each of the `VARIABLES` on each later one, with the other earlier ones held still."""
    table, links = _standard(table), {}
    shuffled, order = rng.permuted(table, axis=0), _causal_order(table, stages)
    for place, effect in enumerate(order[1:], 1):
        for at, cause in enumerate(order[:place]):
            weight = partial(_weight, order[:place], effect, at)
            score = bootstrap(partial(weight, table), len(table), len(table), "items")
            links[f"{VARIABLES[cause]}_to_{VARIABLES[effect]}"] = score.beside(
                weight(shuffled, np.ones(len(table))), "with each column shuffled"
            )
    return links


def sure_links(links: dict[str, Score], table: Numbers, rng: Rng) -> list[str]:
    """Only noise that is far from normal shows whether quality or popularity comes first."""
    sure = [name for name, s in links.items() if abs(s.value) > SURE * (s.high - s.low) / (2 * 1.96)]
    draws = (rng.choice(table, len(table)) for _ in range(RESAMPLES))
    forwards = np.mean([_favours(rows[:, 0], rows[:, 1]) > 0 for rows in draws])
    shares = {"quality_to_popularity": forwards, "popularity_to_quality": 1 - forwards}
    return [name if shares.get(name, 1) >= SETTLED else UNDIRECTED for name in sure]


def _causal_order(table: Numbers, stages: Sequence[int]) -> list[int]:
    """The columns, causes before effects. The data decides only within a stage."""
    table, order, left = table.copy(), [], list(range(table.shape[1]))
    while left:
        candidates = [column for column in left if stages[column] == min(stages[each] for each in left)]
        doubts = [
            sum(min(0.0, _favours(table[:, cause], table[:, c])) ** 2 for c in candidates if c != cause)
            for cause in candidates
        ]
        order.append(candidates[int(np.argmin(doubts))])
        left.remove(order[-1])
        for column in left:
            table[:, column] = _residual(table[:, column], table[:, order[-1]])
    return order


def _favours(cause: Numbers, effect: Numbers) -> float:
    """The log likelihood ratio of this direction over the other (Hyvärinen and Smith, JMLR 2013)."""
    forwards = _entropy(cause) + _entropy(_residual(effect, cause))
    return _entropy(effect) + _entropy(_residual(cause, effect)) - forwards


def _entropy(values: Numbers) -> float:
    """Hyvärinen's approximation, less its constant."""
    u = _standard(values)
    log_cosh = np.logaddexp(u, -u) - np.log(2)
    return float(-79.047 * (log_cosh.mean() - 0.37457) ** 2 - 7.4129 * (u * np.exp(-(u**2) / 2)).mean() ** 2)


def _residual(values: Numbers, on: Numbers) -> Numbers:
    return values - float(np.cov(values, on)[0, 1] / on.var(ddof=1)) * on


def _standard(values: Numbers) -> Numbers:
    scaled: Numbers = (values - values.mean(axis=0)) / values.std(axis=0)
    return scaled


def _weight(causes: list[int], effect: int, at: int, table: Numbers, counts: Numbers) -> float:
    weighted = table * np.sqrt(counts)[:, None]
    return float(np.linalg.lstsq(weighted[:, causes], weighted[:, effect])[0][at])


def _by_item(stage: SimulationContext, visits: list[Visit]) -> Numbers:
    shown: dict[int, list[Choice]] = defaultdict(list)
    for visit in visits:
        for choice in visit.choices:
            shown[stage.histories.facets.row[choice.item_id]].append(choice)
    ratings = stage.profiles.ratings
    return np.array(
        [
            (ratings.item_means[row], ratings.counts[row], len(choices), len(given), np.mean(given))
            for row, choices in shown.items()
            if (given := [choice.rating for choice in choices if choice.rating is not None])
        ]
    ).reshape(-1, len(VARIABLES))
