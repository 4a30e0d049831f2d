"""The recommenders that people browse, and the way in for a user's own."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from generator.catalog.facets import Scores
from generator.errors import InputError
from generator.people.ratings import Rows

POPULAR_SHARE, MOST_POPULAR = 0.2, 600
NEIGHBOUR_PENALTY = 30

Ranker = Callable[[int], ArrayLike]
"""Given a row of `likes`, that person's score for every item."""


class Trainer(Protocol):
    def __call__(self, likes: csr_array, user_ids: list[str], item_ids: list[str], seed: int, /) -> Ranker:
        """`likes` has a row for each person, a column for each item, and a one for each like."""


def _random(likes: csr_array, user_ids: list[str], item_ids: list[str], seed: int) -> Ranker:
    return lambda user: np.random.default_rng([seed, user]).random(len(item_ids))


def _popular(likes: csr_array, user_ids: list[str], item_ids: list[str], seed: int) -> Ranker:
    """In random order among the most liked, as in the paper."""
    size = max(1, min(MOST_POPULAR, int(POPULAR_SHARE * len(item_ids))))
    is_popular = np.isin(np.arange(len(item_ids)), np.argsort(-likes.sum(axis=0), kind="stable")[:size])
    return lambda user: is_popular + np.asarray(_random(likes, user_ids, item_ids, seed)(user))


def fit_neighbours(verdicts: csr_array) -> Ranker:
    """Ridge regression of each person on the others. Unlike a `Trainer`, it learns from dislikes, as -1."""
    overlaps = (verdicts @ verdicts.T).toarray()
    weights = np.linalg.solve(overlaps + NEIGHBOUR_PENALTY * np.eye(len(overlaps)), overlaps)
    return lambda user: np.where(verdicts[[user]].toarray()[0], -np.inf, (weights[user] @ verdicts).round(6))


SHIPPED = {
    "random": f"{__name__}:_random",
    "popular": f"{__name__}:_popular",
    **{
        name: f"generator.simulation.browsing.learned_rankers:train_{name}"
        for name in ("mf", "lightgcn", "multvae")
    },
}


def find_trainer(name: str) -> Trainer:
    module, _, function = SHIPPED.get(name.lower(), name).partition(":")
    remedy = f"Choose from {', '.join(SHIPPED)}, or name your own as MODULE:FUNCTION, on the PYTHONPATH."
    if not (module and function) or module.startswith("."):
        raise InputError(f"There is no ranker {name!r}.", remedy)
    try:
        trainer: Trainer = getattr(import_module(module), function)
    except (ImportError, AttributeError) as error:
        raise InputError(f"Cannot load the ranker {name}: {error}.", remedy) from error
    return trainer


def best_items(ranker: Ranker, user: int, known: Rows, items: int, most: int) -> list[int]:
    scores: Scores = np.array(ranker(user), float)
    if scores.shape != (items,) or np.isnan(scores).any():
        raise InputError(
            f"The ranker gave scores of shape {scores.shape}, {np.isnan(scores).sum()} of them NaN.",
            f"It must give one number for each of the {items:,} items.",
        )
    order = np.argsort(-scores, kind="stable")
    return list(order[~np.isin(order, known)][:most].tolist())
