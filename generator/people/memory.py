"""What a person remembers: their ratings, what they were shown, how they felt, and what they concluded."""

from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean
from typing import Literal

import numpy as np

from generator.retrieval.models import Floats, embed

Kind = Literal["rating", "fact", "feeling", "reflection"]
EXPERIENCE: tuple[Kind, ...] = ("fact", "feeling", "reflection")
REFLECT_AFTER = 4


@dataclass(frozen=True)
class Recollection:
    kind: Kind
    text: str
    cue: str
    """What it is found by."""
    valence: float
    """From -1, a bad memory, to 1."""


@dataclass
class Memory:
    encoder: str
    entries: list[Recollection] = field(default_factory=list)
    retains: bool = True
    """False for the study in which people remember nothing."""
    _unreflected: list[Recollection] = field(default_factory=list)

    def store(self, kind: Kind, text: str, valence: float, cue: str | None = None) -> None:
        """Every fourth fact or feeling is followed by a reflection on those four."""
        if not self.retains:
            return
        self.entries.append(entry := Recollection(kind, text, cue or text, valence))
        if kind in ("fact", "feeling"):
            self._unreflected.append(entry)
        if len(self._unreflected) == REFLECT_AFTER:
            mood, self._unreflected = fmean(each.valence for each in self._unreflected), []
            self.store("reflection", f"On the whole I am {mood_in_words(mood)} with the suggestions.", mood)

    def recall(self, query: str, most: int, kinds: tuple[Kind, ...]) -> list[Recollection]:
        """The nearest in meaning, oldest first. Of two equally near, the later is kept."""
        entries = [entry for entry in self.entries if entry.kind in kinds]
        if len(entries) <= most:
            return entries
        closeness = [_vector(self.encoder, entry.cue) @ _vector(self.encoder, query) for entry in entries]
        return [entries[at] for at in sorted(np.argsort(np.round(closeness, 2), kind="stable")[-most:])]


def mood_in_words(valence: float) -> str:
    return "pleased" if valence > 0.2 else "disappointed" if valence < -0.2 else "neither happy nor unhappy"


@lru_cache(maxsize=32768)
def _vector(encoder: str, text: str) -> Floats:
    vector: Floats = embed(encoder, [text])[0]
    return vector
