"""Writes a corpus's data files in the chosen format."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from generator.catalog.types import Catalog
from generator.exporting.chat import Chats, DialogueRow, TurnRow
from generator.exporting.corpus import Corpus, CorpusEntry
from generator.exporting.duplicates import NearDuplicates
from generator.exporting.filters import DialogueFilter
from generator.exporting.negatives import NegativeSampler
from generator.exporting.pairs import PairRow, pair_rows
from generator.exporting.parquet import join_jobs, write_parquet
from generator.exporting.ranking import ItemRow, RankingRow, item_rows, ranking_rows
from generator.exporting.redial import RedialWriter
from generator.exporting.settings import ExportSettings
from generator.exporting.splits import SPLITS, Split
from generator.exporting.summary import ALL_JOBS, SplitSummary, Summary
from generator.exporting.table import TABLE, write_table
from generator.exporting.tool_use import write_tool_rows
from generator.llm.templates import Templates
from generator.progress import Progress
from generator.records import Dialogue, Record
from generator.runs.jobs import Job

Rows = Callable[[Iterable[CorpusEntry]], Iterable[Record]]


def row_type(settings: ExportSettings) -> type[Record] | None:
    """None for a format that is not Parquet."""
    sft = TurnRow if settings.rows == "turns" else DialogueRow
    return {"hf": Dialogue, "sft": sft, "dpo": PairRow, "rec": RankingRow}.get(settings.format)


class DataWriter:
    def __init__(
        self,
        corpus: Corpus,
        catalogs: Mapping[str, Catalog],
        settings: ExportSettings,
        templates: Templates,
        progress: Progress,
    ) -> None:
        self._corpus = corpus
        self._settings = settings
        self._progress = progress
        self._negatives = {
            key: NegativeSampler(catalog, corpus.item_use[key]) for key, catalog in catalogs.items()
        }
        self._chats = Chats(settings, templates, self._negatives)
        self._summary = Summary()

    def write(self, jobs: Sequence[Job], folder: Path) -> Summary:
        shape = row_type(self._settings)
        if self._settings.format == "tools":
            self._write_tools(jobs, folder)
        elif self._settings.format == "table":
            self._write_table(jobs, folder)
        elif shape is None:
            self._write_redial(jobs, folder)
        elif shape is Dialogue and len(jobs) > 1:
            self._write_jobs(jobs, folder)
        else:
            self._write_config("default", jobs, shape, folder, "data")
        if shape is RankingRow:
            write_parquet(
                folder / "items.parquet", ItemRow, item_rows(self._negatives[jobs[0].catalog.content])
            )
        return self._summary

    def _write_jobs(self, jobs: Sequence[Job], folder: Path) -> None:
        """A config for each job, and one of them all."""
        names, parts = {}, self._summary.parts
        for number, job in enumerate(jobs, 1):
            # `datasets` refuses these characters in a name, and "=" in a path reads as a partition.
            config = re.sub(r"[<>:/\\|?*]", "_", job.name) + "_" * (job.name == ALL_JOBS)
            place = f"data/{number}-{re.sub(r'[^A-Za-z0-9]+', '-', job.name)}"
            self._write_config(config, [job], Dialogue, folder, place)
            names[config] = job.name
        for split in SPLITS:
            if own := [part for part in parts if part.split == split]:
                file = f"data/{ALL_JOBS}/{split}-00000-of-00001.parquet"
                join_jobs(folder / file, {names[part.config]: folder / part.file for part in own})
                parts.append(SplitSummary(ALL_JOBS, split, file, sum(part.rows for part in own)))

    def _write_table(self, jobs: Sequence[Job], folder: Path) -> None:
        """Near-duplicates stay: a study compares the dialogues that its jobs wrote for the same person."""
        entries = self._kept(self._corpus.entries(jobs), None)
        if count := write_table(folder / TABLE, jobs, entries, self._corpus.split_of):
            self._summary.parts.append(SplitSummary("default", "dialogues", TABLE, count))

    def _write_config(
        self, config: str, jobs: Sequence[Job], shape: type[Record], folder: Path, place: str
    ) -> None:
        rows: dict[type[Record], Rows] = {
            Dialogue: lambda entries: (entry.dialogue for entry in entries),
            DialogueRow: self._chats.dialogue_rows,
            TurnRow: self._chats.turn_rows,
            PairRow: lambda entries: pair_rows(entries, self._chats, self._summary.faults),
            RankingRow: lambda entries: ranking_rows(
                entries, self._negatives[jobs[0].catalog.content], self._settings.negatives
            ),
        }
        for split, entries in self._splits(jobs).items():
            file = f"{place}/{split}-00000-of-00001.parquet"
            if count := write_parquet(folder / file, shape, rows[shape](entries)):
                self._summary.parts.append(SplitSummary(config, split, file, count))

    def _write_tools(self, jobs: Sequence[Job], folder: Path) -> None:
        for split, entries in self._splits(jobs).items():
            if count := write_tool_rows(folder / (file := f"data/{split}.jsonl"), entries, self._chats):
                self._summary.parts.append(SplitSummary("default", split, file, count))

    def _write_redial(self, jobs: Sequence[Job], folder: Path) -> None:
        writer = RedialWriter(folder, self._corpus.item_use[jobs[0].catalog.content].titles)
        splits = self._splits(jobs)
        # ReDial has these two files, and its loaders take their own validation set out of the first.
        files = {"train": itertools.chain(splits["train"], splits["validation"]), "test": splits["test"]}
        for split, entries in files.items():
            if count := writer.write_split(split, entries):
                self._summary.parts.append(SplitSummary("default", split, f"{split}_data.jsonl", count))
        writer.write_items()

    def _splits(self, jobs: Sequence[Job]) -> dict[Split, Iterator[CorpusEntry]]:
        """To be read in order, so that of two near-duplicates the one in train stays."""
        likeness = self._settings.near_duplicate
        seen = None if likeness is None else NearDuplicates(likeness)
        return {split: self._kept(self._corpus.entries(jobs, split), seen) for split in SPLITS}

    def _kept(self, entries: Iterable[CorpusEntry], seen: NearDuplicates | None) -> Iterator[CorpusEntry]:
        # After the splits are dealt, so that a filter moves no dialogue to another one.
        wanted = DialogueFilter(self._settings.only)
        for entry in entries:
            self._progress.advance()
            if not wanted.keeps(entry.dialogue, entry.job.name):
                self._summary.filtered_out += 1
            elif seen is None or seen.admit(entry.dialogue):
                self._summary.count(entry.dialogue)
                yield entry
            else:
                self._summary.near_duplicates += 1
