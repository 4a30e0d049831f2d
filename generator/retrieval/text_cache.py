"""What the models made of each text, kept for all the indexes of a folder, so that no text is read twice."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from generator.retrieval.models import Floats

FILE = "texts-v1.sqlite"

# Few enough that a stopped build loses little, and that one statement can name them all.
_SAVED_TOGETHER = 500
_CHECKSUM_BYTES = 4
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class TextCache:
    """The file only saves time. What is missing, damaged or locked is computed again."""

    def __init__(self, index_dir: Path, model: str, read: Callable[[Sequence[str]], Floats]) -> None:
        """`model` identifies `read`, whose row for a text must not depend on the other texts."""
        self._path = index_dir / FILE
        self._model = model
        self._read = read

    def __call__(self, texts: Sequence[str]) -> Floats:
        """A row for each text."""
        if not texts:
            return self._read([])
        parts = (texts[start : start + _SAVED_TOGETHER] for start in range(0, len(texts), _SAVED_TOGETHER))
        return np.array([row for part in parts for row in self._rows(part)])

    def _rows(self, texts: Sequence[str]) -> list[Floats]:
        keys = {text: hashlib.sha256(f"{self._model}\n{text}".encode()).digest()[:16] for text in texts}
        found: dict[bytes, bytes] = {}
        with self._database() as database:
            query = f"SELECT key, value FROM texts WHERE key IN ({', '.join('?' * len(keys))})"
            with suppress(sqlite3.Error):
                found = dict(database.execute(query, list(keys.values())))
        if missing := [text for text, key in keys.items() if not _is_whole(key, found.get(key))]:
            rows = zip(missing, self._read(missing), strict=True)
            made = {keys[text]: _sealed(keys[text], row.astype("<f4").tobytes()) for text, row in rows}
            found |= made
            self._save(made)
        return [np.frombuffer(found[keys[text]], "<f4", offset=_CHECKSUM_BYTES) for text in texts]

    def _save(self, rows: dict[bytes, bytes]) -> None:
        try:
            with self._database() as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute("CREATE TABLE IF NOT EXISTS texts (key BLOB PRIMARY KEY, value BLOB)")
                database.executemany("INSERT OR REPLACE INTO texts VALUES (?, ?)", rows.items())
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "") in _DAMAGE:
                with suppress(OSError):
                    self._path.unlink()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            database = sqlite3.connect(self._path)
        except sqlite3.Error:
            database = sqlite3.connect(":memory:")
        with closing(database):
            yield database


def _sealed(key: bytes, content: bytes) -> bytes:
    return zlib.crc32(key + content).to_bytes(_CHECKSUM_BYTES) + content


def _is_whole(key: bytes, value: object) -> bool:
    return isinstance(value, bytes) and value == _sealed(key, value[_CHECKSUM_BYTES:])
