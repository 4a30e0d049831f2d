"""What an export holds, counted as it is written."""

from collections import Counter
from dataclasses import dataclass, field

from generator.exporting.quotes import MARK
from generator.records import Dialogue
from generator.text.scripts import count_words

ALL_JOBS = "all"
"""The config that repeats the rows of a sweep's other configs."""


@dataclass(frozen=True)
class SplitSummary:
    """One split of one config."""

    config: str
    split: str
    file: str
    rows: int


@dataclass
class Summary:
    parts: list[SplitSummary] = field(default_factory=list)
    near_duplicates: int = 0
    filtered_out: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    models: set[str] = field(default_factory=set)
    readers: set[str] = field(default_factory=set)
    """What inferred the labels of logged dialogues."""
    languages: set[str] = field(default_factory=set)
    items: set[str] = field(default_factory=set)
    with_constraints: int = 0
    unsolvable: int = 0
    tool_calls: int = 0
    turns: int = 0
    words: int = 0
    turns_with_evidence: int = 0
    turns_with_quote_removed: int = 0
    example: Dialogue | None = None

    @property
    def dialogues(self) -> int:
        return self.endings.total()

    @property
    def rows(self) -> Counter[str]:
        return sum(
            (Counter({part.split: part.rows}) for part in self.parts if part.config != ALL_JOBS), Counter()
        )

    @property
    def configs(self) -> list[str]:
        return list(dict.fromkeys(part.config for part in self.parts))

    def count(self, dialogue: Dialogue) -> None:
        self.example = self.example or dialogue
        self.endings[str(dialogue.outcome.status)] += 1
        self.languages.add(dialogue.text_language)
        if dialogue.writer:
            self.models |= {dialogue.writer.model, dialogue.writer.user_model}
        if dialogue.source:
            self.readers.add(dialogue.source.model or "rectalk's local reader")
        if dialogue.need:
            self.with_constraints += bool(dialogue.need.constraints)
            self.unsolvable += not dialogue.need.solvable
        for turn in dialogue.turns:
            self.tool_calls += len(turn.tool_calls)
            self.items.update(item.item_id for item in turn.items)
            self.turns += 1
            self.words += count_words(turn.text)
            self.turns_with_evidence += bool(turn.evidence)
            self.turns_with_quote_removed += MARK in turn.text
