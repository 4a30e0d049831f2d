"""One corpus, with all that it is measured against."""

import heapq
import zlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol, Self, TypeVar

from generator.corpora.types import Conversation
from generator.evaluation.languages import main_language
from generator.evaluation.scores import NotComputable
from generator.evaluation.settings import EvaluationSettings
from generator.evaluation.titles import Titles
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.records import Dialogue, Rejection
from generator.retrieval.index import ReviewIndex
from generator.retrieval.settings import IndexSettings
from generator.seeds import Rng, Seed
from generator.text.language import name_of

T = TypeVar("T")
AskAll = Callable[[Sequence[str]], list[str]]
"""The LLM's short reply to each prompt. An unusable one is empty."""


class UseLlm(Protocol):
    def __call__(self, work: Callable[[Gateway, str], Awaitable[T]]) -> T:
        """`work` gets the gateway, and the unit under which this model's replies are journalled."""


@dataclass(frozen=True)
class Sample:
    conversations: list[Conversation]
    """In a random order that does not depend on the file's, so any first few are a sample too."""
    total: int

    @classmethod
    def of(cls, conversations: Iterable[Conversation], most: int) -> Self:
        total = 0

        def lot(conversation: Conversation) -> int:
            nonlocal total
            total += 1
            record = conversation.record
            # The jobs of a sweep are then judged on the same plans.
            return zlib.crc32(
                (f"plan {record.index}" if record else conversation.id).encode(errors="replace")
            )

        return cls(heapq.nsmallest(most, conversations, key=lot), total)


@dataclass(frozen=True)
class EvaluationInputs:
    corpus: Sample
    reference: Sample | None
    held_out: Sample | None
    titles: Titles
    settings: EvaluationSettings
    ask_all: AskAll
    use_llm: UseLlm
    open_index: Callable[[], ReviewIndex]
    """Raises `NotComputable` where there is none."""
    models: IndexSettings
    rejections: Sequence[Rejection] | None
    """None for a corpus that is not a run."""
    no_catalog: str
    """Why `titles` has no catalogue."""
    templates: Templates = field(
        default_factory=lambda: Templates(shipped=Path(__file__).parent / "templates")
    )

    @cached_property
    def language(self) -> str:
        return main_language(self.ours)

    @cached_property
    def has_comparable_text(self) -> bool:
        """There is a reference, in the corpus's language."""
        return self.reference is not None and main_language(self.humans) == self.language

    def require_comparable_text(self) -> None:
        if self.humans and not self.has_comparable_text:
            ours, theirs = name_of(self.language), name_of(main_language(self.humans))
            raise NotComputable(f"The corpus is in {ours}, and the reference is in {theirs}.")

    def require_english(self, why: str) -> None:
        if self.language != "en":
            raise NotComputable(f"The corpus is in {name_of(self.language)}, and {why}")

    @property
    def ours(self) -> list[Conversation]:
        return self.corpus.conversations

    @property
    def humans(self) -> list[Conversation]:
        if self.reference is None:
            raise NotComputable("It needs human dialogues: add reference=FILE.")
        return self.reference.conversations

    @property
    def records(self) -> list[Dialogue]:
        if not (records := [each.record for each in self.ours if each.record]):
            raise NotComputable("The corpus has no labels. `rectalk label` adds them.")
        return records

    def judged(self, among: Sequence[T]) -> Sequence[T]:
        if not self.settings.judged:
            raise NotComputable("judged=0 turns off the scores that need a model.")
        return among[: self.settings.judged]

    def human_split(self) -> tuple[list[Conversation], list[Conversation]]:
        """Human dialogues to learn from, and others, in no training set, to be tested on."""
        self.require_comparable_text()
        humans = self.humans
        learnt, tested = (
            (humans, self.held_out.conversations) if self.held_out else (humans[::2], humans[1::2])
        )
        known = {each.digest for each in [*learnt, *self.ours]}
        if not (unseen := [each for each in tested if each.digest not in known]):
            raise NotComputable("No human dialogue is left to test on that is not trained on too.")
        return learnt, unseen

    def rng(self, purpose: str) -> Rng:
        return Seed(self.settings.seed, 0, 0).rng(f"evaluate/{purpose}")
