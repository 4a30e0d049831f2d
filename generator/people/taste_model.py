"""What a real user would pick and how they would rate it, fitted to their ratings and their neighbours'.

It shares no parameters or method with the rankers that `browse` tests.
"""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array, diags_array
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from generator.catalog.facets import Facets, Scores
from generator.errors import InputError
from generator.people.ratings import Ratings, Rows
from generator.seeds import Rng

MOST_FITTED = 800
BIAS_PRIOR, NEIGHBOUR_PENALTY = 5, 150
CACHED_NUMBERS = 8_000_000


class TasteModel:
    def __init__(self, ratings: Ratings, facets: Facets) -> None:
        """The signals are weighed on a fifth of the ratings that they did not see, and then see all."""
        rng = np.random.default_rng(0)
        places = np.arange(len(ratings.users)) - np.searchsorted(ratings.users, ratings.users)
        hidden = (ratings.users < ratings.people) & (places % 5 == 1)
        signals, answers = _Signals(ratings.where(~hidden), facets), ratings.where(hidden)
        picks, picked, hints, values = [], [], [], []
        for user in range(min(ratings.people, MOST_FITTED)):
            rows, given = answers.of(user)
            others = np.setdiff1d(np.arange(ratings.items), ratings.of(user)[0])
            for_interest, for_rating = signals.of(user)
            hints.append(for_rating[rows])
            values.append(given)
            if len(others):
                few = rows[:30]
                negatives = [*rng.choice(others, len(few)), *as_popular(few, others, signals.counts, rng)]
                picks.append(for_interest[[*few, *few, *negatives]])
                picked += [True] * 2 * len(few) + [False] * len(negatives)
        if len(set(picked)) < 2:
            raise InputError("Every user has rated every item, so nobody has a choice left.", "Add items.")
        self._interest = make_pipeline(StandardScaler(), LogisticRegression()).fit(np.vstack(picks), picked)
        self._rating = make_pipeline(StandardScaler(), Ridge(10)).fit(
            np.vstack(hints), np.concatenate(values)
        )
        self.errors: Scores = np.concatenate(values) - self._rating.predict(np.vstack(hints))
        """How far real ratings fell from their predictions."""
        self._ratings, self._signals = ratings, _Signals(ratings, facets)
        self.of = lru_cache(maxsize=1 + CACHED_NUMBERS // ratings.items)(self._predict)

    def from_means(self, user: int) -> Scores:
        """The trivial prediction: the overall mean, with the user's and the item's offsets."""
        signals = self._signals
        means: Scores = (signals.mean + signals.user_bias[user] + signals.item_bias).clip(0, 1)
        return means

    def nearest(self, user: int, row: int, most: int) -> Rows:
        """The places, among the user's ratings, of the items that share most raters with this one."""
        signals = self._signals
        rows = self._ratings.of(user)[0]
        shared = (signals.by_item[rows] @ signals.by_item[[row]].T).toarray()[:, 0] * signals.spread[rows]
        return np.argsort(-shared.round(6), kind="stable")[:most]

    def _predict(self, user: int) -> tuple[Scores, Scores]:
        """For every item: the log odds that they would pick it, and their rating."""
        for_interest, for_rating = self._signals.of(user)
        interest, rating = self._interest.decision_function(for_interest), self._rating.predict(for_rating)
        # Rounded, because the last digits of a matrix product depend on the machine.
        return interest.round(4), rating.clip(0, 1).round(4)


def as_popular(rows: Rows, others: Rows, counts: Rows, rng: Rng) -> list[int]:
    """For each item, a different one of `others` with the nearest number of ratings, while any are left."""
    shuffled = rng.permutation(others)
    sizes, matches = counts[shuffled].astype(float), []
    for row in rows[: len(others)]:
        nearest = int(np.abs(sizes - counts[row]).argmin())
        sizes[nearest] = np.inf
        matches.append(int(shuffled[nearest]))
    return matches


class _Signals:
    def __init__(self, ratings: Ratings, facets: Facets) -> None:
        users, rows = ratings.users, ratings.rows
        self.counts, self.mean = ratings.counts, ratings.values.mean()
        centred, sizes = ratings.values - self.mean, np.bincount(users, minlength=ratings.people + 1)
        self.user_bias, self.item_bias = np.zeros(len(sizes)), np.zeros(ratings.items)
        for _ in range(8):
            totals = np.bincount(rows, centred - self.user_bias[users], ratings.items)
            self.item_bias = totals / (self.counts + BIAS_PRIOR)
            totals = np.bincount(users, centred - self.item_bias[rows], len(sizes))
            self.user_bias = totals / (sizes + BIAS_PRIOR)
        self._rated = ratings.matrix()
        self.by_item = csr_array(self._rated.T)
        self._surprises = ratings.matrix(centred - self.user_bias[users] - self.item_bias[rows])
        self.spread = 1 / np.sqrt(self._rated.sum(axis=0) + 1)
        self._values = csr_array(diags_array(1 / np.sqrt(facets.matrix.sum(axis=1) + 1)) @ facets.matrix)
        self._usual = self._values @ (self.counts / self.counts.sum()) + 1e-3

        # Each person's choices, regressed on everyone else's.
        overlaps = (self._rated @ self._rated.T).toarray()
        inverse = np.linalg.inv(overlaps + NEIGHBOUR_PENALTY * np.eye(ratings.people))
        self._choosers = -inverse / np.diag(inverse)[:, None]
        agreement = (self._surprises @ self._surprises.T).toarray()
        lengths = np.sqrt(np.diag(agreement)) + 0.3
        self._raters = agreement / np.outer(lengths, lengths)
        for weights in (self._choosers, self._raters):
            np.fill_diagonal(weights, 0)

    def of(self, user: int) -> tuple[Scores, Scores]:
        """For every item, the signals of interest and those of the rating."""
        rated, surprises = self._rated[[user]].toarray()[0], self._surprises[[user]].toarray()[0]
        size, fame = rated.sum() + 1, np.log1p(self.counts)

        def through_raters(own: Scores) -> Scores:
            """The sum of `own` over the user's items, weighted by their cosine with each item."""
            sums: Scores = (self._rated @ (own * self.spread)) @ self._rated * self.spread
            return sums

        near, alike = through_raters(rated), (self._values @ rated) @ self._values
        chosen = (self._choosers[user] @ self._rated).clip(min=0)
        for_interest = [
            np.log(chosen + 0.01),
            np.log(near / size + 0.005),
            np.log(alike / size + 1e-4),
            np.log(((self._values @ rated) / size / self._usual) @ self._values + 0.01),
            fame,
            fame**2,
            np.full(len(rated), np.log(size)),
        ]
        raters = self._raters[user]
        for_rating = [
            np.full(len(rated), self.user_bias[user]),
            self.item_bias,
            (raters @ self._surprises) / (np.abs(raters) @ self._rated + 0.3),
            through_raters(surprises) / (near + 1),
            ((self._values @ surprises) @ self._values) / (alike + 0.3),
            fame,
        ]
        return np.column_stack(for_interest), np.column_stack(for_rating)
