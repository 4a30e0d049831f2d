"""Whether the text says what its labels say. The judge chooses between each label and a wrong one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import NotComputable, Numbers, Score, Scorecard, grouped_mean
from generator.evaluation.support_judge import SupportJudge
from generator.records import Turn

Turns = Sequence[tuple[int, Turn]]
"""Each with the place of its dialogue."""


class Label(NamedTuple):
    dialogue: int
    text: str
    value: str


def measure_truth(inputs: EvaluationInputs, card: Scorecard, judge: SupportJudge) -> None:
    with card.attempt("truth"):
        if inputs.settings.judge == "nli":
            inputs.require_english("nli_model reads English. judge=llm can measure it.")
        turns = [
            (at, turn) for at, record in enumerate(inputs.judged(inputs.records)) for turn in record.turns
        ]
        for name, measure in (
            ("items", _items),
            ("stance", _stance),
            ("evidence_in_text", _evidence_in_text),
            ("evidence_fits_stance", _evidence_fits_stance),
        ):
            with card.attempt(f"truth.{name}"):
                card[f"truth.{name}"] = measure(turns, judge)


def _items(turns: Turns, judge: SupportJudge) -> Score:
    labels = [
        Label(at, turn.text, f"This is about {item.title}.")
        for at, turn in turns
        for item in turn.items
        if item.mention
    ]
    return _against_anothers(labels, judge, "named items")


def _evidence_in_text(turns: Turns, judge: SupportJudge) -> Score:
    labels = [Label(at, turn.text, each.text) for at, turn in turns for each in turn.evidence]
    return _against_anothers(labels, judge, "passages")


def _stance(turns: Turns, judge: SupportJudge) -> Score:
    stances = [(at, turn, item) for at, turn in turns for item in turn.items if item.stance != "neutral"]
    leans = judge.liking([(turn.text, item.mention or "it") for _, turn, item in stances])
    return _agreement(leans, [Label(at, turn.text, item.stance) for at, turn, item in stances], "stances")


def _evidence_fits_stance(turns: Turns, judge: SupportJudge) -> Score:
    labels = [
        Label(at, each.text, item.stance)
        for at, turn in turns
        for each in turn.evidence
        for item in turn.items
        if item.item_id == each.item_id
    ]
    return _agreement(judge.liking([(label.text, "it") for label in labels]), labels, "passages")


def _against_anothers(labels: list[Label], judge: SupportJudge, unit: str) -> Score:
    values = list(dict.fromkeys(label.value for label in labels))
    if len(values) < 2:
        raise NotComputable(f"There are too few {unit} to judge.")
    other = dict(zip(values, values[len(values) // 2 :] + values[: len(values) // 2], strict=True))
    own = judge.support([(label.text, label.value) for label in labels])
    wrong = judge.support([(label.text, other[label.value]) for label in labels])
    return grouped_mean(_wins(own - wrong), [label.dialogue for label in labels], unit).beside(0.5, "chance")


def _agreement(leans: Numbers, labels: list[Label], unit: str) -> Score:
    if not labels:
        raise NotComputable(f"There are no {unit} to judge.")
    signs = np.array([1 if label.value == "positive" else -1 for label in labels])
    score = grouped_mean(_wins(leans * signs), [label.dialogue for label in labels], unit)
    return score.beside((1 + abs(signs.mean())) / 2, "always the commoner stance")


def _wins(margins: Numbers) -> Numbers:
    """A tie counts half."""
    return np.heaviside(margins, 0.5).astype(np.float64)
