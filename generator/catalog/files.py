"""A file of any supported format becomes a frame of trimmed strings, with null for an empty cell."""

import csv
import gzip
import io
import json
import math
import re
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, cast

import polars as pl

from generator.catalog.delimited import column_key, read_rows
from generator.errors import InputError

MAX_FILE_BYTES = 8 * 2**30
MAX_FIELD_CHARACTERS = 1_000_000
MAX_COLUMNS = 1_000
_BATCH_ROWS = 20_000
_FORMATS = "CSV, TSV, JSONL or Parquet"


def read_table(
    path: Path, encoding: str, expected: Collection[str], skip: Callable[[str], None]
) -> pl.DataFrame:
    """Columns are named by `column_key`. A list becomes one cell with `|` between its values."""
    try:
        _require_size(path, path.stat().st_size)
        with _open(path) as stream:
            start = stream.read(4)
            stream.seek(0)
            if start == b"PAR1":
                frame = _read_parquet(path, stream)
            elif start in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
                raise InputError(f"{path} is a workbook or a zip archive.", f"Save the table as {_FORMATS}.")
            else:
                frame = _read_text(path, io.TextIOWrapper(stream, encoding=encoding), expected, skip)
    except UnicodeError as error:
        raise _wrong_encoding(path, encoding) from error
    except csv.Error as error:
        raise _too_long(path) from error
    except (EOFError, zlib.error, gzip.BadGzipFile, pl.exceptions.PolarsError) as error:
        raise InputError(f"{path} is damaged or cut short: {error}", "Copy or export it again.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Give the path of a file.") from error
    if frame.width:
        frame = frame.select(pl.all().str.strip_chars().replace("", None))
        frame = frame.filter(pl.any_horizontal(pl.all().is_not_null()))
    if frame.is_empty():
        raise InputError(f"{path} has no rows that can be read.", f"Give a {_FORMATS} file with a header.")
    return frame


def _open(path: Path) -> IO[bytes]:
    with path.open("rb") as stream:
        gzipped = stream.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if gzipped else path.open("rb")


def _read_text(
    path: Path, stream: IO[str], expected: Collection[str], skip: Callable[[str], None]
) -> pl.DataFrame:
    lines = _read_lines(path, stream)
    first = next((line for line in lines if line.strip()), "")
    if "\0" in first:
        raise _wrong_encoding(path, getattr(stream, "encoding", ""))
    lines = chain([first], lines)
    if re.match(r"\s*(\[\s*$|\[?\s*\{)", first) or {".jsonl", ".ndjson", ".json"} & set(path.suffixes):
        if first.lstrip().startswith("[") or first.strip() == "{":
            raise InputError(f"{path} is one JSON document.", "Save it as JSONL, one object on each line.")
        return _frame_from_records(path, _read_json_lines(lines, skip))
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FIELD_CHARACTERS))
    header, rows = read_rows(lines, expected, skip)
    schema = dict.fromkeys(_name_columns(path, header), pl.String)
    batches = [pl.DataFrame(batch, schema=schema, orient="row") for batch in _in_batches(rows)]
    return pl.concat(batches) if batches else pl.DataFrame()


def _read_lines(path: Path, stream: IO[str]) -> Iterator[str]:
    size = 0
    while line := stream.readline(MAX_FIELD_CHARACTERS + 1):
        if len(line) > MAX_FIELD_CHARACTERS:
            raise _too_long(path)
        size += len(line)
        _require_size(path, size)
        yield line.removeprefix("\ufeff")


def _read_json_lines(lines: Iterable[str], skip: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    for line in filter(str.strip, lines):
        try:
            record = json.loads(line.rstrip().removesuffix(","), strict=False)
        except (ValueError, RecursionError):
            record = None
        if isinstance(record, dict):
            yield record
        else:
            skip("not a JSON object")


def _read_parquet(path: Path, stream: IO[bytes]) -> pl.DataFrame:
    frame = pl.read_parquet(stream.read())
    frame.columns = _name_columns(path, frame.columns)
    frame = pl.DataFrame(
        column.str.replace_all("\r\n?", "\n")
        if column.dtype == pl.String
        else pl.Series(column.name, [_as_text(value) for value in column.to_list()], pl.String)
        for column in frame
    )
    if any((column.str.len_chars() > MAX_FIELD_CHARACTERS).any() for column in frame):
        raise _too_long(path)
    return frame


def _frame_from_records(path: Path, records: Iterator[dict[str, Any]]) -> pl.DataFrame:
    keys: dict[str, str] = {}
    frames = []
    for batch in _in_batches(records):
        keys |= {key: column_key(key) for key in dict.fromkeys(chain.from_iterable(batch))}
        _require_width(path, len(keys))
        rows = [{keys[key]: _as_text(value) for key, value in record.items()} for record in batch]
        frames.append(pl.DataFrame(rows, schema=dict.fromkeys(filter(None, keys.values()), pl.String)))
    return pl.concat(frames, how="diagonal") if frames else pl.DataFrame()


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return "|".join(_as_text(each) for each in value if not isinstance(each, list))
    if value is None or isinstance(value, dict | bytes):
        return ""
    if isinstance(value, float):
        # A column of whole numbers with a gap in it is often stored as floats.
        return f"{value:.15g}" if math.isfinite(value) else ""
    # Encoding drops lone surrogates, which JSON allows and UTF-8 does not.
    return str(value).encode(errors="ignore").decode().replace("\r\n", "\n").replace("\r", "\n")


def _name_columns(path: Path, header: list[str]) -> list[str]:
    _require_width(path, len(header))
    names = [column_key(cell) or f"unnamed_{at}" for at, cell in enumerate(header)]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"{path} has two columns called {name!r}.", "Rename or remove one of them.")
    return names


def _in_batches(rows: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(rows, _BATCH_ROWS)):
        yield batch


def _require_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            f"{path} holds more than {MAX_FILE_BYTES // 2**30} GiB, the limit for one file.",
            "Keep fewer reviews for each item. A few hundred are plenty.",
        )


def _require_width(path: Path, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{path} has more than {MAX_COLUMNS:,} columns.", "Remove those you do not need.")


def _too_long(path: Path) -> InputError:
    return InputError(
        f"{path} has a line or a field of more than {MAX_FIELD_CHARACTERS:,} characters.",
        "Shorten it, or look for a quote that is never closed. JSONL needs one object on each line.",
    )


def _wrong_encoding(path: Path, encoding: str) -> InputError:
    return InputError(
        f"{path} is not {encoding} text.",
        "Save it as UTF-8, or name its encoding, as in catalog.encoding=cp1252 or catalog.encoding=utf-16.",
    )
