"""What the checks did to the corpus: the dialogues as kept, beside all that were planned."""

from typing import get_args

import numpy as np

from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import (
    NotComputable,
    Scorecard,
    bootstrap_distance,
    mean,
    ratio,
    total_variation,
)
from generator.records import TRAITS, Status, with_added_strategies

AS_PLANNED = "all that were planned"


def measure_bias(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("bias"):
        kept = inputs.records
        if inputs.rejections is None:
            raise NotComputable("It needs a run's folder, which has the rejected dialogues too.")
        sampled = {record.index for record in kept}
        lost = [each for each in inputs.rejections if each.index in sampled]
        plans = [plan for plan in [r.planned for r in kept] + [r.planned for r in lost] if plan]
        if not plans:
            raise NotComputable("The dialogues do not hold their first plans.")
        people = [record.persona.big_five for record in kept if record.persona]
        everyone = people + [each.big_five for each in lost if each.big_five]

        card["bias.kept"] = mean([1] * len(kept) + [0] * len(lost), "dialogues begun").beside(1, "no checks")
        for trait in TRAITS:
            card[f"bias.{trait}"] = mean([getattr(each, trait) for each in people], "people").beside(
                float(np.mean([getattr(each, trait) for each in everyone])), AS_PLANNED
            )
        card["bias.turns"] = mean([len(record.turns) for record in kept], "dialogues").beside(
            float(np.mean([plan.turns for plan in plans])), AS_PLANNED
        )
        for status in get_args(Status):
            card[f"bias.{status}"] = mean([r.outcome.status == status for r in kept], "dialogues").beside(
                float(np.mean([plan.status == status for plan in plans])), AS_PLANNED
            )
        names = with_added_strategies(label for plan in plans for label in plan.strategies)
        mixes = np.array([[sum(t.strategies.count(s) for t in r.turns) for s in names] for r in kept])
        planned = np.array([sum(plan.strategies.count(s) for plan in plans) for s in names], float)
        card["bias.strategy_shift"] = bootstrap_distance(
            lambda weights: total_variation(weights @ mixes, planned),
            len(kept),
            int(mixes.sum()),
            "sentences",
        ).beside(0, AS_PLANNED)
        stances = [[item.stance for turn in record.turns for item in turn.items] for record in kept]
        card["bias.negative_stance"] = ratio(
            [each.count("negative") for each in stances], list(map(len, stances)), "mentions"
        ).beside(float(np.mean([s == "negative" for plan in plans for s in plan.stances])), AS_PLANNED)
