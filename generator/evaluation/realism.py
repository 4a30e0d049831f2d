"""How easily the corpus is told from human dialogue, and by what."""

from collections.abc import Sequence

import numpy as np

from generator.corpora.types import Conversation
from generator.evaluation.classifier import auc, classifier, cross_predict
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import Numbers, Score, Scorecard, bootstrap
from generator.seeds import Rng

DRAWS = 5
MOST_DIALOGUES = 100
GIVEAWAYS = 15
Texts = list[tuple[int, str]]
"""Each with the family of its dialogue, which no fold splits."""


def measure_tell_apart(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("tell_apart_auc"):
        inputs.require_comparable_text()
        most = inputs.settings.tell_apart_turns
        sides = [masked_turns(inputs, talks[: DRAWS * most]) for talks in (inputs.ours, inputs.humans)]
        card["tell_apart_auc"] = tell_apart(sides, most, "turns a side", inputs.rng("tell apart"))
        if inputs.titles.catalog is None and inputs.ours[0].marks_items != inputs.humans[0].marks_items:
            card.cautions.append(
                (
                    "Only one side marks its items, so the other's titles are not all masked.",
                    inputs.no_catalog,
                )
            )
        card.tables["giveaways"] = _giveaways(sides)


def measure_whole_dialogues(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("realism.dialogue_auc"):
        inputs.require_comparable_text()
        sides = [
            [
                (talk.family, " ".join(map(inputs.titles.masked, talk.turns)))
                for talk in talks[:MOST_DIALOGUES]
            ]
            for talks in (inputs.ours, inputs.humans)
        ]
        card["realism.dialogue_auc"] = tell_apart(
            sides, MOST_DIALOGUES, "dialogues a side", inputs.rng("tell apart")
        )


def masked_turns(inputs: EvaluationInputs, talks: Sequence[Conversation]) -> Texts:
    """Up to as many as all the draws could use, in random order."""
    turns = [(family, turn) for talk in talks for family in [talk.family] for turn in talk.turns]
    order = inputs.rng("turns").permutation(len(turns))[: DRAWS * inputs.settings.tell_apart_turns]
    return [(turns[at][0], inputs.titles.masked(turns[at][1])) for at in order]


def tell_apart(sides: list[Texts], most: int, unit: str, rng: Rng) -> Score:
    """The mean AUC over several draws of as many texts from each side."""
    size = min(most, *map(len, sides))
    is_ours = np.repeat([True, False], size)
    draws: list[tuple[Numbers, list[int]]] = []
    place = {family: at for at, family in enumerate(sorted({family for side in sides for family, _ in side}))}
    for _ in range(DRAWS):
        drawn = [side[at] for side in sides for at in rng.choice(len(side), size, replace=False)]
        groups = [place[family] for family, _ in drawn]
        draws.append((cross_predict([text for _, text in drawn], is_ours, groups)[:, 1], groups))
    score = bootstrap(
        lambda weights: np.mean([auc(is_ours, chances, weights[groups]) for chances, groups in draws]),
        len(place),
        size,
        unit,
    )
    return score.beside(0.5, "chance, as between two halves of one corpus")


def _giveaways(sides: list[Texts]) -> dict[str, list[dict[str, object]]]:
    """The n-grams that the classifier leans on, with the share of each side's turns that hold them."""
    size = min(map(len, sides))
    texts = [text for side in sides for _, text in side[:size]]
    model = classifier().fit(texts, np.repeat([True, False], size))
    names, present = model[0].get_feature_names_out(), model[0].transform(texts) > 0
    ours, human = (np.asarray(rows.mean(axis=0)).ravel() for rows in (present[:size], present[size:]))
    # A large weight on a rare word explains little.
    order = np.argsort(model[1].coef_[0] * np.abs(ours - human))
    return {
        side: [
            {"phrase": names[at], "corpus": round(ours[at], 3), "reference": round(human[at], 3)}
            for at in places[:GIVEAWAYS]
        ]
        for side, places in (("overused", order[::-1]), ("missing", order))
    }
