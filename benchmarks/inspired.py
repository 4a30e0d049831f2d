"""Reads a TSV file of INSPIRED (Hayati et al., EMNLP 2020) into dialogues of labelled turns."""

import csv
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from generator.records import STRATEGIES, Role, Strategy

ROLES: dict[str, Role] = {"RECOMMENDER": "recommender", "SEEKER": "user"}


@dataclass(frozen=True)
class Sentence:
    text: str
    strategy: Strategy | None
    """The first label. The person's sentences have none."""
    titles: tuple[str, ...]
    """As INSPIRED writes them, "Heat (1995)". A program linked them, so some are wrong or missing."""
    genres: tuple[str, ...]
    people: tuple[str, ...]


@dataclass(frozen=True)
class HumanTurn:
    """One speaker's unbroken run of sentences."""

    role: Role
    sentences: tuple[Sentence, ...]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def strategies(self) -> tuple[Strategy, ...]:
        return tuple(sentence.strategy for sentence in self.sentences if sentence.strategy)

    @property
    def titles(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(title for sentence in self.sentences for title in sentence.titles))


@dataclass(frozen=True)
class HumanDialogue:
    number: int
    """Its place in the file, from 1."""
    turns: tuple[HumanTurn, ...]


def read_inspired(path: Path) -> list[HumanDialogue]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["text"].strip()]
    return [
        HumanDialogue(
            number,
            tuple(
                HumanTurn(ROLES[speaker], tuple(_sentence(row) for row in run))
                for speaker, run in groupby(dialogue, key=lambda row: row["speaker"])
            ),
        )
        for number, (_, dialogue) in enumerate(groupby(rows, key=lambda row: row["dialog_id"]), start=1)
    ]


def _sentence(row: dict[str, str]) -> Sentence:
    return Sentence(
        text=row["text"].replace("QUOTATION_MARK", '"').strip(),
        strategy=next((name for name in STRATEGIES if name == row["expert_label"]), None),
        titles=_values(row["movies"]),
        genres=_values(row["genres"]),
        people=_values(row["people_names"]),
    )


def _values(cell: str) -> tuple[str, ...]:
    return tuple(value.strip() for value in cell.split(";") if value.strip())
