"""Parquet files whose features are declared by the row's type."""

import itertools
from collections.abc import Iterable, Mapping
from pathlib import Path

import pyarrow as pa
from pyarrow.parquet import ParquetFile, ParquetWriter
from pydantic import Field

from generator.records import Dialogue, Record
from generator.runs.features import features_of

ROWS_IN_GROUP = 1000


class JobDialogue(Dialogue):
    """A row of the config `all`."""

    job_name: str = Field(alias="job")


def write_parquet(path: Path, row_type: type[Record], rows: Iterable[Record]) -> int:
    """The number of rows. With none there is no file, because an empty split does not load."""
    schema, remaining = features_of(row_type).arrow_schema, (row.model_dump() for row in rows)
    groups = iter(lambda: list(itertools.islice(remaining, ROWS_IN_GROUP)), [])
    if not (first := next(groups, None)):
        return 0
    count = 0
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, ParquetWriter(file, schema) as writer:
        for group in itertools.chain([first], groups):
            writer.write_table(pa.Table.from_pylist(group, schema))
            count += len(group)
    return count


def join_jobs(path: Path, files: Mapping[str, Path]) -> None:
    """Copies the dialogues of each job's file into one, with the job's name as a last column."""
    schema = features_of(JobDialogue).arrow_schema
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, ParquetWriter(file, schema) as writer:
        for job, source in files.items():
            with source.open("rb") as stored:
                for batch in ParquetFile(stored).iter_batches(ROWS_IN_GROUP):
                    columns = [*batch.columns, pa.repeat(job, len(batch))]
                    writer.write_table(pa.Table.from_arrays(columns, schema=schema))
