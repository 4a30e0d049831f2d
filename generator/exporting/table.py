"""`format=table`: a row for each dialogue, for R, pandas or a spreadsheet."""

import csv
import itertools
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from generator.exporting.corpus import CorpusEntry
from generator.exporting.splits import Split
from generator.runs.jobs import Job
from generator.runs.table import Row, dialogue_row

TABLE = "dialogues.csv"


def write_table(
    path: Path, jobs: Sequence[Job], entries: Iterable[CorpusEntry], split_of: Callable[[CorpusEntry], Split]
) -> int:
    """The number of rows."""
    swept = dict.fromkeys(key for job in jobs for key in job.swept)

    def row_of(entry: CorpusEntry) -> Row:
        job, dialogue = entry.job, entry.dialogue
        own: Row = {"id": dialogue.id, "job": job.name, **swept, **job.swept}
        own |= {"person": job.person_of(dialogue), "split": split_of(entry)}
        return own | {key: value for key, value in dialogue_row(dialogue).items() if key not in own}

    rows, count = map(row_of, entries), 0
    if (first := next(rows, None)) is None:
        return 0
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(first)
        for row in itertools.chain([first], rows):
            writer.writerow(map(_as_cell, row.values()))
            count += 1
    return count


def _as_cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if is_formula else value
