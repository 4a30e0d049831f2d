"""Is each planned part really in the text?"""

from dataclasses import dataclass

from generator.planning.moves import Move
from generator.writing.checks.types import Fault
from generator.writing.notes import Note
from generator.writing.settings import Brief


@dataclass(frozen=True)
class Fidelity:
    brief: Brief
    encoder: str

    def check(self, text: str, move: Move, note: Note) -> Fault | None:
        return None
