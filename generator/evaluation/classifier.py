"""The word n-gram models behind several scores. Every prediction is for text that its model never saw."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.pipeline import Pipeline, make_pipeline

from generator.evaluation.scores import NotComputable, Numbers, Score, bootstrap
from generator.text.words import lower_words

FOLDS = 5


def ngrams() -> Pipeline:
    return make_pipeline(_counter(), _weighting())


def classifier() -> Pipeline:
    return make_pipeline(ngrams(), _regression())


def cross_predict(texts: Sequence[str], labels: ArrayLike, groups: ArrayLike) -> Numbers:
    """Each text's chance of each label, in the labels' sorted order. No group is in two folds."""
    labels, groups = np.asarray(labels), np.asarray(groups)
    sizes = [len(set(groups[labels == label])) for label in np.unique(labels)]
    if len(sizes) < 2 or min(sizes) < FOLDS:
        raise NotComputable(f"A classifier needs at least {FOLDS} dialogues on each side.")
    folds = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0)
    # Counted once, which is most of the work. Each fold keeps only the n-grams of its own training texts.
    counts, chances = _counter().fit_transform(texts), np.zeros((len(labels), len(sizes)))
    for learnt, tested in folds.split(counts, labels, groups):
        known = counts[:, np.unique(counts[learnt].indices)]
        weighting = _weighting().fit(known[learnt])
        features = weighting.transform(known)
        model = _regression().fit(features[learnt], labels[learnt])
        columns = np.searchsorted(np.unique(labels), model.classes_)
        chances[np.ix_(tested, columns)] = model.predict_proba(features[tested])
    return chances


def auc(is_one: Any, chances: Numbers, weights: Numbers) -> float:
    """The chance that a random one ranks above a random other. Ties count half."""
    levels = np.unique(chances, return_inverse=True)[1]
    ones, others = np.bincount(levels, weights * is_one), np.bincount(levels, weights * ~is_one)
    return float(ones @ (others.cumsum() - others / 2) / (ones.sum() * others.sum()))


def mean_auc(labels: ArrayLike, chances: Numbers, unit: str) -> Score:
    """Of each label against the rest."""
    labels = np.asarray(labels)
    columns = [(labels == label, chances[:, at]) for at, label in enumerate(np.unique(labels))]
    score = bootstrap(lambda w: np.mean([auc(*each, w) for each in columns]), len(labels), len(labels), unit)
    return score.beside(0.5, "chance")


def _counter() -> CountVectorizer:
    return CountVectorizer(tokenizer=_words_or_blank, token_pattern=None, ngram_range=(1, 2))


def _weighting() -> TfidfTransformer:
    return TfidfTransformer(sublinear_tf=True)


def _regression() -> LogisticRegression:
    return LogisticRegression(C=10, max_iter=500, class_weight="balanced")


def _words_or_blank(text: str) -> list[str]:
    """An empty vocabulary would be an error."""
    return lower_words(text) or [""]
