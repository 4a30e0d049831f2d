"""Whether the corpus trains a recommender that works on human dialogue."""

from collections.abc import Callable
from functools import cache

import numpy as np

from generator.corpora.types import Conversation, Utterance
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.recommender import Cases, RidgeRecommender, Table, find_cases
from generator.evaluation.scores import NotComputable, Numbers, Scorecard, grouped_mean
from generator.records import Polarity
from generator.retrieval.models import positive_probability

CUTS = (1, 10, 50)
MOST_TESTED = 2000


def measure_usefulness(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("usefulness"):
        plain, dialogues = _compare(inputs, card, "usefulness", lambda turn: "")
        with card.attempt("usefulness_with_reviews"):
            enriched, _ = _compare(inputs, card, "usefulness_with_reviews", _review_text(inputs))
            for source, hits in enriched.items():
                gain = grouped_mean(hits - plain[source], dialogues, "suggestions")
                card[f"usefulness_with_reviews.{source}.gain_at_10"] = gain.beside(0, "no gain")


def _compare(
    inputs: EvaluationInputs, card: Scorecard, name: str, more: Callable[[Utterance], str]
) -> tuple[dict[str, Numbers], list[int]]:
    """Adds the scores. Returns each source's hits in the top ten, and the dialogue of each."""
    learnt, tested = inputs.human_split()
    if inputs.titles.catalog is None and not (learnt[0].marks_items and tested[0].marks_items):
        raise NotComputable(f"The human dialogues do not mark their items. {inputs.no_catalog}")
    test = find_cases(tested[:MOST_TESTED], inputs.titles, more)
    if not test.cases:
        raise NotComputable("No human recommender in the test dialogues names a known item.")
    ours = RidgeRecommender(find_cases(inputs.ours, inputs.titles, more), "the corpus")
    human = RidgeRecommender(find_cases(learnt, inputs.titles, more), "the reference")
    items = sorted({*ours.items, *human.items, *(case.target for case in test.cases)})
    scores = {"corpus": ours.scores(test, items), "human": human.scores(test, items)}
    scores["both"] = scores["corpus"] + scores["human"]
    taught = {"corpus": ours.items, "human": human.items, "both": [*ours.items, *human.items]}
    dialogues, top_ten = [case.dialogue for case in test.cases], {}
    for source, table in scores.items():
        table[:, ~np.isin(items, taught[source])] = -np.inf
        teacher, whose = (ours, "the corpus") if source == "corpus" else (human, "the human dialogues")
        popular = np.where(np.isin(items, teacher.items), teacher.popular(test, items), -np.inf)
        hits, floors = _hits(table, test, items), _hits(popular, test, items)
        for cut in CUTS:
            score, floor = (grouped_mean(each[cut], dialogues, "suggestions") for each in (hits, floors))
            card[f"{name}.{source}.recall_at_{cut}"] = score.beside(floor, f"popularity in {whose}")
        top_ten[source] = hits[10]
    return top_ten, dialogues


def _hits(scores: Table, test: Cases, items: list[str]) -> dict[int, Numbers]:
    """An item that was named, or scores minus infinity, is no candidate. A tie shares the places left."""
    column = {item: at for at, item in enumerate(items)}
    scores = scores.copy()
    for row, case in enumerate(test.cases):
        scores[row, [column[item] for item in case.earlier if item in column]] = -np.inf
    own = scores[np.arange(len(scores)), [column[case.target] for case in test.cases]][:, None]
    above, tied = (scores > own).sum(axis=1), (scores == own).sum(axis=1)
    above[np.isinf(own[:, 0])] = max(CUTS)
    return {cut: ((cut - above) / tied).clip(0, 1) for cut in CUTS}


def _review_text(inputs: EvaluationInputs) -> Callable[[Utterance], str]:
    """RevCore's step: a turn that names an item gains a passage about it, of the turn's own sentiment."""
    inputs.require_english("the sentiment model reads English.")
    inputs.judged(inputs.ours)
    index = inputs.open_index()
    learnt, tested = inputs.human_split()
    talks: list[Conversation] = [*inputs.ours, *learnt, *tested[:MOST_TESTED]]
    unlabelled = sorted(
        {
            turn.text
            for talk in talks
            for turn in talk.turns
            if any(mention.stance is None for mention in inputs.titles.items(turn).values())
        }
    )
    chances = dict(
        zip(unlabelled, positive_probability(inputs.models.sentiment_model, unlabelled), strict=True)
    )

    @cache
    def passage(item_id: str, polarity: Polarity) -> str:
        return " ".join(each.text for each in index.search(item_id, polarity, "what it is like", 1))

    def more(turn: Utterance) -> str:
        return " ".join(
            passage(item_id, "negative" if is_negative else "positive")
            for item_id, mention in inputs.titles.items(turn).items()
            if mention.said or mention.item_id is None
            for is_negative in [mention.stance == "negative" if mention.stance else chances[turn.text] < 0.5]
        )

    return more
