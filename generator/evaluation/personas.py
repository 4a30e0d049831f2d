"""How far each trait, the mood and the formality show in what the person does and says."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from generator.evaluation.classifier import FOLDS, cross_predict, mean_auc
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import NotComputable, Scorecard, correlation
from generator.records import TRAITS, Dialogue, Trait, Turn
from generator.text.scripts import count_words

MOST_CLASSIFIED = 600


def _own(dialogue: Dialogue) -> list[Turn]:
    return [turn for turn in dialogue.turns if turn.role == "user"]


def _share(*acts: str) -> Callable[[Dialogue], float]:
    return lambda dialogue: float(np.mean([turn.act in acts for turn in _own(dialogue)]))


# What the planner promises of each trait.
BEHAVIOURS: dict[Trait, tuple[str, Callable[[Dialogue], float]]] = {
    "openness": ("strays", _share("change_mind", "drift")),
    "conscientiousness": ("inquires", _share("inquire")),
    "extraversion": ("says_more", lambda d: float(np.mean([count_words(turn.text) for turn in _own(d)]))),
    "agreeableness": ("accepts", lambda dialogue: dialogue.outcome.status == "accepted"),
    "neuroticism": ("hedges_or_leaves", _share("hedge", "leave")),
}


def measure_personas(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("personas"):
        people = [
            (each, each.persona, each.context) for each in inputs.records if each.persona and each.context
        ]
        if not people:
            raise NotComputable("The corpus has no personas.")
        records, personas, contexts = zip(*people, strict=True)
        few = records[:MOST_CLASSIFIED]
        for trait in TRAITS:
            scores = [getattr(persona.big_five, trait) for persona in personas]
            name, behaviour = BEHAVIOURS[trait]
            with card.attempt(f"personas.{trait}.{name}"):
                card[f"personas.{trait}.{name}"] = correlation(
                    scores, list(map(behaviour, records)), "people"
                )
            _guess(card, trait, few, [str(score > np.median(scores)) for score in scores[: len(few)]])
        _guess(card, "mood", few, [context.emotion for context in contexts[: len(few)]])
        _guess(card, "formality", few, [context.formality for context in contexts[: len(few)]])


def _guess(card: Scorecard, name: str, records: Sequence[Dialogue], labels: list[str]) -> None:
    """A classifier guesses the label from the person's acts alone, and from their words alone."""
    counts = Counter(labels)
    common = [at for at, label in enumerate(labels) if counts[label] >= FOLDS]
    wanted = [labels[at] for at in common]
    for source, field in (("acts", "act"), ("text", "text")):
        texts = [" ".join(getattr(turn, field) for turn in _own(records[at])) for at in common]
        with card.attempt(key := f"personas.{name}.auc_from_{source}"):
            card[key] = mean_auc(wanted, cross_predict(texts, wanted, common), "people")
