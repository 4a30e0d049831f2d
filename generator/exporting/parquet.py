"""Parquet files whose features are declared by the row's type, never guessed from the first rows."""

import itertools
from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from datasets import Features, List, Value
from pyarrow import Table
from pyarrow.parquet import ParquetWriter

from generator.records import Record

ROWS_IN_GROUP = 1000
_VALUES = {str: "string", int: "int64", float: "float64", bool: "bool"}


def features_of(row_type: type[Record]) -> Features:
    return Features(_feature(row_type))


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
            writer.write_table(Table.from_pylist(group, schema))
            count += len(group)
    return count


def _feature(annotation: Any) -> Any:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        [present] = [option for option in inner if option is not NoneType]
        return _feature(present)
    if origin in (list, tuple):
        return List(_feature(inner[0]))
    if origin is Literal:
        return _feature(type(inner[0]))
    if issubclass(annotation, Record):
        fields = annotation.model_fields.items()
        return {field.alias or name: _feature(field.annotation) for name, field in fields}
    return Value(_VALUES[annotation])
