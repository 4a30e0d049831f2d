"""The dialogues to export, read once and handed out split by split in a fixed order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import IO, NamedTuple

import polars as pl

from generator.catalog.types import Catalog, Item
from generator.exporting.quotes import without_review_text
from generator.exporting.settings import ExportSettings
from generator.exporting.splits import Split, SplitPlan, assign_splits
from generator.records import Dialogue
from generator.runs.directory import read_dialogues
from generator.runs.jobs import Job
from generator.seeds import Rng, Seed

_NO_REVIEWS = pl.DataFrame(schema={"item_id": pl.String, "user_id": pl.String, "rating": pl.Float64})
NO_CATALOG = Catalog("item", {}, {}, _NO_REVIEWS, "")
"""For logs that were labelled without one."""


@dataclass(frozen=True)
class CorpusEntry:
    job: Job
    dialogue: Dialogue

    def rng(self, purpose: str) -> Rng:
        return Seed(self.job.seed, self.dialogue.index, self.dialogue.attempt).rng(f"export/{purpose}")


@dataclass
class ItemUse:
    """How the corpus uses the items of one catalogue."""

    titles: dict[str, str] = field(default_factory=dict)
    suggestions: Counter[str] = field(default_factory=Counter)
    passages: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    constrained: set[str] = field(default_factory=set)
    """The attributes on which someone has a constraint."""

    def count(self, dialogue: Dialogue) -> None:
        self.constrained.update(
            each.attribute for each in (dialogue.need.constraints if dialogue.need else ())
        )
        for turn in dialogue.turns:
            self.titles |= {item.item_id: item.title for item in turn.items}
            self.constrained.update(each.attribute for each in turn.constraints)
            self.suggestions.update(item.item_id for item in turn.offers)
            for evidence in turn.evidence:
                if evidence.text:
                    self.passages[evidence.item_id].add(evidence.text)

    def added_to(self, catalog: Catalog) -> Catalog:
        """Logs may speak of items that the catalogue lacks. Only their titles are known."""
        spoken = {item_id: Item(item_id, title) for item_id, title in self.titles.items()}
        return replace(catalog, items={**spoken, **catalog.items})


class _Place(NamedTuple):
    plan: SplitPlan
    offset: int
    source_user: str | None


class Corpus:
    """A run's lines are in any order and may not fit in memory, so they wait in `spool`."""

    def __init__(self, jobs: Sequence[Job], settings: ExportSettings, spool: IO[bytes]) -> None:
        self.item_use: dict[str, ItemUse] = defaultdict(ItemUse)
        """By the catalogue's fingerprint."""
        self._spool = spool
        self._places = {job: sorted(self._read(job, settings)) for job in jobs}
        people = ((place.plan, place.source_user) for places in self._places.values() for place in places)
        self._splits = assign_splits(people, settings.splits)

    def indexes(self, job: Job) -> list[int]:
        return [place.plan.number for place in self._places[job]]

    def split_of(self, entry: CorpusEntry) -> Split:
        return self._splits[SplitPlan(entry.dialogue.index, entry.job.seed)]

    def entries(self, jobs: Sequence[Job], split: Split | None = None) -> Iterator[CorpusEntry]:
        for job in jobs:
            for place in self._places[job]:
                if split in (None, self._splits[place.plan]):
                    self._spool.seek(place.offset)
                    yield CorpusEntry(job, Dialogue.model_validate_json(self._spool.readline()))

    def _read(self, job: Job, settings: ExportSettings) -> Iterator[_Place]:
        for folder in job.folders:
            for stored in read_dialogues(folder):
                # Here, so that no format can see the text, let alone write it.
                dialogue = without_review_text(stored) if settings.evidence == "ids" else stored
                self.item_use[job.catalog.content].count(dialogue)
                yield _Place(
                    SplitPlan(dialogue.index, job.seed),
                    self._spool.tell(),
                    dialogue.persona.source_user if dialogue.persona else None,
                )
                self._spool.write(f"{dialogue.model_dump_json()}\n".encode())
