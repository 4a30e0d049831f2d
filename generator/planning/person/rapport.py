"""The person's trust and patience, worked out from the talk so far."""

import math
from dataclasses import dataclass

from generator.people.person import Person
from generator.planning.state import DialogueState
from generator.records import SOCIABLE_STRATEGIES

MOST_TRUST = 0.5
TURNS_OF_PATIENCE = 19


@dataclass(frozen=True)
class Rapport:
    trust: float
    """Added to a suggestion's appeal."""
    patience: float
    """Turns left before the person tires. Negative once they have."""


def rapport(person: Person, talk: DialogueState, sociable_effect: float) -> Rapport:
    lean, situation = person.personality.leanings, person.situation
    warmth = max(0.0, 1 + lean.agreeableness + lean.extraversion)
    rigour = max(0.0, 1 + 2 * lean.conscientiousness)
    won = sum(
        rigour if part.strategy == "credibility" else warmth
        for part in talk.parts
        if part.strategy in SOCIABLE_STRATEGIES or (part.added and part.added.entry.sociable)
    )
    earned = sociable_effect * math.tanh(won / 10)
    span = TURNS_OF_PATIENCE * math.sqrt(situation.duration.length) * situation.emotion.patience
    span *= math.exp(-0.5 * lean.neuroticism) * (1 + 0.25 * earned)
    return Rapport(situation.trust + MOST_TRUST * earned, span - len(talk.moves) - talk.count("reject"))
