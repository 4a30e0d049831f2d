"""The mix of strategies, and whether their labels can be found in the text."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np

from generator.config.base import read_yaml
from generator.corpora.types import Conversation
from generator.evaluation.classifier import classifier
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import (
    NotComputable,
    Numbers,
    Score,
    Scorecard,
    bootstrap_distance,
    grouped_mean,
    mean,
    total_variation,
)
from generator.planning.settings import StrategySettings
from generator.records import STRATEGIES, Strategy, with_added_strategies

MOST_CLASSIFIED = 500


def measure_strategies(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("strategy_distance"):
        talks = (*inputs.ours, *(inputs.humans if inputs.reference else ()))
        names = with_added_strategies(label for talk in talks for label in talk.strategies)
        ours = _counts(inputs.ours, names)
        if not ours.any():
            raise NotComputable("The corpus has no strategy labels.")
        human, source = _human_mix(inputs, names)
        card["strategy_distance"] = _distance(ours.sum(axis=1), human.sum(axis=0), source)
        for fifth in range(5):
            if ours[:, fifth].any() and human[fifth].any():
                card[f"strategies.distance_in_fifth.{fifth + 1}"] = _distance(
                    ours[:, fifth], human[fifth], source
                )
        mixes = {"corpus": ours.sum(axis=0), "reference": human}
        card.tables["strategy_mix"] = {side: _shares(counts, names) for side, counts in mixes.items()}
        for name in names[len(STRATEGIES) :]:
            card[f"strategies.added.{name}"] = mean([name in t.strategies for t in inputs.ours], "dialogues")


def measure_found_labels(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("strategies.found_in_text"):
        inputs.require_comparable_text()
        known, ours = _sentences(inputs.humans), _sentences(inputs.ours[:MOST_CLASSIFIED])
        learnt = {*STRATEGIES, *(label for _, _, label in known)}
        # No classifier can find an added strategy that the reference never shows.
        ours = [each for each in ours if each[2] in learnt]
        if len({label for _, _, label in known}) < 2 or not ours:
            raise NotComputable("Both the corpus and the reference need sentences with strategy labels.")
        _, texts, labels = zip(*known, strict=True)
        places, own_texts, planned = zip(*ours, strict=True)
        found = classifier().fit(texts, labels).predict(own_texts)
        commonest = max(STRATEGIES, key=planned.count)
        card["strategies.found_in_text"] = grouped_mean(
            found == np.array(planned), places, "sentences"
        ).beside(planned.count(commonest) / len(planned), f"always {commonest}")


def _counts(talks: Sequence[Conversation], names: Sequence[Strategy]) -> Numbers:
    """By dialogue, fifth of its labelled sentences, and label."""
    counts = np.zeros((len(talks), 5, len(names)))
    for row, talk in enumerate(talks):
        labels = talk.strategies
        for place, label in enumerate(labels):
            counts[row, 5 * place // len(labels), names.index(label)] += 1
    return counts


def _human_mix(inputs: EvaluationInputs, names: Sequence[Strategy]) -> tuple[Numbers, str]:
    if inputs.reference and (counts := _counts(inputs.humans, names)).any():
        return counts.sum(axis=0), "the reference"
    shipped = read_yaml(Path(str(files("generator.conf"))) / "strategies/inspired.yaml", StrategySettings)
    mix = np.array([shipped.by_position.get(name, (0,) * 5) for name in names])
    return mix.T, "INSPIRED's mix in conf/"


def _distance(ours: Numbers, human: Numbers, source: str) -> Score:
    score = bootstrap_distance(
        lambda weights: total_variation(weights @ ours, human), len(ours), int(ours.sum()), "sentences"
    )
    return score.beside(total_variation(np.ones(len(human)), human), f"an even mix, against {source}")


def _shares(counts: Numbers, names: Sequence[Strategy]) -> dict[Strategy, list[float]]:
    shares = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
    return dict(zip(names, shares.T.round(4).tolist(), strict=True))


def _sentences(talks: Iterable[Conversation]) -> list[tuple[int, str, Strategy]]:
    return [
        (place, sentence, label)
        for place, talk in enumerate(talks)
        for turn in talk.turns
        for sentence, label in zip(turn.sentences, turn.strategies, strict=False)
    ]
