"""The checks that code makes on every wording, whichever reader follows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

from generator.reading.mentions import MentionFinder
from generator.records import Role
from generator.text.language import ENGLISH, Language
from generator.writing.checks.drift import changes_of_meaning, drift_faults
from generator.writing.checks.fidelity import omissions, rewording_faults
from generator.writing.checks.literal import name_faults, number_faults, title_faults
from generator.writing.checks.other_language import other_language_faults
from generator.writing.checks.prompt_text import prompt_text_faults
from generator.writing.checks.repeats import repeat_faults
from generator.writing.checks.types import Fault
from generator.writing.checks.wording import TurnWording
from generator.writing.settings import Brief
from generator.writing.synonyms import Synonyms


@dataclass(frozen=True)
class Checker:
    finder: MentionFinder
    brief: Brief
    encoder: str
    example_names: frozenset[str] = frozenset()
    """The capitalised words of the prompt's examples, in lower case."""
    held: Mapping[Role, Synonyms] = field(default_factory=dict)
    """The speakers whose model is held to its note."""
    language: Language = ENGLISH

    def fault(self, wording: TurnWording) -> Fault | None:
        composes = self.brief == "open"
        if not self.language.is_english:
            return first_fault(other_language_faults(wording, self.language, self.encoder, composes))
        return first_fault(
            {
                "prompt_text": prompt_text_faults(wording, self.example_names),
                "repeat": repeat_faults(wording),
                "items": title_faults(wording),
                "facts": chain(
                    name_faults(wording, self.finder, composes), number_faults(wording, self.finder, composes)
                ),
                "fidelity": chain(
                    () if composes else rewording_faults(wording),
                    omissions(wording, self.encoder),
                    () if composes else self._drift(wording),
                ),
            }
        )

    def _drift(self, wording: TurnWording) -> Iterator[str]:
        if synonyms := self.held.get(wording.labels.role):
            yield from changes_of_meaning(wording, synonyms)
        elif not wording.labels.is_last_resort:
            yield from drift_faults(wording, self.finder.noun)


def first_fault(checks: Mapping[str, Iterator[str]]) -> Fault | None:
    """The checks are generators, so nothing runs after the first fault."""
    return next((Fault(check, detail) for check, details in checks.items() for detail in details), None)
